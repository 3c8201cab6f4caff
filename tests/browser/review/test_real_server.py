"""Against gunicorn in processes of its own, which can be killed and which really run side by side."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from benchmarks.support.app import PASSWORD, new_app
from benchmarks.support.browser import log_in
from benchmarks.support.review_page import ReviewPage
from inference.geo import Tile
from qc.accounts.models import Project
from tests.browser.review.village import BARE, SHAKY
from tests.support.factories import TILE, drafted, spot
from tests.support.needs import team_programs

HERE = "tests.browser.review"


def started(app, seed, contractors):
    app.run("migrate")
    project_id, people = app.add_project(contractors)
    app.call(seed, project_id)
    app.start("web")
    return project_id, people


def seed_one_cell(project_id):
    drafted(Project.objects.get(pk=project_id), [spot(0.2, 0.2)], tile=Tile(18, TILE.x * 2, TILE.y * 2))


def test_work_goes_on_through_a_server_restart_and_a_reload_meanwhile(new_page):
    with new_app() as app:
        project_id, people = started(app, f"{HERE}.village.seed", 1)
        page = new_page()
        log_in(page, app.url, "contractor1", PASSWORD)
        desk = ReviewPage(page, f"{app.url}/projects/{project_id}/review/")
        desk.wait_until_preloaded()
        page.locator("html[data-offline=ready]").wait_for()
        review_id = desk.review["id"]
        app.kill()
        desk.click(SHAKY)
        page.reload()
        desk.ready()
        desk.click(BARE)
        desk.press("Enter")
        expect(page.locator("#saved")).to_have_text("No connection. 3 edits kept on this device.")
        app.start("web")
        desk.wait_until_saved()
        saved = people["contractor1"].get(f"/api/reviews/{review_id}/")
        assert (saved["state"], len(saved["pins"])) == ("submitted", 5)
        assert [(pin["lon"], pin["lat"]) for pin in saved["pins"] if pin["deleted"]] == [SHAKY]


@pytest.mark.parametrize("team", [False, True], ids=["SQLite", "PostgreSQL"])
def test_of_contractors_racing_for_one_cell_one_gets_it(new_page, team):
    if team:
        team_programs()
    with new_app(team=team) as app:
        project_id, people = started(app, f"{HERE}.test_real_server.seed_one_cell", 6)
        race_by_api(f"/api/projects/{project_id}", [people[f"contractor{n + 1}"] for n in range(6)])
        pages, asked = [new_page(service_workers="block"), new_page(service_workers="block")], []
        for number, page in enumerate(pages):
            log_in(page, app.url, f"contractor{number + 1}", PASSWORD)
            page.route("**/leases/", lambda route: asked.append(route), times=1)
        desks = [ReviewPage(page, f"{app.url}/projects/{project_id}/review/") for page in pages]
        while len(asked) < 2:
            pages[0].wait_for_timeout(20)
        for route in asked:
            route.continue_()
        assert sorted(desk.ready() for desk in desks) == [False, True]


def race_by_api(project_url, racers):
    with ThreadPoolExecutor(len(racers)) as pool:
        for number in range(10):
            won = pool.map(lambda racer: (racer, racer.post(f"{project_url}/leases/")["reviews"]), racers)
            ((winner, (review,)),) = (result for result in won if result[1])
            release = {"id": f"{number:032}", "review": review["id"], "action": "release"}
            winner.post(f"{project_url}/edits/", edits=[release])
