import shutil
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file

from inference.checkpoints import TrainingError
from inference.model_files import WEIGHTS_FILE
from inference.roof_age.dice import Dice
from inference.roof_age.evaluation import evaluate_age_model, evaluate_baselines
from inference.roof_age.examples import Example, Label
from inference.roof_age.model_folder import DEFAULT_AGE_MODEL, AgeModelInfo, Method
from inference.roof_age.models import load_age_model
from inference.roof_age.plans import Plan
from inference.roof_age.reading import read_strips
from inference.roof_age.scoring import score
from inference.roof_age.sequence_net.lessons import Lessons
from inference.roof_age.sweeping import sweep_age_model
from inference.roof_age.training import train_age_model
from tests.support.suburb import WHITE, capture, picture, pins

HOUSES = (7, 9, 14, 16, 19, 21, 26, 28)
REROOFED = HOUSES[::2]
TUNING = Plan(parent=DEFAULT_AGE_MODEL, steps=3, batch=16)


@pytest.fixture(scope="module")
def examples():
    captures = [capture(2016), capture(2018), capture(2020, picture(2020, dict.fromkeys(REROOFED, WHITE)))]
    return [
        Example(str(pin), strip, *((Label.REROOF, 2020) if HOUSES[pin] in REROOFED else (Label.SAME, None)))
        for pin, strip in read_strips(captures, *pins(*HOUSES))
    ]


def cancel(progress):
    raise InterruptedError


def test_a_cancelled_run_resumes_to_the_weights_of_an_unbroken_one(examples, tmp_path):
    whole = train_age_model(examples, TUNING, tmp_path / "whole")
    with pytest.raises(InterruptedError):
        train_age_model(examples, TUNING, tmp_path / "broken", cancel)
    with pytest.raises(TrainingError, match="unfinished run"):
        train_age_model(examples[1:], TUNING, tmp_path / "broken")
    seen = []
    train_age_model(examples, TUNING, tmp_path / "broken", seen.append)
    assert (seen[0].message, seen[-1].done) == ("Resuming from step 1", 1)
    torch.testing.assert_close(*(load_file(tmp_path / run / WEIGHTS_FILE) for run in ("whole", "broken")))
    assert whole.parent_id == AgeModelInfo.read(DEFAULT_AGE_MODEL).weights_id != whole.weights_id


def test_fine_tuning_moves_the_model_towards_confirmed_years(examples, tmp_path):
    """These labels say that a change which the default flags is no reroof."""
    contrary = [Example(e.name, e.strip, Label.SAME) for e in examples if e.label == Label.REROOF]
    train_age_model(contrary, Plan(parent=DEFAULT_AGE_MODEL, steps=12, batch=24), tmp_path)
    before, after = (
        load_age_model(path).judge([contrary[0].strip])[0] for path in (DEFAULT_AGE_MODEL, tmp_path)
    )
    assert after.gaps[1].p_change < before.gaps[1].p_change


def test_the_beta_vae_learns_an_obvious_reroof(examples, tmp_path):
    train_age_model(examples, Plan(Method.BETA_VAE, steps=160, batch=16), tmp_path)
    scores = evaluate_age_model(load_age_model(tmp_path), examples)
    assert (scores.accuracy, scores.mean_error_years) == (1, 0)


def test_a_painted_change_is_in_the_gap_that_its_label_names(examples):
    lessons = Lessons(examples, torch.device("cpu"))
    lesson = lessons.close_ups(40, 4, Dice(0, torch.device("cpu")))
    steps = lesson.canvases[..., 42:54, 42:54].mean((3, 4)).diff(dim=1).norm(dim=2)
    assert steps[lesson.events > 0].median() > 4 * steps[lesson.events == 0].median()


def test_training_that_cannot_work_says_why(examples, tmp_path):
    with pytest.raises(TrainingError, match="nothing to learn"):
        train_age_model([], TUNING, tmp_path)
    with pytest.raises(TrainingError, match="one labelled reroof"):
        train_age_model(examples[1:2], Plan(Method.BETA_VAE), tmp_path)
    with pytest.raises(TrainingError, match="cannot be fine-tuned as"):
        train_age_model(examples, Plan(Method.BETA_VAE, DEFAULT_AGE_MODEL), tmp_path)
    with pytest.raises(TrainingError, match="already holds a model"):
        train_age_model(examples, TUNING, DEFAULT_AGE_MODEL)


def test_the_year_error_counts_only_reroofs_that_were_found(examples):
    scores = score(examples, [2020, 2018, 2018, None, None, None, 2020, None])
    assert (scores.missed, scores.false_alarms, scores.accuracy) == (1, 1, 0.75)
    assert (scores.false_alarm_share, scores.mean_error_years) == (0.25, pytest.approx(2 / 3))


def test_the_image_baselines_find_an_obvious_reroof_and_a_guess_does_not(examples):
    scores = evaluate_baselines(examples, examples)
    assert scores["colour intensity"].accuracy == scores["cross-correlation"].accuracy == 1
    assert scores["categorical guess"].accuracy < 1


def test_a_sweep_mends_a_bad_threshold_and_keeps_a_good_one(examples, tmp_path):
    folder = shutil.copytree(DEFAULT_AGE_MODEL, tmp_path / "model")
    shipped = AgeModelInfo.read(folder)
    assert sweep_age_model(folder, examples) == shipped
    replace(shipped, threshold=1e-9).write(folder)
    assert evaluate_age_model(load_age_model(folder), examples).false_alarms == 4
    sweep_age_model(folder, examples)
    assert evaluate_age_model(load_age_model(folder), examples).mistakes == 0
    assert (folder / "sweep.png").exists()
