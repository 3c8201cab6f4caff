"""Scenes as they are held for training: pieces of imagery, stacked with their targets."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from inference.geo import M_PER_DEGREE, Box, Window, zoom_for
from inference.imagery.source import Pixels
from inference.rooftops.recipes import Recipe
from inference.rooftops.scenes import Scene
from inference.rooftops.targets import MAX_WEIGHT, Layer, Layers, draw_targets, land_mask
from inference.rooftops.tiling import boxes_over

# Finer than the networks work, so that a crop is still sharp after it has been turned.
SHEET_M_PER_PX = 0.28
SHEET_Z = 16
MARGIN_M = 12
# The value that 255 stands for, in each layer.
LAYER_RANGES = np.array([MAX_WEIGHT if layer is Layer.HEAT_WEIGHT else 1 for layer in Layer], np.float32)


class Sheet(NamedTuple):
    window: Window
    pixels: Pixels
    layers: NDArray[np.uint8]  # (height, width, layer)

    def with_layers(self, layers: Layers) -> "Sheet":
        """Where there is no imagery, there is nothing to learn."""
        scaled = layers.transpose(1, 2, 0) * (255 / LAYER_RANGES) * self.pixels.valid[..., None]
        return self._replace(layers=np.rint(scaled).astype(np.uint8))

    def blanked(self, land: shapely.Geometry) -> "Sheet":
        valid = self.pixels.valid & ~land_mask(land, self.window)
        return self._replace(pixels=Pixels(self.pixels.rgb * valid[..., None], valid))


def sheets_of(scene: Scene, land: shapely.Geometry, recipe: Recipe) -> Iterator[Sheet]:
    for box in _boxes(land):
        m_per_px = max(SHEET_M_PER_PX, min(scene.source.m_per_px(box.centre_lat), recipe.m_per_px))
        window = Window.covering(box.grown(MARGIN_M), zoom_for(m_per_px, box.centre_lat))
        pixels = scene.source.read(window)
        if pixels.valid.any():
            yield Sheet(window, pixels, np.empty(0, np.uint8)).with_layers(
                draw_targets(scene, window, recipe)
            )


def _boxes(land: shapely.Geometry) -> Iterator[Box]:
    """Patches of land that lie close together share a sheet, and far ones do not hold the gap between."""
    near_degrees = MARGIN_M / M_PER_DEGREE
    for cluster in shapely.get_parts(shapely.buffer(land, near_degrees, join_style="mitre")):
        yield from boxes_over(shapely.intersection(land, cluster), SHEET_Z)
