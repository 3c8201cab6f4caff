import numpy as np
import pytest
import rasterio
from PIL import Image
from rasterio.enums import ColorInterp, Resampling

from inference.errors import UnreadableImageryError
from inference.geo import Box, Tile, Window
from inference.imagery.captures import captures_in
from inference.imagery.opening import open_imagery
from tests.support.ground import PLOT, WINDOW, Ground, mismatch, write_ground

JPEG = {"compress": "jpeg", "photometric": "ycbcr", "tiled": True, "jpeg_quality": 95}
WEST = np.arange(600) < 300


def with_band(band):
    return lambda rgb: np.concatenate([rgb, np.broadcast_to(band, (1, 600, 600)).astype(np.uint8)])


def read(path, window=WINDOW):
    return open_imagery(path).read(window)


@pytest.mark.parametrize("crs", ["EPSG:32737", "EPSG:32735", "EPSG:4326", "EPSG:3857", "EPSG:21037"])
def test_any_crs_lands_in_the_right_place(tmp_path, crs):
    assert mismatch(open_imagery(write_ground(tmp_path / "a.TIF", crs=crs))) < 0.6


@pytest.mark.parametrize("profile", [JPEG, {**JPEG, "tiled": False, "blockysize": 16}])
@pytest.mark.parametrize("zoom", [19, 16.9])
def test_jpeg_files_and_their_overviews_read_true(tmp_path, profile, zoom):
    path = write_ground(tmp_path / "a.tif", **profile)
    with rasterio.open(path, "r+") as dataset:
        dataset.build_overviews([2, 4], Resampling.average)
    assert mismatch(open_imagery(path), Window.covering(PLOT.box, zoom)) < 4


@pytest.mark.parametrize("side_px", [1101, 2203])
def test_fine_jpeg_is_shrunk_in_place_up_to_its_edges(tmp_path, side_px):
    source = open_imagery(write_ground(tmp_path / "a.tif", PLOT.box, "EPSG:3857", side_px, **JPEG))
    rgb, valid = source.read(WINDOW.grown(2))
    assert valid.sum() == 512 * 512 and mismatch(source) < 1.2
    assert np.abs(rgb[2:-2, 2:-2].astype(int) - Ground().read(WINDOW).rgb).max() < 20


def test_a_turned_grid_far_north_is_placed_to_a_fraction_of_a_pixel(tmp_path):
    plot = Tile.at(20.0, 69.6, 18)
    source = open_imagery(write_ground(tmp_path / "a.tif", plot.box.grown(5), "EPSG:3413", 900))
    assert mismatch(source, plot.window(19)) < 0.6


def test_adjacent_files_leave_no_seam(tmp_path):
    west, south, east, north = PLOT.box.grown(10)
    middle = west + (east - west) * 0.4321
    write_ground(tmp_path / "w.tif", Box(west, south, middle, north), "EPSG:4326")
    write_ground(tmp_path / "deeper/e.tiff", Box(middle, south, east, north), "EPSG:4326")
    (tmp_path / "._w.tif").write_text("left by macOS")
    window = Window.covering(PLOT.box, 18.7)
    assert np.abs(read(tmp_path, window).rgb.astype(int) - Ground().read(window).rgb).max() <= 5


def test_the_footprint_of_far_apart_files_leaves_out_the_land_between(tmp_path):
    write_ground(tmp_path / "a.tif", side_px=64, **JPEG)
    write_ground(tmp_path / "b.tif", Tile.at(38, 0.5, 18).box, side_px=64)
    source = open_imagery(tmp_path)
    assert len(source.footprint.geoms) == 2
    assert not source.read(Tile.at(37.4, -0.4, 18).window(19)).valid.any()
    assert not source.read(Tile(0, 0, 0).window(0)).valid[:100].any()


def test_sixteen_bit_files_share_one_stretch(tmp_path):
    far = Tile.at(36.9, -1.3, 18)
    write_ground(tmp_path / "dim.tif", bands=lambda rgb: rgb * np.uint16(4))
    write_ground(tmp_path / "bright.tif", far.box, bands=lambda rgb: rgb * np.uint16(4) + 900)
    dim, bright = read(tmp_path).rgb, read(tmp_path, far.window(19).grown(-9)).rgb
    assert dim.max() < 128 < bright.min() and bright.max() > 250
    assert np.corrcoef(dim.ravel(), Ground().read(WINDOW).rgb.ravel())[0, 1] > 0.99


