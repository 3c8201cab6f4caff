"""What the status page shows. Queues are counted from the rows, which are the truth."""

import shutil
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.db.models import Count, F, Max, Q, QuerySet
from django.utils import timezone
from kombu.exceptions import OperationalError

from qc.celery import app
from qc.jobs.claims import UNFINISHED, Claimable, WorkState
from qc.jobs.models import Block, Job, Worker
from qc.learning.models import TrainingRun

STUCK_AFTER = timedelta(minutes=5)
LOW_DISK_BYTES = 2 << 30


class Queue(NamedTuple):
    name: str
    workers: list[Worker]
    waiting: int
    running: int


def current_status() -> dict[str, object]:
    disk = shutil.disk_usage(settings.DATA_DIR)
    return {
        "queues": [_queue("drafting", Block), _queue("training", TrainingRun)],
        "scheduler_alive": Worker.alive("scheduler").exists(),
        "broker": "Redis" if settings.REDIS_URL else "SQLite",
        "broker_answers": _broker_answers(),
        "database": connection.display_name,
        "bucket": settings.S3_BUCKET,
        "disk": disk,
        "disk_low": disk.free < LOW_DISK_BYTES,
        "stuck_jobs": _stuck_jobs(),
    }


def _queue(name: str, work: type[Claimable]) -> Queue:
    waiting, running = (work._default_manager.filter(state=state).count() for state in UNFINISHED)
    return Queue(name, list(Worker.alive(name)), waiting, running)


def _broker_answers() -> bool:
    try:
        with app.connection_for_write(connect_timeout=2) as broker:
            broker.ensure_connection(max_retries=0)
    except OperationalError:
        return False
    return True


def _stuck_jobs() -> QuerySet[Job]:
    """Jobs with failed blocks, and unfinished ones in which nothing has finished for a while."""
    long_ago = timezone.now() - STUCK_AFTER
    open_blocks = Block.objects.filter(state__in=[*UNFINISHED, WorkState.FAILED])
    jobs = Job.objects.filter(pk__in=open_blocks.values("job")).annotate(
        failed=Count("blocks", filter=Q(blocks__state=WorkState.FAILED)),
        unfinished=Count("blocks", filter=Q(blocks__state__in=UNFINISHED)),
        moved_at=Max("blocks__finished_at", default=F("created_at")),
    )
    return (
        jobs.filter(Q(failed__gt=0) | Q(moved_at__lt=long_ago)).select_related("project").order_by("-pk")[:50]
    )
