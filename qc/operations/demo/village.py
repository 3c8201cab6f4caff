"""Draws a village as if seen from above, once for each of several years. No real place is shown."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from inference.geo import Floats, Tile, Window
from inference.imagery.kept import write_geotiff
from inference.imagery.source import Pixels
from qc.operations.demo.layout import YEARS, House, Layout, lay_out

Canvas = NDArray[np.floating]

WINDOW: Window = Tile.at(33.42, -9.05, 16).window(19)
SIDE_PX = WINDOW.width_px
PX_PER_M = 1 / WINDOW.m_per_px
# Light comes from the north-west, so shadows fall this way.
SHADOW = np.array([0.6, 0.8])
FIELDS = np.array(
    [(104, 120, 68), (126, 128, 80), (146, 126, 92), (88, 108, 62), (134, 110, 82), (116, 126, 76)]
)
EARTH = np.array((172, 142, 108), np.float32)
LEAVES = np.array((56, 84, 46), np.float32)
GRASS = np.array((112, 120, 76), np.float32)
# The share of each colour that a shadow takes: skylight leaves more of the blue.
SHADE = np.array((0.62, 0.58, 0.48), np.float32)


def write_village(folder: Path) -> Layout:
    """Writes `YEAR/village.tif` for each year."""
    random = np.random.default_rng(7)
    layout = lay_out(random)
    ground, (crowns, foliage) = _ground(random, layout), _trees(random, layout)
    _cast_shadows(ground, crowns, layout.houses)
    stains = 1 + 0.045 * _noise(random, 5) + 0.025 * _noise(random, 2)
    for year in YEARS:
        picture = ground.copy()
        for house in layout.houses:
            _draw_roof(picture, house, year)
        picture = _blend(picture * stains, foliage, crowns)
        picture = cv2.GaussianBlur(picture, (0, 0), 0.6) * random.normal(1, 0.025, 3) + 2 * _noise(random, 1)
        (folder / str(year)).mkdir(parents=True)
        pixels = Pixels(picture.clip(0, 255).astype(np.uint8), np.ones((SIDE_PX, SIDE_PX), bool))
        write_geotiff(folder / str(year) / "village.tif", WINDOW, pixels)
    return layout


def _ground(random: np.random.Generator, layout: Layout) -> Canvas:
    corners = random.uniform(0, SIDE_PX, (150, 2))
    rows, columns = np.mgrid[:SIDE_PX:4, :SIDE_PX:4]
    coarse = KDTree(corners).query(np.dstack([columns, rows]), p=3)[1]
    field = coarse.repeat(4, axis=0).repeat(4, axis=1)
    y, x = np.mgrid[:SIDE_PX, :SIDE_PX].astype(np.float32)
    heading = random.uniform(0, np.pi, len(corners)).astype(np.float32)[field]
    furrows = 1 + 0.05 * np.sin(1.3 * (x * np.cos(heading) + y * np.sin(heading)))
    ground = (
        FIELDS[random.integers(len(FIELDS), size=len(corners))].astype(np.float32)[field] * furrows[..., None]
    )
    borders = cv2.morphologyEx(field.astype(np.uint8), cv2.MORPH_GRADIENT, np.ones((4, 4), np.uint8)) > 0
    ground = _blend(ground, LEAVES, _soft(borders, 2) * (0.6 + 0.5 * _noise(random, 7)))
    settled, trodden = np.zeros((2, SIDE_PX, SIDE_PX), np.uint8)
    for house in layout.houses:
        centre = _px(np.array(house[:2])).tolist()
        cv2.circle(settled, centre, int(24 * PX_PER_M), 1, -1)
        cv2.circle(trodden, centre, int(random.uniform(6, 11) * PX_PER_M), 1, -1)
    ground = _blend(ground, GRASS, _soft(settled, 12))
    ground = _blend(ground, EARTH * 0.92, _soft(trodden, 8) * (0.9 + 0.3 * _noise(random, 12)))
    paved = np.zeros_like(trodden)
    for index, road in enumerate(layout.roads):
        cv2.polylines(paved, [_px(np.array(road.coords))], False, 1, int((3.5 if index else 6) * PX_PER_M))
    ground = _blend(ground, EARTH * 1.1, _soft(paved, 2) * (1.05 + 0.1 * _noise(random, 6)))
    ground *= 1 + 0.05 * _noise(random, 90) + 0.035 * _noise(random, 18)
    return ground


def _trees(random: np.random.Generator, layout: Layout) -> tuple[Canvas, Canvas]:
    """How much of each pixel is under a crown, and the crowns' colours."""
    cover = np.zeros((SIDE_PX, SIDE_PX), np.uint8)
    for x_m, y_m, radius_m in layout.trees:
        for lobe in random.normal((x_m, y_m), radius_m / 3, (6, 2)):
            cv2.circle(cover, _px(lobe).tolist(), int(0.55 * radius_m * PX_PER_M), 1, -1)
    height = _soft(cover, 4) * (1 + 0.1 * _noise(random, 4))
    lit = (height - np.roll(height, (1, 1), (0, 1))) * 2.2
    foliage = LEAVES * (1 + lit + 0.12 * _noise(random, 30) + 0.08 * _noise(random, 2))
    return _soft(cover, 0.8), foliage


def _cast_shadows(ground: Canvas, crowns: Canvas, houses: list[House]) -> None:
    shade = np.roll(crowns[..., 0] > 0.5, (7, 5), (0, 1)).astype(np.uint8)
    for house in houses:
        eaves = _corners(house)[:4]
        cv2.fillConvexPoly(shade, cv2.convexHull(_px(np.vstack([eaves, eaves + 1.7 * SHADOW]))), 1)
    ground *= 1 - _soft(shade, 0.9) * SHADE


def _draw_roof(picture: Canvas, house: House, year: int) -> None:
    corners = _corners(house)
    for face in ([0, 1, 5, 4], [2, 3, 4, 5], [1, 2, 5], [3, 0, 4]):
        outward = corners[face[:2]].mean(axis=0) - house[:2]
        light = 1 - 0.16 * outward @ SHADOW / np.linalg.norm(outward)
        cv2.fillConvexPoly(picture, _px(corners[face]), [light * part for part in house.roof_in(year)])


def _corners(house: House) -> Floats:
    """The four corners of the eaves, and then the two ends of the ridge."""
    along, across = house.length_m / 2, house.width_m / 2
    ridge = along - across * house.hipped
    own = [(-along, -across), (along, -across), (along, across), (-along, across), (-ridge, 0), (ridge, 0)]
    cos, sin = np.cos(house.angle), np.sin(house.angle)
    return np.array(np.array(own) @ [[cos, sin], [-sin, cos]] + house[:2])


def _px(metres: Floats) -> NDArray[np.int32]:
    return np.round(metres * PX_PER_M).astype(np.int32)


def _noise(random: np.random.Generator, grain_px: int) -> Canvas:
    coarse = random.standard_normal((SIDE_PX // grain_px,) * 2, np.float32)
    return np.asarray(cv2.resize(coarse, (SIDE_PX, SIDE_PX), interpolation=cv2.INTER_CUBIC), np.float32)[
        ..., None
    ]


def _soft(mask: NDArray[np.uint8] | NDArray[np.bool_], sigma_px: float) -> Canvas:
    return np.asarray(cv2.GaussianBlur(mask.astype(np.float32), (0, 0), sigma_px), np.float32)[..., None]


def _blend(under: Canvas, over: Canvas, share: Canvas) -> Canvas:
    return np.asarray(under + (over - under) * share.clip(0, 1))
