import pytest


@pytest.fixture
def post(client_of, ops):
    def as_ops(url, by=ops, **body):
        return client_of(by).post(url, body, content_type="application/json")

    return as_ops


@pytest.fixture
def api(project):
    return f"/api/projects/{project.pk}"
