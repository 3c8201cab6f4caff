"""Approving a random sample of one person's work, and on its strength the rest."""

import math
import random
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from qc.accounts.models import Project, User
from qc.api import ConflictError
from qc.approval import verdicts
from qc.approval.concerns import NEEDS_A_LOOK
from qc.approval.models import Outcome, Sample, Verdict
from qc.review.checks import Score, scores_in
from qc.review.models import Edit, Review, ReviewState

SMALLEST_SAMPLE, LARGEST_SAMPLE = 5, 60
# A sample fails if ops had to fix more of its cells than this share.
MOST_FIXED = 0.2


@dataclass
class Findings:
    size: int
    waiting: int
    opened: int
    fixed: int
    sent_back: int

    @property
    def fault(self) -> str:
        """Why the sample does not speak for the rest, if it does not."""
        if self.sent_back:
            return f"{self.sent_back} of the sample's {self.size} cells had to be sent back."
        if self.fixed > MOST_FIXED * self.size:
            return f"{self.fixed} of the sample's {self.size} cells had to be fixed."
        if self.waiting:
            return f"{self.waiting} of the sample's {self.size} cells still wait for a look."
        if self.opened < self.size:
            return f"Only {self.opened} of the sample's {self.size} cells were opened and approved."
        return ""


def plain_work(project: Project, reviewer: User, kind: str) -> QuerySet[Review]:
    """What may go in bulk. A cell that needs a look never does."""
    return project.reviews.filter(~NEEDS_A_LOOK, reviewer=reviewer, kind=kind, state=ReviewState.SUBMITTED)


def sample_size(cells: int) -> int:
    return min(cells, LARGEST_SAMPLE, max(SMALLEST_SAMPLE, math.ceil(math.sqrt(cells))))


@transaction.atomic
def draw_sample(project: Project, reviewer: User, kind: str, by: User) -> Sample:
    """An unfinished sample is kept, so that drawing again cannot dodge a bad cell."""
    refuse_bulk(project, reviewer, by)
    # Makes two ops who draw at once take turns.
    User.objects.select_for_update(no_key=True).get(pk=reviewer.pk)
    old = project.samples.filter(reviewer=reviewer, kind=kind)
    for sample, found in findings(old).items():
        if found.waiting:
            return sample
    old.delete()
    sample = project.samples.create(reviewer=reviewer, kind=kind)
    work = plain_work(project, reviewer, kind).filter(submitted_at__lte=sample.drawn_at)
    # Most land is empty, and would crowd the villages out of a single draw.
    for empty in (False, True):
        ids = list(work.filter(empty=empty).values_list("pk", flat=True))
        sample.reviews.add(*random.SystemRandom().sample(ids, sample_size(len(ids))))
    if not sample.reviews.exists():
        raise ConflictError(f"{reviewer} has no submitted cells that could be approved in bulk.")
    return sample


def approve_rest(project: Project, reviewer: User, kind: str, by: User) -> int:
    refuse_bulk(project, reviewer, by)
    for sample, found in findings(project.samples.filter(reviewer=reviewer, kind=kind)).items():
        if found.fault:
            raise ConflictError(f"The rest cannot be approved in bulk. {found.fault}")
        rest = plain_work(project, reviewer, kind).filter(submitted_at__lte=sample.drawn_at)
        count = verdicts.approve_all(project, rest, by)
        sample.delete()
        return count
    raise ConflictError(f"Approve a random sample of {reviewer}'s work first.")


def refuse_bulk(project: Project, reviewer: User, by: User) -> None:
    if not verdicts.may_approve(project, by, reviewer.pk):
        raise verdicts.OwnWorkError
    score = scores_in(project).get(reviewer.pk, Score())
    if score.failing:
        raise ConflictError(
            f"{reviewer} caught {score.caught} of {sum(score)} planted mistakes, so their work cannot be "
            "approved in bulk. Approve it cell by cell, or reopen it."
        )


def findings(samples: QuerySet[Sample]) -> dict[Sample, Findings]:
    since = {"review": OuterRef("review"), "at__gte": OuterRef("sample__drawn_at")}
    fixes = Edit.objects.filter(applied=True, **since).exclude(user=OuterRef("sample__reviewer"))
    sent_back = Verdict.objects.filter(outcome__in=[Outcome.RETURNED, Outcome.REOPENED], **since)
    theirs = Q(review__reviewer=F("sample__reviewer"))
    counts = {
        "size": Count("pk"),
        "waiting": Count("pk", filter=theirs & Q(review__state=ReviewState.SUBMITTED)),
        "opened": Count("pk", filter=Q(review__state=ReviewState.APPROVED, review__opened_by_approver=True)),
        "fixed": Count("pk", filter=Q(Exists(fixes))),
        "sent_back": Count("pk", filter=Q(Exists(sent_back))),
    }
    rows = Sample.reviews.through.objects.filter(sample__in=samples).values_list("sample").annotate(**counts)
    by_id = {sample.pk: sample for sample in samples}
    return {by_id[pk]: Findings(**dict(zip(counts, values, strict=True))) for pk, *values in rows}
