"""Which cells of a label set one run uses. Its time and memory do not grow with the project."""

from collections import Counter
from collections.abc import Sequence

from qc.learning.labels.cells import LabelledCell
from qc.learning.models import Split

MOST_CELLS: dict[str, int] = {Split.TRAIN: 150, Split.VAL: 50, Split.TEST: 150}
# Where there are too many cells, one in this many is bare ground.
BARE_EVERY = 5
ENOUGH_OPENED_ROOFS = 50


def cells_for_a_run(cells: Sequence[LabelledCell]) -> list[LabelledCell]:
    trusted = _regions_with_enough_opened([cell for cell in cells if cell.split == Split.TEST])
    usable = [cell for cell in cells if cell.split != Split.TEST or cell.opened or cell.region not in trusted]
    return [
        cell
        for split, most in MOST_CELLS.items()
        for cell in _in_turn([cell for cell in usable if cell.split == split])[:most]
    ]


def _regions_with_enough_opened(cells: Sequence[LabelledCell]) -> set[str]:
    """Drafts that were waved through flatter the model that made them, so opened cells judge if they can."""
    roofs: Counter[str] = Counter()
    opened: Counter[str] = Counter()
    for cell in cells:
        roofs[cell.region] += cell.roofs
        opened[cell.region] += cell.roofs * cell.opened
    return {region for region in +opened if opened[region] >= min(ENOUGH_OPENED_ROOFS, roofs[region] / 2)}


def _in_turn(cells: Sequence[LabelledCell]) -> list[LabelledCell]:
    """The regions take turns, each with its newest approvals first."""
    seen: Counter[tuple[str, bool]] = Counter()

    def turn(cell: LabelledCell) -> int:
        is_bare = not cell.roofs and not cell.negatives
        seen[cell.region, is_bare] += BARE_EVERY - 1 if is_bare else 1
        return seen[cell.region, is_bare]

    return sorted(cells, key=turn)
