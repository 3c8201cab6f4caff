import pytest

from inference.geo import Tile
from tests.support.factories import drafted


def change(approver, area, **body):
    return approver.client.patch(f"/api/areas/{area.pk}/", body, content_type="application/json")


def test_an_assigned_area_is_served_to_nobody_else_until_it_is_back_in_the_pool(
    village, approver, reviewer, teammate
):
    change(approver, village, assignees=["teammate"])
    assert reviewer.lease() == []
    change(approver, village, assignees=[])
    assert reviewer.lease()


def test_the_highest_priority_is_served_first(village, project, approver, reviewer):
    urgent = drafted(project, tile=Tile.at(37, -1, 17)).area
    change(approver, urgent, name="Urgent", region="Coast", priority=5)
    assert reviewer.lease()[0]["area"] == "Urgent"
    assert approver.get("areas")[0] == {
        "id": urgent.pk,
        "name": "Urgent",
        "region": "Coast",
        "priority": 5,
        "assignees": [],
    }


@pytest.mark.parametrize(
    "body", [{"assignees": ["outsider"]}, {"assignees": ["\0", {}]}, {"priority": 101}, {"name": ""}]
)
def test_a_bad_change_is_refused(village, approver, outsider, body):
    assert change(approver, village, **body).status_code == 400


def test_the_area_page_saves_its_form(village, approver, contractor):
    form = {"name": "Kibera", "region": "Nairobi", "priority": 3, "assignees": [contractor.pk]}
    approver.client.post(f"/areas/{village.pk}/", form)
    assert approver.get("areas") == [form | {"id": village.pk, "assignees": ["contractor"]}]


def test_the_dashboard_assigns_many_areas_at_once(village, project, approver, contractor, teammate):
    village.assignees.add(teammate)
    areas = [village.pk, drafted(project, tile=Tile.at(37, -1, 17)).area_id]
    approver.client.post(f"/projects/{project.pk}/assign/", {"areas": areas, "person": contractor.pk})
    assert [area["assignees"] for area in approver.get("areas")] == [["contractor"]] * 2


def test_an_area_that_waits_for_someone_who_has_left_says_so(village, project, approver, contractor):
    village.assignees.add(contractor)
    contractor.memberships.all().delete()
    assert "Has left" in approver.client.get(f"/projects/{project.pk}/").text
