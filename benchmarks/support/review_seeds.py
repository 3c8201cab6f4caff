"""Runs inside the app, through `App.call`."""

import random

from qc.accounts.models import User
from qc.jobs.models import Block, Job
from qc.review.models import Pin, Review, ReviewState


def gather_job(project_id: int, pins: int) -> int:
    """Moves blocks to one new job until it has that many pins, and returns its id."""
    job = Job.objects.create(project_id=project_id, name="Overview")
    for block in Block.objects.filter(project=project_id).order_by("pk"):
        if pins <= 0:
            break
        Block.objects.filter(pk=block.pk).update(job=job)
        job.areas.add(block.area_id)
        pins -= Pin.objects.filter(cell__block=block, deleted=False).count()
    return job.pk


def crowd_cell(job_id: int, username: str, pins: int) -> None:
    """Fills the job's largest open cell with pins, and makes it that person's next."""
    open_reviews = Review.objects.filter(cell__block__job=job_id, state=ReviewState.OPEN)
    review, chance = open_reviews.order_by("-cell__land_km2")[0], random.Random(0)
    west, south, east, north = review.cell.land.bounds
    places = ((chance.uniform(west, east), chance.uniform(south, north)) for _ in range(pins))
    Pin.objects.bulk_create(
        Pin(
            cell=review.cell,
            lon=lon,
            lat=lat,
            origin_lon=lon,
            origin_lat=lat,
            confidence=chance.uniform(0.5, 1),
        )
        for lon, lat in places
    )
    review.state, review.reviewer, review.empty = (
        ReviewState.RETURNED,
        User.objects.get(username=username),
        False,
    )
    review.save()
