"""What the imagery says about a roof's year. Plain Python, so that the web process can import it."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    REROOFED = "reroofed"
    BUILT = "built"
    OLDER_THAN = "older_than"
    CANNOT_TELL = "cannot_tell"


class Dated(NamedTuple):
    """When a capture was taken, or a permit issued."""

    year: int
    taken: date | None = None

    @property
    def earliest(self) -> date:
        return self.taken or date(self.year, 1, 1)

    @property
    def latest(self) -> date:
        return self.taken or date(self.year, 12, 31)


class Flaw(StrEnum):
    """Why a capture is no evidence."""

    MISSING = "missing"
    REPEATED = "repeated"


class Frame(NamedTuple):
    """One capture of one roof. In it, the roof lies `east_m` and `north_m` from the pin."""

    capture: Dated
    flaw: Flaw | None = None
    east_m: float = 0.0
    north_m: float = 0.0

    @property
    def usable(self) -> bool:
        return self.flaw is None


class Gap(NamedTuple):
    """The time between two adjacent usable captures. `p_change` is the paper's p_t."""

    before: Dated
    after: Dated
    p_change: float


@dataclass(frozen=True)
class RoofYear:
    """The roof is new since `before` and was there at `after`.

    For OLDER_THAN, `before` is None and `after` is the first usable capture. For CANNOT_TELL both are None.
    """

    verdict: Verdict
    before: Dated | None
    after: Dated | None
    confidence: float
    gaps: tuple[Gap, ...] = ()
    frames: tuple[Frame, ...] = ()
    crop_m: float | None = None  # side of the square that was judged; None for images with no scale

    @property
    def new_roof_year(self) -> int | None:
        """The first capture that shows the new roof."""
        return self.after.year if self.before and self.after else None


def describe(verdict: Verdict, before: Dated | None, after: Dated | None) -> str:
    if after is None:
        return "cannot tell"
    if before is None:
        return f"older than {after.year}"
    word = "built" if verdict == Verdict.BUILT else "new"
    if before.year == after.year:
        return f"{word} in {after.year}"
    return f"{word} between {before.year} and {after.year}"
