"""Makes crops look as if other cameras took them, in other weather. RGB runs from 0 to 1 throughout."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from inference.rooftops.recipes import Schedule
from inference.rooftops.targets import Layer

PASTE_CHANCE = 0.5
COVER_CHANCE = 0.08


def augment(rgb: Tensor, layers: Tensor, schedule: Schedule) -> tuple[Tensor, Tensor]:
    if schedule.augmentation == "plain":
        return _relit(rgb, 0.5).clamp(0, 1), layers
    rgb, layers = rgb.contiguous(), layers.contiguous()
    is_void = rgb.amax(1, keepdim=True) == 0
    if schedule.augmentation == "gentle":
        rgb = _recoloured(_relit(rgb, 0.4), 0.4)
    else:
        rgb, layers = _with_pasted_roofs(rgb, layers)
        rgb, layers = _under_cloud_or_water(rgb, layers)
        rgb = _degraded(_recoloured(_relit(_shaded(rgb), 1), 1))
    # Black is taught as no roof, since not every file marks where its imagery ends.
    layers[:, Layer.HEAT_WEIGHT, None].masked_fill_(is_void, 1)
    return rgb.clamp(0, 1).masked_fill(is_void, 0), layers


def _uniform(like: Tensor, low: float, high: float, channels: int = 1) -> Tensor:
    return torch.empty(len(like), channels, 1, 1, device=like.device).uniform_(low, high)


def _sometimes(like: Tensor, chance: float) -> Tensor:
    return (_uniform(like, 0, 1) < chance).float()


def _shaded(rgb: Tensor) -> Tensor:
    """Patches of shade, as trees and clouds cast them on roofs."""
    shade = ((_fractal(rgb, 0.6) - _uniform(rgb, 0, 1)) * 5).sigmoid()
    return rgb * (1 - shade * _uniform(rgb, 0.2, 0.6) * _sometimes(rgb, 0.25))


def _relit(rgb: Tensor, strength: float) -> Tensor:
    gamma, gain, contrast = (_uniform(rgb, -reach, reach).mul(strength).exp() for reach in (0.4, 0.35, 0.35))
    rgb = rgb.clamp(min=0).pow(gamma) * gain
    return rgb.mean((1, 2, 3), keepdim=True).lerp(rgb, contrast)


def _recoloured(rgb: Tensor, strength: float) -> Tensor:
    grey = rgb.mean(1, keepdim=True)
    colour = rgb - grey
    # Roofs and soil come in every colour, so now and then the hue turns right round.
    turn = _uniform(rgb, -1, 1) * (0.3 + math.pi * _sometimes(rgb, 0.1 * strength)) * strength
    colour = colour * turn.cos() + (colour.roll(1, 1) - colour.roll(-1, 1)) * (turn.sin() / math.sqrt(3))
    rgb = (grey + colour * _uniform(rgb, -0.7, 0.5).mul(strength).exp()) * (
        1 + _uniform(rgb, -0.1, 0.1, 3) * strength
    )
    haze = _uniform(rgb, 0, 0.4) * _sometimes(rgb, 0.3) * strength
    return rgb.lerp(_uniform(rgb, 0.4, 0.8) + _uniform(rgb, -0.08, 0.08, 3), haze)


def _degraded(rgb: Tensor) -> Tensor:
    """As a satellite sees: soft, with colour softer still, then noisy, sharpened and compressed."""
    is_soft = _sometimes(rgb, 0.6)
    rgb = _blurred(rgb, 0.1 + _uniform(rgb, 0.3, 1.6) * is_soft)
    grey = rgb.mean(1, keepdim=True)
    rgb = grey + _blurred(rgb - grey, 0.1 + _uniform(rgb, 0, 2.5) * is_soft)
    rgb = rgb + torch.randn_like(grey) * _uniform(rgb, 0, 0.17).square()
    rgb = rgb + (rgb - _blurred(rgb, _uniform(rgb, 0.7, 1.5))) * (
        _uniform(rgb, 0, 1.5) * _sometimes(rgb, 0.35)
    )
    return _compressed(rgb, 1e-3 + _uniform(rgb, 0, 0.06) * _sometimes(rgb, 0.5))


def _blurred(planes: Tensor, spreads_px: Tensor) -> Tensor:
    """A Gaussian blur of square crops, each with its own spread."""
    places = torch.arange(planes.shape[-1], device=planes.device)
    weights = (-0.5 * ((places[:, None] - places) / spreads_px).square()).clamp(min=-30).softmax(-1)
    # Tiny weights would give denormal numbers, which a CPU is slow to multiply.
    weights = functional.threshold(weights, 1e-4, 0)
    return weights @ planes @ weights.mT


def _compressed(rgb: Tensor, coarseness: Tensor) -> Tensor:
    """JPEG's loss: each block of 8 is rounded in the cosine basis, more coarsely in finer detail."""
    order = torch.arange(8, device=rgb.device)
    basis = functional.normalize(torch.cos(order[:, None] * (order + 0.5) * math.pi / 8))
    blocks = rgb.shape[-1] // 8
    transform = torch.kron(torch.eye(blocks, device=rgb.device), basis)
    quantum = coarseness * (1 + (order[:, None] + order) / 2).repeat(blocks, blocks)
    grey = rgb.mean(1, keepdim=True)
    rounded = (transform @ grey @ transform.T / quantum).round() * quantum
    return rgb - grey + transform.T @ rounded @ transform


