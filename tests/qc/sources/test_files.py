import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from inference.errors import UnreadableImageryError
from inference.geo import Tile
from qc.sources.files import add_files
from qc.sources.models import Source, Upload
from tests.support.factories import drafted
from tests.support.ground import LAT, LON, PLOT, mismatch, write_ground


@pytest.fixture
def web(ops, client_of):
    return client_of(ops)


@pytest.fixture
def begin(web, project):
    url = f"/api/projects/{project.pk}/uploads/"
    return lambda name, size: web.post(
        url, {"name": name, "size": size, "stamp": "1"}, "application/json"
    ).json()


@pytest.fixture
def upload(web, begin):
    def sent(name, path):
        begun = begin(name, path.stat().st_size)
        web.put(f"/api/uploads/{begun['id']}/?offset=0", path.read_bytes())
        return begun["id"]

    return sent


def stored(settings):
    return [path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]


def test_an_upload_resumes_where_it_stopped(tmp_path, web, begin, add):
    content = write_ground(tmp_path / "a.tif").read_bytes()
    url = f"/api/uploads/{begin('Town.TIF', len(content))['id']}/?offset="
    for _ in range(2):
        web.put(f"{url}0", content[:5000])
    again = begin("Town.TIF", len(content))
    assert again["received"] == 5000 and "have arrived" in add("upload", upload_ids=[again["id"]])
    assert web.put(f"{url}6000", content[6000:]).status_code == 409
    web.put(f"{url}5000", content[5000:])
    assert mismatch(add("upload", upload_ids=[again["id"]]).open()) < 1
    assert not Upload.objects.exists()


def test_uploads_past_a_limit_or_of_another_format_are_refused(web, begin):
    assert "limit of 50 GB" in begin("a.tif", 10**12)["detail"]
    assert "neither a GeoTIFF" in begin("a.vrt", 10)["detail"]
    assert web.put(f"/api/uploads/{begin('a.tif', 3)['id']}/?offset=0", b"four").status_code == 400


def test_one_bad_upload_is_named_and_nothing_is_stored(tmp_path, upload, add, settings):
    Image.new("RGB", (9, 9)).save(tmp_path / "photo.tif")
    good, bad = upload("a.tif", write_ground(tmp_path / "a.tif")), upload("photo.tif", tmp_path / "photo.tif")
    assert "photo.tif is not georeferenced" in add("upload", upload_ids=[good, bad])
    assert not Source.objects.exists() and not stored(settings)
    assert mismatch(add("upload", upload_ids=[good]).open()) < 1


def test_another_projects_upload_cannot_be_taken(add, outsider):
    theirs = Upload.objects.create(project=outsider.memberships.get().project, name="a.tif", size=1)
    assert "do not exist" in add("upload", upload_ids=[theirs.pk])


def test_uploaded_folders_by_year_become_captures(tmp_path, upload, add, web):
    old = upload("town/2016/a.tif", write_ground(tmp_path / "old.tif", bands=lambda rgb: rgb // 2))
    source = add("upload", upload_ids=[old, upload("town/2020/a.tif", write_ground(tmp_path / "new.tif"))])
    assert source.dated and mismatch(source.open()) < 1
    assert [(c.year, mismatch(c.source) < 1) for c in source.captures(PLOT.box)] == [
        (2016, False),
        (2020, True),
    ]
    assert source.captures(Tile.at(0, 0, 18).box) == []
    url = "/api/sources/{}/tiles/{}/{}/{}".format(source.pk, *PLOT)
    assert web.get(url).content == web.get(url + "?year=2020").content != web.get(url + "?year=2016").content


def test_mbtiles_can_be_uploaded(tmp_path, upload, add, server):
    with closing(sqlite3.connect(tmp_path / "a")) as database, database:
        database.executescript(
            "CREATE TABLE tiles (zoom_level, tile_column, tile_row, tile_data);"
            "CREATE TABLE metadata AS SELECT 'attribution' AS name, '<b>Drone club</b>' AS value"
        )
        rows = [(z, x, 2**z - 1 - y, server.tile(z, x, y).body) for z, x, y in PLOT.children(19)]
        database.executemany("INSERT INTO tiles VALUES (?, ?, ?, ?)", rows)
    source = add("upload", upload_ids=[upload("a.mbtiles", tmp_path / "a")])
    assert (source.credit, source.zoom_for(LAT)) == ("Drone club", 19) and mismatch(source.open()) < 2


def test_a_server_folder_must_lie_under_a_root(tmp_path, add, settings):
    outside, inside = write_ground(tmp_path / "private/a.tif"), write_ground(tmp_path / "root/town/a.tif")
    assert "ROOFPIN_IMAGERY_ROOTS" in add("folder", path=str(inside.parent))
    settings.IMAGERY_ROOTS = [tmp_path / "root"]
    assert "ROOFPIN_IMAGERY_ROOTS" in add("folder", path=f"{tmp_path}/root/../private")
    source = add("folder", path=str(inside.parent))
    assert mismatch(source.open()) < 1
    inside.unlink()
    inside.symlink_to(outside)
    assert "ROOFPIN_IMAGERY_ROOTS" in add("folder", path=str(inside.parent))
    with pytest.raises(UnreadableImageryError, match="ROOFPIN_IMAGERY_ROOTS"):
        mismatch(source.open())


@pytest.mark.parametrize(
    ("m_per_px", "zoom"), [(0.03, 20), (0.15, 20), (0.25, 19), (0.5, 19), (0.6, 18), (10, 17)]
)
def test_imagery_is_kept_at_a_zoom_that_holds_its_detail(m_per_px, zoom):
    assert Source(m_per_px=m_per_px).zoom_for(LAT) == zoom


def test_only_ops_see_a_sources_tiles(tmp_path, project, ops, contractor, outsider, client_of):
    source = add_files(project, "Town", write_ground(tmp_path / "a.tif"))
    url = "/api/sources/{}/tiles/{}/{}/{}".format(source.pk, *Tile.at(LON, LAT, 15))
    assert [client_of(user).get(url).status_code for user in (ops, contractor, outsider)] == [200, 403, 404]


def test_a_source_is_removed_with_its_files_unless_a_job_has_used_it(tmp_path, project, web, settings):
    unused = add_files(project, "Town", write_ground(tmp_path / "a.tif"))
    assert web.delete(f"/api/sources/{unused.pk}/").status_code == 204 and not stored(settings)
    used = drafted(project, source=add_files(project, "Town", tmp_path / "a.tif")).job.source
    assert web.delete(f"/api/sources/{used.pk}/").status_code == 409 and mismatch(used.open()) < 1
