"""A review as the page gets it."""

from collections.abc import Sequence

import shapely
from django.db.models import prefetch_related_objects
from django.urls import reverse

from qc.accounts.models import User
from qc.review.kinds import Work
from qc.review.models import Cell, Review
from qc.review.pictures import picture_window


def payloads_of(reviews: Sequence[Review], user: User, *, as_reviewer: bool) -> list[dict[str, object]]:
    """A reviewer's payload carries their check, if they have one. Anyone else's is the plain truth."""
    prefetch_related_objects(reviews, "area", "cell__block__job__source")
    return [_shared(review) | Work.of(review, user, as_reviewer=as_reviewer).payload() for review in reviews]


def _shared(review: Review) -> dict[str, object]:
    cell = review.cell
    return {
        "id": review.pk,
        "kind": review.kind,
        "state": review.state,
        "empty": review.empty,
        "comment": review.comment,
        "area": review.area.name,
        "cell": cell.pk,
        "tile": f"{cell.z}/{cell.x}/{cell.y}",
        "box": cell.land.bounds,
        "land": [
            shapely.get_coordinates(ring).round(7).tolist()
            for ring in shapely.get_rings(shapely.get_parts(cell.land))
        ],
        "picture": _picture(cell, small=False),
        "small_picture": _picture(cell, small=True),
        "credit": getattr(cell.block.job.source, "credit", ""),
    }


def _picture(cell: Cell, *, small: bool) -> dict[str, object]:
    url = reverse("api-cell-small-picture" if small else "api-cell-picture", args=[cell.pk])
    # Browsers keep it, and another installation at this address may reuse the cell's id.
    url += f"?made={int(cell.block.job.created_at.timestamp())}"
    return {"url": url, "box": picture_window(cell, small=small).box}
