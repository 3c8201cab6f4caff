"""An import's rows, from its file to the tiles on which they wait."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from django.db import transaction

from inference.geo import M_PER_DEGREE, MAX_LAT, TILE_PX, Floats, Tile, lonlat_to_px
from qc.accounts.models import Project
from qc.exchange.formats.positions import Skip, unwrapped
from qc.exchange.formats.reading import located_pins
from qc.exchange.formats.records import PinRecord, batches
from qc.exchange.imports.permits import as_permits
from qc.exchange.models import Import, Purpose, Waiting
from qc.jobs.claims import WorkState
from qc.jobs.finishing import ClaimLostError
from qc.jobs.models import BLOCK_ZOOMS, BlockKind

# No block is larger than a tile of this zoom.
ZOOM = BLOCK_ZOOMS[0]
ROWS_AT_ONCE = 20_000


def rows_of(imported: Import, skip: Skip) -> Iterator[PinRecord]:
    pins = located_pins(imported.path, imported.given, skip)
    if imported.purpose == Purpose.PERMITS:
        pins = as_permits(pins, imported.given, skip)
    for _, pin in pins:
        yield shifted(pin, imported) if imported.east_m or imported.north_m else pin


def shifted(pin: PinRecord, imported: Import) -> PinRecord:
    lon = pin.lon + imported.east_m / M_PER_DEGREE / math.cos(math.radians(pin.lat))
    lat = min(max(pin.lat + imported.north_m / M_PER_DEGREE, -MAX_LAT), MAX_LAT)
    return pin._replace(lon=round(unwrapped(lon), 8), lat=round(lat, 8))


def by_tile(positions: Floats) -> dict[Tile, list[int]]:
    """The indices of the lon/lat rows on each tile."""
    corners = (np.column_stack(lonlat_to_px(*positions.T, zoom=ZOOM)) // TILE_PX).astype(int)
    indices = defaultdict(list)
    for index, (x, y) in enumerate(zip(*corners.T.tolist(), strict=True)):
        indices[x, y].append(index)
    return {Tile(ZOOM, *corner): inside for corner, inside in indices.items()}


def holder_of(tile: Tile) -> Tile:
    return Tile(ZOOM, tile.x >> (tile.z - ZOOM), tile.y >> (tile.z - ZOOM))


def drafted_tiles(project: Project) -> set[Tile]:
    blocks = project.blocks.filter(kind=BlockKind.PINS, state=WorkState.DONE)
    return {holder_of(Tile(*tile)) for tile in blocks.values_list("z", "x", "y")}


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


def require_claim(imported: Import) -> None:
    if not imported.if_held().select_for_update().exists():
        raise ClaimLostError
