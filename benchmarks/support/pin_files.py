"""The steps that `benchmarks.files` times. Each runs through `App.call`, in a process of its own."""

import csv
import random
import resource
import time
from collections import deque
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.files.uploadedfile import UploadedFile

from inference.geo import M_PER_DEGREE
from qc.accounts.models import Project
from qc.exchange.exports.files import write_export
from qc.exchange.exports.selection import Selection
from qc.exchange.formats.reading import read_pins
from qc.exchange.formats.writing import write_pins
from qc.exchange.imports import stages
from qc.exchange.imports.preview import preview_of
from qc.exchange.models import Import
from qc.exchange.tasks import run_imports
from qc.jobs.claims import WorkState
from qc.review.models import Pin

OFF_M = 1.5


def measured(step: str, *arguments: object) -> tuple[float, float]:
    """Seconds, and the whole process's peak memory in MB."""
    began = time.perf_counter()
    globals()[step](*arguments)
    return time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def write_survey(path: str, count: int) -> None:
    """The project's roofs in no order, each a little off, as a field team would have tagged them."""
    chance = random.Random(0)
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["name", "longitude", "latitude", "owner", "people"])
        for number, place in enumerate(
            Pin.objects.order_by("pk").values_list("lon", "lat")[:count].iterator()
        ):
            lon, lat = (f"{degrees + chance.gauss(0, OFF_M) / M_PER_DEGREE:.7f}" for degrees in place)
            rows.writerow(
                [f"House {number}", lon, lat, f"Family {chance.randrange(9999)}", chance.randint(1, 9)]
            )


def import_file(project_id: int, path: str) -> None:
    """Upload, preview and store."""
    project = Project.objects.get(pk=project_id)
    with Path(path).open("rb") as file:
        imported = stages.begin(project, project.memberships.all()[0].user, UploadedFile(file, path))
    Import.objects.filter(pk=imported.pk).update(row_count=preview_of(imported).rows)
    stages.ask_to_store(imported)
    run_imports()
    imported.refresh_from_db()
    if imported.state != WorkState.DONE:
        raise RuntimeError(imported.error)


def export_project(project_id: int, suffix: str) -> None:
    with TemporaryDirectory() as folder:
        write_export(Selection(Project.objects.get(pk=project_id), drafts=True), suffix, Path(folder))


def convert(source: str, out: str) -> None:
    write_pins(Path(out), read_pins(Path(source)))


def read(path: str) -> None:
    deque(read_pins(Path(path)), maxlen=0)
