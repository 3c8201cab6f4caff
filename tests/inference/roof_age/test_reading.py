from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inference.roof_age.errors import InvalidRoofDataError
from inference.roof_age.reading import read_strips, windows_around
from inference.roof_age.results import Flaw
from inference.roof_age.strips import READ_PX
from tests.support.suburb import SIDE_PX, WHITE, capture, picture, pins


def strip_of(*captures):
    [(_, strip)] = read_strips(captures, *pins(14))
    return strip


@settings(derandomize=True, max_examples=12, deadline=None)
@given(st.integers(-7, 7), st.integers(-7, 7))
def test_a_shifted_year_is_aligned_even_across_a_reroof(right_px, down_px):
    strip = strip_of(capture(2016, picture(2016, {14: WHITE}, right_px, down_px)), capture(2018))
    assert strip.frames[0][2:] == pytest.approx((0.6 * right_px, -0.6 * down_px))
    assert np.median(np.abs(np.diff(strip.crops.astype(int), axis=0))) < 5


def test_missing_blank_and_repeated_captures_are_no_evidence():
    nothing, cloud = np.zeros((SIDE_PX, SIDE_PX), bool), np.full((SIDE_PX, SIDE_PX, 3), 255, np.uint8)
    strip = strip_of(
        capture(2020),
        capture(2012, valid=nothing),
        capture(2014),
        capture(2016, cloud),
        capture(2018, picture(2014)),
    )
    assert [frame.flaw for frame in strip.frames] == [Flaw.MISSING, None, Flaw.MISSING, Flaw.REPEATED, None]
    assert strip.years == [2014, 2020]


def test_land_that_one_capture_lacks_is_hidden_in_all():
    valid = np.ones((SIDE_PX, SIDE_PX), bool)
    valid[:, 140:] = False
    crops = strip_of(capture(2016, valid=valid), capture(2018)).crops
    assert np.ptp(crops[:, :, -8:].astype(int), axis=(0, 1, 2)).max() <= 1


def test_a_roof_that_fills_the_crop_is_cut_wider():
    warehouse = picture(2018)
    warehouse[85:155, 85:155] = np.random.default_rng(0).integers(200, 206, (70, 70, 1))
    assert strip_of(capture(2016), capture(2018)).crop_m == pytest.approx(38.4)
    assert strip_of(capture(2016), capture(2018, warehouse)).crop_m == pytest.approx(76.8)


def test_neighbours_share_one_read_and_get_the_pixels_they_would_get_alone():
    reads = Counter()

    class Counted:
        def __init__(self, year):
            self.year, self.source = year, capture(year).source

        def read(self, window):
            reads[self.year] += 1
            return self.source.read(window)

    strips = dict(
        read_strips([capture(y)._replace(source=Counted(y)) for y in (2016, 2018)], *pins(*range(36)))
    )
    assert reads == {2016: 1, 2018: 1}
    assert np.array_equal(strips[14].canvases, strip_of(capture(2016), capture(2018)).canvases)


def test_lone_sites_do_not_read_the_land_between_them():
    lon, lat = pins(14, 14)
    assert [window.width_px for window, _ in windows_around(lon + np.array([0, 0.006]), lat)] == [READ_PX] * 2


@pytest.mark.parametrize("lat", [89.0, np.nan])
def test_a_pin_off_the_map_is_refused(lat):
    with pytest.raises(InvalidRoofDataError, match="not on the map"):
        list(windows_around(np.array([0.0]), np.array([lat])))
