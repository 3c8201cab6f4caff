"""Roof years as exports and label sets read them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, F, OuterRef, QuerySet

from inference.roof_age.age import AgeRange, SolarFit, age_range, solar_fit
from inference.roof_age.results import Dated, Verdict
from qc.accounts.models import Project
from qc.review.models import Review, ReviewKind, ReviewState
from qc.roof_years.answers import Answer
from qc.roof_years.models import KeptCapture, RoofYear


class YearReport(NamedTuple):
    answer: Answer
    age: AgeRange | None
    age_on: date
    fit: SolarFit
    # A reroof after this capture cannot be known.
    last_seen: int | None
    confirmed_by: str
    approved: bool

    @property
    def columns(self) -> dict[str, str | int | None]:
        least, most = self.age or (None, None)
        return {
            "new_roof_year": self.answer.new_roof_year,
            "roof_interval": str(self.answer),
            "age_min_years": least,
            "age_max_years": most,
            "age_on": self.age_on.isoformat(),
            "solar_fit": self.fit.value,
            "last_capture": self.last_seen,
            "year_from": "imagery" if self.answer.permit is None else f"permit {self.answer.permit}".strip(),
            "year_confirmed_by": self.confirmed_by,
            "year_status": "approved" if self.approved else "draft",
        }


class ConfirmedYear(NamedTuple):
    pin_id: UUID
    cell_id: int
    lon: float
    lat: float
    label: str  # same, reroof or built
    new_roof_year: int | None
    captures: list[KeptCapture]


def year_reports(
    project: Project, cell_ids: Collection[int], on: date, *, drafts: bool = False
) -> dict[UUID, YearReport]:
    """By pin, in one query. A pin with no approved year is left out, unless `drafts` are asked for."""
    years = RoofYear.objects.filter(pin__cell__in=cell_ids, pin__deleted=False)
    years = years.annotate(by=F("confirmed_by__username"))
    return {
        year.pin_id: _report(project, year, on, getattr(year, "by", None) or "", approved)
        for year, approved in _current(years)
        if approved or drafts
    }


def _report(project: Project, year: RoofYear, on: date, by: str, approved: bool) -> YearReport:
    answer, usable = year.final, year.usable
    age, fit = age_and_fit(project, answer, on)
    return YearReport(answer, age, on, fit, usable[-1].year if usable else None, by, approved)


def age_and_fit(project: Project, answer: Answer, on: date) -> tuple[AgeRange | None, SolarFit]:
    age = age_range(answer.before, answer.after, on)
    return age, solar_fit(age, project.new_roof_max_years, project.old_roof_min_years)


def confirmed_years(project: Project) -> Iterator[ConfirmedYear]:
    """The approved years that say which captures show the new roof. None is flagged or unsure."""
    captures = defaultdict(list)
    for capture in KeptCapture.objects.filter(block__project=project):
        captures[capture.block_id].append(capture)
    years = RoofYear.objects.filter(block__project=project).exclude(answer="").order_by("pk")
    years = years.filter(pin__deleted=False, pin__unsure=False, pin__cell__flag="")
    for year, approved in _current(years.select_related("pin")):
        if approved and (label := _label(year.final, year.usable)):
            where = year.pin_id, year.pin.cell_id, year.lon, year.lat
            yield ConfirmedYear(*where, *label, captures[year.block_id])


def _current(years: QuerySet[RoofYear]) -> Iterator[tuple[RoofYear, bool]]:
    """Each year whose pin is still on its roof, and whether it is approved."""
    approval = Review.objects.filter(
        cell=OuterRef("pin__cell"), kind=ReviewKind.YEARS, state=ReviewState.APPROVED
    )
    placed = years.annotate(pin_lon=F("pin__lon"), pin_lat=F("pin__lat"), approved=Exists(approval))
    for year in placed.iterator():
        if year.speaks_for(year.pin_lon, year.pin_lat):
            yield year, year.approved and bool(year.answer)


def _label(answer: Answer, usable: tuple[Dated, ...]) -> tuple[str, int | None] | None:
    if answer.after is None or len(usable) < 2:
        return None
    if answer.before is None:
        return ("same", None) if answer.after == usable[0] else None
    if answer.permit is None:
        unclear = [when for when in usable if answer.before.year < when.year < answer.after.year]
        label = "built" if answer.verdict == Verdict.BUILT else "reroof"
        return None if unclear else (label, answer.after.year)
    # Work follows its permit by months, so a permit teaches only that an older roof has not changed.
    return ("same", None) if answer.after.year < usable[0].year - 1 else None
