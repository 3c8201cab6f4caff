from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from datetime import date
from io import StringIO
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from inference.errors import OutsideImageryError, RoofpinError
from inference.roof_age.age import age_range, solar_fit
from inference.roof_age.model_folder import age_model_path
from inference.roof_age.results import Flaw, RoofYear, describe
from qc.exchange.formats.reading import read_pins
from qc.exchange.formats.records import Skipped
from qc.exchange.formats.writing import check_writable
from qc.spreadsheet import write_rows
from qc.tools.command import ToolCommand

Row = dict[str, object]


class Command(ToolCommand):
    help = "Finds the year in which each roof was replaced, from imagery of several years."

    def add_arguments(self, parser: ArgumentParser) -> None:
        layout = parser.add_mutually_exclusive_group(required=True)
        layout.add_argument("--imagery", metavar="DIR", type=Path, help="holds YEAR/*.tif; needs --pins")
        layout.add_argument(
            "--sequences", metavar="DIR", type=Path, help="a folder of images for each building"
        )
        parser.add_argument("--pins", metavar="FILE", type=Path, help="any file that convert_pins reads")
        parser.add_argument("-o", "--out", metavar="OUT.csv", type=Path, required=True)
        parser.add_argument("--model", default="default", type=age_model_path, help="a model's folder")
        parser.add_argument("--on", metavar="YYYY-MM-DD", type=date.fromisoformat, help="of the age; today")

    def handle(self, *args: Any, out: Path, pins: Path | None, **options: Any) -> None:
        if bool(pins) != bool(options["imagery"]):
            raise RoofpinError("--imagery and --pins go together, and --sequences takes neither.")
        if out.suffix.lower() != ".csv":
            raise RoofpinError(f"Cannot write {out.name}: its name must end in .csv.")
        if pins and out.resolve() == pins.resolve():
            raise RoofpinError(f"Writing to {out} would overwrite the pins. Choose another name.")
        check_writable(out)
        if pins:
            roofs, years = self.draft_pins(options["model"], options["imagery"], pins)
        else:
            roofs, years = self.draft_sequences(options["model"], options["sequences"])
        on = options["on"] or date.today()
        rows = [roof | columns(year, on) for roof, year in zip(roofs, years, strict=True)]
        write_table(out, rows)
        counts = Counter(year.verdict.replace("_", " ") for year in years)
        summary = ", ".join(f"{count:,} {verdict}" for verdict, count in counts.most_common())
        self.stdout.write(f"Wrote {len(rows):,} roofs to {out}: {summary}.")

    def draft_pins(self, model_dir: Path, imagery: Path, path: Path) -> tuple[list[Row], Sequence[RoofYear]]:
        from inference.imagery.captures import captures_in
        from inference.roof_age.drafting import draft_roof_years
        from inference.roof_age.models import load_age_model

        pins = list(read_pins(path, skip=self.report))
        captures = captures_in(imagery)
        if len(captures) < 2:
            raise RoofpinError(f"{imagery} holds only {captures[0].year}. Roof age needs two years or more.")
        lon, lat = np.array([(pin.lon, pin.lat) for pin in pins]).T
        with tqdm(total=len(pins), unit="roof", disable=None) as bar:
            years = draft_roof_years(load_age_model(model_dir), captures, lon, lat, bar.update)
        if all(frame.flaw == Flaw.MISSING for year in years for frame in year.frames):
            raise OutsideImageryError(f"No pin in {path} lies on the imagery in {imagery}.")
        return [{"name": pin.name, "lon": pin.lon, "lat": pin.lat} for pin in pins], years

    def draft_sequences(self, model_dir: Path, root: Path) -> tuple[list[Row], Sequence[RoofYear]]:
        from inference.roof_age.drafting import draft_buildings
        from inference.roof_age.models import load_age_model
        from inference.roof_age.sequences import buildings_in

        buildings = buildings_in(root)
        with tqdm(total=len(buildings), unit="roof", disable=None) as bar:
            years = draft_buildings(load_age_model(model_dir), buildings, bar.update)
        return [{"name": building.name} for building in buildings], years

    def report(self, skipped: Skipped) -> None:
        self.stderr.write(f"Skipped {skipped.where}: {skipped.reason}.")


def columns(year: RoofYear, on: date) -> Row:
    age = age_range(year.before, year.after, on)
    return {
        "new_roof_year": year.new_roof_year,
        "verdict": year.verdict,
        "interval": describe(year.verdict, year.before, year.after),
        "last_old_year": year.before and year.before.year,
        "confidence": f"{year.confidence:.3f}",
        "age_on": on,
        "least_age_years": age and age.least_years,
        "most_age_years": age and age.most_years,
        "solar_fit": solar_fit(age),
        "p_change": "; ".join(f"{gap.before.year}-{gap.after.year}: {gap.p_change:.3f}" for gap in year.gaps),
        "unused_captures": "; ".join(f"{f.capture.year}: {f.flaw}" for f in year.frames if not f.usable),
    }


def write_table(out: Path, rows: list[Row]) -> None:
    write_rows(text := StringIO(), [list(rows[0]), *(row.values() for row in rows)])
    # Excel needs the byte-order mark only beyond ASCII, and scripts take it for part of the first heading.
    unmarked = text.getvalue().removeprefix("\ufeff")
    out.write_bytes((unmarked if unmarked.isascii() else text.getvalue()).encode())
