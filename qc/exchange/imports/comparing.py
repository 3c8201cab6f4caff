"""What a person changed in a KML that Roofpin exported."""

import re
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from inference.geo import metres_between
from qc.exchange.exports.marks import marks_in, recall
from qc.exchange.exports.pins import ID_KEY
from qc.exchange.formats.errors import PinFileError
from qc.exchange.formats.features import LINE, NOT_A_PIN
from qc.exchange.formats.positions import Skip
from qc.exchange.formats.reading import located_pins
from qc.exchange.formats.records import NO_ANSWERS, PinRecord, Position, Skipped
from qc.exchange.models import Import

# Programs round coordinates when they save.
ROUNDING_M = 0.2
MAX_CORRECTIONS = 20_000
DEFAULT_NAME = re.compile(r"Untitled [Pp]lacemark|Point \d+")


class Correction(NamedTuple):
    """An addition has no `before`, and a deletion no `after`."""

    where: str
    pin_id: UUID | None
    before: Position | None
    after: Position | None
    note: str = ""

    @property
    def action(self) -> str:
        return "move" if self.before and self.after else "add" if self.after else "delete"


class Comparison(NamedTuple):
    corrections: list[Correction]
    exported: dict[UUID, Position]


def compare(imported: Import, skip: Skip) -> Comparison:
    exported = _exported(imported)
    kept: set[UUID] = set()
    elsewhere: list[tuple[str, UUID | None, PinRecord]] = []
    for where, pin in located_pins(imported.path, NO_ANSWERS, _refusing_unreadable_pins(skip)):
        pin_id = _id_of(pin)
        if pin_id and pin_id not in exported:
            skip(Skipped(where, "it comes from another exported file"))
        elif pin_id and pin_id not in kept and is_same_spot(exported[pin_id], pin[:2]):
            kept.add(pin_id)
        else:
            elsewhere.append((where, pin_id, pin))
    # Of a placemark and its copies, the nearest to the old place is the pin itself.
    elsewhere.sort(key=lambda row: metres_between(*exported[row[1]], *row[2][:2]) if row[1] else 0)
    placed = []
    for where, pin_id, pin in elsewhere:
        if pin_id and pin_id not in kept:
            kept.add(pin_id)
            placed.append(Correction(where, pin_id, exported[pin_id], pin[:2]))
        elif not (pin_id and is_same_spot(exported[pin_id], pin[:2])):
            note = "" if pin_id or DEFAULT_NAME.fullmatch(pin.name) else pin.name[:500]
            placed.append(Correction(where, None, None, pin[:2], note))
    gone = [
        Correction(f"pin {str(key)[:8]}", key, at, None) for key, at in exported.items() if key not in kept
    ]
    if len(gone) + len(placed) > MAX_CORRECTIONS:
        raise PinFileError(f"The file holds more than {MAX_CORRECTIONS:,} corrections. Import it in pieces.")
    return Comparison(gone + placed, exported)


def is_same_spot(one: Position, other: Position) -> bool:
    return metres_between(*one, *other) <= ROUNDING_M


def _exported(imported: Import) -> dict[UUID, Position]:
    marks = marks_in(imported.path)
    if not marks:
        raise PinFileError(
            "The file's description has no “Roofpin file” line, so there is nothing to compare it with. In "
            "Google Earth, use Save Place As on the whole exported document, not on copies of its pins."
        )
    exported: dict[UUID, Position] = {}
    for mark in sorted(marks):
        pins = recall(imported.project, mark)
        if pins is None:
            raise PinFileError("The file was not exported from this project.")
        if exported.keys() & pins.keys():
            raise PinFileError(
                "The file holds two exports of the same pins. Save the corrected one by itself."
            )
        exported |= pins
    return exported


def _refusing_unreadable_pins(skip: Skip) -> Skip:
    def note(skipped: Skipped) -> None:
        if skipped.reason not in (LINE, NOT_A_PIN):
            raise PinFileError(f"Mend {skipped.where}, or it would count as deleted: {skipped.reason}.")
        skip(skipped)

    return note


def _id_of(pin: PinRecord) -> UUID | None:
    with suppress(ValueError):
        return UUID(str(pin.attributes.get(ID_KEY)))
    return None
