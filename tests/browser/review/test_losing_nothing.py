from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from qc.review.models import Edit, Review
from tests.browser.review.village import BARE, SHAKY, actions, pin_at, states, village
from tests.support.reviewing import Reviewer


@pytest.fixture
def desk(project, contractor, desk_of):
    village(project)
    return desk_of(contractor)


def let_leases_lapse():
    Review.objects.update(lease_until=timezone.now() - timedelta(seconds=1))


def test_preloaded_cells_are_finished_on_a_dropped_link_and_saved_when_it_returns(desk):
    desk.page.context.set_offline(True)
    desk.click(BARE)
    desk.press("Enter", "Enter", "Enter")
    expect(desk.page.locator("#saved")).to_have_text("No connection. 5 edits kept on this device.")
    assert actions() == []
    desk.page.context.set_offline(False)
    desk.wait_until_saved()
    assert (pin_at(BARE).origin, states()) == ("added", 4 * ["submitted"])


def test_an_edit_whose_receipt_was_lost_is_stored_once(desk):
    desk.page.route("**/edits/", lambda route: (route.fetch(), route.abort()), times=1)
    desk.click(BARE)
    desk.wait_until_saved()
    assert actions() == ["add"]


def test_unsent_edits_survive_a_reload(desk):
    desk.page.context.route("**/edits/", lambda route: route.abort())
    desk.click(SHAKY)
    desk.page.reload()
    expect(desk.page.locator("#tally")).to_contain_text("3 houses")
    expect(desk.page.locator("#saved")).to_contain_text("1 edit kept on this device")
    desk.page.context.unroute("**/edits/")
    desk.wait_until_saved()
    assert pin_at(SHAKY).deleted


def test_unsent_edits_survive_a_closed_tab(desk):
    context = desk.page.context
    context.set_offline(True)
    desk.click(SHAKY)
    desk.page.close()
    context.set_offline(False)
    desk.page = context.new_page()
    desk.page.goto(desk.url)
    expect(desk.page.locator("#tally")).to_contain_text("3 houses")
    desk.wait_until_saved()
    assert pin_at(SHAKY).deleted


def test_a_second_tab_takes_the_work_over(desk):
    desk.click(SHAKY)
    newer = desk.page.context.new_page()
    newer.goto(desk.url)
    expect(newer.locator("#tally")).to_contain_text("3 houses")
    expect(desk.page.get_by_role("dialog", name="Review is open in another tab")).to_be_visible()


def test_edits_wait_out_an_expired_login(desk):
    Session.objects.all().delete()
    desk.click(SHAKY)
    desk.page.get_by_role("link", name="Log in again").click()
    desk.page.get_by_label("Username").fill("contractor")
    desk.page.get_by_label("Password").fill("password")
    desk.press("Enter")
    desk.ready()
    desk.wait_until_saved()
    assert pin_at(SHAKY).deleted


def test_edits_that_outlast_their_lease_are_applied_if_nobody_came_between(desk):
    desk.page.context.set_offline(True)
    desk.click(SHAKY)
    desk.press("Enter")
    Review.objects.update(state="open", lease_until=None)
    desk.page.context.set_offline(False)
    desk.wait_until_saved()
    assert (pin_at(SHAKY).deleted, states()[0]) == (True, "submitted")


def test_edits_to_a_cell_that_someone_else_took_are_kept_for_ops(desk, project, teammate, client_of):
    desk.page.context.set_offline(True)
    desk.click(SHAKY)
    let_leases_lapse()
    Reviewer(client_of(teammate), project).lease()
    desk.page.context.set_offline(False)
    expect(desk.page.get_by_text("Your edits to it are kept")).to_be_visible()
    expect(desk.page.locator("#tally")).to_contain_text("1 house")
    assert (pin_at(SHAKY).deleted, Edit.objects.get(applied=False).pin) == (False, pin_at(SHAKY))


def test_a_lease_renews_while_its_holder_only_looks(project, contractor, desk_of, settings):
    settings.LEASE_S = 8
    village(project)
    desk = desk_of(contractor)
    let_leases_lapse()
    with desk.page.expect_response(lambda response: "renew" in (response.request.post_data or "")):
        desk.page.mouse.move(300, 300)
    assert not Review.objects.filter(lease_until__lt=timezone.now()).exists()


def test_a_submission_is_taken_back_by_key_or_from_the_list_until_it_is_approved(desk):
    desk.press("Enter", "b")
    desk.click(SHAKY)
    desk.press("Enter", "Enter")
    desk.wait_until_saved()
    desk.page.get_by_role("button", name="Submitted").click()
    desk.page.get_by_role("dialog").get_by_role("button", name="Take back").last.click()
    expect(desk.page.locator("#tally")).to_contain_text("3 houses")
    desk.wait_until_saved()
    assert (pin_at(SHAKY).deleted, states()[:2]) == (True, ["in_review", "submitted"])
    Review.objects.filter(state="submitted").update(state="approved")
    desk.press("b")
    expect(desk.page.get_by_text("cannot be taken back")).to_be_visible()


def test_a_returned_cell_comes_back_with_the_comment(desk):
    desk.press("Enter")
    desk.wait_until_saved()
    Review.objects.filter(state="submitted").update(state="returned", comment="One is a tree.")
    desk.page.reload()
    desk.wait_until_preloaded()
    desk.press("Enter")
    expect(desk.page.get_by_text("Ops say: One is a tree.")).to_be_visible()


def test_stopping_hands_every_cell_back(desk):
    desk.page.get_by_role("button", name="Stop").click()
    desk.wait_until_saved()
    assert states() == 4 * ["open"]
