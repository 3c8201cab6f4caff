"""Runs inside the app, for what its API does not tell: see `App.call`."""

from qc.review.models import Review, ReviewKind


def cells_to_review(project_id: int) -> list[tuple[int, str, bool]]:
    """Each review's id, its land as WKB, and whether its draft is empty."""
    reviews = Review.objects.filter(project_id=project_id, kind=ReviewKind.PINS).order_by("pk")
    return [(pk, land.wkb_hex, empty) for pk, land, empty in reviews.values_list("pk", "cell__land", "empty")]
