"""Small inputs that went wrong, here or in other parsers. A `|` is a line break."""

import pytest

from tests.parse.parsing import cited, parse
from web.app import create_app


def book(text, name="book.txt"):
    return parse(text.replace("|", "\n"), name)


def added(library, folder, name, text, **options):
    (folder / name).write_text(text.replace("|", "\n"), "utf-8")
    return library.add(folder / name, **options)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1.1 Follow 2.1(a) through|(c) in order.", "1.1"),
        ("1.02 Turn. In order:|1. Load.|2. Sail.|3. Rest.|2.01 Storms. Roll.", "1.02 2.01"),
        (
            "1. A barge holds two.|2.(1) A barge sinks.|(2) Locks are safe.|3. Ten coins win.",
            "1 2 2(1) 2(2) 3",
        ),
        ("1.2 a. It sinks.|b. It burns.", "1.2 1.2a 1.2b"),
        (
            "1.A. It floats if: 1.A.1. It is dry; and|1.A.2. It is light.|1.B. It sinks.",
            "1.A 1.A.1 1.A.2 1.B",
        ),
        ("# 2024-2025 Rules|1.1 Go.|1.2 Stop.", "1.1 1.2"),
        ("1.1 Odds. Round down:|2:1 Attacker wins.|3:1 Defender flees.|1.2 Stop.", "1.1 1.2"),
        (
            "1.1 Turn|A. Deal|B. Sail|C. Rest|A. Deal: Take two.|B. Sail: Go.|C. Rest: Nap.",
            "1.1 1.1A 1.1B 1.1C",
        ),
    ],
)
def test_the_clauses(text, meant):
    assert list(book(text).by_id) == meant.split()


def test_a_style_of_label_may_come_back_further_down():
    found = book("1.1 Terrain|(a) Move.|(1) Land.|(i) Roads.|(a) Bridges.")
    assert [clause.parent for clause in found.clauses] == [None, *list(found.by_id)[:-1]]
    assert found.clauses[-1].id == "1.1(a)(1)(i)(a)"


def test_a_reference_goes_to_the_deepest_clause_named():
    found = book("1.1 See 2.1(b)(iv).|2.1 Go.|(a) Up.|(b) Down.|(i) One.|(ii) Two.|(iii) Three.|(iv) Four.")
    assert cited(found.by_id["1.1"]) == ["2.1(b)(iv)"]


def test_the_next_sentence_names_no_other_book():
    found = book("1.1 See rule 4.1. The Naval Module adds ships.|4.1 Ships float.")
    assert cited(found.by_id["1.1"]) == ["4.1"]


def test_a_section_of_another_book_is_no_link():
    found = book("1. Two fit.|2. Appeals follow section 1 of the League Handbook.|3. Ten coins win.")
    assert cited(found.by_id["2"]) == []


def test_steps_stay_under_their_heading():
    text = "# Barges|## Setup|Deal five.|## Combat|1. Roll.|2. Add.|3. Remove.|## Winning|Ten coins win."
    found = book(text, "book.md")
    assert list(found.by_id) == ["setup", "combat", "winning"]
    assert found.by_id["combat"].text == "1. Roll.\n2. Add.\n3. Remove."


def test_a_step_is_not_the_next_chapter():
    found = book("1.01 Crates. Two fit.|1.02 Turn. In order:|1. Load.|2. Sail.|2.01 Storms. Roll.")
    assert [(clause.id, clause.parent) for clause in found.clauses] == [
        ("1.01", None),
        ("1.02", None),
        ("2.01", None),
    ]
    assert "Sail" in found.by_id["1.02"].text


def test_a_scenario_is_no_part_of_the_last_rule(fresh, tmp_path):
    text = "1.2 Storms|Barges sink.||1.3 Winning|Ten coins win.||Scenarios||Spring Flood|"
    text += "Start with three barges."
    added(fresh, tmp_path, "barges.txt", text)
    assert fresh.clause("barges:1.3")["text"] == "Ten coins win."
    assert fresh.clause("barges:spring-flood")["parent"] == "scenarios"
    assert fresh.search("three barges", ruleset="barges")["hits"][0]["id"] == "spring-flood"


@pytest.mark.parametrize(
    ("rule", "next", "sign"), [("1.1", "1.2", "/"), ("8", "9", ":"), ("1.1", "1.2", ":")]
)
def test_ids_with_a_stroke_or_a_colon(rule, next, sign):
    one, two = f"{rule}{sign}1", f"{rule}{sign}2"
    found = book(f"{rule} Barges.|{one} A crate is a ton.|{two} A pilot is free.|{next} See {two}.")
    assert list(found.by_id) == [rule, one, two, next]
    assert (found.by_id[two].parent, cited(found.by_id[next])) == (rule, [two])


