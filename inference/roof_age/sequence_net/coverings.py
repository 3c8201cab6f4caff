"""Invented histories of roofs: when the covering changes, and to what colour."""

import torch
from torch import Tensor

from inference.roof_age.dice import Dice

COVERINGS = 3
# The least change that counts as a new covering, as a share of the full range.
LEAST_LIGHTNESS = 0.075
LEAST_TINT = 0.022


def history(changes: Tensor, captures: int, dice: Dice) -> Tensor:
    """Which covering each capture shows, for roofs that change (once, or now and then twice) or do not."""
    first, second = dice.integers(1, captures, 2, len(changes), 1)
    twice = dice.chance(0.1, len(changes), 1) & (first != second)
    capture = torch.arange(captures, device=dice.device)
    return torch.mul((capture >= first).long() + ((capture >= second) & twice), changes[:, None])


def by_capture(of_covering: Tensor, covering: Tensor) -> Tensor:
    """(roofs, COVERINGS, ...) to (roofs, captures, ...)."""
    return of_covering[torch.arange(len(covering), device=covering.device)[:, None], covering]


def colours_after(first: Tensor, options: Tensor, subtle_share: float, dice: Dice) -> Tensor:
    """(roofs, COVERINGS, 3): `first`, then colours that each differ visibly from the one before."""
    colours = [first]
    roofs = len(first)
    for _ in range(COVERINGS - 1):
        step = dice.pick(options, roofs) - colours[-1] + dice.normal(0.006, roofs, 3)
        lightness = step.mean(1, keepdim=True)
        tint = step - lightness
        size = torch.hypot(lightness / LEAST_LIGHTNESS, tint.norm(dim=1, keepdim=True) / 1.6 / LEAST_TINT)
        least = dice.uniform(1, 2, roofs, 1)
        wanted = torch.where(dice.chance(subtle_share, roofs, 1), least, size.maximum(least))
        lightness, tint = lightness * wanted / size, tint * wanted / size
        fits = (colours[-1].mean(1, keepdim=True) + lightness - 0.53).abs() < 0.38
        colours.append(colours[-1] + torch.where(fits, lightness, -lightness) + tint)
    return torch.stack(colours, 1)
