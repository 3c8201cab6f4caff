"""Keeps what was read from an import's file, so that later previews and the storing need not parse it."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings

from qc.exchange.formats.positions import Skip
from qc.exchange.formats.reading import located_pins
from qc.exchange.formats.records import BATCH, PinRecord, Skipped
from qc.exchange.models import Import, Stage

# Each line is a JSON list of rows: [where, reason] if skipped, or else [where, lon, lat, name, attributes].
FORMAT_VERSION = 1


def parsed_pins(imported: Import, skip: Skip) -> Iterator[tuple[str, PinRecord]]:
    path = _path(imported)
    if path.exists():
        return _replay(path, skip)
    if imported.stage == Stage.PREVIEW:
        return _parse(imported, skip, path)
    return located_pins(imported.path, imported.given, skip)


def _replay(path: Path, skip: Skip) -> Iterator[tuple[str, PinRecord]]:
    with path.open() as lines:
        for line in lines:
            for where, *row in json.loads(line):
                if len(row) == 1:
                    skip(Skipped(where, *row))
                else:
                    yield where, PinRecord(*row)


def forget_parsed(imported: Import) -> None:
    shutil.rmtree(_path(imported).parent, ignore_errors=True)


def _path(imported: Import) -> Path:
    answers = hashlib.sha256(repr(imported.given).encode()).hexdigest()[:20]
    return Path(settings.DATA_DIR, "copies", f"{imported.file}.parsed", f"{FORMAT_VERSION}-{answers}.jsonl")


def _parse(imported: Import, skip: Skip, path: Path) -> Iterator[tuple[str, PinRecord]]:
    """Only a file that was read to its end is kept."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent.parent) as folder:
        partial, rows = Path(folder, "partial"), list[tuple[object, ...]]()
        with partial.open("w") as lines:

            def keep(row: tuple[object, ...]) -> None:
                rows.append(row)
                if len(rows) == BATCH:
                    print(json.dumps(rows), file=lines)
                    rows.clear()

            def note(skipped: Skipped) -> None:
                keep(skipped)
                skip(skipped)

            for where, pin in located_pins(imported.path, imported.given, note):
                keep((where, pin.lon, pin.lat, pin.name, dict(pin.attributes)))
                yield where, pin
            print(json.dumps(rows), file=lines)
        if path.parent.exists():  # The import may have been discarded meanwhile.
            partial.replace(path)
