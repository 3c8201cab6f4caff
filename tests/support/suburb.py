"""A drawn suburb in several years, for testing roof age. It says nothing about accuracy."""

import json

import cv2
import numpy as np
from PIL import Image

from inference.geo import Tile, Window, zoom_for
from inference.imagery.captures import Capture
from inference.imagery.kept import write_geotiff
from inference.imagery.memory import MemorySource
from inference.imagery.source import Pixels

BROWN, WHITE, SLATE = (125, 100, 85), (205, 205, 200), (65, 70, 75)
LOT_PX = 48
SIDE_PX = 6 * LOT_PX
BLOCK = Tile.at(-117.4, 34.0, 15).box
WINDOW = Window.covering(BLOCK, zoom_for(0.6, BLOCK.centre_lat))._replace(width_px=SIDE_PX, height_px=SIDE_PX)


def centre_px(house):
    return house % 6 * LOT_PX + LOT_PX // 2, house // 6 * LOT_PX + LOT_PX // 2


def pins(*houses):
    return WINDOW.to_lonlat(*np.array([centre_px(house) for house in houses], float).T)


def picture(year, coverings=None, right_px=0, down_px=0, exposure=1.0):
    """36 brown houses, but for the `coverings` given by house number."""
    layout = np.random.default_rng(0)
    rgb = (95, 105, 75) + 14 * cv2.resize(layout.normal(size=(40, 40)), (SIDE_PX, SIDE_PX))[..., None]
    for house in range(36):
        (x, y), (half_width, half_height) = centre_px(house), layout.integers(9, 14, 2)
        rgb[y - half_height : y + half_height + 2, x - half_width : x + half_width + 2] = 35
        rgb[y - half_height : y + half_height, x - half_width : x + half_width] = (coverings or {}).get(
            house, BROWN
        )
        rgb[y : y + half_height, x - half_width : x + half_width] *= 0.92
        rgb[y + half_height + 2 : y + 23, x + 2 : x + 8] = 170
    rgb = np.roll(cv2.GaussianBlur(rgb, (3, 3), 0.7), (down_px, right_px), (0, 1)) * exposure
    return (rgb + np.random.default_rng(year).normal(0, 3, rgb.shape)).clip(1, 255).astype(np.uint8)


def capture(year, rgb=None, valid=None):
    rgb = picture(year) if rgb is None else rgb
    valid = np.ones(rgb.shape[:2], bool) if valid is None else valid
    return Capture(year, MemorySource(WINDOW, Pixels(rgb * valid[..., None], valid)))


def write_imagery(folder, pictures):
    for year, rgb in pictures.items():
        (folder / str(year)).mkdir(parents=True)
        write_geotiff(folder / str(year) / "suburb.tif", WINDOW, capture(year, rgb).source.pixels)
    return folder


def write_building(folder, new_roof_year, years=range(2012, 2019), name="{}.png", size_px=(90, 80)):
    """In the paper's layout, with the roof filling most of each image."""
    folder.mkdir(parents=True)
    x, y = centre_px(14)
    for year in years:
        is_new = new_roof_year and year >= new_roof_year
        rgb = picture(year, {14: WHITE if is_new else BROWN}, exposure=1 + 0.06 * (year % 3 - 1))
        Image.fromarray(rgb[y - 16 : y + 16, x - 16 : x + 16]).resize(size_px).save(
            folder / name.format(year)
        )
    (folder / "metadata.json").write_text(json.dumps({"new_roof_year": new_roof_year}))
    return folder
