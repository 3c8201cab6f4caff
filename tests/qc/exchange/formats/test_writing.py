import csv
import io
from concurrent.futures import ThreadPoolExecutor

import lxml.html
import pyogrio
import pytest
import shapely
from django.core.management import CommandError, call_command
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from lxml import etree

from qc.exchange.formats.errors import PinFileError
from qc.exchange.formats.reading import read_pins
from qc.exchange.formats.records import About, Outline, PinRecord
from qc.exchange.formats.writing import WRITERS, write_pins

TEXTS = [
    "a & b",
    "<script>alert(1)</script>",
    "=1+1",
    "'=1",
    "ផ្ទះ",
    '"x", y;\nz',
    "<![CDATA[ ]]> {name}",
    "-5",
]
PINS = [PinRecord(104.9 + i / 1000, -1e-5, text, {"note": text, text: "key"}) for i, text in enumerate(TEXTS)]
HOLED = shapely.box(0, 0, 5, 5) - shapely.box(1, 1, 2, 2) - shapely.box(3, 3, 4, 4)
ABOUT = About("<b>&", "<i>", "© A & B", [Outline("<script>", "unreviewed", HOLED, "a & b")])
PRINTABLE = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=20)


def written(path, pins=PINS):
    write_pins(path, pins, ABOUT._replace(credit="") if path.suffix == ".csv" else ABOUT)
    return path


@pytest.mark.parametrize("suffix", WRITERS)
def test_awkward_text_comes_back_unharmed(tmp_path, suffix):
    pins = list(read_pins(written(tmp_path / f"pins{suffix}")))
    assert pins == [pin._replace(lon=pytest.approx(pin.lon)) for pin in PINS]


@pytest.mark.parametrize("suffix", [".kml", ".geojson", ".csv", ".gpx"])
@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(lon=st.floats(-180, 180), lat=st.floats(1e-3, 85), name=PRINTABLE, note=PRINTABLE)
def test_any_pin_comes_back(tmp_path, suffix, lon, lat, name, note):
    [pin] = read_pins(written(tmp_path / f"pins{suffix}", [PinRecord(lon, lat, name, {"note": note})]))
    assert pin[:4] == (pytest.approx(lon, abs=1e-8), pytest.approx(lat, abs=1e-8), name, {"note": note})


def test_no_balloon_holds_a_users_markup(tmp_path):
    kml = etree.parse(written(tmp_path / "pins.kml", [*PINS, PinRecord(1, 1, "bell \a")]))
    balloons = [lxml.html.fromstring(description.text) for description in kml.iter("{*}description")]
    assert {tag.tag for balloon in balloons for tag in balloon.iter()} <= {"div", "span", "p", "b", "br"}
    assert {text.text for text in kml.iterfind(".//{*}BalloonStyle/{*}text")} == {"$[description]"}


def test_no_cell_is_a_formula(tmp_path):
    rows = csv.reader(io.StringIO(written(tmp_path / "pins.csv").read_text("utf-8-sig")))
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "@"))]


@pytest.mark.parametrize("suffix", [".kml", ".kmz", ".geojson", ".csv", ".gpx"])
def test_the_same_data_gives_the_same_bytes_in_any_thread(tmp_path, suffix):
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda i: written(tmp_path / f"{i}{suffix}").read_bytes(), range(8)))) == 1


def test_gdal_finds_the_text_and_every_hole_in_a_kml(tmp_path):
    _, _, shapes, [names] = pyogrio.raw.read(written(tmp_path / "pins.kml"), columns=["Name"])
    assert shapely.from_wkb(shapes[0]).equals(HOLED)
    assert names[1:].tolist() == TEXTS


def test_a_geopackage_keeps_types_and_gaps(tmp_path):
    columns = [{"year": 2018, "sure": True, "FID": "a"}, {"score": 0.5}]
    pins = read_pins(written(tmp_path / "pins.gpkg", [PinRecord(1, 1, "", each) for each in columns]))
    assert [repr(pin.attributes) for pin in pins] == [
        "{'year': 2018, 'sure': True, 'FID_2': 'a'}",
        "{'score': 0.5}",
    ]


def test_a_failure_leaves_the_earlier_file_as_it_was(tmp_path):
    before = written(tmp_path / "pins.kml").read_bytes()
    with pytest.raises(PinFileError):
        write_pins(tmp_path / "pins.kml", read_pins(tmp_path / "missing.csv"))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_the_command_converts_reports_and_asks(tmp_path, capsys):
    source, out = tmp_path / "in.csv", tmp_path / "out.gpx"
    source.write_text("x,y\n500000,1105412.5\nhere,there\n")
    with pytest.raises(CommandError, match="Answer with --crs"):
        call_command("convert_pins", source, out)
    call_command("convert_pins", source, out, "--crs", "32637")
    assert "Skipped row 3" in capsys.readouterr().err
    assert next(read_pins(out)).lon == 39
