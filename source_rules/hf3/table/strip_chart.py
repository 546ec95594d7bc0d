"""Reading the fuel strip. The book does not print it, so all of this is only suggested to the player."""

import tomllib
from fractions import Fraction
from importlib.resources import files
from math import ceil

LAST_SINGLE_TANK = 23
STRIP = tomllib.loads((files(__package__) / "fuel_strip.toml").read_text("utf-8"))


def after_steps(mass: Fraction, steps: int) -> Fraction:
    """Where the Wet Mass Indicator lands, that many steps down the black line."""
    for _ in range(steps):
        if mass > LAST_SINGLE_TANK:
            mass = max(mass - STRIP["mass_per_heavy_step"], Fraction(LAST_SINGLE_TANK))
        elif mass > 1:
            mass -= Fraction(1, STRIP["steps_per_tank"][ceil(mass) - 2])
    return mass


def steps_between(wet: Fraction, dry: int) -> int:
    steps = 0
    while wet > max(dry, 1):
        wet, steps = after_steps(wet, 1), steps + 1
    return steps


def modifier_at(mass: Fraction) -> int | None:
    bands = (band for band in STRIP["classes"] if Fraction(band["from"]) <= mass <= Fraction(band["to"]))
    return next((band["modifier"] for band in bands), None)


def class_name(modifier: int) -> str:
    return str(next(band["name"] for band in STRIP["classes"] if band["modifier"] == modifier))
