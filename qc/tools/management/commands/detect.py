import re
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import shapely
from tqdm import tqdm

from inference.errors import InvalidBoxError, OutsideImageryError
from inference.geo import Box, area_km2
from inference.imagery.opening import open_imagery
from inference.imagery.source import Source, require_imagery
from inference.rooftops.detections import Detections
from inference.rooftops.detector import SURVEY_Z, Detector, coarseness_warning, load_detector
from inference.rooftops.model_folder import model_path
from inference.rooftops.tiling import boxes_over
from qc.exchange.formats.records import About, PinRecord
from qc.exchange.formats.writing import WRITERS, check_writable, write_pins
from qc.tools.command import ToolCommand

MAX_KM2 = 100_000


class Command(ToolCommand):
    help = "Drafts one pin per roof from imagery, with no server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        # Otherwise a box that starts with a western longitude is taken for an option.
        parser._negative_number_matcher = re.compile(r"-\.?\d")
        parser.add_argument(
            "imagery", metavar="IMAGERY", help="a GeoTIFF, a folder of them, MBTiles or a URL"
        )
        parser.add_argument("-o", "--out", type=Path, required=True, help=f"ends in {', '.join(WRITERS)}")
        parser.add_argument("--bbox", metavar="W,S,E,N", help="in degrees (default: all of the imagery)")
        parser.add_argument("--model", metavar="DIR", type=model_path, default="default")

    def handle(self, *args: Any, imagery: str, out: Path, bbox: str | None, **options: Any) -> None:
        check_writable(out)
        box = Box.parse(bbox) if bbox else None
        source = open_imagery(imagery)
        land = land_to_read(source, box)
        if warning := coarseness_warning(source.m_per_px(Box(*shapely.bounds(land)).centre_lat)):
            self.stderr.write(warning)
        pins, seen_km2 = draft(load_detector(options["model"]), source, land)
        if not seen_km2:
            raise OutsideImageryError("There is no imagery in the box: every part of it is blank or missing.")
        summary = f"Drafted by a model from {seen_km2:,.2f} km² of imagery. No person has checked these pins."
        asked_km2 = area_km2(box.polygon if box else land)
        if seen_km2 < 0.99 * asked_km2:
            summary += f" {1 - seen_km2 / asked_km2:.0%} of the land has no imagery, so it has no pins."
        records = (
            PinRecord(lon, lat, attributes={"confidence": round(confidence, 3)}, style="draft")
            for lon, lat, confidence in zip(*(column.tolist() for column in pins[:3]), strict=True)
        )
        count = write_pins(out, records, About(out.stem, summary))
        self.stdout.write(f"Wrote {count:,} pins to {out}. {summary}")


def land_to_read(source: Source, box: Box | None) -> shapely.Geometry:
    land = source.footprint
    if box:
        require_imagery(land, box.polygon)
        land = box.polygon.intersection(land)
    if (size_km2 := area_km2(land)) > MAX_KM2:
        raise InvalidBoxError(
            f"{'The box' if box else 'The imagery'} covers {size_km2:,.0f} km², and one run takes at most "
            f"{MAX_KM2:,}. Choose a part with --bbox W,S,E,N."
        )
    return land


def draft(detector: Detector, source: Source, land: shapely.Geometry) -> tuple[Detections, float]:
    """The pins, and the area that had imagery."""
    parts, seen_km2, land_km2 = [], 0.0, area_km2(land)
    tiles = detector.scan(
        source, boxes_over(land, SURVEY_Z), lambda tile: (detector.decode(tile).pins, tile.imagery_km2)
    )
    shown = "{l_bar}{bar}| {n:,.1f} of {total:,.1f} km², {remaining} left"
    with tqdm(total=land_km2, bar_format=shown, disable=None, leave=False) as bar:
        for pins, km2 in tiles:
            parts.append(pins)
            seen_km2 += km2
            bar.update(min(km2, land_km2 - bar.n))
    return Detections.joined(parts), seen_km2
