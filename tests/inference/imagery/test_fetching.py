import itertools
import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inference.errors import ImageryUnavailableError, UnreadableImageryError
from inference.imagery.pictures import NotAPictureError, decode, encode_jpeg
from inference.imagery.tiles import TileService, TileSource
from inference.imagery.web import fetcher as fetching
from inference.imagery.web.client import EVERYWHERE, Client, Request, is_allowed
from tests.support.ground import WINDOW, Ground, mismatch
from tests.support.imagery_server import KEY, Answer, serving

JPEG = encode_jpeg(Ground().read(WINDOW._replace(width_px=256, height_px=256)).rgb, 90)
FAULTS = [Answer(500), Answer(200, b"<h1>Log in</h1>"), Answer(200, JPEG[:3000]), "hang up"]
NAMES = ["500", "a page", "half a picture", "nothing"]


def tiles(server, fetcher):
    return TileSource(TileService(f"{server.xyz}?key={KEY}", max_level=19), fetcher)


@pytest.mark.parametrize("fault", FAULTS, ids=NAMES)
def test_a_passing_fault_is_retried(server, fetcher, fault):
    count = itertools.count()
    server.fault = lambda asked: next(count) < 6 and fault
    assert mismatch(tiles(server, fetcher)) < 2
    assert len(server.asked) == 4 + 6


@pytest.mark.parametrize("fault", FAULTS, ids=NAMES)
def test_a_lasting_fault_is_an_error_without_the_key_and_never_a_gap(server, fetcher, fault, caplog):
    caplog.set_level(logging.DEBUG)
    server.fault = lambda asked: fault
    with pytest.raises(ImageryUnavailableError) as raised:
        tiles(server, fetcher).read(WINDOW)
    assert KEY not in f"{raised.value} {raised.value.__cause__} {caplog.text}"


def test_retry_after_is_obeyed_unless_it_is_too_long_to_wait(server, fetcher, monkeypatch):
    waits, asks = [], ["7", "900"]
    monkeypatch.setattr(fetching.time, "sleep", waits.append)
    server.fault = lambda asked: Answer(429, headers={"Retry-After": asks.pop(0)})
    with pytest.raises(ImageryUnavailableError, match="HTTP 429"):
        fetcher.fetch(Request(server.url), bytes)
    assert waits == [7]


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.9",
        "10.1.2.3",
        "169.254.1.1",
        "100.64.0.1",
        "0.0.0.0",
        "224.0.0.1",
        "::1",
        "fd00::1",
        "fe80::1%lo",
    ]
    + [f"{prefix}a00:1" for prefix in ("::ffff:", "64:ff9b::", "::")]
    + ["2002:a00:1::"],
)
def test_private_addresses_in_any_spelling_need_a_setting(address):
    assert not is_allowed(address, [])
    assert is_allowed(address, EVERYWHERE)


def test_public_addresses_need_none():
    assert all(is_allowed(address, []) for address in ("93.184.1.1", "2a00::1", "::ffff:93.184.1.1"))


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_loopback_is_refused_by_default(server, scheme):
    with pytest.raises(UnreadableImageryError, match="private or loopback"):
        Client().send(Request(server.url.replace("http", scheme)))
    assert not server.asked


def test_a_redirect_to_a_private_address_is_refused(server, fetcher):
    with serving(Ground(), "127.0.0.2") as private:
        server.fault = lambda asked: Answer(302, headers={"Location": private.url})
        with pytest.raises(UnreadableImageryError, match=r"127\.0\.0\.2 is a private"):
            tiles(server, fetcher).read(WINDOW)
        assert not private.asked


def test_a_secret_header_does_not_follow_a_redirect_elsewhere(server, fetcher):
    with serving(Ground()) as other:
        server.fault = lambda asked: Answer(302, headers={"Location": other.url})
        fetcher.fetch(Request(server.url, {"X-Key": KEY}), bytes)
        assert "X-Key" in server.asked[0].headers and "X-Key" not in other.asked[0].headers


@given(st.integers(0, 700), st.binary(min_size=1, max_size=4))
def test_a_damaged_picture_is_decoded_at_a_sane_size_or_refused(at, junk):
    try:
        assert max(decode(JPEG[:at] + junk + JPEG[at + len(junk) :]).valid.shape) <= 2048
    except NotAPictureError as error:
        assert not error.args
