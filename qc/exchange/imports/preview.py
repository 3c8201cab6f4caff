"""What an import would do. Nothing here changes a pin, a cell or a permit."""

from array import array
from collections import Counter
from dataclasses import dataclass, field

import numpy as np
import shapely

from inference.geo import MAX_LAT, Floats
from qc.exchange.formats.errors import AmbiguousFileError, NoPinsError, PinFileError
from qc.exchange.formats.records import ORDERS, PinRecord, Position, Skipped
from qc.exchange.imports.comparing import compare
from qc.exchange.imports.correcting import ClashError, steps_for
from qc.exchange.imports.ground import Fate, Ground
from qc.exchange.imports.offset import Offsets
from qc.exchange.imports.rows import rows_of
from qc.exchange.imports.tiles import by_tile, drafted_tiles
from qc.exchange.models import Import, Purpose
from qc.roof_years.filing import HANDED_IN
from qc.roof_years.permits import nearest_pins
from qc.roof_years.sites import MAX_SITES

MAX_LISTED = 500
MAX_DOTS = 50_000
MAX_ROWS = 5_000_000


@dataclass
class Preview:
    question: AmbiguousFileError | None = None
    rows: int = 0
    first: PinRecord | None = None
    positions: Floats = field(default_factory=lambda: np.empty((0, 2)))
    counts: Counter[str] = field(default_factory=Counter)
    offset_m: list[float] | None = None
    skipped: list[Skipped] = field(default_factory=list)
    skipped_count: int = 0
    # Each has an action, the positions before and after, and the clash if there is one.
    corrections: list[dict[str, str | Position | None]] = field(default_factory=list)

    def skip(self, skipped: Skipped) -> None:
        self.skipped_count += 1
        if len(self.skipped) < MAX_LISTED:
            self.skipped.append(skipped)

    @property
    def dots(self) -> dict[str, list[float]]:
        lon, lat = self.positions[:: len(self.positions) // MAX_DOTS + 1].round(7).T.tolist()
        return {"lon": lon, "lat": lat}


def preview_of(imported: Import) -> Preview:
    preview = Preview()
    if imported.purpose == Purpose.CORRECTIONS:
        _compare(imported, preview)
        return preview
    _read(imported, preview)
    _check_order(imported, preview.positions)
    if imported.purpose == Purpose.PERMITS:
        matched = sum(map(bool, nearest_pins(imported.project, *preview.positions.T)))
        preview.counts.update(matched=matched, unmatched=preview.rows - matched)
    else:
        _place(imported, preview)
    return preview


def _read(imported: Import, preview: Preview) -> None:
    limit = MAX_SITES if imported.purpose == Purpose.SITES else MAX_ROWS
    numbers = array("d")
    for pin in rows_of(imported, preview.skip):
        preview.first = preview.first or pin
        numbers.extend(pin[:2])
        if len(numbers) > 2 * limit:
            raise PinFileError(f"One such import takes {limit:,} rows at most. Split the file.")
    if not numbers:
        raise NoPinsError("No row can be used. Skipped {}: {}.".format(*preview.skipped[0]))
    preview.positions = np.array(numbers).reshape(-1, 2)
    preview.rows = len(preview.positions)


def _check_order(imported: Import, positions: Floats) -> None:
    """Near the equator both orders are valid places, and only the project's own land tells them apart."""
    if imported.given.order or imported.given.lon_column or (np.abs(positions[:, 0]) > MAX_LAT).any():
        return
    lands = [*imported.project.areas.values_list("land", flat=True)]
    sample = positions[:: len(positions) // 1000 + 1]
    tree = shapely.STRtree(lands)
    as_read, swapped = (tree.query(shapely.points(points)).size for points in (sample, sample[:, ::-1]))
    if swapped and not as_read:
        raise AmbiguousFileError(
            "These pins lie far from the project's areas, and would lie in them with latitude and longitude "
            "swapped. Which comes first in the file?",
            "order",
            ORDERS,
        )


def _place(imported: Import, preview: Preview) -> None:
    drafted, offsets = drafted_tiles(imported.project), Offsets()
    for tile, indices in by_tile(preview.positions).items():
        if tile not in drafted:
            preview.counts[Fate.UNCOVERED] += len(indices)
            continue
        ground = Ground(imported.project_id, tile.box)
        offsets.add(preview.positions[indices], ground.pins)
        placings = ground.place(preview.positions[indices])
        preview.counts.update(placing.fate for placing in placings)
        gaining = {placing.cell_id for placing in placings if placing.fate in (Fate.NEW, Fate.REPLACES)}
        reviews = (ground.reviews[cell_id] for cell_id in gaining & ground.reviews.keys())
        preview.counts["reopened_cells"] += sum(review.state in HANDED_IN for review in reviews)
    preview.offset_m = offsets.best_m()


def _compare(imported: Import, preview: Preview) -> None:
    corrections, exported = compare(imported, preview.skip)
    preview.positions = np.array(list(exported.values())).reshape(-1, 2)
    for correction in corrections:
        try:
            if not steps_for(imported.project_id, correction, exported):
                continue
            clash = ""
        except ClashError as error:
            clash = str(error)
        preview.counts["clash" if clash else correction.action] += 1
        preview.rows += not clash
        where, _, before, after, _ = correction
        preview.corrections.append(
            {"where": where, "action": correction.action, "before": before, "after": after, "clash": clash}
        )
