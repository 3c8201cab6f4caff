"""Remembers what each KML file held, under a mark that the file carries in its description."""

import hashlib
import re
import struct
import zipfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import IO
from uuid import UUID

from qc.accounts.models import Project
from qc.exchange.exports.pins import ID_KEY
from qc.exchange.formats.archives import checked_members, refusing_damage
from qc.exchange.formats.records import PinRecord, Position

# The 1 is the version of ROW.
LABEL = "Roofpin file 1-"
MARK = re.compile(LABEL.encode() + rb"([0-9a-f]{20})")
ROW = struct.Struct("<16sdd")


def remember(project: Project, records: Sequence[PinRecord]) -> str:
    """Returns the line for the file's description. The same pins get the same mark."""
    pins = b"".join(
        ROW.pack(bytes.fromhex(str(pin.attributes[ID_KEY]).replace("-", "")), pin.lon, pin.lat)
        for pin in records
    )
    mark = hashlib.sha256(pins).hexdigest()[:20]
    if not project.exported_files.filter(mark=mark).exists():
        project.exported_files.get_or_create(mark=mark, defaults={"pins": pins})
    return f"{LABEL}{mark}. Keep this line if you will import corrections."


def recall(project: Project, mark: str) -> dict[UUID, Position] | None:
    exported = project.exported_files.filter(mark=mark).first()
    if exported is None:
        return None
    return {UUID(bytes=pin_id): (lon, lat) for pin_id, lon, lat in ROW.iter_unpack(exported.pins)}


def marks_in(path: Path) -> set[str]:
    if path.suffix == ".kml":
        with path.open("rb") as file:
            return set(_marks(file))
    if path.suffix not in (".kmz", ".zip"):
        return set()
    with refusing_damage(path), zipfile.ZipFile(path) as archive:
        members = [member for member in checked_members(archive, path) if member.filename.endswith(".kml")]
        return {mark for member in members for mark in _marks(archive.open(member))}


def _marks(file: IO[bytes]) -> Iterator[str]:
    tail = b""
    for chunk in iter(partial(file.read, 1 << 20), b""):
        yield from (mark.decode() for mark in MARK.findall(tail + chunk))
        tail = chunk[-100:]
