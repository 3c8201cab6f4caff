"""Scenes made of plain pictures, each with a mask or with a copy on which its tags are rendered.

They have no place on Earth, so they are laid side by side on the equator and then treated like any other.
"""

import math
from pathlib import Path

import cv2
import numpy as np
import shapely
from rasterio.features import shapes
from shapely.geometry import shape

from inference.geo import Window, lonlat_to_px, zoom_for
from inference.imagery.memory import MemorySource
from inference.imagery.pixels import blank
from inference.imagery.source import Mask, Rgb
from inference.rooftops.scenes import BadSceneError, Geometries, Scene, name_and_region, read_facts

PICTURE_SUFFIXES = {".jpeg", ".jpg", ".png", ".tif", ".tiff"}
GAP_PX = 8
# JPEG noise and ringing stay under this difference, once smoothed.
TAG_DIFFERENCE = 32
SMALLEST_TAG_PX = 9


def read_picture_scene(folder: Path) -> Scene:
    m_per_px = read_facts(folder).get("m_per_px")
    if not isinstance(m_per_px, int | float) or not 0.01 <= m_per_px <= 10:
        raise BadSceneError(f'{folder / "source.json"} must give the pictures\' scale, as "m_per_px": 0.3.')
    has_masks = (folder / "masks").is_dir()
    pairs = _read_pairs(folder / "images", folder / ("masks" if has_masks else "tagged"))
    window, corners = _lay_out([picture.shape for picture, _ in pairs], m_per_px)
    pixels, marked = blank(window.width_px, window.height_px), np.zeros(window[:2:-1], bool)
    land = []
    for (picture, labels), (x, y) in zip(pairs, corners, strict=True):
        height, width, _ = picture.shape
        place = np.s_[y : y + height, x : x + width]
        pixels.rgb[place], pixels.valid[place] = picture, True
        marked[place] = _roof_mask(labels) if has_masks else tag_mask(picture, labels)
        land.append(shapely.box(x, y, x + width, y + height))
    buildings = _outlines(marked) if has_masks else shapely.points(tag_centres(marked))

    def on_earth(geometries: Geometries) -> Geometries:
        return np.asarray(shapely.transform(geometries, lambda p: np.column_stack(window.to_lonlat(*p.T))))

    return Scene(
        *name_and_region(folder),
        MemorySource(window, pixels),
        shapely.union_all(on_earth(np.array(land))),
        on_earth(np.asarray(buildings)),
        joins_neighbours=has_masks,
    )


def tag_mask(plain: Rgb, tagged: Rgb) -> Mask:
    difference = np.abs(cv2.blur(plain.astype(np.float32) - tagged, (3, 3))).max(axis=2)
    changed = (difference > TAG_DIFFERENCE).view(np.uint8)
    return np.asarray(cv2.morphologyEx(changed, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8)) > 0)


def tag_centres(tags: Mask) -> np.ndarray:
    """(n, 2) pixel positions. Tags are all of one size, so a patch of twice the usual area holds two."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(tags.view(np.uint8))
    patches = [patch for patch in range(1, count) if stats[patch, cv2.CC_STAT_AREA] >= SMALLEST_TAG_PX]
    usual_px = np.median(stats[patches, cv2.CC_STAT_AREA]) if patches else 0
    centres = []
    for patch in patches:
        x, y, width, height, area_px = stats[patch]
        points = np.argwhere(labels[y : y + height, x : x + width] == patch)[:, ::-1] + (x + 0.5, y + 0.5)
        along = np.linalg.eigh(np.cov(points.T))[1][:, -1]
        pieces = np.array_split(points[np.argsort(points @ along)], max(1, round(area_px / usual_px)))
        centres += [piece.mean(axis=0) for piece in pieces]
    return np.reshape(centres, (-1, 2))


def _roof_mask(labels: Rgb) -> Mask:
    """Roofs may be marked with 1 or with 255."""
    grey = labels.max(axis=2)
    return np.asarray(grey > (0 if grey.max() == 1 else 127))


def _outlines(mask: Mask) -> Geometries:
    return np.array([shape(outline) for outline, _ in shapes(mask.view(np.uint8), mask)], object)


def _read_pairs(images: Path, labels: Path) -> list[tuple[Rgb, Rgb]]:
    if not labels.is_dir():
        raise BadSceneError(f"{images.parent} has images/, but neither masks/ nor tagged/ beside it.")
    partners = {path.stem: path for path in _pictures_in(labels)}
    pairs = []
    for path in _pictures_in(images):
        if path.stem not in partners:
            raise BadSceneError(f"{labels} has no picture named {path.stem}, to go with {path.name}.")
        pairs.append((_read_picture(path), _read_picture(partners[path.stem])))
        if pairs[-1][0].shape != pairs[-1][1].shape:
            raise BadSceneError(f"{path} and {partners[path.stem]} differ in size.")
    if not pairs:
        raise BadSceneError(f"{images} holds no pictures.")
    return pairs


def _pictures_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in PICTURE_SUFFIXES)


def _read_picture(path: Path) -> Rgb:
    picture = cv2.imread(str(path))
    if picture is None:
        raise BadSceneError(f"{path} is not a picture.")
    return np.asarray(picture[..., ::-1], np.uint8)


def _lay_out(sizes: list[tuple[int, ...]], m_per_px: float) -> tuple[Window, list[tuple[int, int]]]:
    """A window that holds the pictures in rows, and the corner of each."""
    row_px = max(math.isqrt(sum(size[0] * size[1] for size in sizes)), *(size[1] for size in sizes))
    corners, x, y, bottom = [], 0, 0, 0
    for height, width, _ in sizes:
        if x + width > row_px:
            x, y = 0, bottom + GAP_PX
        corners.append((x, y))
        x, bottom = x + width + GAP_PX, max(bottom, y + height)
    zoom = zoom_for(m_per_px, 0)
    left, top = lonlat_to_px(0.0, 0.0, zoom)
    return Window(zoom, int(left), int(top), row_px, bottom), corners
