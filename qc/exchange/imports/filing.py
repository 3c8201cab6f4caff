"""Files an import's waiting rows in the cells of one tile."""

import json
from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta
from typing import Any
from uuid import uuid4

import numpy as np
import shapely
from django.db import transaction
from django.utils import timezone

from inference.geo import Tile
from qc.bulk import insert_rows, update_rows
from qc.exchange.exports.pins import ID_KEY
from qc.exchange.formats.records import batches
from qc.exchange.imports.ground import Fate, Ground, Placing, Standing
from qc.exchange.imports.reviews import hand_in, show_new_pins
from qc.exchange.models import Filing, Import, Stage
from qc.jobs.submitting import lock_land
from qc.review.models import Origin, Pin, ReviewState
from qc.roof_years.following import pins_changed

RETRY_AFTER = timedelta(seconds=20)
# About 10 cm, so that a cell on the border of the complete land counts as inside it.
BORDER_DEG = 1e-6
WRITTEN = ("lon", "lat", "origin_lon", "origin_lat", "origin", "confidence", "name", "attributes")
Row = list[Any]


class Filings(dict[int, Filing]):
    """By cell id, each made when it is first asked for."""

    def __init__(self, imported: Import) -> None:
        self.imported = imported

    def __missing__(self, cell_id: int) -> Filing:
        return self.setdefault(cell_id, Filing(imported=self.imported, cell_id=cell_id))

    def keep(self, draft: Standing) -> None:
        self[draft.cell_id].displaced.append([draft.id.hex, draft.lon, draft.lat, draft.confidence])

    def displace(self, drafts: Iterable[Standing]) -> None:
        for batch in batches(drafts):
            for draft in batch:
                self.keep(draft)
            Pin.objects.filter(pk__in=[draft.id for draft in batch]).only("pk").delete()

    def save(self) -> None:
        for filing in self.values():
            filing.at, filing.pin_count = timezone.now(), len(filing.pins)
        Filing.objects.bulk_create(self.values())
        pins_changed(list(self))


@transaction.atomic
def file_tile(imported: Import, tile: Tile) -> None:
    """Harmless when run twice. Rows on land with no cell go on waiting."""
    lock_land(imported.project_id)
    if not Import.objects.filter(pk=imported.pk, stage=Stage.STORED).exists():
        return
    ground, filings = Ground(imported.project_id, tile.box, lock=True), Filings(imported)
    chunks = imported.waiting.filter(x=tile.x, y=tile.y)
    if rows := [row for chunk in chunks.order_by("pk") for row in chunk.rows]:
        placed = _file_rows(rows, ground, filings)
        chunks.delete()
        if left := placed[Fate.UNCOVERED] + placed[Fate.HELD]:
            retry_at = timezone.now() + RETRY_AFTER if placed[Fate.HELD] else None
            rest = [row for row, _ in left]
            imported.waiting.create(x=tile.x, y=tile.y, rows=rest, row_count=len(rest), retry_at=retry_at)
    if imported.complete:
        _hand_in_complete_cells(imported.complete, tile, ground, filings)
    filings.save()


def _file_rows(rows: list[Row], ground: Ground, filings: Filings) -> dict[Fate, list[tuple[Row, Placing]]]:
    earlier = ground.filings().filter(imported=filings.imported).values_list("pins", "renamed")
    own = {pin_id for made, renamed in earlier for pin_id in (*made, *renamed)}
    placed = defaultdict(list)
    for row, placing in zip(rows, ground.place(np.array([row[:2] for row in rows]), own), strict=True):
        placed[placing.fate].append((row, placing))
    _add(placed[Fate.NEW] + placed[Fate.REPLACES], filings)
    _join(placed[Fate.JOINS], filings)
    gaining = {cell_id for cell_id, filing in filings.items() if filing.pins} & ground.reviews.keys()
    show_new_pins((ground.reviews[cell_id] for cell_id in gaining), filings)
    return placed


def _add(placed: list[tuple[Row, Placing]], filings: Filings) -> None:
    """A draft in the same cell is written over, which is far quicker than deleting it."""
    added, overwritten, next_door = [], [], []
    for (lon, lat, name, attributes), (_, cell_id, draft) in placed:
        values = (lon, lat, lon, lat, Origin.IMPORTED.value, None, name, json.dumps(attributes))
        if draft and draft.cell_id == cell_id:
            pin_id = draft.id.hex
            filings.keep(draft)
            overwritten.append((*values, pin_id))
        else:
            pin_id = uuid4().hex
            next_door += [draft] if draft else []
            added.append({"id": pin_id, "cell_id": cell_id, **dict(zip(WRITTEN, values, strict=True))})
        filings[cell_id].pins.append(pin_id)
    filings.displace(next_door)
    insert_rows(Pin(), added)
    update_rows(Pin, WRITTEN, overwritten)


def _join(placed: list[tuple[Row, Placing]], filings: Filings) -> None:
    merged = []
    for (_, _, name, attributes), (_, _, pin) in placed:
        assert pin is not None
        filings[pin.cell_id].renamed[pin.id.hex] = [pin.name, pin.attributes]
        # An export that comes back as drafts must not lend its pins the columns that Roofpin wrote.
        if ID_KEY not in attributes or attributes[ID_KEY] != str(pin.id):
            merged.append((name or pin.name, json.dumps((pin.attributes or {}) | attributes), pin.id.hex))
    update_rows(Pin, ["name", "attributes"], merged)


def _hand_in_complete_cells(complete: shapely.Geometry, tile: Tile, ground: Ground, filings: Filings) -> None:
    """There the tags are the whole truth, so the model's other drafts go too."""
    within = shapely.intersection(complete, tile.box.polygon).buffer(BORDER_DEG)
    shapely.prepare(within)
    cell_ids = {
        cell_id
        for cell_id, review in ground.reviews.items()
        if cell_id not in ground.touched
        and review.state == ReviewState.OPEN
        and within.covers(ground.lands[cell_id])
    }
    gone = {draft[0] for filing in filings.values() for draft in filing.displaced}
    drafts = [pin for pin in ground.pins if pin.cell_id in cell_ids and ground.is_draft(pin)]
    filings.displace(pin for pin in drafts if pin.id.hex not in gone)
    hand_in((ground.reviews[cell_id] for cell_id in cell_ids), filings, filings.imported.created_by_id)
