import pytest

from qc.review.edits import Change, apply_edits
from qc.review.models import Edit, Pin, Review
from tests.support.reviewing import edit

pytestmark = pytest.mark.usefixtures("one_cell")


def delete_first(reviewer, review):
    return reviewer.do(review, "delete", review["pins"][0]["id"])


def test_two_people_never_hold_one_cell(me, other):
    assert (len(me.lease()), other.lease()) == (1, [])


def test_a_new_browser_gets_the_cells_that_its_user_holds(me):
    (review,) = me.lease()
    assert (me.lease(), me.lease(known=[review["id"]])) == ([review], [])


def test_an_idle_lease_returns_to_the_pool_and_its_holder_is_told(me, other, lapse):
    (review,) = me.lease()
    lapse()
    assert other.lease()[0]["id"] == review["id"]
    assert me.post("edits", renew=[review["id"]])["lost"] == [review["id"]]


@pytest.mark.parametrize("work", [delete_first, lambda me, review: me.post("edits", renew=[review["id"]])])
def test_a_lease_renews_while_its_holder_works(me, other, lapse, work):
    (review,) = me.lease()
    lapse()
    work(me, review)
    assert other.lease() == []


def test_late_edits_apply_if_whoever_held_it_between_did_nothing(me, other, lapse, contractor):
    (review,) = me.lease()
    lapse()
    other.do(other.lease()[0], "release")
    assert (delete_first(me, review), me.do(review, "submit")) == ("applied", "applied")
    assert Review.objects.values_list("state", "reviewer").get() == ("submitted", contractor.pk)


def test_late_edits_are_kept_unapplied_while_someone_else_holds_it(me, other, lapse, teammate):
    (review,) = me.lease()
    lapse()
    other.lease()
    assert (delete_first(me, review), me.do(review, "submit")) == ("clashed", "clashed")
    assert str(Edit.objects.get(applied=False, action="delete").pin_id) == review["pins"][0]["id"]
    assert (Review.objects.get().reviewer, Pin.objects.filter(deleted=True).count()) == (teammate, 0)


def test_late_edits_clash_with_what_someone_did_before_their_own_lease_lapsed(me, other, lapse):
    (review,) = me.lease()
    lapse()
    delete_first(other, other.lease()[0])
    lapse()
    assert me.do(review, "restore", review["pins"][0]["id"]) == "clashed"


def test_a_submission_can_be_taken_back_even_after_ops_fixed_a_pin(me, ops):
    ((review,),) = me.accept_everything()
    apply_edits(Review.objects.get(), ops, [Change("delete", Pin.objects.first().pk)])
    assert [row["id"] for row in me.client.get(f"{me.url}/submissions/").json()] == [review["id"]]
    assert (me.do(review, "take_back"), delete_first(me, review)) == ("applied", "applied")
    assert (Review.objects.get().state, me.client.get(f"{me.url}/submissions/").json()) == ("in_review", [])


@pytest.mark.parametrize("verdict", [{"state": "approved"}, {"state": "open", "reviewer": None}])
def test_a_submission_is_out_of_reach_once_approved_or_reopened(me, verdict):
    ((review,),) = me.accept_everything()
    Review.objects.update(**verdict)
    assert me.send(edit(review, "take_back"), edit(review, "submit")) == ["clashed", "clashed"]
    assert Review.objects.get().state == verdict["state"]


def test_a_returned_cell_waits_for_its_reviewer_and_comes_with_the_comment(me, other):
    me.accept_everything()
    Review.objects.update(state="returned", comment="One is a tree.")
    assert other.lease() == []
    (review,) = me.lease()
    assert (review["comment"], delete_first(me, review)) == ("One is a tree.", "applied")


def test_a_returned_cell_whose_reviewer_stays_away_goes_to_the_pool(me, other, lapse):
    me.accept_everything()
    Review.objects.update(state="returned", comment="One is a tree.")
    other.lease()
    lapse()
    assert other.lease()[0]["comment"] == "One is a tree."
