import pytest

from inference.imagery.web import fetcher as fetching
from inference.imagery.web.client import Client
from tests.support.ground import Ground
from tests.support.imagery_server import LOOPBACK, serving


@pytest.fixture
def server():
    with serving(Ground()) as running:
        yield running


@pytest.fixture
def fetcher(monkeypatch):
    monkeypatch.setattr(fetching, "BACK_OFF_S", (0.001,) * 4)
    return fetching.Fetcher(Client([LOOPBACK]))
