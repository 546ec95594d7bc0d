"""Our copy of the 4th edition's Fuel Strip agrees with the book's examples and with its source."""

import tomllib
from fractions import Fraction

import pytest

from source_rules.hf4.table.fuel_strip import SPOTS, after_steps, after_tanks, modifier_at, steps_between


def mixed(number):
    return sum(Fraction(part) for part in number.split())


@pytest.mark.parametrize(("wet", "dry", "steps"), [("19", 7, 16), ("7", 4, 8), ("8 1/2", 8, 1), ("9", 8, 2)])
def test_the_books_examples_count_the_same_steps(wet, dry, steps):
    assert steps_between(mixed(wet), dry) == steps
    assert after_steps(mixed(wet), steps) == dry


def test_a_mass_between_spots_gets_no_suggestion():
    assert steps_between(Fraction(25, 2), 4) is None
    assert after_tanks(Fraction(25, 2), 1) is None


def test_only_the_disputed_spot_has_no_class():
    assert [spot for spot in SPOTS if modifier_at(spot) is None] == [mixed("4 2/3")]


def test_the_lines_and_classes_are_those_of_the_source(shared):
    source = tomllib.loads((shared / "data" / "hf-fuel-strip.toml").read_text("utf-8"))
    for start, end in source["red_line_from_fraction"]:
        assert after_tanks(mixed(start), 1) == mixed(end)
    for start, end in source["black_line_above_23"]:
        assert after_steps(Fraction(start), 1) == end
    for mass, steps in enumerate(source["steps_per_tank"], start=1):
        assert steps_between(Fraction(mass + 1), mass) == steps
    for band in source["weight_class"]:
        assert modifier_at(mixed(band["from"])) == modifier_at(mixed(band["to"])) == band["thrust"]
