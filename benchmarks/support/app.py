"""The real app in processes of its own, driven from outside as its users drive it."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import requests

from benchmarks.support.paths import REPO
from benchmarks.support.services import free_port, team_services, wait_until

PASSWORD = "tin-roof-rusted"


class Api:
    """One person's calls to the API. A refusal raises, with the server's reason."""

    def __init__(self, url: str, token: str) -> None:
        self.url, self.session = url, requests.Session()
        self.session.headers["Authorization"] = f"Token {token}"

    def send(self, method: str, path: str, **options: Any) -> requests.Response:
        response = self.session.request(method, self.url + path, **{"timeout": 120, **options})
        if not response.ok:
            raise requests.HTTPError(
                f"{response.status_code} {path}: {response.text[:500]}", response=response
            )
        return response

    def get(self, path: str, /, **query: Any) -> Any:
        return self.send("GET", path, params=query).json()

    def post(self, path: str, /, **body: Any) -> Any:
        response = self.send("POST", path, json=body)
        return response.json() if response.content else None

    def finished_job(self, job_id: int, timeout_s: float = 240) -> Any:
        path = f"/api/jobs/{job_id}/"
        wait_until(lambda: self.get(path)["state"] != "running", f"job {job_id}", timeout_s, pause_s=0.25)
        return self.get(path)


class App:
    def __init__(self, data_dir: Path, **settings: str) -> None:
        port = free_port()
        self.data_dir, self.url = data_dir, f"http://127.0.0.1:{port}"
        self.log = data_dir.with_name(f"{data_dir.name}.log")
        not_ours = ("DJANGO_", "DATABASE_URL", "REDIS_URL")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(not_ours)}
        self.env |= {"ROOFPIN_DATA_DIR": str(data_dir), "PORT": str(port), **settings}
        self.program = [sys.executable, str(REPO / "manage.py")]
        self.processes: list[subprocess.Popen[bytes]] = []

    def run(self, *arguments: str) -> str:
        done = subprocess.run([*self.program, *arguments], env=self.env, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{arguments[0]} failed: {done.stderr}")
        return done.stdout

    def call(self, function: str, *arguments: object) -> Any:
        """Calls `module.function` in the app's Django. Its arguments and result are JSON values."""
        module, _, name = function.rpartition(".")
        code = f"import json, {module} as m; print(json.dumps(m.{name}(*{arguments!r})))"
        return json.loads(self.run("shell", "--no-imports", "-c", code).splitlines()[-1])

    def spawn(self, *arguments: str) -> subprocess.Popen[bytes]:
        with self.log.open("ab") as log:
            command = [*self.program, *arguments]
            process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log, process_group=0)
        self.processes.append(process)
        return process

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        """Starts the whole app, or with arguments a command that includes the web server."""
        process = self.spawn(*arguments)
        healthy = f"{self.url}/healthz"
        wait_until(
            lambda: process.poll() is not None or requests.get(healthy, timeout=30).ok, "the web server"
        )
        if process.poll() is not None:
            raise RuntimeError(f"The app did not start: {self.log.read_text()}")
        return process

    def kill(self, *processes: subprocess.Popen[bytes]) -> None:
        """SIGKILL to these with their children, or to everything."""
        for process in processes or tuple(self.processes):
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            self.processes.remove(process)

    def add_project(self, contractors: int = 1, **fields: object) -> tuple[int, dict[str, Api]]:
        """A project, and the API as each of `admin`, `ops`, `contractor1`... Their password is PASSWORD."""
        project_id, tokens = self.call("benchmarks.support.cast.add_project", PASSWORD, contractors, fields)
        return project_id, {name: Api(self.url, token) for name, token in tokens.items()}


@contextlib.contextmanager
def new_app(*, team: bool = False, **settings: str) -> Iterator[App]:
    """Not started yet. With `team` it is set up for a PostgreSQL and a Redis of its own."""
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as running:
        if team:
            postgres, redis = running.enter_context(team_services())
            settings |= {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        app = App(Path(folder) / "data", **settings)
        running.callback(app.kill)
        yield app
