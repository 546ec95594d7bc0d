"""Stellar Conquest's charts are their source's numbers, and only suggestions until a player confirms them."""

import tomllib

import pytest

from kg.errors import BadInput
from source_rules.sc.charts import chart, hexes_between, locate, research_row
from source_rules.sc.table.player import Technology
from source_rules.sc.table.purchase import Item


@pytest.fixture(scope="module")
def source(shared):
    return tomllib.loads((shared / "data" / "sc-charts.toml").read_text("utf-8"))


def check(library, action, **facts):
    return library.check({"ruleset": "sc", "action": action, "facts": facts})


@pytest.mark.parametrize("name", ["attack", "prices", "research", "board", "star_cards"])
def test_each_chart_names_its_sources_and_doubts(name):
    assert chart(name)["sources"]
    assert chart(name)["doubts"]


def test_the_attack_table_is_the_sources(library, source):
    for row in source["attack"]["rows"]:
        ruling = check(library, "fire", firer=row["attacker"], target=row["target"], roll=1)
        figures = (ruling["provisional"] or ruling)["figures"]
        assert (figures["dice"], figures.get("kill_number")) == (row["dice"], row.get("max"))
        assert figures["hit"] == (row.get("min") == 1 or row.get("automatic") == "kill")


def test_prices_and_research_are_the_sources(source):
    prices = [chart("prices")["item"][item] for item in Item]
    rows = source["prices"]["rows"]
    assert [(p["price"], p.get("needs")) for p in prices] == [(r["cost"], r.get("requires")) for r in rows]
    for technology, row in zip(Technology, source["research"]["rows"], strict=True):
        ours = [research_row(technology).get(key) for key in ("class", "level", "price", "lower", "after")]
        assert ours == [row.get(key) for key in ("class", "level", "cost", "reduced_cost", "reduced_with")]


def test_the_board_is_the_sources(source):
    for row in source["stars"]["rows"]:
        assert locate(row["name"])[:2] == (row["hex"], row["column"])
    assert chart("board")["clouds"] == source["clouds"]["hexes"]


@pytest.mark.parametrize("center", ["K10", "L10"])
def test_a_hex_has_six_neighbors_and_twelve_hexes_at_two(center):
    distances = [hexes_between(center, f"{column}{row}") for column in "HIJKLMNO" for row in range(5, 16)]
    assert [distances.count(n) for n in (0, 1, 2)] == [1, 6, 12]


@pytest.mark.parametrize("place", ["Sol", "GG1", "AB3", "B21", "A0", "11"])
def test_a_place_off_the_board_is_bad_input(library, place):
    with pytest.raises(BadInput, match="a hex from A1 to FF20"):
        check(library, "measure-distance", start="Sirius", end=place)


def test_a_sheets_suggestions_are_confirmed_in_one_step_or_corrected(library):
    colony = {"population": 30, "planet": "terran", "research_ip": 35, "factories": 20}
    sheet = {
        "colonies": [colony | {"purchases": [{"item": "fighter"}]}],
        "research": [{"technology": "fighter", "invested": 35}],
    }
    ruling = check(library, "production-turn", **sheet)
    suggested = {"colonies.0.purchases.0.price": 20, "research.0.price": 35}
    assert ruling["verdict"] == "undecidable"
    assert {question["fact"]: question["suggestion"] for question in ruling["questions"]} == suggested
    assert check(library, "production-turn", **sheet, **suggested)["verdict"] == "legal"
    corrected = suggested | {"research.0.price": 36}
    assert check(library, "production-turn", **sheet, **corrected)["verdict"] == "illegal"


@pytest.mark.parametrize(("invested", "per_million"), [(9, 1), (10, 2)])
def test_industry_completed_on_a_sheet_sets_the_suggested_factory_limit(library, invested, per_million):
    colony = {"population": 20, "planet": "barren", "factories": 20, "research_ip": invested}
    project = {"technology": "improved-industrial-technology", "level": 2, "level_one_owned": 1, "price": 55}
    ruling = check(
        library,
        "production-turn",
        technologies=["industrial-technology"],
        colonies=[colony | {"purchases": [{"item": "factory", "price": 4}]}],
        research=[project | {"invested_before": 45, "invested": invested}],
    )
    assert [question["suggestion"] for question in ruling["questions"]] == [per_million]
