"""Imports wait, and are filed, a tile at a time."""

from collections import defaultdict

import numpy as np

from inference.geo import TILE_PX, Floats, Tile, lonlat_to_px
from qc.accounts.models import Project
from qc.jobs.claims import WorkState
from qc.jobs.models import BLOCK_ZOOMS, BlockKind

# No block is larger than a tile of this zoom.
ZOOM = BLOCK_ZOOMS[0]


def by_tile(positions: Floats) -> dict[Tile, list[int]]:
    """The indices of the lon/lat rows on each tile."""
    corners = (np.column_stack(lonlat_to_px(positions[:, 0], positions[:, 1], ZOOM)) // TILE_PX).astype(int)
    indices = defaultdict(list)
    for index, (x, y) in enumerate(zip(*corners.T.tolist(), strict=True)):
        indices[x, y].append(index)
    return {Tile(ZOOM, *corner): inside for corner, inside in indices.items()}


def holder_of(tile: Tile) -> Tile:
    return Tile(ZOOM, tile.x >> (tile.z - ZOOM), tile.y >> (tile.z - ZOOM))


def drafted_tiles(project: Project) -> set[Tile]:
    blocks = project.blocks.filter(kind=BlockKind.PINS, state=WorkState.DONE)
    return {holder_of(Tile(*tile)) for tile in blocks.values_list("z", "x", "y")}
