"""Which cells an export covers, and how far each has come."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from qc.accounts.models import Project
from qc.exchange.formats.records import LandState
from qc.jobs.models import Area
from qc.review.models import SMALLEST_CELL_ZOOM, ReviewKind, ReviewState


class CellFacts(NamedTuple):
    id: int
    block_id: int
    z: int
    x: int
    y: int
    land_km2: float
    flag: str
    flag_note: str
    reviewer: str | None = None
    approver: str | None = None
    approved_at: datetime | None = None
    approved: bool = False
    # A cell made for imported sites has no review of pins. Its review of years stands for one.
    for_sites: bool = True

    @property
    def land_state(self) -> LandState:
        return "flagged" if self.flag else "approved" if self.approved else "unreviewed"


@dataclass(frozen=True)
class Selection:
    project: Project
    area: Area | None = None
    drafts: bool = False
    houses_only: bool = False
    fits: Collection[str] = ()
    min_age_years: int | None = None
    age_on: date = field(default_factory=timezone.localdate)

    @property
    def name(self) -> str:
        return (self.area or self.project).name

    @property
    def leads_only(self) -> bool:
        return bool(self.fits) or self.min_age_years is not None

    @property
    def in_area(self) -> Q:
        return Q(area=self.area) if self.area else Q()

    @cached_property
    def areas(self) -> list[Area]:
        return [self.area] if self.area else list(self.project.areas.order_by("name", "pk"))

    @cached_property
    def cells(self) -> defaultdict[int, list[CellFacts]]:
        """By area id. They are read once, so that the pins and the outlines tell of the same moment."""
        reviews = self.project.reviews.filter(self.in_area).order_by("-kind")
        names = ("reviewer__username", "approver__username", "approved_at")
        # Years come first, and give way to pins.
        decided = {
            cell_id: (*people, state == ReviewState.APPROVED, kind != ReviewKind.PINS)
            for cell_id, kind, state, *people in reviews.values_list(
                "cell", "kind", "state", *names
            ).iterator()
        }
        by_area: defaultdict[int, list[CellFacts]] = defaultdict(list)
        rows = self.project.cells.filter(self.in_area).values_list("area", *CellFacts._fields[:8])
        for area_id, *own in rows.iterator():
            by_area[area_id].append(CellFacts(*own, *decided.get(own[0], ())))
        return by_area

    def credit(self) -> str:
        jobs = self.project.jobs.filter(pk__in=self.project.blocks.filter(self.in_area).values("job"))
        pairs = jobs.values_list("source__credit", "years_source__credit")
        return "; ".join(sorted({credit for pair in pairs for credit in pair if credit}))


def along_hilbert_curve(cell: CellFacts) -> tuple[int, int]:
    """A sort key under which any run of cells is a compact piece of land."""
    finer = SMALLEST_CELL_ZOOM - cell.z
    x, y, distance = cell.x << finer, cell.y << finer, 0
    for bit in reversed(range(finer, SMALLEST_CELL_ZOOM)):
        east, south = x >> bit & 1, y >> bit & 1
        distance += (3 * east ^ south) << 2 * bit
        if not south:
            x, y = (~y, ~x) if east else (y, x)
    return distance, cell.id
