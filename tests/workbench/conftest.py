import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import unavailable

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    program = (
        shutil.which("chromium") or shutil.which("chromium-browser") or unavailable("Chromium")
    )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A page on which any script error or outside request fails the test."""
    page, faults = browser.new_page(locale="en-US"), []
    page.on("pageerror", lambda error: faults.append(error))
    page.route(
        lambda url: not url.startswith(("file:", "http://127.0.0.1:")),
        lambda route: (faults.append(route.request.url), route.abort()),
    )
    yield page
    page.close()
    assert faults == []
