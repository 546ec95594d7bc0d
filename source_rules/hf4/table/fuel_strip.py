"""Our copy of the Fuel Strip. Beyond what the book's examples confirm, it only makes suggestions."""

import tomllib
from fractions import Fraction
from importlib.resources import files

STRIP = tomllib.loads((files(__package__) / "fuel_strip.toml").read_text("utf-8"))
LIGHT_SPOTS = [
    mass + Fraction(step, steps)
    for mass, steps in enumerate(STRIP["steps_per_tank"], start=1)
    for step in range(steps)
]
FIRST_HEAVY_SPOT = len(STRIP["steps_per_tank"]) + 1
SPOTS = LIGHT_SPOTS + [Fraction(mass) for mass in range(FIRST_HEAVY_SPOT, STRIP["heaviest"] + 1)]
RED_LINE = {Fraction(start): Fraction(end) for start, end in STRIP["red_line"].items()}
PRINTED_RUNS = [{Fraction(spot) for spot in run} for run in STRIP["printed"]["runs"]]
CLASS_NAMES = {2: "wisp", 1: "probe", 0: "scout", -1: "transport", -2: "tug"}


def after_steps(mass: Fraction, steps: int) -> Fraction | None:
    """Where a chit ends, that many steps down the black line. None if it starts on no spot."""
    if mass not in SPOTS:
        return None
    for _ in range(steps):
        if mass > FIRST_HEAVY_SPOT:
            mass = max(mass - STRIP["mass_per_heavy_step"], Fraction(FIRST_HEAVY_SPOT))
        else:
            mass = SPOTS[max(SPOTS.index(mass) - 1, 0)]
    return mass


def steps_between(wet: Fraction, dry: int) -> int | None:
    """The steps of Fuel between the two chits."""
    steps, spot = 0, after_steps(wet, 0)
    while spot is not None and spot > max(dry, 1):
        steps, spot = steps + 1, after_steps(spot, 1)
    return None if spot is None else steps


def after_tanks(mass: Fraction, tanks: int) -> Fraction | None:
    """Where a chit ends along the red lines: to the right, or to the left by the lower path."""
    for _ in range(abs(tanks)):
        if mass.denominator == 1:
            mass += 1 if tanks > 0 else -1
            continue
        if tanks > 0:
            ends = [RED_LINE[mass]] if mass in RED_LINE else []
        else:
            ends = [start for start, end in RED_LINE.items() if end == mass]
        if not ends:
            return None
        mass = min(ends)
    return mass


def modifier_at(mass: Fraction) -> int | None:
    """The thrust modifier of the weight class at this Wet Mass."""
    bands = (thrust for low, high, thrust in STRIP["classes"] if Fraction(low) <= mass <= Fraction(high))
    return next(bands, None)


def is_printed_run(start: Fraction, end: Fraction | int) -> bool:
    """Whether the book's examples give the steps between two spots."""
    return start == end or any({start, Fraction(end)} <= run for run in PRINTED_RUNS)


def is_printed_class(mass: Fraction) -> bool:
    """Whether the book's examples give the weight class of a Wet Mass."""
    low, high = map(Fraction, STRIP["printed"]["classes"])
    return low <= mass <= high and mass in SPOTS
