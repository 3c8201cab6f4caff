"""Fetches many things at once: paced, retried, and kept so that none is fetched twice."""

import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from inference.errors import ImageryUnavailableError, RoofpinError, UnreadableImageryError
from inference.imagery.pictures import MAX_SIDE_PX, HugePictureError
from inference.imagery.web.client import CONNECTIONS, Client, Reply, Request

Json = dict[str, Any]
Parsed = TypeVar("Parsed")
# Gives None for "nothing here", and raises ValueError for a garbled answer.
Parser = Callable[[Reply], Parsed | None]

BACK_OFF_S = (0.5, 1.0, 2.0, 4.0)
MAX_WAIT_S = 60
BATCH = 48


class Ledger:
    """Where a source's requests are paced, counted and kept. This one does none of that."""

    keeps = False

    def kept(self, name: str) -> bytes | None:
        """Called from many threads, as is `keep`. The other methods run in the reader's own."""
        return None

    def keep(self, name: str, data: bytes) -> None:
        pass

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Held while a batch is looked up, fetched and kept."""
        yield

    def admit(self, count: int) -> list[float]:
        """The Unix time at which each request may be sent."""
        return [0.0] * count

    def refund(self, count: int) -> None:
        """So many admitted requests were not sent, or were turned down."""

    def hold_off(self, seconds: float) -> None:
        """The service asked everyone to wait."""


class ServiceError(Exception):
    """The service said in words why it will not answer."""


@dataclass
class _Errand(Generic[Parsed]):
    request: Request
    parse: Parser[Parsed]
    result: Parsed | None = None
    done: bool = False
    billed: bool = False
    fault: RoofpinError | None = None
    retry_after_s: float = 0


class Fetcher:
    def __init__(self, client: Client, ledger: Ledger | None = None, retry: bool = True) -> None:
        self._client = client
        self._ledger = ledger or Ledger()
        self._back_off_s = BACK_OFF_S if retry else BACK_OFF_S[:1]
        self._threads = ThreadPoolExecutor(CONNECTIONS, "imagery")

    def fetch(self, request: Request, parse: Parser[Parsed]) -> Parsed | None:
        return self.fetch_all([request], parse)[0]

    def fetch_all(self, requests: Sequence[Request], parse: Parser[Parsed]) -> list[Parsed | None]:
        """None stands for what the service does not have."""
        errands = [_Errand(request, parse) for request in requests]
        for start in range(0, len(errands), BATCH):
            self._complete(errands[start : start + BATCH])
        return [errand.result for errand in errands]

    def _complete(self, errands: list[_Errand[Parsed]]) -> None:
        give_up_at = time.monotonic() + MAX_WAIT_S
        for back_off_s in (*self._back_off_s, None):
            with self._ledger.turn():
                if self._ledger.keeps:
                    list(self._threads.map(self._recall, errands))
                self._send_all([errand for errand in errands if not errand.done])
            errands = [errand for errand in errands if not errand.done]
            faults = [errand.fault for errand in errands if errand.fault]
            if not faults:
                return
            if asked_s := max(errand.retry_after_s for errand in errands):
                self._ledger.hold_off(asked_s)
            lasting = [fault for fault in faults if not isinstance(fault, ImageryUnavailableError)]
            if lasting or back_off_s is None or time.monotonic() + asked_s > give_up_at:
                raise (lasting or faults)[0]
            time.sleep(max(back_off_s, asked_s))

    def _recall(self, errand: _Errand[Parsed]) -> None:
        if errand.request.keep_as and (data := self._ledger.kept(errand.request.keep_as)):
            with suppress(ValueError):  # half written when a disk filled up
                errand.result, errand.done = errand.parse(Reply(200, {}, data)), True

    def _send_all(self, errands: list[_Errand[Parsed]]) -> None:
        if not errands:
            return
        stopped = False

        def send(errand: _Errand[Parsed], at: float) -> None:
            nonlocal stopped
            errand.billed, errand.fault, errand.retry_after_s = False, None, 0
            if not stopped and (wait_s := at - time.time()) > 0:
                time.sleep(wait_s)
            if stopped:
                return
            try:
                self._send(errand)
            except RoofpinError as fault:
                errand.fault = fault
                stopped |= errand.retry_after_s > 0 or not isinstance(fault, ImageryUnavailableError)

        list(self._threads.map(send, errands, self._ledger.admit(len(errands))))
        self._ledger.refund(sum(not errand.billed for errand in errands))

    def _send(self, errand: _Errand[Parsed]) -> None:
        request = errand.request
        reply = self._client.send(request)
        errand.billed = reply.status in (200, 206)
        if reply.status in (408, 429) or reply.status >= 500:
            errand.retry_after_s = _retry_after_s(reply)
            raise ImageryUnavailableError(f"{request.host} is busy or failing (HTTP {reply.status}).")
        if not errand.billed and reply.status not in (204, 404):
            words = _words(request, reply.body)
            raise UnreadableImageryError(f"{request.host} refused the request (HTTP {reply.status}). {words}")
        try:
            errand.result = errand.parse(reply) if errand.billed else None
        except ServiceError:
            raise UnreadableImageryError(f"{request.host} says: {_words(request, reply.body)}") from None
        except HugePictureError:
            raise ImageryUnavailableError(
                f"{request.host} sent a picture of over {MAX_SIDE_PX:,} px a side."
            ) from None
        except ValueError:
            words = _words(request, reply.body)
            raise ImageryUnavailableError(
                f"{request.host} sent something else than was asked for. {words}"
            ) from None
        errand.done = True
        if request.keep_as and errand.result is not None:
            self._ledger.keep(request.keep_as, reply.body)


def _retry_after_s(reply: Reply) -> float:
    with suppress(InvalidHeader, OverflowError):
        return Retry(0).parse_retry_after(reply.headers.get("Retry-After", ""))
    return BACK_OFF_S[0] if reply.status == 429 else 0


def _words(request: Request, body: bytes) -> str:
    """The start of a server's message, without markup or keys."""
    text = body[:8192].decode(errors="replace").replace("<![CDATA[", "").replace("]]>", "")
    text = " ".join(re.sub(r"<[^<>]*>", " ", request.redact(text)).split())
    return text[:300] if text.isprintable() and "\ufffd" not in text else ""


def json_object(reply: Reply) -> Json:
    try:
        found = json.loads(reply.body)
    except RecursionError:
        raise ValueError from None
    if not isinstance(found, dict):
        raise ValueError
    return found


@contextmanager
def expecting(what: str) -> Iterator[None]:
    """Turns a stumble over an outside document's shape into a message."""
    try:
        yield
    except (KeyError, IndexError, TypeError, ValueError, AttributeError, OverflowError):
        raise UnreadableImageryError(f"The answer is not {what}, or lacks a part of it.") from None
