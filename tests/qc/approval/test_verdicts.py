import pytest

from qc.approval.verdicts import reviews_approved
from qc.review.models import Pin, Review
from tests.support.approving import Approver
from tests.support.factories import spot
from tests.support.reviewing import Reviewer, edit


def stored(cell):
    return Review.objects.get(pk=cell["id"])


@pytest.mark.parametrize("opened", [True, False])
def test_an_approval_records_who_gave_it_and_whether_they_opened_the_cell(submitted, approver, ops, opened):
    approver.see(submitted["id"])  # Preloading is not opening.
    approver.do(submitted["id"], "approve", opened=opened)
    review = stored(submitted)
    assert (review.state, review.approver, review.opened_by_approver) == ("approved", ops, opened)


def test_an_approval_is_signalled_once(submitted, approver, project):
    heard = []

    def listen(project_id, kind, review_ids, **_):
        heard.append((project_id, kind, review_ids))

    reviews_approved.connect(listen)
    assert [approver.do(submitted["id"], "approve").status_code for _ in range(2)] == [204, 409]
    assert heard == [(project.pk, "pins", [submitted["id"]])]


def test_a_cell_still_in_review_cannot_be_approved(cell, approver):
    assert "in review" in approver.do(cell["id"], "approve").json()["detail"]


def test_nobody_approves_their_own_work_unless_the_project_is_for_one_person(village, approver, project):
    [[own], *_] = Reviewer(approver.client, project).accept_everything()
    assert approver.get("approvals")["count"] == 0
    assert "your own work" in approver.do(own["id"], "approve").json()["detail"]
    project.one_person = True
    project.save()
    assert approver.do(own["id"], "approve").status_code == 204


def test_contractors_and_outsiders_cannot_approve(submitted, client_of, project, teammate, outsider):
    answers = [
        Approver(client_of(who), project).do(submitted["id"], "approve") for who in (teammate, outsider)
    ]
    assert [answer.status_code for answer in answers] == [403, 404]


def test_a_cell_that_changed_after_it_was_shown_is_not_approved(submitted, reviewer, approver):
    version = approver.see(submitted["id"])["version"]
    reviewer.do(submitted, "delete", submitted["pins"][0]["id"])
    assert (
        "changed after you opened it"
        in approver.do(submitted["id"], "approve", version=version).json()["detail"]
    )


def test_ops_fix_a_pin_under_their_own_name_and_then_approve(submitted, approver, ops, contractor):
    version, fix = (
        approver.see(submitted["id"])["version"],
        edit(submitted, "delete", submitted["pins"][0]["id"]),
    )
    assert approver.do(submitted["id"], "fixes", edits=[fix]).status_code == 204
    assert approver.do(submitted["id"], "approve", version=version).status_code == 204
    assert approver.do(submitted["id"], "fixes", edits=[fix]).status_code == 204  # A resend.
    assert Pin.objects.get(deleted=True).edits.get().user == ops
    assert stored(submitted).reviewer == contractor


def test_an_approved_cell_cannot_be_edited(submitted, approver):
    approver.do(submitted["id"], "approve")
    fix = edit(submitted, "delete", submitted["pins"][0]["id"])
    assert approver.do(submitted["id"], "fixes", edits=[fix]).status_code == 409


def test_a_returned_cell_goes_back_to_its_reviewer_with_the_comment(submitted, reviewer, approver):
    assert approver.do(submitted["id"], "return", comment=" ").status_code == 400
    approver.do(submitted["id"], "return", comment="Look under the trees")
    [again] = reviewer.lease()
    assert (again["id"], again["comment"]) == (submitted["id"], "Look under the trees")


def test_a_reopened_cell_goes_to_anyone_and_keeps_its_edits(
    cell, reviewer, approver, client_of, project, teammate
):
    added = reviewer.add(cell, *spot(0.4, 0.4))
    reviewer.do(cell, "submit")
    approver.do(cell["id"], "approve", opened=True)
    approver.do(cell["id"], "reopen")
    [again] = Reviewer(client_of(teammate), project).lease()
    assert added in [pin["id"] for pin in again["pins"]]
    assert (stored(cell).approver, stored(cell).opened_by_approver) == (None, False)


def test_a_withdrawn_approval_waits_again(submitted, approver):
    approver.do(submitted["id"], "approve")
    approver.do(submitted["id"], "withdraw")
    assert approver.get("approvals")["reviews"] == [submitted["id"]]


def test_reopening_one_person_leaves_the_work_of_others(
    submitted, approver, client_of, project, contractor, teammate
):
    Reviewer(client_of(teammate), project).accept_everything()
    approver.approve_everything()
    assert approver.about(contractor, "reopen").json() == {"reopened": 1, "withdrawn": 0}
    assert list(Review.objects.exclude(state="approved")) == [stored(submitted)]


def test_reopening_an_approver_withdraws_their_approvals(submitted, approver, client_of, project, ops, admin):
    approver.approve_everything()
    assert Approver(client_of(admin), project).about(ops, "reopen").json() == {"reopened": 0, "withdrawn": 1}
    assert stored(submitted).state == "submitted"


def test_a_stranger_to_the_project_is_not_found(approver, outsider):
    assert approver.about(outsider, "reopen").status_code == 404


def test_the_page_reopens_everything_only_once_confirmed(submitted, approver, project, contractor):
    url = f"/projects/{project.pk}/people/{contractor.pk}/"
    approver.client.post(url, {"comment": "Again"})
    assert stored(submitted).state == "submitted"
    assert "Reopened 1 cell." in approver.client.post(url, {"sure": "on"}, follow=True).text
