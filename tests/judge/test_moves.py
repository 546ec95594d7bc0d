from enum import StrEnum
from fractions import Fraction

import pytest

from kg.errors import BadInput, TooLarge
from kg.judge.move import Move, read_move
from kg.rules import Facts, fact
from kg.rules.values import flatten


class Sail(StrEnum):
    NONE = "none"
    SQUARE_RIG = "square-rig"


class Boat(Facts):
    sail: Sail = fact("Sail")
    crew: int = fact("Crew", range=(-2, 20))


class Voyage(Facts):
    fair_wind: bool = fact("Wind")
    speed: Fraction = fact("Speed", range=(0, 9))
    boat: Boat = fact("Boat")
    fleet: list[Boat] = fact("Fleet")
    dice: list[int] = fact("Dice", range=(1, 6))


@pytest.mark.parametrize(
    ("facts", "flat"),
    [
        ({"Fair Wind": "Yes"}, {"fair_wind": True}),
        ({"fair-wind": "don't know"}, {"fair_wind": None}),
        ({"speed": "1/2"}, {"speed": Fraction(1, 2)}),
        ({"speed": "2 1/3"}, {"speed": Fraction(7, 3)}),
        ({"speed": "1½"}, {"speed": Fraction(3, 2)}),
        ({"speed": 0.25}, {"speed": Fraction(1, 4)}),
        ({"boat": {"sail": "Square Rig", "crew": "−1"}}, {"boat.sail": Sail.SQUARE_RIG, "boat.crew": -1}),
        ({"boat": None}, {"boat.sail": None, "boat.crew": None}),
        ({"boat.crew": 3, "boat": {"crew": 1}}, {"boat.crew": 3}),
        ({"fleet": ["none"], "fleet.1.crew": "04"}, {"fleet": 2, "fleet.0.sail": "none", "fleet.1.crew": 4}),
        ({"dice": "1, 6"}, {"dice": (1, 6)}),
    ],
)
def test_facts_are_read_as_people_write_them(facts, flat):
    assert flatten(Voyage, facts) == flat


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"sped": 1}, "no fact 'sped'. Did you mean speed"),
        ({"crew": 1}, "Did you mean boat.crew"),
        ({"boat": {"crew": 21}}, "boat.crew takes a whole number from -2 to 20, not 21"),
        ({"boat": {"crew": True}}, "boat.crew takes a whole number"),
        ({"boat": {"crew": "1,5"}}, "boat.crew takes a whole number"),
        ({"boat": {"sail": "lateen"}}, "boat.sail takes one of none, square-rig, not 'lateen'"),
        ({"speed": "1/0"}, "speed takes a number or fraction"),
        ({"speed": float("nan")}, "speed takes a number or fraction"),
        ({"fair_wind": "maybe"}, "fair_wind takes yes or no"),
        ({"fair_wind": True, "Fair wind": False}, "given twice"),
        ({"fleet": [{}] * 41}, "the limit is 40"),
        ({"fleet.x.crew": 1}, "name an item by its number"),
    ],
)
def test_a_wrong_fact_is_named_with_what_it_takes(facts, message):
    with pytest.raises(BadInput, match=message):
        flatten(Voyage, facts)


@pytest.mark.parametrize(
    "text",
    [
        "```yaml\nruleset: ferry\naction: cross\nfacts: {load: '4', coins: '9'}\n```",
        '// Mine\n{"ruleset": "ferry", "action": "ｃｒｏｓｓ", "facts": {"load": "4", "coins": "9"}}',
        "ruleset: ferry\naction: cross\nfacts:\n\tload: 4\n  coins: 9",
    ],
    ids=["fenced", "commented", "tabs and spaces"],
)
def test_a_move_is_read_as_people_paste_it(text):
    move = read_move(text)
    assert (move.action, move.facts) == ("cross", {"load": "4", "coins": "9"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_move_file_is_read_as_people_save_it(encoding):
    text = (
        "Ruleset: HF3\r\nAction:\xa0“Lift Off”\r\nwithout: bernal\r\nstrict: yes\r\nfacts:\r\n\tsize: 010\r\n"
    )
    assert read_move(text.encode(encoding)) == Move("hf3", "lift-off", (), ("bernal",), True, {"size": "010"})


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("", BadInput, "empty"),
        ("- 1", BadInput, "A move is a mapping"),
        ("ruleset: a", BadInput, "must name its action"),
        ("fact: {}", BadInput, "Did you mean facts"),
        ("a: 1\n b: 2", BadInput, "on line 2"),
        ("action: a\naction: b", BadInput, "twice"),
        ('{"action": "a", "action": "b"}', BadInput, "twice"),
        ("a: 1\n---\na: 2", BadInput, "holds 2 moves"),
        ("a: &x [1]\nb: *x", TooLarge, "alias"),
        ("[" * 5000, TooLarge, "nested deeper"),
        ("[" * 50 + "]" * 50, TooLarge, "nested deeper"),
        ("#" * 70_000, TooLarge, "65536 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_move_file_names_the_cause(text, error, message):
    with pytest.raises(error, match=message):
        read_move(text)