@pytest.mark.parametrize(
    "stored",
    [
        {"bands": with_band(WEST * 255), "photometric": "rgb", "alpha": "yes"},
        {"bands": lambda rgb: np.where(WEST, rgb, np.uint8(255)), "nodata": 255},
        {"bands": lambda rgb: np.where(WEST, rgb / np.float32(255), np.float32("nan"))},
        {"bands": lambda rgb: np.where(WEST, rgb, np.int16(-9999)), "nodata": -9999},
        {"bands": lambda rgb: rgb * WEST},
    ],
    ids=["alpha", "white no-data", "NaN", "negative no-data", "black collar"],
)
def test_gaps_are_invalid_and_black(tmp_path, stored):
    rgb, valid = read(write_ground(tmp_path / "a.tif", **stored))
    assert valid[:, :250].all() and not valid[:, 262:].any() and not rgb[~valid].any()


def test_no_data_in_one_band_alone_is_no_gap(tmp_path):
    path = write_ground(tmp_path / "a.tif", bands=lambda rgb: rgb * np.uint8([[[1]], [[1]], [[0]]]), nodata=0)
    assert read(path).valid.all()


def test_near_infrared_tagged_as_alpha_masks_nothing(tmp_path):
    path = write_ground(
        tmp_path / "a.tif", bands=with_band(np.arange(600) % 200), photometric="rgb", alpha="yes"
    )
    assert mismatch(open_imagery(path)) < 0.6


def test_bands_are_taken_by_their_colours(tmp_path):
    path = write_ground(tmp_path / "a.tif", bands=lambda rgb: rgb[::-1], photometric="minisblack")
    with rasterio.open(path, "r+") as dataset:
        dataset.colorinterp = [ColorInterp.blue, ColorInterp.green, ColorInterp.red]
    assert mismatch(open_imagery(path)) < 0.6


def test_grey_and_palette_files_become_rgb(tmp_path):
    path = write_ground(tmp_path / "a.tif", bands=lambda rgb: rgb[:1])
    grey = read(path).rgb
    with rasterio.open(path, "r+") as dataset:
        dataset.write_colormap(1, {value: (value, 7, 9, 255) for value in range(256)})
    assert np.array_equal(grey[..., 0], grey[..., 2])
    assert np.array_equal(read(path).rgb, grey * (1, 0, 0) + (0, 7, 9))


def test_a_plain_picture_is_refused(tmp_path):
    Image.new("RGB", (64, 64)).save(tmp_path / "photo.tif")
    with pytest.raises(UnreadableImageryError, match=r"photo\.tif is not georeferenced"):
        open_imagery(tmp_path)


def test_a_file_that_was_cut_short_is_refused(tmp_path):
    path = write_ground(tmp_path / "a.tif", **JPEG)
    path.write_bytes(path.read_bytes()[:20_000])
    with pytest.raises(UnreadableImageryError, match="cut short"):
        open_imagery(path)


def test_a_file_cannot_lead_to_another_file(tmp_path):
    other = write_ground(tmp_path / "other.tif", side_px=64)
    source = f"<SimpleSource><SourceFilename>{other}</SourceFilename></SimpleSource>"
    (tmp_path / "vrt.tif").write_text(
        f'<VRTDataset rasterXSize="9" rasterYSize="9">'
        f'<VRTRasterBand band="1">{source}</VRTRasterBand></VRTDataset>'
    )
    with rasterio.open(write_ground(tmp_path / "tagged.tif", side_px=128), "r+") as dataset:
        dataset.update_tags(ns="OVERVIEWS", OVERVIEW_FILE=str(other))
    for name, cause in (("vrt.tif", "another format"), ("tagged.tif", "names another file")):
        with pytest.raises(UnreadableImageryError, match=cause):
            open_imagery(tmp_path / name)


def test_folders_by_year_are_captures_and_the_newest_is_on_top(tmp_path):
    write_ground(tmp_path / "2020/a.tif", side_px=500)
    write_ground(tmp_path / "2016/a.tif", bands=lambda rgb: rgb // 2)
    captures = captures_in(tmp_path)
    assert [(capture.year, mismatch(capture.source) < 1) for capture in captures] == [
        (2016, False),
        (2020, True),
    ]
    assert mismatch(open_imagery(tmp_path)) < 1
    with pytest.raises(UnreadableImageryError, match="a folder for each year"):
        captures_in(tmp_path / "2020")


def test_a_geotiff_on_the_web_is_read_in_parts(tmp_path, server):
    server.files["a.tif"] = write_ground(
        tmp_path / "a.tif", PLOT.box.grown(200), side_px=1800, tiled=True
    ).read_bytes()
    assert mismatch(open_imagery(f"{server.url}/files/a.tif?sig=1")) < 0.6
    assert all("Range" in asked.headers for asked in server.asked)
    assert len(server.asked) * 2**19 < 0.7 * len(server.files["a.tif"])
