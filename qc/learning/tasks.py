import os

from celery.signals import celeryd_init

from qc.celery import app, nudge
from qc.jobs.workers import stopping
from qc.learning.automatic import start_due_runs
from qc.learning.models import TrainingRun
from qc.learning.worker.running import carry_out

NICENESS = 10


@app.task(name="run_training")
def run_training() -> None:
    start_due_runs()
    if not stopping.is_set() and (run := TrainingRun.claim_first(TrainingRun.objects.order_by("pk"))):
        carry_out(run)
        nudge("training")


@celeryd_init.connect
def give_way_to_people(options: dict[str, object], **_: object) -> None:
    """Pages and drafts get the cores first. It runs before any thread starts, as threads inherit it."""
    if options.get("queues") == ["training"]:
        os.nice(NICENESS)
