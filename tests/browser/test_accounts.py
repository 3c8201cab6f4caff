from playwright.sync_api import expect

from tests.support.axe import serious_violations


def test_an_admin_invites_a_contractor_who_then_sees_the_project(admin, project, page_of, new_page):
    page, guest = page_of(admin), new_page()
    page.goto("/people/")
    page.get_by_role("button", name="Create invite link").click()
    guest.goto(page.get_by_label("Send this link").input_value())
    assert serious_violations(page) == serious_violations(guest) == []
    guest.get_by_label("Username").fill("newcomer")
    guest.get_by_label("Password", exact=True).fill("tin-roof-rusted")
    guest.get_by_label("Password confirmation").fill("tin-roof-rusted")
    guest.get_by_role("button", name="Continue").click()
    expect(guest.get_by_role("heading", name="Mini-grids")).to_be_visible()
