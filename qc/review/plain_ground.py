"""Finds ground on which nobody would take a false pin for a roof's."""

import cv2
import numpy as np

from inference.geo import Box, Window, zoom_for
from qc.jobs.kept import open_kept
from qc.review.models import Cell, Pin

M_PER_PX = 1
# Wider than a house, so that a patch on one takes in its edges and is not even.
PATCH_PX = 13
MAX_SPREAD = 14
# How far in Lab a patch's colour must be from that of each pinned roof.
MIN_UNLIKE_ROOFS = 14
SPOTS = 60


def plain_spots(cell: Cell, pins: list[Pin]) -> list[tuple[float, float]]:
    """Lon and lat in even patches that are unlike the cell's roofs, or are the colour of most of its land."""
    box = Box(*cell.land.bounds)
    window = Window.covering(box, zoom_for(M_PER_PX, box.centre_lat))
    rgb, valid = open_kept(cell.block.imagery).read(window)
    lab = np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2Lab), np.float32)
    patch = (PATCH_PX, PATCH_PX)
    mean = np.asarray(cv2.blur(lab, patch))
    spread = np.sqrt(np.maximum(cv2.blur(lab * lab, patch) - mean * mean, 0).sum(axis=2))
    unlike_roofs = np.ones(valid.shape, bool)
    for pin in pins[:100]:
        x_px, y_px = window.to_px(pin.lon, pin.lat)
        roof = lab[np.clip(int(y_px), 0, len(lab) - 1), np.clip(int(x_px), 0, lab.shape[1] - 1)]
        unlike_roofs &= np.linalg.norm(mean - roof, axis=2) > MIN_UNLIKE_ROOFS
    like_most = (np.linalg.norm(lab - np.median(lab, axis=(0, 1)), axis=2) < 3).mean() > 0.9
    rows, columns = np.nonzero(valid & (spread < MAX_SPREAD) & (unlike_roofs | like_most))
    random = np.random.default_rng()
    chosen = random.permutation(len(rows))[:SPOTS]
    east, south = random.random((2, len(chosen)))
    lon, lat = window.to_lonlat(columns[chosen] + east, rows[chosen] + south)
    return list(zip(lon.round(7).tolist(), lat.round(7).tolist(), strict=True))
