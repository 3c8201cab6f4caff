"""Training batches: real captures of one place, with real or painted changes of roof."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from inference.roof_age.bank import Bank
from inference.roof_age.dice import Dice
from inference.roof_age.examples import Example, Label
from inference.roof_age.sequence_net.camera import photograph
from inference.roof_age.sequence_net.coverings import history
from inference.roof_age.sequence_net.flat_roofs import draw_flat_roofs
from inference.roof_age.sequence_net.network import Event
from inference.roof_age.sequence_net.outline import roof_outline
from inference.roof_age.sequence_net.painting import clear_ground, distract, mean_colour, recover
from inference.roof_age.strips import CROP_PX, Strip

# A few labelled roofs would be learnt by heart if they filled the batch.
LABELLED_SHARE_PER_ROOF = 0.001
LABELLED_SHARES = (0.1, 0.4)


class Lesson(NamedTuple):
    canvases: Tensor  # (roofs, captures, 3, side, side)
    events: Tensor  # (roofs, captures - 1)
    is_trusted: Tensor  # False where the captures may hide a real change that nobody labelled
    zoom: Tensor
    harshness: Tensor


class Batch(NamedTuple):
    crops: Tensor
    events: Tensor
    is_trusted: Tensor


class Lessons:
    def __init__(self, examples: Sequence[Example], device: torch.device) -> None:
        examples = [*examples, *(part for example in examples for part in _before_and_after(example))]
        self.bank = bank = Bank(examples, device)
        outlines = np.stack([roof_outline(example.strip.canvases) for example in examples])
        self.outlines = torch.from_numpy(outlines).to(device)[:, None, None]
        self.size_px = self.outlines.sum((1, 2, 3, 4)).sqrt()
        changed = [example.shows_a_change for example in examples]
        self.is_labelled = torch.tensor([e.label != Label.UNLABELLED for e in examples], device=device)
        self.event = torch.tensor([Event.BUILT if e.label == Label.BUILT else Event.REROOF for e in examples])
        self.event = self.event.to(device)
        self.changed = bank.indices_where(changed)
        self.unchanged = bank.indices_where([not change for change in changed])
        self.same = self.unchanged[(self.is_labelled & (bank.counts > 1))[self.unchanged]]
        large = self.unchanged[self.size_px[self.unchanged] > 20]
        self.large = large if len(large) else self.unchanged
        self.palette = self._palette()
        low, high = LABELLED_SHARES
        self.labelled_share = min(max(int(self.is_labelled.sum()) * LABELLED_SHARE_PER_ROOF, low), high)

    def batch(self, roofs: int, captures: int, dice: Dice) -> Batch:
        labelled = max(1, round(roofs * self.labelled_share / 2))
        flat = max(1, round((roofs - 2 * labelled) * (0.15 if captures <= 3 else 0.4)))
        close = max(1, flat * 2 // 3)
        parts = [
            self.painted(self.unchanged, max(1, roofs - 2 * labelled - flat - close), captures, dice),
            self.close_ups(close, captures, dice),
            self.flat_roofs(flat, captures, dice),
            *(self.real(pool, labelled, captures, dice) for pool in (self.changed, self.same) if len(pool)),
        ]
        whole = Lesson(*map(torch.cat, zip(*parts, strict=True)))
        crops = photograph(whole.canvases, whole.zoom, whole.harshness, dice)
        return Batch(crops, whole.events, whole.is_trusted)

    def real(self, pool: Tensor, roofs: int, captures: int, dice: Dice) -> Lesson:
        chosen = dice.pick(pool, roofs)
        shown = self._captures(chosen, captures, dice).sort(1).values
        events = self.bank.is_new[shown].long().diff() * self.event[chosen, None]
        return self._from_above(self.bank.images(shown), events, self.is_labelled[chosen], dice)

    def painted(self, pool: Tensor, roofs: int, captures: int, dice: Dice) -> Lesson:
        chosen = dice.pick(pool, roofs)
        outlines = self.outlines[chosen]
        covering = history(dice.chance(0.4, roofs) & (self.size_px[chosen] > 0), captures, dice)
        is_site = dice.chance(0.16, roofs, 1) & (covering[:, -1:] == 1) & (self.size_px[chosen, None] < 45)
        is_razed = dice.chance(0.25, roofs, 1)
        canvases = self.bank.images(self._captures(chosen, captures, dice))
        canvases = recover(canvases, outlines, covering * ~is_site, self.palette, dice)
        canvases = clear_ground(canvases, outlines, is_site & (covering == is_razed), dice)
        events = covering.diff() * torch.where(is_site, is_razed + Event.BUILT.value, Event.REROOF.value)
        return self._from_above(distract(canvases, outlines, dice), events, self.is_labelled[chosen], dice)

    def close_ups(self, roofs: int, captures: int, dice: Dice) -> Lesson:
        """Real roofs, enlarged until they fill the frame."""
        chosen = dice.pick(self.large, roofs)
        outlines = self.outlines[chosen]
        covering = history(dice.chance(0.6, roofs) & (self.size_px[chosen] > 0), captures, dice)
        shown = self._captures(chosen, captures, dice)
        shown = torch.where(dice.chance(0.4, roofs, 1), shown[:, :1], shown)
        canvases = recover(self.bank.images(shown), outlines, covering, self.palette, dice)
        zoom = (dice.uniform(0.6, 1.3, roofs) * CROP_PX / self.size_px[chosen]).clamp(0.9, 3.5)
        return Lesson(canvases, covering.diff(), self.is_labelled[chosen], zoom, dice.uniform(0.1, 1, roofs))

    def flat_roofs(self, roofs: int, captures: int, dice: Dice) -> Lesson:
        covering = history(dice.chance(0.65, roofs), captures, dice)
        surroundings = self.bank.images(self._captures(dice.pick(self.unchanged, roofs), captures, dice))
        canvases = distract(*draw_flat_roofs(surroundings, covering, dice), dice)
        zoom, harshness = dice.uniform(0.8, 1.2, roofs), dice.uniform(0.1, 1, roofs)
        return Lesson(canvases, covering.diff(), dice.chance(1, roofs), zoom, harshness)

    @staticmethod
    def _from_above(canvases: Tensor, events: Tensor, is_trusted: Tensor, dice: Dice) -> Lesson:
        """A roof among its neighbours, as it is cut around a pin."""
        roofs = len(canvases)
        zoom = dice.uniform(-0.25, 0.35, roofs).exp()
        return Lesson(canvases, events, is_trusted, zoom, dice.uniform(0, 1, roofs) ** 3)

    def _captures(self, chosen: Tensor, captures: int, dice: Dice) -> Tensor:
        """Canvases of each roof. One comes twice only when all have come once."""
        direction = dice.chance(0.5, len(chosen), 1) * 2 - 1
        order = dice.integers(0, 1 << 20, len(chosen), 1) + direction * torch.arange(
            captures, device=dice.device
        )
        return self.bank.starts[chosen, None] + order % self.bank.counts[chosen, None]

    def _palette(self) -> Tensor:
        """Colours of real roofs, and greys from black to white."""
        roofs = self.size_px.nonzero()[:, 0]
        roofs = roofs[:: len(roofs) // 1000 + 1]
        seen = mean_colour(self.bank.images(self.bank.starts[roofs, None]), self.outlines[roofs]).view(-1, 3)
        greys = torch.linspace(0.18, 0.9, len(roofs) // 2 + 16, device=seen.device)[:, None].expand(-1, 3)
        return torch.cat([seen, greys])


def _before_and_after(example: Example) -> list[Example]:
    """A reroofed building is also two unchanged roofs: the old and the new."""
    if not example.shows_a_change:
        return []
    first_new = example.is_new.index(True)
    usable = tuple(frame for frame in example.strip.frames if frame.usable)
    parts = [slice(first_new, None), *([slice(first_new)] if example.label == Label.REROOF else [])]
    strips = [Strip(usable[part], example.strip.canvases[part], example.strip.crop_m) for part in parts]
    return [Example(example.name, strip, Label.SAME) for strip in strips]
