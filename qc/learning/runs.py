"""What ops do with runs: start, cancel and resume them."""

from django.db import transaction
from django.utils import timezone

from qc.accounts.models import User
from qc.api import ConflictError
from qc.celery import nudge
from qc.jobs.claims import RETRYABLE, UNFINISHED, WorkState
from qc.learning.labels.freezing import shortage
from qc.learning.models import Loop, Model, TrainingRun


def start_training(project_id: int, kind: str, user: User | None, steps: int | None = None) -> TrainingRun:
    """Fine-tunes the active model on all that is approved by the time a worker begins."""
    if lack := shortage(project_id, kind):
        raise ConflictError(lack)
    with transaction.atomic():
        loop = _idle_loop(project_id, kind)
        nudge("training")
        return TrainingRun.objects.create(
            project_id=project_id, kind=kind, created_by=user, parent=loop.active, steps=steps
        )


@transaction.atomic
def start_comparison(model: Model, user: User) -> TrainingRun:
    if Loop.locked(model.project_id, model.kind).active == model:
        raise ConflictError(f"{model} is the active model, so there is nothing to compare it with.")
    nudge("training")
    return model.runs.filter(state__in=UNFINISHED).first() or model.runs.create(
        project_id=model.project_id, kind=model.kind, created_by=user, trains=False
    )


def cancel(run: TrainingRun) -> None:
    TrainingRun.objects.filter(pk=run.pk, state__in=UNFINISHED).update(state=WorkState.CANCELLED)


@transaction.atomic
def resume(run: TrainingRun) -> None:
    if not run.can_resume:
        raise ConflictError(f"{run} is {run.get_state_display().lower()}, and cannot be resumed.")
    if run.trains:
        _idle_loop(run.project_id, run.kind)
    stopped = TrainingRun.objects.filter(pk=run.pk, state__in=RETRYABLE)
    stopped.update(state=WorkState.PENDING, attempts=0, error="", due_at=timezone.now())
    nudge("training")


def _idle_loop(project_id: int, kind: str) -> Loop:
    loop = Loop.locked(project_id, kind)
    runs = TrainingRun.objects.filter(project_id=project_id, kind=kind, trains=True, state__in=UNFINISHED)
    if other := runs.first():
        raise ConflictError(f"{other} is under way. Wait for it, or cancel it.")
    return loop
