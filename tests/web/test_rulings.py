"""A move's form and ruling, used as a browser without JavaScript would."""

import html
import json
import re

import pytest
from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict

from benchmarks.cases import GAMES, cases
from kg.rules.game import load_rules
from web.pages.answers import Answers
from web.pages.game import Game
from web.pages.wording import wording_of

ACTIONS = [(game, id) for game in GAMES for id in load_rules(f"source_rules.{game}").actions]
WEAK = "/hf3/check/land?v=1&f.site.size=4&f.net_thrust=3"
RAW_NAME = re.compile(r"\b[a-z]+_[a-z_]+\b|\b[a-z]+\.\d+\.[a-z]+|\b(?:Fft|Gw|Leo|Isru)\b")


def verdict(page):
    found = page.select_one(".verdict")
    return found and found["class"][1]


@pytest.mark.parametrize(("game", "action"), ACTIONS)
def test_every_form_is_sent_blank_and_from_an_example(visit, press, game, action):
    blank = visit(f"/{game}/check/{action}")
    assert blank.select(".question, .verdict")
    example = visit(blank.select_one(".examples a")["href"])
    assert verdict(example) in ("legal", "illegal", "undecidable")
    again = press(press(example, "All the details"), "Rule on it")
    assert again.select_one(".headline").text == example.select_one(".headline").text


def link_to(app, game, move):
    setup = {key: ",".join(move.get(key, ["default"] * (key == "with"))) for key in ("with", "without")}
    with app.test_request_context():
        answers = Answers.blank(Game.of(game, MultiDict(setup)), move["action"]).changed(
            move.get("facts", {})
        )
        return answers.url(strict="yes" if move.get("strict") else None, skip=move.get("skip"))


@pytest.mark.parametrize("game", GAMES)
def test_a_link_holds_the_whole_move(app, client, library, game):
    for case in cases(game)[::25]:
        if "verdict" in case and case["move"].get("facts") and "table" not in case["move"]:
            ruling = library.check(case["move"])
            if ruling["verdict"] != "needs-facts":
                assert ruling["summary"] in html.unescape(
                    client.get(link_to(app, game, case["move"]) + "&full=yes").text
                )


@pytest.mark.parametrize("game", GAMES)
def test_the_longest_case_of_each_action_is_a_small_page_without_raw_names(app, client, game):
    by_length = sorted((case["move"] for case in cases(game)), key=lambda move: len(str(move)))
    for action, move in {move["action"]: move for move in by_length}.items():
        reply = client.get(link_to(app, game, move))
        assert len(reply.data) < 60_000, action
        assert len(client.get(link_to(app, game, move) + "&edit=*").data) < 60_000, action
        page = BeautifulSoup(reply.text, "lxml").select_one("form.move")
        assert RAW_NAME.findall(page.get_text(" ")) == [], action


def test_a_landing_is_asked_one_fact_at_a_time_until_its_verdict_is_certain(visit, press):
    page = visit("/hf3/check/land?f.net_thrust=5")
    assert len(page.select(".question")) == 1
    assert "Nothing unusual" in page.select_one(".question").text
    page = press(page, "4")
    assert verdict(page) == "legal"
    assert not page.select(".question")
    assert "H5.1" in page.select_one(".cited").text


def test_what_is_not_known_is_not_asked_again_while_anything_else_can_be(visit, press):
    page = press(visit("/hf3/check/land?f.site.size=4"), "Don't know")
    assert "f.net_thrust=?" in page.url
    assert not page.select_one('.question [value="net_thrust=?"]')


def test_a_check_that_was_skipped_is_named_beside_the_verdict_and_kept_in_its_link(visit, press):
    page = press(visit("/hf3/check/land?f.site.size=4"), "Nothing unusual")
    again = visit(page.select_one("[data-share]")["href"])
    assert "skip=net_thrust" in again.url
    assert "as far as was checked" in again.select_one("#verdict").text
    assert again.select_one('.verdict [name="edit"][value="net_thrust"]')


def test_facts_may_still_be_posted(visit):
    unknown = "/hf3/check/land?f.site.size=4&f.net_thrust=?"
    assert verdict(visit(unknown, data={"f.net_thrust": ["5", "?"]})) == "legal"
    assert "f.net_thrust=?" in visit(WEAK, data={"f.net_thrust": ["3", "?"]}).url


def test_the_three_weightiest_leanings_are_in_the_verdicts_box(visit, library):
    ruling = library.check({"ruleset": "hf3", "action": "land", "facts": {"site.size": 4, "net_thrust": 5}})
    weights = {one["fact"]: one["weight"] for one in ruling["assumptions"] + ruling["unchecked"]}
    buttons = visit("/hf3/check/land?f.site.size=4&f.net_thrust=5").select(".verdict .leanings button")
    shown = [weights[button["value"].partition("=")[0]] for button in buttons]
    assert shown == sorted(weights.values(), reverse=True)[:3]


def test_an_assumption_is_corrected_from_the_ruling(visit, press):
    page = press(press(visit(WEAK), value="site.factory"), value="site.factory=you")
    assert verdict(page) == "legal"
    assert "overridden" in page.select_one(".chain > li > p").text
    assert "H5.4" in page.select_one(".chain li.exception").text


