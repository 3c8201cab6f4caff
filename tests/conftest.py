"""The fixed cast: an admin, ops and two contractors in one project, and an outsider who runs another."""

import pytest
from django.test import Client
from hypothesis import settings as hypothesis_settings

from qc.accounts.models import Project, User
from tests.support.factories import member

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_storage(settings, tmp_path_factory):
    settings.MEDIA_ROOT = tmp_path_factory.mktemp("files")


@pytest.fixture
def project(db):
    # Planted mistakes would make counts random. Tests of checks turn them on.
    return Project.objects.create(name="Mini-grids", check_percent=0)


@pytest.fixture
def admin(db):
    return User.objects.create_superuser("admin", password="password")


@pytest.fixture
def ops(project):
    return member(project, "ops", "ops")


@pytest.fixture
def contractor(project):
    return member(project, "contractor", "contractor")


@pytest.fixture
def teammate(project):
    return member(project, "teammate", "contractor")


@pytest.fixture
def outsider(db):
    return member(Project.objects.create(name="Another client"), "outsider", "ops")


@pytest.fixture
def client_of():
    def logged_in(user):
        client = Client()
        client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
        return client

    return logged_in
