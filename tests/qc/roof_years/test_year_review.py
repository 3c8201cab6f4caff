import io
from datetime import date

import pytest
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from inference.roof_age.results import Dated, Verdict
from qc.approval.history import sentence
from qc.approval.verdicts import approve, reopen
from qc.review.edits import Change, apply_edits, receive_edits
from qc.review.models import Edit, Pin, Review
from qc.review.payloads import payloads_of
from qc.review.serving import lease_next
from qc.roof_years.answers import Answer, answer_of
from qc.roof_years.models import KeptCapture, Permit, RoofYear
from qc.roof_years.permits import add_permits, nearest_pins, remove_permits
from qc.roof_years.reports import confirmed_years, year_reports
from tests.support.factories import spot
from tests.support.years import HOUSES, UNCHANGED, draft_as, with_years

TODAY = date(2021, 1, 1)
METRE = 1 / 111_300


def report(pin, on=TODAY, **options):
    return year_reports(pin.cell.project, [pin.cell_id], on, **options).get(pin.pk)


def roofs(project, user):
    [payload] = payloads_of(lease_next(project, user, "years"), user, as_reviewer=True)
    return payload["roofs"]


def permit_at(place, east_m=0, year=1994, number="B/12"):
    return Permit(lon=place[0] + east_m * METRE, lat=place[1], year=year, number=number)


def send(project, user, *changes):
    [review] = lease_next(project, user, "years")
    return receive_edits(review, user, list(changes))


days = st.dates(date(1900, 1, 1)).map(lambda day: Dated(day.year, day)) | st.integers(1900, 2100).map(Dated)


@given(st.builds(Answer, st.sampled_from(Verdict), st.none() | days, st.none() | days, st.none() | st.text()))
def test_an_answer_comes_back_from_its_key(answer):
    assert answer_of(answer.key) == answer


def test_only_approved_years_are_reported_unless_drafts_are_asked_for(pins, answer, ops):
    review = answer({pins[1]: "reroofed/2018/2020"})
    assert report(pins[1]) is None
    assert report(pins[1], drafts=True).columns["year_status"] == "draft"
    approve(review, ops)
    assert report(pins[1]).columns == {
        "new_roof_year": 2020,
        "roof_interval": "new between 2018 and 2020",
        "age_min_years": 0,
        "age_max_years": 3,
        "age_on": "2021-01-01",
        "solar_fit": "new",
        "last_capture": 2020,
        "year_from": "imagery",
        "year_confirmed_by": "contractor",
        "year_status": "approved",
    }
    reopen(review, ops)
    assert report(pins[1]) is None


def test_solar_fit_goes_by_the_projects_thresholds_and_the_whole_range(project, pins, answer, ops):
    approve(answer(), ops)
    assert [report(pin).fit for pin in pins] == ["unknown", "unknown"]
    project.new_roof_max_years, project.old_roof_min_years = 5, 6
    project.save()
    pins = [Pin.objects.get(pk=pin.pk) for pin in pins]
    assert (report(pins[0]).fit, report(pins[1], date(2023, 1, 1)).fit) == ("new", "old")


def test_a_moved_pin_loses_its_year_before_any_worker_has_run(pins, answer, ops):
    approve(answer(), ops)
    Pin.objects.filter(pk=pins[0].pk).update(lon=HOUSES[1][0])
    assert report(pins[0], drafts=True) is None


def test_a_cell_with_an_unconfirmed_roof_cannot_be_submitted(project, pins, contractor):
    [receipt] = send(project, contractor, Change("submit"))
    assert receipt.outcome == "refused"
    assert Review.objects.get(kind="years").state == "in_review"


@pytest.mark.parametrize(
    "key", ["reroofed/2016/2019", "reroofed/2018/2016", "reroofed/1994/1994/B", "x", 5, None]
)
def test_an_answer_that_no_capture_or_permit_gives_is_refused(project, pins, contractor, key):
    change = Change("set_year", pins[0].pk, {"draft": pins[0].year.pk, "answer": key})
    assert send(project, contractor, change)[0].outcome == "refused"


def test_a_late_answer_does_not_land_on_the_roof_that_its_pin_has_moved_to(project, pins, contractor, ops):
    late = Change("set_year", pins[0].pk, {"draft": pins[0].year.pk, "answer": "reroofed/2016/2018"})
    move = Change("move", pins[0].pk, dict(zip(("lon", "lat"), HOUSES[5], strict=True)))
    apply_edits(pins[0].cell.reviews.get(kind="pins"), ops, [move])
    draft_as()
    assert send(project, contractor, late)[0].outcome == "refused"
    assert RoofYear.objects.get(pin=pins[0]).answer == ""


def test_the_history_says_what_was_drafted_and_what_was_answered(pins, answer):
    answer({pins[0]: "cannot_tell//"})
    assert [sentence(Edit.objects.get(pin=pin)) for pin in pins] == [
        "Changed the roof's year from “new between 2016 and 2018” to “cannot tell”",
        "Confirmed the roof's year: older than 2016",
    ]


def test_a_pin_that_has_its_own_review_cannot_be_moved_in_this_one(project, pins, contractor):
    move = Change("move", pins[0].pk, {"lon": HOUSES[1][0], "lat": HOUSES[1][1]})
    assert send(project, contractor, move)[0].outcome == "refused"


