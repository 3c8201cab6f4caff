import json
import sqlite3
from contextlib import closing
from urllib.parse import quote

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inference.errors import RoofpinError, UnreadableImageryError
from inference.geo import EQUATOR_M, Tile, Window
from inference.imagery.opening import open_imagery
from inference.imagery.pasted import tile_service, unwrapped
from inference.imagery.static_maps import StaticMapsAccount, StaticMapsSource, signed
from inference.imagery.templates import fill, with_key, without_key
from inference.imagery.tiles import TileSource, surveyed
from tests.support.ground import LAT, LON, PLOT, WINDOW, mismatch
from tests.support.imagery_server import KEY, SECRET, Answer, placeholder, png

GETMAP = "/wms?SERVICE=WMS&REQUEST=GetMap&LAYERS=ortho&FORMAT=image/png"
WMS_XML = """<WMS_Capabilities version="1.3.0" xmlns="http://www.opengis.net/wms"><Capability>
<Request><GetMap><Format>image/png</Format></GetMap></Request>
<Layer><CRS>EPSG:4326</CRS><Layer><Name>roads</Name></Layer>
<Layer><Name>ortho</Name><Attribution><Title>Survey office</Title></Attribution></Layer></Layer>
</Capability></WMS_Capabilities>"""


def wmts_xml(url):
    matrices = "".join(
        f"<TileMatrix><ows:Identifier>level:{z}</ows:Identifier><TileWidth>256</TileWidth>"
        f"<ScaleDenominator>{EQUATOR_M / 256 / 2**z / 0.00028}</ScaleDenominator>"
        "<TopLeftCorner>-20037508.34 20037508.34</TopLeftCorner></TileMatrix>"
        for z in (18, 19)
    )
    return f"""<Capabilities xmlns="http://www.opengis.net/wmts/1.0" xmlns:ows="http://www.opengis.net/ows/1.1">
    <Contents><Layer><ows:Identifier>ortho</ows:Identifier>
    <TileMatrixSetLink><TileMatrixSet>web</TileMatrixSet></TileMatrixSetLink>
    <ResourceURL format="image/jpeg" resourceType="tile"
    template="{url}/rows/{{TileMatrix}}/{{TileRow}}/{{TileCol}}"/>
    </Layer><TileMatrixSet><ows:Identifier>web</ows:Identifier>
    <ows:SupportedCRS>urn:ogc:def:crs:EPSG::3857</ows:SupportedCRS>{matrices}</TileMatrixSet>
    </Contents></Capabilities>""".encode()


def static_maps(server, fetcher, key=KEY):
    return StaticMapsSource(StaticMapsAccount(f"{server.url}/maps/api/staticmap", key, SECRET), 19, fetcher)


@pytest.mark.parametrize(
    "pasted",
    [
        "HOST/xyz/{z}/{x}/{y}.jpg",
        " tms[19]:HOST/{switch:xyz,xyz}/{zoom}/{x}/{y}.jpg{header(Referer,me)}\n",
        "HOST/xyz/%7Bz%7D/%7Bx%7D/%7By%7D.jpg",
        "HOST/xyz/{z}/{x}/{y}{r}.jpg",
        "HOST/512/{z}/{x}/{y}",
        "HOST/tms/{z}/{x}/{-y}",
        "HOST/tms/{z}/{x}/{ty}",
        "HOST/quad/{q}",
        "HOST/rows/{TileMatrix}/{TileRow}/{TileCol}",
        "wms:HOST" + GETMAP + "&VERSION=1.1.1&SRS={proj}&WIDTH={width}&HEIGHT={height}&BBOX={bbox}",
        "HOST" + GETMAP + "&VERSION=1.3.0&CRS=EPSG:4326&WIDTH=256&HEIGHT=256&BBOX={bbox}",
        "HOST" + GETMAP + "&VERSION=1.1.1&SRS=EPSG:4326&WIDTH={width}&HEIGHT={height}&BBOX={w},{s},{e},{n}",
        "HOST" + GETMAP + "&VERSION=1.3.0&CRS=EPSG:27700&WIDTH=80&HEIGHT=60&BBOX=1,2,3,4",
    ],
)
def test_addresses_are_read_as_people_paste_them(server, pasted):
    assert mismatch(open_imagery(pasted.replace("HOST", server.url))) < 2


def test_a_qgis_layer_source_gives_its_url_and_levels(server, fetcher):
    service = tile_service(f"type=xyz&url={quote(server.xyz, safe='')}&zmax=18&zmin=3", fetcher)
    assert (service.template, service.min_level, service.max_level) == (server.xyz, 3, 18)


def test_tilejson_gives_scheme_bounds_and_a_credit_without_markup(server, fetcher):
    described = {"tiles": ["/tms/{z}/{x}/{y}"], "scheme": "tms", "maxzoom": 19, "bounds": PLOT.box}
    server.files["a.json"] = json.dumps(described | {"attribution": "<a href=x>A &amp; B</a>"}).encode()
    service = tile_service(f"{server.url}/files/a.json", fetcher)
    assert service.credit == "A & B"
    assert mismatch(TileSource(service, fetcher)) < 2
    assert TileSource(service, fetcher).read(WINDOW.grown(50)).valid.sum() == 512 * 512


def test_wms_capabilities_ask_which_layer(server, fetcher):
    server.files["wms.xml"] = WMS_XML.encode()
    with pytest.raises(UnreadableImageryError, match="layers: roads, ortho"):
        tile_service(f"{server.url}/wms", fetcher)
    service = tile_service(f"{server.url}/wms", fetcher, layer="ortho")
    assert service.credit == "Survey office" and mismatch(TileSource(service, fetcher)) < 2


