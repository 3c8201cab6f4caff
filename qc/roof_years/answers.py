"""What a model or a person says of a roof's year, and its form as JSON."""

from datetime import date
from typing import Any, NamedTuple, Self

from inference.roof_age.results import Dated, Verdict, describe

Json = dict[str, Any]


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

    def as_json(self) -> Json:
        ends = {"before": self.before and as_text(self.before), "after": self.after and as_text(self.after)}
        return {"verdict": self.verdict.value, **ends, "permit": self.permit}

    @classmethod
    def from_json(cls, stored: Json) -> Self:
        before, after = (from_text(stored[end]) if stored[end] else None for end in ("before", "after"))
        return cls(Verdict(stored["verdict"]), before, after, stored["permit"])


def as_text(when: Dated) -> str:
    """`2018-06-30`, or `2018` where the day is not known."""
    return str(when.taken or when.year)


def from_text(text: str) -> Dated:
    return Dated(int(text[:4]), date.fromisoformat(text) if len(text) > 4 else None)
