"""Keeps `years` blocks in step with the jobs that ask for them and with the pins that they follow."""

from collections import defaultdict
from collections.abc import Collection, Iterable

import shapely
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from inference.errors import RoofpinError
from qc.accounts.models import Project
from qc.jobs.claims import RETRYABLE, WorkState
from qc.jobs.land import solid
from qc.jobs.models import Block, BlockKind, Job
from qc.jobs.planning import pin_blocks_near
from qc.jobs.submitting import job_submitted
from qc.review import pin_work
from qc.review.filing import drafts_filed
from qc.review.models import Cell, Pin, Review, ReviewKind, ReviewState
from qc.roof_years.filing import PINS_DONE_RANK

# Finer pixels show a reviewer no more of a reroof, and every capture would pay for them.
MAX_KEPT_ZOOM = 19


def pins_changed(cell_ids: Collection[int]) -> None:
    """Has the years of these cells' new and moved pins drafted, if a job asked for years there."""
    _wake(Block.objects.filter(follows__in=Cell.objects.filter(pk__in=cell_ids).values("block")))


def redraft_untouched(project: Project) -> None:
    """Has the active model draft again the years of cells that nobody has touched."""
    untouched = project.reviews.filter(kind=ReviewKind.YEARS, touched=False)
    _wake(Block.objects.filter(follows__in=untouched.values("cell__block")))


@transaction.atomic
def _wake(blocks: QuerySet[Block]) -> None:
    # The lock makes a block that is finishing either see this change or be seen as done.
    states = blocks.filter(kind=BlockKind.YEARS).select_for_update().order_by("pk").values_list("pk", "state")
    if done := [pk for pk, state in states if state == WorkState.DONE]:
        run_again(Block.objects.filter(pk__in=done))


def run_again(blocks: QuerySet[Block]) -> None:
    """Workers find them at the scheduler's next tick, so an edit never waits for the broker."""
    blocks.update(state=WorkState.PENDING, attempts=0, due_at=timezone.now())


def follow_blocks(job: Job, lands: Iterable[shapely.Geometry]) -> None:
    """Adds the job's `years` blocks for the `pins` blocks on these lands, if its source is new to them."""
    assert job.years_source is not None
    if not job.years_source.dated:
        raise RoofpinError(f"Roof years need captures of two years or more, and {job.years_source} has one.")
    asked = defaultdict(list)
    earlier = job.project.blocks.filter(kind=BlockKind.YEARS, job__years_source=job.years_source)
    for follows_id, land in earlier.exclude(state__in=RETRYABLE).values_list("follows", "land"):
        asked[follows_id].append(land)
    blocks: list[Block] = []
    for land in lands:
        for first in pin_blocks_near(job.project, land):
            # The job's own blocks are followed as they are filed.
            if first.state in RETRYABLE or (first.job_id == job.pk and first.state != WorkState.DONE):
                continue
            wanted = solid(
                solid(first.land.intersection(land)).difference(shapely.union_all(asked[first.pk]))
            )
            if not wanted.is_empty:
                blocks.append(_follower(job, first, wanted, rank=len(blocks)))
    Block.objects.bulk_create(blocks)
    # Years are reviewed and counted in their pins' areas, so an area made for years alone would stay empty.
    job.areas.filter(blocks=None).delete()
    job.areas.add(*{block.area_id for block in blocks})


@receiver(job_submitted)
def follow_earlier_blocks(job: Job, land: shapely.Geometry, **_: object) -> None:
    if job.years_source_id:
        follow_blocks(job, [land])


@receiver(drafts_filed)
def follow_filed_block(block: Block, cells: list[Cell], **_: object) -> None:
    job = block.job
    if job.years_source_id and not block.followers.filter(job=job).exists():
        _follower(job, block, block.land, block.rank).save()
    _wake(block.followers.all())


@receiver(pin_work.pins_changed)
def follow_edited_pins(review: Review, pins: list[Pin], **_: object) -> None:
    if not all(pin.deleted for pin in pins):
        _wake(Block.objects.filter(follows=review.cell.block_id))


@receiver(post_save, sender=Review)
def serve_checked_pins_first(instance: Review, **_: object) -> None:
    """Time spent on the year of a false pin is wasted."""
    if instance.kind == ReviewKind.PINS and instance.state == ReviewState.SUBMITTED:
        years = Review.objects.filter(cell=instance.cell_id, kind=ReviewKind.YEARS)
        # Afterwards, since reviews are always locked before blocks, and this edit may have locked one.
        transaction.on_commit(lambda: years.update(rank=PINS_DONE_RANK), robust=True)


def _follower(job: Job, first: Block, land: shapely.Geometry, rank: int) -> Block:
    assert job.years_source is not None
    block = Block(kind=BlockKind.YEARS, job=job, follows=first, rank=rank, **first.tile._asdict())
    block.project_id, block.area_id = first.project_id, first.area_id
    block.imagery_zoom = min(job.years_source.zoom_for(first.tile.box.centre_lat), MAX_KEPT_ZOOM)
    block.set_land(land)
    return block
