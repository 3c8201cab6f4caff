import numpy as np
import pytest

from inference.rooftops.decoding import find_blobs, find_peaks


def bumps(*specs):
    y, x = np.indices((60, 60)) + 0.5
    each = [top * np.exp(-((x - cx) ** 2 + (y - cy) ** 2) / (2 * spread**2)) for cx, cy, spread, top in specs]
    return np.max(each, axis=0).astype(np.float32)


def test_a_peak_is_placed_between_pixels():
    marks = find_peaks(bumps((20.3, 30.8, 2, 0.9)), 0.8, 0.3)
    assert (*marks.x, *marks.y) == pytest.approx((20.3, 30.8), abs=0.05)


def test_touching_roofs_get_a_peak_each():
    assert len(find_peaks(bumps((20, 30, 1.3, 0.9), (25, 30, 1.3, 0.8)), 0.8, 0.3).x) == 2


def test_two_bumps_on_one_large_roof_are_one_peak():
    assert find_peaks(bumps((25, 30, 6, 0.6), (31, 30, 6, 0.58)), 0.8, 0.3).x == pytest.approx([25], abs=0.3)


def test_a_flat_top_is_one_peak():
    assert len(find_peaks(np.minimum(bumps((30, 30, 5, 1)), 0.5), 0.8, 0.3).x) == 1


@pytest.mark.parametrize("find", [find_peaks, find_blobs])
def test_an_empty_map_has_no_marks(find):
    assert not len(find(np.zeros((40, 40), np.float32), 0.8, 0.3).x)


def test_a_blob_gives_its_centroid_mean_and_area():
    heat = np.zeros((40, 40), np.float32)
    heat[10:14, 20:26] = 0.5
    assert np.ravel(find_blobs(heat, 0.5, 0.2)) == pytest.approx([23, 12, 0.5, 6])
