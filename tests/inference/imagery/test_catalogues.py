from datetime import date, timedelta

import pytest

from inference.errors import ImageryUnavailableError
from inference.imagery import stac
from inference.imagery.memory import MemorySource
from inference.imagery.wayback import Wayback
from tests.support.catalogues import offer_stac, offer_wayback, stac_item, urls_at
from tests.support.ground import LON, PLOT, WINDOW, Ground, mismatch, write_ground
from tests.support.imagery_server import as_json

GROUND = Ground().read(WINDOW)
DARKER = MemorySource(WINDOW, GROUND._replace(rgb=GROUND.rgb // 2))


def wayback(server, fetcher, releases):
    offer_wayback(server, releases)
    return Wayback(urls_at(server)["wayback"], urls_at(server)["wayback_tilemap"], fetcher)


def test_a_search_follows_its_pages_and_dates_each_item(server, fetcher, tmp_path):
    path = write_ground(tmp_path / "a.tif", side_px=16)
    dates = [
        {"datetime": None, "start_datetime": "2019-05-06T00:00:00Z", "license": "CC-BY-NC-4.0"},
        {"datetime": "2023-01-09T00:00:00Z", "naip:year": "2022"},
    ]
    offer_stac(
        server, [stac_item(server, "naip", f"{i}.tif", path, PLOT.box, **d) for i, d in enumerate(dates)]
    )
    items = stac.search(stac.naip(urls_at(server)["naip"]), PLOT.box, fetcher)
    assert [(item.year, item.taken, item.credit) for item in items] == [
        (2022, date(2023, 1, 9), "USDA NAIP (public domain)"),
        (2019, date(2019, 5, 6), "USDA NAIP (CC-BY-NC-4.0)"),
    ]


@pytest.mark.parametrize(("life_minutes", "tokens"), [(60, 1), (2, 2)])
def test_a_token_is_renewed_only_near_its_end(server, fetcher, life_minutes, tokens):
    offer_stac(server, [], timedelta(minutes=life_minutes))
    sign = stac.SasSigner(urls_at(server)["naip_token"], fetcher)
    assert len({sign("a.tif"), sign("a.tif")}) == tokens


def test_wayback_goes_by_capture_date_not_release_date(server, fetcher):
    releases = [
        (70, "2015-01-01", (DARKER, lambda lon: None)),
        (50, "2017-01-01", (DARKER, lambda lon: "2014-06-01")),
        (90, "2019-01-01", None),
        (10, "2023-01-01", (DARKER, lambda lon: "2022-03-04")),
        (30, "2024-01-01", (Ground(), lambda lon: "2022-03-04")),
        (20, "2025-01-01", None),
    ]
    history = wayback(server, fetcher, releases)
    old, new = history.captures(PLOT.box)
    assert [(capture.year, capture.taken) for capture in (old, new)] == [
        (2014, date(2014, 6, 1)),
        (2022, date(2022, 3, 4)),
    ]
    assert mismatch(new.source) < 2 < mismatch(old.source)
    assert mismatch(history.source(history.releases[0])) < 2


def test_a_release_that_mixes_dates_is_split_by_place(server, fetcher):
    history = wayback(
        server, fetcher, [(1, "2023-01-01", (Ground(), lambda lon: f"202{int(lon > LON)}-01-01"))]
    )
    west, east = history.captures(PLOT.box.grown(400))
    assert west.source.footprint.intersection(east.source.footprint).area == 0
    assert (west.source.read(WINDOW).valid ^ east.source.read(WINDOW).valid).all()


def test_an_error_inside_a_reply_is_not_taken_for_no_date(server, fetcher):
    history = wayback(server, fetcher, [(1, "2023-01-01", (Ground(), lambda lon: "2020-01-01"))])
    server.fault = lambda asked: "/query" in asked.target and as_json({"error": {"code": 500}})
    with pytest.raises(ImageryUnavailableError):
        history.captures(PLOT.box)
