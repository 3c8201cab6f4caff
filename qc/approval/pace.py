"""Time spent, and from that the time left."""

from datetime import timedelta

from django.db.models import F, Min, Sum
from django.utils import timezone

from qc.accounts.models import Project, User
from qc.approval.models import Shift
from qc.approval.progress import Progress, Work
from qc.review.models import Edit, Review

RECENT_DAYS = 7


def record_time(review: Review, user: User, edits: list[Edit], **_: object) -> None:
    seconds = sum(edit.seconds for edit in edits)
    if not seconds:
        return
    # Work that was done offline counts on the day it arrives, as earlier days may have been paid.
    shift, _created = Shift.objects.get_or_create(
        project_id=review.project_id,
        area_id=review.area_id,
        user=user,
        day=timezone.localdate(),
        kind=review.kind,
        empty=review.empty,
    )
    Shift.objects.filter(pk=shift.pk).update(seconds=F("seconds") + seconds)


class Pace:
    """How fast a project's people have been, over all its areas."""

    def __init__(self, project: Project, whole: Progress) -> None:
        spent = project.shifts.values_list("kind", "empty").annotate(spent=Sum("seconds"))
        hours, done = {Work(kind, empty): seconds / 3600 for kind, empty, seconds in spent}, whole.done()
        self._hours_a_cell = {work: hours[work] / done[work] for work in hours.keys() & done.keys()}
        self._on_average = sum(hours.values()) / done.total() if self._hours_a_cell else None
        today = timezone.localdate()
        recent = project.shifts.filter(day__gt=today - timedelta(days=RECENT_DAYS)).aggregate(
            spent=Sum("seconds", default=0.0), first=Min("day", default=today)
        )
        self.hours_a_day: float = recent["spent"] / 3600 / ((today - recent["first"]).days + 1)

    def hours_left(self, progress: Progress) -> float | None:
        """Of review, for the cells drafted so far. None until someone has finished a cell."""
        left = progress.left()
        if self._on_average is None:
            return None if left or not progress.reviews else 0
        return sum(count * self._hours_a_cell.get(work, self._on_average) for work, count in left.items())
