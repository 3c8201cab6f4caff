"""Runs Celery's workers and scheduler so that they show they are alive."""

import contextlib
import faulthandler
import os
import socket
import threading
import warnings
from collections.abc import Iterator
from datetime import timedelta

from celery.exceptions import SecurityWarning
from celery.signals import worker_shutting_down
from django.db import DatabaseError
from django.utils import timezone

from qc.celery import app
from qc.jobs.claims import repeating
from qc.jobs.models import HEARTBEAT_S, Worker

# One block reads imagery or waits for the database while the other is in the network.
BLOCKS_AT_ONCE = 2
FROZEN_S = 180
# By number, since Celery replaces `sys.stderr` with something that is no file.
STDERR = 2

# Tasks look at it between rows, so that a worker that is told to stop takes no more.
stopping = threading.Event()


def run_worker(queue: str) -> None:
    # Celery fears root because of pickled messages. Ours are JSON, and carry nothing.
    warnings.simplefilter("ignore", SecurityWarning)
    worker_shutting_down.connect(lambda **_: stopping.set(), weak=False)
    # Threads, since torch and OpenVINO can hang in a forked child.
    pool = ["--pool=threads", f"--concurrency={BLOCKS_AT_ONCE if queue == 'drafting' else 1}"]
    with _showing_life(queue) as name:
        app.start(["--quiet", "worker", f"--queues={queue}", f"--hostname={name}", *pool])


def run_scheduler() -> None:
    with _showing_life("scheduler"):
        app.start(["--quiet", "beat"])


def alive_on_this_host(queue: str) -> bool:
    return Worker.alive(queue).filter(name__endswith=f"@{socket.gethostname()}").exists()


@contextlib.contextmanager
def _showing_life(queue: str) -> Iterator[str]:
    name = f"{queue}-{os.getpid()}@{socket.gethostname()}"

    def show_life() -> None:
        # A deadlock in native code can stop every thread. Exiting lets the process be started again.
        faulthandler.dump_traceback_later(FROZEN_S, exit=True, file=STDERR)
        Worker(name, queue, timezone.now()).save()

    Worker.objects.filter(seen_at__lt=timezone.now() - timedelta(hours=1)).delete()
    show_life()
    try:
        with repeating(HEARTBEAT_S, show_life):
            yield name
    finally:
        faulthandler.cancel_dump_traceback_later()
        with contextlib.suppress(DatabaseError):
            Worker.objects.filter(name=name).delete()
