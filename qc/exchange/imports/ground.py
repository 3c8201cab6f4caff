"""The cells and pins on and around one tile, and what would become of rows that were filed there."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID

import numpy as np
import shapely
from django.db.models import QuerySet
from django.utils import timezone

from inference.geo import Box, Floats, local_metres
from qc.exchange.models import Filing
from qc.review.models import (
    REACH_M,
    Cell,
    Origin,
    Pin,
    Review,
    ReviewKind,
    ReviewState,
)

# An imported pin this near to a pin of the project marks the same roof.
SAME_ROOF_M = 5
NEAREST = 4


class Fate(StrEnum):
    NEW = "new"
    # It takes the place of the model's draft.
    REPLACES = "replaces"
    # Its roof has a pin that a person or an earlier import put there. That pin takes its name and columns.
    JOINS = "joins"
    # A contractor holds its cell, and would not see it.
    HELD = "held"
    UNCOVERED = "uncovered"


class Standing(NamedTuple):
    id: UUID
    lon: float
    lat: float
    confidence: float | None
    cell_id: int
    origin: str
    name: str
    attributes: dict[str, object] | None


class Placing(NamedTuple):
    fate: Fate
    cell_id: int = 0
    twin: Standing | None = None


def cells_near(project_id: int, box: Box) -> QuerySet[Cell]:
    """Every cell that can hold a pin in the box or beside it."""
    return Cell.near(project_id, box.grown(REACH_M + SAME_ROOF_M))


def is_held(review: Review) -> bool:
    return review.state == ReviewState.IN_REVIEW and (review.lease_until or timezone.now()) >= timezone.now()


class Ground:
    def __init__(self, project_id: int, box: Box, *, lock: bool = False) -> None:
        self.lands: dict[int, shapely.Geometry] = dict(cells_near(project_id, box).values_list("pk", "land"))
        reviews = Review.objects.filter(cell__in=self.lands).order_by("pk")
        reviews = reviews.select_for_update() if lock else reviews
        self.touched = {review.cell_id for review in reviews if review.touched}
        self.reviews = {review.cell_id: review for review in reviews if review.kind == ReviewKind.PINS}
        west, south, east, north = box.grown(SAME_ROOF_M)
        pins = Pin.objects.filter(
            cell__in=self.lands, deleted=False, lon__range=(west, east), lat__range=(south, north)
        )
        self.pins = [Standing(*row) for row in pins.values_list(*Standing._fields)]

    def is_draft(self, pin: Standing) -> bool:
        return pin.origin == Origin.DRAFTED and pin.cell_id not in self.touched

    def cells_of(self, positions: Floats) -> list[int]:
        """0 for a position that no cell holds."""
        ids, found = np.array(list(self.lands), int), np.zeros(len(positions), int)
        points, lands = shapely.STRtree(list(self.lands.values())).query(
            shapely.points(positions), "intersects"
        )
        found[points] = ids[lands]
        return list(found.tolist())

    def filings(self) -> QuerySet[Filing]:
        return Filing.objects.filter(cell__in=self.lands)

    def place(self, positions: Floats, own: Collection[str] = ()) -> list[Placing]:
        """`own` are the ids of the import's earlier pins: two rows of one file are two roofs."""
        cell_ids = self.cells_of(positions)
        covered = np.flatnonzero(cell_ids)
        pins = [pin for pin in self.pins if pin.id.hex not in own]
        twins = {int(covered[row]): pin for row, pin in same_roofs(positions[covered], pins).items()}
        held = {cell_id for cell_id, review in self.reviews.items() if is_held(review)}
        return [self._placing(cell_id, twins.get(row), held) for row, cell_id in enumerate(cell_ids)]

    def _placing(self, cell_id: int, twin: Standing | None, held: set[int]) -> Placing:
        if not cell_id:
            return Placing(Fate.UNCOVERED)
        if twin and not self.is_draft(twin):
            return Placing(Fate.JOINS, twin.cell_id, twin)
        if cell_id in held:
            return Placing(Fate.HELD, cell_id)
        return Placing(Fate.REPLACES if twin else Fate.NEW, cell_id, twin)


def same_roofs(positions: Floats, pins: Sequence[Standing]) -> dict[int, Standing]:
    """Pairs positions with pins one to one, the nearest first."""
    # SciPy takes a third of a second to import, and every command loads this module.
    from scipy.spatial import KDTree

    if not pins or not len(positions):
        return {}
    ground, rows_m = in_metres(pins, positions)
    distances, nearest = KDTree(ground).query(rows_m, k=NEAREST, distance_upper_bound=SAME_ROOF_M)
    rows, ranks = np.nonzero(np.isfinite(distances))
    order = np.argsort(distances[rows, ranks], kind="stable")
    pairs: dict[int, Standing] = {}
    taken = set()
    for row, index in zip(rows[order].tolist(), nearest[rows, ranks][order].tolist(), strict=True):
        if row not in pairs and index not in taken:
            pairs[row] = pins[index]
            taken.add(index)
    return pairs


def in_metres(pins: Sequence[Standing], positions: Floats) -> tuple[Floats, Floats]:
    lon, lat = np.array([(pin.lon, pin.lat) for pin in pins]).T
    return local_metres(lon, lat, lat[0]), local_metres(positions[:, 0], positions[:, 1], lat[0])
