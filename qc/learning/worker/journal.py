"""A run's progress, curve and log, as its worker writes them."""

import time
from typing import TYPE_CHECKING

from django.utils import timezone

from qc.jobs.finishing import ClaimLostError
from qc.jobs.workers import stopping
from qc.learning.models import TrainingRun

if TYPE_CHECKING:
    from inference.checkpoints import Progress

TRAINING_SHARE = 0.95
# The curve gets every report, and the log one for each tenth of the run.
LOGGED_PARTS = 10


class WorkerStoppingError(Exception):
    pass


class Journal:
    def __init__(self, run: TrainingRun) -> None:
        self.run = run
        self._cpu_origin = time.process_time() - run.cpu_seconds

    def say(self, line: str) -> None:
        self.run.log += f"{timezone.now():%H:%M:%S}  {line}\n"
        self.save()

    def on_progress(self, progress: "Progress") -> None:
        """Raises if the run should stop, which makes the trainer save a checkpoint."""
        run, before = self.run, self.run.done
        run.done = progress.done * TRAINING_SHARE
        if progress.step is not None and progress.loss is not None:
            earlier = [point for point in run.curve if point[0] < progress.step]
            run.curve = [*earlier, [progress.step, round(progress.loss, 5)]]
        if progress.step is None or int(run.done * LOGGED_PARTS) > int(before * LOGGED_PARTS):
            self.say(progress.message)
        else:
            self.save()
        if stopping.is_set():
            raise WorkerStoppingError

    def save(self, **more: object) -> None:
        run = self.run
        run.cpu_seconds = time.process_time() - self._cpu_origin
        written = {name: getattr(run, name) for name in ("done", "curve", "log", "cpu_seconds")}
        if not run.if_held().update(**written | more):
            raise ClaimLostError
