"""Land for imported sites, which need a roof year and no detection."""

import numpy as np
import shapely
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from numpy.typing import ArrayLike

from inference.errors import RoofpinError
from inference.geo import Box, Tile
from inference.rooftops.detections import Detections
from qc.accounts.models import Project, User
from qc.api import ConflictError
from qc.jobs.claims import WorkState
from qc.jobs.models import Area, BlockKind, Job
from qc.jobs.planning import Place
from qc.jobs.submitting import Order, submit
from qc.review.filing import file_drafts
from qc.review.models import CELL_ZOOM, Pin, Review, ReviewKind
from qc.sources.models import Source

MAX_SITES = 50_000
# A site covers little more than its own roof, so a later job still drafts its neighbours.
PATCH_M = 5


@transaction.atomic
def open_sites(
    project: Project, user: User, source: Source, name: str, lon: ArrayLike, lat: ArrayLike
) -> Job | None:
    """Gives each site a cell to be filed in, and submits the job that will draft its year.

    Cells made here have no review of pins. There is no job where earlier ones have asked for all of this.
    """
    places = np.column_stack([lon, lat]).tolist()
    if len(places) > MAX_SITES:
        raise RoofpinError(f"This is {len(places):,} sites, and one import takes {MAX_SITES:,}. Split it.")
    land = shapely.disjoint_subset_union_all([_patch(*place) for place in places])
    try:
        job = submit(project, user, Order(name[:100], [Place(name[:100], land)], source, source))
    except ConflictError:
        return None
    job.source = None
    job.save(update_fields=["source"])
    own = job.blocks.filter(kind=BlockKind.PINS)
    own.update(state=WorkState.DONE, finished_at=timezone.now())
    for block in own:
        file_drafts(block, Detections.joined([]), None)
    Review.objects.filter(cell__block__in=own, kind=ReviewKind.PINS).delete()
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


def _patch(lon: float, lat: float) -> shapely.Polygon:
    """Cut to the site's own cell, so that no cell is made for a sliver."""
    around, cell = Box(lon, lat, lon, lat).grown(PATCH_M), Tile.at(lon, lat, CELL_ZOOM).box
    return shapely.box(*map(max, around[:2], cell[:2]), *map(min, around[2:], cell[2:]))
