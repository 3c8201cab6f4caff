import csv

import pytest

from inference.rooftops.model_folder import ModelInfo
from inference.rooftops.scenes import BadSceneError
from inference.rooftops.scoring import Truth
from inference.rooftops.sweeping import MIN_AREAS_M2, THRESHOLDS, sweep
from tests.support.scenes import FIELD, brightness_detector, field_scene


def scene_with_dim_rocks():
    scene = field_scene()
    for x in range(90, 450, 80):
        scene.source.pixels.rgb[78:98, x - 10 : x + 10] = 120
    return scene


@pytest.mark.parametrize("recipe", ["default", "unet-resnet34"])
def test_the_sweep_stores_settings_that_tell_roofs_from_rocks(tmp_path, recipe):
    sweep(brightness_detector(recipe, threshold=0.1), [scene_with_dim_rocks()], tmp_path)
    assert ModelInfo.read(tmp_path).validation_f1 == {"field": 1}
    rows = list(csv.DictReader((tmp_path / "sweep.csv").read_text().splitlines()))
    assert len(rows) == len(THRESHOLDS) * len(MIN_AREAS_M2)
    assert float(rows[0]["precision"]) < 1 and float(rows[-1]["recall"]) == 0
    assert (tmp_path / "sweep.png").read_bytes().startswith(b"\x89PNG")


def test_confidence_follows_the_share_of_pins_that_are_right(tmp_path):
    scene, detector = field_scene(buildings=field_scene().buildings[::3]), brightness_detector()
    detector.info = sweep(detector, [scene], tmp_path)
    pins = detector.detect(scene.source, FIELD.box).pins
    precision = Truth(scene).score(pins.lon, pins.lat).counts.precision
    assert pins.confidence.mean() == pytest.approx(precision, abs=0.1)


def test_no_threshold_is_chosen_on_land_with_no_roofs(tmp_path):
    with pytest.raises(BadSceneError, match="no roofs"):
        sweep(brightness_detector(), [field_scene([])], tmp_path)
