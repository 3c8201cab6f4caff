"""A label set's cells, and the file that holds them."""

import gzip
import json
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import shapely
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from inference.errors import RoofpinError
from qc.learning.models import LabelSet, Split

FORMAT_VERSION = 1
UNTAGGED = "No region"

Point = tuple[float, float]


class Year(NamedTuple):
    """A row of `roofs.csv`. Its name is its pin's id."""

    name: str
    lon: float
    lat: float
    label: str
    new_roof_year: int | None


@dataclass
class LabelledCell:
    cell_id: int
    area_id: int
    region: str
    opened: bool
    source_id: int | None
    credit: str
    # Kept imagery never changes and is never deleted. By storage name: the folder it has in a scene.
    imagery: dict[str, str]
    # The pins are complete only here.
    land: shapely.Geometry
    pins: list[Point] = field(default_factory=list)
    negatives: list[Point] = field(default_factory=list)
    years: list[Year] = field(default_factory=list)
    split: str = Split.TRAIN
    # It belongs to another project.
    borrowed: bool = False

    @property
    def roofs(self) -> int:
        return len(self.pins) + len(self.years)


def store_cells(project_id: int, cells: Sequence[LabelledCell]) -> str:
    rows = [vars(cell) | {"land": cell.land.wkb_hex} for cell in cells]
    content = gzip.compress(json.dumps({"version": FORMAT_VERSION, "cells": rows}).encode(), compresslevel=3)
    return default_storage.save(f"label-sets/{project_id}/{uuid.uuid4()}.json.gz", ContentFile(content))


def cells_of(label_set: LabelSet) -> list[LabelledCell]:
    with default_storage.open(label_set.file) as file:
        stored = json.loads(gzip.decompress(file.read()))
    if stored["version"] != FORMAT_VERSION:
        raise RoofpinError(f"{label_set} has format {stored['version']}, which needs a newer Roofpin.")
    return [
        LabelledCell(
            **row | {"land": shapely.from_wkb(row["land"]), "years": list(map(Year._make, row["years"]))}
        )
        for row in stored["cells"]
    ]
