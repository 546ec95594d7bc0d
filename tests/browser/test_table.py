"""Whole games on a phone: the table fills from answers, and no lasting fact is asked a second time."""

import json
import os
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
FIXTURE = Path(__file__).parents[1] / "release" / "format-1" / "table.json"
MOST_QUESTIONS = 20


class Phone:
    """A player, who types each fact in `knows` once at most, and fails the test if it is asked again."""

    def __init__(self, page, game, knows):
        self.page, self.game, self.knows, self.typed = page, game, knows, set()

    def settle(self):
        self.page.wait_for_function("() => document.querySelector('main')?.ariaBusy === 'false'")

    def shot(self, name):
        if folder := os.environ.get("SHOTS"):
            self.page.screenshot(path=f"{folder}/{self.game}-{name}.png", full_page=True)

    def open(self, path):
        self.page.goto(f"/{self.game}/{path}")
        self.settle()

    def follow(self, control):
        with self.page.expect_navigation():
            control.first.tap()
        self.settle()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def do(self, name):
        self.button(name).first.tap()
        self.settle()

    def say(self, words):
        self.page.goto(f"/?ruleset={self.game}")
        self.page.get_by_role("searchbox").fill(words)
        self.follow(self.button("Ask"))

    def give(self, fact, value):
        question = self.page.locator(".question")
        if isinstance(value, list):
            for kind in value:
                question.locator(f'button[name=add][value$="={kind}"]').tap()
            self.follow(self.button("That is all"))
        elif (button := question.locator(f'[value="{fact}={value}"]')).count():
            self.follow(button)
        else:
            question.get_by_role("textbox").fill(str(value))
            self.follow(self.button("OK"))

    def volunteer(self, *facts):
        """Open facts that no question has brought up, such as money."""
        for fact in facts:
            self.edit(fact, self.once(fact))

    def edit(self, fact, value):
        self.page.goto(f"{self.page.url}{'&' if '?' in self.page.url else '?'}edit={fact}")
        self.give(fact, value)

    def once(self, fact):
        assert fact not in self.typed, f"{fact} is asked a second time"
        self.typed.add(fact)
        return self.knows[fact]

    def answer(self, route=None, **of_this_move):
        if route:
            self.edit("route", route)
        for _ in range(MOST_QUESTIONS):
            usual = self.page.locator(".question [name=usual]")
            if not usual.count():
                return
            fact = usual.get_attribute("value")
            if fact in of_this_move or fact in self.knows:
                self.give(fact, of_this_move[fact] if fact in of_this_move else self.once(fact))
            else:
                self.follow(usual)
        raise AssertionError(f"{fact} is asked without end: {self.page.url}")

    def pick(self, label, name):
        self.page.get_by_label(label, exact=True).fill(name)
        self.follow(self.button("Pick"))

    def make(self):
        expect(self.page.locator("#verdict")).to_contain_text("Legal")
        self.follow(self.button("Make the move"))

    def play(self, action, **of_this_move):
        self.open(f"check/{action}")
        self.answer(**of_this_move)
        self.make()

    def end_turn(self, player):
        self.page.get_by_role("group", name="New turn for").get_by_role("button", name=player).tap()
        self.settle()

    def stored(self):
        return self.page.evaluate("game => localStorage.getItem(`tablejudge-table:${game}`)", self.game)

    def facts(self, kind, name=None):
        things = json.loads(self.stored())["things"]
        return next(one["facts"] for one in things if one["kind"] == kind and name in (None, one.get("name")))

    def pass_to(self, other):
        self.do("To another phone")
        expect(self.page.get_by_role("img", name="The link as a QR code")).to_be_visible()
        self.shot("share")
        other.typed = self.typed
        other.page.goto(self.page.get_by_label("Link", exact=True).input_value())
        other.settle()
        return other


@pytest.fixture
def phone(browser, site):
    contexts, errors = [], []

    def phone(game, knows=None):
        contexts.append(browser.new_context(base_url=site, **PHONE))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("dialog", lambda dialog: errors.append(dialog.message))
        return Phone(page, game, knows or {})

    yield phone
    for context in contexts:
        context.close()
    assert errors == []


