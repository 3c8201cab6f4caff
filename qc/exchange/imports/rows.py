"""An import's rows, from its file to the tiles on which they wait."""

import math
from collections.abc import Iterator

import numpy as np
from django.db import transaction

from inference.geo import M_PER_DEGREE, MAX_LAT
from qc.exchange.formats.positions import Skip, unwrapped
from qc.exchange.formats.records import PinRecord, batches
from qc.exchange.imports.parsed import forget_parsed, parsed_pins
from qc.exchange.imports.permits import as_permits
from qc.exchange.imports.tiles import by_tile
from qc.exchange.models import Import, Purpose, Waiting
from qc.jobs.finishing import ClaimLostError

ROWS_AT_ONCE = 20_000


def rows_of(imported: Import, skip: Skip) -> Iterator[PinRecord]:
    pins = parsed_pins(imported, skip)
    if imported.purpose == Purpose.PERMITS:
        pins = as_permits(pins, imported.given, skip)
    for _, pin in pins:
        yield shifted(pin, imported) if imported.east_m or imported.north_m else pin


def shifted(pin: PinRecord, imported: Import) -> PinRecord:
    lon = pin.lon + imported.east_m / M_PER_DEGREE / math.cos(math.radians(pin.lat))
    lat = min(max(pin.lat + imported.north_m / M_PER_DEGREE, -MAX_LAT), MAX_LAT)
    return pin._replace(lon=round(unwrapped(lon), 8), lat=round(lat, 8))


def set_waiting(imported: Import) -> None:
    """In short transactions. Nothing takes these rows until the import's stage is `stored`."""
    imported.waiting.all().delete()
    for pins in batches(rows_of(imported, lambda _: None), ROWS_AT_ONCE):
        chunks = [
            Waiting(
                imported=imported,
                x=tile.x,
                y=tile.y,
                rows=[[*pins[index][:3], dict(pins[index].attributes)] for index in indices],
                row_count=len(indices),
            )
            for tile, indices in by_tile(np.array([pin[:2] for pin in pins])).items()
        ]
        with transaction.atomic():
            require_claim(imported)
            Waiting.objects.bulk_create(chunks, batch_size=500)
    forget_parsed(imported)


def require_claim(imported: Import) -> None:
    if not imported.if_held().select_for_update().exists():
        raise ClaimLostError
