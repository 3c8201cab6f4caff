"""Every change that ops make to a review's state."""

from collections.abc import Iterator, Sequence

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from inference.errors import RoofpinError
from qc.accounts.models import Project, User
from qc.api import ConflictError
from qc.approval.models import Outcome, Verdict
from qc.approval.tally import tallies
from qc.review.leases import edits_by_others
from qc.review.models import Pin, Review, ReviewKind, ReviewState, Turn

# Sent with `project_id`, `kind` and `review_ids` inside the transaction that approved those reviews.
reviews_approved = Signal()

# Bulk changes commit this many reviews at a time, so that SQLite never keeps a contractor's edit waiting.
BATCH = 200
FINISHED = [ReviewState.SUBMITTED, ReviewState.RETURNED, ReviewState.APPROVED]
UNAPPROVED = {"approver_id": None, "approved_at": None, "opened_by_approver": False}


class OwnWorkError(ConflictError):
    def __init__(self) -> None:
        super().__init__("This is your own work, so someone else must approve it.")


def may_approve(project: Project, user: User, reviewer_id: int | None) -> bool:
    return project.one_person or reviewer_id != user.pk


def version_of(review: Review, viewer: User) -> int:
    return edits_by_others(review, viewer.pk).count()


@transaction.atomic
def approve(review: Review, by: User, *, opened: bool = False, version: int | None = None) -> None:
    """With the `version` that the approver saw, it refuses a cell that has changed since."""
    review = locked(review, [ReviewState.SUBMITTED], "approved")
    if version is not None and version != version_of(review, by):
        raise ConflictError("This cell was changed after you opened it. Look at it once more.")
    if not may_approve(review.project, by, review.reviewer_id):
        raise OwnWorkError
    _approve([review], by, opened=opened)


def approve_all(project: Project, reviews: QuerySet[Review], by: User) -> int:
    """Approves, unopened, those of the reviews that are submitted and not the approver's own."""
    reviews = reviews.filter(project=project, state=ReviewState.SUBMITTED)
    count = 0
    for chosen in _batches(reviews if project.one_person else reviews.exclude(reviewer=by)):
        with transaction.atomic():
            count += _approve(list(chosen), by, opened=False)
    return count


@transaction.atomic
def send_back(review: Review, by: User, comment: str) -> None:
    if not comment.strip():
        raise RoofpinError("Say what needs fixing: a returned cell needs a comment.")
    review = locked(review, [ReviewState.SUBMITTED], "returned")
    _record([review], by, Outcome.RETURNED, comment)
    _rows([review]).update(state=ReviewState.RETURNED, comment=comment, lease_until=None, empty=False)


@transaction.atomic
def reopen(review: Review, by: User, comment: str = "") -> None:
    _reopen([locked(review, FINISHED, "reopened")], by, comment)
    _rows([review]).update(empty=False)


@transaction.atomic
def withdraw(review: Review, by: User) -> None:
    """Takes an approval back and leaves the work waiting for another."""
    _withdraw([locked(review, [ReviewState.APPROVED], "put back in the queue")], by)


def finished_by(project: Project, person: User) -> QuerySet[Review]:
    """It stays their work when an import corrects it and hands it in under another name."""
    paid_again = Verdict.objects.filter(review=OuterRef("review"), pk__gt=OuterRef("pk"), paid_cells=1)
    paid_for = _last_payments().filter(~Exists(paid_again), project=project, reviewer=person).values("review")
    return project.reviews.filter(Q(reviewer=person) | Q(pk__in=paid_for), state__in=FINISHED)


def reopen_person(project: Project, person: User, by: User, comment: str = "") -> tuple[int, int]:
    """Reopens what they reviewed and withdraws what they approved. Returns how many of each."""
    reopened = withdrawn = 0
    for chosen in _batches(finished_by(project, person)):
        with transaction.atomic():
            reopened += _reopen(list(chosen), by, comment)
    for chosen in _batches(project.reviews.filter(approver=person, state=ReviewState.APPROVED)):
        with transaction.atomic():
            withdrawn += _withdraw(list(chosen), by)
    return reopened, withdrawn


def locked(review: Review, states: Sequence[str], done: str) -> Review:
    review = Review.objects.select_for_update().get(pk=review.pk)
    if review.state not in states:
        raise ConflictError(f"This cell is {review.get_state_display().lower()}, so it cannot be {done}.")
    return review


