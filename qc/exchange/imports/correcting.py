"""Makes corrections into edits, unless they clash with newer work."""

from collections.abc import Collection
from typing import NamedTuple
from uuid import UUID, uuid4

import numpy as np
import shapely
from django.db import transaction

from inference.geo import Box, metres_between
from qc.exchange.formats.records import Position, batches
from qc.exchange.imports.comparing import Correction, compare, is_same_spot
from qc.exchange.imports.filing import Filings
from qc.exchange.imports.ground import Ground, is_held
from qc.exchange.imports.reviews import hand_in
from qc.exchange.imports.rows import require_claim
from qc.exchange.models import Import
from qc.review.edits import Change, apply_edits
from qc.review.models import REACH_M, Pin, Review, ReviewKind, ReviewState

# Nearer than this to a pin that the file did not show, a correction would pin one roof twice.
TWICE_M = 3
AT_ONCE = 50


class ClashError(Exception):
    pass


class Step(NamedTuple):
    review: Review
    change: Change
    inverse: Change


def steps_for(project_id: int, correction: Correction, exported: Collection[UUID]) -> list[Step]:
    """No steps, if the project is already as the correction would have it."""
    live = Pin.objects.filter(deleted=False).select_related("cell")
    pin = live.filter(pk=correction.pin_id).first() if correction.pin_id else None
    after = correction.after
    if after is None:
        return [_deletion(_unchanged(pin, correction))] if pin else []
    ground = Ground(project_id, Box(*after, *after))
    unseen = [(other.lon, other.lat) for other in ground.pins if other.id not in exported]
    if any(is_same_spot(place, after) for place in ([(pin.lon, pin.lat)] if pin else unseen)):
        return []
    if any(metres_between(*place, *after) < TWICE_M for place in unseen):
        raise ClashError("that roof has a pin that the file did not show")
    if correction.before is None:
        return [_addition(ground, after, note=correction.note)]
    pin = _unchanged(pin, correction)
    if shapely.intersects_xy(Box(*pin.cell.land.bounds).grown(REACH_M).polygon, *after):
        back = Change("move", pin.pk, _place((pin.lon, pin.lat)))
        return [Step(_review_of(pin.cell_id), Change("move", pin.pk, _place(after)), back)]
    # A pin cannot leave its cell by far, so a long move is a deletion and an addition.
    return [_deletion(pin), _addition(ground, after, kind=pin.kind, note=pin.note)]


def apply_corrections(imported: Import) -> None:
    """Run twice, it finds its own edits made and makes no more."""
    corrections, exported = compare(imported, lambda _: None)
    clashes = []
    for batch in batches(corrections, AT_ONCE):
        with transaction.atomic():
            require_claim(imported)
            filings = Filings(imported)
            for correction in batch:
                try:
                    _apply(imported, correction, exported, filings)
                except ClashError as clash:
                    clashes.append([correction.where, str(clash)])
            filings.save()
    imported.if_held().update(clashes=clashes)


def _apply(imported: Import, correction: Correction, exported: Collection[UUID], filings: Filings) -> None:
    # Only once the reviews are locked can what was found be trusted, so it is found again.
    found = steps_for(imported.project_id, correction, exported)
    list(Review.objects.select_for_update().filter(pk__in=[step.review.pk for step in found]).order_by("pk"))
    steps = steps_for(imported.project_id, correction, exported)
    for review, change, inverse in steps:
        filing = filings[review.cell_id]
        if review.state == ReviewState.APPROVED:
            hand_in([review], filings, imported.created_by_id)
        apply_edits(review, imported.created_by, [change])
        filing.inverse.append([inverse.action, str(inverse.pin), inverse.after])
    if len(steps) == 2 and correction.pin_id and (successor := steps[1].change.pin):
        own = Pin.objects.values("name", "attributes").get(pk=correction.pin_id)
        Pin.objects.filter(pk=successor).update(**own)


def _unchanged(pin: Pin | None, correction: Correction) -> Pin:
    if pin is None:
        raise ClashError("it has been deleted since the export")
    if correction.before and not is_same_spot((pin.lon, pin.lat), correction.before):
        raise ClashError("it has been moved since the export")
    return pin


def _deletion(pin: Pin) -> Step:
    return Step(_review_of(pin.cell_id), Change("delete", pin.pk), Change("restore", pin.pk))


def _addition(ground: Ground, position: Position, **marks: str) -> Step:
    [cell_id], pin_id = ground.cells_of(np.array([position])), uuid4()
    if not cell_id:
        raise ClashError("no job has drafted that land")
    return Step(
        _review_of(cell_id), Change("add", pin_id, _place(position) | marks), Change("delete", pin_id)
    )


def _review_of(cell_id: int) -> Review:
    review = Review.objects.filter(cell=cell_id, kind=ReviewKind.PINS).first()
    if review is None:
        raise ClashError("it is an imported site, whose place its own file decides")
    if is_held(review):
        raise ClashError("a contractor is working on its cell")
    return review


def _place(position: Position) -> dict[str, object]:
    return {"lon": position[0], "lat": position[1]}
