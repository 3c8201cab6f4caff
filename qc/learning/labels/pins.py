"""What approved cells say about rooftops."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from django.db.models import F, Q, QuerySet

from inference.geo import M_PER_DEGREE, Box, metres_between
from qc.approval.tally import SAME_ROOF_M
from qc.jobs.land import solid
from qc.learning.labels.cells import UNTAGGED, LabelledCell
from qc.learning.models import Split
from qc.review.models import Origin, Pin, Review

# This far around a pin that cannot be trusted, the ground is neither roof nor background.
MASK_M = 8
# Training keeps this far from held-out land, so that no roof lies in both.
GUARD_M = 5


def pin_cells(project_id: int, reviews: QuerySet[Review]) -> list[LabelledCell]:
    rows = reviews.values_list(
        *("cell_id", "area_id", "area__region", "opened_by_approver", "cell__block__job__source"),
        *("cell__block__job__source__credit", "cell__block__imagery", "cell__land"),
    )
    cells = {
        pk: LabelledCell(pk, area, region or UNTAGGED, opened, source, credit or "", {imagery: ""}, land)
        for pk, area, region, opened, source, credit, imagery, land in rows
        if imagery
    }
    pins = Pin.objects.filter(cell__in=reviews.values("cell_id")).order_by("lon", "lat")
    columns = ("cell_id", "origin", "deleted", "unsure", "lon", "lat", "origin_lon", "origin_lat")
    for cell_id, origin, deleted, unsure, lon, lat, *drafted in pins.values_list(*columns).iterator():
        if (cell := cells.get(cell_id)) is None:
            continue
        if not deleted and not unsure:
            cell.pins.append((lon, lat))
        if origin == Origin.DRAFTED and (deleted or metres_between(lon, lat, *drafted) > SAME_ROOF_M):
            cell.negatives.append((drafted[0], drafted[1]))
    _mask_doubtful_ground(project_id, list(cells.values()))
    return list(cells.values())


def keep_apart(cells: Sequence[LabelledCell]) -> None:
    held_out = [cell.land for cell in cells if cell.split != Split.TRAIN and not cell.land.is_empty]
    guards = [land.buffer(_degrees(GUARD_M, land.bounds[1]), join_style="mitre") for land in held_out]
    tree = shapely.STRtree(guards)
    for cell in cells:
        if cell.split == Split.TRAIN and len(near := tree.query(cell.land)):
            cell.land = solid(cell.land.difference(shapely.union_all(tree.geometries[near])))


def _mask_doubtful_ground(project_id: int, cells: list[LabelledCell]) -> None:
    """Around unsure pins, and around pins that lie in one cell but were filed in another."""
    may_stray = ~Q(origin=Origin.DRAFTED) | ~Q(lon=F("origin_lon"), lat=F("origin_lat"))
    live = Pin.objects.filter(may_stray | Q(unsure=True), cell__project=project_id, deleted=False)
    pins = list(live.values_list("lon", "lat", "cell_id", "unsure"))
    points = shapely.points(np.reshape([pin[:2] for pin in pins], (-1, 2)))
    tree = shapely.STRtree([cell.land for cell in cells])
    strays = {
        at for at, on in tree.query(points, "intersects").T.tolist() if pins[at][2] != cells[on].cell_id
    }
    for index, (lon, lat, _, unsure) in enumerate(pins):
        if unsure or index in strays:
            mask = Box(lon, lat, lon, lat).grown(MASK_M).polygon
            for near in tree.query(mask):
                cells[near].land = solid(cells[near].land.difference(mask))


def _degrees(metres: float, lat: float) -> float:
    """Enough in every direction."""
    return metres / M_PER_DEGREE / math.cos(math.radians(lat))
