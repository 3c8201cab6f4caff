import pytest

from inference.geo import Box
from qc.sources.models import Source


@pytest.fixture
def source(project):
    """Only its record: nothing here reads imagery."""
    footprint = Box(36, -2, 37, -1).polygon
    return Source.objects.create(
        project=project, name="Aerial", kind="upload", footprint=footprint, m_per_px=0.3
    )
