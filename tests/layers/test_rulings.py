"""What house rules do to a verdict, and what the ruling says of them."""

import pytest

from kg.errors import BadInput

CRASH = ("hazard-roll", {"pays_to_skip": True, "wt": 3})
LUNA = ("prospect", {"isru": 0, "site": {"luna": True, "hydration": 1}})
BERNAL = ("adjust-mass", {"craft": "bernal", "dry_mass": 21, "wet_mass": 30, "mass_change": 5})
GIANT = ("land", {"net_thrust": 12, "site": {"size": 10}})
WEAK = ("land", {"net_thrust": 1, "site": {"size": 4, "factory": "nobody"}})
PEBBLE = ("land", {"net_thrust": 1, "site": {"size": 1, "factory": "nobody"}})
NO_GIANTS = ("H5", 'forbid = { action = "land", when = { site.size = ">= 10" } }')


@pytest.fixture
def rule(library, layer):
    def rule(move, *rules, ruleset="hf3", **more):
        carried = {"layers": [layer(*rules, ruleset=ruleset)]} if rules else {}
        return library.check({"ruleset": ruleset, "action": move[0], "facts": move[1], **carried, **more})

    return rule


@pytest.mark.parametrize(
    ("move", "verdict", "ref", "role"),
    [
        (CRASH, "legal", "hf3:H6.1", "applied"),
        (LUNA, "legal", "hf3:A2", "exception"),
        (BERNAL, "legal", "hf3:E1.1", "exception"),
        (PEBBLE, "legal", "hf3:H5.1", "exception"),
        (GIANT, "illegal", "hf3:H5", "violated"),
    ],
)
def test_the_kept_file_changes_verdicts_only_when_it_is_named(
    ours, library, thursday, move, verdict, ref, role
):
    move = {"ruleset": "hf3", "action": move[0], "facts": move[1]}
    ruling, book = ours.check(move | {"with": ["Thursday"]}), ours.check(move)
    first = ruling["citations"][0]
    assert (ruling["verdict"], first["ref"], first["role"], first["layer"]) == (
        verdict,
        ref,
        role,
        "thursday",
    )
    assert book["verdict"] != verdict
    assert ruling["book_alone"] == {key: book[key] for key in ("verdict", "summary", "figures")}
    assert ruling["summary"].endswith(f"By the book alone it is {book['verdict']}.")
    assert library.check(move | {"layers": [thursday.read_text()]}) == ruling


def test_a_changed_number_is_cited_though_the_verdict_stands(rule):
    ruling = rule(("hazard-roll", {"pays_to_skip": True, "wt": 9}), ("H6.1", "set.crash_roll_price = 3"))
    assert (ruling["figures"]["cost"], ruling["book_alone"]["figures"]["cost"]) == (3, 4)
    assert [c["ref"] for c in ruling["citations"] if c.get("layer")] == ["hf3:H6.1"]
    assert ruling["after"]["wt"] == 6


def test_a_house_rule_that_made_no_difference_is_not_cited(rule):
    ruling, book = rule(GIANT, ("H5.1", "waive = true"), ("A2", "waive = true")), rule(GIANT)
    assert (ruling["book_alone"], ruling["house_rules"], ruling["verdict"]) == (None, [], book["verdict"])
    assert not any("layer" in citation for citation in ruling["citations"])


def test_text_alone_is_shown_and_changes_nothing(rule):
    ruling, book = rule(WEAK, ("H5.1", "")), rule(WEAK)
    assert {key: ruling[key] for key in book} == book
    assert [(one["ref"], one["applied"]) for one in ruling["house_rules"]] == [("hf3:H5.1", False)]


@pytest.mark.parametrize("waive", ["true", '["H5.1/too-weak"]', '"h5.1"'])
def test_a_waiver_lifts_its_own_bans_and_no_others(rule, waive):
    assert rule(WEAK, ("H5.1", f"waive = {waive}"))["verdict"] == "legal"
    stalled = ("land", WEAK[1] | {"net_thrust": 0})
    assert rule(stalled, ("H5.1", f"waive = {waive}"))["citations"][0]["ref"] == "hf3:H2.5"


def test_waiving_a_clause_does_not_make_a_wrong_sum_right(rule):
    assert rule(("hazard-roll", {"paid": 1}), ("H6.1", "waive = true"))["verdict"] == "illegal"


def test_two_house_rules_that_do_the_same_do_not_hide_each_other(rule):
    ruling = rule(WEAK, ("H5.1", "waive = true"), ("H5", "waive = true"))
    assert (ruling["verdict"], ruling["book_alone"]["verdict"]) == ("legal", "illegal")
    assert len(ruling["house_rules"]) == 1


@pytest.mark.parametrize(
    ("when", "verdict"),
    [
        ('site.size = "9..11"', "illegal"),
        ('site.size = "< 10"', "legal"),
        ("site.size = [2, 10]", "illegal"),
        ('site.size = "≥ 10", net_thrust = "> 12"', "legal"),
        ('craft = "!= bernal"', "illegal"),
        ('site.name = "Ceres"', "needs-facts"),
    ],
)
def test_conditions(rule, when, verdict):
    assert rule(GIANT, ("H5", f'forbid = {{ action = "land", when = {{ {when} }} }}'))["verdict"] == verdict


def test_of_many_bans_on_one_move_only_the_broken_one_is_cited(rule):
    bans = [
        ("H5", f'forbid = {{ action = "land", when = {{ net_thrust = {n % 15} }} }}') for n in range(1, 27)
    ]
    assert [one["number"] for one in rule(GIANT, *bans)["house_rules"]] == [12]


