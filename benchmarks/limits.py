"""Sends input past each documented limit to an app whose memory is capped, and times the refusals."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from uuid import uuid4

import numpy as np
import requests
from shapely.geometry import mapping

from benchmarks.support import oversized
from benchmarks.support.app import Api, new_app
from benchmarks.support.oversized import MB
from benchmarks.support.report import Report
from benchmarks.support.town import TOWN, town_tiles
from inference.geo import Box
from inference.imagery.opening import open_imagery
from tests.support.imagery_server import Answer, png, serving

MEMORY_CAP_MB = 1024
TIME_CAP_S = 5
MOST_ROWS = "5000001-rows.csv"
# Only reading a file tells how many rows it has.
TIME_CAPS_S = {MOST_ROWS: 60}
PLACE = {"lon": 85.52, "lat": 27.63}
CENTRE = Box(85.52, 27.63, 85.52, 27.63)
# A name, the call, and words that its refusal must hold.
Trials = Iterator[tuple[str, Callable[[], object], str]]


def requests_past_limits(ops: Api, project: str) -> Trials:
    def send(body: bytes) -> None:
        ops.send("POST", f"{project}/jobs/", data=body, headers={"Content-Type": "application/json"})

    yield "JSON of 11 MB", partial(send, b" " * 11 * MB), "10 MB"
    yield "JSON nested a million deep", partial(send, b"[" * 1_000_000), "deep"
    edits = [{"id": str(uuid4()), "review": 1, "action": "submit"}] * 50_000
    yield "50,000 edits at once", partial(ops.post, f"{project}/edits/", edits=edits), "500"
    yield "Imagery of 51 GB", partial(ops.post, f"{project}/uploads/", name="a.tif", size=51 * 10**9), "50 GB"
    upload = ops.post(f"{project}/uploads/", name="a.tif", size=99 * MB)["id"]
    piece = partial(ops.send, "PUT", f"/api/uploads/{upload}/?offset=0", data=bytes(9 * MB))
    yield "A piece of 9 MB", piece, "8 MB"
    for name, members, words in [
        ("A model of 101 files", {str(n): b"" for n in range(101)}, "100 files"),
        ("A model that unpacks to 500 MB", {"weights.safetensors": bytes(500 * MB)}, "128 MB"),
    ]:
        file = {"file": ("model.zip", oversized.zipped(members))}
        yield name, partial(ops.send, "POST", f"{project}/models/", files=file), words


def jobs_past_limits(ops: Api, project: str) -> Trials:
    with town_tiles() as url:
        source_id = ops.post(f"{project}/sources/", name="Town", way="url", url=url, zoom=19, **PLACE)["id"]
    submit = partial(ops.post, f"{project}/jobs/", source_id=source_id)
    yield (
        "14,400 km²",
        partial(submit, areas=[{"name": "A", "bbox": CENTRE.grown(60_000)}]),
        "10,000",
    )
    yield "1,001 areas", partial(submit, areas=[{"name": "A", "bbox": CENTRE.grown(9)}] * 1001), "1000"
    outline = mapping(CENTRE.grown(1000).polygon.segmentize(6e-7))
    yield "127,000 corners", partial(submit, areas=[{"name": "A", "geometry": outline}]), "100,000"
    ribbons = [{"name": f"Ribbon {n}", "bbox": [-170, n / 50, 170, n / 50 + 1e-4]} for n in range(4)]
    yield "Land over 120,000 blocks", partial(submit, areas=ribbons), "100,000"


def files_past_limits(ops: Api, project: str) -> Trials:
    def preview(name: str, content: bytes, purpose: str = "drafts") -> None:
        imported = ops.send("POST", f"{project}/imports/", files={"file": (name, content)}).json()
        ops.post(f"/api/imports/{imported['id']}/preview/", purpose=purpose)

    for name, content, words in oversized.pin_files():
        yield name, partial(preview, name, content), words
    yield MOST_ROWS, partial(preview, MOST_ROWS, oversized.rows(5_000_001)), "5,000,000"
    yield "20001-sites.csv", partial(preview, "sites.csv", oversized.rows(20_001), "sites"), "20,000"


def imagery_past_limits(ops: Api, project: str, root: Path) -> Trials:
    add = partial(ops.send, "POST", f"{project}/sources/")
    oversized.write_one_tile_geotiff(path := root / "one-tile.tif")
    yield "1.2 GB in one tile", partial(add, json={"name": "A", "way": "folder", "path": str(path)}), "1 GB"
    with serving(open_imagery(TOWN)) as server:
        source = {"name": "A", "way": "url", "url": server.xyz, "zoom": 19, **PLACE}
        for name, answer, words in [
            ("A tile of 33 MB", Answer(200, bytes(33 * MB)), "32 MB"),
            ("A tile of 12,000 px", Answer(200, png(np.zeros((12_000, 12_000), np.uint8))), "px"),
            ("Endless redirects", Answer(302, headers={"Location": "/again"}), "redirect"),
        ]:
            server.fault = lambda asked, answer=answer: answer
            yield name, partial(add, json=source), words


def refusal_of(call: Callable[[], object]) -> str:
    try:
        call()
    except requests.RequestException as error:
        answer = error.response
        return answer.text if answer is not None and answer.status_code < 500 else type(error).__name__
    return "It was not refused."


def main() -> None:
    report = Report()
    with new_app(ROOFPIN_PRIVATE_NETWORKS="127.0.0.1") as app:
        app.env["ROOFPIN_IMAGERY_ROOTS"] = str(root := app.data_dir.parent)
        app.run("prepare")
        app.program = ["prlimit", f"--data={MEMORY_CAP_MB * MB}", *app.program]
        app.start("web")
        project_id, people = app.add_project()
        ops, project = people["admin"], f"/api/projects/{project_id}"
        # The server hangs up after refusing a body that it has not read.
        ops.session.headers["Connection"] = "close"
        for trials in (
            requests_past_limits(ops, project),
            jobs_past_limits(ops, project),
            files_past_limits(ops, project),
            imagery_past_limits(ops, project, root),
        ):
            for name, call, words in trials:
                began = time.perf_counter()
                refusal = refusal_of(call)
                report.at_most(name, time.perf_counter() - began, TIME_CAPS_S.get(name, TIME_CAP_S), "s")
                print(f"    {refusal[:160]}")
                if words not in refusal:
                    report.missed.append(f"{name}: no refusal that says {words!r}")
        report.at_most("Memory errors in the log", app.log.read_text().count("MemoryError"), 0)
    report.finish()


if __name__ == "__main__":
    main()
