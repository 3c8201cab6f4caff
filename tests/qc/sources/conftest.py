import pytest

from inference.imagery.web import fetcher
from qc.sources.models import Source
from tests.support.catalogues import urls_at
from tests.support.ground import Ground
from tests.support.imagery_server import serving


@pytest.fixture
def server(settings, monkeypatch):
    monkeypatch.setattr(fetcher, "BACK_OFF_S", (0.001,) * 4)
    with serving(Ground()) as running:
        settings.PRIVATE_NETWORKS, settings.IMAGERY_URLS = ["127.0.0.1"], urls_at(running)
        yield running


@pytest.fixture
def add(project, ops, client_of):
    """Adds a source through the API. Gives its record, or else the reason for the refusal."""

    def added(way, user=ops, **given):
        body = {"name": "Survey", "way": way, **given}
        reply = client_of(user).post(f"/api/projects/{project.pk}/sources/", body, "application/json")
        return Source.objects.get(pk=reply.json()["id"]) if reply.status_code == 201 else str(reply.json())

    return added
