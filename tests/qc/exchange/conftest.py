import re

import pytest

from qc.approval.verdicts import approve_all
from qc.exchange.formats.reading import read_pins
from tests.support.importing import Importer
from tests.support.reviewing import Reviewer


@pytest.fixture
def reviewer(project, contractor, client_of):
    return Reviewer(client_of(contractor), project)


@pytest.fixture
def approve_everything(project, reviewer, ops):
    def approved():
        reviewer.accept_everything()
        approve_all(project, project.reviews.all(), ops)

    return approved


@pytest.fixture
def download(project, ops, client_of, tmp_path):
    client = client_of(ops)

    def saved(**query):
        response = client.get(f"/api/projects/{project.pk}/export/", query)
        assert response.status_code == 200, response.content
        path = tmp_path / re.search('filename="(.*)"', response["Content-Disposition"])[1]
        path.write_bytes(b"".join(response.streaming_content))
        return path

    return saved


@pytest.fixture
def exported(download):
    return lambda **query: list(read_pins(download(file_format="geojson", **query)))


@pytest.fixture
def importer(project, ops, client_of):
    return Importer(client_of(ops), project)
