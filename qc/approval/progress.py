"""How far a project or an area has come. Nothing here reads a pin, so a million of them cost nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.db.models import Count, Q, Sum

from qc.accounts.models import Project
from qc.jobs.claims import WorkState
from qc.jobs.models import BlockKind
from qc.review.models import Review, ReviewKind, ReviewState

TO_REVIEW = (ReviewState.OPEN, ReviewState.IN_REVIEW, ReviewState.RETURNED)


class Work(NamedTuple):
    """Reviews that go at about the same pace."""

    kind: str
    empty: bool


@dataclass
class Progress:
    reviews: Counter[tuple[Work, str]] = field(default_factory=Counter)
    sums: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, sums: dict[str, float]) -> None:
        for name, value in sums.items():
            self.sums[name] += value

    def cells(self, kind: str) -> dict[str, int]:
        return {
            state: sum(self.reviews[Work(kind, empty), state] for empty in (False, True))
            for state in ReviewState.values
        }

    def left(self) -> Counter[Work]:
        return self._count(TO_REVIEW)

    def done(self) -> Counter[Work]:
        return self._count((ReviewState.SUBMITTED, ReviewState.APPROVED))

    def _count(self, states: tuple[str, ...]) -> Counter[Work]:
        counts: Counter[Work] = Counter()
        for (work, state), count in self.reviews.items():
            counts[work] += count if state in states else 0
        return +counts

    def share(self, part: str, *whole: str) -> float | None:
        total = sum(self.sums[name] for name in whole)
        return min(self.sums[part] / total, 1) if total else None


def total(parts: Iterable[Progress]) -> Progress:
    whole = Progress()
    for part in parts:
        whole.reviews.update(part.reviews)
        whole.add(part.sums)
    return whole


def progress_by_area(project: Project) -> defaultdict[int, Progress]:
    by_area: defaultdict[int, Progress] = defaultdict(Progress)
    # Naming the areas lets the count come from an index alone.
    reviews = Review.objects.filter(area__in=project.areas.all()).values_list(
        "area", "kind", "state", "empty"
    )
    for area_id, kind, state, empty, count in reviews.annotate(count=Count("*")):
        by_area[area_id].reviews[Work(kind, empty), state] = count
    for row in [*_drafted(project), *_approved(project)]:
        sums = dict(row)
        by_area[sums.pop("area_id")].add(sums)
    return by_area


def _drafted(project: Project) -> Iterable[Mapping[str, Any]]:
    blocks = project.blocks.filter(kind=BlockKind.PINS).values("area_id")
    sums = {
        "km2": Sum("land_km2"),
        "missing_km2": Sum("land_km2", filter=Q(state=WorkState.MISSING), default=0.0),
        "undrafted_km2": Sum(
            "land_km2", filter=~Q(state__in=[WorkState.DONE, WorkState.MISSING]), default=0.0
        ),
        "drafted_pins": Sum("pin_count"),
    }
    return blocks.annotate(**sums)


def _approved(project: Project) -> Iterable[Mapping[str, Any]]:
    approved = project.reviews.filter(kind=ReviewKind.PINS, state=ReviewState.APPROVED, verdicts__stands=True)
    # Under cloud the corrections say nothing about the model.
    clear = Q(cell__flag="")
    sums = {
        **{name: Sum(f"verdicts__{name}") for name in ("houses", "others")},
        **{name: Sum(f"verdicts__{name}", filter=clear, default=0) for name in ("found", "false", "missed")},
        "approved_km2": Sum("cell__land_km2"),
        "flagged_cells": Count("pk", filter=~clear),
        "opened_cells": Count("pk", filter=Q(opened_by_approver=True)),
    }
    return approved.values("area_id").annotate(**sums)
