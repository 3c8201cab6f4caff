import gzip
import io
import json
import zipfile
from contextlib import suppress

import numpy as np
import pyogrio
import pytest
import shapely
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from inference.geo import area_km2
from qc.exchange.formats import json_stream
from qc.exchange.formats.areas import read_areas
from qc.exchange.formats.errors import AmbiguousFileError, NoPinsError, PinFileError
from qc.exchange.formats.reading import read_pins
from qc.exchange.formats.records import About, Outline, PinRecord
from qc.exchange.formats.writing import WRITERS, write_pins
from tests.support.needs import real_data

POINT = {"type": "Point", "coordinates": [36.8, -1.3, 1650]}
FEATURE = {"type": "Feature", "geometry": POINT, "properties": {"Name": "Clinic", "beds": 4}}
COLLECTION = {"type": "FeatureCollection", "features": [FEATURE]}
PLACEMARK = "<Placemark><name>A</name><Point><coordinates>36.8,-1.3</coordinates></Point></Placemark>"


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def test_every_real_file_gives_the_pins_that_it_should():
    folder = real_data("pin-files")
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        if not expected["pins"]:
            with pytest.raises(NoPinsError, match="was not fetched"):
                list(read_pins(folder / name))
            continue
        pins = list(read_pins(folder / name))
        assert len(pins) == expected["pins"], name
        if first := expected["first_point"]:
            assert pins[0][:2] == pytest.approx((first["lon"], first["lat"])), name
    assert list(read_pins(folder / "kobotoolbox.csv"))[2].lon == pytest.approx(160.941213)


@pytest.mark.parametrize(
    "saved",
    [
        json.dumps(COLLECTION, indent=2, sort_keys=True).encode("utf-8-sig"),
        json.dumps(COLLECTION).encode("utf-16"),
        json.dumps({**FEATURE, "properties": {**FEATURE["properties"], "height": float("nan")}}),
        json.dumps([FEATURE]),
        f"\x1e{json.dumps(FEATURE)}\n\n",
    ],
)
def test_geojson_gives_the_same_pin_however_it_was_saved(read, saved, monkeypatch):
    monkeypatch.setattr(json_stream, "CHUNK", 7)
    assert read("pins.geojson", saved) == [PinRecord(36.8, -1.3, "Clinic", {"beds": 4})]


def test_microsofts_footprints_are_geojson_lines_named_csv(read):
    roof = {"type": "Feature", "geometry": shapely.box(36, 1, 36.002, 1.002).__geo_interface__}
    pins = read("part.csv.gz", gzip.compress(f"{json.dumps(roof)}\n".encode() * 2))
    assert [pin[:2] for pin in pins] == [pytest.approx((36.001, 1.001))] * 2


def test_geojson_in_metres_follows_its_crs(read):
    crs = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32637"}}
    point = {"type": "Point", "coordinates": [500000, 1105412.5]}
    assert read("a.geojson", json.dumps({"crs": crs, "features": [point]}))[0].lon == pytest.approx(39)


