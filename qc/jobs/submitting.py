"""What ops do with jobs: weigh one up, submit it, cancel it and retry it."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely
from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from inference.geo import TILE_PX, area_km2, m_per_px_at
from qc.accounts.models import Project, User
from qc.api import ConflictError
from qc.celery import nudge
from qc.jobs.claims import RETRYABLE, UNFINISHED, WorkState
from qc.jobs.models import Area, Block, BlockKind, Job, Worker
from qc.jobs.planning import MAX_BLOCKS, Place, Plan, check_places, plan_blocks
from qc.sources.models import Source

# Sent with `job` and `land` inside the transaction that stores it, for apps that add blocks of their own.
job_submitted = Signal()

# One worker's pace until the project has finished blocks of its own to go by.
USUAL_S_PER_KM2 = 1.0


class Order(NamedTuple):
    """A job as it is asked for. It has a source for pins, one for roof years, or both."""

    name: str
    places: Sequence[Place]
    source: Source | None
    years_source: Source | None = None

    @property
    def land(self) -> shapely.Geometry:
        return shapely.union_all([place.land for place in self.places])


class Estimate(NamedTuple):
    km2: float
    covered_km2: float
    outside_imagery_km2: float
    blocks: int
    tiles: int
    seconds: float
    cost: float


def estimate(project: Project, order: Order) -> Estimate:
    return _estimate(project, order, _plan(project, order))


@transaction.atomic
def submit(project: Project, user: User | None, order: Order) -> Job:
    lock_land(project.pk)
    plan = _plan(project, order)
    _estimate(project, order, plan)  # A source refuses land that would take it past its spending cap.
    job = Job.objects.create(
        project=project,
        name=order.name,
        source=order.source,
        years_source=order.years_source,
        created_by=user,
    )
    store_plan(job, [_area_for(project, place) for place in order.places], plan)
    job_submitted.send(Job, job=job, land=order.land)
    if not job.blocks.exists():
        raise ConflictError(
            "Earlier jobs of this project already cover all of this land."
            if order.source
            else "No pins on this land are waiting for a roof year."
        )
    wake_workers()
    return job


def store_plan(job: Job, areas: Sequence[Area], plan: Plan) -> None:
    """`areas` has the area of each of the plan's places."""
    job.areas.add(*areas)
    placed = [(area, block) for area, blocks in zip(areas, plan.blocks, strict=True) for block in blocks]
    for position, (area, block) in enumerate(placed):
        # Counting from zero in each job lets a small job pass a large one that came before it.
        block.job, block.area, block.rank = job, area, position - area.priority * MAX_BLOCKS
    Block.objects.bulk_create(block for _, block in placed)
    Block.objects.bulk_update(plan.shrunk, ["land", "land_km2"], batch_size=200)
    Block.objects.filter(pk__in=[block.pk for block in plan.shrunk if block.land.is_empty]).delete()


def cancel(job: Job) -> None:
    job.blocks.filter(state__in=UNFINISHED).update(state=WorkState.CANCELLED)


@transaction.atomic
def retry(job: Job) -> None:
    lock_land(job.project_id)
    again = job.blocks.filter(state__in=RETRYABLE)
    again.update(state=WorkState.PENDING, attempts=0, error="", due_at=timezone.now())
    wake_workers()


def wake_workers() -> None:
    nudge("drafting", workers=2 * max(Worker.alive("drafting").count(), 1))


def drafting_seconds(project: Project, km2: float) -> float:
    done = project.blocks.filter(kind=BlockKind.PINS, state=WorkState.DONE).order_by("-pk")
    recent = done.values_list("seconds", "land_km2")[:50]
    # The usual pace weighs as 5 km², so that a few slivers do not decide.
    pace = (sum(row[0] for row in recent) + 5 * USUAL_S_PER_KM2) / (sum(row[1] for row in recent) + 5)
    return km2 * pace / max(Worker.alive("drafting").count(), 1)


def _plan(project: Project, order: Order) -> Plan:
    for source in filter(None, (order.source, order.years_source)):
        check_places(order.places, source)
    return (
        plan_blocks(project, order.source, order.places) if order.source else Plan([[] for _ in order.places])
    )


def _estimate(project: Project, order: Order, plan: Plan) -> Estimate:
    new, land = plan.in_state(WorkState.PENDING), order.land
    new_km2 = sum(block.land_km2 for block in new)
    planned_km2 = new_km2 + sum(block.land_km2 for block in plan.in_state(WorkState.MISSING))
    fetches = [order.years_source.estimate(land, dated=True)] if order.years_source else []
    tiles = 0
    if order.source and new:
        fetches.append(order.source.estimate(shapely.union_all([block.land for block in new])))
        tiles = round(new_km2 * 1e6 / (TILE_PX * m_per_px_at(new[0].imagery_zoom, land.centroid.y)) ** 2) or 1
    return Estimate(
        km2=area_km2(land),
        covered_km2=max(area_km2(land) - planned_km2, 0) if order.source else 0,
        outside_imagery_km2=area_km2(land.difference(order.source.footprint)) if order.source else 0,
        blocks=len(new),
        tiles=tiles,
        seconds=5 + max(drafting_seconds(project, new_km2), sum(fetch.seconds for fetch in fetches)),
        cost=sum(fetch.cost for fetch in fetches),
    )


def _area_for(project: Project, place: Place) -> Area:
    """A place that meets an area of the same name is that area, and may extend it."""
    for area in project.areas.filter(name__iexact=place.name):
        if area.land.intersects(place.land):
            area.land = area.land.union(place.land)
            area.save(update_fields=["land"])
            return area
    return project.areas.create(**place._asdict())


def lock_land(project_id: int) -> None:
    """Two submissions at once would each find the same land free."""
    Project.objects.select_for_update(no_key=True).get(pk=project_id)
