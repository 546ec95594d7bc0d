"""What a hit shows, and what is said when the answer is elsewhere."""

import pytest
from bs4 import BeautifulSoup

from kg.errors import BadInput
from kg.manifest import read_manifest
from kg.search.query.absent import absent_books
from tests.library.books import add
from web.app import create_app

FILLER = "The wind blows as it likes and the players wait for it. " * 8
BALLOONS = f"""\
Balloons

1. Flying
1.1 A balloon comes down when:
1.1.1 its burner is cold; or
1.1.2 a goose pecks it.
1.2 Ballast. Each sack dropped lifts a balloon one level.

Special Case: {FILLER}Over water no ballast is dropped on swimmers. {FILLER}

1.3 Ropes. A rope holds a balloon at its level.

Example: Ann ties her rope to the steeple and stays put.

2. Landing
2.1 Fields. Anywhere will do.
"""


@pytest.fixture
def balloons(fresh):
    add(fresh, BALLOONS, "balloons.txt")
    return lambda query: {
        hit["id"]: hit["snippet"] for hit in fresh.search(query, ruleset="balloons")["hits"]
    }


@pytest.fixture
def client(library):
    return create_app(library).test_client()


def soup(client, address):
    return BeautifulSoup(client.get(address, follow_redirects=True).text, "html.parser")


def test_the_first_hit_shows_the_rule_and_not_its_note(library):
    hit = library.search("when does the game end", ruleset="hf2")["hits"][0]
    assert hit["id"] == "22.1"
    assert hit["snippet"].startswith("Play stops")
    assert hit["snippet"].count("\n• ") == 2


def test_the_first_hit_does_not_stop_at_a_colon(library, client):
    hit = library.search("what ships do I start with", ruleset="sc")["hits"][0]
    assert hit["snippet"].replace("• ", "") == library.clause("sc:2.7.1")["text"]
    first = soup(client, "/search?ruleset=sc&q=what ships do I start with").select_one(".hits > li")
    assert "scout" in " ".join(item.text for item in first.select("ul li")).lower()


def test_a_list_of_numbered_clauses_is_shown_with_its_lead_in(balloons):
    assert balloons("1.1")["1.1"].split("\n") == [
        "A balloon comes down when:",
        "• 1.1.1 its burner is cold; or",
        "• 1.1.2 a goose pecks it.",
    ]
    assert balloons("goose")["1.1.2"] == "A balloon comes down when:\n• a goose pecks it."


def test_an_example_keeps_its_label_and_follows_its_rule(balloons):
    assert balloons("Ann ties")["1.3"].startswith("A rope holds a balloon at its level.\nExample: Ann")
    assert balloons("rule 2.1 Ann ties")["1.3"].startswith("Example: Ann")


def test_a_special_case_that_is_cut_keeps_its_label(balloons):
    assert balloons("rule 2.1 swimmers over")["1.2"].startswith("Special Case: …")


def test_a_modules_paragraph_is_labelled_in_the_whole_book_and_gone_without_it(library):
    def shown(**setup):
        return library.search("I8.1", ruleset="hf3", **setup)["hits"][0]["snippet"]

    assert "[GW thrusters] 1 unit of isotope" in shown()
    assert "isotope" not in shown(without=["gw-thruster"])


def test_words_whose_rule_is_in_a_module_that_is_off_lead_to_it(library, client):
    found = library.search("hostile recruit", ruleset="hf3", without=["colonist"])
    assert "out of play in this setup: it needs Colonists" in found["notice"]
    assert found["needs"] == ["colonist"]
    (link, again) = soup(client, "/search?ruleset=hf3&without=support&q=hostile recruit").select(".notice a")
    assert link["href"].startswith("/hf3/" + found["elsewhere"][0]["id"])
    assert soup(client, again["href"]).select_one(".hits .id").text == found["elsewhere"][0]["id"]
    assert library.search("crash hazard", ruleset="hf3", without=["colonist"])["notice"] is None


@pytest.mark.parametrize("typed", ["3D4c", "3d4 (c)", "rule 3D4c", "hf4:3D4c"])
def test_an_id_of_another_game_leads_there(library, typed):
    found = library.search(typed, ruleset="hf3")
    assert "belongs to High Frontier 4" in found["notice"]
    assert [clause["ref"] for clause in found["elsewhere"]] == ["hf4:3D4c"]


@pytest.mark.parametrize(
    ("ruleset", "query", "book"),
    [
        ("hf4", "4B2a", "Module 4"),
        ("hf4", "what if I deliver a contract late", "Module 4"),
        ("hf4", "how do I set up module 5", "Module 5"),
        ("hf4", "V4", "appendix"),
        ("hf4", "how does the quick start work", "appendix"),
        ("hf2", "6.4B", "sections 1 to 13"),
        ("hf2", "how do I prospect", "sections 1 to 13"),
        ("sc", "xyzzy", "the printed charts"),
    ],
)
def test_an_answer_in_a_book_that_is_not_at_hand_is_said_to_be(library, ruleset, query, book):
    notice = library.search(query, ruleset=ruleset)["notice"]
    assert book in notice
    assert "not at hand" in notice


@pytest.mark.parametrize("query", ["how do I promote a bernal", "factory-assist landing", "hostile recruit"])
def test_what_the_book_answers_is_not_put_down_to_an_absent_one(library, query):
    assert library.search(query, ruleset="hf2")["notice"] is None


@pytest.mark.parametrize("row", ["names = ['x']", "title = 'x'\nids = '('", "title = 'x'\nnames = 'y'"])
def test_a_malformed_absent_book_is_named(row):
    with pytest.raises(BadInput, match=r"\[\[search.absent\]\] takes"):
        absent_books(read_manifest(f"id = 'g'\ntitle = 'G'\n[[search.absent]]\n{row}"))


def test_an_id_that_exists_once_goes_straight_to_its_clause(client):
    assert client.get("/search?q=3d4c").location == "/hf4/3D4c"
    assert client.get("/search?q=3d4c&ruleset=hf4&without=futures").location == "/hf4/3D4c?without=futures"


@pytest.mark.parametrize("query", ["q=H5", "q=M1.5.1&ruleset=hf3", "q=what does H5.4 say&ruleset=hf3"])
def test_an_id_that_exists_twice_or_stands_in_a_sentence_lists_hits(client, query):
    assert client.get(f"/search?{query}").status_code == 200


@pytest.mark.parametrize("query", ["h5.4", "F9.9", "what does H5.4 say"])
def test_a_lookup_in_hf3_says_whose_numbers_it_has(client, query):
    assert "renumbered" in soup(client, f"/search?ruleset=hf3&q={query}").main.text


def test_words_get_no_note_on_numbers(library):
    assert library.search("crash hazard", ruleset="hf3")["id_note"] is None


def test_a_rule_that_stands_only_in_the_glossary_is_shown(library):
    (term,) = library.search("war grants", ruleset="hf4", without=["module-3"])["terms"]
    assert term["name"] == "War of Independence"
    assert "war grants" in term["snippet"]


def test_a_headings_words_are_searched_for_though_they_are_its_id(fresh):
    sections = ["# Gliders", "## Setup", "Deal wings.", "## Flying", "After setup, go.", "## Ending", "Land."]
    text = "\n\n".join(sections)
    add(fresh, text, "gliders.md")
    found = fresh.search("setup", ruleset="gliders")
    assert ([hit["id"] for hit in found["hits"]], found["lookup"]) == (["setup", "flying"], None)
