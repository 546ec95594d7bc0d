"""A move's form and ruling, used as a browser without JavaScript would."""

import html
import json

import pytest
from werkzeug.datastructures import MultiDict

from benchmarks.cases import GAMES, cases
from kg.rules.game import load_rules
from web.pages.answers import Answers
from web.pages.game import Game

ACTIONS = [(game, id) for game in GAMES for id in load_rules(f"source_rules.{game}").actions]
WEAK = "/hf3/check/land?v=1&f.site.size=4&f.net_thrust=3"


def verdict(page):
    found = page.select_one(".verdict")
    return found and found["class"][1]


@pytest.fixture
def submit(visit):
    def submit(page, status=200, form="form.move", **changes):
        form, data = page.select_one(form), MultiDict()
        for control in form.select("input[name], select[name]"):
            if control.name == "select":
                data.add(control["name"], (control.select_one("[selected]") or control.option)["value"])
            elif control.get("type") != "checkbox" or control.has_attr("checked"):
                data.add(control["name"], control.get("value", ""))
        for name, value in changes.items():
            data[name] = value
        return visit(form["action"], status, data=data)

    return submit


@pytest.mark.parametrize(("game", "action"), ACTIONS)
def test_every_form_is_submitted_blank_and_from_an_example(visit, submit, game, action):
    blank = visit(f"/{game}/check/{action}")
    assert verdict(blank) in (None, "undecidable")
    assert verdict(submit(blank)) == verdict(blank)
    example = visit(blank.select_one(".examples a")["href"])
    assert verdict(example) in ("legal", "illegal", "undecidable")
    assert submit(example).select_one("#forum").text.split("\n")[1] == example.select_one(".verdict p").text


@pytest.mark.parametrize("game", GAMES)
def test_a_link_holds_the_whole_move(app, client, library, game):
    for case in cases(game)[::25]:
        move = case["move"]
        with app.test_request_context():
            setup = MultiDict(
                {key: ",".join(move.get(key, ["default"] * (key == "with"))) for key in ("with", "without")}
            )
            answers = Answers.blank(Game.of(game, setup), move["action"]).changed(move.get("facts", {}))
            link = answers.url() + "&strict=yes" * move.get("strict", False)
        if move.get("facts"):
            assert library.check(move)["summary"] in html.unescape(client.get(link).text), case["id"]


def test_a_landing_is_asked_until_its_verdict_is_certain(visit, submit):
    page = visit("/hf3/check/land")
    assert 1 <= len(page.select(".question")) <= 3
    assert all("Don't know" in question.text for question in page.select(".question"))
    page = submit(page, set="site.size=4", **{"f.net_thrust": "5"})
    assert verdict(page) == "legal"
    assert not page.select('[aria-label="Questions"]')
    assert "H5.1" in page.select_one(".cited").text


def test_what_is_not_known_is_not_asked_again_while_anything_else_can_be(visit, submit):
    page = submit(visit("/hf3/check/land?f.site.size=4"), set="net_thrust=?")
    assert verdict(page) == "needs-facts"
    assert page.select_one('.question [value="base_thrust=?"]')
    assert not page.select_one('.question [value="net_thrust=?"]')


def test_a_number_typed_beside_dont_know_is_taken(visit, submit):
    page = visit("/hf3/check/land?f.site.size=4&f.net_thrust=?")
    assert (
        verdict(visit(page.select_one("form.move")["action"], data={"f.net_thrust": ["5", "?"]})) == "legal"
    )
    assert "f.net_thrust=?" in visit(WEAK, data={"f.net_thrust": ["3", "?"]}).url


def test_an_assumption_is_corrected_with_one_tap(visit, submit):
    page = visit(WEAK)
    assert verdict(page) == "illegal"
    page = submit(page, set=page.select_one('#assumed [value="site.factory=you"]')["value"])
    assert verdict(page) == "legal"
    assert "overridden" in page.select_one(".chain > li > p").text
    assert "H5.4" in page.select_one(".chain li.exception").text


def test_a_remedy_is_tried_with_one_tap(visit):
    assert verdict(visit(visit(WEAK).select_one("#remedies a")["href"])) in ("legal", "needs-facts")


def test_a_flight_is_built_and_unbuilt_by_tapping(visit, submit):
    page = visit("/hf3/check/fly?f.net_thrust=2&f.fuel_consumption=1&f.fuel_aboard=9")
    for kind in ("burn", "hazard", "pivot"):
        page = submit(page, add=f"route:kind={kind}")
    assert ["fails" in step.get("class", ()) for step in page.select(".strip li")] == [False, False, True]
    page = submit(page, drop="route.0")
    assert [item.text for item in page.select(".item > summary")] == ["1. Hazard", "2. Pivot"]
    assert verdict(page) == "legal"


def test_a_sentence_fills_in_the_form_and_waits_to_be_confirmed(visit, submit):
    page = visit("/search?ruleset=hf3&q=Land on a size 4 site with thrust 3")
    assert "Read from your sentence" in page.select_one(".offer").text
    assert verdict(page) is None
    assert verdict(submit(page, form=".offer")) == "illegal"


def test_a_move_that_fits_no_action_gets_clauses_and_no_verdict(visit):
    page = visit("/search?ruleset=hf3&q=what is a heliocentric zone")
    assert page.select(".hits li")
    assert not page.select(".offer, .verdict")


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


def test_a_wrong_value_is_named_and_nothing_typed_is_lost(visit, submit):
    page = submit(visit(WEAK), 400, **{"f.net_thrust": "lots"})
    assert "net_thrust takes a whole number" in page.select_one("[role=alert]").text
    assert verdict(submit(page, **{"f.net_thrust": "9"})) == "legal"


@pytest.mark.parametrize(
    ("query", "status", "says"),
    [
        ("v=2", 400, "format"),
        ("f.route=5000", 413, "limit"),
        ("f.rout=1", 400, "route"),
        ("f.route=²", 400, "route"),
    ],
)
def test_a_bad_link_names_its_fault(visit, query, status, says):
    assert says in visit(f"/hf3/check/fly?{query}", status).select_one("[role=alert]").text


def test_a_link_with_a_fact_that_is_gone_can_be_ruled_on_without_it(visit, submit):
    assert verdict(submit(visit(f"{WEAK}&f.colour=red", 400))) == "illegal"


@pytest.mark.parametrize(("strict", "expected"), [("yes", "needs-facts"), ("no", "illegal")])
def test_strict_mode_is_read_from_a_link_and_shown_with_the_verdict(visit, strict, expected):
    page = visit(f"{WEAK}&strict={strict}")
    assert verdict(page) == expected
    assert ("Nothing is assumed" in page.select_one(".verdict").text) == (strict == "yes")


def test_a_clause_that_is_broken_only_in_some_cases_is_not_called_broken(visit):
    page = visit("/hf2/check/land?f.site.size=4&f.net_thrust=3&f.craft=?")
    assert {role.text for role in page.select(".violated .reason b")} == {"May be broken."}
    assert visit(WEAK).select_one(".violated .reason b").text == "Broken."


def test_another_move_for_a_sentence_keeps_its_numbers(visit):
    page = visit("/search?ruleset=hf3&q=land or lift off at a size 4 site with thrust 3")
    other = page.select_one(".offer .aside a")
    offer = visit(other["href"]).select_one(".offer")
    assert offer.h2.text == other.text
    assert offer.select_one('[name="f.net_thrust"]')["value"] == "3"
