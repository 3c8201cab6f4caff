"""Looks over an area's first blocks, and has a varied handful of the most instructive cells served first."""

from collections import defaultdict

import numpy as np
from django.db import transaction
from django.dispatch import receiver

from inference.geo import Box, Floats, Window
from inference.imagery.source import Source
from inference.rooftops.looks import NOTICEABLE, Look, look_of, typical_look
from qc.jobs.kept import open_kept
from qc.jobs.models import Block
from qc.learning.models import Survey
from qc.review.filing import drafts_filed
from qc.review.models import Cell, Pin, Review, ReviewKind

SURVEYED_BLOCKS = 16
HANDFUL = 12
FEW_CELLS = 4
LOOK_ZOOM = 18
# Opening a cell takes about as long as checking this many pins.
CELL_COST_PINS = 5


@receiver(drafts_filed)
def survey_once_committed(block: Block, cells: list[Cell], **_: object) -> None:
    """Reading pixels inside the transaction would keep contractors' edits waiting."""
    if cells and block.imagery:
        transaction.on_commit(lambda: survey(block, cells[0].model_id), robust=True)


def survey(block: Block, model_id: int | None) -> None:
    siblings = Survey.objects.filter(block__job=block.job_id, block__area=block.area_id, model_id=model_id)
    if siblings.count() >= SURVEYED_BLOCKS:
        return
    confidences = defaultdict(list)
    for cell_id, confidence in Pin.objects.filter(cell__block=block).values_list("cell_id", "confidence"):
        confidences[cell_id].append(confidence or 1)
    reviews = Review.objects.filter(cell__block=block, kind=ReviewKind.PINS, touched=False)
    worths = {
        review: _worth(review.cell, confidences[review.cell_id]) for review in reviews.select_related("cell")
    }
    best = sorted(worths, key=lambda review: (review.empty, -worths[review]))[:HANDFUL]
    looks = {review: _look(review.cell, open_kept(block.imagery)) for review in best}
    candidates = [
        [review.pk, worths[review], *_traits(look, len(confidences[review.cell_id]) / review.cell.land_km2)]
        for review, look in looks.items()
        # A rank above zero is the review queue's own, and holds a cell back for a check.
        if look and not review.empty and review.rank <= 0
    ]
    with transaction.atomic():
        Survey(
            block=block, model_id=model_id, look=typical_look(looks.values()), candidates=candidates
        ).save()
        waiting = Review.objects.filter(area=block.area_id, kind=ReviewKind.PINS, touched=False, empty=False)
        # In an area of a few cells, any order will do.
        if waiting[: FEW_CELLS + 1].count() > FEW_CELLS:
            _serve_first([row for rows in siblings.values_list("candidates", flat=True) for row in rows])


def varied(worths: Floats, traits: Floats, count: int) -> list[int]:
    """Each pick is the one whose worth, times its distance from the picks before it, is greatest."""
    novelty = np.full(len(worths), np.inf)
    picks: list[int] = []
    while len(picks) < min(count, len(worths)):
        appeal = (worths + 0.01) * (0.1 + np.tanh(novelty / 2))
        appeal[picks] = -1
        picks.append(int(appeal.argmax()))
        novelty = np.minimum(novelty, np.linalg.norm(traits - traits[picks[-1]], axis=1))
    return picks


def _worth(cell: Cell, confidences: list[float]) -> float:
    """How much the model doubts there, for each pin's worth of a person's time."""
    chances = np.array([*confidences, *(hint[2] for hint in cell.hints)])
    return float((4 * chances * (1 - chances)).sum() / (len(confidences) + CELL_COST_PINS))


def _look(cell: Cell, imagery: Source) -> Look | None:
    window = Window.covering(Box(*cell.land.bounds), LOOK_ZOOM)
    return look_of(imagery.read(window), window.m_per_px)


def _traits(look: Look, pins_per_km2: float) -> list[float]:
    return [*np.divide(look, NOTICEABLE).tolist(), float(np.log(1 + pins_per_km2))]


def _serve_first(candidates: list[list[float]]) -> None:
    if not candidates:
        return
    table = np.array(sorted(candidates))
    ids = table[:, 0].astype(int).tolist()
    places = {ids[pick]: place for place, pick in enumerate(varied(table[:, 1], table[:, 2:], HANDFUL))}
    untouched = Review.objects.filter(pk__in=ids, touched=False, empty=False, rank__lte=0)
    # A review that someone is leasing just now needs no rank.
    reviews = list(untouched.select_for_update(skip_locked=True).only("rank"))
    ranks = {review: places.get(review.pk, HANDFUL) - HANDFUL for review in reviews}
    changed = [Review(pk=review.pk, rank=rank) for review, rank in ranks.items() if review.rank != rank]
    Review.objects.bulk_update(changed, ["rank"])
