"""Runs a Celery worker that shows it is alive."""

import contextlib
import os
import socket
import threading
from datetime import timedelta

from celery.signals import worker_shutting_down
from django.db import DatabaseError
from django.utils import timezone

from qc.celery import app
from qc.jobs.claims import repeating
from qc.jobs.models import HEARTBEAT_S, Worker

# One block reads imagery or waits for the database while the other is in the network.
BLOCKS_AT_ONCE = 2

# Tasks look at it between rows, so that a worker that is told to stop takes no more.
stopping = threading.Event()


def run_worker(queue: str) -> None:
    name = f"{queue}-{os.getpid()}@{socket.gethostname()}"

    def show_life() -> None:
        Worker(name, queue, timezone.now()).save()

    Worker.objects.filter(seen_at__lt=timezone.now() - timedelta(hours=1)).delete()
    show_life()
    worker_shutting_down.connect(lambda **_: stopping.set(), weak=False)
    # Threads, since torch and OpenVINO can hang in a forked child.
    options = ["--pool=threads", f"--concurrency={BLOCKS_AT_ONCE if queue == 'drafting' else 1}"]
    try:
        with repeating(HEARTBEAT_S, show_life):
            app.start(["--quiet", "worker", f"--queues={queue}", f"--hostname={name}", *options])
    finally:
        with contextlib.suppress(DatabaseError):
            Worker.objects.filter(name=name).delete()
