"""Reroof permits. Each is evidence for the nearest pin within the project's distance, and sets nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from uuid import UUID

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import KDTree

from inference.geo import Box, Tile, local_metres
from qc.accounts.models import Project
from qc.review.models import REACH_M, Cell, Pin
from qc.roof_years.models import Permit, RoofYear

# Permits are matched a tile at a time, which bounds the pins that are in memory.
MATCH_ZOOM = 13


class Match(NamedTuple):
    pin_id: UUID
    distance_m: float


def add_permits(project: Project, batch: int, permits: Iterable[Permit]) -> None:
    permits = list(permits)
    for permit in permits:
        permit.project_id, permit.batch = project.pk, batch
    Permit.objects.bulk_create(permits, batch_size=2000)


def remove_permits(project: Project, batch: int) -> None:
    """A year that someone has accepted from one of them stays."""
    project.permits.filter(batch=batch).delete()


def nearest_pins(project: Project, lon: ArrayLike, lat: ArrayLike) -> list[Match | None]:
    places = np.column_stack([lon, lat]).astype(float)
    by_tile = defaultdict(list)
    for index, place in enumerate(places.tolist()):
        by_tile[Tile.at(place[0], place[1], MATCH_ZOOM)].append(index)
    matches: list[Match | None] = [None] * len(places)
    for indices in by_tile.values():
        box = box_around(places[indices], project.permit_radius_m)
        if not (pins := _pins_in(project, box)):
            continue
        pinned, sought = (
            local_metres(rows[:, 0], rows[:, 1], box.centre_lat)
            for rows in (np.array([pin[1:] for pin in pins]), places[indices])
        )
        found = KDTree(pinned).query(sought)
        for index, distance_m, nearest in zip(indices, *found, strict=True):
            if distance_m <= project.permit_radius_m:
                matches[index] = Match(pins[nearest][0], float(distance_m))
    return matches


def permits_of(project: Project, years: Sequence[RoofYear]) -> dict[UUID, list[tuple[Permit, float]]]:
    """For the pins of one cell, their permits, oldest first, each with its distance in metres."""
    if not years:
        return {}
    box = box_around([(year.pin.lon, year.pin.lat) for year in years], project.permit_radius_m)
    near = project.permits.filter(lon__range=(box.west, box.east), lat__range=(box.south, box.north))
    # A file that is imported twice shows each permit once.
    permits = list({(one.answer, one.lon, one.lat): one for one in near.order_by("year", "issued")}.values())
    matches = nearest_pins(project, [permit.lon for permit in permits], [permit.lat for permit in permits])
    by_pin = defaultdict(list)
    for permit, match in zip(permits, matches, strict=True):
        if match:
            by_pin[match.pin_id].append((permit, match.distance_m))
    return dict(by_pin)


def box_around(places: ArrayLike, margin_m: float) -> Box:
    return Box(*np.min(places, axis=0).tolist(), *np.max(places, axis=0).tolist()).grown(margin_m)


def _pins_in(project: Project, box: Box) -> list[tuple[UUID, float, float]]:
    cells = Cell.near(project.pk, box.grown(REACH_M))
    inside = {"lon__range": (box.west, box.east), "lat__range": (box.south, box.north)}
    return list(Pin.objects.filter(cell__in=cells, deleted=False, **inside).values_list("pk", "lon", "lat"))
