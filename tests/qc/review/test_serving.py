import io

import numpy as np
from PIL import Image

from inference.geo import Tile
from inference.imagery.memory import MemorySource
from inference.imagery.source import Pixels
from qc.jobs.models import Area
from qc.review import pictures
from qc.review.filing import refile_drafts
from qc.review.models import Cell, Pin, Review
from tests.support.factories import TILE, drafted, drafts, spot


def village(project, name, step, assignee=None, priority=0):
    tile = Tile(TILE.z, TILE.x + step, TILE.y)
    area = Area.objects.create(project=project, name=name, land=tile.box.polygon, priority=priority)
    area.assignees.set([assignee] if assignee else [])
    drafted(project, [spot(0.2, 0.2, tile), spot(0.7, 0.7, tile)], tile=tile, area=area)


def test_own_areas_come_first_then_the_pool_by_priority_each_to_its_end(project, me, contractor, teammate):
    village(project, "Later", 0)
    village(project, "Urgent", 1, priority=5)
    village(project, "Mine", 2, contractor)
    village(project, "Theirs", 3, teammate, priority=9)
    assert [screen[0]["area"] for screen in me.accept_everything()] == 3 * ["Mine"] + 3 * ["Urgent"] + 3 * [
        "Later"
    ]


def test_empty_cells_come_together_likeliest_first_and_stay_unreviewed_until_confirmed(project, me):
    drafted(project, hints=[(*spot(0.2, 0.7), 0.1), (*spot(0.7, 0.2), 0.25)])
    sheet = me.lease(sheet_size=3)
    assert [review["hints"] for review in sheet] == [[list(spot(0.7, 0.2))], [list(spot(0.2, 0.7))], []]
    assert not Review.objects.filter(state="submitted").exists()


def test_an_empty_cell_that_was_given_a_pin_leaves_the_sheets(project, me):
    drafted(project, hints=[spot(0.2, 0.2)])
    first = me.lease()[0]
    me.add(first, *spot(0.2, 0.2))
    assert me.reload(first)["empty"] is False


def test_a_cell_shows_the_pins_just_over_its_border_and_no_others(project, me):
    drafted(project, [spot(0.49, 0.2), spot(0.51, 0.2), spot(0.9, 0.2)])
    (review,) = me.lease()
    assert [(pin["lon"], pin["lat"]) for pin in review["neighbours"]] == [spot(0.51, 0.2)]


def test_a_crowded_cell_is_split(project):
    drafted(project, [spot(0.02 + x / 20, 0.02 + y / 20) for x in range(9) for y in range(9)])
    assert sorted(Cell.objects.values_list("z", flat=True)) == [18] * 3 + [19] * 4
    assert Pin.objects.count() == 81


def test_a_redraft_leaves_a_leased_cell_alone(project, me):
    block = drafted(project, [spot(0.2, 0.2), spot(0.7, 0.7)])
    me.lease()
    refile_drafts(block, drafts([spot(0.3, 0.3), spot(0.8, 0.8)]), None)
    assert set(Pin.objects.values_list("lon", "lat")) == {spot(0.2, 0.2), spot(0.8, 0.8)}


def test_a_picture_lies_exactly_on_the_box_that_the_payload_gives(project, me):
    window = TILE.window(19)
    rgb = np.zeros((window.height_px, window.width_px, 3), np.uint8) + 40
    rgb[248:264, 248:264] = 255
    drafted(project, [spot(0.25, 0.25)], imagery=MemorySource(window, Pixels(rgb, rgb[..., 0] > 0)))
    (review,) = me.lease()
    for picture in (review["picture"], review["small_picture"]):
        grey = np.asarray(Image.open(io.BytesIO(me.client.get(picture["url"]).content)).convert("L"))
        row, column = np.argwhere(grey > 150).mean(axis=0) + 0.5
        west, south, east, north = picture["box"]
        found = west + (east - west) * column / grey.shape[1], north - (north - south) * row / grey.shape[0]
        assert np.allclose(found, spot(0.25, 0.25), rtol=0, atol=2e-6)


def test_a_noisy_picture_is_cut_down_to_the_limit_in_bytes(project, monkeypatch):
    window = TILE.window(19)
    noise = np.random.default_rng(0).integers(1, 255, (window.height_px, window.width_px, 3), np.uint8)
    drafted(project, imagery=MemorySource(window, Pixels(noise, noise[..., 0] > 0)))
    monkeypatch.setattr(pictures, "MAX_BYTES", 130_000)
    assert 50_000 < len(pictures.picture_of(Cell.objects.first())) <= 130_000
