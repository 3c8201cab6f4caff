"""The demo's drawn village, on which the shipped model really runs. It says nothing of accuracy."""

import atexit
import functools
import shutil
import tempfile
from pathlib import Path

from inference.geo import Box
from qc.operations.demo.village import WINDOW, write_village

WHOLE = WINDOW.box
CENTRE_LON = (WHOLE.west + WHOLE.east) / 2
# About 200 m a side, with a few dozen houses.
MIDDLE = Box(CENTRE_LON, WHOLE.centre_lat, CENTRE_LON, WHOLE.centre_lat).grown(100)


@functools.cache
def village_captures():
    """A folder of `YEAR/village.tif`, drawn once for all tests."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    write_village(folder)
    return folder


def village_file():
    return village_captures() / "2024" / "village.tif"
