"""Small scene folders, and a stand-in for the network whose answers are known."""

import json

import cv2
import numpy as np
import shapely

from inference.geo import Tile
from inference.imagery.kept import write_geotiff
from inference.imagery.memory import MemorySource
from inference.imagery.source import Pixels
from inference.rooftops.detector import Detector
from inference.rooftops.model_folder import Decoding, ModelInfo
from inference.rooftops.scenes import Scene

# About 150 m a side, at 0.3 m per pixel.
FIELD = Tile.at(33.4, -1.0, 18).window(19)
ROOFS_PX = [(x, y) for x in range(50, 500, 80) for y in range(45, 500, 85)]


def lonlat(geometry, window=FIELD):
    """From the window's pixels."""
    return shapely.transform(geometry, lambda points: np.column_stack(window.to_lonlat(*points.T)))


def squares(centres_px=ROOFS_PX, half_px=12):
    return shapely.buffer(shapely.points(np.reshape(centres_px, (-1, 2))), half_px, cap_style="square")


def field_picture(centres_px=ROOFS_PX):
    rgb = np.random.default_rng(0).normal((70, 95, 50), 5, (FIELD.height_px, FIELD.width_px, 3))
    for x, y in centres_px:
        rgb[y - 9 : y + 15, x - 9 : x + 15] = 30
        rgb[y - 12 : y + 12, x - 12 : x + 12] = 205
    return rgb.astype(np.uint8)


def field_scene(centres_px=ROOFS_PX, **changes):
    pixels = Pixels(field_picture(centres_px), np.ones((FIELD.height_px, FIELD.width_px), bool))
    parts = {"land": FIELD.box.polygon, "buildings": lonlat(squares(centres_px))} | changes
    return Scene("field", "Nowhere", MemorySource(FIELD, pixels), **parts)


def write_geojson(path, geometries):
    features = [{"type": "Feature", "geometry": shapely.geometry.mapping(shape)} for shape in geometries]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))


def write_scene(folder, scene=None):
    scene = scene or field_scene()
    (folder / "imagery").mkdir(parents=True)
    write_geotiff(folder / "imagery" / "field.tif", FIELD, scene.source.pixels)
    write_geojson(folder / "buildings.geojson", scene.buildings)
    write_geojson(folder / "labelled_area.geojson", [scene.land])
    (folder / "source.json").write_text(json.dumps({"country": scene.region}))
    return folder


def brightness_detector(recipe_name="default", **decoding):
    """Takes whatever is bright for a roof."""

    def predict(rgb):
        bright = (rgb[0, ..., 2] > 110) * rgb[0, ..., 2].astype(np.float32) / 255
        return cv2.GaussianBlur(bright, (0, 0), 5)[None]

    return Detector(ModelInfo(recipe_name, Decoding(**decoding)), predict)
