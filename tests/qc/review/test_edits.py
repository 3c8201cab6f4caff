from uuid import uuid4

import pytest
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from qc.review.edits import Change, apply_edits
from qc.review.kinds import InvalidEditError
from qc.review.models import Cell, Edit, Pin, Review
from qc.review.pin_work import pins_changed
from tests.support.factories import spot
from tests.support.reviewing import edit

pytestmark = pytest.mark.usefixtures("one_cell")


def test_each_edit_is_stored_with_who_before_and_after(me, contractor):
    (review,) = me.lease()
    first, (lon, lat) = review["pins"][0], spot(0.2, 0.2)
    me.do(review, "move", first["id"], lon=lon, lat=lat)
    stored = Edit.objects.get()
    assert (stored.user, stored.after) == (contractor, {"lon": lon, "lat": lat})
    assert stored.before == {"lon": first["lon"], "lat": first["lat"]}
    assert (stored.pin.lon, stored.pin.origin_lon) == (lon, first["lon"])


def test_an_edit_that_is_sent_again_changes_nothing(me):
    (review,) = me.lease()
    deletion = edit(review, "delete", review["pins"][0]["id"])
    me.send(deletion, edit(review, "restore", review["pins"][0]["id"]))
    assert me.send(deletion, deletion) == ["applied", "applied"]
    assert (Edit.objects.count(), Pin.objects.filter(deleted=True).count()) == (2, 0)


def test_marks_and_flags_are_kept_with_their_notes(me):
    (review,) = me.lease()
    me.do(review, "mark", review["pins"][0]["id"], kind="other", unsure=True, note="ruin?")
    me.do(review, "flag", flag="cloud", flag_note="north half")
    assert Pin.objects.values_list("kind", "note").get(unsure=True) == ("other", "ruin?")
    assert Cell.objects.values_list("flag", "flag_note").get() == ("cloud", "north half")


@pytest.mark.parametrize(
    ("action", "after", "cause"),
    [
        ("add", {"lon": 0, "lat": 0}, "outside this cell"),
        ("add", {"lon": "nan", "lat": 0}, "lon|outside"),
        ("add", {}, "lon: This field is required"),
        ("delete", {}, "has no pin"),
        ("flag", {"flag": "fog"}, "not a valid choice"),
        ("flag", {"flag": "cloud", "flag_note": "half an emoji \ud83d"}, "null or broken"),
        ("submit", {"nested": [[1]]}, "Each value"),
        ("paint", {}, "no action"),
    ],
)
def test_a_senseless_edit_is_refused_and_holds_up_no_other(me, action, after, cause):
    (review,) = me.lease()
    refused, applied = me.post(
        "edits", edits=[edit(review, action, str(uuid4()), **after), edit(review, "submit")]
    )["receipts"]
    assert (refused["outcome"], applied["outcome"]) == ("refused", "applied")
    assert any(words in refused["detail"] for words in cause.split("|"))


def test_nobody_edits_a_cell_that_they_never_held(me, other):
    (review,) = me.lease()
    assert other.do(review, "submit") == "refused"
    assert other.client.get(f"/api/reviews/{review['id']}/").status_code == 404


def test_work_is_never_saved_under_the_name_of_whoever_logged_in_next(me, teammate):
    (review,) = me.lease()
    body, page = {"edits": [edit(review, "submit")]}, {"X-Page-User": str(teammate.pk)}
    assert me.client.post(f"{me.url}/edits/", body, "application/json", headers=page).status_code == 401


def test_claimed_time_is_held_to_the_time_since_the_lease(me):
    (review,) = me.lease()
    me.send(edit(review, "submit") | {"seconds": 500, "age_s": 9000})
    stored = Edit.objects.get()
    assert stored.seconds <= (timezone.now() - stored.review.turns.get().since).total_seconds()
    assert stored.at >= stored.review.turns.get().since


def test_ops_edit_without_a_lease_and_leave_the_state_alone(me, ops, contractor):
    me.accept_everything()
    apply_edits(Review.objects.get(), ops, [Change("delete", Pin.objects.first().pk)])
    assert Review.objects.values_list("state", "reviewer").get() == ("submitted", contractor.pk)
    assert Pin.objects.get(deleted=True).edits.get().user == ops


def test_ops_edits_are_applied_all_or_none(ops):
    with pytest.raises(InvalidEditError):
        apply_edits(Review.objects.get(), ops, [Change("delete", Pin.objects.first().pk), Change("move")])
    assert not Pin.objects.filter(deleted=True).exists()


def test_a_signal_names_the_pins_that_were_placed_but_not_those_only_marked(me):
    heard = []

    def listen(pins, **_):
        heard.extend(str(pin.pk) for pin in pins)

    pins_changed.connect(listen)
    (review,) = me.lease()
    first, second = (pin["id"] for pin in review["pins"])
    me.send(edit(review, "delete", first), edit(review, "mark", second, kind="other"))
    pins_changed.disconnect(listen)
    assert heard == [first]


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.tuples(st.sampled_from(["delete", "restore", "move"]), st.floats(0, 0.5)), max_size=8),
    st.data(),
)
def test_however_edits_are_batched_and_resent_the_last_of_each_sort_wins(me, steps, data):
    (review,) = me.lease()
    expected = review["pins"][0]
    edits = []
    for action, east in steps:
        place = dict(zip(("lon", "lat"), spot(east, 0.1), strict=True)) if action == "move" else {}
        edits.append(edit(review, action, expected["id"], **place))
        expected = expected | (place or {"deleted": action == "delete"})
    me.send(*edits[: data.draw(st.integers(0, len(edits)))])
    me.send(*edits)
    assert expected in me.reload(review)["pins"]
