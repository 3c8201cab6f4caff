from dataclasses import replace

import numpy as np
import pytest
import shapely
import torch

from inference.rooftops.augmenting import augment
from inference.rooftops.crops import Cropper
from inference.rooftops.recipes import RECIPES
from inference.rooftops.sheets import sheets_of
from inference.rooftops.targets import Layer, draw_targets
from inference.rooftops.teaching import with_settled_pins
from tests.support.scenes import FIELD, ROOFS_PX, brightness_detector, field_scene, lonlat

DEFAULT, REFERENCE = RECIPES["default"], RECIPES["unet-resnet34"]


def targets(shapes_px, recipe=DEFAULT, **changes):
    return draw_targets(field_scene(buildings=lonlat(np.array(shapes_px)), **changes), FIELD, recipe)


def test_the_peak_of_an_l_shaped_house_is_on_its_roof():
    house = shapely.box(100, 100, 200, 120).union(shapely.box(100, 100, 120, 200))
    heat = targets([house])[Layer.HEAT]
    row, column = np.unravel_index(heat.argmax(), heat.shape)
    assert house.buffer(-5).contains(shapely.Point(column, row))


def test_the_reference_recipe_draws_a_pin_as_a_round_blob():
    blob = targets([shapely.Point(100, 100)], REFERENCE)[Layer.HEAT]
    assert blob.sum() * FIELD.m_per_px**2 == pytest.approx(np.pi * 2**2, rel=0.05)


def test_unlabelled_land_and_holes_teach_nothing():
    land = lonlat(shapely.box(0, 0, 300, 512).difference(shapely.box(50, 50, 80, 80)))
    weights = targets([shapely.box(100, 100, 120, 120)], land=land)[Layer.HEAT_WEIGHT :]
    assert weights[:, 200, 200].all()
    assert not weights[:, :, 301:].any() and not weights[:, 51:79, 51:79].any()


def test_pins_teach_no_outlines_and_a_deleted_draft_counts_for_more():
    layers = targets([shapely.Point(100, 100)], negatives=lonlat(shapely.points([(300, 300)])))
    assert not layers[Layer.SHAPE_WEIGHT].any()
    assert layers[Layer.HEAT_WEIGHT, 300, 300] > layers[Layer.HEAT_WEIGHT, 400, 400] > 0


def test_an_off_centre_click_settles_on_its_roof_and_an_added_pin_stays():
    clicks = lonlat(shapely.points([np.add(ROOFS_PX[0], 4), (90, 90)]))
    scene = with_settled_pins(field_scene(buildings=clicks), brightness_detector())
    settled = np.column_stack(FIELD.to_px(*shapely.get_coordinates(scene.buildings).T))
    assert settled == pytest.approx(np.array([ROOFS_PX[0], (90, 90)]), abs=1.5)


@pytest.mark.parametrize("augmentation", ["plain", "gentle", "harsh"])
def test_targets_stay_on_their_roofs_through_every_augmentation(augmentation):
    torch.manual_seed(0)
    scene, schedule = (
        field_scene(),
        replace(DEFAULT.schedule, batch=16, crop_px=96, augmentation=augmentation),
    )
    cropper = Cropper([(list(sheets_of(scene, scene.land, DEFAULT)), 1)], 0.4, torch.device("cpu"))
    rgb, layers = augment(*cropper.batch(schedule), schedule)
    grey, on_roof = rgb.mean(1), layers[:, Layer.HEAT] > 0.3
    assert grey[on_roof].mean() > 1.8 * grey[layers[:, Layer.COVER] == 0].median()
    assert rgb.min() >= 0 and rgb.max() <= 1
