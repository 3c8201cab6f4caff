"""The land that an export covers, and the land that it leaves out."""

from collections import defaultdict
from collections.abc import Iterator

import shapely

from inference.geo import area_km2
from qc.exchange.exports.selection import CellFacts, Selection
from qc.exchange.formats.records import LandState, Outline
from qc.jobs.claims import WorkState
from qc.jobs.land import solid
from qc.jobs.models import Area, BlockKind

NOTES: dict[LandState, str] = {
    "approved": "Every roof here was reviewed and approved.",
    "unreviewed": "This land is not approved yet. It may hold houses that this file leaves out.",
    "flagged": "The reviewer could not see this land well. It may hold houses that this file leaves out.",
    "no imagery": "There is no imagery of this land. It may hold houses that this file leaves out.",
    "other area": "An earlier area covers this land, and its houses are in that area's export.",
}
# A state, and for flagged land what the reviewer said.
Kind = tuple[LandState, str]
Pieces = defaultdict[Kind, list[shapely.Geometry]]


def outlines_by_area(selection: Selection) -> dict[int, list[Outline]]:
    blocks = selection.project.blocks.filter(kind=BlockKind.PINS).order_by("pk")
    rows = list(blocks.values_list("pk", "area", "state", "land"))
    tree = shapely.STRtree([land for *_, land in rows])
    cells: defaultdict[int, list[CellFacts]] = defaultdict(list)
    for area_cells in selection.cells.values():
        for cell in area_cells:
            cells[cell.block_id].append(cell)
    pieces: dict[int, Pieces] = {area.pk: defaultdict(list) for area in selection.areas}
    # Most blocks are all of one kind, and then their cells' lands need not be read or joined.
    mixed = {pk for pk, inside in cells.items() if len(set(map(_kind, inside))) > 1}
    lands = _cell_lands(selection, mixed)
    for pk, area_id, state, land in rows:
        if area_id not in pieces:
            continue
        if pk in mixed:
            for kind, joined in _joined(cells[pk], lands):
                pieces[area_id][kind].append(joined)
        elif kind_of_all := _kind(cells[pk][0]) if cells[pk] else (_block_state(state), ""):
            pieces[area_id][kind_of_all].append(land)
    for area in selection.areas:
        near = [rows[index] for index in sorted(tree.query(area.land))]
        rest = area.land.difference(shapely.union_all([row[3] for row in near if row[1] == area.pk]))
        others = shapely.union_all([row[3] for row in near if row[1] != area.pk] if rest.area else [])
        pieces[area.pk]["unreviewed", ""].append(solid(solid(rest).difference(others)))
        if selection.area:
            pieces[area.pk]["other area", ""].append(solid(solid(rest).intersection(others)))
    return {area.pk: list(_outlines(area, pieces[area.pk])) for area in selection.areas}


def km2_by_state(outlines: list[Outline]) -> dict[str, float]:
    km2: defaultdict[str, float] = defaultdict(float)
    for outline in outlines:
        km2[outline.state] += area_km2(outline.polygon)
    return dict(km2)


def coverage_sentence(outlines: list[Outline]) -> str:
    km2 = km2_by_state(outlines)
    gaps = [f"{km2[state]:.3g} km² {state}" for state in NOTES if state != "approved" and state in km2]
    approved = f"Approved land: {km2.get('approved', 0):.3g} km²."
    return f"{approved} Left out or in doubt: {', '.join(gaps)}." if gaps else approved


def _kind(cell: CellFacts) -> Kind | None:
    """Nobody looked for other roofs around an approved site, so its patch is not claimed as approved land."""
    if cell.flag:
        return "flagged", ": ".join(filter(None, [cell.flag.replace("_", " "), cell.flag_note]))
    return None if cell.approved and cell.for_sites else (cell.land_state, "")


def _block_state(state: str) -> LandState:
    return "no imagery" if state == WorkState.MISSING else "unreviewed"


def _cell_lands(selection: Selection, block_ids: set[int]) -> dict[int, shapely.Geometry]:
    return dict(selection.project.cells.filter(block__in=block_ids).values_list("pk", "land"))


def _joined(
    cells: list[CellFacts], lands: dict[int, shapely.Geometry]
) -> Iterator[tuple[Kind, shapely.Geometry]]:
    by_kind: Pieces = defaultdict(list)
    for cell in sorted(cells):
        if kind := _kind(cell):
            by_kind[kind].append(lands[cell.id])
    return ((kind, shapely.union_all(parts).simplify(0)) for kind, parts in by_kind.items())


def _outlines(area: Area, pieces: Pieces) -> Iterator[Outline]:
    """One for each polygon, since My Maps may drop a MultiGeometry."""
    for (state, said), parts in sorted(pieces.items()):
        land = shapely.normalize(solid(shapely.union_all(parts)).simplify(0))
        note = f"{NOTES[state]} ({said})" if said else NOTES[state]
        for polygon in shapely.get_parts(land):
            yield Outline(f"{area.name}: {state}", state, polygon, note)
