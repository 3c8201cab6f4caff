"""Scores an old and a new model on the same test roofs, and says whether the new one is worse."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

import numpy as np

from inference.geo import Floats
from qc.review.models import ReviewKind

ALL_REGIONS = "All regions"
SCORE_NAMES: dict[str, str] = {ReviewKind.PINS: "F1", ReviewKind.YEARS: "Accuracy"}
DRAWS = 1000
INTERVAL = (0.025, 0.975)


class Plot(NamedTuple):
    """A small piece of test land. Mistakes come in clusters, so these are what chance is reckoned over."""

    roofs: int
    old_right: int
    old_mistakes: int
    new_right: int
    new_mistakes: int


class Estimate(TypedDict):
    value: float
    low: float
    high: float


class Row(TypedDict):
    region: str
    roofs: int
    opened_roofs: int
    old: Estimate
    new: Estimate
    gain: Estimate
    old_corrections: float
    new_corrections: float


def score_rows(kind: str, plots: Mapping[str, Sequence[Plot]], opened_roofs: Mapping[str, int]) -> list[Row]:
    """All regions together, and then each."""
    together = [plot for region in plots.values() for plot in region]
    return [
        _row(kind, ALL_REGIONS, together, sum(opened_roofs.values())),
        *(_row(kind, region, plots[region], opened_roofs.get(region, 0)) for region in sorted(plots)),
    ]


def objection(kind: str, rows: Sequence[Row]) -> str:
    """A loss overall counts however small it is. One in a region counts if chance cannot explain it."""
    overall, *regions = rows
    losses = [("overall", overall)] if overall["gain"]["value"] < 0 else []
    if len(regions) > 1:
        losses += [(f"in {row['region']}", row) for row in regions if row["gain"]["high"] < 0]
    falls = [f"from {row['old']['value']:.3f} to {row['new']['value']:.3f} {where}" for where, row in losses]
    return f"{SCORE_NAMES[kind]} falls {', and '.join(falls)}." if falls else ""


def _row(kind: str, region: str, plots: Sequence[Plot], opened_roofs: int) -> Row:
    counts = np.reshape(plots, (-1, len(Plot._fields))).astype(float)
    # A Bayesian bootstrap. Both models get the same draws, so the gain is surer than either score.
    weights = np.random.default_rng(0).exponential(size=(DRAWS, len(counts)))
    roofs, *sums = np.vstack([counts.sum(axis=0), weights @ counts]).T
    old, new = _score(kind, *sums[:2]), _score(kind, *sums[2:])
    return Row(
        region=region,
        roofs=int(roofs[0]),
        opened_roofs=min(opened_roofs, int(roofs[0])),
        old=_estimate(old),
        new=_estimate(new),
        gain=_estimate(new - old),
        old_corrections=round(float(100 * sums[1][0] / max(roofs[0], 1)), 1),
        new_corrections=round(float(100 * sums[3][0] / max(roofs[0], 1)), 1),
    )


def _score(kind: str, right: Floats, mistakes: Floats) -> Floats:
    credit = right * (2 if kind == ReviewKind.PINS else 1)
    return np.divide(credit, credit + mistakes, out=np.ones_like(credit), where=credit + mistakes > 0)


def _estimate(draws: Floats) -> Estimate:
    """The first draw is the test set as it is."""
    value, low, high = np.round([draws[0], *np.quantile(draws[1:], INTERVAL)], 4).tolist()
    return Estimate(value=value, low=low, high=high)