def _with_pasted_roofs(rgb: Tensor, layers: Tensor) -> tuple[Tensor, Tensor]:
    """Sets other crops' roofs on open land, since few scenes show houses among fields."""
    count = math.ceil(len(rgb) * PASTE_CHANCE)
    own, other = layers[-count:], layers[:count]
    cover = own[:, Layer.COVER, None]
    is_open = (cover.mean((2, 3), keepdim=True) < 0.15) & (own[:, Layer.SHAPE_WEIGHT, None] > 0.5)
    free = is_open * (1 - _grown(cover, 4))
    # The rim brings the eaves and some of the shadow along.
    alpha = _grown(other[:, Layer.COVER, None], 2)
    pasted = alpha * free
    mixed = own.lerp(other, pasted)
    # A roof that was pasted only in part has no known centre.
    mixed[:, Layer.HEAT_WEIGHT, None] *= 1 - pasted * _grown(alpha * (1 - free), 6)
    return torch.cat([rgb[:-count], rgb[-count:].lerp(rgb[:count], pasted)]), torch.cat(
        [layers[:-count], mixed]
    )


def _grown(mask: Tensor, reach_px: float) -> Tensor:
    return (4 * _blurred(mask, torch.full((), reach_px / 1.5, device=mask.device))).clamp(max=1)


def _under_cloud_or_water(rgb: Tensor, layers: Tensor) -> tuple[Tensor, Tensor]:
    """No scene shows cloud or sea, so both are drawn, with the bright puffs and crests that mimic roofs."""
    count = max(1, round(len(rgb) * COVER_CHANCE))
    top, hidden = rgb[:count], layers[:count].clone()
    is_cloud = _sometimes(top, 0.4)
    alpha = ((_fractal(top, 1.2) + _uniform(top, -0.7, 2)) * (8 - 6.5 * is_cloud)).sigmoid()
    cloud = _uniform(top, 0.75, 1) + 0.06 * _fractal(top, 1)
    water = _uniform(top, 0.05, 0.3) + _uniform(top, 0, 0.2, 3) + _uniform(top, 0, 0.05) * _fractal(top, 0.2)
    crests = ((_fractal(top, 0.1) - _uniform(top, 1.8, 4)) * 4).clamp(0, 1)
    covered = top.lerp((water + crests * _uniform(top, 0.2, 0.7)).lerp(cloud.expand_as(top), is_cloud), alpha)
    hidden[:, : Layer.HEAT_WEIGHT] *= ((0.95 - alpha) * 4).clamp(0, 1)
    return torch.cat([covered, rgb[count:]]), torch.cat([hidden, layers[count:]])


def _fractal(like: Tensor, smoothness: float) -> Tensor:
    """Noise of unit spread, with detail at every scale."""
    count, _, side, _ = like.shape
    noise = torch.zeros_like(like[:, :1])
    for cells in (4, 8, 16, 32, 64):
        octave = torch.randn(count, 1, cells, cells, device=like.device) * cells**-smoothness
        noise += functional.interpolate(octave, side, mode="bicubic")
    return noise / noise.std((2, 3), keepdim=True)
