"""A strip is one roof's crops, one for each usable capture, aligned with each other."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from inference.roof_age.results import Dated, Flaw, Frame

Images = NDArray[np.uint8]
Masks = NDArray[np.bool_]

CROP_PX = 64  # what a model sees
CANVAS_PX = 96  # what a strip keeps, so that training can turn and shift the crop
MAX_SHIFT_PX = 8
CUT_PX = CANVAS_PX + 2 * MAX_SHIFT_PX
M_PER_PX = 0.6
# A roof that fills its crop is cut again this many times wider, to take in its edges and surroundings.
WIDER = 2
READ_PX = CUT_PX * WIDER

MAX_CAPTURES = 100
CORE_PX = 16
MATCH_PX = 48
MIN_MATCH = 0.2
REPEAT_LEVELS = 1.2


class Strip(NamedTuple):
    frames: tuple[Frame, ...]  # every capture, oldest first
    canvases: Images  # (usable captures, CANVAS_PX, CANVAS_PX, 3)
    crop_m: float | None

    @property
    def years(self) -> list[int]:
        return [frame.capture.year for frame in self.frames if frame.usable]

    @property
    def crops(self) -> Images:
        return self.canvases[:, middle(CANVAS_PX, CROP_PX), middle(CANVAS_PX, CROP_PX)]


def middle(whole_px: int, part_px: int, shift_px: int = 0) -> slice:
    start = (whole_px - part_px) // 2 + shift_px
    return slice(start, start + part_px)


def strip_around_pin(captures: Sequence[Dated], images: Sequence[Images], valid: Sequence[Masks]) -> Strip:
    """From squares of READ_PX at M_PER_PX, centred on the pin."""
    near = middle(READ_PX, CUT_PX)
    cuts, cuts_valid = [image[near, near] for image in images], [mask[near, near] for mask in valid]
    shown = [cut for cut, mask in zip(cuts, cuts_valid, strict=True) if _shows_the_roof(cut, mask)]
    if not shown or not _fills_the_crop(shown[-1]):
        return _strip(captures, cuts, cuts_valid, M_PER_PX)
    cuts_valid = [_resized(mask.astype(np.uint8) * 255, CUT_PX) == 255 for mask in valid]
    return _strip(captures, [_resized(image, CUT_PX) for image in images], cuts_valid, M_PER_PX * WIDER)


def strip_of_crops(captures: Sequence[Dated], crops: Sequence[Images]) -> Strip:
    """From squares of CROP_PX that someone else has fitted to the roof."""
    pad = (CUT_PX - CROP_PX) // 2
    cuts = [np.pad(crop, ((pad, pad), (pad, pad), (0, 0)), "reflect") for crop in crops]
    return _strip(captures, cuts, [np.ones((CUT_PX, CUT_PX), bool)] * len(cuts), None)


def _strip(
    captures: Sequence[Dated], cuts: list[Images], valid: list[Masks], m_per_px: float | None
) -> Strip:
    flaws = _flaws(cuts, valid)
    usable = [index for index, flaw in enumerate(flaws) if flaw is None]
    frames = [Frame(capture, flaw) for capture, flaw in zip(captures, flaws, strict=True)]
    canvases = np.empty((len(usable), CANVAS_PX, CANVAS_PX, 3), np.uint8)
    seen_by_all = np.ones((CANVAS_PX, CANVAS_PX), bool)
    shifts = _shifts([_edges(cuts[index], valid[index]) for index in usable])
    for canvas, index, (right_px, down_px) in zip(canvases, usable, shifts, strict=True):
        place = middle(CUT_PX, CANVAS_PX, down_px), middle(CUT_PX, CANVAS_PX, right_px)
        canvas[:] = cuts[index][place]
        seen_by_all &= valid[index][place]
        if m_per_px:
            frames[index] = Frame(captures[index], None, right_px * m_per_px, -down_px * m_per_px)
    if not seen_by_all.all():
        # Land that one capture lacks is hidden in all, or its edge would look like a change.
        for canvas in canvases:
            canvas[~seen_by_all] = cv2.mean(canvas, seen_by_all.view(np.uint8))[:3]
    return Strip(tuple(frames), canvases, m_per_px and CROP_PX * m_per_px)


def _resized(image: Images, side_px: int) -> Images:
    return np.asarray(cv2.resize(image, (side_px, side_px), interpolation=cv2.INTER_AREA), np.uint8)


def _shows_the_roof(cut: Images, valid: Masks) -> bool:
    core, crop = middle(CUT_PX, CORE_PX), middle(CUT_PX, CROP_PX)
    is_blank = cv2.meanStdDev(cut[crop, crop])[1].max() < 0.5
    return valid[core, core].mean() > 0.75 and not is_blank


def _flaws(cuts: list[Images], valid: list[Masks]) -> list[Flaw | None]:
    crop = middle(CUT_PX, CROP_PX)
    flaws: list[Flaw | None] = []
    earlier: list[Images] = []
    for cut, mask in zip(cuts, valid, strict=True):
        pixels = cut[crop, crop]
        if not _shows_the_roof(cut, mask):
            flaws.append(Flaw.MISSING)
        elif any(cv2.norm(pixels, other, cv2.NORM_L1) < REPEAT_LEVELS * pixels.size for other in earlier):
            flaws.append(Flaw.REPEATED)
        else:
            flaws.append(None)
            earlier.append(pixels)
    return flaws


def _fills_the_crop(cut: Images) -> bool:
    """Whether one even surface under the pin covers much of the crop."""
    crop = middle(CUT_PX, CROP_PX)
    smooth = cv2.medianBlur(cut[crop, crop], 3)
    tolerance = (14, 14, 14)
    seed = (CROP_PX // 2, CROP_PX // 2)
    area_px = cv2.floodFill(smooth, None, seed, (0,), tolerance, tolerance, 4 | cv2.FLOODFILL_FIXED_RANGE)[0]
    return area_px > 0.45 * CROP_PX**2


def _edges(cut: Images, valid: Masks) -> NDArray[np.float32]:
    """Edge strength near the pin, which a new covering or another exposure leaves in place."""
    near = middle(CUT_PX, MATCH_PX + 2 * MAX_SHIFT_PX)
    grey = cv2.cvtColor(cut[near, near], cv2.COLOR_RGB2GRAY)
    strength = cv2.magnitude(cv2.Sobel(grey, cv2.CV_32F, 1, 0), cv2.Sobel(grey, cv2.CV_32F, 0, 1))
    inside = cv2.erode(valid[near, near].astype(np.uint8), np.ones((5, 5), np.uint8))
    return np.asarray(np.sqrt(strength) * inside, np.float32)


def _shifts(edges: list[NDArray[np.float32]]) -> list[tuple[int, int]]:
    """Where the roof lies in each capture, in pixels right and down from where it lies in the last."""
    if not edges:
        return []
    side_px = len(edges[-1])
    template = edges[-1][middle(side_px, MATCH_PX), middle(side_px, MATCH_PX)].copy()
    shifts = [(0, 0)]
    for earlier in reversed(edges[:-1]):
        _, match, _, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(earlier, template, cv2.TM_CCOEFF_NORMED))
        # A best match on the border of the search is a straight edge sliding along itself.
        found = match >= MIN_MATCH and 0 < x < 2 * MAX_SHIFT_PX and 0 < y < 2 * MAX_SHIFT_PX
        right_px, down_px = (x - MAX_SHIFT_PX, y - MAX_SHIFT_PX) if found else (0, 0)
        shifts.append((right_px, down_px))
        # The template gathers every capture, so that one blurred year does not mislead the rest.
        template += earlier[middle(side_px, MATCH_PX, down_px), middle(side_px, MATCH_PX, right_px)]
    return shifts[::-1]
