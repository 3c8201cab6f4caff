from concurrent.futures import ThreadPoolExecutor

import pytest
import shapely
from django.db import connection

from inference.errors import ImageryUnavailableError, UnreadableImageryError
from inference.geo import Window
from qc.sources import kinds
from qc.sources.ledger import SourceLedger, SpendingCapError
from qc.sources.models import Source
from tests.support.catalogues import offer_stac, offer_wayback, stac_item
from tests.support.ground import LAT, LON, PLOT, WINDOW, Ground, mismatch, write_ground
from tests.support.imagery_server import KEY, SECRET, Answer

HERE = {"lon": LON, "lat": LAT}


@pytest.fixture
def google(add, admin, server):
    return add(
        "static_maps",
        admin,
        key=KEY,
        secret=SECRET,
        licence_confirmed=True,
        cap_usd=1,
        lon=LON + 0.01,
        lat=LAT,
    )


def change(client, source, **given):
    status = client.patch(f"/api/sources/{source.pk}/", given, "application/json").status_code
    source.refresh_from_db()
    return status


def test_a_tile_url_is_tried_before_it_is_stored(add, server):
    assert "needs {-y}" in add("url", url=server.url + "/tms/{z}/{x}/{y}", **HERE)
    assert not Source.objects.exists()
    source = add("url", url=server.xyz, **HERE)
    assert source.m_per_px == pytest.approx(0.3, abs=0.01) and mismatch(source.open()) < 2


def test_a_loopback_url_is_refused_unless_a_setting_allows_it(add, server, settings):
    settings.PRIVATE_NETWORKS = []
    assert "private or loopback" in add("url", url=server.xyz)
    assert not server.asked


def test_a_key_never_comes_back_and_can_be_changed(add, server, project, ops, client_of):
    source, web = add("url", url=f"{server.xyz}?access_token={KEY}"), client_of(ops)
    for page in (f"/projects/{project.pk}/sources/", f"/sources/{source.pk}/"):
        assert KEY not in web.get(page).text + web.get(f"/api{page}").text
    change(web, source, key="new")
    source.open().read(WINDOW)
    assert server.asked[-1].query == {"access_token": "new"}


@pytest.mark.parametrize(
    ("host", "vendor"),
    [
        ("mt{s}.google.com", "google"),
        ("{switch:services,server}.ArcGISOnline.com", "esri"),
        ("api.mapbox.com", "mapbox"),
        ("storage.googleapis.com", ""),
        ("tiles.arcgis.com", ""),
    ],
)
def test_vendors_are_known_by_their_hosts(host, vendor):
    assert kinds.vendor_of(f"https://{host}/a") == vendor


def test_nothing_is_fetched_from_a_vendor_until_an_admin_confirms_a_licence(add, admin, server, monkeypatch):
    monkeypatch.setitem(kinds.VENDOR_HOSTS, kinds.Vendor.MAPBOX, r"127\.0\.0\.1")
    for way, given in {"url": {"url": server.xyz}, "static_maps": {"key": KEY}, "wayback": {}}.items():
        assert "standard terms forbid" in add(way, admin, **given)
        assert "Only an admin" in add(way, licence_confirmed=True, **given)
    assert not server.asked
    assert add("url", admin, url=server.xyz, licence_confirmed=True).licence_confirmed_by == admin


def test_only_an_admin_changes_a_licensed_source_or_turns_it_off(google, ops, admin, client_of):
    assert change(client_of(ops), google, cap_usd=1000) == 403
    assert change(client_of(admin), google, licence_confirmed=False) == 200
    with pytest.raises(UnreadableImageryError, match="off until an admin"):
        google.open()


def test_no_picture_is_paid_for_twice(google, server):
    assert mismatch(google.open()) == 0
    bought = len(server.asked)
    assert mismatch(google.reader(patient=False).newest, WINDOW.grown(-20)) == 0
    google.refresh_from_db()
    assert len(server.asked) == google.requests == bought
    assert google.spent_usd == pytest.approx(bought * 0.002)


def test_two_workers_do_not_both_buy_a_picture(transactional_db, google, server):
    def work(patient):
        try:
            return mismatch(google.reader(patient).newest)
        finally:
            connection.close()

    with ThreadPoolExecutor() as workers:
        assert list(workers.map(work, (True, False))) == [0, 0]
    assert len({asked.target for asked in server.asked}) == len(server.asked)


