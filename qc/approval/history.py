"""What happened to a pin or a cell, in sentences."""

import math
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Q

from inference.geo import metres_between
from qc.approval.models import Outcome, Verdict
from qc.review.models import Edit, Origin, Pin, Review, ReviewKind

POINTS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
MARKS: dict[tuple[str, object], str] = {
    ("kind", "house"): "as a house",
    ("kind", "other"): "as an other building",
    ("unsure", True): "as unsure",
    ("unsure", False): "as sure",
    ("accepted", True): "as right",
    ("accepted", False): "as not yet looked at",
}
WHOLE_CELL = ("submit", "take_back", "flag")


class Event(NamedTuple):
    at: datetime | None
    who: str
    what: str


def _moved(edit: Edit) -> str:
    if not (edit.applied and edit.before and edit.after):
        return "Moved a pin"
    lon, lat, to_lon, to_lat = (end[axis] for end in (edit.before, edit.after) for axis in ("lon", "lat"))
    bearing = math.atan2((to_lon - lon) * math.cos(math.radians(lat)), to_lat - lat)
    towards = POINTS[round(bearing / math.tau * 8) % 8]
    return f"Moved a pin {metres_between(lon, lat, to_lon, to_lat):.1f} m {towards}"


def _marked(edit: Edit) -> str:
    after: dict[str, Any] = edit.after or {}
    changed = [mark for mark in after.items() if mark not in (edit.before or {}).items()]
    marks = " and ".join(MARKS[mark] for mark in changed if mark in MARKS)
    return quoting(f"Marked a pin {marks}" if marks else "Changed a pin's note", after.get("note"))


def _flagged(edit: Edit) -> str:
    after: dict[str, Any] = edit.after or {}
    if not after.get("flag"):
        return "Took the flag off the cell"
    return quoting(f"Flagged the cell as {after['flag']}".replace("_", " "), after.get("flag_note"))


# By action. An app that brings actions of its own adds their sentences here.
SENTENCES: dict[str, Callable[[Edit], str]] = {
    "add": lambda _: "Added a pin",
    "delete": lambda _: "Deleted a pin",
    "restore": lambda _: "Restored a pin",
    "move": _moved,
    "mark": _marked,
    "flag": _flagged,
    "submit": lambda edit: f"Submitted the cell's {edit.review.kind}",
    "take_back": lambda edit: "Took the submission back" if edit.applied else "Asked for the submission back",
}


def sentence(edit: Edit) -> str:
    if edit.action in SENTENCES:
        return SENTENCES[edit.action](edit)
    values = ", ".join(f"{name} {value}" for name, value in (edit.after or {}).items())
    return f"{edit.action.capitalize()} {values}".strip().replace("_", " ")


def pin_history(pin: Pin) -> list[Event]:
    """Oldest first, with what was done to its whole cell while the pin was there."""
    edits = Edit.objects.filter(
        Q(pin=pin) | Q(named_pin=pin.pk) | Q(action__in=WHOLE_CELL), review__cell=pin.cell_id
    )
    listed = list(edits.select_related("user", "review"))
    events = _events(listed, Verdict.objects.filter(review__cell=pin.cell_id).select_related("by", "review"))
    added = [edit.at for edit in listed if edit.action == "add" and edit.applied]
    if added:
        return [event for event in events if event.at and event.at >= added[0]]
    if pin.origin == Origin.DRAFTED:
        return [
            Event(pin.cell.block.finished_at, "The model", f"Drafted a pin, {pin.confidence:.0%} sure"),
            *events,
        ]
    return [Event(None, "", quoting(f"{pin.get_origin_display()} a pin", pin.name)), *events]


def review_history(review: Review) -> list[Event]:
    """Its submissions and verdicts."""
    edits = review.edits.filter(action__in=WHOLE_CELL, applied=True).select_related("user")
    return _events(edits, review.verdicts.select_related("by"))


def _events(edits: Iterable[Edit], verdicts: Iterable[Verdict]) -> list[Event]:
    events = [
        (edit.at, str(edit.user), sentence(edit) + ("" if edit.applied else " (clashed, so not applied)"))
        for edit in edits
    ]
    events += [(verdict.at, str(verdict.by), _decided(verdict)) for verdict in verdicts]
    return [Event(*event) for event in sorted(events)]


def _decided(verdict: Verdict) -> str:
    work = "the cell" if verdict.review.kind == ReviewKind.PINS else f"the cell's {verdict.review.kind}"
    if verdict.outcome == Outcome.APPROVED:
        return f"Approved {work} {'after' if verdict.opened else 'without'} opening it"
    if verdict.outcome == Outcome.WITHDRAWN:
        return f"Withdrew the approval of {work}"
    return quoting(f"{verdict.get_outcome_display()} {work}", verdict.comment)


def quoting(what: str, words: object) -> str:
    return f"{what}: “{words}”" if words else what
