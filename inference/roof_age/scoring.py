"""The paper's two metrics, and the false alarms that matter most in use."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from inference.roof_age.errors import InvalidRoofDataError
from inference.roof_age.examples import Example, Label
from inference.roof_age.results import RoofYear

# For each example, the first capture with a new roof, or None.
Guesses = Sequence[int | None]


class Scores(NamedTuple):
    """A figure is None where no roof bears on it. "Cannot tell" counts as no reroof."""

    roofs: int  # labelled
    missed: int
    false_alarms: int
    accuracy: float
    false_alarm_share: float | None
    mean_error_years: float | None  # over the reroofs that were found
    unlabelled_flagged_share: float | None

    @property
    def mistakes(self) -> int:
        return self.missed + self.false_alarms


def guesses_of(years: Sequence[RoofYear]) -> Guesses:
    return [year.new_roof_year for year in years]


def score(examples: Sequence[Example], guesses: Guesses) -> Scores:
    pairs = list(zip(examples, guesses, strict=True))
    changed = [(example.new_roof_year, guess) for example, guess in pairs if example.new_roof_year]
    alarms = [guess is not None for example, guess in pairs if example.label == Label.SAME]
    flagged = [guess is not None for example, guess in pairs if example.label == Label.UNLABELLED]
    errors = [abs(guess - truth) for truth, guess in changed if guess]
    roofs, missed = len(changed) + len(alarms), len(changed) - len(errors)
    if not roofs:
        raise InvalidRoofDataError("There is no labelled roof to score.")
    accuracy = 1 - (missed + sum(alarms)) / roofs
    return Scores(roofs, missed, sum(alarms), accuracy, _mean(alarms), _mean(errors), _mean(flagged))


def score_table(scores: dict[str, Scores]) -> str:
    def shown(value: float | None, style: str) -> str:
        return "-" if value is None else format(value, style)

    rows = [["", "accuracy", "missed", "false alarms", "error, years", "unlabelled flagged"]]
    for name, s in scores.items():
        alarms = f"{s.false_alarms} ({shown(s.false_alarm_share, '.1%')})"
        error, flagged = shown(s.mean_error_years, ".2f"), shown(s.unlabelled_flagged_share, ".1%")
        rows.append([name, f"{s.accuracy:.3f}", str(s.missed), alarms, error, flagged])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None
