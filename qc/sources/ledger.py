"""Paces, counts and keeps a source's requests, for all workers together."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Greatest

from inference.errors import ImageryUnavailableError, UnreadableImageryError
from inference.imagery.web.fetcher import MAX_WAIT_S, Ledger

if TYPE_CHECKING:
    from qc.sources.models import Source

TURN_S = MAX_WAIT_S - 5  # so that whoever waits gets the turn of a worker that died
MAX_HOLD_OFF_S = 3600


class SpendingCapError(UnreadableImageryError):
    pass


def require_budget(source: "Source", cost_usd: float) -> None:
    if cost_usd and source.spent_usd + cost_usd > source.cap_usd + 1e-9:
        raise SpendingCapError(
            f"This would cost about USD {cost_usd:,.2f} from {source}, which has spent "
            f"{source.spent_usd:,.2f} of its cap of {source.cap_usd:,.2f}. Raise the cap or take less land."
        )


class _Keeper(Ledger):
    keeps = True

    def __init__(self, source: "Source") -> None:
        self._source = source
        self._folder = f"{source.folder}/fetched"

    def kept(self, name: str) -> bytes | None:
        try:
            with default_storage.open(f"{self._folder}/{name}") as file:
                return bytes(file.read())
        except FileNotFoundError:
            return None

    def keep(self, name: str, data: bytes) -> None:
        path = f"{self._folder}/{name}"
        if (saved := default_storage.save(path, ContentFile(data))) != path:
            # What lies there is another worker's copy, or a half-written one.
            default_storage.delete(saved)
            default_storage.delete(path)
            default_storage.save(path, ContentFile(data))


class TrialLedger(_Keeper):
    """Counts what trying a source costs, before it has a row to count in."""

    def admit(self, count: int) -> list[float]:
        self.refund(-count)
        return super().admit(count)

    def refund(self, count: int) -> None:
        self._source.requests -= count
        self._source.spent_usd -= count * self._source.usd_per_1000 / 1000


class SourceLedger(_Keeper):
    def __init__(self, source: "Source") -> None:
        super().__init__(source)
        self._row = type(source).objects.filter(uuid=source.uuid)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Workers take turns at a paid source, or two would buy the tiles on their common border."""
        ends_at = self._wait_for_turn() if self._source.usd_per_1000 else None
        try:
            yield
        finally:
            if ends_at:
                self._row.filter(turn_ends_at=ends_at).update(turn_ends_at=0)

    @transaction.atomic
    def admit(self, count: int) -> list[float]:
        source = self._row.select_for_update(no_key=True).defer("footprint", "config").first()
        if source is None:
            raise UnreadableImageryError(f"{self._source} has been removed.")
        require_budget(source, count * source.usd_per_1000 / 1000)
        start = max(source.next_request_at, time.time())
        if (wait_s := start - time.time()) > MAX_WAIT_S:
            raise ImageryUnavailableError(f"{source} takes no more requests for {wait_s:.0f} s.")
        self._count(count, next_request_at=start + count / source.requests_per_s)
        return [start + i / source.requests_per_s for i in range(count)]

    def refund(self, count: int) -> None:
        if count:
            self._count(-count)

    def hold_off(self, seconds: float) -> None:
        until = time.time() + min(seconds, MAX_HOLD_OFF_S)
        self._row.update(next_request_at=Greatest("next_request_at", Value(until)))

    def _count(self, count: int, **also: float) -> None:
        spent_usd = F("spent_usd") + F("usd_per_1000") * (count / 1000)
        self._row.update(requests=F("requests") + count, spent_usd=spent_usd, **also)

    def _wait_for_turn(self) -> float:
        give_up_at = time.time() + MAX_WAIT_S
        while (now := time.time()) < give_up_at:
            if self._row.filter(turn_ends_at__lt=now).update(turn_ends_at=now + TURN_S):
                return now + TURN_S
            time.sleep(0.05)
        raise ImageryUnavailableError(f"{self._source} is busy with other blocks.")
