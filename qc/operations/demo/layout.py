"""Where the drawn village's roads, houses and trees stand, in metres from its north-west corner."""

from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import KDTree

from inference.geo import Floats

SIDE_M = 600
YEARS = (2018, 2020, 2022, 2024)
REROOFED_SHARE = 0.12

Colour = tuple[int, int, int]
WORN_ROOFS: list[Colour] = [(146, 96, 72), (158, 156, 152), (128, 92, 76), (176, 174, 168), (168, 108, 80)]
NEW_ROOFS: list[Colour] = [(222, 226, 230), (88, 126, 170), (172, 84, 70), (204, 210, 218)]


class House(NamedTuple):
    x_m: float
    y_m: float
    length_m: float
    width_m: float
    angle: float
    hipped: bool
    first_roof: Colour
    new_roof: Colour
    new_roof_year: int | None

    def roof_in(self, year: int) -> Colour:
        return self.new_roof if self.new_roof_year and year >= self.new_roof_year else self.first_roof


class Layout(NamedTuple):
    roads: list[shapely.LineString]
    houses: list[House]
    trees: Floats  # x_m, y_m, radius_m


def lay_out(random: np.random.Generator) -> Layout:
    main = _winding(random, (-20, 350), (SIDE_M + 20, 220))
    lanes = [(0.3, (130, 60)), (0.45, (330, 560)), (0.6, (400, 40)), (0.7, (520, 430)), (0.25, (110, 490))]
    roads = [
        main,
        *(_winding(random, main.interpolate(at, normalized=True).coords[0], end) for at, end in lanes),
    ]
    houses = _houses(random, roads)
    return Layout(roads, houses, _trees(random, roads, houses))


def _winding(
    random: np.random.Generator, start: tuple[float, ...], end: tuple[float, ...]
) -> shapely.LineString:
    along = np.linspace(0, 1, 80)[:, None]
    bends = sum(np.sin(along * np.pi * wave) * random.normal(0, 16 / wave, 2) for wave in (1, 2, 3, 5))
    return shapely.LineString(np.array(start) * (1 - along) + np.array(end) * along + bends)


def _houses(random: np.random.Generator, roads: list[shapely.LineString]) -> list[House]:
    network = shapely.union_all(roads)
    houses: list[House] = []
    for road in roads * 220:
        at_m = random.beta(1.6, 1.9) * road.length
        here, ahead = (np.array(road.interpolate(at_m + step).coords[0]) for step in (-1, 1))
        angle = np.arctan2(*(ahead - here)[::-1])
        x, y = here + np.array([-np.sin(angle), np.cos(angle)]) * random.choice([-1, 1]) * random.gamma(4, 5)
        crowded = any(np.hypot(x - house.x_m, y - house.y_m) < 17 for house in houses)
        if (
            crowded
            or network.distance(shapely.Point(x, y)) < 11
            or not 12 < min(x, y) < max(x, y) < SIDE_M - 12
        ):
            continue
        reroofed = random.random() < REROOFED_SHARE
        first, new = (
            roofs[random.integers(len(roofs))]
            for roofs in (2 * WORN_ROOFS + NEW_ROOFS * (not reroofed), NEW_ROOFS)
        )
        turn = angle + random.normal(0, 0.12) + np.pi / 2 * (random.random() < 0.3)
        year = int(random.choice(YEARS[1:])) if reroofed else None
        size = random.uniform(7.5, 13), random.uniform(5, 7.5)
        houses.append(House(x, y, *size, turn, random.random() < 0.45, first, new, year))
    return houses


def _trees(random: np.random.Generator, roads: list[shapely.LineString], houses: list[House]) -> Floats:
    homes = np.array([house[:2] for house in houses])
    groves = np.repeat(random.uniform(0, SIDE_M, (22, 2)), 45, axis=0)
    spots = np.vstack([np.tile(homes, (4, 1)), groves])
    spots += random.normal(0, 14, spots.shape)
    radius_m = random.uniform(1.5, 5.5, len(spots))
    off_roofs = KDTree(homes).query(spots)[0] > radius_m + 5
    off_roads = shapely.distance(shapely.union_all(roads), shapely.points(spots)) > radius_m + 1
    return np.column_stack([spots, radius_m]).compress(off_roofs & off_roads, axis=0)
