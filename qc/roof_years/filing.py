"""Says which of a block's pins need a draft, files the drafts, and puts their cells up for review."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

import numpy as np
import shapely
from django.db.models import Exists, F, OuterRef, QuerySet
from numpy.typing import NDArray

from inference.roof_age import results
from qc.approval.verdicts import UNAPPROVED
from qc.jobs.claims import RETRYABLE
from qc.jobs.models import Block, BlockKind
from qc.review.models import Pin, Review, ReviewKind, ReviewState
from qc.roof_years.answers import Answer, as_text
from qc.roof_years.models import RoofYear

PINS_DONE_RANK = -1
HANDED_IN = (ReviewState.SUBMITTED, ReviewState.APPROVED)
# About a centimetre.
TOUCHING_DEG = 1e-7


class Roof(NamedTuple):
    pin_id: UUID
    lon: float
    lat: float


def waiting_roofs(block: Block, model_id: int | None) -> list[Roof]:
    """Its pins with no year for the roof they are on, and the untouched drafts of other models or sources."""
    touched = set(_reviews(block).filter(touched=True).values_list("cell", flat=True))
    years = {year.pin_id: year for year in _years(block).only("pin", "block", "lon", "lat", "model_id")}
    pins = Pin.objects.filter(cell__block=block.follows_id, deleted=False)
    rows = list(pins.values_list("pk", "lon", "lat", "cell"))
    points = shapely.points(np.array([row[1:3] for row in rows]).reshape(-1, 2))
    rivals = Block.objects.filter(follows=block.follows_id, kind=BlockKind.YEARS, pk__gt=block.pk)
    taken_over = np.zeros(len(rows), bool)
    for rival in rivals.exclude(state__in=RETRYABLE):
        taken_over |= _on_its_land(rival, points)
    waiting = []
    for (pin_id, lon, lat, cell_id), here, lost in zip(
        rows, _on_its_land(block, points), taken_over, strict=True
    ):
        year = years.get(pin_id)
        if lost or not (here or (year and year.block_id == block.pk)):
            continue
        outdated = year and cell_id not in touched and (year.block_id, year.model_id) != (block.pk, model_id)
        if year is None or outdated or not year.speaks_for(lon, lat):
            waiting.append(Roof(pin_id, lon, lat))
    return waiting


def locked_reviews(block: Block) -> dict[int, Review]:
    """By cell. An edit locks its review and then the block, so a worker must do the same."""
    return {row.cell_id: row for row in _reviews(block).select_for_update(of=["self"]).order_by("pk")}


def file_years(
    block: Block, reviews: dict[int, Review], drafts: Mapping[Roof, results.RoofYear], model_id: int | None
) -> bool:
    """Files the drafts that are still wanted. Returns whether pins have come to need one meanwhile."""
    waiting = waiting_roofs(block, model_id)
    years = [_row(block, roof, drafts[roof], model_id) for roof in waiting if roof in drafts]
    replaced = {year.pin_id for year in years}
    RoofYear.objects.filter(
        pk__in=[pk for pk, pin_id in _years(block).values_list("pk", "pin") if pin_id in replaced]
    ).delete()
    RoofYear.objects.bulk_create(years)
    _put_up_for_review(block, reviews)
    return len(years) < len(waiting)


def _on_its_land(block: Block, points: NDArray[np.object_]) -> NDArray[np.bool_]:
    """A pin that lies outside the block that it is filed in goes with the nearest of that block's land."""
    assert block.follows is not None
    near = shapely.distance(block.land, points) <= shapely.distance(block.follows.land, points) + TOUCHING_DEG
    return np.asarray(near)


def _reviews(block: Block) -> QuerySet[Review]:
    return Review.objects.filter(cell__block=block.follows_id, kind=ReviewKind.YEARS)


def _years(block: Block) -> QuerySet[RoofYear]:
    return RoofYear.objects.filter(pin__cell__block=block.follows_id)


def _row(block: Block, roof: Roof, draft: results.RoofYear, model_id: int | None) -> RoofYear:
    p_change = {gap.after: round(gap.p_change, 3) for gap in draft.gaps}
    frames = [
        {"date": as_text(frame.capture), "flaw": frame.flaw, "p_change": p_change.get(frame.capture)}
        | {"east_m": round(frame.east_m, 2), "north_m": round(frame.north_m, 2)}
        for frame in draft.frames
    ]
    return RoofYear(
        **roof._asdict(),
        block_id=block.pk,
        model_id=model_id,
        draft=Answer(draft.verdict, draft.before, draft.after).key,
        confidence=round(draft.confidence, 3),
        frames=frames,
        crop_m=draft.crop_m or 0,
    )


def _put_up_for_review(block: Block, reviews: dict[int, Review]) -> None:
    unanswered: dict[int, list[bool]] = defaultdict(list)
    for year in _years(block).filter(pin__deleted=False, answer="").annotate(cell_id=F("pin__cell")):
        unanswered[year.cell_id].append(year.plain)
    pins_done = Review.objects.filter(cell__block=block.follows_id, kind=ReviewKind.PINS, state__in=HANDED_IN)
    ranks = dict.fromkeys(pins_done.values_list("cell", flat=True), PINS_DONE_RANK)
    shared = {"project_id": block.project_id, "area_id": block.area_id, "kind": ReviewKind.YEARS}
    Review.objects.bulk_create(
        Review(cell_id=cell_id, empty=all(plain), rank=ranks.get(cell_id, 0), **shared)
        for cell_id, plain in unanswered.items()
        if cell_id not in reviews
    )
    for cell_id in reviews.keys() & unanswered.keys():
        review, empty = reviews[cell_id], all(unanswered[cell_id])
        row = Review.objects.filter(pk=review.pk)
        if review.state in HANDED_IN:
            row.update(state=ReviewState.OPEN, empty=empty, reviewer=None, submitted_at=None, **UNAPPROVED)
        elif not review.touched and review.empty != empty:
            row.update(empty=empty)
    has_years = Exists(RoofYear.objects.filter(pin__cell=OuterRef("cell"), pin__deleted=False))
    _reviews(block).filter(~has_years, touched=False).delete()
