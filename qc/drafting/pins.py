"""Drafts one block's pins: read, keep, detect, and then file everything in one transaction."""

import numpy as np
import shapely
from scipy.spatial import KDTree

from inference.geo import Box, Window, local_metres
from inference.imagery.memory import MemorySource
from inference.rooftops.detections import Detections
from inference.rooftops.detector import Detector, load_detector
from qc.drafting.missing import missing_land
from qc.jobs.claims import WorkState
from qc.jobs.finishing import finishing
from qc.jobs.kept import keep, keep_overview, open_kept
from qc.jobs.land import solid
from qc.jobs.models import Block
from qc.jobs.planning import pin_blocks_near
from qc.learning.stored_models import drafting_model
from qc.review.filing import file_drafts, refile_drafts
from qc.review.models import Pin, ReviewKind

# Kept around a block's land, so that reviewers see over its border and later models find their margin.
KEPT_MARGIN_M = 40
# Two jobs may use different imagery, so each may draft a roof on their common border.
SAME_ROOF_M = 3


def draft_pins(block: Block) -> None:
    assert block.job.source is not None
    detector, model_id = _active_detector(block)
    box = Box(*block.land.bounds).grown(max(KEPT_MARGIN_M, detector.margin_m))
    # Sources are read in whole tiles anyway, and a file whose tiles are the world's is quickest to read.
    window = Window.covering(box, block.imagery_zoom).in_whole_tiles()
    seen = MemorySource(window, block.job.source.open().read(window))
    gap = missing_land(block.land, window, seen.pixels.valid)
    land = solid(block.land.difference(gap))
    if land.is_empty:
        block.if_held().update(state=WorkState.MISSING, error="")
        return
    block.imagery, block.overview = keep(block, window, seen.pixels), keep_overview(block, seen)
    drafts = detector.detect(seen, Box(*block.land.bounds))
    with finishing(block, block.imagery, block.overview):
        if not gap.is_empty:
            _split_off(block, gap)
            block.set_land(land)
        block.pin_count = file_drafts(block, _without_twins(drafts, block), model_id)


def redraft_pins(block: Block) -> None:
    first = block.follows
    assert first is not None
    detector, model_id = _active_detector(block)
    drafts = detector.detect(open_kept(first.imagery), Box(*first.land.bounds))
    with finishing(block):
        block.pin_count = refile_drafts(first, _without_twins(drafts, first), model_id)


def _active_detector(block: Block) -> tuple[Detector, int | None]:
    folder, model_id = drafting_model(block.project_id, ReviewKind.PINS)
    return load_detector(folder), model_id


def _split_off(block: Block, gap: shapely.Geometry) -> None:
    """Land with no imagery becomes a block of its own, to be shown, counted and retried."""
    shared = ("project_id", "job_id", "area_id", "z", "x", "y", "rank", "imagery_zoom")
    rest = Block(state=WorkState.MISSING, **{name: getattr(block, name) for name in shared})
    rest.set_land(gap)
    rest.save()


def _without_twins(drafts: Detections, block: Block) -> Detections:
    """Drops drafts of roofs that another job has pinned just over the border."""
    near = Box(*block.land.bounds).grown(SAME_ROOF_M)
    others = [other for other in pin_blocks_near(block.project, near.polygon) if other.job_id != block.job_id]
    pins = Pin.objects.filter(cell__block__in=others, deleted=False)
    pins = pins.filter(lon__range=(near.west, near.east), lat__range=(near.south, near.north))
    pinned = np.array(pins.values_list("lon", "lat")).reshape(-1, 2)
    tree = KDTree(local_metres(pinned[:, 0], pinned[:, 1], near.centre_lat))
    distance_m, _ = tree.query(local_metres(drafts.lon, drafts.lat, near.centre_lat))
    return drafts.where(distance_m > SAME_ROOF_M)
