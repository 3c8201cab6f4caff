"""Four cells. The north-west one is served first, then the north-east one, then a sheet of two."""

import numpy as np

from qc.accounts.models import Project
from qc.review.models import Edit, Pin, Review
from tests.support.factories import drafted, spot

SURE, DOUBTFUL, SHAKY = spot(0.1, 0.1), spot(0.2, 0.3), spot(0.3, 0.1)
BORDER, OVER_BORDER = spot(0.495, 0.4), spot(0.502, 0.4)
HINT, BARE, EMPTY_HINT = spot(0.1, 0.4), spot(0.35, 0.35), spot(0.7, 0.7)


def village(project):
    pins = [SURE, (*DOUBTFUL, 0.6), (*SHAKY, 0.5), (*BORDER, 0.8), OVER_BORDER]
    return drafted(project, pins, [HINT, EMPTY_HINT])


def pin_at(place):
    """The one pin within half a metre."""
    (pin,) = (pin for pin in Pin.objects.all() if np.allclose((pin.lon, pin.lat), place, rtol=0, atol=5e-6))
    return pin


def actions():
    return list(Edit.objects.filter(applied=True).order_by("at").values_list("action", flat=True))


def states():
    return list(Review.objects.order_by("pk").values_list("state", flat=True))


def seed(project_id):
    """For `App.call`."""
    village(Project.objects.get(pk=project_id))
