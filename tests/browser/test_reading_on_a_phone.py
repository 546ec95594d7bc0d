"""What only a browser can show: previews and Back, filters, tick boxes, downloads and wide tables."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("screen", ["phone"])


def fail_fetches(page, reply):
    """In the page, as a failure on the network would be logged as an error."""
    page.evaluate(f"() => {{ window.fetch = async () => {reply}; }}")


def test_back_closes_a_preview_and_a_failed_one_keeps_the_page(page):
    page.goto("/hf3/H5.4")
    page.locator("article a.term").first.tap()
    expect(page.locator(".preview")).to_be_visible()
    page.go_back()
    expect(page.locator(".preview")).to_be_hidden()
    fail_fetches(page, "Promise.reject(new TypeError())")
    page.locator("article a.ref").first.tap()
    expect(page.locator(".preview")).to_contain_text("could not be loaded")
    expect(page.locator("h1")).to_contain_text("H5.4")


def test_the_glossary_is_filtered_as_you_type(page):
    page.goto("/hf3/glossary")
    page.get_by_role("searchbox").fill("afterb")
    expect(page.locator(".definition:visible h3")).to_have_text(["Afterburn"])
    expect(page.locator(".letters a:visible")).to_have_text(["A"])


def test_ticks_follow_needs_and_a_refused_download_says_why(page):
    page.goto("/hf3/export")
    page.get_by_role("checkbox", name="Supports", exact=True).uncheck()
    expect(page.locator("#also-changed")).to_contain_text("Bernals")
    page.get_by_role("checkbox", name="Bernals").check()
    expect(page.locator("[name=module]:checked")).to_have_count(2)
    fail_fetches(page, "new Response('<p role=alert>Try again soon.</p>', { status: 429 })")
    page.get_by_role("button", name="PDF, A4").tap()
    expect(page.locator("#download-status")).to_have_text("Try again soon.")


def test_a_wide_table_is_not_cut_off(page):
    page.goto("/hf4/3E2")
    fits = "boxes => boxes.map(box => box.scrollWidth <= box.clientWidth)"
    assert set(page.locator(".scroll:has(.many-columns)").evaluate_all(fits)) == {True}
