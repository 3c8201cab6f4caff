"""Rows that workers claim. A claim runs out unless its worker renews it, so lost work comes back."""

import contextlib
import threading
import uuid
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import Self

from django.conf import settings
from django.db import DatabaseError, connection, models
from django.db.models import F, QuerySet
from django.utils import timezone

MAX_ATTEMPTS = 8


class WorkState(models.TextChoices):
    PENDING = "pending"
    RUNNING = "running"
    DONE = "done"
    MISSING = "missing", "No imagery"
    FAILED = "failed"
    CANCELLED = "cancelled"


UNFINISHED = (WorkState.PENDING, WorkState.RUNNING)
RETRYABLE = (WorkState.MISSING, WorkState.FAILED, WorkState.CANCELLED)


class Claimable(models.Model):
    state = models.CharField(max_length=10, choices=WorkState, default=WorkState.PENDING)
    # Pending: the end of the pause before the next attempt. Running: the end of the claim.
    due_at = models.DateTimeField(default=timezone.now)
    claim = models.UUIDField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)

    class Meta:
        abstract = True

    @classmethod
    def claim_first(cls, rows: QuerySet[Self]) -> Self | None:
        """Claims the first of the ordered rows that is due. Of two workers that race, one moves on."""
        due = rows.filter(state__in=UNFINISHED, due_at__lte=timezone.now())
        while row := due.first():
            unchanged = cls._default_manager.filter(pk=row.pk, state=row.state, due_at=row.due_at)
            if row.attempts >= MAX_ATTEMPTS:
                unchanged.update(state=WorkState.FAILED, error="Its worker died at each attempt.")
                continue
            row.state, row.claim, row.attempts = WorkState.RUNNING, uuid.uuid4(), row.attempts + 1
            if unchanged.update(
                state=row.state, claim=row.claim, attempts=F("attempts") + 1, due_at=_claim_end()
            ):
                return row
        return None

    def if_held(self) -> QuerySet[Self]:
        """This row, unless it was cancelled or another worker has taken it over."""
        return type(self)._default_manager.filter(pk=self.pk, claim=self.claim, state=WorkState.RUNNING)

    def renewing(self) -> contextlib.AbstractContextManager[None]:
        return repeating(settings.CLAIM_S / 4, lambda: self.if_held().update(due_at=_claim_end()))

    def fail(self, reason: str, *, may_pass: bool) -> None:
        state = WorkState.PENDING if may_pass and self.attempts < MAX_ATTEMPTS else WorkState.FAILED
        pause = timedelta(seconds=2**self.attempts)
        self.if_held().update(state=state, error=reason, due_at=timezone.now() + pause)


@contextlib.contextmanager
def repeating(interval_s: float, write: Callable[[], object]) -> Iterator[None]:
    """Calls `write` from a thread until the block ends, riding out a database that is away."""
    stop = threading.Event()

    def repeat() -> None:
        while not stop.wait(interval_s):
            with contextlib.suppress(DatabaseError), contextlib.closing(connection):
                write()

    threading.Thread(target=repeat, daemon=True).start()
    try:
        yield
    finally:
        stop.set()


def _claim_end() -> datetime:
    return timezone.now() + timedelta(seconds=settings.CLAIM_S)
