"""A roof's age as a range, and whether that suits a solar array."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from inference.roof_age.results import Dated

NEW_UP_TO_YEARS = 4
OLD_FROM_YEARS = 25


class AgeRange(NamedTuple):
    """Completed years. `most_years` is None where the roof is older than the imagery."""

    least_years: int
    most_years: int | None

    def __str__(self) -> str:
        if self.most_years is None:
            return f"at least {self.least_years}"
        if self.most_years == self.least_years:
            return str(self.least_years)
        return f"{self.least_years} to {self.most_years}"


class SolarFit(StrEnum):
    NEW = "new"
    OLD = "old"
    BETWEEN = "in_between"
    UNKNOWN = "unknown"


def completed_years(since: date, on: date) -> int:
    return max(0, on.year - since.year - ((on.month, on.day) < (since.month, since.day)))


def age_range(before: Dated | None, after: Dated | None, on: date) -> AgeRange | None:
    """The age on a day of a roof that is new since `before` and was there at `after`.

    For a permit, both are the permit's date. None where nothing is known, or where the day is so early that
    an earlier roof may have been there.
    """
    if after is None or on < after.earliest:
        return None
    return AgeRange(
        completed_years(after.latest, on), completed_years(before.earliest, on) if before else None
    )


def is_at_least(age: AgeRange | None, years: int) -> bool:
    return age is not None and age.least_years >= years


def solar_fit(
    age: AgeRange | None, new_up_to_years: int = NEW_UP_TO_YEARS, old_from_years: int = OLD_FROM_YEARS
) -> SolarFit:
    """A fit is given only when the whole range lies in it."""
    if is_at_least(age, old_from_years):
        return SolarFit.OLD
    if age is None or age.most_years is None:
        return SolarFit.UNKNOWN
    if age.most_years <= new_up_to_years:
        return SolarFit.NEW
    if age.least_years > new_up_to_years and age.most_years < old_from_years:
        return SolarFit.BETWEEN
    return SolarFit.UNKNOWN