def test_a_long_form_is_grouped_with_the_disputed_figures_first(visit, press):
    page = press(visit("/hf3/check/fly?f.net_thrust=2"), "All the details")
    first, *things = page.select("form.move > section")
    assert first.select_one('[name="new.net_thrust"]')
    assert first.select_one('[name="new.stated_burns"]')
    assert len(things) > 3
    assert page.select_one('details.rest [name="new.powersat"]')


def test_a_choice_is_offered_only_with_its_module(visit):
    colonist = '[value="card=colonist"]'
    assert visit("/hf2/check/claim-glory?edit=card").select_one(colonist)
    assert not visit("/hf2/check/claim-glory?edit=card&without=colonist").select_one(colonist)


@pytest.mark.parametrize(
    ("value", "words"),
    [("fft", "FFT"), ("gw-thruster", "GW thruster"), ("19/2", "9 1/2"), (-2, "−2"), ([], "None")],
)
def test_values_are_worded_with_the_games_own_capitals(app, value, words):
    with app.test_request_context():
        assert wording_of(Game.of("hf3", MultiDict())).value(value) == words


def test_a_ruling_that_waits_only_for_our_numbers_leads_with_the_verdict_on_them(visit):
    page = visit("/sc/check/build?f.item=corvette&f.paid=1")
    assert " ".join(page.select_one("#verdict").text.split()) == "✕ Illegal on our transcription"
    assert "verdict=undecidable" in page.select_one("#link").text
    confirmed = visit(page.select_one(".verdict .transcription a")["href"])
    assert verdict(confirmed) == "illegal"
    assert not confirmed.select(".provisional")


@pytest.mark.parametrize(("path", "title"), [(WEAK, "Illegal: Land"), ("/hf3/H5.4", "H5.4 Factory")])
def test_a_chat_app_gets_a_title_and_a_description(visit, path, title):
    page = visit(path)
    assert title in page.select_one('[property="og:title"]')["content"]
    assert "size" in page.select_one('[property="og:description"]')["content"].lower()


def test_a_remedy_is_tried_with_one_tap(visit):
    assert verdict(visit(visit(WEAK).select_one("#remedies a")["href"])) in ("legal", None)


def test_a_link_records_its_verdict_and_says_when_todays_differs(visit):
    link = visit(WEAK).select_one("#link").text
    assert "v=1" in link
    assert not visit(link).select("[role=alert]")
    assert (
        "was Legal" in visit(link.replace("verdict=illegal", "verdict=legal")).select_one("[role=alert]").text
    )


def test_a_link_keeps_its_own_setup_whatever_its_reader_plays(visit):
    visit("/?ruleset=hf3&without=support")
    assert "without" not in visit(WEAK).url


def test_a_report_holds_a_move_that_gets_the_same_ruling(visit, library):
    report = dict(line.partition(": ")[::2] for line in visit(WEAK).select_one("#report").text.splitlines())
    assert library.check(json.loads(report["Move"]))["summary"] == report["Ruling"]
    assert "hf3:H5.1" in report["Clauses"]


def test_a_wrong_value_is_named_and_nothing_typed_is_lost(visit, press):
    page = press(visit(f"{WEAK}&edit=net_thrust"), "OK", {"net_thrust": "lots"}, status=400)
    assert "net thrust?” takes a whole number" in page.select_one("[role=alert]").text
    assert verdict(press(page, "Rule on it", {"net_thrust": "9"})) == "legal"


@pytest.mark.parametrize(
    ("query", "status", "says"),
    [
        ("v=2", 400, "format"),
        ("f.route=5000", 413, "limit"),
        ("f.route=999999999999", 413, "limit"),
        ("f.rout=1", 400, "route"),
        ("f.route=²", 400, "takes"),
        ("skip=rout", 400, "route"),
    ],
)
def test_a_bad_link_names_its_fault(visit, query, status, says):
    assert says in visit(f"/hf3/check/fly?{query}", status).select_one("[role=alert]").text


def test_a_link_with_a_fact_that_is_gone_can_be_ruled_on_without_it(visit, press):
    assert verdict(press(visit(f"{WEAK}&f.colour=red", 400), "Rule on it")) == "illegal"


@pytest.mark.parametrize(("strict", "expected"), [("yes", None), ("no", "illegal")])
def test_strict_mode_is_read_from_a_link_and_shown_with_the_verdict(visit, strict, expected):
    page = visit(f"{WEAK}&strict={strict}")
    assert verdict(page) == expected
    assert ("Nothing is assumed" in page.select_one("form.move").text) == (strict == "yes")


def test_a_clause_that_is_broken_only_in_some_cases_is_not_called_broken(visit):
    page = visit("/hf2/check/land?f.site.size=4&f.net_thrust=3&f.craft=?")
    assert {role.text for role in page.select(".violated .reason b")} == {"May be broken."}
    assert visit(WEAK).select_one(".violated .reason b").text == "Broken."


def test_a_later_version_that_rules_otherwise_is_told_by_the_verdict(visit):
    page = visit("/hf4/check/dirt-refuel?v=1&f.dug_by=dirtside&f.on_site=no&f.dirt_thruster=yes")
    assert page.select(".verdict.undecidable")
    told = " ".join(page.select_one(".later-version").text.split())
    assert "2A7d" in told
    assert "from its Dirtside. Then it is legal." in told
