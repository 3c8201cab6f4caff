"""The loop that runs by itself: train after every N approved cells, then promote and redraft."""

import contextlib

from django.utils import timezone

from qc.api import ConflictError
from qc.jobs.claims import UNFINISHED
from qc.learning.labels.freezing import approved
from qc.learning.models import Loop, Model, TrainingRun
from qc.learning.promoting import objection_to, promote
from qc.learning.redrafting import redraft
from qc.learning.runs import start_training


def cells_since_training(loop: Loop) -> int:
    runs = TrainingRun.objects.filter(project_id=loop.project_id, kind=loop.kind, trains=True)
    reviews = approved(loop.project_id, loop.kind)
    if last := runs.select_related("label_set").first():
        reviews = reviews.filter(approved_at__gt=(last.label_set or last).created_at)
    return reviews.count()


def start_due_runs() -> None:
    """It goes by the rows alone, so no approval is ever lost to a missed message."""
    for loop in Loop.objects.filter(every_cells__gt=0):
        if _is_due(loop):
            began = timezone.now()
            try:
                start_training(loop.project_id, loop.kind, None)
            except ConflictError:
                Loop.objects.filter(pk=loop.pk).update(short_at=began)


def follow_through(model: Model) -> str:
    """Promotes the model and redrafts, unless something stands against that. Returns what it did."""
    loop = Loop.locked(model.project_id, model.kind)
    if not loop.every_cells:
        return "Not promoted: automatic training was switched off meanwhile."
    if objection := objection_to(model, loop.active):
        return f"Not promoted. {objection}"
    promote(model, None)
    with contextlib.suppress(ConflictError):
        redraft(model.project, model.kind, None)
    return "Promoted. Any cells that nobody has touched are being redrafted."


def _is_due(loop: Loop) -> bool:
    runs = TrainingRun.objects.filter(project_id=loop.project_id, kind=loop.kind, state__in=UNFINISHED)
    news = (
        approved(loop.project_id, loop.kind).filter(approved_at__gt=loop.short_at) if loop.short_at else None
    )
    return (
        (news is None or news.exists())
        and not runs.exists()
        and cells_since_training(loop) >= loop.every_cells
    )
