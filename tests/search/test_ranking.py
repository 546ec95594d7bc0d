"""Which clauses a question finds, and in what order."""

import pytest

from benchmarks.search import FORUM, TOP, queries, searching
from kg.search.query.cues import denied
from tests.library.books import KITES, add

LAMPS = """\
Lamps

1. Mines
1.1 With a lamp, a miner digs two spaces.
1.2 A miner who has no lamp digs one space, slowly and while the others wait.

2. Turns
2.1 The first player rolls.
"""


def ids(library, query, ruleset):
    return [hit["id"] for hit in library.search(query, ruleset=ruleset)["hits"]]


@pytest.mark.parametrize(
    ("ruleset", "query", "answer", "within"),
    [
        ("hf3", "can I refuel without a factory", "I8.2", TOP),
        ("hf3", "can I use an operation to refuel my bernal in its starting orbit", "G3.1", TOP),
        ("hf3", "can I trade with other players", "D", TOP),
        ("hf4", "what happens when war starts", "3C3", 1),
    ],
)
def test_a_players_question_finds_its_clause(library, ruleset, query, answer, within):
    assert answer in ids(library, query, ruleset)[:within]


def test_a_question_about_the_rules_is_read_as_no_fact(library):
    actions = library.actions("hf4", "what happens when war starts")["actions"]
    assert [action["id"] for action in actions if action["fits"]] == []


def test_a_general_rule_comes_before_its_exceptions(library, fresh):
    found = ids(library, "can I trade with other players", "hf3")
    assert found.index("D") < found.index("P1.2")
    add(fresh, KITES)
    assert ids(fresh, "when does a kite fall", "kites")[:2] == ["2.2", "2.3"]
    assert ids(fresh, "box kite", "kites")[0] == "2.3"


@pytest.mark.parametrize(
    ("query", "first"),
    [("dig with a lamp", "1.1"), ("dig without a lamp", "1.2"), ("dig if I don't have a lamp", "1.2")],
)
def test_without_and_no_change_the_meaning(fresh, query, first):
    add(fresh, LAMPS, "lamps.txt")
    assert ids(fresh, query, "lamps")[0] == first


@pytest.mark.parametrize("text", ["no one digs", "no more than two", "it may not dig", "no, a lamp"])
def test_not_every_no_denies_a_thing(text):
    assert denied(text) == []


@pytest.mark.parametrize("word", ["white", "fist"])
def test_a_real_word_is_not_mended(fresh, word):
    add(fresh, LAMPS, "lamps.txt")
    assert fresh.search(f"can a miner dig with a {word}", ruleset="lamps")["searched_for"] is None
    assert fresh.search("frist player", ruleset="lamps")["searched_for"] == "first player"


def test_reported_speech_need_not_be_in_the_book(fresh):
    add(fresh, KITES)
    found = fresh.search('he shouts "stop the play" when our kites get tangled', ruleset="kites")
    assert found["hits"][0]["id"] == "2.2"
    assert fresh.search('he shouts "stop the play" and walks off', ruleset="hf3")["hits"]


def test_the_story_around_a_question_does_not_drown_it(library):
    trials = queries(FORUM)
    assert sum(trial.passes(searching(library)) for trial in trials) >= 0.75 * len(trials) > 0


def test_one_official_book_does_not_bury_the_summaries_of_the_others(fresh, shared):
    fresh.add(shared / "rulebooks" / "hf4.txt")
    trials = [trial for trial in queries(shared / "fourth-edition" / "key") if trial.within == TOP]
    assert sum(trial.passes(searching(fresh)) for trial in trials) >= 0.85 * len(trials) > 0
