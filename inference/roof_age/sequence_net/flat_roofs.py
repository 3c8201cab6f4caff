"""Draws large flat roofs over real surroundings, since the training imagery holds few of them."""

import torch
from torch import Tensor
from torch.nn import functional

from inference.roof_age.dice import Dice
from inference.roof_age.sequence_net.coverings import COVERINGS, by_capture, colours_after, history
from inference.roof_age.sequence_net.painting import axes, from_some_capture_on, rectangle
from inference.roof_age.strips import CANVAS_PX


def draw_flat_roofs(surroundings: Tensor, covering: Tensor, dice: Dice) -> tuple[Tensor, Tensor]:
    """The canvases, and the outlines of the roofs on them."""
    roofs, captures = covering.shape
    each = (roofs, 1, 1, 1, 1)
    x, y = axes(dice)
    x, y = x + dice.normal(2, *each), y + dice.normal(2, *each)
    half_sides = dice.uniform(19, 42, *each) * dice.uniform(0.75, 1.3, 2, *each)
    notch = (x > half_sides[0] * dice.uniform(0.3, 1.6, *each)) & (y > dice.uniform(-10, 25, *each))
    outlines = rectangle(x, y, *half_sides) * ~notch
    sun = dice.uniform(-0.6, 1, 2, roofs, captures, 1, 1, 1)

    surface = _surface(covering, dice)
    # One wing may keep its covering when the rest is replaced.
    wing = (x < -half_sides[0] * dice.uniform(0.3, 0.8, *each)) & dice.chance(0.25, *each)
    surface = torch.where(wing, _surface(history(dice.chance(0.1, roofs), captures, dice), dice), surface)
    slopes = (y > 0) * dice.chance(0.25, *each) * (dice.normal(0.05, *each) + 0.03 * sun[1])
    parapet = (1 - rectangle(x, y, *(half_sides - 1))) * dice.normal(0.12, *each)
    surface = _furnish(surface * (1 + slopes) + parapet, covering, sun, dice)

    height_px = dice.uniform(0, 4, *each)
    shadow = rectangle(x - sun[0] * height_px, y - sun[1] * height_px, *half_sides) * ~notch
    paving = dice.uniform(0.25, 0.65, *each) + 0.25 * (surroundings - 0.5)
    ground = surroundings.lerp(paving, dice.uniform(-1, 1.5, *each).clamp(0, 1)) * (1 - 0.55 * shadow)
    return ground.lerp(surface, outlines), outlines


def _colours(roofs: int, dice: Dice) -> Tensor:
    warmth = dice.uniform(-0.4, 1, 256, 1) ** 3 * torch.linspace(0.09, -0.09, 3, device=dice.device)
    greys = 0.87 - 0.66 * dice.uniform(0, 1, 256, 1) ** 1.6 + warmth + dice.normal(0.006, 256, 3)
    colours = colours_after(dice.pick(greys, roofs), greys, 0.35, dice)
    # Most new flat roofs are lighter than the old.
    darker = colours[:, 1].sum(1) < colours[:, 0].sum(1)
    swapped = torch.stack([colours[:, 1], colours[:, 0], colours[:, 2]], 1)
    return torch.where((darker & dice.chance(0.55, roofs))[:, None, None], swapped, colours)


def _surface(covering: Tensor, dice: Dice) -> Tensor:
    """Membrane with seams, patches, and stains that grow until it is replaced."""
    roofs, captures = covering.shape
    each = (roofs, COVERINGS, 1, 1, 1)
    x, y = axes(dice)
    capture = torch.arange(captures, device=dice.device)
    laid = (covering[:, :, None] > covering[:, None]).sum(2)
    age = torch.where(covering == 0, dice.uniform(0, 1, roofs, 1) ** 2 * 30, 0.5) + capture - laid
    dirt = ((1 - (-age / 8).exp()) * dice.uniform(0.1, 1, roofs, 1))[..., None, None, None]

    clouds = dice.clouds(roofs, COVERINGS, CANVAS_PX, 5, 12, 30, 64)
    stains = (clouds - dice.uniform(-1.5, 1, *each)).clamp(0, 2.5) * dice.uniform(0.02, 0.12, *each)
    across = torch.where(dice.chance(0.5, *each), x, y) / dice.uniform(2.5, 12, *each)
    seams = (
        (0.5 + 0.5 * (across * 2 * torch.pi).cos()) ** 4 * dice.normal(0.04, *each) * dice.chance(0.6, *each)
    )
    blocks = dice.normal(0.07, roofs, COVERINGS, 13, 19) * dice.chance(0.12, roofs, COVERINGS, 13, 19)
    patches = functional.interpolate(blocks, CANVAS_PX)[:, :, None] * dice.chance(0.4, *each)

    marks = by_capture(patches - stains, covering) * dirt * dice.uniform(0.7, 1.2, roofs, captures, 1, 1, 1)
    passing = dice.clouds(roofs, captures, CANVAS_PX, 3, 20) * dice.uniform(0, 0.025, roofs, 1, 1, 1, 1)
    sheen = dice.normal(1, roofs, captures, 1, 1, 1) * dice.uniform(0, 0.05, roofs, 1, 1, 1, 1)
    colour = by_capture(_colours(roofs, dice), covering)[..., None, None]
    return colour * (1 + marks + by_capture(seams, covering) + passing + sheen - 0.08 * dirt)


def _furnish(surface: Tensor, covering: Tensor, sun: Tensor, dice: Dice) -> Tensor:
    """Vents, skylights and cooling units, which mostly outlast the covering, and sometimes a solar array."""
    roofs, captures = covering.shape
    each = (roofs, 1, 1, 1, 1)
    x, y = axes(dice)
    fitted = (
        from_some_capture_on(0.15, roofs, captures, dice)[..., 0] | (covering > 0)[..., None, None]
    ).float()
    for grid, most in ((24, 0.04), (56, 0.03)):
        density = dice.uniform(0, 1, roofs, 1, 1, 1) ** 2 * most
        draws = dice.uniform(0, 1, roofs, 1, grid, grid)
        present = draws < density * (1 + fitted * dice.normal(0.25, roofs, 1, 1, 1))
        units = functional.interpolate(present.float(), CANVAS_PX)[:, :, None]
        cast = torch.where(sun[0] > 0, units.roll((1, 1), (3, 4)), units.roll((1, -1), (3, 4)))
        tone = functional.interpolate(dice.uniform(0.2, 0.95, roofs, 1, grid, grid), CANVAS_PX)[:, :, None]
        surface = (surface * (1 - cast * (0.3 + 0.25 * sun[1]))).lerp(tone, units)
    pitch_x, pitch_y = dice.integers(6, 15, 2, *each)
    skylights = (x % pitch_x < 1) & (y % pitch_y < dice.integers(1, 3, *each)) & dice.chance(0.35, *each)
    surface = surface.lerp(dice.uniform(0.2, 1, *each), skylights * 0.8)
    right_px, down_px = dice.normal(8, 2, *each)
    array = rectangle(x - right_px, y - down_px, *dice.uniform(5, 18, 2, *each)) * (y % 4 < 2.5)
    blue = 0.18 + 0.05 * torch.arange(3, device=dice.device).view(3, 1, 1)
    return surface.lerp(blue, array * from_some_capture_on(0.05, roofs, captures, dice))
