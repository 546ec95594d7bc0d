"""Books, and parts of books, that have headings and no numbers. A `|` is a line break."""

import pytest

from kg.parse import ids
from kg.parse.wording import squash
from kg.read import read
from tests.parse import unnumbered
from tests.parse.parsing import cited, lost_words, parse

RULES = "1.1 Crates|Two fit in a barge.||1.2 Storms|Barges sink.||1.3 Winning|Ten coins win.||"


def book(text, name="book.txt", **options):
    return parse(text.replace("|", "\n"), name, **options)


def outline(text, name="book.txt"):
    return [(clause.id, clause.parent) for clause in book(text, name).clauses]


@pytest.mark.parametrize("name", unnumbered.FORMATS)
def test_each_section_is_found_with_its_text_parent_and_link(name):
    for seed in range(2 if name.endswith(("pdf", "docx")) else 12):
        sections = unnumbered.invent(seed)
        data = unnumbered.FORMATS[name](sections)
        found = parse(data, name)
        meant = [one.title.lower().replace(" ", "-") for one in sections]
        assert (found.title, list(found.by_id)) == (unnumbered.TITLE, meant), seed
        for section, clause in zip(sections, found.clauses, strict=True):
            assert squash(clause.text) == squash("".join(section.paragraphs)), seed
            assert bool(clause.parent) == (section.depth and name not in unnumbered.FLAT), seed
            assert [id.replace("-", " ") in clause.text.lower() for id in cited(clause)] == [True], seed
        assert not lost_words(read(data, name), found)


def test_ids_stay_when_a_later_version_adds_sections():
    def titled(*sections):
        found = book("|".join(["# Barges", *(f"{one}|It is so for {one[3:]}." for one in sections)]), "a.md")
        return {clause.text + str(clause.parent): clause.id for clause in found.clauses}

    old = ["## Setup", "## Setting Up the Game for Two Players", "## Combat", "### Example"]
    added = ["## Solo Play", "### Setup", "### Example", "## Setting Up the Game for Two Teams"]
    assert titled(*old).items() <= titled(*added, *old).items()


@pytest.mark.parametrize(
    ("title", "id"),
    [
        ("The Player’s Turn", "players-turn"),
        ("2. Trade & Build", "trade-build"),
        ("Café Rules!", "cafe-rules"),
        ("5-6 Players", "part-5-6-players"),
        ("Moving the Robber to a New Hex", "moving-robber-new-hex"),
        ("Export", "export-section"),
    ],
)
def test_an_id_is_made_of_the_title(title, id):
    assert list(book(f"## Aim|Win it all.|## {title}|Do it so.|## End|Stop there.", "a.md").by_id)[1] == id


def test_titles_in_another_script_get_ids_of_their_own():
    found = book("## Подготовка|Раздайте карты.|## Бой|Бросьте кубик.", "a.md")
    assert len(found.by_id) == 2
    assert all(ids.is_named(id) and id.isascii() for id in found.by_id)


def test_words_before_the_first_heading_are_a_clause():
    found = book("# Barges|The youngest player starts.|## Setup|Deal five.|## End|Stop.", "a.md")
    assert (found.title, found.by_id["preface"].text) == ("Barges", "The youngest player starts.")


def test_a_contents_list_that_counts_its_entries_gives_no_numbers():
    contents = "# Barges|## Contents|1. Setup|2. Combat|3. Winning||"
    found = book(contents + "## Setup|Deal five.|## Combat|Roll a die.|## Winning|Ten coins win.", "a.md")
    assert list(found.by_id) == ["setup", "combat", "winning"]


def test_a_heading_that_is_drawn_twice_is_read_once():
    found = book("GameGame SetupSetup|Deal five cards to each.||Game End Game End|Ten coins win the game.")
    assert [clause.title for clause in found.clauses] == ["Game Setup", "Game End"]


def test_a_list_of_short_lines_holds_no_headings():
    text = (
        "Components|Game Board|Red Dice|Blue Dice|Score Pad|Toll Cards||Setup|Put the board on the table.||"
        "Playing|Roll the dice and move.|Example:|Ann rolls a six and moves.|Figure 2|The barge has moved on."
    )
    assert list(book(text).by_id) == ["components", "setup", "playing"]


