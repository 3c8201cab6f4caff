"""Works out which land a job would add to its project, and cuts that land into blocks."""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import shapely
from django.conf import settings

from inference.errors import InvalidBoxError
from inference.geo import Box, Tile, area_km2
from inference.imagery.source import require_imagery
from qc.accounts.models import Project
from qc.jobs.claims import RETRYABLE, WorkState
from qc.jobs.land import clipped, on_tiles_meeting, solid, tiles_meeting
from qc.jobs.models import BLOCK_ZOOMS, Block, BlockKind
from qc.sources.models import Source

MAX_BLOCKS = 100_000


class Place(NamedTuple):
    """An area as it is asked for, before it is stored."""

    name: str
    land: shapely.Geometry
    region: str = ""
    priority: int = 0


@dataclass
class Plan:
    # The new blocks of each place, in the places' order.
    blocks: list[list[Block]] = field(default_factory=list)
    # Earlier blocks that were never drafted, less the land that this job takes over from them.
    shrunk: set[Block] = field(default_factory=set)

    def in_state(self, state: WorkState) -> list[Block]:
        return [block for blocks in self.blocks for block in blocks if block.state == state]


def check_places(places: Sequence[Place], source: Source) -> None:
    km2 = sum(area_km2(place.land) for place in places)
    if km2 > settings.MAX_JOB_KM2:
        raise InvalidBoxError(
            f"This is {km2:,.0f} km², and one job takes at most {settings.MAX_JOB_KM2:,.0f} km². Split it."
        )
    require_imagery(source.footprint, shapely.union_all([place.land for place in places]))


def plan_blocks(project: Project, source: Source, places: Sequence[Place]) -> Plan:
    plan, footprint = Plan(), source.footprint
    shapely.prepare([footprint, *(place.land for place in places)])
    taken: dict[Tile, list[Block]] = defaultdict(list)
    for block in {block for place in places for block in pin_blocks_near(project, place.land)}:
        taken[_widest(block.tile)].append(block)
    for place, zoom, tiles in _tiled(source, places):
        plan.blocks.append([])
        for tile in tiles:
            land = _take(clipped(place.land, tile), taken[_widest(tile)], plan)
            if not land.is_empty:
                state = WorkState.PENDING if footprint.intersects(land) else WorkState.MISSING
                block = Block(project=project, z=tile.z, x=tile.x, y=tile.y, imagery_zoom=zoom, state=state)
                block.set_land(land)
                plan.blocks[-1].append(block)
                taken[_widest(tile)].append(block)
    return plan


def _tiled(source: Source, places: Sequence[Place]) -> list[tuple[Place, int, list[Tile]]]:
    """Each place with its imagery's zoom and its blocks' tiles. Counting them first makes a refusal quick."""
    tiled, room = [], MAX_BLOCKS
    for place in places:
        zoom = source.zoom_for(place.land.centroid.y)
        # About 4,096 px a side at most, which bounds a worker's memory.
        tiles = list(itertools.islice(tiles_meeting(place.land, max(zoom - 4, BLOCK_ZOOMS[0])), room + 1))
        if (room := room - len(tiles)) < 0:
            raise InvalidBoxError(f"This land spreads over more than {MAX_BLOCKS:,} blocks. Split it.")
        tiled.append((place, zoom, tiles))
    return tiled


def pin_blocks_near(project: Project, land: shapely.Geometry) -> list[Block]:
    near = on_tiles_meeting(project.pk, Box(*land.bounds), BLOCK_ZOOMS)
    return list(Block.objects.filter(near, kind=BlockKind.PINS))


def _take(land: shapely.Geometry, earlier: list[Block], plan: Plan) -> shapely.Geometry:
    """The part of the land that is not covered yet. Blocks that were never drafted give it up."""
    for block in earlier:
        if block.pk is None or block.state not in RETRYABLE:
            land = solid(land.difference(block.land))
        elif land.intersection(block.land).area:
            block.set_land(solid(block.land.difference(land)))
            plan.shrunk.add(block)
    return land


def _widest(tile: Tile) -> Tile:
    shift = tile.z - BLOCK_ZOOMS[0]
    return Tile(BLOCK_ZOOMS[0], tile.x >> shift, tile.y >> shift)
