import os

import pytest
from playwright.sync_api import expect

from benchmarks.support.browser import chromium
from tests.support.needs import program

# Playwright runs an event loop in the test's thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
expect.set_options(timeout=20_000)

CHEAP_LAPTOP = {"width": 1366, "height": 768}


@pytest.fixture(scope="session")
def browser():
    program("chromium", "Chromium")
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_page(browser):
    """Opens pages, each in a profile of its own. A script error or a breach of the CSP fails the test."""
    contexts, faults = [], []

    def opened(**options):
        context = browser.new_context(**{"viewport": CHEAP_LAPTOP, **options})
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
        )
        contexts.append(context)
        return context.new_page()

    yield opened
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page_of(live_server, transactional_db, new_page, client_of):
    """A page logged in as the user, on a server that shares the test's database. URLs may be relative."""

    def logged_in(user, **options):
        page = new_page(base_url=live_server.url, **options)
        session = client_of(user).cookies["sessionid"].value
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        return page

    return logged_in
