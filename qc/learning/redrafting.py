"""Has the active model draft again the cells that nobody has touched."""

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from qc.accounts.models import Project, User
from qc.api import ConflictError
from qc.jobs.claims import WorkState
from qc.jobs.models import Block, BlockKind, Job
from qc.jobs.submitting import wake_workers
from qc.learning.models import SHIPPED, Loop, Model
from qc.review.models import Cell, Review, ReviewKind
from qc.roof_years.following import redraft_untouched
from qc.roof_years.models import RoofYear


def outdated_cells(project_id: int, kind: str, active: Model | None) -> QuerySet[Cell]:
    """Those that another model drafted, that nobody has touched, and that no redraft is waiting for."""
    reviews, model_id = Review.objects.filter(cell=OuterRef("pk")), active.pk if active else None
    cells = Cell.objects.filter(Exists(reviews.filter(kind=kind, touched=False)), project_id=project_id)
    waiting = Block.objects.filter(project_id=project_id, state=WorkState.PENDING)
    if kind == ReviewKind.YEARS:
        years = RoofYear.objects.filter(pin__cell=OuterRef("pk"), pin__deleted=False)
        return cells.filter(Exists(years.exclude(model_id=model_id).exclude(block__in=waiting)))
    cells = cells.exclude(Exists(reviews.filter(touched=True))).exclude(model_id=model_id)
    return cells.exclude(block__in=waiting.filter(kind=BlockKind.REDRAFT).values("follows"))


@transaction.atomic
def redraft(project: Project, kind: str, user: User | None) -> Job | None:
    """Roof years are drafted again by the jobs that first did so. Pins get a job of their own."""
    active = Loop.locked(project.pk, kind).active
    cells = outdated_cells(project.pk, kind, active)
    if not cells.exists():
        raise ConflictError("Every cell is touched, drafted by the active model or waiting for a redraft.")
    if kind == ReviewKind.YEARS:
        redraft_untouched(project)
        return None
    firsts = Block.objects.filter(pk__in=cells.values("block")).order_by("-area__priority", "area", "rank")
    job = Job.objects.create(project=project, name=f"Redraft: {active or SHIPPED}"[:100], created_by=user)
    shared = ("project_id", "area_id", "z", "x", "y", "land", "land_km2", "imagery_zoom")
    blocks = Block.objects.bulk_create(
        Block(
            job=job,
            kind=BlockKind.REDRAFT,
            follows=first,
            rank=rank,
            **{n: getattr(first, n) for n in shared},
        )
        for rank, first in enumerate(firsts)
    )
    job.areas.add(*{block.area_id for block in blocks})
    wake_workers()
    return job
