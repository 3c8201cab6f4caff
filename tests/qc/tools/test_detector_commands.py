import json
import shutil

import numpy as np
import pytest
import shapely
from django.core.management import CommandError, call_command
from PIL import Image

from inference.geo import Box, Tile
from inference.imagery.kept import write_geotiff
from inference.imagery.opening import open_imagery
from inference.imagery.source import Pixels
from inference.rooftops import training
from inference.rooftops.model_folder import DEFAULT_MODEL, MODEL_FILES, ModelInfo
from tests.support.imagery_server import serving
from tests.support.needs import real_data
from tests.support.scenes import FIELD, field_scene, write_geojson, write_scene

NACALA_ROOFS = 44


@pytest.fixture
def nacala():
    return real_data("rooftops/val/mozambique-nacala")


def detect(imagery, folder, *options):
    call_command("detect", str(imagery), "-o", folder / "pins.geojson", *options)
    return json.loads((folder / "pins.geojson").read_text())["features"]


def bbox(box):
    return "--bbox", ",".join(map(str, box))


def test_detect_writes_a_pin_and_a_confidence_for_each_roof(nacala, tmp_path):
    pins = detect(nacala / "imagery", tmp_path)
    assert len(pins) == pytest.approx(NACALA_ROOFS, rel=0.4)
    assert all(0 < pin["properties"]["confidence"] <= 1 for pin in pins)
    call_command("detect", nacala / "imagery", "-o", tmp_path / "pins.kml")
    assert (tmp_path / "pins.kml").read_text().count("<Point") == len(pins)


def test_detect_reads_a_folder_that_spans_continents_and_takes_a_western_box(nacala, tmp_path):
    vegas = min(real_data("rooftops/val/usa-las-vegas/imagery").iterdir())
    shutil.copy(vegas, shutil.copytree(nacala / "imagery", tmp_path / "both"))
    lons = np.array([pin["geometry"]["coordinates"][0] for pin in detect(tmp_path / "both", tmp_path)])
    assert lons.min() < -115 and lons.max() > 40
    assert len(detect(tmp_path / "both", tmp_path, "--bbox", "-116,36,-115,37")) == (lons < 0).sum()


def test_detect_reads_a_tile_url_and_needs_a_box_for_it(nacala, tmp_path):
    source = open_imagery(nacala / "imagery")
    with serving(source) as server:
        pins = detect(server.xyz, tmp_path, *bbox(source.footprint.bounds))
        with pytest.raises(CommandError, match="--bbox"):
            detect(server.xyz, tmp_path)
    assert len(pins) == pytest.approx(len(detect(nacala / "imagery", tmp_path)), abs=4)


def test_detect_warns_of_coarse_imagery_and_of_land_with_none(tmp_path, capsys):
    window = Tile.at(33.4, -1.0, 17).window(17)
    rgb, valid = (plane[:256, :256] for plane in field_scene().source.pixels)
    valid[:, 128:] = False
    write_geotiff(tmp_path / "coarse.tif", window, Pixels(rgb * valid[..., None], valid))
    detect(tmp_path / "coarse.tif", tmp_path, *bbox(window.box))
    out, err = capsys.readouterr()
    assert "50% of the land has no imagery" in out and "1.19 m per pixel" in err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (bbox(Box(33.5, -1.1, 33.3, -0.9)), "reversed"),
        (bbox(Box(33.4, -1.1, 33.4, -0.9)), "empty"),
        (bbox(Box(FIELD.box.south, FIELD.box.west, FIELD.box.north, FIELD.box.east)), "swapped"),
        (("--model", "nowhere"), "not a model"),
        (("-o", "pins.doc"), "must end in"),
    ],
)
def test_detect_names_the_cause_of_a_refusal(tmp_path, options, message):
    with pytest.raises(CommandError, match=message):
        detect(write_scene(tmp_path) / "imagery", tmp_path, *options)


def test_evaluate_prints_scores_and_draws_the_mistakes(nacala, tmp_path, capsys):
    call_command("evaluate", nacala, "-o", tmp_path)
    out = capsys.readouterr().out
    assert all(words in out for words in ("mozambique-nacala", "Mozambique", "Corrections per 100 roofs"))
    red, green, _ = np.asarray(Image.open(max(tmp_path.iterdir(), key=lambda p: p.stat().st_size)), int).T
    assert (green - red > 100).sum() > 100


def test_sweep_changes_a_copy_and_never_the_shipped_model(nacala, tmp_path):
    with pytest.raises(CommandError, match="stays as it is"):
        call_command("sweep", nacala)
    call_command("sweep", nacala, "-o", tmp_path)
    assert list(ModelInfo.read(tmp_path).validation_f1) == ["mozambique-nacala"]


def test_fine_tuning_on_pins_alone_gives_a_model_that_detect_can_use(nacala, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "RANGE_SAMPLES", 8)
    scene, model = (
        shutil.copytree(nacala, tmp_path / "scene", copy_function=shutil.copyfile),
        tmp_path / "model",
    )
    write_geojson(scene / "buildings.geojson", shapely.centroid(training.read_scenes([nacala])[0].buildings))
    call_command("train_detector", scene, "--from", "default", "-o", model, "--steps", "2")
    assert {path.name for path in model.iterdir()} == {*MODEL_FILES, "sweep.csv", "sweep.png"}
    assert ModelInfo.read(model).parent_id == ModelInfo.read(DEFAULT_MODEL).weights_id
    pins = detect(nacala / "imagery", tmp_path, "--model", model)
    assert len(pins) == pytest.approx(NACALA_ROOFS, rel=0.4)
