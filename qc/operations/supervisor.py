"""Runs the whole app as child processes, and starts again any that dies."""

import contextlib
import logging
import os
import signal
import socket
import subprocess
import sys
import threading

from django.conf import settings

from inference.errors import RoofpinError
from qc.celery import nudge

log = logging.getLogger(__name__)

PARTS = (("web",), ("worker", "drafting"), ("worker", "training"), ("scheduler",))
# After this a part is killed. Its rows are claimed again at the next start.
GRACE_S = 4


def require_free_port(host: str) -> None:
    try:
        socket.create_server((host, settings.PORT)).close()
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise RoofpinError(
            f"Cannot listen on {host}:{settings.PORT}: {reason}. Set PORT to another."
        ) from error


def supervise() -> None:
    """Returns after Ctrl-C, SIGTERM or a closed terminal, once every part has ended."""
    stop = threading.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(signal_number, lambda *_: stop.set())
    running = {part: _start(part) for part in PARTS}
    while not stop.wait(1):
        for part, process in running.items():
            if process.poll() is not None:
                log.warning("%s ended with status %s: starting it again", " ".join(part), process.returncode)
                running[part] = _start(part)
    for process in running.values():
        process.terminate()
    for process in running.values():
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(GRACE_S)
        process.kill()


def _start(part: tuple[str, ...]) -> subprocess.Popen[bytes]:
    return subprocess.Popen([sys.executable, sys.argv[0], *part], stdin=subprocess.DEVNULL)


def renew_broker() -> None:
    """The SQLite transport never deletes a message, and parts would race to create its tables."""
    settings.BROKER_FILE.unlink(missing_ok=True)
    for queue in settings.CELERY_BEAT_SCHEDULE:
        nudge(queue)
