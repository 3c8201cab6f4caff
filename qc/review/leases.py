"""Who holds a review. Every change here is made to a locked row or by a conditional update."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from qc.accounts.models import Project, User
from qc.review.models import Edit, Review, ReviewState, Turn

RELEASE = "release"
# How long a returned review waits for its own reviewer before anyone may take it.
RETURNED_FOR = timedelta(hours=24)
FREED_AT_ONCE = 5000


def grant(reviews: list[Review], user: User) -> None:
    for review in reviews:
        hold(review, user)
    Review.objects.filter(pk__in=[review.pk for review in reviews]).update(
        state=ReviewState.IN_REVIEW, reviewer=user, lease_until=_lease_end(), touched=True
    )
    done_before = user.turns.filter(review__in=reviews, submitted=True)
    user.checks.filter(review__in=done_before.values("review")).update(ended=True)
    Turn.objects.bulk_create(
        [Turn(review=review, user=user) for review in reviews],
        update_conflicts=True,
        unique_fields=["review", "user"],
        update_fields=["since", "submitted"],
    )


def hold(review: Review, user: User) -> None:
    review.state, review.reviewer, review.lease_until = ReviewState.IN_REVIEW, user, _lease_end()


def release(review: Review, user: User) -> None:
    if review.reviewer_id == user.pk and review.state in (ReviewState.IN_REVIEW, ReviewState.OPEN):
        review.state, review.reviewer, review.lease_until = ReviewState.OPEN, None, None


def edits_by_others(review: Review, user_id: int) -> QuerySet[Edit]:
    return review.edits.filter(applied=True).exclude(user_id=user_id).exclude(action=RELEASE)


def is_still_theirs(review: Review, turn: Turn) -> bool:
    """Whether nobody else holds the review, or has done anything to it since this turn began."""
    if turn.submitted and review.state != ReviewState.SUBMITTED:
        return False
    if review.state in (ReviewState.APPROVED, ReviewState.RETURNED):
        return False
    lapsed = review.lease_until is not None and review.lease_until < timezone.now()
    free = review.state == ReviewState.OPEN or (review.state == ReviewState.IN_REVIEW and lapsed)
    if review.reviewer_id != turn.user_id and not free:
        return False
    return not edits_by_others(review, turn.user_id).filter(at__gte=turn.since).exists()


@transaction.atomic
def renew(project: Project, user: User, review_ids: Collection[int]) -> list[int]:
    """Renews these leases, lapsed ones too where it can. Returns the ids of those that are lost."""
    turns = {turn.review_id: turn for turn in user.turns.filter(review__in=review_ids)}
    reviews = project.reviews.filter(pk__in=turns).select_for_update().order_by("pk")
    kept = [
        review.pk
        for review in reviews
        if (review.state == ReviewState.IN_REVIEW and review.reviewer_id == user.pk)
        or (review.state != ReviewState.SUBMITTED and is_still_theirs(review, turns[review.pk]))
    ]
    Review.objects.filter(pk__in=kept).update(
        state=ReviewState.IN_REVIEW, reviewer=user, lease_until=_lease_end()
    )
    return sorted(set(review_ids) - set(kept))


def free_lapsed(project: Project, kind: str) -> None:
    """Opens what has been idle, and starts the wait of what ops have just returned. Needs a transaction."""
    now = timezone.now()
    held = project.reviews.filter(kind=kind, state__in=[ReviewState.IN_REVIEW, ReviewState.RETURNED])
    due = held.exclude(lease_until__gte=now).select_for_update(skip_locked=True)
    if ids := list(due.values_list("pk", flat=True)[:FREED_AT_ONCE]):
        rows = Review.objects.filter(pk__in=ids)
        rows.filter(lease_until=None).update(lease_until=now + RETURNED_FOR)
        rows.filter(lease_until__lt=now).update(state=ReviewState.OPEN, lease_until=None)


def _lease_end() -> datetime:
    return timezone.now() + timedelta(seconds=settings.LEASE_S)
