"""What differs between captures of an unchanged roof. Images are (roofs, captures, 3, side, side)."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from inference.roof_age.dice import Dice
from inference.roof_age.strips import CANVAS_PX, CROP_PX


def photograph(canvases: Tensor, zoom: Tensor, harshness: Tensor, dice: Dice) -> Tensor:
    """Crops of the canvases. Each roof has a zoom, and a harshness from 0 (one good survey) to 1."""
    harshness = harshness.view(-1, 1, 1, 1, 1)
    crops = _expose(_blur(_frame(canvases, zoom, harshness, dice), harshness, dice), harshness, dice)
    grain = dice.uniform(0, 1, *crops.shape[:2], 1, 1, 1).square() * (0.006 + 0.025 * harshness)
    return (crops + dice.normal(1, *crops.shape[:2], 1, CROP_PX, CROP_PX) * grain).clamp(0, 1)


def _frame(canvases: Tensor, zoom: Tensor, harshness: Tensor, dice: Dice) -> Tensor:
    roofs, captures = canvases.shape[:2]
    harshness = harshness.view(-1, 1)
    askew = dice.uniform(0, math.pi / 2, roofs, 1) * dice.chance(0.5, roofs, 1)
    turn = (
        dice.integers(0, 4, roofs, 1) * math.pi / 2 + askew + dice.normal(0.015, roofs, captures) * harshness
    )
    scale = CROP_PX / CANVAS_PX / zoom[:, None] * (1 + dice.normal(0.03, roofs, captures) * harshness)
    mirror = dice.chance(0.5, roofs, 1) * 2.0 - 1
    slip = dice.normal(0.012, 2, roofs, captures) * (1 + 4 * dice.chance(0.1, roofs, captures) + harshness)
    x, y = (slip + dice.normal(0.05, 2, roofs, 1)) * scale
    cos, sin = turn.cos() * scale, turn.sin() * scale
    matrices = torch.stack([cos * mirror, -sin, x, sin * mirror, cos, y], 2).view(-1, 2, 3)
    grid = functional.affine_grid(matrices, [roofs * captures, 3, CROP_PX, CROP_PX], align_corners=False)
    crops = functional.grid_sample(
        canvases.flatten(0, 1), grid, padding_mode="reflection", align_corners=False
    )
    return torch.unflatten(crops, 0, (roofs, captures))


def _blur(crops: Tensor, harshness: Tensor, dice: Dice) -> Tensor:
    roofs, captures = crops.shape[:2]
    # Cameras improve, so softness may last for years without being a change of roof.
    early = torch.arange(captures, device=dice.device) < dice.integers(-captures, captures, roofs, 1)
    softness = dice.uniform(0, 1, roofs, captures) ** 3 * 2 + early * dice.uniform(0, 1.2, roofs, 1)
    sigma_px = 0.3 + softness.view(roofs, captures, 1, 1, 1) * (0.25 + harshness)
    along = torch.arange(CROP_PX, device=dice.device)
    kernel = (-0.5 * ((along[:, None] - along) / sigma_px) ** 2).clamp(min=-30).softmax(-1)
    blurred = kernel @ crops @ kernel.mT
    return torch.where(dice.chance(0.2, roofs, captures, 1, 1, 1), 2 * crops - blurred, blurred)


def _expose(crops: Tensor, harshness: Tensor, dice: Dice) -> Tensor:
    roofs, captures = crops.shape[:2]

    def jitter(for_roof: float, for_capture: float, channels: int = 1) -> Tensor:
        own = dice.normal(for_capture, roofs, captures, channels, 1, 1) * strength
        return (own + dice.normal(for_roof, roofs, 1, channels, 1, 1)).exp()

    strength = (0.1 + harshness) * (1 + 1.5 * dice.chance(0.1, roofs, captures, 1, 1, 1))
    grey = crops.mean(2, keepdim=True)
    crops = (grey + (crops - grey) * jitter(0.2, 0.2)).clamp(min=0.004) ** jitter(0.12, 0.1)
    mean = crops.mean((2, 3, 4), keepdim=True)
    return (mean + (crops - mean) * jitter(0.15, 0.16)) * jitter(0.08, 0.12) * jitter(0.015, 0.028, 3)
