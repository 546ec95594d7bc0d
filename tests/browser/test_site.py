"""The site in a real Chromium, on a phone in the light and on a desktop in the dark."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

WEAK = "/hf3/check/land?v=1&f.site.size=4&f.net_thrust=3"
EVERY_KIND_OF_PAGE = (
    *("/", "/setup?ruleset=hf3", "/search?q=Land on a size 4 site with thrust 3&ruleset=hf3"),
    *("/sc/", "/hf3/H5.4", "/hf3/J1?without=combat", "/hf3/H5.4/editions", "/sc/glossary"),
    *("/hf3/check", "/hf3/check/land", WEAK, f"{WEAK}&f.site.factory=you", "/sc/coverage"),
    "/hf3/check/fly?f.net_thrust=1&f.fuel_consumption=2&f.route=2&f.route.0.kind=burn&f.route.1.kind=pivot",
    *(f"{WEAK}&edit=*", "/hf3/check/fly?f.route=burn,pivot&edit=route", "/hf3/ask?q=the die is cocked"),
    *("/sc/check/build?f.item=corvette&f.paid=1", "/search?ruleset=&q=can I land on a size 4"),
    *("/hf3/export", "/hf4/lint", "/query?query=SELECT * { hf3:H5.4 ?p ?o }"),
)


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def test_pages_are_accessible_and_do_not_scroll_sideways(page):
    faults = []
    for path in EVERY_KIND_OF_PAGE:
        assert page.goto(path).ok, path
        page.evaluate("document.querySelectorAll('details:not(.item, .ledger)').forEach(d => d.open = true)")
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            faults.append(f"{path} scrolls sideways")
        faults += [
            f"{path}: {found['id']} at {found['nodes'][0]['html'][:200]}"
            for found in Axe().run(page).response["violations"]
            if found["impact"] in ("serious", "critical")
        ]
    assert faults == []


def test_a_question_leads_to_its_clause(page):
    page.goto("/")
    page.get_by_role("link", name="High Frontier, 3rd edition").click()
    press(page, "This is our game")
    page.get_by_role("searchbox").fill("what is factory assisted lift off")
    press(page, "Ask")
    page.get_by_role("link", name="H5.4 Factory-Assisted").click()
    expect(page.locator("h1")).to_contain_text("H5.4")
    page.locator(".map a[href*='H5.1']").click()
    expect(page.locator("h1")).to_contain_text("H5.1")


def test_references_and_terms_open_as_previews_and_back_keeps_the_place(page, screen):
    page.goto("/hf3/#H5.1")
    preview, clause = page.locator(".preview"), page.locator("[id='H5.1']")
    point = "tap" if screen == "phone" else "hover"
    getattr(clause.locator("a.term").first, point)()
    expect(preview).to_contain_text("Net Thrust", ignore_case=True)
    page.keyboard.press("Escape")
    expect(preview).to_be_hidden()
    clause.locator("a.ref", has_text="H5.3").first.focus()
    expect(preview.locator("h2")).to_contain_text("H5.3")
    page.keyboard.press("Escape")
    getattr(clause.locator("a.ref", has_text="H5.4").first, point)()
    expect(preview.locator("h2")).to_contain_text("Factory-Assisted")
    preview.get_by_role("link", name="Open", exact=True).click()
    expect(page.locator("h1")).to_contain_text("H5.4")
    page.go_back()
    expect(clause).to_be_in_viewport()


def test_a_book_is_exported_without_a_module(page):
    page.goto("/hf3/export")
    page.get_by_label("Combat").uncheck()
    with page.expect_download() as started:
        page.get_by_role("button", name="Markdown").click()
    assert started.value.suggested_filename == "hf3-without-combat.md"
    book = Path(started.value.path()).read_text("utf-8")
    assert "H5.4 Factory-Assisted" in book
    assert "J3 Raygun Step" not in book


@pytest.mark.parametrize("screen", ["desktop"])
def test_the_api_docs_load_nothing_from_outside(page):
    page.goto("/api/v1/docs")
    expect(page.get_by_text("Rule on a move.")).to_be_visible()
