"""The folders, on a worker's own disk, that hold its runs' scenes and checkpoints."""

import shutil
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from qc.jobs.claims import RETRYABLE, UNFINISHED
from qc.learning.models import TrainingRun

# A stopped run that is resumed later than this starts again from its first step.
KEPT_FOR = timedelta(days=7)


def workshop_of(run: TrainingRun) -> Path:
    """The time keeps it from a run that had the same id before a backup was restored."""
    return _root() / f"{run.pk}-{run.created_at:%Y%m%d%H%M%S%f}"


def clear_workshops() -> None:
    folders = set(_root().glob("*"))
    may_resume = Q(state__in=RETRYABLE, due_at__gt=timezone.now() - KEPT_FOR)
    for folder in folders - set(
        map(workshop_of, TrainingRun.objects.filter(Q(state__in=UNFINISHED) | may_resume))
    ):
        shutil.rmtree(folder, ignore_errors=True)


def _root() -> Path:
    return Path(settings.DATA_DIR, "training")