def _batches(reviews: QuerySet[Review]) -> Iterator[QuerySet[Review]]:
    """Each batch, once read, is locked and holds only the reviews that still match."""
    ids = list(reviews.order_by("pk").values_list("pk", flat=True))
    for first in range(0, len(ids), BATCH):
        yield reviews.filter(pk__in=ids[first : first + BATCH]).order_by("pk").select_for_update(of=["self"])


def _rows(reviews: list[Review]) -> QuerySet[Review]:
    return Review.objects.filter(pk__in=[review.pk for review in reviews])


def _last_payments() -> QuerySet[Verdict]:
    """The approvals that paid for a review, less those of a review that waits with a later pass."""
    later = Turn.objects.filter(review=OuterRef("review"), since__gt=OuterRef("at"), submitted=True)
    return Verdict.objects.filter(Q(~Exists(later)) | Q(review__state=ReviewState.APPROVED), paid_cells=1)


def _payments_for(reviews: list[Review]) -> dict[int, Verdict]:
    """By review id, each one's newest."""
    return {paid.review_id: paid for paid in _last_payments().filter(review__in=reviews).order_by("pk")}


def _verdict(review: Review, by: User, outcome: Outcome, **details: object) -> Verdict:
    ids = {"project_id": review.project_id, "review_id": review.pk, "reviewer_id": review.reviewer_id}
    return Verdict(by=by, outcome=outcome, **ids, **details)


def _approve(reviews: list[Review], by: User, *, opened: bool) -> int:
    now, counts = timezone.now(), tallies([review.cell_id for review in reviews])
    verdicts = [
        _verdict(review, by, Outcome.APPROVED, at=now, opened=opened, stands=True, **counts[review.cell_id])
        for review in reviews
    ]
    # An import or a moved pin can send an approved review round again with no verdict in between.
    standing = Verdict.objects.filter(review__in=reviews, stands=True)
    payments, unrefunded = _payments_for(reviews), set(standing.values_list("review", flat=True))
    for verdict in verdicts:
        # An import's corrections are no new pass over the cell, so it is paid once, to whoever reviewed it.
        if paid := payments.get(verdict.review_id):
            verdict.reviewer_id = paid.reviewer_id
        if not (paid and verdict.review_id in unrefunded):
            verdict.paid_cells, verdict.paid_pins = 1, verdict.houses + verdict.others
    standing.update(stands=False)
    Verdict.objects.bulk_create(verdicts)
    _rows(reviews).update(
        state=ReviewState.APPROVED, approver=by, approved_at=now, opened_by_approver=opened, comment=""
    )
    for kind in {review.kind for review in reviews}:
        ids = [review.pk for review in reviews if review.kind == kind]
        reviews_approved.send(Review, project_id=reviews[0].project_id, kind=kind, review_ids=ids)
    return len(reviews)


def _record(reviews: list[Review], by: User, outcome: Outcome, comment: str = "") -> None:
    """Logs a verdict that is not an approval. Unless it is a return, it takes back what was earned."""
    payments = {} if outcome == Outcome.RETURNED else _payments_for(reviews)
    standing = Verdict.objects.filter(review__in=payments, stands=True)
    verdicts = {review.pk: _verdict(review, by, outcome, comment=comment) for review in reviews}
    for review_id in standing.values_list("review", flat=True):
        refund, paid = verdicts[review_id], payments[review_id]
        refund.reviewer_id, refund.paid_cells, refund.paid_pins = paid.reviewer_id, -1, -paid.paid_pins
    standing.update(stands=False)
    Verdict.objects.bulk_create(verdicts.values())


def _reopen(reviews: list[Review], by: User, comment: str) -> int:
    _record(reviews, by, Outcome.REOPENED, comment)
    pinned = Exists(Pin.objects.filter(cell=OuterRef("cell"), deleted=False))
    _rows(reviews).filter(pinned, kind=ReviewKind.PINS, empty=True).update(empty=False)
    unheld = {"reviewer": None, "lease_until": None, "submitted_at": None}
    return _rows(reviews).update(state=ReviewState.OPEN, comment=comment, **unheld, **UNAPPROVED)


def _withdraw(reviews: list[Review], by: User) -> int:
    _record(reviews, by, Outcome.WITHDRAWN)
    return _rows(reviews).update(state=ReviewState.SUBMITTED, **UNAPPROVED)