@pytest.mark.parametrize(
    ("game", "money", "politics", "income"), [("hf4", "aqua", "peace", 1), ("hf3", "wt", "start", 2)]
)
def test_six_turns_of_high_frontier(phone, game, money, politics, income):
    knows = {
        "player": "red",
        "politics": politics,
        money: 9,
        "dry_mass": 4,
        "wet_mass": 12,
        "base_thrust": 4,
        "fuel_consumption": 1,
        "net_thrust": "?",
        "route.1.size": 1,
    }
    red = phone(game, knows)

    # 1: a boost, paid from money that is given once.
    red.open("check/boost")
    red.volunteer(money, "player", "politics")
    red.answer(mass=4)
    red.shot("boost")
    red.make()
    assert red.facts("player") == {"player": "red", money: 5, "already_operated": True}
    red.end_turn("Red")

    # 2: the craft is described, and the strip is confirmed for the whole game.
    red.open("check/fly")
    red.volunteer("dry_mass", "wet_mass", "base_thrust", "fuel_consumption")
    red.answer(route=["burn"] * 3)
    expect(red.page.locator("#verdict")).to_contain_text("on our transcription")
    red.shot("provisional")
    red.follow(red.page.get_by_role("button", name="ours agrees, stop asking"))
    expect(red.page.get_by_role("img", name="Wet mass 12 → 10,")).to_be_visible()
    red.make()
    red.play("income")
    red.end_turn("Red")

    # 3: after a reload, a flight needs only its route.
    red.page.reload()
    red.settle()
    red.open("check/fly")
    red.answer(route=["pivot"])
    expect(red.page.locator("#taken")).to_contain_text("wet mass 10")
    red.shot("fly")
    red.make()
    red.shot("table")
    assert Axe().run(red.page).response["violations"] == []
    red.end_turn("Red")

    # 4: on a second phone, a landing on a site that is picked by name.
    red = red.pass_to(phone(game, knows))
    red.open("check/fly")
    red.edit("route", ["burn", "site"])
    red.pick("Site", "Deimos")
    red.answer()
    if (confirm := red.page.get_by_role("link", name="Ours agree: confirm")).count():
        red.follow(confirm)
    red.make()
    assert (red.facts("craft")["position"], red.facts("site", "Deimos")["size"]) == ("Deimos", 1)
    red.end_turn("Red")

    # 5: an income, made, undone and made again.
    red.play("income")
    red.do("Undo")
    assert red.facts("player")[money] == 5 + income
    red.play("income")
    red.end_turn("Red")

    # 6: the route starts on the site where the craft stands.
    red.play("fly", route=["site", "burn"])
    assert red.facts("player")[money] == 5 + 2 * income
    assert (red.facts("craft")["wet_mass"], red.facts("craft").get("position")) == (8, None)

    red.say("can Red land on a size 9 site")
    red.answer(**{"site.size": 9, "site.factory": "nobody"})
    expect(red.page.locator("#taken")).to_contain_text("base thrust 4")
    red.shot("dispute")
    red.say("what can I do now?")
    expect(red.page.locator(".options .open").first).to_contain_text("Open")
    red.shot("options")
    red.say("how many tanks do I need for 3 burns")
    red.answer(burn_spaces=3)
    expect(red.page.locator("#answer")).to_contain_text("You need 1 tank, for a wet mass of 5")
    red.shot("tanks")
    red.open("check/fly")
    red.answer(route=["burn", "burn", "pivot", "burn", "burn", "burn"])
    red.follow(red.page.get_by_role("link", name="Fly it over several turns"))
    expect(red.page.locator("#answer")).to_contain_text("It takes 2 turns")
    red.shot("turns")


def test_two_production_turns_of_stellar_conquest(phone):
    knows = {
        "colonies.0.name": "Ceti",
        "colonies.0.population": 30,
        "colonies.0.planet": "terran",
        "colonies.0.capacity": 80,
        "colonies.0.factories": 10,
        "research.0.price": 25,
    }
    research = "f.research=1&f.research.0.technology=missile-base"
    first = phone("sc", knows)
    first.open(f"check/production-turn?f.colonies=1&{research}&f.research.0.invested=18")
    first.volunteer(*knows)
    first.answer()
    first.make()
    assert (first.facts("colony")["population"], first.facts("research")) == (36, {"invested_before": 18})
    first.page.reload()
    first.settle()
    first.shot("table")

    second = first.pass_to(phone("sc", knows))
    second.open(f"check/production-turn?{research}&f.research.0.invested=7")
    second.answer()
    expect(second.page.locator("#taken")).to_contain_text("Ceti population 36")
    second.shot("sheet")
    second.make()
    assert second.facts("colony")["population"] == 43
    assert second.facts("player") == {"technologies": ["missile-base"]}


def test_a_file_is_opened_and_saved_and_a_bad_one_changes_nothing(phone, tmp_path):
    red = phone("hf3")
    red.open("table")
    with red.page.expect_navigation():
        red.page.get_by_label("Open a file").set_input_files(FIXTURE)
    red.settle()
    stored = red.stored()
    with red.page.expect_download() as saving:
        red.button("Save as a file").tap()
    assert json.loads(Path(saving.value.path()).read_text("utf-8")) == json.loads(FIXTURE.read_text("utf-8"))

    (tmp_path / "newer.json").write_text(json.dumps(json.loads(stored) | {"version": 2}))
    red.page.get_by_label("Open a file").set_input_files(tmp_path / "newer.json")
    expect(red.page.get_by_role("alert")).to_contain_text("has version 2")
    assert red.stored() == stored

    red.page.evaluate("localStorage.setItem('tablejudge-table:hf3', '{\"form')")
    red.open("check/boost?f.mass=2")
    expect(red.page.get_by_role("alert")).to_contain_text("damaged")
    expect(red.page.locator("#verdict")).to_contain_text("Legal")
    assert red.stored() == '{"form'


def test_back_never_makes_a_move_twice_and_a_link_is_shown_as_it_was_sent(phone):
    red = phone("hf3")
    red.open("table")
    red.page.evaluate(
        "text => localStorage.setItem('tablejudge-table:hf3', text)", FIXTURE.read_text("utf-8")
    )
    red.play("boost", mass=2)
    red.page.go_back()
    red.settle()
    expect(red.page.get_by_role("status")).to_contain_text("The table has moved on")
    expect(red.button("Make the move")).to_have_count(0)

    red.open("check/boost?v=1&f.mass=30&verdict=legal")
    expect(red.page.locator("#taken")).to_have_count(0)
