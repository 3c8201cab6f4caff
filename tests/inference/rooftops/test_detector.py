import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial import KDTree

from inference.geo import Box, Window, local_metres
from inference.imagery.memory import MemorySource
from inference.imagery.opening import open_imagery
from inference.imagery.source import Pixels
from inference.model_files import INFO_FILE
from inference.rooftops.datasets import read_scenes
from inference.rooftops.detections import Detections
from inference.rooftops.detector import Detector, load_detector
from inference.rooftops.evaluation import evaluate, mean_f1
from inference.rooftops.looks import look_of, unlikeness
from inference.rooftops.model_folder import DEFAULT_MODEL, ModelInfo, copy_model
from inference.rooftops.network import TorchPredictor, load_network
from inference.rooftops.tiling import boxes_over, cores_of
from inference.runtime import UnreadableModelError
from tests.support.needs import real_data
from tests.support.scenes import FIELD, ROOFS_PX, brightness_detector, field_scene


def quarters(box, across, down):
    lon, lat = box.west + across * (box.east - box.west), box.south + down * (box.north - box.south)
    return [
        Box(west, south, east, north)
        for west, east in ((box.west, lon), (lon, box.east))
        for south, north in ((box.south, lat), (lat, box.north))
    ]


@pytest.mark.parametrize("recipe", ["default", "unet-resnet34"])
def test_pins_land_on_their_roofs(recipe):
    pins = brightness_detector(recipe).detect(field_scene().source, FIELD.box).pins
    assert len(pins.lon) == len(ROOFS_PX)
    assert KDTree(ROOFS_PX).query(np.column_stack(FIELD.to_px(pins.lon, pins.lat)))[0].max() < 1


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.floats(0.01, 0.99), st.floats(0.01, 0.99))
def test_no_roof_is_lost_or_doubled_wherever_boxes_meet(across, down):
    source, detector = field_scene().source, brightness_detector()
    assert sum(len(detector.detect(source, box).lon) for box in quarters(FIELD.box, across, down)) == len(
        ROOFS_PX
    )


@settings(derandomize=True, max_examples=50)
@given(st.integers(0, 10**8), st.integers(1, 9000))
def test_cores_cover_a_window_once_on_the_grid_of_the_stride(left_px, width_px):
    cores = cores_of(Window(19, left_px, 0, width_px, 16), 16, 1024)
    ends = [core.left_px + core.width_px for core in cores]
    assert [core.left_px for core in cores[1:]] == ends[:-1]
    assert cores[0].left_px <= left_px and left_px + width_px <= ends[-1]
    assert all(core.left_px % 16 == core.width_px % 16 == 0 < core.width_px <= 1024 for core in cores)


def test_land_between_far_apart_places_is_not_visited():
    land = shapely.MultiPolygon([FIELD.box.grown(-1).polygon, shapely.box(-115.2, 36.1, -115.199, 36.101)])
    assert len(list(boxes_over(land, 13))) == 2


def test_weak_peaks_are_hints_and_large_blobs_are_dropped():
    source = field_scene().source
    assert brightness_detector(threshold=0.9).detect(source, FIELD.box).is_hint.tolist() == [True] * len(
        ROOFS_PX
    )
    assert not len(brightness_detector("unet-resnet34", max_area_m2=20).detect(source, FIELD.box).lon)


def test_the_network_is_not_run_where_there_is_no_imagery():
    rgb, valid = field_scene().source.pixels
    detector = Detector(ModelInfo("default"), lambda rgb: pytest.fail("It ran"))
    assert not len(detector.detect(MemorySource(FIELD, Pixels(rgb * 0, ~valid)), FIELD.box).lon)


def test_the_shipped_model_finds_real_roofs_and_its_fast_path_agrees_with_torch():
    scenes, fast = read_scenes(sorted(real_data("rooftops/val").iterdir())), load_detector()
    exact = Detector(fast.info, TorchPredictor(load_network(DEFAULT_MODEL)))
    f1 = mean_f1(evaluate(fast, scenes))
    assert f1 > 0.78
    assert f1 == pytest.approx(mean_f1(evaluate(exact, scenes)), abs=0.01)


def test_cutting_a_real_town_into_blocks_changes_under_one_pin_in_a_hundred():
    source = open_imagery(real_data("rooftops/train/nepal-banepa/imagery"))
    box = Box(*source.footprint.bounds)
    whole = load_detector().detect(source, box).pins
    cut = Detections.joined(load_detector().detect(source, part) for part in quarters(box, 0.37, 0.58)).pins
    one, other = (KDTree(local_metres(pins.lon, pins.lat, box.centre_lat)) for pins in (whole, cut))
    assert sum((a.query(b.data)[0] > 0.5).sum() for a, b in ((one, other), (other, one))) < one.n / 100


def test_drafting_on_a_cpu_imports_no_torch_and_turns_telemetry_off():
    code = (
        "import os, sys; from inference.rooftops.detector import load_detector; load_detector();"
        "assert 'torch' not in sys.modules and os.environ['OPENVINO_TELEMETRY_OPTOUT'] == '1'"
    )
    subprocess.run([sys.executable, "-c", code], check=True, env={"PATH": ""}, cwd=DEFAULT_MODEL.parents[2])


def test_strange_colours_are_unlike_the_training_imagery():
    source = open_imagery(real_data("rooftops/val/nepal-banepa/imagery"))
    window = Window.covering(Box(*source.footprint.bounds), 18)
    rgb, valid = source.read(window)
    known = ModelInfo.read(DEFAULT_MODEL).looks.values()
    usual, violet = (look_of(Pixels(rgb // np.uint8([1, n, 1]), valid), window.m_per_px) for n in (1, 2))
    assert unlikeness(usual, known) < 1 < unlikeness(violet, known)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"version": 2}, "newer Roofpin"), ({"recipe_name": "x"}, "unknown recipe"), ({"looks": 3}, "describe")],
)
def test_a_model_that_cannot_be_read_says_why(tmp_path, change, message):
    (tmp_path / INFO_FILE).write_text(
        json.dumps(json.loads((DEFAULT_MODEL / INFO_FILE).read_text()) | change)
    )
    with pytest.raises(UnreadableModelError, match=message):
        load_detector(tmp_path)


def test_a_loaded_model_is_kept_until_its_folder_changes(tmp_path):
    copy_model(DEFAULT_MODEL, tmp_path)
    first = load_detector(tmp_path)
    assert load_detector(tmp_path) is first
    replace(first.info, decoding=replace(first.info.decoding, threshold=0.77)).write(tmp_path)
    assert load_detector(tmp_path).info.decoding.threshold == 0.77
