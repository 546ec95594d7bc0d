"""An activated thrust triangle: its net thrust and its fuel consumption (H3, J5)."""

from fractions import Fraction
from math import prod

from kg.rules import Choice, Facts, Gap, book, define, fact, given, governs, normal, option, rare, total
from source_rules.hf4.table.card import BaseThrust, Cooled, Graded, Supported
from source_rules.hf4.table.craft import Spacecraft
from source_rules.hf4.table.freighter import said_cube
from source_rules.hf4.table.fuel import Tanked, wet_mass
from source_rules.hf4.table.fuel_strip import (
    CLASS_NAMES,
    after_steps,
    is_printed_class,
    is_printed_run,
    modifier_at,
)
from source_rules.hf4.table.futures import Starred
from source_rules.hf4.table.gigawatt import Afterburning
from source_rules.hf4.table.power import Sunlit, pushed, zone_modifier


class Role(Choice):
    IN_CHAIN = option("in-chain", "It serves the thruster")
    SPARE = option("spare", "The thruster does not need it")
    RADIATOR_ONLY = option("radiator-only", "Only a radiator needs it")
    REACTOR_ONLY = option("reactor-only", "Only a reactor needs it")
    SECOND = option("second", "It is a second card for a need that is already met")


class Sail(Choice):
    NONE = "none"
    SOLAR = option("solar-sail", "A Sail is activated")
    MAG = option("mag-sail", "The mag sail is activated")
    CARGO = option("as-cargo", "A Sail is only carried")


ACTIVE_SAILS = (Sail.SOLAR, Sail.MAG)


class Modifier(Facts):
    thrust: int = fact(
        "What does the support add to thrust?", "In its black triangle.", range=(-9, 9), usually=0
    )
    fuel: Fraction = fact(
        "By what does it multiply fuel consumption?", "Such as 1/2.", range=(0, 9), usually=1
    )
    role: Role = fact("What is it there for?", "As you named the support chain.", usually=Role.IN_CHAIN)


class Afterburner(Facts):
    afterburn: bool = rare(
        "Do you afterburn?",
        "The triangle must have the flame icon.",
        follows=lambda said: (
            said.second_afterburn or said.bonus_for_afterburn or said.stated_afterburn_steps is not None
        ),
    )


class ThrustParts(BaseThrust, Tanked, Sunlit, Spacecraft, Afterburning, Starred, Afterburner):
    mass_modifier: int = fact(
        "What is the weight class modifier?",
        "Above the Wet Mass Chit, after any afterburn: wisp +2, probe +1, scout 0, transport -1, tug -2.",
        range=(-2, 2),
    )
    afterburn_cost: int = fact(
        "How many fuel steps does the afterburn take?", "The number in the flame.", range=(0, 11)
    )
    supports: list[Modifier] = fact(
        "Which supports modify movement?", "Those with a wrench in a black triangle.", optional=True
    )
    sail: Sail = fact("Is there a Sail in the Stack?", "Any kind, activated or not.", usually=Sail.NONE)


class NetThrust(ThrustParts):
    net_thrust: int = fact(
        "What is the net thrust?",
        "The base thrust with all its modifiers. Or give the base thrust and the Wet Mass.",
        range=(-10, 30),
        instead_of=("base_thrust", "mass_modifier"),
        words=("thrust",),
    )


class Working(Supported, Cooled, Graded):
    """What a thruster needs in order to be activated and to spend Fuel."""

    second_afterburn: bool = rare("Do you afterburn more than once?", "In this one move.")
    has_flame: bool = normal("Has the thrust triangle the afterburn icon?", "A flame at its apex.")
    bonus_for_afterburn: bool = rare("Is the afterburn paid with a Bonus Burn?", "One from a flyby.")


class Consumption(Facts):
    fuel_consumption: Fraction = fact(
        "What is the fuel consumption?",
        "On the right of the thrust triangle, before any supports.",
        range=(0, 20),
        follows=lambda said: 0 if said.sail in ACTIVE_SAILS or said_cube(said) else None,
        words=("consumption",),
    )


class Consuming(ThrustParts, Consumption):
    """A thruster with the supports that change its fuel consumption."""