def test_a_fact_that_a_house_rule_needs_is_asked(rule):
    ruling = rule(("land", {"net_thrust": 12}), NO_GIANTS)
    assert (ruling["verdict"], ruling["questions"][0]["fact"]) == ("needs-facts", "site.size")
    assert ruling["thresholds"][0]["most"] == 9


def test_a_condition_on_a_list_is_met_by_any_item(rule):
    no_pivots = ("H", 'forbid = { action = "fly", when = { route.kind = "pivot" } }')
    for route, verdict in ((["burn", "pivot"], "illegal"), (["burn"], "legal")):
        facts = {"route": route, "net_thrust": 5, "fuel_consumption": 0}
        assert rule(("fly", facts), no_pivots)["verdict"] == verdict


def test_an_allowance_holds_only_on_its_conditions(rule):
    small = ("H5", 'allow = { action = "land", when = { site.size = "<= 3" } }')
    assert (rule(PEBBLE, small)["verdict"], rule(WEAK, small)["verdict"]) == ("legal", "illegal")


def test_of_two_that_collide_the_later_stands_and_both_are_named(library, layer):
    cheap, dear = (layer(("H6.1", f"set.crash_roll_price = {n}"), id=id) for id, n in (("a", 2), ("b", 5)))
    for layers, cost in (([cheap, dear], 5), ([dear, cheap], 2)):
        ruling = library.check({"ruleset": "hf3", "action": CRASH[0], "facts": CRASH[1], "layers": layers})
        [collision] = ruling["collisions"]
        assert ruling["figures"]["cost"] == cost
        assert all(words in collision for words in ("1 of a", "1 of b", "crash_roll_price"))
        assert collision in ruling["warnings"]


def test_a_ban_and_an_allowance_collide_only_where_both_apply(rule):
    strong = ("H5", 'allow = { action = "land", when = { net_thrust = ">= 12" } }')
    for rules, verdict in (((NO_GIANTS, strong), "legal"), ((strong, NO_GIANTS), "illegal")):
        ruling = rule(GIANT, *rules)
        assert (ruling["verdict"], len(ruling["collisions"])) == (verdict, 1)
        assert rule(PEBBLE, *rules)["collisions"] == []


def test_a_chart_is_settled_for_the_entry_that_was_named(rule):
    deimos = ("land", {"net_thrust": 2, "site": {"name": "Deimos", "factory": "nobody"}})
    [point] = rule(deimos)["open_points"]
    answer = 'action = "land", facts = { site.size = 1 }, when = { site.name = "Deimos" }'
    ruled = ("H5.1", f'kind = "ruling"\ndate = 2025-03-27\nsettle = {{ point = "{point["id"]}", {answer} }}')
    ruling = rule(deimos, ruled)
    assert (ruling["verdict"], ruling["book_alone"]["verdict"]) == ("legal", "undecidable")
    assert "2025-03-27" in ruling["citations"][0]["reason"]
    ceres = ("land", {"net_thrust": 2, "site": {"name": "Ceres", "factory": "nobody"}})
    assert rule(ceres, ruled)["verdict"] == "undecidable"
    assert rule(("land", deimos[1] | {"site.size": 3}), ruled)["verdict"] == "illegal"


def test_a_dispute_carries_its_layers_into_the_move(library, layer):
    text = "can I land on a size 10 site with net thrust 12"
    reply = library.ask({"ruleset": "hf3", "text": text, "layers": [layer(NO_GIANTS)]})
    assert reply["ruling"]["verdict"] == library.check(reply["move"])["verdict"] == "illegal"


def test_a_table_file_brings_its_house_rules(library, layer):
    table = {"format": "tablejudge-table", "version": 1, "ruleset": "hf3", "house_rules": [layer(NO_GIANTS)]}
    move = {"ruleset": "hf3", "action": "land", "facts": GIANT[1], "table": table}
    assert library.check(move)["verdict"] == "illegal"
    assert library.check(move | {"without": ["ours"]})["verdict"] == "legal"


def test_a_layer_of_another_game_or_an_unknown_one_is_refused(ours, layer):
    with pytest.raises(BadInput, match="They are for sc"):
        ours.check({"ruleset": "hf3", "action": "land", "layers": [layer(("3.5.1", ""), ruleset="sc")]})
    with pytest.raises(BadInput, match="Did you mean thursday"):
        ours.check({"ruleset": "hf3", "action": "land", "with": ["thursdy"]})


@pytest.mark.parametrize(("ruleset", "clause"), [("hf3", "H5"), ("hf4", "H6")])
def test_a_flight_that_lands_says_that_a_ban_on_landing_was_not_applied(library, layer, ruleset, clause):
    def warnings(route, *rules):
        facts, layers = {"net_thrust": 12, "route": route}, [layer(*rules, ruleset=ruleset)]
        ruling = library.check({"ruleset": ruleset, "action": "fly", "facts": facts, "layers": layers})
        return [warning for warning in ruling["warnings"] if "was not applied" in warning]

    on_landing = (clause, 'forbid = { action = "land", when = { "site.size" = ">= 3" } }')
    on_flying = (clause, 'forbid = { action = "fly", when = { "route.size" = ">= 3" } }')
    burn, site = {"kind": "burn"}, {"kind": "site", "size": 4}
    assert len(warnings([burn, site], on_landing)) == 1
    assert not warnings([burn], on_landing)
    assert not warnings([burn, site], on_landing, on_flying)
