"""A rough outline of the roof under the pin, good enough to paint a new covering on."""

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from inference.roof_age.strips import CANVAS_PX, Images, middle

# Lightness counts for little, since the slopes of one roof differ in it.
LAB_TOLERANCE = np.array([26, 4.5, 5.5], np.float32)
MIN_AREA_PX = 70
CENTRE = (CANVAS_PX // 2, CANVAS_PX // 2)


def roof_outline(canvases: Images) -> NDArray[np.float32]:
    """From 0 off the roof to 1 on it: the patch whose colour matches the centre's in every capture."""
    distance = np.sqrt(np.mean([_distance_from_centre(canvas) ** 2 for canvas in canvases], axis=0))
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))
    # Opening cuts the thin bridges to drives and streets of the same colour.
    patches, _ = ndimage.label(cv2.morphologyEx((distance < 1.15).astype(np.uint8), cv2.MORPH_OPEN, disc))
    patch = (patches == patches[CENTRE]) & (patches > 0)
    if patch.sum() < MIN_AREA_PX:
        return np.zeros_like(distance, np.float32)
    solid = cv2.morphologyEx(patch.astype(np.uint8), cv2.MORPH_CLOSE, disc)
    rim = cv2.dilate(solid, disc) * np.clip((2.2 - distance) / 1.1, 0, 1)
    return np.asarray(cv2.GaussianBlur(np.maximum(solid, rim).astype(np.float32), (3, 3), 0.6), np.float32)


def _distance_from_centre(canvas: Images) -> NDArray[np.float32]:
    lab = cv2.cvtColor(canvas, cv2.COLOR_RGB2LAB).astype(np.float32)
    centre = np.median(lab[middle(CANVAS_PX, 7), middle(CANVAS_PX, 7)], axis=(0, 1))
    return np.asarray(np.linalg.norm((lab - centre) / LAB_TOLERANCE, axis=2), np.float32)
