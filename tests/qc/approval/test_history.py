from datetime import timedelta

import pytest
from django.utils import timezone

from qc.review.models import Edit, Pin, Review
from tests.support.factories import spot
from tests.support.reviewing import Reviewer


def history(approver, pin_id):
    return [
        (event["who"], event["what"]) for event in approver.client.get(f"/api/pins/{pin_id}/history/").json()
    ]


@pytest.fixture
def clash(cell, reviewer, client_of, project, teammate):
    """The contractor deletes a pin after their lease has lapsed and a teammate has submitted the cell."""
    Review.objects.filter(pk=cell["id"]).update(lease_until=timezone.now() - timedelta(seconds=1))
    other = Reviewer(client_of(teammate), project)
    other.do(other.lease()[0], "submit")
    assert reviewer.do(cell, "delete", cell["pins"][0]["id"]) == "clashed"
    return Edit.objects.get(applied=False)


def test_a_pin_tells_its_whole_story(cell, reviewer, approver):
    pin = cell["pins"][0]
    reviewer.do(cell, "move", pin["id"], lon=pin["lon"] + 0.00003, lat=pin["lat"])
    reviewer.do(cell, "mark", pin["id"], kind="other", note="School")
    reviewer.do(cell, "delete", cell["pins"][1]["id"])
    reviewer.do(cell, "submit")
    approver.do(cell["id"], "approve", opened=True)
    approver.do(cell["id"], "reopen", comment="Too quick")
    assert history(approver, pin["id"]) == [
        ("The model", "Drafted a pin, 95% sure"),
        ("contractor", "Moved a pin 3.3 m east"),
        ("contractor", "Marked a pin as an other building: “School”"),
        ("contractor", "Submitted the cell's pins"),
        ("ops", "Approved the cell after opening it"),
        ("ops", "Reopened the cell: “Too quick”"),
    ]


def test_the_story_of_an_added_pin_starts_when_it_was_added(submitted, reviewer, approver):
    assert history(approver, reviewer.add(submitted, *spot(0.4, 0.4))) == [("contractor", "Added a pin")]


def test_a_pin_is_found_by_the_id_in_an_export(cell, approver, project):
    url = f"/projects/{project.pk}/find-pin/"
    assert "Drafted a pin" in approver.client.get(url, {"id": f" {cell['pins'][0]['id']} "}, follow=True).text
    assert "No pin in this project" in approver.client.get(url, {"id": "house 7"}, follow=True).text


def test_a_contractor_cannot_read_histories_which_would_give_checks_away(cell, reviewer):
    assert reviewer.client.get(f"/api/pins/{cell['pins'][0]['id']}/history/").status_code == 403


def test_a_clash_is_shown_to_ops_until_they_dismiss_it(clash, approver, project):
    assert [(each["who"], each["what"]) for each in approver.get("clashes")] == [
        ("contractor", "Deleted a pin")
    ]
    assert approver.get("approvals", only="concerns")["reviews"] == [clash.review_id]
    assert "Deleted a pin" in approver.client.get(f"/projects/{project.pk}/clashes/").text
    approver.client.post(f"/reviews/{clash.review_id}/clashes/{clash.pk}/dismiss/")
    assert approver.get("clashes") == []
    assert not Pin.objects.filter(deleted=True).exists()


def test_ops_can_apply_a_clash_as_their_own_edit(clash, approver):
    for _ in range(2):
        approver.do(clash.review_id, f"clashes/{clash.pk}", apply=True)
    assert Pin.objects.get(deleted=True).pk == clash.named_pin
    assert history(approver, clash.named_pin)[-2:] == [
        ("contractor", "Deleted a pin (clashed, so not applied)"),
        ("ops", "Deleted a pin"),
    ]


def test_a_clash_that_cannot_be_applied_stays(clash, approver):
    approver.do(clash.review_id, "approve")
    assert approver.do(clash.review_id, f"clashes/{clash.pk}", apply=True).status_code == 409
    assert len(approver.get("clashes")) == 1
