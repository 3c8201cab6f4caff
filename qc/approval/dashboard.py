"""The figures of a dashboard, as both its page and the API show them."""

from dataclasses import dataclass
from functools import cached_property

from qc.accounts.models import Project
from qc.approval.areas import in_serving_order
from qc.approval.pace import Pace
from qc.approval.people import Account, accounts
from qc.approval.progress import Progress, progress_by_area, total
from qc.jobs.models import Area
from qc.review.models import ReviewKind


@dataclass
class Summary:
    """Of one area, or with no area of the whole project."""

    area: Area | None
    progress: Progress
    pace: Pace

    @property
    def sums(self) -> dict[str, float]:
        return self.progress.sums

    @cached_property
    def cells(self) -> dict[str, dict[str, int]]:
        """Counts by kind and state. Years show once there are some."""
        counts = {kind: self.progress.cells(kind) for kind in ReviewKind.values}
        return {kind: each for kind, each in counts.items() if kind == ReviewKind.PINS or any(each.values())}

    @property
    def land_approved(self) -> float:
        return self.progress.share("approved_km2", "km2") or 0

    @property
    def precision(self) -> float | None:
        return self.progress.share("found", "found", "false")

    @property
    def recall(self) -> float | None:
        return self.progress.share("found", "found", "missed")

    @cached_property
    def hours_left(self) -> float | None:
        return self.pace.hours_left(self.progress)

    @property
    def days_left(self) -> float | None:
        return self.hours_left / self.pace.hours_a_day if self.hours_left and self.pace.hours_a_day else None


class Dashboard:
    def __init__(self, project: Project, area: Area | None = None) -> None:
        self.project, self.area = project, area
        self._by_area = progress_by_area(project)
        whole = total(self._by_area.values())
        self.summary = Summary(area, self._by_area[area.pk] if area else whole, Pace(project, whole))

    @cached_property
    def areas(self) -> list[Summary]:
        listed = [] if self.area else in_serving_order(self.project)
        return [Summary(area, self._by_area[area.pk], self.summary.pace) for area in listed]

    @cached_property
    def people(self) -> list[Account]:
        return accounts(self.project, self.area)
