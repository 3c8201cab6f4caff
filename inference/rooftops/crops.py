"""Cuts batches of turned, flipped, zoomed and warped crops out of sheets, on the device that trains."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
import torch
from torch import Tensor

from inference.rooftops.recipes import Schedule
from inference.rooftops.scenes import BadSceneError
from inference.rooftops.sheets import LAYER_RANGES, Sheet
from inference.rooftops.targets import Layer

SPOT_PX = 16
# Half of the crops are drawn to roofs, and the others fall evenly on the land.
ROOF_PULL = 0.5


class Cropper:
    """Each group of sheets, such as a scene, supplies its share of the crops."""

    def __init__(
        self, groups: Sequence[tuple[Sequence[Sheet], float]], m_per_px: float, device: torch.device
    ) -> None:
        sheets = [sheet for group, _ in groups for sheet in group]
        sizes = np.array([sheet.pixels.valid.shape for sheet in sheets])
        starts = np.cumsum([0, *sizes.prod(axis=1)])
        # One run of 8-byte pixels lets a single lookup serve a whole batch. The last stands for "outside".
        self._pixels = torch.zeros(int(starts[-1]) + 1, dtype=torch.int64, device=device)
        for sheet, start, end in zip(sheets, starts, starts[1:], strict=False):
            packed = np.ascontiguousarray(np.dstack([sheet.pixels.rgb, sheet.layers]))
            self._pixels[start:end] = torch.from_numpy(packed.view(np.int64).ravel())
        self._frames = torch.tensor(np.column_stack([starts[:-1], sizes]), device=device)
        self._scales = torch.tensor([m_per_px / sheet.window.m_per_px for sheet in sheets], device=device)
        self._ranges = torch.tensor([1, 1, 1, *LAYER_RANGES], device=device)[:, None, None] / 255
        spots, chances = _spots(groups)
        self._spots = torch.tensor(spots, device=device)
        self._cumulative_chances = torch.tensor(np.cumsum(chances) / chances.sum(), device=device)

    def batch(self, schedule: Schedule) -> tuple[Tensor, Tensor]:
        """RGB from 0 to 1 and the target layers, each (batch, channel, height, width)."""
        count, device = schedule.batch, self._pixels.device
        draws = torch.rand(count, device=device, dtype=torch.float64)
        spots = self._spots[torch.searchsorted(self._cumulative_chances[:-1], draws)]
        sheets = spots[:, 0]
        steps = torch.linspace(-1, 1, schedule.crop_px, device=device)
        across, down = _warped(steps[None, None, :], steps[None, :, None], count, schedule)
        reach_px = (self._scales[sheets] * (schedule.crop_px - 1) / 2)[:, None, None]
        centres = (spots[:, 1:] + torch.rand(count, 2, device=device))[..., None, None] * SPOT_PX
        crops = self._sample(sheets, centres[:, 1] + across * reach_px, centres[:, 0] + down * reach_px)
        crops = crops * self._ranges
        return crops[:, :3], crops[:, 3:]

    def _sample(self, sheets: Tensor, x: Tensor, y: Tensor) -> Tensor:
        start, height, width = self._frames[sheets].T[..., None, None]
        left, top = x.floor(), y.floor()

        def at(column: Tensor, row: Tensor) -> Tensor:
            inside = (column >= 0) & (column < width) & (row >= 0) & (row < height)
            packed = self._pixels[torch.where(inside, start + row * width + column, -1)]
            return packed[..., None].view(torch.uint8).float()

        column, row, east = left.long(), top.long(), (x - left)[..., None]
        upper = at(column, row).lerp_(at(column + 1, row), east)
        lower = at(column, row + 1).lerp_(at(column + 1, row + 1), east)
        return upper.lerp_(lower, (y - top)[..., None]).permute(0, 3, 1, 2)


def _warped(x: Tensor, y: Tensor, count: int, schedule: Schedule) -> tuple[Tensor, Tensor]:
    def uniform(low: float, high: float) -> Tensor:
        return torch.empty(count, 1, 1, device=x.device).uniform_(low, high)

    if schedule.augmentation == "plain":
        turn = uniform(-0.17, 0.17) + uniform(0, 4).floor() * math.pi / 2
        span, tilt = 1 / uniform(1, 1.5), 0.1
    else:
        turn, tilt = uniform(0, 2 * math.pi), 0.05
        span = uniform(*((-0.3, 0.4) if schedule.augmentation == "harsh" else (-0.15, 0.15))).exp()
    depth = 1 + uniform(-tilt, tilt) * x + uniform(-tilt, tilt) * y
    stretch = uniform(-tilt, tilt).mul(2).exp()
    x, y = x * uniform(-1, 1).sign() * span * stretch / depth, y * span / stretch / depth
    return x * turn.cos() - y * turn.sin(), x * turn.sin() + y * turn.cos()


def _spots(groups: Sequence[tuple[Sequence[Sheet], float]]) -> tuple[np.ndarray, np.ndarray]:
    """Where crops may be centred, as rows of (sheet, row, column), and the chance of each."""
    spots, chances, number = [], [], 0
    for sheets, share in groups:
        land, roofs = [], []
        for sheet in sheets:
            labelled = _coarse(sheet.layers[..., Layer.HEAT_WEIGHT] > 0)
            rows, columns = np.nonzero(labelled)
            spots.append(np.column_stack([np.full(len(rows), number), rows, columns]))
            land.append(labelled[rows, columns])
            roofs.append(land[-1] * cv2.blur(_coarse(sheet.layers[..., Layer.HEAT]), (5, 5))[rows, columns])
            number += 1
        on_land, on_roofs = (np.concatenate([[], *parts]) for parts in (land, roofs))
        pulled = (1 - ROOF_PULL) * on_land / (on_land.sum() + 1e-9) + ROOF_PULL * on_roofs / (
            on_roofs.sum() + 1e-9
        )
        chances.append(share * pulled)
    if not any(map(len, spots)):
        raise BadSceneError("The scenes have no imagery on their labelled land.")
    return np.concatenate(spots), np.concatenate(chances)


def _coarse(plane: np.ndarray) -> np.ndarray:
    size = [max(1, side // SPOT_PX) for side in plane.shape[::-1]]
    return np.asarray(cv2.resize(plane.astype(np.float32), size, interpolation=cv2.INTER_AREA))
