"""Properties of layers over the cases of all the games, and the layers that ship with them."""

import random
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

from kg.errors import BadInput
from kg.graph.catalog import catalog
from kg.layers.setups import stored_layer
from kg.layers.writing import with_rule
from kg.library import Library, shelf_of
from kg.rules.parameters import LATER
from kg.rules.rules import Gap

GAMES = ("hf2", "hf3", "hf4", "sc")
SAMPLE = 25


@cache
def cases(game):
    files = sorted((Path(__file__).parents[1] / "cases" / game).glob("*.yaml"))
    return [case for file in files for case in yaml.load(file.read_text("utf-8"), yaml.CSafeLoader)]


def outcome(library, move):
    try:
        return library.check(move)
    except BadInput as error:
        return {"verdict": str(error)}


def random_layer(judge, moves, chance):
    """It bears on these very moves, so that it would show if it leaked."""
    text, rules = None, judge.rules
    for parameter in chance.sample(list(rules.parameters.values()), 15):
        value = 1 if parameter.id.startswith(LATER) else parameter.value + 1
        text = with_rule(
            text, judge.index.id, {"clause": parameter.clause, "text": "x", "set": {parameter.id: value}}
        )
    for move in moves:
        action = judge.action(move["action"])
        moves = {"action": action.id}
        effect = chance.choice([{"waive": True}, {"forbid": moves}, {"allow": moves | {"despite": True}}])
        text = with_rule(text, judge.index.id, {"clause": action.cite.id, "text": "Ours.", **effect})
    return text


@pytest.mark.parametrize("game", GAMES)
def test_a_layer_that_is_off_changes_nothing(library, tmp_path, game):
    chance, ours = random.Random(game), Library(tmp_path)
    moves = [case["move"] for case in chance.sample(cases(game), SAMPLE)]
    before = [outcome(library, move) for move in moves]
    ours.add("ours.toml", data=random_layer(shelf_of(library).judge(game), moves, chance).encode())
    changed = 0
    for move, book in zip(moves, before, strict=True):
        on = move | {"with": [*move.get("with", ()), "our-table"]}
        ruling = outcome(ours, on)
        if ruling["verdict"] != book["verdict"] and "citations" in ruling and "citations" in book:
            changed += 1
            assert ruling["book_alone"]["verdict"] == book["verdict"]
            assert any(citation.get("layer") == "our-table" for citation in ruling["citations"])
        assert outcome(ours, move) == book
        assert outcome(ours, on | {"without": [*move.get("without", ()), "our-table"]}) == book
        assert outcome(ours, move | {"with": ["all"]}) == outcome(library, move | {"with": ["all"]})
    assert changed >= 3
    for setup in ({}, {"with_": ["all"]}):
        assert ours.export(game, "md", **setup) == library.export(game, "md", **setup)


@pytest.mark.parametrize("game", GAMES)
def test_each_open_point_has_an_id_of_its_own(library, game):
    reach = shelf_of(library).judge(game).reach
    gaps = {gap for found in reach.values() for gap in found if isinstance(gap, Gap)}
    assert [id for id, uses in Counter(gap.id for gap in gaps).items() if uses > 1] == []


@pytest.mark.parametrize("game", GAMES)
def test_settling_an_open_point_gives_the_verdict_that_its_reading_promised(library, game):
    tried = 0
    for case in cases(game):
        ruling = library.check(case["move"]) if case["expect"]["verdict"] == "undecidable" else {}
        points = ruling.get("open_points", [])
        for number, reading in enumerate(points[0]["readings"] if len(points) == 1 else (), 1):
            settle = {"point": points[0]["id"], "reading": number}
            text = with_rule(None, game, {"clause": points[0]["refs"][0], "text": "Ours.", "settle": settle})
            again = library.check(case["move"] | {"layers": [text]})
            assert points[0]["id"] not in [point["id"] for point in again["open_points"]], case["id"]
            assert again["book_alone"]["verdict"] == "undecidable", case["id"]
            assert again["verdict"] in (reading["verdict"], "needs-facts"), case["id"]
            tried += 1
    assert tried


def test_a_point_without_readings_is_settled_by_a_verdict(library):
    verdicts = Counter()
    for case in [case for case in cases("hf2") if case["expect"]["verdict"] == "undecidable"][:20]:
        point, *others = library.check(case["move"])["open_points"]
        for verdict in () if others or point["facts"] else ("legal", "illegal"):
            settle = {"point": point["id"], "verdict": verdict}
            text = with_rule(None, "hf2", {"clause": point["refs"][0], "text": "Ours.", "settle": settle})
            verdicts[verdict, library.check(case["move"] | {"layers": [text]})["verdict"]] += 1
    assert verdicts["legal", "legal"] and verdicts["illegal", "illegal"]
    assert not verdicts["legal", "illegal"] and not verdicts["illegal", "legal"]


def test_the_later_changes_set_every_later_parameter_and_give_what_the_ruling_foretold(library):
    judge = shelf_of(library).judge("hf4")
    layer = stored_layer(judge.index, "later-changes")
    later = {id: 1 for id in judge.rules.parameters if id.startswith(LATER)}
    assert {id: value for rule in layer.rules for id, value in rule.sets.items()} == later
    foretold = [case for case in cases("hf4") if "later" in case["expect"]]
    assert foretold
    for case in foretold:
        ruling = library.check(case["move"] | {"with": [*case["move"].get("with", ()), "later-changes"]})
        assert (ruling["verdict"], ruling["later_versions"]) == (case["expect"]["later"], []), case["id"]


def test_the_later_changes_hold_every_note_on_a_later_version(library, shared):
    notes = tomllib.loads((shared / "fourth-edition" / "notes.toml").read_text("utf-8"))["later_version"]
    layer = stored_layer(shelf_of(library).index("hf4"), "later-changes")
    assert sorted(rule.clause for rule in layer.rules) == sorted(note["id"] for note in notes)


def test_hf3_without_its_editors_waives_every_rule_that_is_theirs_alone(library):
    judge = shelf_of(library).judge("hf3")
    layer = stored_layer(judge.index, "without-editors")
    theirs = {id for id, rule in catalog(judge.rules).items() if "This is the editors' own" in rule.says}
    assert {id for rule in layer.rules for id in rule.waives} == theirs
    lifted = 0
    for case in (case for case in cases("hf3") if case["expect"]["verdict"] == "illegal"):
        broken = {c.get("rule") for c in library.check(case["move"])["citations"] if c["role"] == "violated"}
        if broken & theirs:
            ruling = library.check(case["move"] | {"with": [*case["move"].get("with", ()), layer.id]})
            assert theirs.isdisjoint(c.get("rule") for c in ruling["citations"] if c["role"] == "violated")
            lifted += ruling["verdict"] == "legal"
    assert lifted >= 10
