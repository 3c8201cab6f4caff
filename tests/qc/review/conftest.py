from datetime import timedelta

import pytest
from django.utils import timezone

from inference.geo import Tile
from qc.review.models import Review
from tests.support.factories import TILE, drafted, spot
from tests.support.reviewing import Reviewer

CELL = Tile(18, TILE.x * 2, TILE.y * 2)


@pytest.fixture
def me(client_of, contractor, project):
    return Reviewer(client_of(contractor), project)


@pytest.fixture
def other(client_of, teammate, project):
    return Reviewer(client_of(teammate), project)


@pytest.fixture
def one_cell(project):
    """The north-west quarter of TILE, with two pins."""
    return drafted(project, [spot(0.15, 0.15), spot(0.3, 0.3)], tile=CELL)


@pytest.fixture
def lapse():
    return lambda: Review.objects.exclude(lease_until=None).update(
        lease_until=timezone.now() - timedelta(seconds=1)
    )