def test_a_zipped_shapefile_is_projected_or_asked_about(read, tmp_path):
    roof = shapely.to_wkb([shapely.box(499995, 1105407, 500005, 1105417)])
    fields = [np.array(["ផ្ទះ"], object)], ["name"]
    pyogrio.raw.write(tmp_path / "roofs.shp", roof, *fields, geometry_type="Polygon", crs="EPSG:32637")
    parts = {f"gis/{part.name}": part.read_bytes() for part in tmp_path.glob("roofs.*")}
    [pin] = read("a.zip", zipped(parts | {"__MACOSX/gis/._roofs.shp": "junk"}))
    assert pin[:3] == (pytest.approx(39), pytest.approx(10, abs=1e-4), "ផ្ទះ")
    del parts["gis/roofs.prj"]
    with pytest.raises(AmbiguousFileError, match="metres"):
        read("a.zip", zipped(parts))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.kml", f'<!DOCTYPE kml [<!ENTITY a "b">]><kml>{PLACEMARK}</kml>', "entities"),
        ("a.gpx", '<!DOCTYPE gpx [<!ENTITY a SYSTEM "other.txt">]><gpx>&a;</gpx>', "entities"),
        ("a.kmz", lambda: zipped({"doc.kml": " " * (40 << 20)}), "200 times its size"),
        ("a.csv.gz", lambda: gzip.compress(b" " * (40 << 20)), "200 times its size"),
        ("a.kml", f"<kml>{PLACEMARK.replace('A', 'A & B')}</kml>", "&amp;"),
        ("a.kml", f"<kml>{PLACEMARK}", "not valid XML"),
        ("a.kml", "<html></html>", "not KML"),
        ("a.kml", f"<kml>{PLACEMARK.replace('.', ',')}</kml>", "decimal points"),
        ("a.geojson", json.dumps(COLLECTION)[:-2], "ends too soon"),
        ("a.geojson", lambda: "[" * 100_000, "nested too deeply"),
        ("a.kml", lambda: "<kml>" + "<Folder>" * 300, "more than 256 deep"),
        ("a.csv", lambda: "lon,lat" + ",x" * 1999 + "\n85.5,27.6" + ",1" * 1999, "more than 2,000 columns"),
        ("a.gpkg", json.dumps(COLLECTION), "not a GeoPackage"),
        ("a.xlsx", "lon,lat", "damaged"),
        ("a.csv", "lon,lat\n", "no pins"),
        ("a.csv", "", "empty"),
        ("a.xls", "x", "Save it as"),
    ],
)
def test_a_file_that_cannot_be_used_names_the_cause(read, name, content, cause):
    with pytest.raises(PinFileError, match=cause):
        read(name, content() if callable(content) else content)


def test_links_are_followed_inside_a_kmz_once_and_nowhere_else(read, skipped, tmp_path):
    (tmp_path / "outside.kml").write_text(f"<kml>{PLACEMARK}</kml>")
    targets = ("doc.kml", "files/more.kml", tmp_path / "outside.kml", "https://example.invalid/a.kml")
    links = "".join(f"<NetworkLink><Link><href>{target}</href></Link></NetworkLink>" for target in targets)
    kml = f"<kml><Document>{PLACEMARK}{links}</Document></kml>"
    assert len(read("a.kmz", zipped({"doc.kml": kml, "files/more.kml": kml}))) == 2
    assert any("example.invalid/a.kml was not fetched" in reason for _, reason in skipped)


@pytest.mark.parametrize("suffix", WRITERS)
@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(edits=st.lists(st.tuples(st.floats(0, 1), st.integers(0, 8), st.binary(max_size=4)), max_size=4))
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_damaged_file_gives_sound_pins_or_a_clear_error(read, tmp_path, suffix, edits):
    sound = tmp_path / f"sound{suffix}"
    if not sound.exists():
        land = Outline("Land", "approved", shapely.box(36, -2, 37, -1))
        write_pins(sound, [PinRecord(36.8, -1.3, "A", {"beds": 4})] * 9, About(outlines=[land]))
    content = bytearray(sound.read_bytes())
    for share, length, junk in edits:
        content[(start := int(share * len(content))) : start + length] = junk
    with suppress(PinFileError):
        assert all(abs(pin.lon) <= 180 and abs(pin.lat) <= 90 for pin in read(f"a{suffix}", bytes(content)))


def test_areas_are_boundaries_or_circles_of_a_radius(tmp_path):
    path = tmp_path / "areas.csv"
    path.write_text(
        'village,WKT,radius_km\nA,"POLYGON((10 60,10.1 60,10 60.1,10 60))",\n'
        "B,POINT(10 60),\nC,POINT(11 60),2"
    )
    boundary, default, own = read_areas(path, 1000)
    assert (boundary.name, boundary.land.bounds) == ("A", (10, 60, 10.1, 60.1))
    assert [area_km2(area.land) for area in (default, own)] == pytest.approx([np.pi, 4 * np.pi], rel=0.01)
