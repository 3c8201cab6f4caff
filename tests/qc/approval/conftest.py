import pytest

from tests.support.approving import Approver
from tests.support.factories import drafted, spot
from tests.support.reviewing import Reviewer


@pytest.fixture
def village(project):
    """Three pins in the first cell, one in the second, and two empty cells."""
    return drafted(project, [spot(0.1, 0.1), spot(0.2, 0.2), spot(0.3, 0.3), spot(0.7, 0.2)]).area


@pytest.fixture
def reviewer(client_of, project, contractor):
    return Reviewer(client_of(contractor), project)


@pytest.fixture
def cell(village, reviewer):
    """The cell with three pins, leased."""
    return reviewer.lease()[0]


@pytest.fixture
def submitted(cell, reviewer):
    reviewer.do(cell, "submit")
    return cell


@pytest.fixture
def approver(client_of, project, ops):
    return Approver(client_of(ops), project)
