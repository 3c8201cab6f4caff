"""Seeded random tensors, made on the device that trains."""

import torch
from torch import Tensor
from torch.nn import functional


class Dice:
    def __init__(self, seed: int, device: torch.device) -> None:
        self.device = device
        self._generator = torch.Generator(device).manual_seed(seed)

    def uniform(self, low: float, high: float, *shape: int) -> Tensor:
        return torch.empty(shape, device=self.device).uniform_(low, high, generator=self._generator)

    def normal(self, spread: float, *shape: int) -> Tensor:
        return torch.empty(shape, device=self.device).normal_(0, spread, generator=self._generator)

    def chance(self, p: float, *shape: int) -> Tensor:
        return self.uniform(0, 1, *shape) < p

    def integers(self, low: int, high: int, *shape: int) -> Tensor:
        """From `low` up to, but not including, `high`."""
        return torch.randint(low, high, shape, device=self.device, generator=self._generator)

    def pick(self, options: Tensor, *shape: int) -> Tensor:
        return options[self.integers(0, len(options), *shape)]

    def clouds(self, count: int, layers: int, side_px: int, *grids: int) -> Tensor:
        """(count, layers, 1, side, side) of smooth noise with a spread near 1, mixed from several scales."""
        total = torch.zeros(count, layers, side_px, side_px, device=self.device)
        for grid in grids:
            coarse = self.normal(2.4, count, layers, grid, grid) * self.uniform(0, 1, count, layers, 1, 1)
            total += functional.interpolate(coarse, side_px, mode="bilinear")
        return total.unsqueeze(2).div(len(grids) ** 0.5)
