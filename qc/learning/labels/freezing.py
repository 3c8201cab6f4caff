"""Makes a label set of everything that is approved."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from qc.accounts.models import User
from qc.learning.labels.cells import LabelledCell, store_cells
from qc.learning.labels.dealing import HELD_OUT, SHARES
from qc.learning.labels.pins import keep_apart, pin_cells
from qc.learning.labels.splits import TooFewLabelsError, place, split_of, stored_places
from qc.learning.labels.years import year_cells
from qc.learning.models import LabelSet, Loop, Placement, Split
from qc.review.models import Pin, Review, ReviewKind, ReviewState

BORROWED = "Borrowed"
# Beyond this many cells with roofs, counting is left to the freezing itself, so that no page waits for it.
COUNTED_CELLS = 300


def approved(project_id: int, kind: str) -> QuerySet[Review]:
    reviews = Review.objects.filter(project_id=project_id, kind=kind, state=ReviewState.APPROVED)
    return reviews.filter(cell__flag="").order_by("-approved_at", "-pk")


def shortage(project_id: int, kind: str) -> str:
    """How many more labels training needs, as a sentence. Empty if it has enough."""
    has_pins = Exists(Pin.objects.filter(cell=OuterRef("cell"), deleted=False))
    reviews = approved(project_id, kind).filter(has_pins)
    if reviews.count() > COUNTED_CELLS:
        return ""
    try:
        place(_read(project_id, kind, reviews), stored_places(project_id, kind))
    except TooFewLabelsError as error:
        return str(error)
    return ""


def freeze(project_id: int, kind: str, user: User | None) -> LabelSet:
    cells = _settled_cells(project_id, kind)
    with transaction.atomic():
        loop = Loop.locked(project_id, kind)
        Placement.objects.bulk_create(
            Placement(project_id=project_id, kind=kind, area_id=area_id, cell_id=cell_id, split=split)
            for (area_id, cell_id), split in place(cells, stored_places(project_id, kind)).items()
        )
    for lender in loop.lenders.all():
        cells += _borrowed_cells(lender.pk, kind)
    keep_apart(cells)
    cells = [cell for cell in cells if cell.years or not cell.land.is_empty]
    counts = {split: _counts([cell for cell in cells if cell.split == split]) for split in SHARES}
    return LabelSet.objects.create(
        project_id=project_id, kind=kind, created_by=user, counts=counts, file=store_cells(project_id, cells)
    )


def _read(project_id: int, kind: str, reviews: QuerySet[Review]) -> list[LabelledCell]:
    return (pin_cells if kind == ReviewKind.PINS else year_cells)(project_id, reviews)


def _settled_cells(project_id: int, kind: str) -> list[LabelledCell]:
    """Those that stayed approved all through the reading, which holds no lock."""
    reviews = approved(project_id, kind).filter(approved_at__lte=timezone.now())
    cells = _read(project_id, kind, reviews)
    still_approved = set(reviews.values_list("cell_id", flat=True))
    return [cell for cell in cells if cell.cell_id in still_approved]


def _borrowed_cells(lender_id: int, kind: str) -> list[LabelledCell]:
    """The lender's held-out cells stay out, so that it can still judge a model that comes back to it."""
    places = stored_places(lender_id, kind)
    return [
        replace(cell, region=BORROWED, split=Split.TRAIN, borrowed=True)
        for cell in _settled_cells(lender_id, kind)
        if split_of(cell, places) not in HELD_OUT
    ]


def _counts(cells: Sequence[LabelledCell]) -> Counter[str]:
    return Counter(
        cells=len({cell.cell_id for cell in cells}),
        roofs=sum(cell.roofs for cell in cells),
        negatives=sum(len(cell.negatives) for cell in cells),
        empty=sum(not cell.roofs for cell in cells),
        borrowed=sum(cell.borrowed for cell in cells),
    )
