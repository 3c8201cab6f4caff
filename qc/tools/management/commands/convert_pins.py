from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from qc.exchange.formats.errors import AmbiguousFileError, PinFileError
from qc.exchange.formats.reading import read_pins
from qc.exchange.formats.records import ORDERS, About, Answers, Skipped
from qc.exchange.formats.writing import WRITERS, write_pins
from qc.tools.command import ToolCommand

OPTIONS = {
    "crs": "--crs",
    "order": f"--order {' or --order '.join(ORDERS)}",
    "columns": "--lon-column and --lat-column",
    "encoding": "--encoding",
    "layer": "--layer",
}


class Command(ToolCommand):
    help = "Converts a file of pins or roof outlines to another format."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "source",
            metavar="IN",
            type=Path,
            help="KML, KMZ, GeoJSON, GPX, CSV, xlsx, GeoPackage or shapefile",
        )
        parser.add_argument("out", metavar="OUT", type=Path, help=f"ends in one of {', '.join(WRITERS)}")
        parser.add_argument("--crs", default="", help="the coordinate system of IN, such as EPSG:32645")
        parser.add_argument("--order", default="", choices=ORDERS, help="which number comes first in IN")
        parser.add_argument("--lon-column", default="", help="the heading of the longitudes or eastings")
        parser.add_argument("--lat-column", default="", help="the heading of the latitudes or northings")
        parser.add_argument("--encoding", default="", help="of text that is not UTF-8, such as cp1252")
        parser.add_argument("--layer", default="", help="the sheet, layer or shapefile to read")

    def handle(self, *args: Any, source: Path, out: Path, **options: Any) -> None:
        self.skipped = 0
        answers = Answers(**{field: options[field] for field in Answers._fields if field in options})
        try:
            count = write_pins(out, read_pins(source, answers, self.report), About(source.stem))
        except AmbiguousFileError as question:
            raise PinFileError(f"{question} Answer with {OPTIONS[question.topic]}.") from None
        self.stdout.write(f"Wrote {count:,} pins to {out}. Skipped {self.skipped:,}.")

    def report(self, skipped: Skipped) -> None:
        self.skipped += 1
        self.stderr.write(f"Skipped {skipped.where}: {skipped.reason}.")
