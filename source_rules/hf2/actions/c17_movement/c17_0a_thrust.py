"""Working out modified thrust, and afterburning (17.0A, 21.3)."""

from kg.rules import Action, book, check, define, given, normal, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.terms import GIGAWATT
from source_rules.hf2.table.thrust import Thrust, modified_thrust, powersat


class Reckoning(Thrust):
    stated_net_thrust: int = stated("What modified thrust is claimed?", (-9, 99))
    stated_afterburn_steps: int = stated("How many steps of fuel are paid for the afterburn?", (0, 99))
    stated_therms: int = stated("How many therms of cooling does the afterburn give?", (0, 99))
    fuel_paid_first: bool = normal(
        "Is the afterburn's fuel spent before the thrust is reckoned?", "It can change the wet mass class."
    )


reckon = Action(
    "net-thrust",
    "Work out modified thrust, and afterburn",
    Reckoning,
    "17.0A Spacecraft Move",
    phrases=(
        "what is my modified thrust",
        "afterburn with a GW thruster",
        "add the powersat to my thrust",
        "open-cycle cooling for a therm",
        "net thrust of a dirt-propelled Bernal",
        "spend a fuel step for extra thrust",
    ),
    examples={
        "A Spheromak afterburns": {
            "thruster": "gw",
            "base_thrust": 6,
            "mass_modifier": -1,
            "afterburn_gain": 5,
        }
    },
)

check(
    reckon,
    "net_thrust",
    "The modified thrust",
    modified_thrust,
    needed=lambda m: not given(m, "stated_afterburn_steps", "stated_therms"),
)
gigawatt = reckon.only(lambda m: m.thruster in GIGAWATT)


@reckon.allow("14.7 Errata")
def pushed_by_the_powersat(m: Reckoning) -> bool:
    """The Powersat adds its thrust to a Bernal or an MW thruster."""
    return powersat(m) > 0


@reckon.forbid("17.0A Spacecraft Move")
def afterburn_paid_late(m: Reckoning) -> bool:
    """Afterburn fuel is spent first, and the thrust reckoned afterwards."""
    return not m.fuel_paid_first


@define("21.3 Gigawatt Afterburners", "21.0 GW Thruster")
def afterburn_steps(m: Reckoning) -> int:
    """A GW afterburn costs {gw_afterburn_steps} step of fuel."""
    return book.gw_afterburn_steps


@define("21.3 Gigawatt Afterburners", "21.0 GW Thruster")
def afterburn_therms(m: Reckoning) -> int:
    """A GW afterburn gives {gw_afterburn_therms} therm of cooling with its thrust."""
    return book.gw_afterburn_therms


check(gigawatt, "afterburn_steps", "The afterburn's cost in steps", afterburn_steps)
check(gigawatt, "therms", "The cooling in therms", afterburn_therms)
left_to_base(
    reckon,
    "The cost and cooling of an MW afterburn",
    "6.1A",
    "17.0A Spacecraft Move",
    "14.7 Errata",
    when=lambda m: given(m, "stated_afterburn_steps", "stated_therms") and m.thruster not in GIGAWATT,
)


@define("17.0A Spacecraft Move", "21.3 Gigawatt Afterburners")
def largest_site(m: Reckoning) -> int:
    """Thrust alone lands on a site smaller than the modified thrust."""
    return modified_thrust(m) - 1


reckon.show("largest_site", "Largest site for a powered landing", largest_site)
