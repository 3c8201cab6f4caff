"""Corrections per 100 roofs, arranged for the models page."""

import itertools
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from qc.learning.models import SHIPPED
from qc.learning.weakness import Day


class Spell(NamedTuple):
    """One model's drafts in one region."""

    region: str
    model: str
    first: date
    last: date
    roofs: int
    per_100: float


def spells_of(days: Sequence[Day], names: Mapping[int | None, str]) -> list[Spell]:
    def whose(day: Day) -> tuple[str, int]:
        return day.region, day.model_id or 0

    spells = []
    for (region, model_id), group in itertools.groupby(sorted(days, key=whose), whose):
        own = list(group)
        if roofs := sum(day.roofs for day in own):
            per_100 = 100 * sum(day.corrections for day in own) / roofs
            spells.append(
                Spell(region, names.get(model_id, SHIPPED), own[0].day, own[-1].day, roofs, per_100)
            )
    return spells


def lines_of(days: Sequence[Day], names: Mapping[int | None, str]) -> list[dict[str, object]]:
    """For js/learning/chart.js: a line for each region, with x in days since 1970."""

    def point(day: Day) -> tuple[int, float, str]:
        per_100 = round(100 * day.corrections / day.roofs, 1)
        said = (
            f"{day.region}, {day.day}, {names.get(day.model_id, SHIPPED)}: {per_100} over {day.roofs} roofs"
        )
        return (day.day - date(1970, 1, 1)).days, per_100, said

    regions = itertools.groupby((day for day in days if day.roofs), lambda day: day.region)
    return [{"name": region, "points": list(map(point, own))} for region, own in regions]
