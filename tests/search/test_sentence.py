from enum import StrEnum
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.modules import Setup
from kg.rules.facts import Facts, fact
from kg.rules.values import flatten
from kg.search.sentence import FactReader, Sentence


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"


class Ground(StrEnum):
    ICE = "icy"
    ROCK = "rocky"
    SOFT_ROCK = "soft-rocky"


class Site(Facts):
    size: int = fact("Size?", range=(1, 11), words=("size",))
    ground: Ground = fact("Ground?", words=("ground",))
    armour: int = fact("Armour?", range=(0, 9))


class Landing(Facts):
    site: Site = fact("Where?")
    thrust: int = fact("Net thrust?", range=(-5, 15), words=("thrust", "net thrust"))
    base: int = fact("Base thrust?", range=(0, 15), words=("base thrust",))
    tanks: Fraction = fact("Tanks?", range=(0, 2000))
    burns: int = fact("Burns?", range=(0, 9), words=("a burn",))
    long_burns: int = fact("Long burns?", range=(0, 9), words=("a long burn",))
    pivots: int = fact("Pivots?", range=(0, 9), words=("a pivot",))
    armour: int = fact("Armour?", range=(0, 9))
    rolls: list[int] = fact("Dice?", range=(1, 6), words=("rolls",))
    player: Colour = fact("Who moves?")
    opponent: Colour = fact("Against whom?", words=("against",))
    chute: bool = fact("Parachute?", words=("parachute",), module="air")


READER = FactReader(Landing)


@pytest.mark.parametrize(
    ("said", "facts"),
    [
        ("Land on a size 4 site with thrust 3", {"site.size": 4, "thrust": 3}),
        ("size-4, a net thrust of only three.", {"site.size": 4, "thrust": 3}),
        ("size 4 thrust -1", {"site.size": 4, "thrust": -1}),
        ("4 tanks 3 burns", {"tanks": 4, "burns": 3}),
        ("3 thrust on a size 4", {"thrust": 3, "site.size": 4}),
        ("base thrust 5", {"base": 5}),
        ("with 1 1/2 tanks", {"tanks": "3/2"}),
        ("with 1,500 tanks", {"tanks": 1500}),
        ("I rolled 3, 4 and 6", {"rolls": [3, 4, 6]}),
        ("Red lands against Blue", {"player": "red", "opponent": "blue"}),
        ("land beside Blue", {}),
        ("Blue's factory is where I land", {}),
        ("land on a soft rocky moon", {"site.ground": "soft-rocky"}),
        ("it is not rocky", {}),
        ("land by parachute", {"chute": True}),
        ("land without a parachute", {"chute": False}),
        ("2 burns and a pivot with thrust 3", {"burns": 2, "pivots": 1, "thrust": 3}),
        ("2 burns a pivot", {"burns": 2, "pivots": 1}),
        ("a burn and a long burn, no pivots", {"burns": 1, "long_burns": 1, "pivots": 0}),
        ("four burns of 1 step each", {"burns": 4}),
        ("a pivot and then another pivot", {}),
        ("2 burns, then a burn", {}),
        ("2 steps a burn", {}),
        ("pivot twice and burn 3 times", {"pivots": 2, "burns": 3}),
        ("burn 2 steps", {}),
        ("sell it for 5 tanks", {}),
        ("fill a tank", {}),
        ("2 burns more", {}),
        ("thrust 3 burns", {}),
        ("size 6 and 4", {}),
        ("3 tanks to Red and 1 to Blue", {}),
        ("I rolled two dice", {}),
        ("Red insists that it crashes", {}),
        ("size 40", {}),
        ("size 4 and size 5", {}),
        ("rolls 4 or better", {}),
        ("pay 3 tanks", {}),
        ("armour 3", {}),
        ("more than 3 burns", {}),
        ("rolls 2d6", {}),
        ("see H5.4 size", {}),
    ],
)
def test_only_what_is_plainly_said_is_read(said, facts):
    assert READER.read(Sentence(said)) == facts


def test_a_fact_of_a_module_that_is_out_is_not_read():
    assert READER.read(Sentence("land by parachute"), Setup(frozenset())) == {}


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(["size", "tanks", "rolls", "1/0", "2.5", "-", "99", "3", "red"]) | st.text(max_size=4)
    )
)
def test_whatever_is_read_is_valid_in_a_move(pieces):
    facts = READER.read(Sentence(" ".join(pieces)))
    assert flatten(Landing, facts).keys() == facts.keys()
