"""Roofs to train and score on."""

from enum import StrEnum
from typing import NamedTuple

from inference.roof_age.strips import Strip


class Label(StrEnum):
    SAME = "same"
    REROOF = "reroof"
    BUILT = "built"
    UNLABELLED = "unlabelled"


class Example(NamedTuple):
    name: str
    strip: Strip
    label: Label
    new_roof_year: int | None = None

    @property
    def is_new(self) -> list[bool]:
        """For each usable capture, whether it shows the new roof."""
        return [self.new_roof_year is not None and year >= self.new_roof_year for year in self.strip.years]

    @property
    def shows_a_change(self) -> bool:
        return len(set(self.is_new)) == 2