def test_wmts_capabilities_give_levels_by_their_own_names(server):
    server.files["WMTSCapabilities.xml"] = wmts_xml(server.url)
    assert mismatch(open_imagery(f"{server.url}/files/WMTSCapabilities.xml")) < 2
    assert "/rows/level:19/" in server.asked[-1].target


def test_a_wms_error_sent_with_200_is_told_in_its_words(server):
    with pytest.raises(UnreadableImageryError, match="says: No such layer"):
        open_imagery(f"{server.url}{GETMAP}s&VERSION=1.1.1".replace("ortho", "typo")).read(WINDOW)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/{z}/{x}", "needs {z}, {x} and {y}"),
        ("/19/1/2.png", "one tile"),
        ("/{z}/{x}/{y}/{time}", "Replace {time}"),
    ],
)
def test_a_faulty_address_is_named_before_anything_is_sent(server, path, cause):
    with pytest.raises(UnreadableImageryError, match=cause):
        open_imagery(server.url + path)
    assert not server.asked


def test_subdomains_are_spread_and_quadkeys_start_at_the_top():
    assert {fill("{s}", Tile(5, x, 0), 256) for x in range(3)} == {"a", "b", "c"}
    assert fill("{q}", Tile(3, 3, 5), 256) == "213"


def test_a_key_is_taken_out_of_an_address_and_put_back():
    url = "https://a.example/{z}?access_token=p%2Fk&b=1"
    assert without_key(url) == ("https://a.example/{z}?access_token={apikey}&b=1", "p/k")
    assert with_key(*without_key(url)) == url


@given(
    st.lists(
        st.sampled_from(["http://", "tms[", "1]:", "url=", "{", "}", "z", "&", "[", ":", "%7B", "@", "é"])
    )
)
def test_any_text_is_an_address_or_a_clear_refusal(pieces):
    try:
        assert "://" in unwrapped("".join(pieces))[0]
    except RoofpinError as error:
        assert "address" in str(error)


def test_a_service_of_unknown_depth_falls_back_on_coarser_tiles(server):
    server.levels = range(19)
    assert mismatch(open_imagery(server.xyz)) < 3


def test_a_survey_finds_the_tile_size_and_a_shallow_depth(server, fetcher):
    server.levels = range(17)
    service, _ = surveyed(tile_service(server.url + "/large/{z}/{x}/{y}", fetcher), fetcher, (LON, LAT))
    assert (service.tile_px, service.grid.max_zoom) == (512, 17)


@pytest.mark.parametrize(
    "answer",
    [
        Answer(404),
        Answer(204),
        placeholder(),
        Answer(200, png(np.zeros((256, 256, 4), np.uint8))),
        Answer(200, png(np.full((256, 256, 3), 255, np.uint8))),
        Answer(200, png(np.full((1, 1, 3), 90, np.uint8))),
        Answer(200, png(np.full((256, 256, 3), 90, np.uint8)), {"X-VE-Tile-Info": "no-tile"}),
    ],
    ids=["404", "204", "words on grey", "clear", "white", "one pixel", "marked"],
)
def test_placeholders_count_as_missing(server, answer):
    server.fault = lambda asked: answer
    assert not open_imagery(server.xyz).read(WINDOW).valid.any()


def test_flat_sea_is_imagery(server):
    server.fault = lambda asked: Answer(200, png(np.full((256, 256, 3), (10, 40, 70), np.uint8)))
    assert open_imagery(server.xyz).read(WINDOW).valid.all()


def test_static_maps_are_signed_as_google_documents():
    url = "/maps/api/staticmap?center=11.5,104.9&zoom=19&size=600x600&maptype=satellite&key=TEST"
    assert signed(url, SECRET).endswith("&signature=vzn34koYz8yAoe04XQ8kC6Z5FqY=")


def test_static_maps_join_without_their_logos(server, fetcher):
    assert mismatch(static_maps(server, fetcher), WINDOW.grown(300)) == 0
    assert len({asked.target for asked in server.asked}) == len(server.asked)


@pytest.mark.parametrize(("side_px", "headers"), [(100, {}), (600, {"X-Staticmap-API-Warning": "Error"})])
def test_static_maps_error_pictures_count_as_missing(server, fetcher, side_px, headers):
    server.fault = lambda asked: Answer(200, png(np.full((side_px, side_px, 3), 90, np.uint8)), headers)
    assert not static_maps(server, fetcher).read(WINDOW).valid.any()


def test_a_refusal_is_not_retried_and_does_not_repeat_the_key(server, fetcher):
    with pytest.raises(UnreadableImageryError, match=r"HTTP 403\)\. The provided API key … is invalid"):
        static_maps(server, fetcher, "wrong").read(WINDOW)
    assert len({asked.target for asked in server.asked}) == len(server.asked)


def test_mbtiles_count_rows_from_the_south(tmp_path, server):
    with closing(sqlite3.connect(tmp_path / "a.MBTiles")) as database, database:
        database.execute("CREATE TABLE tiles (zoom_level, tile_column, tile_row, tile_data)")
        rows = [(z, x, 2**z - 1 - y, server.tile(z, x, y).body) for z, x, y in PLOT.children(19)]
        database.executemany("INSERT INTO tiles VALUES (?, ?, ?, ?)", rows)
    source = open_imagery(tmp_path / "a.MBTiles")
    assert source.footprint.equals(PLOT.box.polygon) and source.credit == ""
    assert mismatch(source) < 2 and mismatch(source, Window.covering(PLOT.box, 18)) < 2


def test_another_file_named_mbtiles_is_refused(tmp_path):
    (tmp_path / "a.mbtiles").write_text("hello" * 100)
    with pytest.raises(UnreadableImageryError, match="cannot be read as MBTiles"):
        open_imagery(tmp_path / "a.mbtiles")
