"""Brings imports to bear on land as it is drafted, in the transaction that files the drafts."""

import numpy as np
from django.dispatch import receiver

from inference.geo import Box
from qc.exchange.imports.filing import Filings, file_tile
from qc.exchange.imports.ground import Ground, cells_near, same_roofs
from qc.exchange.imports.tiles import holder_of
from qc.exchange.models import Filing, Import, Purpose, Stage
from qc.jobs.models import Block
from qc.jobs.submitting import lock_land
from qc.review.filing import drafts_filed
from qc.review.models import Cell

OF_PINS = (Purpose.DRAFTS, Purpose.FIELD_TAGS, Purpose.SITES)


@receiver(drafts_filed)
def file_waiting_pins(block: Block, cells: list[Cell], **_: object) -> None:
    imports = Import.objects.filter(project=block.project_id, purpose__in=OF_PINS).order_by("pk")
    if not imports.filter(stage__in=(Stage.READING, Stage.STORED)).exists():
        return
    # An import that is being stored now either sees these cells, or is seen here.
    lock_land(block.project_id)
    stored = {imported.pk: imported for imported in imports.filter(stage=Stage.STORED)}
    _drop_drafts_of_imported_roofs(block, {cell.pk for cell in cells}, stored)
    tile = holder_of(block.tile)
    waiting = set(imports.filter(waiting__x=tile.x, waiting__y=tile.y).values_list("pk", flat=True))
    for imported in stored.values():
        if imported.pk in waiting or (imported.complete and imported.complete.intersects(block.land)):
            file_tile(imported, tile)


def _drop_drafts_of_imported_roofs(block: Block, cell_ids: set[int], imports: dict[int, Import]) -> None:
    """After a redraft, and along the border with land that has imported pins already."""
    box = Box(*block.land.bounds)
    filings = Filing.objects.filter(cell__in=cells_near(block.project_id, box), imported__in=imports)
    made_by = {
        pin_id: import_id for import_id, pins in filings.values_list("imported", "pins") for pin_id in pins
    }
    # What an earlier model drafted here is no longer what undoing should bring back.
    Filing.objects.filter(cell__in=cell_ids).update(displaced=[])
    if not made_by:
        return
    ground = Ground(block.project_id, box)
    pins = [pin for pin in ground.pins if pin.id.hex in made_by]
    drafts = [pin for pin in ground.pins if pin.cell_id in cell_ids and ground.is_draft(pin)]
    twins = same_roofs(np.array([(pin.lon, pin.lat) for pin in pins]), drafts)
    for import_id in {made_by[pins[row].id.hex] for row in twins}:
        of_import = Filings(imports[import_id])
        of_import.displace(draft for row, draft in twins.items() if made_by[pins[row].id.hex] == import_id)
        of_import.save()
