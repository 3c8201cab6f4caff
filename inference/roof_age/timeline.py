"""From the chance of a change in each gap between captures to one verdict."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from inference.roof_age.results import Dated, Frame, Gap, RoofYear, Verdict

LIKELY = 0.5
SURE = 0.8
# Two adjacent gaps that share this much hold one change, with an unclear capture between them.
LIKELY_IN_TWO_GAPS = 0.65


class Change(NamedTuple):
    """A model's view of one gap: the chance of any change, and how much of that is of each special kind."""

    p_change: float
    built_share: float = 0.0
    demolished_share: float = 0.0

    def with_odds_times(self, factor: float) -> "Change":
        return self._replace(p_change=self.p_change * factor / (self.p_change * factor + (1 - self.p_change)))


class Finding(NamedTuple):
    """The verdict, with the positions of the interval's ends among the usable captures."""

    verdict: Verdict
    confidence: float
    before: int | None = None
    after: int | None = None


UNKNOWN = Finding(Verdict.CANNOT_TELL, 0.0)


def likeliest_change(changes: Sequence[Change]) -> Finding:
    """The paper's rule: no reroof if every p_t is under 0.5, and otherwise one at the largest."""
    p = [change.p_change for change in changes]
    if max(p) < LIKELY:
        return Finding(Verdict.OLDER_THAN, 1 - max(p), after=0)
    gap = p.index(max(p))
    return Finding(Verdict.REROOFED, p[gap], gap, gap + 1)


def last_change(changes: Sequence[Change]) -> Finding:
    """The last sure change sets the age. Failing that, the likeliest does."""
    p = [change.p_change for change in changes]
    if max(p) < LIKELY:
        return _without_a_likely_gap(p)
    gap = max((gap for gap in range(len(p)) if p[gap] >= SURE), default=p.index(max(p)))
    if changes[gap].demolished_share >= SURE:
        return UNKNOWN
    verdict = Verdict.BUILT if changes[gap].built_share >= LIKELY else Verdict.REROOFED
    return Finding(verdict, p[gap] * _p_no_change(p[gap + 1 :]), gap, gap + 1)


def _without_a_likely_gap(p: list[float]) -> Finding:
    shared, gap = max(((a + b, gap) for gap, (a, b) in enumerate(pairwise(p))), default=(0.0, 0))
    if shared >= LIKELY_IN_TWO_GAPS:
        return Finding(Verdict.REROOFED, shared * _p_no_change(p[gap + 2 :]), gap, gap + 2)
    confidence = _p_no_change(p)
    return Finding(Verdict.OLDER_THAN, confidence, after=0) if confidence >= LIKELY else UNKNOWN


def _p_no_change(p: list[float]) -> float:
    return math.prod(1 - p_change for p_change in p)


def roof_year(
    frames: Sequence[Frame], changes: Sequence[Change], finding: Finding, crop_m: float | None
) -> RoofYear:
    usable = [frame.capture for frame in frames if frame.usable]

    def capture(position: int | None) -> Dated | None:
        return None if position is None else usable[position]

    gaps = tuple(Gap(*ends, change.p_change) for ends, change in zip(pairwise(usable), changes, strict=True))
    before, after = capture(finding.before), capture(finding.after)
    return RoofYear(finding.verdict, before, after, finding.confidence, gaps, tuple(frames), crop_m)
