"""The pins of an export, as records with their columns."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, cast

from django.db.models import QuerySet

from inference.roof_age.age import is_at_least
from qc.api import ConflictError
from qc.exchange.exports.selection import CellFacts, Selection, along_hilbert_curve
from qc.exchange.formats.records import LAND_KEY, PinRecord, Style, Value, batches
from qc.jobs.models import Area
from qc.review.models import Origin, Pin, PinKind, Review, ReviewKind, ReviewState
from qc.roof_years.models import RoofYear
from qc.roof_years.reports import YearReport, year_reports

ID_KEY = "pin_id"
CELLS_AT_ONCE = 200
FIELDS = ("id", "cell_id", "lon", "lat", "origin", "origin_lon", "origin_lat", "confidence", "kind")
MORE_FIELDS = ("unsure", "note", "name", "attributes")


def records_of(selection: Selection, area: Area) -> Iterator[PinRecord]:
    """In an order that the data alone decides, with neighbours together."""
    cells = [cell for cell in selection.cells[area.pk] if cell.approved or selection.drafts]
    has_years = bool(cells) and RoofYear.objects.filter(block__area=area).exists()
    for batch in batches(sorted(cells, key=along_hilbert_curve), CELLS_AT_ONCE):
        ids = [cell.id for cell in batch]
        by_cell = defaultdict(list)
        for pin in _live_pins(selection).filter(cell__in=ids).values_list(*FIELDS, *MORE_FIELDS, named=True):
            by_cell[pin.cell_id].append(pin)
        years = (
            year_reports(selection.project, ids, selection.age_on, drafts=selection.drafts)
            if has_years
            else {}
        )
        _check_still_approved(batch)
        for cell in batch:
            for pin in sorted(by_cell[cell.id], key=lambda pin: (-pin.lat, pin.lon, pin.id)):
                year = years.get(pin.id)
                approved = bool(year and year.approved) if cell.for_sites else cell.approved
                if (approved or selection.drafts) and _is_lead(selection, year):
                    yield _record(area, cell, pin, year, approved)


def count_pins(selection: Selection) -> int:
    if selection.leads_only:
        return sum(1 for area in selection.areas for _ in records_of(selection, area))
    cells = selection.project.cells.filter(selection.in_area)
    if not selection.drafts:
        reviews = selection.project.reviews.filter(selection.in_area)
        of_pins = reviews.filter(kind=ReviewKind.PINS)
        deciding = of_pins | reviews.exclude(cell__in=of_pins.values("cell"))
        cells = cells.filter(pk__in=deciding.filter(state=ReviewState.APPROVED).values("cell"))
    return _live_pins(selection).filter(cell__in=cells).count()


def _live_pins(selection: Selection) -> QuerySet[Pin]:
    pins = Pin.objects.filter(deleted=False)
    return pins.filter(kind=PinKind.HOUSE) if selection.houses_only else pins


def _check_still_approved(cells: list[CellFacts]) -> None:
    approvals = {(cell.id, cell.approved_at) for cell in cells if cell.approved}
    reviews = Review.objects.filter(cell__in=[cell.id for cell in cells], state=ReviewState.APPROVED)
    if approvals - set(reviews.values_list("cell", "approved_at")):
        raise ConflictError("A cell was reopened while the file was being made. Download it again.")


def _is_lead(selection: Selection, year: YearReport | None) -> bool:
    if selection.fits and (year.fit if year else "unknown") not in selection.fits:
        return False
    return selection.min_age_years is None or is_at_least(year and year.age, selection.min_age_years)


def _record(area: Area, cell: CellFacts, pin: Any, year: YearReport | None, approved: bool) -> PinRecord:
    moved = pin.origin != Origin.ADDED and (pin.lon, pin.lat) != (pin.origin_lon, pin.origin_lat)
    pin_id = str(pin.id)
    columns: dict[str, Value] = {
        ID_KEY: pin_id,
        "status": "approved" if approved else "draft",
        "kind": pin.kind,
        "origin": "moved" if moved else pin.origin,
        "confidence": pin.confidence,
        "area": area.name,
        "reviewer": cell.reviewer if approved else None,
        "approver": cell.approver if approved else None,
        "unsure": "yes" if pin.unsure else None,
        "note": pin.note or None,
        "cell_flag": cell.flag or None,
        "cell_note": cell.flag_note if cell.flag else None,
    }
    if year:
        columns.update(year.columns)
    for key, value in (pin.attributes or {}).items():
        while key in columns or key == LAND_KEY:
            key = f"imported_{key}"
        columns[key] = value
    name = pin.name or pin_id[:8]
    return PinRecord(pin.lon, pin.lat, name, columns, _style(pin, year) if approved else "draft")


def _style(pin: Any, year: YearReport | None) -> Style:
    if pin.unsure:
        return "unsure"
    return cast(Style, f"fit-{year.fit}" if year and year.approved else pin.kind)
