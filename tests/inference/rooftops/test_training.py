from dataclasses import replace

import numpy as np
import pytest
import shapely
import torch

from inference.checkpoints import TrainingError
from inference.rooftops import training
from inference.rooftops.crops import Cropper
from inference.rooftops.fitting import Fit
from inference.rooftops.model_folder import DEFAULT_MODEL, ModelInfo
from inference.rooftops.network import RoofNet, load_network
from inference.rooftops.recipes import RECIPES
from inference.rooftops.sheets import sheets_of
from inference.rooftops.targets import Layer
from inference.rooftops.teaching import taught
from inference.rooftops.training import Plan, Run, train
from tests.support.needs import real_data
from tests.support.scenes import ROOFS_PX, field_scene, lonlat, write_scene


class CancelledError(Exception):
    pass


def cancel_at_first_step(progress):
    if progress.step:
        raise CancelledError


@pytest.fixture
def plan(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "FINE_TUNING", replace(training.FINE_TUNING, batch=2, crop_px=64))
    scene = field_scene(buildings=lonlat(shapely.points(ROOFS_PX)))
    return Plan([write_scene(tmp_path / "scene", scene)], parent=DEFAULT_MODEL, steps=4)


def test_a_cancelled_run_resumes_and_ends_as_an_unbroken_one_does(plan, tmp_path):
    unbroken = Run(plan, tmp_path / "unbroken", print).fit().state_dict()
    with pytest.raises(CancelledError):
        train(plan, tmp_path / "broken", cancel_at_first_step)
    with pytest.raises(TrainingError, match="other options"):
        train(replace(plan, seed=1), tmp_path / "broken")
    reports = []
    resumed = Run(plan, tmp_path / "broken", reports.append).fit().state_dict()
    assert "Resuming from step 1" in [report.message for report in reports]
    torch.testing.assert_close(resumed, unbroken)
    assert not torch.equal(resumed["head.weight"], load_network(DEFAULT_MODEL).head.weight)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"recipe_name": "unet-resnet34"}, "cannot be fine-tuned as"),
        ({"teacher": DEFAULT_MODEL}, "needs unlabelled imagery"),
        ({"steps": 0}, "at least one step"),
    ],
)
def test_a_plan_that_cannot_work_is_refused_at_once(plan, tmp_path, changes, message):
    with pytest.raises(TrainingError, match=message):
        train(replace(plan, **changes), tmp_path / "model")


def test_too_few_roofs_are_refused_with_the_number_lacking(tmp_path):
    with pytest.raises(TrainingError, match="needs 15 more"):
        train(Plan([write_scene(tmp_path / "scene", field_scene(ROOFS_PX[:5]))]), tmp_path / "model")


def test_a_finished_model_is_never_overwritten(plan, tmp_path):
    ModelInfo("default").write(tmp_path)
    with pytest.raises(TrainingError, match="already holds a model"):
        train(plan, tmp_path)


def test_the_reference_recipe_trains_its_decoder_first_and_then_every_layer(tmp_path):
    scene, recipe = field_scene(), RECIPES["unet-resnet34"]
    cropper = Cropper([(list(sheets_of(scene, scene.land, recipe)), 1)], 0.3, torch.device("cpu"))
    network, moved = RoofNet(recipe), []
    first_layer, last_layer = next(network.parameters()), network.head.weight
    for number, stage in enumerate(recipe.schedule.stages):
        before = first_layer.clone(), last_layer.clone()
        schedule = replace(recipe.schedule, stages=(replace(stage, steps=1),), batch=2, crop_px=64)
        Fit(network, schedule, tmp_path / f"{number}.safetensors", keeps_norms=False).run(cropper, 0, print)
        moved.append(
            [
                float((now - was).detach().abs().max())
                for now, was in zip((first_layer, last_layer), before, strict=True)
            ]
        )
    assert moved[0][0] == 0 < moved[0][1]
    assert 0 < moved[1][0] < moved[1][1] / 5


def test_a_teacher_labels_the_roofs_but_not_the_land_that_is_kept_out():
    [scene] = training.read_scenes([real_data("rooftops/val/mozambique-nacala")])
    recipe, (west, south, east, north) = RECIPES["default"], scene.land.bounds
    sheet = max(sheets_of(scene, scene.land, recipe), key=lambda sheet: sheet.layers.size)
    sheet = sheet.blanked(shapely.box(west - 1, south - 1, (west + east) / 2, north + 1))
    layers = taught(sheet, load_network(DEFAULT_MODEL), recipe).layers
    assert not layers[~sheet.pixels.valid].any() and not sheet.pixels.rgb[:, :100].any()
    told, true = (maps[sheet.pixels.valid, Layer.COVER] for maps in (layers, sheet.layers))
    assert np.corrcoef(told, true)[0, 1] > 0.5
