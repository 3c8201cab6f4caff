"""What a model or a person says of a roof's year."""

import functools
from datetime import date
from itertools import combinations
from typing import NamedTuple

from inference.roof_age.results import Dated, Verdict, describe


class Answer(NamedTuple):
    """The roof is new since `before` and was there at `after`. For a permit, both are its date."""

    verdict: Verdict
    before: Dated | None = None
    after: Dated | None = None
    # The number of the permit that it was taken from, which may be empty.
    permit: str | None = None

    def __str__(self) -> str:
        return describe(self.verdict, self.before, self.after)

    @property
    def new_roof_year(self) -> int | None:
        return self.after.year if self.before and self.after else None

    @property
    def key(self) -> str:
        """As it is stored and sent: `reroofed/2016/2018-06-30`, `older_than//2016`, `cannot_tell//`."""
        ends = [as_text(end) if end else "" for end in (self.before, self.after)]
        return "/".join([self.verdict, *ends, *([] if self.permit is None else [self.permit])])


@functools.lru_cache(maxsize=4096)
def answer_of(key: str) -> Answer:
    verdict, *ends = key.split("/", 3)
    before, after = (from_text(end) if end else None for end in ends[:2])
    return Answer(Verdict(verdict), before, after, *ends[2:])


@functools.lru_cache(maxsize=256)
def answers_from(usable: tuple[Dated, ...]) -> list[Answer]:
    """All that these captures can show."""
    changes = [
        Answer(verdict, *ends)
        for verdict in (Verdict.REROOFED, Verdict.BUILT)
        for ends in combinations(usable, 2)
    ]
    unchanged = [Answer(Verdict.OLDER_THAN, None, first) for first in usable]
    return [Answer(Verdict.CANNOT_TELL), *unchanged, *changes]


def as_text(when: Dated) -> str:
    """`2018-06-30`, or `2018` where the day is not known."""
    return str(when.taken or when.year)


def from_text(text: str) -> Dated:
    return Dated(int(text[:4]), date.fromisoformat(text) if len(text) > 4 else None)
