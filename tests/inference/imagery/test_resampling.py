import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inference.geo import Window
from inference.imagery.kept import write_geotiff
from inference.imagery.memory import MemorySource
from inference.imagery.opening import open_imagery
from inference.imagery.pixels import Rect, blacken, view
from inference.imagery.source import Pixels
from tests.support.ground import PLOT, WINDOW, Ground, mismatch

NOISE = np.random.default_rng(0).integers(1, 256, (512, 512, 3), np.uint8)
EVERYWHERE = np.ones((512, 512), bool)
WEST_HALF = EVERYWHERE & (np.arange(512) < 250)


@pytest.mark.parametrize("zoom", [17.3, 18, 18.42, 19, 20.5])
def test_ground_stays_in_place_at_any_zoom(zoom):
    wide = WINDOW.grown(32)
    window = Window.covering(PLOT.box, zoom)
    assert mismatch(MemorySource(wide, Ground().read(wide)), window) < (1.6 if zoom < 18 else 0.8)


@settings(max_examples=30)
@given(st.floats(15, 20), *[st.floats(0, 0.9)] * 2, st.integers(1, 300))
def test_a_pixel_does_not_depend_on_its_window(zoom, east, south, side_px):
    source = MemorySource(WINDOW, blacken(NOISE, WEST_HALF))
    whole = Window.covering(PLOT.box, zoom).grown(3)
    left, top = whole.left_px + int(east * whole.width_px), whole.top_px + int(south * whole.height_px)
    part = Rect(left, top, left + side_px, top + side_px) & Rect.of(whole)
    alone = source.read(Window(zoom, left, top, part.width, part.height))
    assert all(map(np.array_equal, alone, view(source.read(whole), Rect.of(whole), part)))


@pytest.mark.parametrize("zoom", [18.1, 18, 17.4, 16.6])
def test_stripes_finer_than_a_pixel_turn_grey(zoom):
    stripes = np.tile(np.array([[[40] * 3, [240] * 3]], np.uint8), (512, 256, 1))
    read = MemorySource(WINDOW, Pixels(stripes, EVERYWHERE)).read(Window.covering(PLOT.box, zoom).grown(-4))
    assert read.rgb.std() < 12


def test_the_black_of_a_gap_does_not_bleed_into_imagery():
    grey = blacken(np.full((512, 512, 3), 200, np.uint8), WEST_HALF)
    rgb, valid = MemorySource(WINDOW, grey).read(Window.covering(PLOT.box, 18.3))
    assert rgb[valid].min() >= 198 and not rgb[~valid].any()
    assert valid.mean() == pytest.approx(WEST_HALF.mean(), abs=0.01)


@pytest.mark.parametrize("window", [WINDOW, WINDOW.grown(37), WINDOW._replace(width_px=9, height_px=5)])
def test_kept_imagery_reads_back_on_the_same_grid_with_the_same_gaps(tmp_path, window):
    pixels = Ground(PLOT.box.grown(3)).read(window)
    write_geotiff(tmp_path / "kept.tif", window, pixels)
    back = open_imagery(tmp_path / "kept.tif").read(window)
    assert np.array_equal(back.valid, pixels.valid)
    assert np.abs(back.rgb.astype(int) - pixels.rgb).mean() < 3
