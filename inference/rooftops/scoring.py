"""Compares pins with a scene's buildings."""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import maximum_bipartite_matching
from scipy.spatial import KDTree

from inference.geo import Floats
from inference.imagery.source import Mask
from inference.rooftops.scenes import Scene

SMALLEST_ROOF_M2 = 6.0
OUTLINE_REACH_M = 1.0
PIN_REACH_M = 5.0


class Counts(NamedTuple):
    right: int
    wrong: int
    missed: int

    @classmethod
    def total(cls, parts: Iterable[Self]) -> Self:
        return cls._make(map(sum, zip((0, 0, 0), *parts, strict=True)))

    @property
    def roofs(self) -> int:
        return self.right + self.missed

    @property
    def precision(self) -> float:
        return self.right / (self.right + self.wrong) if self.right + self.wrong else 1.0

    @property
    def recall(self) -> float:
        return self.right / self.roofs if self.roofs else 1.0

    @property
    def f1(self) -> float:
        return 2 * self.right / (2 * self.right + self.wrong + self.missed) if any(self) else 1.0

    @property
    def corrections_per_100(self) -> float:
        """Land with no roofs is counted as if it had one."""
        return 100 * (self.wrong + self.missed) / max(self.roofs, 1)


class Score(NamedTuple):
    """Each array is (n, 2), of lon and lat."""

    right: Floats
    wrong: Floats
    missed: Floats

    @property
    def counts(self) -> Counts:
        return Counts(*map(len, self))


class Truth:
    """A scene's buildings, ready to score many sets of pins."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._shapes = scene.in_metres(scene.buildings)
        self._tree = shapely.STRtree(self._shapes)
        centres = shapely.centroid(scene.buildings)
        self._centres = shapely.get_coordinates(centres)
        are_pins = shapely.get_dimensions(self._shapes) == 0
        self._reach_m = np.where(are_pins, PIN_REACH_M, OUTLINE_REACH_M)
        large_enough = are_pins | (shapely.area(self._shapes) >= SMALLEST_ROOF_M2)
        shapely.prepare(scene.land)
        self._counts = shapely.intersects(scene.land, centres) & large_enough

    def score(self, lon: Floats, lat: Floats) -> Score:
        is_right, is_wrong, is_missed = self.match(lon, lat)
        pins = np.column_stack([lon, lat])
        return Score(pins[is_right], pins[is_wrong], self._centres[is_missed])

    def match(self, lon: Floats, lat: Floats) -> tuple[Mask, Mask, Mask]:
        """Which pins are right, which are wrong, and which buildings are missed. Other pins are ignored."""
        points = self._scene.in_metres(np.asarray(shapely.points(lon, lat)))
        inside = shapely.intersects_xy(self._scene.land, lon, lat)
        pins, buildings = self._tree.query(points, "dwithin", self._reach_m.max(initial=0))
        near = inside[pins] & shapely.dwithin(points[pins], self._shapes[buildings], self._reach_m[buildings])
        counted = near & self._counts[buildings]
        links = (np.ones(counted.sum(), bool), (pins[counted], buildings[counted]))
        partners = maximum_bipartite_matching(csr_array(links, (len(lon), len(self._shapes))), "column")
        is_ignored = ~inside
        is_ignored[np.setdiff1d(pins[near], pins[counted])] = True
        is_missed = self._counts.copy()
        is_missed[partners[partners >= 0]] = False
        return partners >= 0, (partners < 0) & ~is_ignored, is_missed

    def distance_score(self, lon: Floats, lat: Floats) -> float:
        inside = shapely.intersects_xy(self._scene.land, lon, lat)
        corners = np.reshape(shapely.bounds(self._scene.land), (2, 2))
        true_m, found_m, corners_m = (
            shapely.get_coordinates(self._scene.in_metres(np.asarray(shapely.points(points))))
            for points in (self._centres[self._counts], np.column_stack([lon, lat])[inside], corners)
        )
        return distance_score(true_m, found_m, float(np.linalg.norm(np.diff(corners_m, axis=0))))


def distance_score(true_m: Floats, found_m: Floats, farthest_m: float) -> float:
    """The sum of each point's distance to the nearest of the other set, and of its square. Lower is better.

    A point with no other set to reach counts as the farthest possible, so that finding nothing never wins.
    """
    both_ways = [KDTree(found_m).query(true_m)[0], KDTree(true_m).query(found_m)[0]]
    distances_m = np.minimum(np.concatenate(both_ways), farthest_m)
    return float((distances_m + distances_m**2).sum())
