"""What every move is held to, be it a flight, a landing or a lift-off (H, H1)."""

from kg.rules import Choice, Rules, fact, option, rare
from source_rules.hf4.actions.h_movement.h2_activation import activation, mass_limits
from source_rules.hf4.actions.h_movement.h4_route import Kind, Leg, legs
from source_rules.hf4.actions.h_movement.h5_burns import burning, each_burn
from source_rules.hf4.actions.h_movement.h6_sites import at_a_site, comets, rocketplanes
from source_rules.hf4.actions.h_movement.h7_hazards import Risking, each_hazard, hazards
from source_rules.hf4.actions.h_movement.h8_flybys import flybys
from source_rules.hf4.table.modules import MODULE_2


class Earlier(Choice):
    NOTHING = "nothing"
    SPACECRAFT = option("spacecraft-flew", "This Spacecraft moved")
    CARGO = option("cargo-flew", "Some of its Cargo moved")
    FUEL = option("fuel-flew", "Some of its Fuel moved, as FTs or as Fuel")
    BOOSTED = option("boosted", "It was boosted")


class Movement(Risking):
    earlier: Earlier = fact(
        "Has any of it moved since your Turn began?",
        "On any player's Spacecraft.",
        usually=Earlier.NOTHING,
    )
    bernal_anchored: bool = rare(
        "Is the Bernal that moves still Anchored?", "It has its dome.", module=MODULE_2
    )
    other_bernal_moved: bool = rare(
        "Has another Bernal of yours moved itself in this Turn?", "Not as Cargo.", module=MODULE_2
    )


movement: Rules[Movement] = Rules()


@movement.forbid("H1b No Double Moves", "H Movement")
def moves_twice(m: Movement) -> bool:
    """No Figure, card or FT moves more than once in a Turn, even as Fuel or on another Spacecraft."""
    return m.earlier in (Earlier.SPACECRAFT, Earlier.CARGO, Earlier.FUEL)


movement.explain(
    "boosted_then_moved",
    lambda m: m.earlier is Earlier.BOOSTED,
    "A boost is not a move, so a Rocket may be boosted and moved in one Turn.",
    "H1b No Double Moves",
)


def only_falls(m: Movement) -> bool:
    """A descent along an aerobrake path needs no thruster (H6b)."""
    course = legs(m)
    return bool(course) and course[-1].lands() and all(leg.on_aerobrake_path() for leg in course)


movement.include(mass_limits)
movement.include(activation, when=lambda m: not only_falls(m))
each_leg = movement.each(legs, label=Leg.label)
each_leg.include(at_a_site, when=lambda leg: leg.kind is Kind.SITE)
each_leg.include(comets)
each_leg.include(each_burn)
each_leg.include(flybys)
each_leg.include(each_hazard)
movement.include(burning)
movement.include(rocketplanes, when=lambda m: m.rocketplane and m.starts_on_a_site())
movement.include(hazards)
