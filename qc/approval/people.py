"""What each person has done, and the sheet to pay them from."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time

from django.db.models import Count, Q, Sum

from qc.accounts.models import Project, User
from qc.approval.models import Outcome
from qc.jobs.models import Area
from qc.review.checks import Score, scores_in
from qc.review.models import ReviewState


@dataclass
class Account:
    """One person's work of one kind. `cells` and `pins` are those approved, less those taken back."""

    person: User
    kind: str
    score: Score
    waiting: int = 0
    cells: int = 0
    pins: int = 0
    taken_back: int = 0
    returned: int = 0
    judged: int = 0
    seconds: float = 0

    @property
    def active_hours(self) -> float:
        return self.seconds / 3600

    @property
    def return_rate(self) -> float | None:
        return self.returned / self.judged if self.judged else None

    @property
    def check_score(self) -> float | None:
        return self.score.caught / sum(self.score) if any(self.score) else None


def accounts(
    project: Project, area: Area | None = None, first: date = date.min, last: date = date.max
) -> list[Account]:
    """From the first day to the last, in UTC. `waiting` is as of now, and the score is of the project."""
    days = datetime.combine(first, time.min, UTC), datetime.combine(last, time.max, UTC)
    verdicts = project.verdicts.filter(
        Q(review__area=area) if area else Q(), at__range=days, reviewer__isnull=False
    )
    shifts = (area or project).shifts.filter(day__range=(first, last))
    waiting = (area or project).reviews.filter(state=ReviewState.SUBMITTED, reviewer__isnull=False)
    sums = {
        "cells": Sum("paid_cells"),
        "pins": Sum("paid_pins"),
        "taken_back": Count("pk", filter=Q(paid_cells__lt=0)),
        "returned": Count("pk", filter=Q(outcome=Outcome.RETURNED)),
        "judged": Count("pk", filter=Q(outcome__in=[Outcome.APPROVED, Outcome.RETURNED])),
    }
    figures: dict[tuple[int, str], dict[str, int]] = {}
    for rows, names in [
        (verdicts.values_list("reviewer", "review__kind").annotate(**sums), list(sums)),
        (shifts.values_list("user", "kind").annotate(spent=Sum("seconds")), ["seconds"]),
        (waiting.values_list("reviewer", "kind").annotate(waiting=Count("*")), ["waiting"]),
    ]:
        for user_id, kind, *values in rows:
            figures.setdefault((user_id, kind), {}).update(zip(names, values, strict=True))
    users, checks = User.objects.in_bulk({user_id for user_id, _ in figures}), scores_in(project)
    found = [
        Account(users[pk], kind, checks.get(pk, Score()), **each) for (pk, kind), each in figures.items()
    ]
    return sorted(found, key=lambda account: (account.person.username, account.kind))


def pay_rows(project: Project, area: Area | None, first: date, last: date) -> Iterator[list[object]]:
    """An approval counts on its day, and taking it back on a later one, so a past sheet never changes."""
    yield [
        *("username", "name", "kind", "first_day", "last_day", "cells", "pins", "active_hours"),
        *("cells_taken_back", "cells_returned", "return_rate", "check_score", "failing_checks"),
    ]
    for each in accounts(project, area, first, last):
        rates = ["" if rate is None else round(rate, 3) for rate in (each.return_rate, each.check_score)]
        yield [
            *(each.person.username, each.person.get_full_name(), each.kind, first, last),
            *(each.cells, each.pins, round(each.active_hours, 2), each.taken_back, each.returned, *rates),
            "yes" if each.score.failing else "no",
        ]