def test_cells_of_sure_roofs_are_leased_many_at_a_time(project, contractor):
    with_years(project, {spot(east, south): (UNCHANGED, 0.98) for east in (0.2, 0.7) for south in (0.2, 0.7)})
    assert len(lease_next(project, contractor, "years", sheet_size=10)) == 4


def test_cells_whose_pins_are_submitted_come_first(project, contractor, django_capture_on_commit_callbacks):
    pins = with_years(project, {spot(east, 0.2): (UNCHANGED, 0.6) for east in (0.2, 0.7)})
    checked = pins[1].cell.reviews.get(kind="pins")
    checked.state = "submitted"
    with django_capture_on_commit_callbacks(execute=True):
        checked.save()
    assert lease_next(project, contractor, "years")[0].cell == pins[1].cell


def test_a_permit_matches_the_nearest_pin_within_the_distance(project, pins):
    lon = [HOUSES[0][0] + east_m * METRE for east_m in (-26, -24, 20, 40)]
    matches = nearest_pins(project, lon, [HOUSES[0][1]] * 4)
    assert [match and match.pin_id for match in matches] == [None, pins[0].pk, pins[0].pk, pins[1].pk]


def test_a_permit_is_shown_once_takes_its_roof_off_the_sheet_and_sets_nothing(project, pins, contractor):
    for batch in (1, 2):
        add_permits(project, batch, [permit_at(HOUSES[2], east_m=8)])
    shown = roofs(project, contractor)[1]
    assert [(one["answer"], one["distance_m"]) for one in shown["permits"]] == [
        ("reroofed/1994/1994/B/12", 8)
    ]
    assert not shown["plain"]
    assert report(pins[1], drafts=True).answer.key == UNCHANGED


def test_an_accepted_permit_dates_a_roof_before_the_first_capture_and_outlives_its_import(
    project, pins, answer, ops
):
    add_permits(project, 1, [permit_at(HOUSES[2])])
    approve(answer({pins[1]: "reroofed/1994/1994/B/12"}), ops)
    remove_permits(project, 1)
    columns = report(pins[1]).columns
    assert [columns[name] for name in ("new_roof_year", "solar_fit", "year_from")] == [
        1994,
        "old",
        "permit B/12",
    ]


@pytest.mark.parametrize(
    ("key", "taught"),
    [
        ("reroofed/2018/2020", [("reroof", 2020)]),
        ("built/2016/2018", [("built", 2018)]),
        (UNCHANGED, [("same", None)]),
        ("older_than//2018", []),
        ("reroofed/2016/2020", []),
        ("cannot_tell//", []),
    ],
)
def test_approved_years_become_labels_where_they_are_exact(project, pins, answer, ops, key, taught):
    review = answer({pins[0]: key})
    assert not list(confirmed_years(project))
    approve(review, ops)
    labels = [label for label in confirmed_years(project) if label.pin_id == pins[0].pk]
    assert [(label.label, label.new_roof_year) for label in labels] == taught


def test_pictures_are_for_members_and_of_a_bounded_size(project, pins, contractor, ops, outsider, client_of):
    [payload] = payloads_of(lease_next(project, contractor, "years"), contractor, as_reviewer=True)
    filmstrip, client = reverse("api-pin-filmstrip", args=[pins[0].pk]), client_of(ops)
    assert client_of(contractor).get(filmstrip).status_code == 403
    assert Image.open(io.BytesIO(client.get(filmstrip).content)).size == (3 * 128, 128)
    for url in (payload["captures"][0]["url"], filmstrip):
        assert [who.get(url).status_code for who in (client, client_of(outsider))] == [200, 404]
    huge = reverse("api-capture-picture", args=[KeptCapture.objects.first().pk]) + "?bbox=0,0,1,1"
    assert "at most 2,048 px" in client.get(huge).json()["detail"]


def test_while_checks_are_on_contractors_get_years_only_of_submitted_pins(project, contractor, ops):
    pins = with_years(project, {spot(east, 0.2): (UNCHANGED, 0.6) for east in (0.2, 0.7)})
    project.check_percent = 5
    assert lease_next(project, contractor, "years") == []
    pins[1].cell.reviews.filter(kind="pins").update(state="submitted")
    assert lease_next(project, contractor, "years")[0].cell == pins[1].cell
    assert lease_next(project, ops, "years")[0].cell == pins[0].cell


@pytest.mark.parametrize("saw_years", [False, True])
def test_a_missed_check_stays_missed_once_its_years_were_seen(project, contractor, pins, saw_years):
    [review], place = lease_next(project, contractor, "pins"), {"lon": pins[0].lon, "lat": pins[0].lat}
    review.checks.create(user=contractor, kind="hidden_pin", hidden=[str(pins[0].pk)], **place)
    receive_edits(review, contractor, [Change("submit")])
    if saw_years:
        lease_next(project, contractor, "years")
    receive_edits(review, contractor, [Change("take_back"), Change("add", after=place), Change("submit")])
    assert review.checks.get().caught is not saw_years
    assert Pin.objects.filter(deleted=False).count() == 2
