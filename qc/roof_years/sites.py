"""Land for imported sites, which need a roof year and no detection."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import shapely
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from numpy.typing import ArrayLike

from inference.errors import RoofpinError
from inference.geo import Box, Tile
from inference.imagery.source import require_imagery
from qc.accounts.models import Project, User
from qc.jobs.claims import WorkState
from qc.jobs.land import solid
from qc.jobs.models import BLOCK_ZOOMS, Area, Block, BlockKind, Job
from qc.jobs.planning import Place, plan_blocks
from qc.jobs.submitting import lock_land, store_plan, wake_workers
from qc.review.models import CELL_ZOOM, Cell, Pin
from qc.roof_years.following import follow_blocks
from qc.sources.models import Source

MAX_SITES = 20_000
# A site covers little more than its own roof, so a later job still drafts its neighbours.
PATCH_M = 5


@transaction.atomic
def open_sites(
    project: Project, user: User, source: Source, name: str, lon: ArrayLike, lat: ArrayLike
) -> Job | None:
    """Gives each site a cell to be filed in, and submits the job that will draft its year.

    Cells made here have no review of pins. There is no job where earlier ones have asked for all of this.
    """
    points = np.column_stack([lon, lat])
    if len(points) > MAX_SITES:
        raise RoofpinError(f"This is {len(points):,} sites, and one import takes {MAX_SITES:,}. Split it.")
    # Land is worked a block at a time: as one shape, a city's patches take a minute to cut up.
    by_block = _patches(points.tolist())
    places = [Place(name, shapely.union_all(list(cells.values()))) for cells in by_block.values()]
    land = shapely.disjoint_subset_union_all(shapely.get_parts([place.land for place in places]))
    if not shapely.intersects_xy(source.footprint, points).any():
        require_imagery(source.footprint, land)
    source.estimate(land, dated=True)  # It refuses land that would take it past its spending cap.
    lock_land(project.pk)
    plan = plan_blocks(project, source, places)
    job = Job.objects.create(project=project, name=name[:100], years_source=source, created_by=user)
    store_plan(job, [project.areas.create(name=job.name, land=land)] * len(places), plan)
    job.blocks.update(state=WorkState.DONE, finished_at=timezone.now())
    Cell.objects.bulk_create(
        cell
        for blocks, patches in zip(plan.blocks, by_block.values(), strict=True)
        for block in blocks
        for cell in _cells(block, patches)
    )
    follow_blocks(job, [place.land for place in places])
    if not job.blocks.exists():
        job.delete()
        return None
    wake_workers()
    return job


@transaction.atomic
def close_sites(job: Job) -> None:
    """Once an import's pins are deleted, gives back the land that holds none."""
    pinned = Exists(Pin.objects.filter(cell__block=OuterRef("pk")))
    area_ids = list(job.areas.values_list("pk", flat=True))
    job.blocks.filter(~pinned, kind=BlockKind.PINS).delete()
    job.blocks.filter(kind=BlockKind.YEARS, years=None).exclude(follows__job=job).delete()
    Area.objects.filter(pk__in=area_ids, blocks=None).delete()
    if not job.blocks.exists():
        job.delete()


def _patches(points: list[list[float]]) -> dict[Tile, dict[Tile, shapely.Geometry]]:
    """By block and by cell. A patch is cut to its site's own cell, so that no cell is made for a sliver."""
    squares = defaultdict(list)
    for lon, lat in points:
        squares[Tile.at(lon, lat, CELL_ZOOM)].append(Box(lon, lat, lon, lat).grown(PATCH_M))
    by_block: dict[Tile, dict[Tile, shapely.Geometry]] = defaultdict(dict)
    shift = CELL_ZOOM - BLOCK_ZOOMS[0]
    for cell, boxes in squares.items():
        west, south, east, north = cell.box
        inside = np.clip(boxes, (west, south) * 2, (east, north) * 2)
        block = Tile(BLOCK_ZOOMS[0], cell.x >> shift, cell.y >> shift)
        by_block[block][cell] = shapely.union_all(shapely.box(*inside.T))
    return by_block


def _cells(block: Block, patches: dict[Tile, shapely.Geometry]) -> Iterator[Cell]:
    shapely.prepare(block.land)
    for tile, patch in patches.items():
        land = patch if block.land.covers(patch) else solid(block.land.intersection(patch))
        if not land.is_empty:
            cell = Cell(block=block, project_id=block.project_id, area_id=block.area_id, **tile._asdict())
            cell.set_land(land)
            yield cell