@define("H3 Calculating Net Thrust", "B2d Thrust Triangle")
def modified_thrust(m: ThrustParts) -> int:
    """Net thrust is the base thrust with its modifiers, worked out once before the move."""
    return m.base_thrust


@modified_thrust.plus("H3a Megawatt")
def afterburn_gain(m: ThrustParts) -> int:
    """An afterburn adds {afterburn_thrust} to net thrust, however many steps it takes."""
    return book.afterburn_thrust if m.afterburn else 0


@define("H3a Megawatt")
def afterburn_steps(m: ThrustParts) -> int:
    """An afterburn takes the fuel steps in the flame icon, which no support changes."""
    return m.afterburn_cost if m.afterburn else 0


weight_bands = Gap(
    "H3b Weight Class Modifier",
    why="The book does not print the Fuel Strip. Confirm the band above your Wet Mass Chit.",
    external="the Fuel Strip",
)


def name_the_class(m: ThrustParts) -> str:
    return f"It is in the {CLASS_NAMES[weight_class(m)]} class, for {weight_class(m):+} thrust."


@modified_thrust.plus("H3b Weight Class Modifier", because=name_the_class)
def weight_class(m: ThrustParts) -> int:
    """The band above the Wet Mass Chit, read after any afterburn, modifies thrust."""
    if not m.knows_wet_mass() or given(m, "mass_modifier"):
        return m.mass_modifier
    mass = after_steps(wet_mass(m), afterburn_steps(m))
    likely = None if mass is None else modifier_at(mass)
    if mass and likely is not None and is_printed_run(wet_mass(m), mass) and is_printed_class(mass):
        return likely
    return weight_bands.chart(lambda: m.mass_modifier, suggest=likely)


@modified_thrust.plus(
    "H3c Solar-Power Modifier",
    "J5b Solar Thrust-Modifying Support",
    because=lambda m: f"Solar power in the {m.zone.title()} zone gives {zone_modifier(m.zone):+} thrust.",
)
def solar_power(m: ThrustParts) -> int:
    """Solar power anywhere in the support chain adds the zone's modifier, once."""
    return zone_modifier(m.zone) if m.solar_powered else 0


@modified_thrust.plus("H3d Beamed-Power Modifier")
def beamed_power(m: ThrustParts) -> int:
    """A push adds {push_thrust} to net thrust, once however many Powersats there are."""
    return book.push_thrust if pushed(m) else 0


@define("J5 Movement-Modifying Supports", "B2i Wrench Icons")
def modifies(support: Modifier) -> bool:
    """A support modifies movement only as part of the activated thruster's support chain."""
    return support.role is not Role.SECOND


@modifies.unless("J5d Exceptions")
def serves_another_card(support: Modifier) -> bool:
    """A support that the thruster does not need, or that only a radiator or reactor needs, is ignored."""
    return support.role in (Role.SPARE, Role.RADIATOR_ONLY, Role.REACTOR_ONLY)


def modifiers(m: ThrustParts) -> list[Modifier]:
    return [support for support in m.supports if modifies(support)] if given(m, "supports") else []


@modified_thrust.plus("H3e Thrust-Modifying Supports", "J5a Thrust-Modifying Support")
def support_thrust(m: ThrustParts) -> int:
    """Each support in the thruster's chain adds the number in its black triangle."""
    return sum(support.thrust for support in modifiers(m))


@define("J5c Fuel-Modifying Support", "H5g Fuel-Modifying Supports")
def support_multiplier(m: ThrustParts) -> Fraction:
    """Each fuel-modifying support in the thruster's chain multiplies its fuel consumption."""
    return prod((support.fuel for support in modifiers(m)), start=Fraction(1))


def consumption(m: Consuming) -> Fraction:
    return m.fuel_consumption * support_multiplier(m) if given(m, "supports") else m.fuel_consumption


stated_or_worked_out = total(governs(NetThrust), "net_thrust", "Net thrust", modified_thrust)


@define("H3 Calculating Net Thrust")
def net_thrust(m: NetThrust) -> int:
    """Net thrust is worked out before the move, and stands for all of it."""
    return stated_or_worked_out(m)
