"""Cuts a drafted block into cells and files its pins and hints in them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from django.dispatch import Signal
from numpy.typing import NDArray

from inference.geo import Floats, Tile, area_km2
from qc.jobs.land import clipped
from qc.jobs.models import Block
from qc.review.models import CELL_ZOOM, MAX_CELL_PINS, SMALLEST_CELL_ZOOM, Cell, Pin, Review, ReviewKind

# Sent with `block` and `cells` inside the transaction that filed or refiled those cells' drafts.
drafts_filed = Signal()


class Drafts(NamedTuple):
    lon: Floats
    lat: Floats
    confidence: Floats
    is_hint: NDArray[np.bool_]

    def where(self, chosen: NDArray[np.bool_]) -> "Drafts":
        return Drafts(self.lon[chosen], self.lat[chosen], self.confidence[chosen], self.is_hint[chosen])

    def on(self, tile: Tile, land: shapely.Geometry) -> "Drafts":
        near = self.where(tile.box.holds(self.lon, self.lat))
        return near.where(shapely.intersects_xy(land, near.lon, near.lat))

    def rows(self, *, hints: bool) -> list[tuple[float, float, float]]:
        lon, lat, confidence, _ = self.where(self.is_hint == hints)
        columns = lon.round(7), lat.round(7), confidence.astype(float).round(3)
        return list(zip(*(column.tolist() for column in columns), strict=True))


def file_drafts(block: Block, drafts: Drafts, model_id: int | None) -> int:
    """Makes the block's cells and opens them for review. Returns the number of pins."""
    filed = [
        (Cell(z=tile.z, x=tile.x, y=tile.y, land=land, land_km2=area_km2(land)), inside)
        for first in block.tile.children(CELL_ZOOM)
        for tile, land, inside in _split(first, block.land, drafts)
    ]
    for cell, inside in filed:
        cell.project_id, cell.area_id, cell.block = block.project_id, block.area_id, block
        cell.hints, cell.model_id = inside.rows(hints=True), model_id
    Cell.objects.bulk_create(cell for cell, _ in filed)
    Review.objects.bulk_create(
        Review(project_id=block.project_id, area_id=block.area_id, cell=cell, **_serving(inside))
        for cell, inside in filed
    )
    return _file_pins(block, filed)


def refile_drafts(block: Block, drafts: Drafts, model_id: int | None) -> int:
    """Replaces the drafts in those of the block's cells that nobody has touched."""
    reviews = list(Review.objects.select_for_update().filter(cell__block=block))
    touched = {review.cell_id for review in reviews if review.touched}
    cells = block.cells.filter(reviews__kind=ReviewKind.PINS).exclude(pk__in=touched)
    filed = [(cell, drafts.on(cell.tile, cell.land)) for cell in cells]
    Pin.objects.filter(cell__in=cells, origin="drafted").delete()
    still_pinned = set(Pin.objects.filter(cell__in=cells, deleted=False).values_list("cell_id", flat=True))
    for cell, inside in filed:
        cell.hints, cell.model_id = inside.rows(hints=True), model_id
        cell.save(update_fields=["hints", "model_id"])
        if cell.pk not in still_pinned:
            cell.reviews.filter(kind=ReviewKind.PINS).update(**_serving(inside))
    return _file_pins(block, filed)


def _split(
    tile: Tile, within: shapely.Geometry, drafts: Drafts
) -> Iterator[tuple[Tile, shapely.Geometry, Drafts]]:
    land = clipped(within, tile)
    if land.is_empty:
        return
    inside = drafts.on(tile, land)
    if np.count_nonzero(~inside.is_hint) <= MAX_CELL_PINS or tile.z == SMALLEST_CELL_ZOOM:
        yield tile, land, inside
        return
    for quarter in tile.children(tile.z + 1):
        yield from _split(quarter, land, inside)


def _serving(inside: Drafts) -> dict[str, object]:
    empty = bool(inside.is_hint.all())
    return {"empty": empty, "rank": -float(inside.confidence.max(initial=0)) if empty else 0}


def _file_pins(block: Block, filed: list[tuple[Cell, Drafts]]) -> int:
    pins = Pin.objects.bulk_create(
        Pin(cell=cell, lon=lon, lat=lat, origin_lon=lon, origin_lat=lat, confidence=confidence)
        for cell, inside in filed
        for lon, lat, confidence in inside.rows(hints=False)
    )
    drafts_filed.send(Block, block=block, cells=[cell for cell, _ in filed])
    return len(pins)
