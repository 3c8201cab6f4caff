"""Where the model does badly, or may be expected to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import Count, F, Q, Sum, Window
from django.db.models.functions import RowNumber, TruncDate

from inference.rooftops.looks import Look, typical_look, unlikeness
from inference.rooftops.model_folder import DEFAULT_MODEL, ModelInfo
from qc.approval.models import Verdict
from qc.approval.tally import tallies
from qc.jobs.models import Job
from qc.learning.labels.cells import UNTAGGED
from qc.learning.models import Model, Survey
from qc.learning.stored_models import active_model
from qc.review.models import Review, ReviewKind, ReviewState
from qc.roof_years.models import RoofYear

FIRST_CELLS = 12
FEWEST_ROOFS = 30
MANY_CORRECTIONS = 30


class Day(NamedTuple):
    """What was approved on one day in one region, of one model's drafts."""

    day: date
    region: str
    model_id: int | None
    roofs: int
    corrections: int


class WeakSpot(NamedTuple):
    job: Job
    is_unfamiliar: bool
    # Per 100 roofs in its first cells, or 0 if they needed few.
    corrections: int


def corrections_by_day(project_id: int, kind: str) -> list[Day]:
    if kind == ReviewKind.PINS:
        verdicts = Verdict.objects.filter(project_id=project_id, stands=True, review__kind=kind)
        groups = verdicts.filter(review__cell__flag="").values_list(
            TruncDate("at"), "review__area__region", "review__cell__model_id"
        )
        rows = list(groups.annotate(roofs=Sum(F("found") + F("missed")), wrong=Sum(F("false") + F("missed"))))
    else:
        years = RoofYear.objects.filter(
            block__project_id=project_id,
            pin__deleted=False,
            pin__cell__flag="",
            pin__cell__reviews__kind=kind,
            pin__cell__reviews__state=ReviewState.APPROVED,
        ).exclude(answer="")
        dated = years.values_list(
            TruncDate("pin__cell__reviews__approved_at"), "block__area__region", "model_id"
        )
        rows = list(dated.annotate(roofs=Count("pk"), wrong=Count("pk", filter=~Q(answer=F("draft")))))
    days = [Day(day, region or UNTAGGED, *rest) for day, region, *rest in rows]
    return sorted(days, key=lambda day: (day.region, day.day, day.model_id or 0))


def weak_spots(project_id: int, jobs: Sequence[Job]) -> list[WeakSpot]:
    """By the active model: once it has learnt a job's imagery, the job is weak no more."""
    active = active_model(project_id, ReviewKind.PINS)
    unfamiliar, corrections = _unfamiliar(jobs, active), _first_corrections(jobs, active)
    spots = [WeakSpot(job, job.pk in unfamiliar, corrections.get(job.pk, 0)) for job in jobs]
    return [spot for spot in spots if spot.is_unfamiliar or spot.corrections]


def _unfamiliar(jobs: Sequence[Job], active: Model | None) -> set[int]:
    looks = defaultdict(list)
    surveys = Survey.objects.filter(block__job__in=jobs)
    for job_id, look in surveys.values_list("block__job", "look"):
        looks[job_id].append(Look(*look) if look else None)
    known = (active.info["looks"] if active else ModelInfo.read(DEFAULT_MODEL).looks).values()
    typical = {job_id: typical_look(seen) for job_id, seen in looks.items()}
    return {job_id for job_id, look in typical.items() if look and unlikeness(look, known) > 1}


def _first_corrections(jobs: Sequence[Job], active: Model | None) -> dict[int, int]:
    reviews = Review.objects.filter(
        cell__block__job__in=jobs,
        cell__model_id=active.pk if active else None,
        cell__flag="",
        kind=ReviewKind.PINS,
        state__in=[ReviewState.SUBMITTED, ReviewState.APPROVED],
    )
    turn = Window(RowNumber(), partition_by="cell__block__job", order_by=["empty", "submitted_at"])
    job_of = dict(
        reviews.annotate(turn=turn).filter(turn__lte=FIRST_CELLS).values_list("cell", "cell__block__job")
    )
    sums: dict[int, Counter[str]] = defaultdict(Counter)
    for cell_id, tally in tallies(list(job_of) or [0]).items():
        sums[job_of[cell_id]] += tally
    rates = {
        job_id: round(100 * (counts["false"] + counts["missed"]) / max(counts["found"] + counts["missed"], 1))
        for job_id, counts in sums.items()
        if counts["found"] + counts["missed"] + counts["false"] >= FEWEST_ROOFS
    }
    return {job_id: rate for job_id, rate in rates.items() if rate >= MANY_CORRECTIONS}
