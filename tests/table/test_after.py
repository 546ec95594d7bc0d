"""What legal moves change, and that each game's declarations name what it has."""

import pytest

from benchmarks.cases import cases
from kg.judge.move import facts_of, read_move
from kg.library import shelf_of
from kg.rules.after import Made, after, declared_by
from kg.table.kept import kept_by

GAMES = pytest.mark.parametrize("game", ["hf4", "hf3", "hf2", "sc"])
CRAFT = {"dry_mass": 4, "wet_mass": 9, "base_thrust": 3, "fuel_consumption": 2, "mass_modifier": -1}
COLONY = {"population": 30, "planet": "terran", "capacity": 60, "factories": 10}
RED = {"player": "red", "politics": "start"}


@pytest.mark.parametrize(
    ("game", "action", "facts", "table", "expected"),
    [
        ("hf3", "fly", {"route": ["burn", "burn"]}, CRAFT, {"wet_mass": 7, "mass_modifier": None}),
        ("hf3", "boost", {"mass": 4}, {"wt": 9}, {"wt": 5}),
        ("hf3", "boost", {"mass": 4}, {"wt": 3}, {}),
        ("hf3", "income", RED, {"wt": 1}, {"wt": 3}),
        ("hf3", "land", {"net_thrust": 5, "site": {"name": "Phobos"}}, {}, {"position": "Phobos"}),
        ("hf3", "add-fuel", {"tanks": 2, "wet_mass": "8 1/2"}, {}, {"wet_mass": None}),
        ("hf4", "add-fuel", {"tanks": 2, "wet_mass": "8 1/2"}, {}, {"wet_mass": "21/2"}),
        ("hf4", "income", {}, {"aqua": 5}, {"aqua": 6}),
        ("hf4", "income", {}, {}, {}),
        ("hf2", "income", RED | {"performer": "crew"}, {"wt": 1}, {"wt": 3}),
        ("sc", "emigrate", {"emigrants": 5}, COLONY, {"population": 31}),
        (
            "sc",
            "research",
            {"technology": "speed-3", "invested": 5, "invested_before": 10, "price": 15, "ip": 20},
            {"technologies": ["fighter"]},
            {"invested_before": 15, "technologies": ["fighter", "speed-3"], "ip": 15},
        ),
    ],
)
def test_after(library, game, action, facts, table, expected):
    assert (
        library.check({"ruleset": game, "action": action, "facts": facts, "table": table})["after"]
        == expected
    )


@pytest.mark.parametrize("game", ["hf3", "hf4"])
def test_a_craft_that_crashes_is_forgotten(library, game):
    facts = {"route": ["burn", {"kind": "hazard", "roll": 1}]}
    ruling = library.check({"ruleset": game, "action": "fly", "facts": facts, "table": CRAFT})
    assert (ruling["verdict"], ruling["after"]["wet_mass"], ruling["after"]["dry_mass"]) == (
        "legal",
        None,
        None,
    )


def test_what_the_move_says_wins_over_a_table_that_cannot_be_true_with_it(library):
    move = {"ruleset": "hf3", "action": "adjust-mass", "facts": {"mass_change": 1, "dry_mass": 10}}
    assert library.check(move | {"table": {"wet_mass": 9}})["from_table"] == []


def test_a_total_that_is_not_known_is_worked_out_from_the_tables_parts(library):
    move = {"ruleset": "hf3", "action": "land", "facts": {"net_thrust": None}, "table": CRAFT}
    assert library.check(move)["figures"]["net_thrust"] == 2


@GAMES
def test_no_missing_fact_or_figure_breaks_a_declaration(library, game):
    judge = shelf_of(library).judge(game)
    for move in (read_move(case["move"]) for case in cases(game)):
        facts, _ = facts_of(move, action := judge.action(move.action))
        for known in (facts, dict.fromkeys(facts)):
            assert isinstance(after(judge.package, Made(action, known, {}, {}, [])), dict)


@GAMES
def test_the_declarations_name_actions_and_facts_that_the_game_has(library, game):
    judge = shelf_of(library).judge(game)
    kept = kept_by(judge.package)
    actions = {
        *declared_by(judge.package),
        *kept.operations,
        *kept.free_actions,
        *kept.other_meaning,
        *kept.next,
    }
    actions |= {id for ids in kept.next.values() for id in ids} | {
        id for ids in kept.carries for id in ids.split()
    }
    facts = {name for chart in kept.charts.values() for name in chart.facts}
    for kind in kept.kinds.values():
        actions |= {*(kind.actions or ()), *kind.at_the_craft, *kind.listed_by}
        facts |= {
            *kind.facts,
            *kind.within,
            *(name for names in kind.follows_from.values() for name in names),
        }
    assert actions - judge.by_id.keys() == set()
    names = {spec.name for action in judge.by_id.values() for spec in action.specs.values()}
    assert facts - names - {"position"} == set()
