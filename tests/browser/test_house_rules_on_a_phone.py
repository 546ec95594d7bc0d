"""A house rule that is written at the table is still there for the next move."""

import pytest
from playwright.sync_api import expect

CRASH = "/hf3/check/hazard-roll?f.pays_to_skip=yes&f.wt=3"
LUNA = "/hf3/check/prospect?f.isru=0&f.site.luna=yes&f.site.hydration=1"


@pytest.fixture
def screen():
    return "phone"


def settle(page):
    page.wait_for_selector("main[aria-busy=false]")


def play_differently(page, address, choice, number=None):
    page.goto(address)
    settle(page)
    expect(page.locator("section.verdict.illegal")).to_be_visible()
    page.get_by_role("link", name="We play it differently").click()
    page.get_by_role("link", name=choice).click()
    settle(page)
    if number:
        page.get_by_label("Our number").fill(number)
    page.get_by_label("Why?").fill("It is more fun.")
    page.get_by_role("button", name="Play it this way").click()
    expect(page.locator("section.verdict.legal")).to_be_visible()


def test_it_lives_with_the_table_until_it_is_taken_out(page):
    play_differently(page, CRASH, "another number than 4", "3")
    play_differently(page, LUNA, "Luna")
    page.goto(CRASH)
    expect(page.locator("section.verdict.legal")).to_be_visible()
    page.goto("/hf3/H6.1")
    expect(page.locator("article .house-rule")).to_contain_text("It is more fun.")
    page.goto("/hf3/house-rules")
    expect(page.get_by_text("They are kept with")).to_be_visible()
    page.get_by_role("link", name="Take out rule 1").click()
    expect(page.locator(".house-rule")).to_have_count(1)
    page.goto(CRASH)
    expect(page.get_by_text("made no difference here")).to_be_visible()
    expect(page.locator("section.verdict.illegal")).to_be_visible()
