"""The faults that `./run benchmark faults` inflicts on its own app, services and tile server."""

import contextlib
import os
import random
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from celery import Celery

from benchmarks.support.app import App
from benchmarks.support.services import Postgres, Redis, Service
from tests.support.imagery_server import Answer

CLAIM_S = 3
OUTAGE_S = 1.5

Faults = dict[str, Callable[[], None]]


def embedded_faults(app: App) -> Faults:
    """Nothing here starts a part again: the app's own supervisor must."""
    supervisor = app.start()

    def kill(marker: str) -> None:
        for pid in _descendants(supervisor.pid):
            with contextlib.suppress(ProcessLookupError, FileNotFoundError):
                if marker in Path(f"/proc/{pid}/cmdline").read_text():
                    os.kill(pid, signal.SIGKILL)
        time.sleep(2 * OUTAGE_S)

    return {"worker killed": lambda: kill("drafting"), "web server killed": lambda: kill("gunicorn")}


def team_faults(app: App, postgres: Postgres, redis: Redis, tiles: Any) -> Faults:
    app.spawn("scheduler")
    workers, web = [app.spawn("worker", "drafting") for _ in range(2)], [app.start("web")]

    def kill_worker() -> None:
        app.kill(workers.pop(0))
        workers.append(app.spawn("worker", "drafting"))

    def kill_web() -> None:
        app.kill(web.pop())
        web.append(app.start("web"))

    def deliver_twice() -> None:
        """More messages, and a worker that wakes after its block has gone to another and finishes it too."""
        frozen = random.choice(workers)
        frozen.send_signal(signal.SIGSTOP)
        time.sleep(CLAIM_S)
        with Celery(broker=redis.url) as celery:
            for _ in range(4):
                celery.send_task("draft_blocks", queue="drafting")
        time.sleep(OUTAGE_S)
        frozen.send_signal(signal.SIGCONT)

    def answer(fault: object) -> None:
        tiles.fault = lambda asked: fault
        time.sleep(OUTAGE_S)
        tiles.fault = lambda asked: None

    return {
        "worker killed": kill_worker,
        "web server killed": kill_web,
        "Redis restarted empty": lambda: _restart(redis),
        "PostgreSQL restarted": lambda: _restart(postgres),
        "tasks delivered twice": deliver_twice,
        "data disk full": lambda: _fill(app.data_dir),
        "tiles answer 429": lambda: answer(Answer(429, headers={"Retry-After": 1})),
        "tiles answer 500": lambda: answer(Answer(500)),
        "tiles answer garbage": lambda: answer(Answer(200, random.randbytes(3000))),
        "tiles answer nothing": lambda: answer("hang up"),
    }


@contextlib.contextmanager
def own_disk(folder: Path) -> Iterator[None]:
    """Makes the folder a disk of its own, which can be filled without harm to the machine."""
    folder.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4g", "tmpfs", folder], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def _fill(disk: Path) -> None:
    def resize(size: object) -> bool:
        return not subprocess.run(
            ["mount", "-o", f"remount,size={size}", disk], capture_output=True
        ).returncode

    # Shrinking fails if something was written since the disk was measured.
    while not resize(shutil.disk_usage(disk).used):
        pass
    time.sleep(OUTAGE_S)
    resize("4g")


def _restart(service: Service) -> None:
    service.stop()
    time.sleep(OUTAGE_S)
    service.start()


def _descendants(pid: int) -> list[int]:
    children = [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
    return children + [descendant for child in children for descendant in _descendants(child)]
