"""Cuts a drafted block into cells and files its pins and hints in them."""

import zlib
from collections.abc import Iterator

import numpy as np
import shapely
from django.dispatch import Signal

from inference.geo import Tile, area_km2
from inference.rooftops.detections import Detections
from qc.jobs.land import clipped
from qc.jobs.models import Block
from qc.review.models import (
    CELL_ZOOM,
    LONE_RANK,
    MAX_CELL_PINS,
    SMALLEST_CELL_ZOOM,
    Cell,
    Pin,
    Review,
    ReviewKind,
)
from qc.review.planting import is_lone

# Sent with `block` and `cells` inside the transaction that filed or refiled those cells' drafts.
drafts_filed = Signal()


def file_drafts(block: Block, drafts: Detections, model_id: int | None) -> int:
    """Makes the block's cells and opens them for review. Returns the number of pins."""
    filed = [
        (Cell(z=tile.z, x=tile.x, y=tile.y, land=land, land_km2=area_km2(land)), inside)
        for first in block.tile.children(CELL_ZOOM)
        for tile, land, inside in _split(first, block.land, drafts)
    ]
    for cell, inside in filed:
        cell.project_id, cell.area_id, cell.block = block.project_id, block.area_id, block
        cell.hints, cell.model_id = _rows(inside, hints=True), model_id
    Cell.objects.bulk_create(cell for cell, _ in filed)
    Review.objects.bulk_create(
        Review(project_id=block.project_id, area_id=block.area_id, cell=cell, **_serving(cell, inside))
        for cell, inside in filed
    )
    return _file_pins(block, filed)


def refile_drafts(block: Block, drafts: Detections, model_id: int | None) -> int:
    """Replaces the drafts in those of the block's cells that nobody has touched."""
    reviews = list(Review.objects.select_for_update().filter(cell__block=block))
    touched = {review.cell_id for review in reviews if review.touched}
    cells = block.cells.filter(reviews__kind=ReviewKind.PINS).exclude(pk__in=touched)
    filed = [(cell, _on(drafts, cell.tile, cell.land)) for cell in cells]
    Pin.objects.filter(cell__in=cells, origin="drafted").delete()
    still_pinned = set(Pin.objects.filter(cell__in=cells, deleted=False).values_list("cell_id", flat=True))
    for cell, inside in filed:
        cell.hints, cell.model_id = _rows(inside, hints=True), model_id
        cell.save(update_fields=["hints", "model_id"])
        if cell.pk not in still_pinned:
            cell.reviews.filter(kind=ReviewKind.PINS).update(**_serving(cell, inside))
    return _file_pins(block, filed)


def _split(
    tile: Tile, within: shapely.Geometry, drafts: Detections
) -> Iterator[tuple[Tile, shapely.Geometry, Detections]]:
    land = clipped(within, tile)
    if land.is_empty:
        return
    inside = _on(drafts, tile, land)
    if np.count_nonzero(~inside.is_hint) <= MAX_CELL_PINS or tile.z == SMALLEST_CELL_ZOOM:
        yield tile, land, inside
        return
    for quarter in tile.children(tile.z + 1):
        yield from _split(quarter, land, inside)


def _serving(cell: Cell, inside: Detections) -> dict[str, object]:
    if pins := _rows(inside, hints=False):
        return {"empty": False, "rank": LONE_RANK if is_lone(cell.land, pins) else 0}
    # Empty cells that tie come scattered. In rows, a check's cell would stand out by its place.
    scatter = zlib.crc32(str(cell).encode()) / 2**32 / 1e4
    return {"empty": True, "rank": scatter - float(inside.confidence.max(initial=0))}


def _file_pins(block: Block, filed: list[tuple[Cell, Detections]]) -> int:
    pins = Pin.objects.bulk_create(
        Pin(cell=cell, lon=lon, lat=lat, origin_lon=lon, origin_lat=lat, confidence=confidence)
        for cell, inside in filed
        for lon, lat, confidence in _rows(inside, hints=False)
    )
    drafts_filed.send(Block, block=block, cells=[cell for cell, _ in filed])
    return len(pins)


def _on(drafts: Detections, tile: Tile, land: shapely.Geometry) -> Detections:
    near = drafts.where(tile.box.holds(drafts.lon, drafts.lat))
    return near.where(shapely.intersects_xy(land, near.lon, near.lat))


def _rows(drafts: Detections, *, hints: bool) -> list[tuple[float, float, float]]:
    lon, lat, confidence, _ = drafts.where(drafts.is_hint == hints)
    columns = lon.round(7), lat.round(7), confidence.astype(float).round(3)
    return list(zip(*(column.tolist() for column in columns), strict=True))
