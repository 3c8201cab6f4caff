from collections import Counter, defaultdict

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from inference.geo import M_PER_DEGREE
from qc.learning.labels.cells import LabelledCell, cells_of
from qc.learning.labels.choosing import MOST_CELLS, cells_for_a_run
from qc.learning.labels.dealing import FEWEST_ROOFS
from qc.learning.labels.freezing import freeze
from qc.learning.labels.splits import TooFewLabelsError, place
from qc.learning.models import Placement, TrainingRun
from tests.support.learning import approve_reviews, approved_town, town


def cell(number, area=1, roofs=20, region="North", opened=False, split="train"):
    pins = [(0, 0)] * roofs
    return LabelledCell(number, area, region, opened, None, "", {}, shapely.Polygon(), pins, split=split)


def splits_by_area(cells):
    splits = defaultdict(set)
    for each in cells:
        splits[each.area_id].add(each.split)
    return splits


def test_validation_and_test_take_whole_areas():
    cells = [cell(number, area=number // 3) for number in range(30)]
    place(cells, {})
    assert all(len(splits) == 1 for splits in splits_by_area(cells).values())
    assert Counter(each.split for each in cells) == {"train": 21, "val": 3, "test": 6}


def test_a_single_area_is_divided_by_cell_and_later_areas_go_whole():
    first = [cell(number) for number in range(10)]
    later = [cell(number, area=number // 2) for number in range(10, 30)]
    place(first + later, place(first, {}))
    divided, *whole = splits_by_area(first + later).values()
    assert divided == {"train", "val", "test"}
    assert all(len(splits) == 1 for splits in whole)


def test_each_region_both_teaches_and_is_scored():
    cells = [cell(number, area=number % 2, region=f"Region {number % 2}") for number in range(12)]
    place(cells, {})
    assert all(splits >= {"train", "test"} for splits in splits_by_area(cells).values())


def test_cells_that_an_approver_opened_go_to_test():
    cells = [cell(number, opened=number in (3, 7)) for number in range(10)]
    place(cells, {})
    assert [each.cell_id for each in cells if each.split == "test"] == [3, 7]


def test_opened_test_cells_judge_alone_where_there_are_enough():
    enough = [cell(number, roofs=30, opened=number < 2, split="test") for number in range(10)]
    few = [cell(number, region="South", opened=number == 10, split="test") for number in range(10, 14)]
    assert {each.cell_id for each in cells_for_a_run(enough + few)} == {0, 1, 10, 11, 12, 13}


def test_a_run_on_a_large_project_takes_some_of_every_region_and_little_bare_ground():
    cells = [cell(number, roofs=number % 2) for number in range(2000)] + [cell(2000, region="South")]
    chosen = cells_for_a_run(cells)
    assert len(chosen) == MOST_CELLS["train"]
    assert cells[-1] in chosen
    assert 0 < sum(not each.roofs for each in chosen) <= len(chosen) / 4


@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 80)), max_size=40), st.integers(1, 9))
def test_a_cell_keeps_its_split_however_the_project_grows(sizes, pace):
    stored, before = {}, {}
    for count in range(0, len(sizes) + 1, pace):
        cells = [cell(n, area, roofs, f"Region {area % 2}") for n, (area, roofs) in enumerate(sizes[:count])]
        try:
            stored |= place(cells, stored)
        except TooFewLabelsError:
            assert not stored
            continue
        now = {each.cell_id: each.split for each in cells}
        assert before.items() <= now.items()
        assert all(sum(c.roofs for c in cells if c.split == split) >= n for split, n in FEWEST_ROOFS.items())
        before = now


def test_training_land_keeps_its_distance_from_held_out_land(project, ops):
    approved_town(project, ops)
    cells = cells_of(freeze(project.pk, "pins", None))
    training, held_out = (
        [c.land for c in cells if (c.split == "train") == wanted] for wanted in (True, False)
    )
    assert shapely.union_all(training).distance(shapely.union_all(held_out)) * M_PER_DEGREE > 4.9


def test_with_too_few_labels_it_says_how_many_more_it_needs(project, ops, post, api):
    approve_reviews(town(project).area.reviews.all()[:1], ops)
    response = post(f"{api}/training-runs/")
    assert response.status_code == 409
    assert (
        "44 more approved roofs: 4 for training, 15 for validation, 25 for test" in response.json()["detail"]
    )
    with pytest.raises(TooFewLabelsError):
        freeze(project.pk, "pins", None)
    assert not TrainingRun.objects.exists()
    assert not Placement.objects.exists()
