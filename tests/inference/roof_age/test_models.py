import shutil

import numpy as np
import pytest
from PIL import Image, ImageEnhance, ImageFilter

from inference.model_files import INFO_FILE, WEIGHTS_FILE
from inference.roof_age.datasets import read_examples
from inference.roof_age.drafting import draft_roof_years
from inference.roof_age.evaluation import evaluate_age_model
from inference.roof_age.model_folder import DEFAULT_AGE_MODEL
from inference.roof_age.models import load_age_model
from inference.roof_age.results import Dated, Verdict
from inference.roof_age.strips import strip_of_crops
from inference.runtime import UnreadableModelError
from tests.support.needs import real_data
from tests.support.suburb import SLATE, WHITE, capture, picture, pins


@pytest.fixture(scope="module")
def model():
    return load_age_model()


@pytest.fixture(scope="module")
def riverside():
    return read_examples(real_data("roof-years/train"), lambda name: name.startswith("riverside_6"))


def test_the_shipped_model_is_under_15_mb():
    assert sum(path.stat().st_size for path in DEFAULT_AGE_MODEL.iterdir()) < 15e6


def test_each_roof_gets_its_own_last_change_whatever_the_exposure_and_the_neighbours(model):
    captures = [
        capture(2014),
        capture(2016, picture(2016, {8: WHITE, 21: WHITE}, right_px=3)),
        capture(2018, picture(2018, {8: WHITE, 21: WHITE}, exposure=0.6)),
        capture(2020, picture(2020, {8: WHITE, 21: SLATE})),
    ]
    lon, lat = pins(8, 14, 21, 14)
    years = draft_roof_years(model, captures, lon + np.array([0, 0, 0, 1]), lat)
    assert [year.new_roof_year for year in years] == [2016, None, 2020, None]
    assert [year.verdict for year in years][1::2] == [Verdict.OLDER_THAN, Verdict.CANNOT_TELL]


def test_one_capture_cannot_tell_and_no_pins_give_no_results(model):
    assert draft_roof_years(model, [capture(2020)], *pins(14))[0].verdict == Verdict.CANNOT_TELL
    assert draft_roof_years(model, [capture(2020)], np.array([]), np.array([])) == []


def test_thirty_captures_are_judged_like_three(model):
    captures = [capture(y, picture(y, {14: WHITE} if y >= 2011 else {})) for y in range(1995, 2025)]
    assert draft_roof_years(model, captures, *pins(14))[0].new_roof_year == 2011


def test_the_shipped_model_still_fits_real_roofs_that_it_trained_on(model, riverside):
    scores = evaluate_age_model(model, riverside)
    assert scores.roofs > 8 and scores.mistakes <= 1


def test_one_dark_blurred_year_of_a_real_roof_is_no_reroof(model, riverside):
    def seven_years(example):
        crops = [Image.fromarray(example.strip.crops[year % 3]) for year in range(7)]
        crops = [ImageEnhance.Brightness(crop).enhance(0.9 + 0.03 * year) for year, crop in enumerate(crops)]
        crops[4] = ImageEnhance.Brightness(crops[4].filter(ImageFilter.GaussianBlur(2))).enhance(0.5)
        return strip_of_crops([Dated(2012 + year) for year in range(7)], [*map(np.asarray, crops)])

    years = model.judge([seven_years(example) for example in riverside if example.label == "same"])
    assert {year.verdict for year in years} == {Verdict.OLDER_THAN}


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        (INFO_FILE, "[]", "not a roof-age model"),
        (INFO_FILE, '{"version": 2}', "has format 2"),
        (WEIGHTS_FILE, "cut short", "not a sequence model's weights"),
    ],
)
def test_a_damaged_model_is_refused(tmp_path, file, content, cause):
    (shutil.copytree(DEFAULT_AGE_MODEL, tmp_path / "model") / file).write_text(content)
    with pytest.raises(UnreadableModelError, match=cause):
        load_age_model(tmp_path / "model")
