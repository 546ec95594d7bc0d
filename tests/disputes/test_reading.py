"""How patterns become facts, on an invented game."""

from enum import StrEnum
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.disputes.reading.facts import read_facts
from kg.disputes.reading.sentence import Sentence
from kg.disputes.words.patterns import Parser
from kg.disputes.words.vocabulary import Vocabulary
from kg.errors import BadInput
from kg.rules import Action, Facts, fact, rare, stated
from kg.rules.values import flatten, plain

Colour = StrEnum("Colour", ["red", "blue"])
Owner = StrEnum("Owner", ["you", "opponent", "nobody"])
Space = StrEnum("Space", ["burn", "pivot", "lander"])


class Step(Facts):
    kind: Space = fact("Which space?")
    bonus: int = fact("Bonus?", range=(0, 9), usually=0)


class Landing(Facts):
    size: int = fact("Size?", range=(1, 11))
    thrust: int = fact("Net thrust?", range=(-5, 30), words=("thrust", "net thrust"))
    base: int = fact("Base thrust?", range=(0, 15), words=("base thrust",))
    tanks: Fraction = fact("Tanks?", range=(0, 2000))
    mass: int = fact("Mass?", range=(0, 20))
    rolls: list[int] = fact("Dice?", range=(1, 6))
    player: Colour = fact("Who moves?")
    factory: Owner = fact("Whose factory?", usually=Owner.nobody)
    chute: bool = rare("Parachute?", "", words=("parachute",))
    colony: bool = rare("Colony?", "", words=("colony",))
    paid: int = stated("Paid?", (0, 99), words=("pay",))
    route: list[Step] = fact("Route?", usually=())


WORDS = """
[table]
players = ["red", "blue"]
[mass]
is = "mass #"
sum = true
[rolls]
is = ["@rolled #", "{@rolled # [,] [and]} #"]
[factory]
you = ["my ~ factory", "@i_have ~ factory"]
opponent = "their ~ factory"
nobody = "@no factory"
[route]
item = "kind"
["route.kind"]
burn = "[%] burn"
pivot = "pivot"
lander = "lander burn"
["route.bonus"]
is = "bonus #"
"""
LAND = Action("land", "Land", Landing, "A Landing")
VOCABULARY = Vocabulary([WORDS])


def read(text):
    sentence = Sentence(text, lambda word: (word,), ("red", "blue"))
    reading = read_facts(sentence, LAND, VOCABULARY.of(LAND), [])
    return {one.path: plain(one.value) for one in reading.read if one.is_sure}


@pytest.mark.parametrize(
    ("said", "facts"),
    [
        ("Land on a size 4 site with thrust 3", {"size": 4, "thrust": 3}),
        ("size-4, a net thrust of only three.", {"size": 4, "thrust": 3}),
        ("size 4 thrust -1", {"size": 4, "thrust": -1}),
        ("thrust minus two", {"thrust": -2}),
        ("thrust twenty one", {"thrust": 21}),
        ("4 tanks 3 thrust", {"tanks": 4, "thrust": 3}),
        ("base thrust 5", {"base": 5}),
        ("with 1 1/2 tanks", {"tanks": "3/2"}),
        ("eight and a half tanks", {"tanks": "17/2"}),
        ("8½ tanks", {"tanks": "17/2"}),
        ("with 1,500 tanks", {"tanks": 1500}),
        ("a mass 3 thruster and a mass 2 generator", {"mass": 5}),
        ("I rolled 3 and 4", {"rolls": [3, 4]}),
        ("land by parachute", {"chute": True}),
        ("land without a parachute", {"chute": False}),
        ("it hasnt got a parachute or colony", {"chute": False, "colony": False}),
        ("no parachute, colony or lander", {"chute": False, "colony": False}),
        ("red's factory is next to my rocket", {"factory": "opponent"}),
        ("Blue moves away. Red lands at his factory", {"player": "red", "factory": "you"}),
        ("its not my colony", {"colony": False}),
        ("crew settles at my factory. blue calls that murder", {"factory": "you"}),
        ("Blue owns a colony. Red's crew lands", {"player": "red", "colony": True}),
        ("no factory by the colony", {"factory": "nobody", "colony": True}),
        ("can I land if I have a factory there", {"factory": "you"}),
        ("can I use my friend's factory", {"factory": "opponent"}),
        ("can I use her factory", {"factory": "opponent"}),
        ("he wants to land at his factory", {"factory": "you"}),
        ("he wants to land at my factory", {"factory": "opponent"}),
        ("Red lands at Blue's factory", {"player": "red", "factory": "opponent"}),
        ("Red lands at her factory", {"player": "red", "factory": "you"}),
        ("im blue, landing at reds factory", {"player": "blue", "factory": "opponent"}),
        ("thrust 3, he says thrust 5", {"thrust": 3}),
        (
            "burn, pivot, then a lander burn",
            {"route.0.kind": "burn", "route.1.kind": "pivot", "route.2.kind": "lander"},
        ),
        (
            "two burns, pivot bonus 2",
            {"route.0.kind": "burn", "route.1.kind": "burn", "route.2.kind": "pivot", "route.2.bonus": 2},
        ),
    ],
)
def test_what_is_plainly_said_is_read(said, facts):
    assert read(said) == facts


@pytest.mark.parametrize(
    "said",
    [
        "land beside Blue",
        "I land, and Red insists that it crashes",
        "2 tanks more",
        "thrust 3 tanks",
        "size 6 and 4",
        "size 40",
        "mass 3 and a 2",
        "I land, and blue says pay 2",
        "landing on thrust instead of a parachute",
        "size 4 and size 5",
        "size 4 or better",
        "spend 3 tanks",
        "more than 3 tanks",
        "rolls 2d6",
        "see H5.4 size",
    ],
)
def test_what_could_be_read_two_ways_gives_no_sure_fact(said):
    assert read(said) == {}


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("(a|b", "lacks a"),
        ("a)", "stray"),
        ("@nothing", "not among the terms"),
        ("[a]", "at least one word"),
        ("$", "no choice"),
    ],
)
def test_a_faulty_pattern_is_named(pattern, message):
    with pytest.raises(BadInput, match=message):
        Parser({}).pattern(pattern)


PIECES = [
    "size",
    "tanks",
    "rolled",
    "burn",
    "mass",
    "1/0",
    "2.5",
    "-",
    "99",
    "3",
    "½",
    "red",
    "no",
    "and",
    "a",
    "half",
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4)))
def test_whatever_is_read_is_valid_in_a_move(pieces):
    facts = read(" ".join(pieces))
    assert flatten(Landing, facts).keys() >= facts.keys()