def test_numbered_headings_under_one_section_are_sections_too():
    text = (
        "Setup|Deal five cards to each of the players.|Your Turn|Do these two things in order.|"
        "1. Draw|Take the top card of the deck.|2. Sail|Move your barge one space.|"
        "Scoring|Each crate is worth a coin.|Winning|The first player with ten coins wins."
    )
    assert outline(text)[1:4] == [("your-turn", None), ("draw", "your-turn"), ("sail", "your-turn")]


def test_paragraphs_that_count_on_through_the_headings_keep_their_numbers():
    text = "Setup|1. Deal five.|2. Take a barge.||Play|3. Roll a die.|4. Move.||End|5. Ten coins win."
    assert list(book(text).by_id) == ["1", "2", "3", "4", "5"]


@pytest.mark.parametrize(
    ("words", "targets"),
    [
        ("See Combat.", ["combat"]),
        ("Do so (see end of the game).", ["end-of-the-game"]),
        ("See “Combat” and “End of the Game”.", ["combat", "end-of-the-game"]),
        ("It is explained in the Combat section.", ["combat"]),
        ("You may see combat.", []),
        ("A barge in Combat may not load.", []),
    ],
)
def test_a_reference_by_title(words, targets):
    found = book(f"## Setup|{words}|## Combat|Roll a die.|## End of the Game|Count up.", "a.md")
    assert cited(found.by_id["setup"]) == targets


def test_a_list_in_a_scenario_is_no_part_of_the_last_rule():
    found = book(RULES + "Flood Scenario|Set it up in this way:|(a) Take a barge.|(b) Sink it.")
    assert list(found.by_id) == ["1.1", "1.2", "1.3", "flood-scenario"]


def test_a_chapter_with_no_number_holds_its_rules():
    text = "SETUP|1.1 Deal five.|1.2 Each player takes a barge.|COMBAT|It is short.|2.1 Roll.|2.2 Add."
    assert outline(text)[2:5] == [("1.2", "setup"), ("combat", None), ("2.1", "combat")]
    assert book(text).by_id["1.2"].text == "Each player takes a barge."


def test_a_book_that_numbers_only_its_chapters_has_sections_under_them():
    text = (
        "## 1. Setup|Deal five.|## 2. Play|### Moving|Roll a die.|### Loading|Take a crate.|## 3. End|Stop."
    )
    assert outline(text, "a.md")[1:4] == [("2", None), ("moving", "2"), ("loading", "2")]


@pytest.mark.parametrize(
    "heading", ["Game end:", "*** GAME END ***", "[Game End]", "G A M E E N D", "GAME END."]
)
def test_ways_to_type_a_heading(heading):
    found = book(f"Setup|Deal five cards to each.||{heading}|The first player with ten coins wins.")
    assert [squash(clause.title) for clause in found.clauses] == ["setup", "gameend"]


def test_rules_after_the_credits_are_a_clause():
    found = book(RULES + "Credits|Made by us.||Solo Scenario|You sail with only one barge.")
    assert ("solo-scenario" in found.by_id, found.back[-1].text) == (True, "Made by us.")


def test_a_manifest_may_choose_headings_over_numbers():
    text = "1. Setup|Deal five cards to all.|2. Combat|Roll a die for each.|3. Winning|Ten coins win it."
    found = book(text, edit=lambda manifest: manifest.replace('forms = ["1"]', "forms = []"))
    assert (list(book(text).by_id), list(found.by_id)) == (["1", "2", "3"], ["setup", "combat", "winning"])


def test_such_a_book_is_searched_exported_and_linted(fresh, tmp_path):
    sections = unnumbered.invent(0)
    sections[4].paragraphs.append("A zeppelin never lands.")
    (tmp_path / "barges.txt").write_bytes(unnumbered.spaced(sections))
    fresh.add(tmp_path / "barges.txt")
    clauses = [(one["id"], one["title"], one["parent"]) for one in fresh.clauses("barges")["clauses"]]
    assert fresh.search("zeppelin", ruleset="barges")["hits"][0]["id"] == clauses[4][0]
    assert fresh.lint("barges")["faults"] == []
    again = parse(fresh.export("barges", "md"), "again.md")
    assert [(one.id, one.title, one.parent) for one in again.clauses] == clauses
