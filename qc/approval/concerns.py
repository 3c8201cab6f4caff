"""Reasons why a cell needs an approver's own eye."""

from django.db.models import Q, QuerySet

from qc.approval.history import quoting
from qc.review.checks import Score, scores_in
from qc.review.models import Cell, Check, Edit, Pin, Review, ReviewKind


def open_clashes() -> QuerySet[Edit]:
    return Edit.objects.filter(applied=False, settled=None)


# Each list is short and has an index of its own, so the database reads it once for any number of reviews.
_IN_CELL = Q(cell__in=Cell.objects.exclude(flag="")) | Q(
    cell__in=Pin.objects.filter(unsure=True, deleted=False).values("cell")
)
NEEDS_A_LOOK = (
    (Q(kind=ReviewKind.PINS) & _IN_CELL)
    | Q(pk__in=open_clashes().values("review"))
    | Q(pk__in=Check.objects.filter(caught=False).values("review"))
)


def concerns_of(review: Review) -> list[str]:
    """In words, but for clashes, which are listed one by one."""
    cell, concerns = review.cell, []
    if review.kind == ReviewKind.PINS:
        if cell.flag:
            concerns.append(quoting(f"Flagged as {cell.get_flag_display().lower()}", cell.flag_note))
        notes = cell.pins.filter(unsure=True, deleted=False).values_list("note", flat=True)
        concerns += [quoting("An unsure pin", note) for note in notes]
    if review.reviewer_id and scores_in(review.project).get(review.reviewer_id, Score()).failing:
        concerns.append(f"{review.reviewer} is failing checks.")
    missed = review.checks.filter(caught=False).select_related("user")
    return concerns + [
        f"{check.user} missed a check at the ring. You see the pins without it." for check in missed
    ]
