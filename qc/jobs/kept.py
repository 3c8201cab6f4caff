"""The imagery that a block keeps: what the model saw, the reviewer sees and training reads."""

import functools
import tempfile
from pathlib import Path

from inference.geo import TILE_PX, Tile, Window
from inference.imagery.geotiff import GeoTiffSource
from inference.imagery.kept import write_geotiff
from inference.imagery.memory import MemorySource
from inference.imagery.pixels import blank
from inference.imagery.source import Pixels, Source
from qc.accounts.models import Project
from qc.jobs.land import on_tiles_meeting
from qc.jobs.models import BLOCK_ZOOMS, Block, BlockKind
from qc.storage import local_path, store

OVERVIEW_ZOOM = 16


def keep(block: Block, window: Window, pixels: Pixels, suffix: str = "") -> str:
    """Stores the pixels under a name of this attempt's own, and returns that name."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "kept.tif"
        write_geotiff(path, window, pixels)
        return store(f"kept/{block.project_id}/{block.job_id}/{block.pk}-{block.attempts}{suffix}.tif", path)


def keep_overview(block: Block, seen: MemorySource) -> str:
    window = Window.covering(seen.window.box, OVERVIEW_ZOOM).grown(-1)
    return keep(block, window, seen.read(window), "-overview")


def kept_tile(project: Project, tile: Tile) -> Pixels:
    """Where blocks overlap in their margins, the one that owns most of the tile is on top."""
    window, square = tile.window(tile.z), tile.box.polygon
    blocks = Block.objects.filter(on_tiles_meeting(project.pk, tile.box, BLOCK_ZOOMS), kind=BlockKind.PINS)
    canvas = blank(TILE_PX, TILE_PX)
    for block in sorted(blocks.exclude(imagery=""), key=lambda block: block.land.intersection(square).area):
        if block.tile.box.polygon.intersection(square).area:
            name = (tile.z <= OVERVIEW_ZOOM and block.overview) or block.imagery
            rgb, valid = open_kept(name).read(window)
            canvas.rgb[valid], canvas.valid[valid] = rgb[valid], True
    return canvas


def open_kept(*names: str) -> Source:
    return _open(tuple(local_path(name) for name in names))


@functools.lru_cache(maxsize=256)
def _open(paths: tuple[Path, ...]) -> Source:
    return GeoTiffSource.open(list(paths))
