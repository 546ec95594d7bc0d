import shutil

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.serving import serving
from run import BROWSERS

SCREENS = {
    "phone": {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}, "color_scheme": "dark"},
}


@pytest.fixture(scope="module")
def site(library):
    with serving(library.home) as server:
        yield server.url


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, BROWSERS)), None)
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param


@pytest.fixture
def page(browser, site, screen):
    """Whatever a test does, no page may log an error or load anything from elsewhere."""
    with browser.new_context(base_url=site, **SCREENS[screen]) as context:
        page, problems = context.new_page(), []
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("request", lambda sent: sent.url.startswith((site, "data:")) or problems.append(sent.url))
        yield page
    assert problems == []
