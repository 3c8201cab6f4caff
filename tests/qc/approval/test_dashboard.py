import csv
import io
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from inference.geo import Tile
from qc.approval import progress_map
from qc.approval.models import Verdict
from qc.jobs.models import Block
from qc.review.models import Turn
from tests.support.factories import drafted, member, spot
from tests.support.reviewing import Reviewer, edit

TODAY = timezone.localdate


@pytest.fixture
def corrected(cell, reviewer, approver):
    """In six minutes: one draft deleted, one marked as other, two roofs added. Then approved."""
    Turn.objects.update(since=timezone.now() - timedelta(hours=1))
    reviewer.do(cell, "delete", cell["pins"][0]["id"])
    reviewer.do(cell, "mark", cell["pins"][1]["id"], kind="other")
    reviewer.add(cell, *spot(0.4, 0.1))
    reviewer.add(cell, *spot(0.4, 0.4))
    reviewer.send(edit(cell, "submit") | {"seconds": 360})
    approver.approve_everything()
    return cell


def pay(approver, first, last):
    answer = approver.client.get(f"{approver.url}/pay/", {"first_day": first, "last_day": last})
    return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))


def test_houses_leave_out_other_buildings_and_unapproved_cells(corrected, approver):
    summary = approver.get("progress")["summary"]
    assert (summary["houses"], summary["other_buildings"], summary["drafted_pins"]) == (3, 1, 4)
    assert summary["approved_km2"] == pytest.approx(summary["km2"] / 4, rel=1e-3)


def test_corrections_reveal_precision_and_recall(corrected, approver):
    summary = approver.get("progress")["summary"]
    assert (summary["precision"], summary["recall"]) == (2 / 3, 2 / 4)


def test_a_draft_dragged_to_another_roof_is_both_false_and_a_miss(cell, reviewer, approver):
    for pin, east in zip(cell["pins"], (0.00001, 0.0002), strict=False):
        reviewer.do(cell, "move", pin["id"], lon=pin["lon"] + east, lat=pin["lat"])
    reviewer.do(cell, "submit")
    approver.approve_everything()
    assert Verdict.objects.values_list("found", "false", "missed").get() == (2, 1, 1)


def test_time_left_follows_the_pace_so_far(corrected, approver):
    summary = approver.get("progress")["summary"]
    assert (summary["hours_left"], summary["days_left"]) == (pytest.approx(0.3), pytest.approx(3))


def test_nothing_is_guessed_before_any_work(village, approver):
    summary = approver.get("progress")["summary"]
    assert [summary[name] for name in ("hours_left", "precision", "recall")] == [None] * 3


def test_a_reopened_cell_leaves_the_counts_and_is_counted_once_when_approved_again(
    corrected, reviewer, approver
):
    approver.do(corrected["id"], "reopen")
    assert approver.get("progress")["summary"]["houses"] == 0
    reviewer.do(reviewer.lease()[0], "submit")
    approver.approve_everything()
    board = approver.get("progress")
    assert (board["summary"]["houses"], board["people"][0]["cells"], board["people"][0]["pins"]) == (3, 1, 4)


def test_an_area_shows_only_its_own_figures(corrected, project, approver):
    other = drafted(project, tile=Tile.at(37, -1, 17)).area
    board = approver.get("progress", area=other.pk)
    assert (board["summary"]["houses"], board["summary"]["cells"]["pins"]["open"], board["people"]) == (
        0,
        4,
        [],
    )


def test_the_pay_sheet_has_each_persons_work_in_the_days_asked_for(corrected, reviewer, approver):
    [second] = reviewer.lease()
    reviewer.do(second, "submit")
    approver.do(second["id"], "return", comment="Again")
    [row] = pay(approver, TODAY(), TODAY())
    figures = [row[name] for name in ("username", "cells", "pins", "active_hours", "return_rate")]
    assert figures == ["contractor", "1", "4", "0.1", "0.5"]
    assert pay(approver, "2020-01-01", TODAY() - timedelta(days=1)) == []


def test_reopening_comes_off_the_current_period_and_leaves_a_paid_one_alone(corrected, approver):
    Verdict.objects.update(at=timezone.now() - timedelta(days=40))
    approver.do(corrected["id"], "reopen")
    assert pay(approver, "2020-01-01", TODAY() - timedelta(days=30))[0]["cells"] == "1"
    assert pay(approver, TODAY(), TODAY())[0]["cells"] == "-1"


def test_a_name_cannot_run_in_the_pay_sheet(corrected, contractor, approver):
    contractor.username = "@SUM1"
    contractor.save()
    assert pay(approver, TODAY(), TODAY())[0]["username"] == "'@SUM1"


def test_reversed_days_are_refused(approver):
    answer = approver.client.get(
        f"{approver.url}/pay/", {"first_day": "2026-02-01", "last_day": "2026-01-01"}
    )
    assert "first day comes after" in answer.text


def test_the_map_shows_cells_or_if_many_their_blocks_and_land_with_no_imagery(
    corrected, project, approver, monkeypatch
):
    def states():
        return sorted(each["properties"]["state"] for each in approver.get("progress/map")["features"])

    gap = drafted(project, tile=Tile.at(37, -1, 17))
    gap.cells.all().delete()
    Block.objects.filter(pk=gap.pk).update(state="missing")
    assert states() == ["approved", "missing", "open", "open", "open"]
    monkeypatch.setattr(progress_map, "MAX_CELLS", 3)
    assert states() == ["in_review", "missing"]


def test_a_new_project_leads_through_its_first_steps(client_of, admin, project, approver):
    assert "Ask an admin" in approver.client.get(f"/projects/{project.pk}/").text
    assert approver.get("progress/map")["features"] == []


def test_a_contractors_front_page_is_review(reviewer, project):
    assert reviewer.client.get(f"/projects/{project.pk}/").url == f"/projects/{project.pk}/review/"


def test_no_query_count_grows_with_areas_or_people(submitted, project, village, approver, client_of):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for url in (
                f"/projects/{project.pk}/",
                f"/projects/{project.pk}/approvals/",
                f"/areas/{village.pk}/",
            ):
                assert approver.client.get(url).status_code == 200
            approver.get("progress"), approver.get("areas")
        return len(made)

    before = queries()
    for number in range(3):
        person = member(project, f"person{number}", "contractor")
        drafted(project, tile=Tile.at(37 + number, -1, 17)).area.assignees.add(person)
        Reviewer(client_of(person), project).accept_everything()
    assert queries() == before
