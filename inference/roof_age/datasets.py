"""Reads examples from a folder of either layout."""

import csv
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from inference.geo import local_metres
from inference.imagery.captures import captures_in
from inference.roof_age.errors import InvalidRoofDataError
from inference.roof_age.examples import Example, Label
from inference.roof_age.reading import read_strips
from inference.roof_age.sequences import buildings_in, parse_year

LABELS_FILE = "roofs.csv"
CANDIDATES_FILE = "candidates.csv"
NOT_A_ROOF = "not_a_roof"
PASSED_OVER = ("unsure", "built_or_demolished", NOT_A_ROOF)
LABELS = (Label.SAME, Label.REROOF, Label.BUILT)
# A candidate this near a labelled roof is taken to be that roof.
SAME_ROOF_M = 10


class Site(NamedTuple):
    name: str
    lon: float
    lat: float
    label: str
    new_roof_year: int | None = None


def read_examples(folder: Path, wanted: Callable[[str], bool] = lambda name: True) -> list[Example]:
    """From `imagery/YEAR/*.tif` with `roofs.csv` and perhaps `candidates.csv`, or from the paper's layout.

    `wanted` chooses by name. A candidate goes by the name of the nearest row of `roofs.csv`.
    """
    if not (folder / "imagery").is_dir():
        buildings = [(b, b.new_roof_year()) for b in buildings_in(folder) if wanted(b.name)]
        return [
            Example(b.name, b.strip(), Label.REROOF if year else Label.SAME, year) for b, year in buildings
        ]
    labelled = list(_sites(folder / LABELS_FILE, ("lon", "lat", "label", "new_roof_year")))
    sites = [*labelled, *_candidates(folder / CANDIDATES_FILE, labelled)]
    sites = [site for site in sites if site.label not in PASSED_OVER and wanted(site.name)]
    lon, lat = np.array([site.lon for site in sites]), np.array([site.lat for site in sites])
    strips = dict(read_strips(captures_in(folder / "imagery"), lon, lat))
    return [Example(s.name, strips[i], Label(s.label), s.new_roof_year) for i, s in enumerate(sites)]


def _candidates(path: Path, labelled: list[Site]) -> list[Site]:
    candidates = list(_sites(path, ("lon", "lat"))) if path.exists() else []
    if not candidates or not labelled:
        return candidates
    lon, lat = np.array([(site.lon, site.lat) for site in [*labelled, *candidates]]).T
    known, unknown = np.split(local_metres(lon, lat, labelled[0].lat), [len(labelled)])
    return [
        candidate._replace(name=labelled[nearest].name)
        for candidate, distance_m, nearest in zip(candidates, *KDTree(known).query(unknown), strict=True)
        if distance_m > SAME_ROOF_M or labelled[nearest].label == NOT_A_ROOF
    ]


def _sites(path: Path, columns: tuple[str, ...]) -> Iterator[Site]:
    if not path.is_file():
        raise InvalidRoofDataError(f"{path.parent} has imagery but no {path.name}.")
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.reader(file)
        try:
            header = [name.strip().lower() for name in next(filter(any, rows), [])]
            if missing := [name for name in columns if name not in header]:
                raise ValueError(f"the header lacks {', '.join(missing)} (columns are separated by commas)")
            for row in filter(any, rows):
                yield _site(dict(zip(header, map(str.strip, row), strict=False)), "label" in columns)
        except (csv.Error, ValueError) as error:
            raise InvalidRoofDataError(f"{path}, line {rows.line_num}: {error}.") from None


def _site(row: dict[str, str], is_labelled: bool) -> Site:
    label = row.get("label", "").lower() if is_labelled else Label.UNLABELLED
    if is_labelled and label not in (*LABELS, *PASSED_OVER):
        raise ValueError(f"the label {label!r} is not one of {', '.join([*LABELS, *PASSED_OVER])}")
    lon, lat = float(row.get("lon", "")), float(row.get("lat", ""))
    if not (abs(lon) <= 180 and abs(lat) <= 90):
        raise ValueError(f"longitude {lon} and latitude {lat} are not on the map")
    year = parse_year(row.get("new_roof_year", "")) if label in (Label.REROOF, Label.BUILT) else None
    return Site(row.get("name", ""), lon, lat, label, year)
