import subprocess
import sys
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inference.roof_age.age import AgeRange, SolarFit, age_range, completed_years, is_at_least, solar_fit
from inference.roof_age.results import Dated

ON = date(2024, 6, 1)


def test_captures_known_only_by_year_widen_the_range():
    assert age_range(Dated(2016), Dated(2018), ON) == (5, 8)
    assert age_range(Dated(2016, date(2016, 7, 1)), Dated(2018, date(2018, 5, 1)), ON) == (6, 7)


def test_a_roof_older_than_the_imagery_has_only_a_least_age():
    age = age_range(None, Dated(2012), ON)
    assert str(age) == "at least 11"
    assert is_at_least(age, 11) and not is_at_least(age, 12)


def test_there_is_no_age_without_a_capture_or_before_the_roof_was_seen():
    assert age_range(None, None, ON) is None
    assert age_range(Dated(2024), Dated(2026), ON) is None


@pytest.mark.parametrize(
    ("least", "most", "fit"),
    [
        (0, 4, SolarFit.NEW),
        (3, 5, SolarFit.UNKNOWN),
        (5, 24, SolarFit.BETWEEN),
        (20, 25, SolarFit.UNKNOWN),
        (10, None, SolarFit.UNKNOWN),
        (25, None, SolarFit.OLD),
    ],
)
def test_a_fit_needs_the_whole_range(least, most, fit):
    assert solar_fit(AgeRange(least, most)) == fit


def test_thresholds_can_be_changed():
    assert solar_fit(AgeRange(3, 5), new_up_to_years=5) == SolarFit.NEW
    assert solar_fit(AgeRange(10, None), old_from_years=10) == SolarFit.OLD


@settings(derandomize=True)
@given(st.lists(st.dates(date(1990, 1, 1), date(2040, 1, 1)), min_size=4, max_size=4).map(sorted))
def test_the_range_holds_the_true_age(days):
    before, laid, after, on = days
    least, most = age_range(Dated(before.year), Dated(after.year), on)
    assert least <= completed_years(laid, on) <= most


def test_what_the_web_process_imports_brings_no_network_runtime():
    modules = ", ".join(
        f"inference.roof_age.{name}" for name in ("age", "results", "model_folder", "reading")
    )
    code = f"import sys, {modules}; assert not {{'torch', 'openvino'}} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
