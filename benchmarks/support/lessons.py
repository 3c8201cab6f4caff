"""One project going round the loop: review, approve, train, promote, redraft."""

import io
import random
import shutil
import time
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely.geometry import mapping

from benchmarks.support.app import App
from benchmarks.support.contractor import correct, on, score_of
from benchmarks.support.services import wait_until
from inference.geo import Floats
from inference.rooftops.datasets import read_scenes
from inference.rooftops.scoring import Counts

PATIENCE_S = 3600


class Round(NamedTuple):
    reviewed: int
    # All of the project's pins after the redraft.
    pins: Floats
    promoted: bool = False
    steps: int = 0
    cpu_seconds: float = 0
    seconds: float = 0


class Lessons:
    """With a seed, cells are reviewed in a random order instead of the one in which they are served."""

    def __init__(self, app: App, region: str, folders: Sequence[Path], base: Path, seed: int | None) -> None:
        self.app, self.scenes = app, read_scenes(folders)
        self.dice = None if seed is None else random.Random(seed)
        self.project_id, people = app.add_project(name=region)
        self.ops, self.contractor = people["ops"], people["contractor1"]
        self.url = f"/api/projects/{self.project_id}"
        self.model_id = self._start_from(base)
        self.untouched = shapely.union_all([scene.land for scene in self.scenes])
        area = {"name": region, "region": region, "geometry": mapping(self.untouched)}
        self.job_id = self.ops.post(f"{self.url}/jobs/", source_id=self._source(folders), areas=[area])["id"]
        self._finish(self.job_id)
        self.done: set[int] = set()
        self.rounds = [Round(0, self._pins())]

    def go_round(self, reviewed_by_then: int, steps: int) -> None:
        reviewed = self._review(self.rounds[-1].reviewed, reviewed_by_then)
        if self.ops.get(f"{self.url}/loop/")["shortage"]:
            self.rounds.append(Round(reviewed, self._pins()))
            return
        began = time.monotonic()
        run = self._finished_run(self.ops.post(f"{self.url}/training-runs/", steps=steps)["id"])
        seconds, model = time.monotonic() - began, self.ops.get(f"/api/models/{run['model']}/")
        if promoted := not model["comparisons"][0]["objection"]:
            self.model_id = self.ops.post(f"/api/models/{model['id']}/promote/")["model"]
            self._finish(self.ops.post(f"{self.url}/redrafts/")["job_id"])
        print(run["log"], flush=True)
        self.rounds.append(Round(reviewed, self._pins(), promoted, steps, run["cpu_seconds"], seconds))

    def counts(self, land: shapely.Geometry) -> list[Counts]:
        """After each round."""
        scores = [score_of(self.scenes, each.pins) for each in self.rounds]
        return [Counts(*(len(on(land, points)) for points in score)) for score in scores]

    def download_model(self, folder: Path) -> Path:
        content = self.ops.send("GET", f"/api/models/{self.model_id}/file/").content
        zipfile.ZipFile(io.BytesIO(content)).extractall(folder)
        return folder

    def _review(self, reviewed: int, limit: int) -> int:
        """Passes over the cells whose roofs would take it past the limit."""
        cells = self.app.call("benchmarks.support.inside.cells_to_review", self.project_id)
        lands = {pk: shapely.from_wkb(land) for pk, land, _ in cells}
        waiting = {pk for pk, _, empty in cells if not empty}
        while True:
            score = score_of(self.scenes, self._pins())
            kept = np.concatenate([score.right, score.missed])
            roofs = {pk: len(on(lands[pk], kept)) for pk in waiting - self.done}
            if (
                not (wanted := sorted(pk for pk in roofs if reviewed + roofs[pk] <= limit))
                or reviewed == limit
            ):
                return reviewed
            wanted = [self.dice.choice(wanted)] if self.dice else wanted
            [review] = self.contractor.post(f"{self.url}/leases/", known=list(lands.keys() - wanted))[
                "reviews"
            ]
            correct(self.contractor, self.project_id, review, lands[review["id"]], score)
            self.ops.post(f"/api/reviews/{review['id']}/approve/", opened=True)
            self.done.add(review["id"])
            self.untouched = self.untouched.difference(lands[review["id"]])
            reviewed += roofs[review["id"]]

    def _start_from(self, base: Path) -> int:
        archive = Path(shutil.make_archive(str(self.app.data_dir.with_name("base")), "zip", base))
        model = self.ops.send(
            "POST", f"{self.url}/models/", files={"file": (archive.name, archive.read_bytes())}
        ).json()
        self._finished_run(model["runs"][0])
        return int(
            self.ops.post(f"/api/models/{model['id']}/promote/", override="The starting point")["model"]
        )

    def _source(self, folders: Sequence[Path]) -> int:
        imagery = self.app.data_dir.with_name("imagery") / str(self.project_id)
        for index, folder in enumerate(folders):
            shutil.copytree(folder / "imagery", imagery / f"scene{index}")
        source = {"name": "Scenes", "way": "folder", "path": str(imagery)}
        return int(self.ops.send("POST", f"{self.url}/sources/", json=source).json()["id"])

    def _pins(self) -> Floats:
        pins = self.ops.get(f"/api/jobs/{self.job_id}/pins/")
        return np.column_stack([pins["lon"], pins["lat"]])

    def _finish(self, job_id: int) -> None:
        if (job := self.ops.finished_job(job_id, PATIENCE_S))["state"] != "done":
            raise RuntimeError(f"A job did not finish: {job}")

    def _finished_run(self, run_id: int) -> Any:
        path = f"/api/training-runs/{run_id}/"
        wait_until(lambda: self.ops.get(path)["state"] not in ("pending", "running"), path, PATIENCE_S, 1)
        if (run := self.ops.get(path))["state"] != "done":
            raise RuntimeError(f"A run failed: {run['error']}")
        return run
