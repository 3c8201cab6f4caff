"""The paper's layout: a folder for each building, with one image a year and perhaps `metadata.json`."""

import json
import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from inference.roof_age.errors import InvalidRoofDataError
from inference.roof_age.results import Dated
from inference.roof_age.strips import CROP_PX, MAX_CAPTURES, Images, Strip, strip_of_crops

SUFFIXES = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".bmp"}
FORMATS = ["PNG", "JPEG", "TIFF", "WEBP", "BMP"]
# A year alone or at the head of a date such as 20160501, but not the digits of a coordinate.
YEAR = re.compile(r"(?<!\d)(?<!\d\.)((?:19|20)\d\d)(?:[01]\d[0-3]\d)?(?!\d)")
METADATA_FILE = "metadata.json"


class Building(NamedTuple):
    name: str
    folder: Path
    images: dict[int, Path]  # by year, oldest first

    def strip(self) -> Strip:
        return strip_of_crops([Dated(year) for year in self.images], [*map(_crop, self.images.values())])

    def new_roof_year(self) -> int | None:
        path = self.folder / METADATA_FILE
        try:
            year = json.loads(path.read_bytes())["new_roof_year"]
            return None if year is None else parse_year(str(year))
        except (KeyError, OSError, RecursionError, TypeError, ValueError) as error:
            raise InvalidRoofDataError(
                f"{path} must hold new_roof_year, a year or null: {error!r}."
            ) from None


def parse_year(text: str) -> int:
    """Spreadsheets and data frames write 2018 as 2018.0."""
    if not re.fullmatch(r"(19|20)\d\d(\.0+)?", text):
        raise ValueError(f"{text!r} is not a year")
    return int(text[:4])


def buildings_in(root: Path) -> list[Building]:
    """Each folder with images in it, at any depth. Hidden files are passed over."""
    if not root.is_dir():
        raise InvalidRoofDataError(f"There is no folder {root}.")
    found = defaultdict(list)
    for path in sorted(root.rglob("*")):
        if not any(part.startswith(".") for part in path.relative_to(root).parts):
            if path.suffix.lower() in SUFFIXES:
                found[path.parent].append(path)
            elif path.name == METADATA_FILE:
                found.setdefault(path.parent, [])
    if not any(found.values()):
        raise InvalidRoofDataError(
            f"{root} holds no images: it needs a folder for each building, with 2016.png…"
        )
    if len(found) > 1:
        found.pop(root, None)
    return [
        Building(
            root.resolve().name if folder == root else folder.relative_to(root).as_posix(),
            folder,
            _by_year(paths),
        )
        for folder, paths in found.items()
    ]


def _by_year(paths: list[Path]) -> dict[int, Path]:
    found = {path: Counter(matches) for path in paths if (matches := YEAR.findall(path.stem))}
    if paths and not found:
        raise InvalidRoofDataError(f"No image in {paths[0].parent} has a year in its name, as 2016.png has.")
    if len(found) > MAX_CAPTURES:
        raise InvalidRoofDataError(f"{paths[0].parent} holds more than {MAX_CAPTURES} dated images.")
    # A number that is in every name, such as a house number, is not the year.
    shared = Counter(
        year for year in next(iter(found.values()), ()) if all(year in y for y in found.values())
    )
    by_year: dict[int, Path] = {}
    for path, years in found.items():
        year, *others = (years - shared) or years
        if others:
            raise InvalidRoofDataError(
                f"The name of {path} holds more than one year: {year} and {others[0]}."
            )
        if int(year) in by_year:
            raise InvalidRoofDataError(f"{by_year[int(year)]} and {path.name} are both of {year}. Keep one.")
        by_year[int(year)] = path
    return dict(sorted(by_year.items()))


def _crop(path: Path) -> Images:
    try:
        with Image.open(path, formats=FORMATS) as image:
            image.draft("RGB", (2 * CROP_PX, 2 * CROP_PX))
            return np.asarray(image.convert("RGB").resize((CROP_PX, CROP_PX), Image.Resampling.BILINEAR))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InvalidRoofDataError(f"{path} cannot be read as an image: {error}") from None
