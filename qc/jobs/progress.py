"""How far jobs have come, read from their blocks."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db.models import Count, Q, Sum

from qc.jobs.claims import RETRYABLE, UNFINISHED, WorkState
from qc.jobs.models import Block, BlockKind, Job


@dataclass
class Progress:
    job: Job
    blocks: Counter[str] = field(default_factory=Counter)
    km2: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    pins: int = 0

    @property
    def state(self) -> WorkState:
        if any(self.blocks[state] for state in UNFINISHED):
            return WorkState.RUNNING
        endings = (WorkState.CANCELLED, WorkState.FAILED, WorkState.DONE, WorkState.MISSING)
        return next((state for state in endings if self.blocks[state]), WorkState.DONE)

    @property
    def percent(self) -> int:
        left = sum(self.blocks[state] for state in (*UNFINISHED, WorkState.CANCELLED))
        return 100 - -(-100 * left // max(self.blocks.total(), 1))

    @property
    def can_retry(self) -> bool:
        return any(self.blocks[state] for state in RETRYABLE)


def progress_of(jobs: Sequence[Job]) -> list[Progress]:
    by_job = {job.pk: Progress(job) for job in jobs}
    # Years are drafted on land whose pins are counted already.
    of_pins = ~Q(kind=BlockKind.YEARS) | Q(job__source=None)
    totals = (
        Block.objects.filter(job__in=jobs)
        .values("job", "state")
        .annotate(
            count=Count("pk"),
            km2=Sum("land_km2", filter=of_pins, default=0.0),
            pins=Sum("pin_count", filter=of_pins, default=0),
        )
    )
    for row in totals:
        progress = by_job[row["job"]]
        progress.blocks[row["state"]], progress.km2[row["state"]] = row["count"], row["km2"]
        progress.pins += row["pins"]
    return list(by_job.values())


def faults_of(job: Job) -> list[dict[str, object]]:
    """The commonest reasons why blocks have failed or are waiting for another attempt."""
    faults = job.blocks.filter(state__in=[*UNFINISHED, WorkState.FAILED]).exclude(error="")
    return [
        dict(row)
        for row in faults.values("error", "state").annotate(blocks=Count("pk")).order_by("-blocks")[:5]
    ]
