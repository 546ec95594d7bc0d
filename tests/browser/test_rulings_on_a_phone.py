"""Disputes and forms on a phone, from the first tap to the verdict."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

WEAK = "/hf3/check/land?v=1&f.site.size=4&f.net_thrust=3"
FLIGHT = "/hf3/check/fly?f.net_thrust=2&f.fuel_consumption=1&f.fuel_aboard=9"
MOST_QUESTIONS = 10
# Each with what the player would answer, so that the verdict is the same however much is read.
DISPUTES = [
    ("hf4", "can I land on a size 6 site with net thrust 2", {"site.size": 6, "net_thrust": 2}, "Illegal"),
    (
        "hf3",
        "Can I land on a size 4 with thrust 3 if I have a factory there",
        {"site.size": 4, "net_thrust": 3, "site.factory": "you"},
        "Legal",
    ),
    ("hf2", "can I land on a size 3 site with thrust 5", {"site.size": 3, "net_thrust": 5}, "Legal"),
    ("sc", "can a besieged colony build a corvette", {"item": "corvette", "enemy_warships": 1}, "Illegal"),
]


@pytest.fixture
def screen():
    return "phone"


def tap(page, control):
    with page.expect_navigation():
        control.first.tap()


def press(page, name):
    tap(page, page.get_by_role("button", name=name, exact=True))


def answer(page, known):
    fact = page.locator(".question [name=usual]").get_attribute("value")
    if fact not in known:
        press(page, "Nothing unusual")
    elif (button := page.locator(f'.question [value="{fact}={known[fact]}"]')).count():
        tap(page, button)
    else:
        page.locator(".question").get_by_role("textbox").fill(str(known[fact]))
        press(page, "OK")


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    assert [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize(("game", "words", "known", "verdict"), DISPUTES, ids=[one[0] for one in DISPUTES])
def test_a_typed_sentence_ends_in_its_verdict(page, game, words, known, verdict):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(f"/?ruleset={game}")
    page.get_by_role("searchbox").fill(words)
    press(page, "Ask")
    assert_accessible(page)
    for _ in range(MOST_QUESTIONS):
        if page.locator("#verdict").count():
            break
        expect(page.locator(".question .label")).to_be_in_viewport()
        answer(page, known)
    expect(page.locator("#verdict")).to_contain_text(verdict)
    expect(page.locator(".headline")).to_be_in_viewport(ratio=1)
    expect(page.locator(".said")).to_contain_text(words)
    assert_accessible(page)


def test_share_copies_a_link_that_opens_without_javascript(page, browser):
    page.goto(WEAK)
    page.get_by_role("link", name="Share").tap()
    expect(page.get_by_role("link", name="Link copied")).to_be_visible()
    assert page.url == page.locator("#link").input_value()
    with browser.new_context(java_script_enabled=False) as elsewhere:
        friend = elsewhere.new_page()
        friend.goto(page.url)
        expect(friend.locator(".verdict.illegal")).to_contain_text("size 4")


def test_back_never_shows_a_newer_answer_than_the_page_was_made_with(page):
    page.goto(f"{WEAK}&edit=*")
    size = page.locator('[name="new.site.size"]')
    size.select_option("2")
    press(page, "Rule on it")
    expect(page.locator("#verdict")).to_contain_text("Legal")
    page.go_back()
    expect(size).to_have_value("4")


def test_no_quick_tap_on_a_flight_is_lost_and_a_space_can_be_inserted(page):
    page.goto(f"{FLIGHT}&edit=route")
    for space in ("+ Burn", "+ Burn", "+ Pivot"):
        page.get_by_role("button", name=space, exact=True).tap()
    press(page, "That is all")
    expect(page.locator(".strip li")).to_have_count(3)
    tap(page, page.locator('#given [value="route"]'))
    press(page, "Insert before 2. Burn")
    page.get_by_role("button", name="+ Hazard", exact=True).tap()
    press(page, "That is all")
    expect(page.locator("#given")).to_contain_text("Burn, Hazard, Burn, Pivot")
    expect(page.locator(".strip .fails").first).to_contain_text("H4.1.1")


def test_a_production_sheet_is_filled_in_from_blank_and_confirmed_in_one_tap(page):
    page.goto("/sc/check/production-turn?edit=colonies")
    press(page, "+ Colony")
    for _ in range(MOST_QUESTIONS):
        if not page.locator("#verdict").count():
            answer(page, {"colonies.0.population": 40, "colonies.0.planet": "terran"})
    tap(page, page.locator('#given [value="colonies"]'))
    press(page, "Details of Colony 1")
    tap(page, page.locator('[value="colonies.0.purchases"]'))
    page.get_by_role("button", name="+ Corvette").tap()
    press(page, "That is all")
    expect(page.locator("#verdict")).to_contain_text("Legal on our transcription")
    tap(page, page.get_by_role("link", name="Ours agree"))
    expect(page.locator(".verdict.legal:not(.provisional)")).to_be_visible()
