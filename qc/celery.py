"""The Celery app. Rows hold the work; a message only tells a worker to look at them."""

import logging
import os

from celery import Celery
from django.db import transaction

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "qc.settings")
app = Celery("roofpin")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()

log = logging.getLogger(__name__)


def nudge(queue: str, workers: int = 1) -> None:
    """After the commit, sends what the scheduler would send to this queue at its next tick."""
    entry = app.conf.beat_schedule[queue]

    def send() -> None:
        try:
            for _ in range(workers):
                app.send_task(entry["task"], ignore_result=True, **entry["options"])
        except Exception as error:  # Whatever ails the broker, the work is stored and will be found.
            log.warning("Could not reach the broker: %s", error)

    transaction.on_commit(send)
