import numpy as np
import pyproj
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inference.errors import InvalidBoxError
from inference.geo import Box, Tile, Window, area_km2, lonlat_to_px, px_to_lonlat, tiles_covering

lons, lats = st.floats(-179, 179), st.floats(-80, 80)


@given(lons, lats, st.floats(0, 22))
def test_pixels_turn_back_into_the_same_place(lon, lat, zoom):
    assert px_to_lonlat(*lonlat_to_px(lon, lat, zoom), zoom) == pytest.approx((lon, lat), abs=1e-9)


@given(lons, lats, st.integers(10, 21))
def test_a_tile_covers_exactly_its_own_pixels_and_children(lon, lat, z):
    tile = Tile.at(lon, lat, z)
    assert Window.covering(tile.box, z + 1) == tile.window(z + 1)
    assert list(tiles_covering(tile.box, z + 1)) == tile.children(z + 1)


@given(lons, lats)
def test_the_corner_between_four_tiles_belongs_to_one(lon, lat):
    quarters = Tile.at(lon, lat, 17).children(18)
    corner = np.array([quarters[0].box.east]), np.array([quarters[0].box.south])
    assert sum(quarter.box.holds(*corner)[0] for quarter in quarters) == 1


@given(lons, lats)
def test_area_is_within_a_percent_of_the_ellipsoids(lon, lat):
    land = Box(lon, lat, lon + 0.1, lat + 0.1).polygon
    exact_m2, _ = pyproj.Geod(ellps="WGS84").geometry_area_perimeter(land)
    assert area_km2(land) == pytest.approx(abs(exact_m2) / 1e6, rel=0.01)


@pytest.mark.parametrize("text", ["1,2,3,4", " 1, 2, 3, 4 ", "1 2 3 4"])
def test_a_box_is_read_as_people_type_it(text):
    assert Box.parse(text) == (1, 2, 3, 4)


@pytest.mark.parametrize("text", ["", "1,2,3", "a,b,c,d", "nan,2,3,4", "1,2,3,inf"])
def test_what_is_no_box_is_refused(text):
    with pytest.raises(InvalidBoxError):
        Box.parse(text)
