"""Paints changes on canvases (roofs, captures, 3, side, side). Outlines are (roofs, 1, 1, side, side)."""

import torch
from torch import Tensor

from inference.roof_age.dice import Dice
from inference.roof_age.sequence_net.coverings import COVERINGS, by_capture, colours_after
from inference.roof_age.strips import CANVAS_PX


def axes(dice: Dice) -> tuple[Tensor, Tensor]:
    """Pixels right of and below the canvas's centre."""
    along = torch.arange(CANVAS_PX, device=dice.device) - (CANVAS_PX - 1) / 2
    return along[None], along[:, None]


def rectangle(x: Tensor, y: Tensor, half_width: Tensor, half_height: Tensor) -> Tensor:
    return (half_width - x.abs() + 0.5).clamp(0, 1) * (half_height - y.abs() + 0.5).clamp(0, 1)


def from_some_capture_on(share: float, roofs: int, captures: int, dice: Dice) -> Tensor:
    later = torch.arange(captures, device=dice.device) >= dice.integers(1, captures, roofs, 1)
    return (later & dice.chance(share, roofs, 1))[..., None, None, None]


def mean_colour(canvases: Tensor, outlines: Tensor) -> Tensor:
    return (canvases * outlines).sum((3, 4), keepdim=True) / outlines.sum((3, 4), keepdim=True).clamp(min=1)


def recover(canvases: Tensor, outlines: Tensor, covering: Tensor, palette: Tensor, dice: Dice) -> Tensor:
    """Gives each capture its covering, and keeps the light and shade of that capture.

    Unchanged roofs are repainted too, so that the marks of painting say nothing about the answer.
    """
    roofs, captures = covering.shape
    seen = mean_colour(canvases, outlines)
    own = seen.mean(1, keepdim=True)
    first = torch.where(dice.chance(0.6, roofs, 1), own.view(roofs, 3), dice.pick(palette, roofs))
    covering = torch.where(dice.chance(0.5, roofs, 1), covering, covering[:, -1:] - covering)
    colour = by_capture(colours_after(first, palette, 0.25, dice), covering)[..., None, None]
    relief = by_capture(dice.normal(0.25, roofs, COVERINGS, 1, 1, 1).exp(), covering)
    relief = relief * (colour.mean(2, keepdim=True) / own.mean(2, keepdim=True).clamp(min=0.1)).sqrt()
    stains = (
        dice.clouds(roofs, COVERINGS, CANVAS_PX, 16, 48) * dice.uniform(0, 1, roofs, COVERINGS, 1, 1, 1) ** 3
    )
    glint = 1 + dice.normal(0.015, roofs, captures, 1, 1, 1)
    painted = colour * glint + (seen - own) + (canvases - seen) * relief + 0.03 * by_capture(stains, covering)
    return canvases.lerp(painted, outlines)


def clear_ground(canvases: Tensor, outlines: Tensor, is_bare: Tensor, dice: Dice) -> Tensor:
    """Puts earth, grass or paving over the roof and its plot in the captures where `is_bare`."""
    roofs = len(canvases)
    x, y = axes(dice)
    radius_px = outlines.sum((3, 4), keepdim=True).sqrt() * dice.uniform(0.75, 2.2, roofs, 1, 1, 1, 1) + 3
    rough, grain, patches = dice.clouds(roofs, 3, CANVAS_PX, 6, 16, 48).split(1, 1)
    plot = ((radius_px - torch.hypot(x, y)) / 3 + rough).clamp(0, 1).maximum(outlines)
    earth, green, paved = dice.uniform(0, 1, 3, roofs, 1, 1, 1, 1)
    tint = torch.cat([0.06 - 0.1 * green**2, 0.01 + 0.03 * green**2, -0.06 + 0 * green], 2) * paved.sqrt()
    ground = 0.3 + 0.4 * earth + tint + grain * dice.uniform(0.015, 0.06, roofs, 1, 1, 1, 1)
    # Scrub, tracks and parked things come from another place's pixels.
    ground = ground.lerp(canvases.roll(1, 0).roll((31, 31), (3, 4)), (patches - 0.5).clamp(0, 1))
    return canvases.lerp(ground, plot * is_bare[..., None, None, None])


def distract(canvases: Tensor, outlines: Tensor, dice: Dice) -> Tensor:
    """Adds what is no reroof: a neighbour's new roof, solar panels, and passing shade."""
    roofs, captures = canvases.shape[:2]
    each = (roofs, 1, 1, 1, 1)
    x, y = axes(dice)
    size_px = outlines.sum((3, 4), keepdim=True).sqrt().clamp(min=14)

    away_px, angle = size_px * dice.uniform(0.9, 1.6, *each) + 4, dice.uniform(0, 6.3, *each)
    neighbour = rectangle(
        x - away_px * angle.cos(), y - away_px * angle.sin(), *dice.uniform(5, 12, 2, *each)
    )
    recoloured = dice.normal(0.16, *each) + dice.normal(0.025, roofs, 1, 3, 1, 1)
    canvases = (
        canvases + neighbour * (1 - outlines) * from_some_capture_on(0.3, roofs, captures, dice) * recoloured
    )

    right_px, down_px = dice.normal(0.2, 2, *each) * size_px
    panels = rectangle(x - right_px, y - down_px, *dice.uniform(0.08, 0.25, 2, *each) * size_px) * outlines
    blue = torch.arange(3, device=dice.device).view(3, 1, 1) * dice.uniform(0.005, 0.05, *each)
    added = from_some_capture_on(0.12, roofs, captures, dice)
    canvases = canvases.lerp(dice.uniform(0.14, 0.34, *each) + blue, panels * added)

    shade = (dice.clouds(roofs, captures, CANVAS_PX, 6, 16) * 3 - 2).clamp(0, 1)
    depth = dice.uniform(0.1, 0.55, roofs, captures, 1, 1, 1) * dice.chance(0.04, roofs, captures, 1, 1, 1)
    return canvases * (1 - shade * depth)
