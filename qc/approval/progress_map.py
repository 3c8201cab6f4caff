"""The patches of a progress map: cells, or whole blocks where there are too many cells to draw."""

from collections import defaultdict
from typing import NamedTuple

import shapely
from django.db.models import Count

from inference.geo import Box
from qc.accounts.models import Project
from qc.jobs.claims import WorkState
from qc.jobs.land import on_tiles_meeting
from qc.jobs.models import BLOCK_ZOOMS, Area, BlockKind
from qc.review.models import Review, ReviewState

MAX_CELLS = 2000


class Patch(NamedTuple):
    land: shapely.Geometry
    # A review's state, or "missing" or "undrafted".
    state: str
    review_id: int | None = None


def patches(project: Project, area: Area | None, kind: str, box: Box | None) -> list[Patch]:
    blocks = (area or project).blocks.filter(kind=BlockKind.PINS)
    if box:
        blocks = blocks.filter(on_tiles_meeting(project.pk, box, BLOCK_ZOOMS))
    gaps = [
        Patch(land, "missing" if state == WorkState.MISSING else "undrafted")
        for land, state in blocks.exclude(state=WorkState.DONE).values_list("land", "state")
    ]
    reviews = Review.objects.filter(cell__block__in=blocks, kind=kind)
    if reviews[: MAX_CELLS + 1].count() <= MAX_CELLS:
        return gaps + [Patch(*row) for row in reviews.values_list("cell__land", "state", "pk")]
    states: defaultdict[int, set[str]] = defaultdict(set)
    for block_id, state, _ in reviews.values_list("cell__block", "state").annotate(count=Count("*")):
        states[block_id].add(state)
    lands = blocks.filter(state=WorkState.DONE).values_list("pk", "land")
    return gaps + [Patch(land, _state_of_block(states[pk])) for pk, land in lands if pk in states]


def as_geojson(found: list[Patch]) -> str:
    """Written as text, since building and encoding each corner in Python takes ten times as long."""
    shapes = shapely.to_geojson(shapely.transform([patch.land for patch in found], lambda at: at.round(7)))
    features = ",".join(
        f'{{"type":"Feature","geometry":{shape},'
        f'"properties":{{"state":"{patch.state}","review_id":{patch.review_id or "null"}}}}}'
        for patch, shape in zip(found, shapes, strict=True)
    )
    return f'{{"type":"FeatureCollection","features":[{features}]}}'


def _state_of_block(states: set[str]) -> str:
    if len(states) == 1:
        return next(iter(states))
    finished = states == {ReviewState.SUBMITTED, ReviewState.APPROVED}
    return ReviewState.SUBMITTED if finished else ReviewState.IN_REVIEW
