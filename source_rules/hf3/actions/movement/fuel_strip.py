"""Reading the fuel strip. The book does not print it, so all of this is only suggested to the player."""

import tomllib
from fractions import Fraction
from importlib.resources import files
from math import ceil

MAX_DRY_MASS = 23
MAX_WET_MASS = 32
STRIP = tomllib.loads((files(__package__) / "fuel_strip.toml").read_text("utf-8"))


def mixed(number: Fraction | int) -> str:
    """A number as the strip prints it, such as 4 1/3."""
    whole, part = divmod(number, 1)
    return f"{whole} {part}" if whole and part else str(number)


def after_steps(mass: Fraction, steps: int) -> Fraction:
    """Where the Wet Mass Indicator lands, that many steps down the black line."""
    for _ in range(steps):
        if mass > MAX_DRY_MASS:
            mass = max(mass - STRIP["mass_per_heavy_step"], Fraction(MAX_DRY_MASS))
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
