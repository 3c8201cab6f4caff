"""What waits for approval."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import BooleanField, Count, ExpressionWrapper, Min, OuterRef, Q, QuerySet, Subquery

from qc.accounts.models import Project, User
from qc.approval import sampling
from qc.approval.concerns import NEEDS_A_LOOK, open_clashes
from qc.approval.verdicts import may_approve
from qc.review.checks import Score, scores_in
from qc.review.models import Edit, Review, ReviewState


def waiting_for(approver: User, project: Project, only: str = "", **filters: object) -> QuerySet[Review]:
    """What they may approve: first the cells that need a look, then by priority, an area at a time."""
    reviews = project.reviews.filter(state=ReviewState.SUBMITTED, **filters)
    if not project.one_person:
        reviews = reviews.exclude(reviewer=approver)
    if only:
        reviews = reviews.filter(NEEDS_A_LOOK if only == "concerns" else Q(samples__isnull=False))
    needs_a_look = ExpressionWrapper(NEEDS_A_LOOK, BooleanField())
    return reviews.order_by(needs_a_look.desc(), "-area__priority", "area", "empty", "pk")


@dataclass
class Lot:
    """All that one person has waiting, of one kind."""

    reviewer: User
    kind: str
    cells: int
    concerns: int
    oldest: datetime | None
    own: bool
    score: Score
    sample: sampling.Findings | None
    # How many cells a passed sample would release.
    rest: int


def lots(approver: User, project: Project) -> list[Lot]:
    samples = {
        (each.reviewer_id, each.kind): found
        for each, found in sampling.findings(project.samples.all()).items()
    }
    drawn_at = project.samples.filter(reviewer=OuterRef("reviewer"), kind=OuterRef("kind")).values("drawn_at")
    rows = list(
        project.reviews.filter(state=ReviewState.SUBMITTED, reviewer__isnull=False)
        .values_list("reviewer", "kind")
        .annotate(cells=Count("*"), concerns=Count("pk", filter=NEEDS_A_LOOK), oldest=Min("submitted_at"))
        .annotate(rest=Count("pk", filter=~NEEDS_A_LOOK & Q(submitted_at__lte=Subquery(drawn_at))))
        .order_by("oldest")
    )
    users, checks = User.objects.in_bulk({row[0] for row in rows}), scores_in(project)
    return [
        Lot(
            users[pk],
            kind,
            cells,
            concerns,
            oldest,
            not may_approve(project, approver, pk),
            checks.get(pk, Score()),
            samples.get((pk, kind)),
            rest,
        )
        for pk, kind, cells, concerns, oldest, rest in rows
    ]


def clashes_in(project: Project) -> QuerySet[Edit]:
    clashes = open_clashes().filter(review__area__project=project).select_related("user", "review__area")
    return clashes.defer("review__area__land").order_by("at")