def test_a_half_written_picture_is_fetched_again(google, settings):
    google.open().read(WINDOW)
    for path in settings.MEDIA_ROOT.glob("sources/*/fetched/pictures/19/*/*"):
        path.write_bytes(path.read_bytes()[:999])
    assert mismatch(google.open()) == 0


def test_failed_requests_cost_nothing(google, server):
    before, server.fault = google.spent_usd, lambda asked: Answer(500)
    with pytest.raises(ImageryUnavailableError):
        google.open().read(WINDOW)
    google.refresh_from_db()
    assert google.spent_usd == pytest.approx(before)


def test_the_cap_refuses_a_job_and_stops_a_running_one(google, server, admin, client_of):
    with pytest.raises(SpendingCapError, match=r"cap of 1\.00"):
        google.estimate(PLOT.box.grown(3000).polygon)
    running, asked = google.open(), len(server.asked)
    change(client_of(admin), google, cap_usd=google.spent_usd)
    with pytest.raises(SpendingCapError):
        running.read(WINDOW)
    assert len(server.asked) == asked


@pytest.mark.parametrize("kind", ["tiles", "static_maps"])
def test_the_estimate_is_near_what_is_fetched(add, google, server, kind):
    source = google if kind == "static_maps" else add("url", url=server.xyz, requests_per_s=10_000)
    box, before = PLOT.box.grown(200), len(server.asked)
    source.open().read(Window.covering(box.grown(40), 19))
    assert source.estimate(box.polygon).requests == pytest.approx(len(server.asked) - before, rel=0.3)
    assert source.estimate(shapely.Point(LON, LAT).buffer(0.002)).requests < 2 * len(server.asked)


def test_workers_share_one_pace_and_one_pause(add, server):
    source = add("url", url=server.xyz, requests_per_s=1)
    one, other = SourceLedger(source), SourceLedger(source)
    first, second = one.admit(20), other.admit(2)
    assert second == pytest.approx([first[0] + 20, first[0] + 21], abs=0.01)
    one.hold_off(600)
    with pytest.raises(ImageryUnavailableError, match="takes no more requests"):
        other.admit(1)


def test_naip_gives_signed_captures_by_year_and_keeps_what_it_fetched(add, server, tmp_path):
    path = write_ground(tmp_path / "a.tif")
    dated = [{"datetime": f"{year}-07-01T00:00:00Z"} for year in (2018, 2022)]
    offer_stac(
        server, [stac_item(server, "naip", f"{i}.tif", path, PLOT.box, **d) for i, d in enumerate(dated)]
    )
    server.fault = lambda asked: "/files/" in asked.target and "sig" not in asked.query and Answer(403)
    source = add("naip", bbox=PLOT.box)
    assert [(c.year, mismatch(c.source) < 1) for c in source.captures(PLOT.box)] == [
        (2018, True),
        (2022, True),
    ]
    assert not any("sig" in file.name for file in source.files.all())
    server.asked.clear()
    assert mismatch(source.reader(patient=False).newest) < 1
    assert [asked.headers.get("Range") for asked in server.asked] == [None, "bytes=0-0"]


def test_a_failing_file_server_is_a_passing_fault_not_a_damaged_file(add, server, tmp_path):
    server.files["a.tif"] = write_ground(tmp_path / "a.tif").read_bytes()
    source = add("url", url=f"{server.url}/files/a.tif")
    server.fault = lambda asked: not asked.headers["Range"].startswith("bytes=0-") and Answer(503)
    with pytest.raises(ImageryUnavailableError):
        source.open().read(WINDOW)
    server.fault = lambda asked: None
    assert mismatch(source.open()) < 1


def test_wayback_looks_each_date_up_once(add, admin, server):
    offer_wayback(
        server, [(y, f"{y + 1}-01-01", (Ground(), lambda lon, y=y: f"{y}-05-05")) for y in (2015, 2019)]
    )
    source = add("wayback", admin, licence_confirmed=True, **HERE)
    assert source.dated and [capture.year for capture in source.captures(PLOT.box)] == [2015, 2019]
    server.asked.clear()
    assert len(source.captures(PLOT.box)) == 2 and not server.asked
