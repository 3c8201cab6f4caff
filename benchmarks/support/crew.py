"""Contractors who work through the API as the review page does, resending what is not acknowledged."""

import contextlib
import random
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import requests

from benchmarks.support.app import Api

EDITS_PER_CELL = 9


@dataclass
class Shift:
    """What all contractors together have done."""

    acknowledged: dict[str, str] = field(default_factory=dict)  # edit id: its action
    edit_ms: list[float] = field(default_factory=list)
    lease_ms: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    over: threading.Event = field(default_factory=threading.Event)


@contextlib.contextmanager
def working(people: list[Api], project_id: Callable[[], int], pause_s: float = 1) -> Iterator[Shift]:
    shift = Shift()
    threads = [
        threading.Thread(target=_work, args=(api, project_id, pause_s, shift), daemon=True) for api in people
    ]
    for thread in threads:
        thread.start()
    try:
        yield shift
    finally:
        shift.over.set()
        for thread in threads:
            thread.join(60)


def _work(api: Api, project_id: Callable[[], int], pause_s: float, shift: Shift) -> None:
    # People do not finish their cells in step with each other.
    shift.over.wait(random.uniform(0, pause_s * EDITS_PER_CELL))
    while not shift.over.is_set():
        url = f"/api/projects/{project_id()}"
        reviews = _persist(api, f"{url}/leases/", {"sheet_size": 1}, shift, shift.lease_ms)["reviews"]
        if not reviews:
            shift.over.wait(pause_s)
        for edit in (edit for review in reviews for edit in _edits_of(review)):
            began = time.monotonic()
            [receipt] = _persist(api, f"{url}/edits/", {"edits": [edit]}, shift, shift.edit_ms)["receipts"]
            if receipt["outcome"] == "applied":
                shift.acknowledged[edit["id"]] = edit["action"]
            else:
                shift.errors.append(f"{receipt['outcome']}: {receipt['detail']}")
            if shift.over.wait(pause_s - (time.monotonic() - began)):
                return


def _persist(api: Api, path: str, body: dict[str, object], shift: Shift, timings_ms: list[float]) -> Any:
    while True:
        began = time.monotonic()
        try:
            answer = api.post(path, **body)
        except requests.RequestException as error:
            shift.errors.append(str(error))
            time.sleep(0.3)
        else:
            timings_ms.append(1000 * (time.monotonic() - began))
            return answer


def _edits_of(review: Any) -> Iterator[dict[str, Any]]:
    west, south, east, north = review["box"]

    def edit(action: str, pin: str | None = None, **after: float) -> dict[str, Any]:
        return {
            "id": str(uuid.uuid4()),
            "review": review["id"],
            "action": action,
            "pin": pin,
            "after": after or None,
        }

    for _ in range(EDITS_PER_CELL // 3):
        added = str(uuid.uuid4())
        yield edit("add", added, lon=random.uniform(west, east), lat=random.uniform(south, north))
        pin = random.choice([added, *(pin["id"] for pin in review["pins"])])
        yield edit("move", pin, lon=random.uniform(west, east), lat=random.uniform(south, north))
        yield edit("delete", pin)
    yield edit("submit")
