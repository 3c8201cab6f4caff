"""Chooses a person's next screen: one cell, or a sheet of empty ones."""

from collections.abc import Collection, Iterator

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from qc.accounts.models import Project, User
from qc.api import ConflictError
from qc.jobs.models import Area
from qc.review import leases
from qc.review.kinds import Work
from qc.review.models import LONE_RANK, Review, ReviewState

MAX_SHEET = 40
MAX_HELD = 300


@transaction.atomic
def lease_next(
    project: Project, user: User, kind: str, *, sheet_size: int = 1, known: Collection[int] = ()
) -> list[Review]:
    """Leases and returns the next reviews, leaving out the `known` ones that the page has already."""
    leases.free_lapsed(project, kind)
    free = Review.objects.select_for_update(of=["self"], skip_locked=True).select_related("cell")
    free = free.filter(kind=kind).exclude(pk__in=known)
    begun = [ReviewState.IN_REVIEW, ReviewState.RETURNED, ReviewState.OPEN]
    in_hand = user.reviews.filter(state__in=begun).values_list("pk", "state")
    held = [review_id for review_id, state in in_hand if state == ReviewState.IN_REVIEW]
    unknown = {review_id for review_id, _ in in_hand} - set(known)
    own = free.filter(reviewer=user, cell__project=project).order_by("pk")
    if unknown and (reviews := list(own.filter(state=ReviewState.IN_REVIEW)[:sheet_size])):
        leases.renew(project, user, [review.pk for review in reviews])
        return reviews
    if len(held) >= MAX_HELD:
        raise ConflictError(f"You hold {MAX_HELD} cells already. Submit or release some first.")
    reviews = _begun(own, user, sheet_size) if unknown else []
    reviews = reviews or _fresh(free, project, user, kind, sheet_size)
    leases.grant(reviews, user)
    return reviews


def _begun(own: QuerySet[Review], user: User, sheet_size: int) -> list[Review]:
    """What was returned to this person, and then what they held until the lease lapsed."""
    lapsed = own.filter(state=ReviewState.OPEN, area__in=_areas_of(user))
    return list(own.filter(state=ReviewState.RETURNED)[:1]) or list(lapsed[:sheet_size])


def _fresh(free: QuerySet[Review], project: Project, user: User, kind: str, sheet_size: int) -> list[Review]:
    ready = Q(state=ReviewState.OPEN) & Work.kinds[kind].ready_for(project, user)
    has_work = Exists(Review.objects.filter(ready, area=OuterRef("pk"), kind=kind))
    areas = _areas_of(user).filter(has_work, project=project)
    for area_id in areas.order_by(_is_assigned_to(user).desc(), "-priority", "pk").values_list(
        "pk", flat=True
    ):
        waiting = free.filter(ready, area_id=area_id).order_by("rank", "pk")
        for screen in _screens(waiting, project, sheet_size):
            if reviews := list(screen):
                return Work.kinds[kind].before_lease(reviews, user)
    return []


def _areas_of(user: User) -> QuerySet[Area]:
    in_pool = ~Exists(Area.assignees.through.objects.filter(area=OuterRef("pk")))
    return Area.objects.filter(_is_assigned_to(user) | in_pool)


def _is_assigned_to(user: User) -> Exists:
    return Exists(Area.assignees.through.objects.filter(area=OuterRef("pk"), user=user))


def _screens(waiting: QuerySet[Review], project: Project, sheet_size: int) -> Iterator[QuerySet[Review]]:
    # SQLite uses the index for `IN (0)`, but not for the `NOT empty` that `empty=False` becomes.
    pinned, empty = waiting.filter(empty__in=[False]), waiting.filter(empty__in=[True])
    # Cells with a lone roof or two wait until the sheets are done, so that checks can hide them there.
    yield (pinned.filter(rank__lt=LONE_RANK) if project.check_percent else pinned)[:1]
    yield empty[:sheet_size]
    yield pinned[:1]
