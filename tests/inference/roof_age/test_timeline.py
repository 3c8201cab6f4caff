import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inference.roof_age.results import Dated, Flaw, Frame, Verdict, describe
from inference.roof_age.timeline import Change, last_change, likeliest_change, roof_year


def judged(*changes, rule=last_change):
    changes = [change if isinstance(change, Change) else Change(change) for change in changes]
    frames = [Frame(Dated(2012 + 2 * index)) for index in range(len(changes) + 1)]
    return roof_year(frames, changes, rule(changes), None)


def said(*changes, rule=last_change):
    year = judged(*changes, rule=rule)
    return describe(year.verdict, year.before, year.after)


def test_the_papers_rule_takes_the_largest_p_from_a_half_up():
    assert said(0.49, 0.49, rule=likeliest_change) == "older than 2012"
    assert judged(0.99, 0.1, 0.9, rule=likeliest_change).new_roof_year == 2014


def test_the_last_of_several_reroofs_sets_the_age():
    assert said(0.99, 0.1, 0.9) == "new between 2016 and 2018"


def test_a_doubtful_later_change_lowers_the_confidence_and_keeps_the_year():
    year = judged(0.99, 0.6)
    assert (year.new_roof_year, year.confidence) == (2014, pytest.approx(0.396))


def test_an_unclear_capture_widens_the_interval():
    assert said(0.01, 0.45, 0.45) == "new between 2014 and 2018"


def test_no_change_is_older_than_the_first_capture_and_has_no_year():
    assert said(0.01, 0.02) == "older than 2012"
    assert judged(0.01, 0.02).new_roof_year is None


def test_scattered_doubt_and_demolition_are_cannot_tell():
    assert said(0.4, 0.0, 0.4) == said(Change(0.9, demolished_share=0.9)) == "cannot tell"


def test_a_roof_on_bare_ground_was_built():
    assert said(Change(0.9, built_share=0.9), 0.0) == "built between 2012 and 2014"


def test_an_interval_spans_captures_that_are_no_evidence():
    frames = [
        Frame(Dated(2014), Flaw.MISSING),
        Frame(Dated(2016)),
        Frame(Dated(2018), Flaw.REPEATED),
        Frame(Dated(2020)),
    ]
    year = roof_year(frames, [Change(0.9)], last_change([Change(0.9)]), None)
    assert (year.before.year, year.after.year) == (2016, 2020)


@settings(derandomize=True)
@given(st.lists(st.floats(0, 1), min_size=1, max_size=9), st.sampled_from([last_change, likeliest_change]))
def test_any_chances_give_a_coherent_result(p, rule):
    year = judged(*p, rule=rule)
    assert 0 <= year.confidence <= 1
    assert (year.new_roof_year is not None) == (year.verdict == Verdict.REROOFED)
    assert year.before is None or year.before.year < year.after.year
