import gzip
import io

import openpyxl
import pytest
import shapely

from qc.exchange.formats.errors import AmbiguousFileError, PinFileError

CLEAN = "name,lon,lat\nClinic,36.8125,-1.2875\nCafé,36.825,-1.3\n"
PINS = [(pytest.approx(36.8125), pytest.approx(-1.2875), "Clinic"), (pytest.approx(36.825), -1.3, "Café")]
ELL = "POLYGON((36 1, 36.001 1, 36.001 1.0001, 36.0001 1.0001, 36.0001 1.001, 36 1.001, 36 1))"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n,,\n\n"),
        CLEAN.replace(",", " , "),
        f"Survey of latitude and longitude, 2024\n\n{CLEAN}",
        f"sep=,\n{CLEAN}",
        CLEAN.replace("name,lon,lat", "NAME,Longitude (°E),GPS Latitude"),
        CLEAN.replace("name,lon,lat", "Name,X,Y"),
        CLEAN.replace("Café", "name,lon,lat\nCafé"),
        "name,lon,Latitude (°S)\nClinic,36.8125,1.2875\nCafé,36.825,1.3",
        'name,lat,lng\nClinic,"1°17\'15""S",36°48′45″E\nCafé,S 1 18.0,"36,825"',
        'name,Lat/Long\nClinic,"-1.2875, 36.8125"\nCafé,"(−1.3, 36.825)"',
        "name,gps\nClinic,-1.2875 36.8125 1650.0 4.9\nCafé,-1.3 36.825 0 0",
        "WKT,name\nPOINT (36.8125 -1.2875),Clinic\nPOINT Z (36.825 -1.3 0),Café",
    ],
)
def test_a_csv_gives_the_same_pins_however_it_was_saved(read, skipped, saved):
    assert [pin[:3] for pin in read("pins.csv", saved)] == PINS
    assert not skipped


@pytest.mark.parametrize(
    ("saved", "topic", "answers"),
    [
        (CLEAN.encode("cp1252"), "encoding", {"encoding": "cp1252"}),
        ('name,where\nClinic,"36.8125, -1.2875"\nCafé,"36.825, -1.3"', "order", {"order": "lon,lat"}),
        (CLEAN.replace("lon,lat", "a,b"), "columns", {"lon_column": "a", "lat_column": "B"}),
        (
            "name,from_lon,from_lat,to_lon,to_lat\nClinic,1,2,36.8125,-1.2875\nCafé,1,2,36.825,-1.3",
            "columns",
            {"lon_column": "to_lon", "lat_column": "to_lat"},
        ),
    ],
)
def test_an_ambiguous_csv_is_asked_about(read, saved, topic, answers):
    with pytest.raises(AmbiguousFileError) as asked:
        read("pins.csv", saved)
    assert asked.value.topic == topic
    assert [pin[:3] for pin in read("pins.csv", saved, **answers)] == PINS


def test_metres_are_asked_about_and_then_projected(read):
    saved = 'name,easting,northing\nA,"500,000.0",1 105 412.5\n'
    with pytest.raises(AmbiguousFileError, match="metres"):
        read("pins.csv", saved)
    assert read("pins.csv", saved, crs="EPSG:32637")[0][:2] == pytest.approx((39, 10), abs=1e-4)


def test_swapped_headings_are_asked_about(read):
    saved = "name,lon,lat\nA,11.55,104.92\n"
    with pytest.raises(AmbiguousFileError, match="swapped"):
        read("pins.csv", saved)
    assert read("pins.csv", saved, order="lat,lon")[0][:2] == (104.92, 11.55)


def test_with_no_header_a_number_past_90_is_the_longitude(read):
    assert read("pins.csv", "11.5512,104.9201\n11.5513,104.9202")[0][:2] == (
        104.9201,
        11.5512,
    )


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("A,,", "no coordinates"),
        ("A,0,0", "no fix"),
        ("Total,73.6375,-2.5875", "summary"),
        ("A,36.8,nan", "latitude nan"),
        ("A,36,8,-1,3", "more cells"),
        ("A,1.3 S,36.8 E", "swapped"),
        ("A,36.812.500,-1.3", "longitude 36812500"),
    ],
)
def test_a_bad_row_is_skipped_with_its_reason(read, skipped, row, reason):
    assert len(read("pins.csv", CLEAN + row)) == 2
    [(where, why)] = skipped
    assert where == "row 4"
    assert reason in why


def test_a_stray_quotation_mark_does_not_swallow_rows(read):
    with pytest.raises(PinFileError, match="Row 2 opens a quotation mark"):
        read("pins.csv", 'lon,lat,note\n36.8125,-1.2875,"tin\n36.8250,-1.3000,thatch\n')


def test_open_buildings_with_no_header_gets_a_pin_on_its_roof(read):
    centroid = shapely.from_wkt(ELL).centroid
    row = f'{centroid.y:.8f},{centroid.x:.8f},120.5,0.81,"{ELL}",6GHR2222+2222\n'
    [pin] = read("1f3_buildings.csv.gz", gzip.compress(row.encode()))
    assert shapely.from_wkt(ELL).contains(shapely.Point(pin[:2]))
    assert pin.attributes["confidence"] == "0.81"


def test_an_odk_outline_becomes_a_pin(read):
    [pin] = read(
        "odk.csv", "KEY,roof\n1,1.0 36.0 0 0;1.0 36.002 0 0;1.002 36.002 0 0;1.002 36.0 0 0;1.0 36.0 0 0"
    )
    assert pin[:2] == pytest.approx((36.001, 1.001))


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def test_a_workbooks_sheet_of_pins_is_found_or_asked_for(read):
    rows = [["Houses"], [], [None, "Name", "Long", "Lat"], [None, "Clinic", 36.8125, "-1,2875"]]
    rows.append([None, "Café", 36.825, -1.3])
    assert [pin[:3] for pin in read("a.xlsx", workbook(Notes=[["Read me"]], Pins=rows))] == PINS
    with pytest.raises(AmbiguousFileError, match="North, South"):
        read("a.xlsx", workbook(North=rows, South=rows))
    assert len(read("a.xlsx", workbook(North=rows, South=rows[:-1]), layer="South")) == 1
