"""Gives each labelled cell the split that it keeps for ever.

Areas go whole. But each region must both teach and be scored, so in a region whose areas cannot fill
the three splits the largest is divided, and its cells go whole.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from qc.api import ConflictError
from qc.learning.labels.cells import LabelledCell
from qc.learning.labels.dealing import SHARES, Lot, deal, lacking
from qc.learning.models import Placement, Split

# By area, and by cell or None for the area itself.
Places = dict[tuple[int, int | None], str]


class TooFewLabelsError(ConflictError):
    def __init__(self, lack: Counter[str]) -> None:
        parts = ", ".join(f"{roofs} for {Split(split).label.lower()}" for split, roofs in lack.items())
        super().__init__(
            f"Training needs at least {lack.total()} more approved roofs: {parts}. "
            f"No cell serves two splits, so that is at least {len(lack)} more cell{'s' * (len(lack) > 1)}."
        )


def stored_places(project_id: int, kind: str) -> Places:
    rows = Placement.objects.filter(project_id=project_id, kind=kind).values_list("area", "cell", "split")
    return {(area_id, cell_id): split for area_id, cell_id, split in rows}


def split_of(cell: LabelledCell, places: Places) -> str | None:
    split = places.get((cell.area_id, None))
    return places.get((cell.area_id, cell.cell_id)) if split == Split.DIVIDED else split


def place(cells: Sequence[LabelledCell], stored: Places) -> Places:
    """Sets the split of each cell, and returns the places that are new. Raises if a split is too small."""
    places, regions = dict(stored), defaultdict(list)
    for cell in cells:
        regions[cell.region].append(cell)
    for region in regions.values():
        _place_region(region, places)
    for cell in cells:
        cell.split = split_of(cell, places) or Split.TRAIN
    if lack := lacking(_roofs(cells, places)):
        raise TooFewLabelsError(lack)
    return {key: split for key, split in places.items() if key not in stored}


def _place_region(cells: list[LabelledCell], places: Places) -> None:
    areas = _lots([cell for cell in cells if (cell.area_id, None) not in places], by_cell=False)
    enough_areas = len({cell.area_id for cell in cells if cell.roofs}) >= len(SHARES)
    is_scored = any(places.get((cell.area_id, None)) in (Split.TEST, Split.DIVIDED) for cell in cells)
    if areas and not is_scored:
        whole = _as_places(deal(areas, _roofs(cells, places)))
        if not enough_areas or lacking(_roofs(cells, places | whole)):
            largest = max(areas, key=lambda area: (area.roofs, -area.area_id))
            areas.remove(largest)
            places[largest.area_id, None] = Split.DIVIDED
    if not enough_areas:
        places |= {(area.area_id, None): Split.TRAIN for area in areas}
        areas = []
    divided = [cell for cell in cells if places.get((cell.area_id, None)) == Split.DIVIDED]
    loose = _lots([cell for cell in divided if split_of(cell, places) is None], by_cell=True)
    places |= _as_places(deal(areas + loose, _roofs(cells, places)))


def _lots(cells: Iterable[LabelledCell], *, by_cell: bool) -> list[Lot]:
    roofs: Counter[tuple[int, int | None]] = Counter()
    opened: Counter[tuple[int, int | None]] = Counter()
    for cell in cells:
        key = cell.area_id, cell.cell_id if by_cell else None
        roofs[key] += cell.roofs
        opened[key] += cell.roofs * cell.opened
    return [Lot(*key, count, 2 * opened[key] > count) for key, count in roofs.items()]


def _as_places(dealt: dict[Lot, str]) -> Places:
    return {(lot.area_id, lot.cell_id): split for lot, split in dealt.items()}


def _roofs(cells: Iterable[LabelledCell], places: Places) -> Counter[str]:
    roofs: Counter[str] = Counter()
    for cell in cells:
        if split := split_of(cell, places):
            roofs[split] += cell.roofs
    return roofs
