"""From the network's map to marks: places that may be roofs."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from inference.geo import Floats

Heat = NDArray[np.float32]

SAME_ROOF_M = 20.0
SMOOTHING_PX = 0.7
# A pass to a higher peak costs little while it is low, and everything when it is level with the top.
PASS_POWER = 3
PEAK_REACH = 4
TOP_SHARE = 0.8
NEIGHBOURS = 8


class Marks(NamedTuple):
    """Positions are in the map's pixels, whose first centre is at 0.5."""

    x: Floats
    y: Floats
    score: Floats
    area_m2: Floats


def find_blobs(heat: Heat, m_per_px: float, threshold: float) -> Marks:
    """The centroid of each connected patch above the threshold, scored by the patch's mean."""
    above = heat >= threshold
    count, labels, stats, centroids = cv2.connectedComponentsWithStats(above.view(np.uint8))
    areas_px = stats[1:, cv2.CC_STAT_AREA].astype(np.float64)
    totals = np.bincount(labels[above].astype(np.intp), heat[above], count)[1:]
    x, y = centroids[1:].astype(np.float64).T + 0.5
    return Marks(x, y, totals / areas_px, areas_px * m_per_px**2)


def find_peaks(heat: Heat, m_per_px: float, threshold: float) -> Marks:
    """Each local maximum, scored by how far it stands out. Its area is that of its upper half."""
    # Smoothing also breaks the ties that an 8-bit network leaves on flat tops.
    smooth = np.asarray(cv2.GaussianBlur(heat, (5, 5), SMOOTHING_PX), np.float32)
    is_peak = (smooth >= threshold) & (smooth == cv2.dilate(smooth, np.ones((3, 3), np.uint8)))
    rows, columns = np.divmod(np.flatnonzero(is_peak), heat.shape[1])
    heights = smooth[rows, columns]
    padded = np.pad(smooth, PEAK_REACH)
    around = np.lib.stride_tricks.sliding_window_view(padded, (2 * PEAK_REACH + 1,) * 2)[rows, columns]
    areas_m2 = (around >= heights[:, None, None] / 2).sum(axis=(1, 2)) * m_per_px**2
    right, down = _middle_of_tops(around, heights)
    x, y = columns + 0.5 + right, rows + 0.5 + down
    passes = _passes(smooth, np.column_stack([rows, columns]), SAME_ROOF_M / m_per_px)
    scores = heights * (1 - (passes / heights) ** PASS_POWER)
    kept = scores >= threshold
    return Marks(x[kept], y[kept], scores[kept], areas_m2[kept])


def _middle_of_tops(around: Heat, heights: Heat) -> tuple[Floats, Floats]:
    """From each highest pixel to the centroid of its top, which noise on a flat top moves far less."""
    top = (around / heights[:, None, None] - TOP_SHARE).clip(min=0) * (around <= heights[:, None, None])
    steps = np.arange(-PEAK_REACH, PEAK_REACH + 1.0)
    totals = top.sum(axis=(1, 2))
    return top.sum(axis=1) @ steps / totals, top.sum(axis=2) @ steps / totals


def _passes(heat: Heat, peaks: NDArray[np.intp], reach_px: float) -> Floats:
    """For each peak, the highest level at which a straight walk reaches a higher peak nearby.

    Two bumps on one large roof are joined by a high pass, and two touching roofs by a low one.
    """
    _, nearest = KDTree(peaks).query(peaks, NEIGHBOURS + 1, distance_upper_bound=reach_px)
    own, rank = np.nonzero(nearest < len(peaks))
    other = nearest[own, rank]
    heights = heat[peaks[:, 0], peaks[:, 1]]
    is_lower = (heights[own] < heights[other]) | ((heights[own] == heights[other]) & (own > other))
    own, other = own[is_lower], other[is_lower]
    along = np.linspace(0, 1, 16)[:, None, None]
    walks = np.rint(peaks[own] + along * (peaks[other] - peaks[own])).astype(np.intp)
    passes = np.zeros(len(peaks))
    np.maximum.at(passes, own, heat[walks[..., 0], walks[..., 1]].min(axis=0))
    return passes
