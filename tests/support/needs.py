"""What a test needs from the machine. Absent, it skips the test; in CI it fails it."""

import os
import shutil

import pytest

from benchmarks.support.paths import REAL_DATA
from benchmarks.support.services import postgres_program


def absent(advice):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


def program(name, package):
    return shutil.which(name) or absent(f"{name} is not on PATH: install {package}")


def real_data(relative):
    path = REAL_DATA / relative
    return path if path.exists() else absent(f"{path} is missing: point ROOFPIN_TEST_DATA at the real data")


def team_programs():
    program("redis-server", "Redis")
    return postgres_program("initdb") or absent("initdb was not found: install PostgreSQL's server")
