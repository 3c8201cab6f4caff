"""Imagery in, pins out."""

import functools
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
import shapely
from scipy.special import expit, logit

from inference.geo import Box, Floats, Window, area_km2
from inference.imagery.pixels import Rect, view
from inference.imagery.source import Mask, Pixels, Rgb, Source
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
READ_PX = 3328
# Each thread holds a tile's activations, so this bounds the memory on a machine with many cores.
MAX_THREADS = 8

# A batch of one picture, to its map.
Predictor = Callable[[Rgb], Heat]
Result = TypeVar("Result")
_loading = threading.Lock()


class TileMap(NamedTuple):
    """What the network made of one window. It gives pins only within `box`."""

    window: Window
    box: Box
    heat: Heat
    valid: Mask

    @property
    def imagery_km2(self) -> float:
        held = Rect.of(Window.covering(self.box, self.window.zoom)).within(Rect.of(self.window))
        return area_km2(self.box.polygon) * int(np.count_nonzero(self.valid[held])) / self.valid[held].size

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
        """The pins and hints that the box holds. Several threads may call it at once."""
        return Detections.joined(self.scan(source, [box], self.decode))

    def survey(self, source: Source, land: shapely.Geometry) -> Detections:
        """The pins and hints on land of any size and shape."""
        found = Detections.joined(self.scan(source, boxes_over(land, SURVEY_Z), self.decode))
        return found.where(shapely.intersects_xy(land, found.lon, found.lat))

    def decode(self, tile: TileMap) -> Detections:
        recipe, decoding = self.info.recipe, self.info.decoding
        # A blob's shape depends on the threshold, so blobs give no hints.
        floor = decoding.threshold * (HINT_SHARE if recipe.marks == "peaks" else 1)
        lon, lat, score, area_m2 = tile.marks(recipe, floor)
        confidence = expit(decoding.confidence_slope * score_logit(score) + decoding.confidence_bias)
        fits = (decoding.min_area_m2 <= area_m2) & (area_m2 <= decoding.max_area_m2)
        return Detections(lon, lat, confidence, score < decoding.threshold).where(fits)

    def scan(
        self, source: Source, boxes: Iterable[Box], use: Callable[[TileMap], Result]
    ) -> Iterator[Result]:
        """Runs the network on each tile that has imagery, and yields what `use` makes of it."""

        def run(window: Window, box: Box, pixels: Pixels) -> Result:
            heat = self._predict(np.ascontiguousarray(pixels.rgb)[None])[0]
            return use(TileMap(window, box, heat, pixels.valid))

        with ThreadPoolExecutor(min(core_count(), MAX_THREADS)) as threads:
            earlier: list[Future[Result]] = []
            # The next piece is read while the network works on the last, and no more than that is held.
            for tiles in self._pieces(source, boxes):
                started = [threads.submit(run, *tile) for tile in tiles]
                yield from (future.result() for future in earlier)
                earlier = started
            yield from (future.result() for future in earlier)

    def _pieces(self, source: Source, boxes: Iterable[Box]) -> Iterator[list[tuple[Window, Box, Pixels]]]:
        """Large reads cut into tiles, so that a tile service is asked for little twice."""
        recipe, footprint = self.info.recipe, source.footprint
        for box in boxes:
            whole = Window.covering(box, working_zoom(recipe.m_per_px, box.centre_lat))
            for piece in cores_of(whole, recipe.stride_px, READ_PX):
                if not piece.box.polygon.intersects(footprint):
                    continue
                read = piece.grown(recipe.context_px)
                pixels, tiles = source.read(read), []
                for core in cores_of(piece, recipe.stride_px, recipe.core_px):
                    window = core.grown(recipe.context_px)
                    held = Box(*map(max, core.box[:2], box[:2]), *map(min, core.box[2:], box[2:]))
                    tiles.append((window, held, view(pixels, Rect.of(read), Rect.of(window))))
                yield [tile for tile in tiles if tile[2].valid.any()]


def load_detector(model_dir: Path = DEFAULT_MODEL) -> Detector:
    """Cached for as long as the folder holds the same model. Call it after a fork, not before."""
    info = ModelInfo.read(model_dir)
    # A worker's threads all come here at its first job, and one copy of the network is enough.
    with _loading:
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
