"""The one way in which a person's edits reach a review."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Max, Q, Sum
from django.dispatch import Signal
from django.utils import timezone

from qc.accounts.models import User
from qc.review import leases
from qc.review.kinds import InvalidEditError, Work, require_storable
from qc.review.models import Edit, Review, ReviewState, Turn

# Sent with `review`, `user` and `edits` inside the transaction that stored them, clashing ones included.
edits_saved = Signal()


@dataclass(frozen=True)
class Change:
    """An edit as a person asks for it."""

    action: str
    pin: UUID | None = None
    after: dict[str, object] | None = None
    id: UUID = field(default_factory=uuid4)
    seconds: float = 0
    # How long it waited in the browser.
    age_s: float = 0

    def edit(self, review: Review, user: User) -> Edit:
        asked = {"action": self.action, "named_pin": self.pin, "after": self.after, "seconds": self.seconds}
        at = timezone.now() - timedelta(seconds=self.age_s)
        return Edit(id=self.id, review=review, user=user, at=at, **asked)


class Outcome(StrEnum):
    APPLIED = "applied"
    CLASHED = "clashed"
    REFUSED = "refused"


class Receipt(NamedTuple):
    id: UUID
    outcome: Outcome
    detail: str = ""


@transaction.atomic
def apply_edits(review: Review, user: User, changes: Iterable[Change]) -> list[Edit]:
    """Applies all or none, whatever the review's state, which stays as it is. A resent one is skipped."""
    review = _locked(review)
    work = Work.of(review, user, as_reviewer=False)
    by_id = {change.id: change for change in changes}
    stored = Edit.objects.in_bulk(by_id)
    edits = [change.edit(review, user) for change in by_id.values() if change.id not in stored]
    for edit in edits:
        work.apply(edit)
    review.touched = True
    return _store(work, edits)


@transaction.atomic
def receive_edits(review: Review, user: User, changes: list[Change]) -> list[Receipt]:
    """A reviewer's edits, in order and however late. One that is refused holds up no other."""
    review = _locked(review)
    turn = Turn.objects.filter(review=review, user=user).first()
    if turn is None:
        return [Receipt(change.id, Outcome.REFUSED, "You have never held this cell.") for change in changes]
    sitting = _Sitting(Work.of(review, user, as_reviewer=True), turn)
    known = Edit.objects.in_bulk([change.id for change in changes])
    receipts = []
    for change in changes:
        try:
            if change.id not in known:
                known[change.id] = sitting.take(change.edit(review, user))
            receipts.append(
                Receipt(change.id, Outcome.APPLIED if known[change.id].applied else Outcome.CLASHED)
            )
        except InvalidEditError as error:
            receipts.append(Receipt(change.id, Outcome.REFUSED, str(error)))
    if sitting.edits:
        turn.save()
        _store(sitting.work, sitting.edits)
    return receipts


class _Sitting:
    """One run of edits from a reviewer."""

    def __init__(self, work: Work, turn: Turn) -> None:
        self.work, self.review, self.turn = work, work.review, turn
        self.theirs = leases.is_still_theirs(work.review, turn)
        own = Q(user=work.user, at__gt=turn.since)
        so_far = self.review.edits.aggregate(latest=Max("at"), spent_s=Sum("seconds", filter=own, default=0))
        self.unspent_s = max((timezone.now() - turn.since).total_seconds() - so_far["spent_s"], 0)
        self.latest = max(turn.since, so_far["latest"] or turn.since)
        self.edits: list[Edit] = []

    def take(self, edit: Edit) -> Edit:
        require_storable(edit)
        # The browser measures the time that people are paid for, so it is held to the server's clock.
        edit.seconds = min(edit.seconds, self.unspent_s)
        edit.at = self.latest = max(edit.at, self.latest + timedelta(microseconds=1))
        if edit.action == "take_back":
            edit.applied = self._take_back(edit)
        elif edit.action == leases.RELEASE:
            leases.release(self.review, self.work.user)
        elif not self.theirs:
            edit.applied = False
        elif edit.action == "submit":
            self._submit()
        else:
            self.work.apply(edit)
            # An edit that trails its submission, from a second device, is more for the approver to see.
            self.review.opened_by_approver = False
            if self.review.state != ReviewState.SUBMITTED:
                leases.hold(self.review, self.work.user)
        self.unspent_s -= edit.seconds
        self.edits.append(edit)
        return edit

    def _submit(self) -> None:
        self.edits += self.work.submit()
        review = self.review
        review.state, review.reviewer, review.lease_until = ReviewState.SUBMITTED, self.work.user, None
        review.submitted_at, review.opened_by_approver = timezone.now(), False
        self.turn.submitted = True

    def _take_back(self, edit: Edit) -> bool:
        if self.review.reviewer_id != self.work.user.pk or self.review.state == ReviewState.APPROVED:
            return False
        leases.hold(self.review, self.work.user)
        self.theirs, self.turn.since, self.turn.submitted = True, edit.at, False
        return True


def _locked(review: Review) -> Review:
    return Review.objects.select_for_update(of=["self"]).select_related("cell").get(pk=review.pk)


def _store(work: Work, edits: list[Edit]) -> list[Edit]:
    work.save(edits)
    work.review.save()
    Edit.objects.bulk_create(edits)
    edits_saved.send(Review, review=work.review, user=work.user, edits=edits)
    return edits
