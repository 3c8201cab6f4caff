"""Deals areas or cells, each whole, into training, validation and test."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from qc.learning.models import Split

SHARES: dict[str, float] = {Split.TRAIN: 0.7, Split.VAL: 0.1, Split.TEST: 0.2}
FEWEST_ROOFS: dict[str, int] = {Split.TRAIN: 40, Split.VAL: 15, Split.TEST: 25}
HELD_OUT = (Split.TEST, Split.VAL)


class Lot(NamedTuple):
    """An area, or one cell of it."""

    area_id: int
    cell_id: int | None
    roofs: int
    # By an approver, so that its pins are less likely to be a model's drafts waved through.
    opened: bool


def deal(lots: Sequence[Lot], dealt_before: Mapping[str, int]) -> dict[Lot, str]:
    """`dealt_before` counts the roofs that each split has already."""
    roofs, dealt = Counter(dealt_before), {lot: _by_chance(lot) for lot in lots if not lot.roofs}
    left = sorted((lot for lot in lots if lot.roofs), key=lambda lot: _dice(lot).random())
    total = roofs.total() + sum(lot.roofs for lot in left)
    wanted = {split: max(SHARES[split] * total, FEWEST_ROOFS[split]) for split in HELD_OUT}

    def give(lot: Lot, split: str) -> None:
        left.remove(lot)
        dealt[lot] = split
        roofs[split] += lot.roofs

    def suitability(lot: Lot, split: Split) -> tuple[float, bool]:
        return max(lot.roofs, 2 * wanted[split]), lot.opened != (split == Split.TEST)

    if left and roofs[Split.TRAIN] < FEWEST_ROOFS[Split.TRAIN]:
        give(max(left, key=lambda lot: (lot.roofs, not lot.opened)), Split.TRAIN)
    for split in HELD_OUT:
        while left and roofs[split] < FEWEST_ROOFS[split]:
            give(min(left, key=lambda lot: suitability(lot, split)), split)
    for split in HELD_OUT:
        for lot in sorted(left, key=lambda lot: suitability(lot, split)):
            spare = roofs[Split.TRAIN] + total - roofs.total() - FEWEST_ROOFS[Split.TRAIN]
            if lot.roofs <= min(2 * (wanted[split] - roofs[split]), spare):
                give(lot, split)
    return dealt | dict.fromkeys(left, Split.TRAIN)


def lacking(roofs: Mapping[str, int]) -> Counter[str]:
    return Counter(FEWEST_ROOFS) - Counter(roofs)


def _by_chance(lot: Lot) -> str:
    if lot.cell_id is None:
        return Split.TRAIN
    return _dice(lot).choices(list(SHARES), list(SHARES.values()))[0]


def _dice(lot: Lot) -> random.Random:
    return random.Random(f"{lot.area_id}/{lot.cell_id}")
