"""PostgreSQL and Redis of our own, on loopback, for tests and benchmarks."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import psycopg
import redis


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_until(ready: Callable[[], object], what: str, timeout_s: float = 120, pause_s: float = 0.1) -> None:
    """A connection that fails counts as not yet."""
    deadline = time.monotonic() + timeout_s
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError, psycopg.OperationalError, redis.ConnectionError):
            if ready():
                return
        time.sleep(pause_s)
    raise TimeoutError(f"Gave up after {timeout_s:g} s of waiting for {what}")


def postgres_program(name: str) -> str | None:
    """Debian keeps the server's programs off the PATH."""
    folders = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    return shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *folders]))


class Service:
    url: str
    stop_signal = signal.SIGKILL

    def __init__(self, arguments: list[str], user: str | None = None) -> None:
        self.arguments, self.user = arguments, user

    def start(self) -> None:
        quiet = subprocess.DEVNULL
        self.process = subprocess.Popen(self.arguments, user=self.user, cwd="/", stdout=quiet, stderr=quiet)
        wait_until(self.answers, self.arguments[0])

    def stop(self) -> None:
        """As abruptly as a crash would."""
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def answers(self) -> bool:
        raise NotImplementedError


class Redis(Service):
    """It saves nothing, so it starts again empty."""

    def __init__(self) -> None:
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        super().__init__(["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""])

    def answers(self) -> bool:
        return bool(redis.Redis.from_url(self.url).ping())


class Postgres(Service):
    stop_signal = signal.SIGQUIT

    def __init__(self, folder: Path) -> None:
        user, port = "nobody" if os.geteuid() == 0 else None, free_port()  # It refuses to run as root.
        if user:
            shutil.chown(folder, user)
        create = [
            postgres_program("initdb") or "initdb",
            "-NU",
            "roofpin",
            "-A",
            "trust",
            "-E",
            "UTF8",
            str(folder),
        ]
        subprocess.run(create, user=user, cwd="/", check=True, capture_output=True)
        self.url = f"postgres://roofpin@127.0.0.1:{port}/postgres"
        server = postgres_program("postgres") or "postgres"
        super().__init__([server, "-D", str(folder), "-h", "127.0.0.1", "-p", str(port), "-k", ""], user)

    def answers(self) -> bool:
        with psycopg.connect(self.url):
            return True


@contextlib.contextmanager
def team_services() -> Iterator[tuple[Postgres, Redis]]:
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as running:
        services = Postgres(Path(folder)), Redis()
        for service in services:
            service.start()
            running.callback(service.stop)
        yield services
