"""Fills a project with months of work, quickly. It has no imagery. Call `seed` through `App.call`."""

import random
import uuid
from collections.abc import Iterator
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from inference.geo import Tile, area_km2
from qc.accounts.models import Project, Role, User
from qc.approval.models import Shift
from qc.approval.verdicts import approve_all
from qc.bulk import insert_rows
from qc.jobs.models import Area, Block
from qc.review.models import CELL_ZOOM, Cell, Check, Edit, Pin, Review, ReviewState

CORNER = Tile.at(30, -10, 15)
BLOCKS_AN_AREA = 20
# Two cells in five are villages, and the rest are empty.
PINS_A_VILLAGE = 50
PINS_A_BLOCK = 64 * PINS_A_VILLAGE * 2 // 5
DAYS = 60


def seed(project_id: int, pins: int = 1_000_000) -> dict[str, int]:
    """Of each area, half is approved, a quarter is submitted by the contractors and a quarter is open."""
    project, chance = Project.objects.get(pk=project_id), random.Random(0)
    people = [member.user for member in project.memberships.filter(role=Role.CONTRACTOR)]
    with transaction.atomic():
        for column in range(-(-pins // (PINS_A_BLOCK * BLOCKS_AN_AREA))):
            _fill_area(project, column, people, chance)
    _analyze()
    ops = project.memberships.filter(role=Role.OPS)[0].user
    approve_all(project, project.reviews.filter(cell__block__y__lt=CORNER.y + BLOCKS_AN_AREA // 2), ops)
    _analyze()
    return {"cells": project.cells.count(), "pins": Pin.objects.filter(cell__project=project).count()}


def _analyze() -> None:
    """As PostgreSQL's autovacuum would have, had the rows come over months."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")


def _fill_area(project: Project, column: int, people: list[User], chance: random.Random) -> None:
    tiles = [Tile(CORNER.z, CORNER.x + column, CORNER.y + row) for row in range(BLOCKS_AN_AREA)]
    land = tiles[0].box._replace(south=tiles[-1].box.south).polygon
    area = Area.objects.create(project=project, name=f"Village {column + 1}", land=land)
    job = project.jobs.create(name=area.name)
    job.areas.add(area)
    here = {"project": project, "area": area}
    done = {"job": job, "state": "done", "imagery_zoom": 19, "pin_count": PINS_A_BLOCK}
    blocks = Block.objects.bulk_create(Block(**_on(tile), **here, **done) for tile in tiles)
    cells = Cell.objects.bulk_create(
        Cell(block=block, **_on(tile), **here) for block in blocks for tile in block.tile.children(CELL_ZOOM)
    )
    reviews = [Review(cell=cell, empty=number % 5 >= 2, **here) for number, cell in enumerate(cells)]
    worked = reviews[: len(reviews) * 3 // 4]
    for review in worked:
        review.state, review.touched = ReviewState.SUBMITTED, True
        review.reviewer, review.submitted_at = chance.choice(people), timezone.now()
    Review.objects.bulk_create(reviews)
    insert_rows(Pin(), (pin for review in reviews if not review.empty for pin in _pins(review, chance)))
    insert_rows(Edit(), (edit for review in worked for edit in _edits(review)))
    Check.objects.bulk_create(
        Check(review=review, user=review.reviewer, lon=0, lat=0, caught=chance.random() < 0.95)
        for review in worked[::20]
    )
    day = timezone.localdate() - timedelta(days=column % DAYS)
    Shift.objects.bulk_create(
        Shift(
            user=person,
            day=day,
            kind="pins",
            empty=empty,
            seconds=seconds * len(worked) / len(people),
            **here,
        )
        for person in people
        for empty, seconds in ((True, 1), (False, 12))
    )


def _on(tile: Tile) -> dict[str, object]:
    return {**tile._asdict(), "land": tile.box.polygon, "land_km2": area_km2(tile.box.polygon)}


def _pins(review: Review, chance: random.Random) -> Iterator[dict[str, object]]:
    west, south, east, north = review.cell.tile.box
    for _ in range(PINS_A_VILLAGE):
        lon, lat = chance.uniform(west, east), chance.uniform(south, north)
        fate = chance.random() if review.touched else 1
        yield {
            **{"id": uuid.uuid4().hex, "cell_id": review.cell_id, "confidence": 0.9},
            **{"lon": lon, "lat": lat, "origin_lon": lon, "origin_lat": lat},
            **{
                "origin": "added" if 0.05 < fate < 0.1 else "drafted",
                "deleted": fate < 0.05,
                "unsure": 0.1 < fate < 0.101,
            },
        }


def _edits(review: Review) -> Iterator[dict[str, object]]:
    for action in ["delete"] * (0 if review.empty else 5) + ["submit"]:
        yield {
            "id": uuid.uuid4().hex,
            "review_id": review.pk,
            "user_id": review.reviewer_id,
            "action": action,
        }
