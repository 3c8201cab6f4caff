import numpy as np
import pytest
import shapely

from inference.rooftops.scoring import Counts, Truth, distance_score
from tests.support.scenes import field_scene, lonlat, squares

NOTHING = np.empty((0, 2))


def counts(buildings, pins_px, **changes):
    pins = shapely.get_coordinates(lonlat(shapely.points(np.reshape(pins_px, (-1, 2)))))
    return Truth(field_scene(buildings=lonlat(buildings), **changes)).score(*pins.T).counts


@pytest.mark.parametrize(
    ("pins_px", "expected"),
    [
        ([(100, 100)], (1, 0, 0)),
        ([(115, 100)], (1, 0, 0)),
        ([(116, 100)], (0, 1, 1)),
        ([(95, 100), (105, 100)], (1, 1, 0)),
        ([], (0, 0, 1)),
    ],
)
def test_one_pin_on_a_roof_or_within_a_metre_is_right(pins_px, expected):
    assert counts(squares([(100, 100)]), pins_px) == expected


def test_the_matching_is_the_largest_possible():
    assert counts(squares([(100, 100), (124, 100)]), [(111, 100), (92, 100)]) == (2, 0, 0)


def test_a_pin_on_a_tiny_shed_is_neither_right_nor_wrong():
    assert counts(squares([(100, 100)], half_px=3), [(100, 100)]) == (0, 0, 0)


def test_only_the_labelled_land_counts():
    land = lonlat(shapely.box(0, 0, 95, 500))
    assert counts(squares([(100, 100)]), [(92, 100), (300, 300)], land=land) == (0, 0, 0)


def test_true_pins_match_within_five_metres():
    assert counts(shapely.points([(100, 100), (200, 200)]), [(116, 100), (218, 200)]) == (1, 1, 1)


def test_land_with_no_buildings_counts_its_wrong_pins():
    assert counts(squares([]), [(100, 100)]) == (0, 1, 0)


def test_rates_follow_from_the_counts():
    c = Counts(right=6, wrong=2, missed=4)
    assert (c.precision, c.recall, c.f1, c.corrections_per_100) == pytest.approx((0.75, 0.6, 2 / 3, 60))


def test_the_distance_score_sums_distances_and_squares_both_ways():
    assert distance_score(np.array([[0, 0]]), np.array([[3, 0], [0, 4]]), 100) == 2 * (3 + 9) + (4 + 16)


def test_the_distance_score_is_defined_for_empty_sets():
    one = np.zeros((1, 2))
    assert distance_score(NOTHING, NOTHING, 10) == 0
    assert distance_score(one, NOTHING, 10) == distance_score(NOTHING, one, 10) == 110
