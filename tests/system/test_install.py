"""Installs Roofpin into a new environment. Only its dependencies are borrowed: they weigh gigabytes."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
import requests

from benchmarks.support.app import new_app
from benchmarks.support.paths import REPO
from tests.support.needs import program
from tests.support.village import MIDDLE, village_file

PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


@pytest.fixture
def clone(tmp_path):
    subprocess.run([program("git", "git"), "clone", "--quiet", REPO, tmp_path / "clone"], check=True)
    return tmp_path / "clone"


def wheel_of(clone):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", clone.parent, clone], check=True)
    return next(clone.parent.glob("roofpin-*.whl"))


def git_url_of(clone):
    return f"git+{clone.as_uri()}"


@pytest.mark.parametrize("package_of", [wheel_of, git_url_of])
def test_an_installed_roofpin_detects_and_serves_its_demo(package_of, clone, tmp_path, monkeypatch):
    home = tmp_path / "venv"
    venv.create(home)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    subprocess.run(
        [*PIP, "--python", home / "bin/python", "install", *OFFLINE, package_of(clone)], check=True
    )
    shutil.rmtree(clone)
    monkeypatch.chdir(tmp_path)
    assert "Requires-Dist: Django" in next(packages.glob("roofpin-*/METADATA")).read_text()
    with new_app() as app:
        app.program = [str(home / "bin/roofpin")]
        app.run("detect", str(village_file()), "-o", "pins.geojson", f"--bbox={','.join(map(str, MIDDLE))}")
        assert len(json.loads(Path("pins.geojson").read_text())["features"]) > 20
        app.start("demo", "--imagery", str(village_file()))
        assert "Log in" in requests.get(f"{app.url}/login/").text
        assert requests.get(f"{app.url}/static/js/shared/api.js").ok
