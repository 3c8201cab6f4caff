import pytest

from inference.geo import Tile
from qc.review.models import Check, Review
from tests.support.factories import drafted, spot
from tests.support.reviewing import Reviewer, edit

TILE = Tile.at(36.8, -1.3, 16)


@pytest.fixture
def town(project):
    """Eight cells with a pin, and eight empty ones."""
    return drafted(
        project, [spot(0.1 + x / 4, 0.1 + y / 4, TILE) for x in range(4) for y in range(2)], tile=TILE
    )


@pytest.fixture
def sample(town, reviewer, approver, contractor):
    reviewer.accept_everything()
    return approver.about(contractor, "sample").json()["reviews"]


def refusal(approver, person):
    answer = approver.about(person, "approve-rest")
    assert answer.status_code == 409
    return answer.json()["detail"]


def test_a_sample_draws_from_pinned_and_empty_cells_alike(sample):
    assert (
        sorted(Review.objects.filter(pk__in=sample).values_list("empty", flat=True))
        == [False] * 5 + [True] * 5
    )


def test_a_passed_sample_releases_the_rest_as_unopened(sample, approver, contractor):
    approver.approve_everything(only="sample")
    assert approver.about(contractor, "approve-rest").json() == {"approved": 6}
    assert {review.pk for review in Review.objects.filter(opened_by_approver=True)} == set(sample)


def test_there_is_no_bulk_approval_without_a_sample(town, reviewer, approver, contractor):
    reviewer.accept_everything()
    assert "random sample" in refusal(approver, contractor)


def test_an_unfinished_sample_releases_nothing_and_cannot_be_drawn_again(sample, approver, contractor):
    approver.do(sample[0], "approve", opened=True)
    assert "still wait" in refusal(approver, contractor)
    assert sorted(approver.about(contractor, "sample").json()["reviews"]) == sorted(sample)


def test_a_sample_approved_unopened_releases_nothing(sample, approver, contractor):
    for review_id in sample:
        approver.do(review_id, "approve")
    assert "Only 0" in refusal(approver, contractor)


def test_a_sample_with_a_returned_cell_fails(sample, approver, contractor):
    approver.do(sample[0], "return", comment="A roof is missing")
    approver.approve_everything(only="sample")
    assert "sent back" in refusal(approver, contractor)


def test_a_sample_that_needed_many_fixes_fails(sample, approver, contractor):
    for review in Review.objects.filter(pk__in=sample, empty=False)[:3]:
        approver.do(
            review.pk, "fixes", edits=[edit({"id": review.pk}, "delete", str(review.cell.pins.get().pk))]
        )
    approver.approve_everything(only="sample")
    assert "3 of the sample's 10 cells had to be fixed" in refusal(approver, contractor)


def test_a_sample_does_not_speak_for_later_work(sample, project, reviewer, approver, contractor):
    drafted(project, tile=Tile.at(37, -1, 17))
    reviewer.accept_everything()
    approver.approve_everything(only="sample")
    approver.about(contractor, "approve-rest")
    assert approver.get("approvals")["count"] == 4


def test_cells_with_concerns_come_first_and_never_go_in_bulk(town, reviewer, approver, contractor):
    cells = [cell for screen in reviewer.accept_everything() for cell in screen]
    reviewer.do(cells[5], "mark", cells[5]["pins"][0]["id"], unsure=True, note="A tank?")
    reviewer.do(cells[6], "flag", flag="cloud")
    concerning = [cells[5]["id"], cells[6]["id"]]
    assert approver.get("approvals")["reviews"][:2] == concerning
    assert [approver.see(pk)["concerns"] for pk in concerning] == [
        ["An unsure pin: “A tank?”"],
        ["Flagged as cloud"],
    ]
    approver.about(contractor, "sample")
    approver.approve_everything(only="sample")
    approver.about(contractor, "approve-rest")
    assert approver.get("approvals")["reviews"] == concerning


def test_someone_who_only_presses_accept_cannot_be_approved_in_bulk(
    project, town, reviewer, approver, contractor
):
    project.check_percent = 100
    project.save()
    reviewer.accept_everything()
    assert "planted mistakes" in approver.about(contractor, "sample").json()["detail"]
    assert "planted mistakes" in refusal(approver, contractor)
    assert "Refused, as they fail checks" in approver.client.get(f"/projects/{project.pk}/approvals/").text


def test_failing_checks_after_a_passed_sample_still_stops_the_rest(sample, approver, contractor):
    approver.approve_everything(only="sample")
    for review_id in sample:
        Check.objects.create(review_id=review_id, user=contractor, lon=0, lat=0, caught=False)
    assert "caught 0 of 10" in refusal(approver, contractor)


def test_ops_cannot_approve_their_own_work_in_bulk(town, approver, project, ops):
    Reviewer(approver.client, project).accept_everything()
    assert "your own work" in refusal(approver, ops)
