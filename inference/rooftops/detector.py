"""Imagery in, pins out."""

import functools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
import shapely
from scipy.special import expit, logit

from inference.geo import Box, Floats, Window
from inference.imagery.source import Mask, Rgb, Source
from inference.rooftops.decoding import Heat, find_blobs, find_peaks
from inference.rooftops.detections import Detections
from inference.rooftops.model_folder import DEFAULT_MODEL, OPENVINO_FILE, Decoding, ModelInfo
from inference.rooftops.recipes import Recipe
from inference.rooftops.tiling import boxes_over, cores_of, working_zoom
from inference.runtime import OpenVinoNetwork, core_count, has_gpu

COARSEST_M_PER_PX = 0.6
# A mark is a hint from this share of the threshold upwards.
HINT_SHARE = 0.4
SURVEY_Z = 13
# Each thread holds a tile's activations, so this bounds the memory on a machine with many cores.
MAX_THREADS = 8

# A batch of one picture, to its map.
Predictor = Callable[[Rgb], Heat]
Result = TypeVar("Result")


class TileMap(NamedTuple):
    """What the network made of one window. It gives pins only within `box`."""

    window: Window
    box: Box
    heat: Heat
    valid: Mask

    def marks(self, recipe: Recipe, threshold: float) -> tuple[Floats, Floats, Floats, Floats]:
        """Lon, lat, score and area in square metres of each mark."""
        step_px = self.window.width_px / self.heat.shape[1]
        find = find_peaks if recipe.marks == "peaks" else find_blobs
        # The recipe's scale, not the window's own, so that every tile applies the very same rule.
        x, y, score, area_m2 = find(self.heat, recipe.m_per_px * step_px, threshold)
        x_px, y_px = x * step_px, y * step_px
        lon, lat = self.window.to_lonlat(x_px, y_px)
        kept = self.box.holds(lon, lat)
        kept[kept] = self.valid[y_px[kept].astype(int), x_px[kept].astype(int)]
        return lon[kept], lat[kept], score[kept], area_m2[kept]

    def decode(self, recipe: Recipe, decoding: Decoding) -> Detections:
        # A blob's shape depends on the threshold, so blobs give no hints.
        floor = decoding.threshold * (HINT_SHARE if recipe.marks == "peaks" else 1)
        lon, lat, score, area_m2 = self.marks(recipe, floor)
        confidence = expit(decoding.confidence_slope * score_logit(score) + decoding.confidence_bias)
        fits = (decoding.min_area_m2 <= area_m2) & (area_m2 <= decoding.max_area_m2)
        return Detections(lon, lat, confidence, score < decoding.threshold).where(fits)


def score_logit(score: Floats) -> Floats:
    return np.asarray(logit(np.clip(score, 1e-4, 1 - 1e-4)))


class Detector:
    def __init__(self, info: ModelInfo, predict: Predictor) -> None:
        self.info = info
        self._predict = predict

    @property
    def margin_m(self) -> float:
        """How far beyond a box the imagery is read."""
        recipe = self.info.recipe
        return 1.05 * (recipe.context_px + recipe.stride_px) * recipe.m_per_px

    def detect(self, source: Source, box: Box) -> Detections:
        """The pins and hints that the box holds."""
        return Detections.joined(
            self.scan(source, box, lambda tile: tile.decode(self.info.recipe, self.info.decoding))
        )

    def survey(self, source: Source, land: shapely.Geometry) -> Detections:
        """The pins and hints on land of any size and shape."""
        found = Detections.joined(self.detect(source, box) for box in boxes_over(land, SURVEY_Z))
        return found.where(shapely.intersects_xy(land, found.lon, found.lat))

    def scan(self, source: Source, box: Box, use: Callable[[TileMap], Result]) -> list[Result]:
        """Runs the network over the box, and hands each tile that has imagery to `use`."""
        recipe = self.info.recipe

        def run(core: Window) -> Result | None:
            window = core.grown(recipe.context_px)
            rgb, valid = source.read(window)
            if not valid.any():
                return None
            held = Box(*map(max, core.box[:2], box[:2]), *map(min, core.box[2:], box[2:]))
            return use(TileMap(window, held, self._predict(rgb[None])[0], valid))

        whole = Window.covering(box, working_zoom(recipe.m_per_px, box.centre_lat))
        footprint = source.footprint
        cores = cores_of(whole, recipe.stride_px, recipe.core_px)
        with ThreadPoolExecutor(min(core_count(), MAX_THREADS)) as threads:
            results = threads.map(run, [core for core in cores if footprint.intersects(core.box.polygon)])
            return [result for result in results if result is not None]


def load_detector(model_dir: Path = DEFAULT_MODEL) -> Detector:
    """Cached for as long as the folder holds the same model. Call it after a fork, not before."""
    info = ModelInfo.read(model_dir)
    return _load_detector(model_dir.resolve(), info.weights_id, info.decoding)


@functools.lru_cache(maxsize=2)
def _load_detector(model_dir: Path, _weights_id: str, _decoding: Decoding) -> Detector:
    info = ModelInfo.read(model_dir)
    if has_gpu():
        from inference.rooftops.network import TorchPredictor, load_network

        return Detector(info, TorchPredictor(load_network(model_dir).cuda()))
    return Detector(info, OpenVinoNetwork(model_dir / OPENVINO_FILE))


def coarseness_warning(m_per_px: float) -> str | None:
    if round(m_per_px, 2) <= COARSEST_M_PER_PX:
        return None
    return (
        f"The imagery has {m_per_px:.2f} m per pixel. The detector is made for {COARSEST_M_PER_PX} or finer, "
        "and will miss small roofs."
    )
