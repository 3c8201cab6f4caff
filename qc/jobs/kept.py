"""The imagery that a block keeps: what the model saw, the reviewer sees and training reads."""

import functools
import tempfile
from pathlib import Path

from inference.geo import Window
from inference.imagery.geotiff import GeoTiffSource
from inference.imagery.kept import write_geotiff
from inference.imagery.source import Pixels, Source
from qc.jobs.models import Block
from qc.storage import local_path, store


def keep(block: Block, window: Window, pixels: Pixels, suffix: str = "") -> str:
    """Stores the pixels under a name of this attempt's own, and returns that name."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "kept.tif"
        write_geotiff(path, window, pixels)
        return store(f"kept/{block.project_id}/{block.job_id}/{block.pk}-{block.attempts}{suffix}.tif", path)


def open_kept(*names: str) -> Source:
    return _open(tuple(local_path(name) for name in names))


@functools.lru_cache(maxsize=256)
def _open(paths: tuple[Path, ...]) -> Source:
    return GeoTiffSource.open(list(paths))
