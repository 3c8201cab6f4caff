"""What one model can tell the training of another."""

from dataclasses import replace

import cv2
import numpy as np
import shapely
import torch
from scipy.spatial import KDTree

from inference.cpu_training import in_bf16
from inference.rooftops.detector import Detector
from inference.rooftops.network import RoofNet
from inference.rooftops.recipes import Recipe
from inference.rooftops.scenes import Scene
from inference.rooftops.sheets import Sheet
from inference.rooftops.targets import Layer

SETTLE_M = 2.5


def taught(sheet: Sheet, teacher: RoofNet, recipe: Recipe) -> Sheet:
    """The sheet with the teacher's maps as its targets, averaged over flips, and on a GPU over turns too."""
    height, width = sheet.pixels.valid.shape
    size = [round(side * sheet.window.m_per_px / recipe.m_per_px) for side in (width, height)]
    rgb = cv2.resize(sheet.pixels.rgb, size, interpolation=cv2.INTER_CUBIC)
    # Few distinct sizes, since a GPU prepares its kernels anew for each.
    padded = np.pad(rgb, [(0, -size[1] % 256), (0, -size[0] % 256), (0, 0)])
    pixels = torch.tensor(padded, device=teacher.head.weight.device)[None].permute(0, 3, 1, 2).float()
    views = []
    with torch.inference_mode(), in_bf16(pixels.device):
        for turns in range(4 if pixels.is_cuda else 1):
            turned = pixels.rot90(turns, (2, 3))
            plain, flipped = teacher(torch.cat([turned, turned.flip(3)])).float().sigmoid()
            views += [view.rot90(-turns, (1, 2)) for view in (plain, flipped.flip(2))]
        maps = torch.nn.functional.interpolate(
            torch.stack(views).mean(0)[None], padded.shape[:2], mode="bilinear"
        )
        maps = torch.nn.functional.interpolate(maps[..., : size[1], : size[0]], (height, width), mode="area")
    layers = np.ones((len(Layer), height, width), np.float32)
    layers[: Layer.HEAT_WEIGHT] = maps[0].cpu().numpy()
    return sheet.with_layers(layers)


def with_settled_pins(scene: Scene, detector: Detector) -> Scene:
    """Moves each pin to the model's own peak for its roof, so that an off-centre click teaches no error."""
    pins = np.flatnonzero(shapely.get_dimensions(scene.buildings) == 0)
    if not len(pins):
        return scene
    found = detector.survey(scene.source, scene.land)
    peaks = np.asarray(shapely.points(found.lon, found.lat))
    if not len(peaks):
        return scene
    pins_m, peaks_m = (shapely.get_coordinates(scene.in_metres(p)) for p in (scene.buildings[pins], peaks))
    distances_m, nearest_peak = KDTree(peaks_m).query(pins_m)
    is_mutual = KDTree(pins_m).query(peaks_m[nearest_peak])[1] == np.arange(len(pins))
    settles = is_mutual & (distances_m <= SETTLE_M)
    buildings = scene.buildings.copy()
    buildings[pins[settles]] = peaks[nearest_peak[settles]]
    return replace(scene, buildings=buildings)
