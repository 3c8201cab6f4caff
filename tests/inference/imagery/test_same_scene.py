import pytest
import shapely
from scipy.spatial import KDTree

from inference.geo import Box, local_metres
from inference.imagery.opening import open_imagery
from inference.imagery.static_maps import StaticMapsAccount, StaticMapsSource
from inference.rooftops.detector import load_detector
from tests.support.imagery_server import KEY, SECRET
from tests.support.needs import real_data

WMS = "/wms?REQUEST=GetMap&VERSION=1.3.0&LAYERS=ortho&CRS={proj}&BBOX={bbox}"


def pins_m(source, box):
    pins = load_detector().detect(source, box).pins
    return local_metres(pins.lon, pins.lat, box.centre_lat)


@pytest.mark.parametrize("kind", ["XYZ", "WMS", "Static Maps"])
def test_a_real_town_gives_the_same_pins_as_from_its_geotiff(server, fetcher, kind):
    server.source = town = open_imagery(real_data("town/banepa.tif"))
    box = Box(*shapely.bounds(town.footprint.centroid)).grown(200)
    if kind == "Static Maps":
        source = StaticMapsSource(
            StaticMapsAccount(f"{server.url}/maps/api/staticmap", KEY, SECRET), 19, fetcher
        )
    else:
        source = open_imagery(server.xyz if kind == "XYZ" else server.url + WMS)
    direct, served = pins_m(town, box), pins_m(source, box)
    shares = [(KDTree(a).query(b)[0] <= 1).mean() for a, b in ((direct, served), (served, direct))]
    print(f"{kind}: {min(shares):.1%} of {len(direct)} pins lie within 1 m")
    assert len(direct) > 200 and min(shares) >= 0.95
