"""Real Chromium against the shared casino. Each test works at a table of its own."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.floor import Floor
from tests.browser.screens import PATIENCE_MS, Screen

# The first is the same engine without a window's furniture, which is half of each test's work.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=PATIENCE_MS)


# Not for the session: Django refuses to query while Playwright's event loop runs in this thread.
@pytest.fixture(scope="module")
def chromium():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture(scope="session")
def floor(casino):
    return Floor(casino)


@pytest.fixture
def screen(chromium, floor):
    """Opens a browser for a person. A script error or a policy violation fails the test."""
    opened = []

    def open_screen(person=None, path="/", **options):
        opened.append(Screen(chromium, floor.url, person, **options))
        opened[-1].page.goto(path)
        return opened[-1]

    yield open_screen
    for each in opened:
        # A page that keeps itself current may have a request inside a route at this moment.
        each.page.unroute_all(behavior="ignoreErrors")
        each.page.context.close()
    assert [error for each in opened for error in each.errors] == []