def test_a_hundred_heads_its_rules():
    found = book("100. General|101.1 Ten coins win.|200. Barges|201.1 Two crates fit.")
    assert [clause.parent for clause in found.clauses] == [None, "100", None, "200"]


def test_a_list_of_items_links_to_each():
    found = book(
        "1.1 Acts|(1) Move:|(a) Sail.|(b) Row.|(2) Load.|(3) Acting under (1)(a) or (2) costs a coin."
    )
    assert cited(found.by_id["1.1(3)"]) == ["1.1(1)(a)", "1.1(2)"]


def test_reserved_numbers_are_no_text_and_no_reference():
    found = book("§ 7.2 Storms.|Barges sink.|§§ 7.3-7.5 [Reserved]|§ 7.6 Harbours.")
    assert (list(found.by_id), found.by_id["7.2"].text) == (["7.2", "7.6"], "Barges sink.")
    assert not [link for clause in found.clauses for link in clause.links()]


@pytest.mark.parametrize(
    ("text", "modules"),
    [
        ("1. SETUP|1.1 Deal five.|2. POPULATION EXPANSION|2.1 Add a token.", []),
        ("1. SETUP|1.1 Deal five.|2. NAVAL EXPANSION|2.1 This expansion adds ships.", ["naval"]),
        ("1. Otters|1.1 They swim.|2. Components|2.1 River Module|Ten otters.", []),
        ("Setup|Deal five to each.|Solo Variant|You play it alone.|Scoring|Count your own coins.", []),
        ("## Setup|Deal five.|## Solo Variant|You play alone.|### Scoring|Count.|## End|Stop.", ["solo"]),
    ],
)
def test_a_module_is_guessed_only_where_it_holds_its_rules(text, modules):
    assert [module.id for module in book(text).modules] == modules


@pytest.mark.parametrize("words", ["line-of-sight", '"unclosed', "NEAR(", "*"])
def test_no_search_is_an_error(fresh, tmp_path, words):
    added(fresh, tmp_path, "barges.txt", "1.1 A barge needs line-of-sight.|1.2 Ten coins win.")
    hits = fresh.search(words, ruleset="barges")["hits"]
    assert [hit["id"] for hit in hits] == ["1.1"] * (words == "line-of-sight")


def test_a_renumbered_rule_has_moved(fresh, tmp_path):
    rule = "Storms. A barge that is caught in a storm sinks with all of its crates."
    (tmp_path / "old.txt").write_text(f"1.1 Crates. Two fit.\n1.2 {rule}")
    (tmp_path / "new.txt").write_text(f"1.1 Crates. Two fit.\n1.2 Locks. Pay a coin.\n1.3 {rule}")
    changes = fresh.diff(tmp_path / "old.txt", tmp_path / "new.txt")
    assert [(one["kind"], one["new"]) for one in changes["changes"]] == [("added", "1.2"), ("moved", "1.3")]


def test_a_companion_cites_another(fresh, tmp_path):
    added(fresh, tmp_path, "game.txt", "1.1 Barges float.|1.2 Ten coins win.")
    added(
        fresh,
        tmp_path,
        "core.txt",
        "H5. Rivers|a. Up.|H6. Locks|a. Open.|b. Shut.|c. Pay.",
        companion_of="game",
    )
    added(
        fresh,
        tmp_path,
        "extra.txt",
        "X1. Pilots|They pay too (H6c).|X2. Mates|They row.",
        companion_of="game",
    )
    assert "core:H6c" in fresh.clause("extra:X1")["references"]


def test_an_id_with_a_stroke_has_an_address(fresh, tmp_path):
    added(fresh, tmp_path, "barges.txt", "1.1 Barges.|1.1/1 A crate is a ton.|1.1/2 A pilot is free.")
    client = create_app(fresh).test_client()
    assert client.get("/api/v1/rulesets/barges/clauses/1.1%2F2").json["text"] == "A pilot is free."
    assert "A pilot is free." in client.get("/barges/1.1/2").text


def test_a_manifest_from_before_revisions_keeps_its_ids():
    """It pins the numbering of that time, and users may have cited even its false clauses."""
    stored = 'id = "barges"\ntitle = "Barges"\n[numbering]\nforms = ["1", "1.1"]\nitems = []\n'
    text = "1.01 Crates. Two fit.|1.02 Turn. In order:|1. Load.|2. Sail.|2.01 Storms. Roll.||Flood|Go on."
    found = parse(text.replace("|", "\n"), edit=lambda _: stored)
    assert list(found.by_id) == ["1.01", "1.02", "2", "2.01"]
