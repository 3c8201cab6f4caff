"""Runs inside the app: what its database holds after a benchmark."""

from collections import defaultdict

from django.urls import reverse

from qc.jobs.models import Block
from qc.review.models import Edit, Origin, Pin, ReviewState
from tests.support.world import routes


def drafts_by_project() -> dict[int, list[tuple[float, float]]]:
    """Where the model put each pin, whatever people did with it afterwards."""
    drafts = defaultdict(list)
    drafted = Pin.objects.filter(origin=Origin.DRAFTED).order_by("origin_lon", "origin_lat")
    for project_id, lon, lat in drafted.values_list("cell__project_id", "origin_lon", "origin_lat"):
        drafts[project_id].append((lon, lat))
    return drafts


def stored_edits() -> tuple[dict[str, str], int]:
    """Each edit's action by its id, and how many pins people added."""
    actions = {
        str(pk): action for pk, action in Edit.objects.filter(applied=True).values_list("pk", "action")
    }
    return actions, Pin.objects.filter(origin=Origin.ADDED).count()


def repeated_attempts() -> int:
    return Block.objects.filter(attempts__gt=1).count()


def readable_urls(project_id: int) -> dict[str, str]:
    """By name, each route whose parameters a seeded project can fill."""
    pin = Pin.objects.filter(cell__project=project_id, cell__reviews__state=ReviewState.SUBMITTED)[0]
    cell, review = pin.cell, pin.cell.reviews.all()[0]
    ids = {"project_id": project_id, "area_id": cell.area_id, "job_id": cell.block.job_id, "pin_id": pin.pk}
    ids |= {"review_id": review.pk, "user_id": review.reviewer_id}
    return {
        route.name: reverse(route.name, kwargs={key: ids[key] for key in route.pattern.converters})
        for route in routes()
        if route.pattern.converters.keys() <= ids.keys()
    }
