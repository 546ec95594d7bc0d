"""Modified thrust (14.7, 17.0A, 21.3)."""

from kg.rules import ASK, at_issue, count, define, fact, governs, total
from source_rules.hf2.table.craft import BaseThrust, Engine, Mass, tanks_empty
from source_rules.hf2.table.politics import UNREST, Privileges, homeless
from source_rules.hf2.table.terms import GIGAWATT, Thruster
from source_rules.hf2.wording import tell_result
from source_rules.high_frontier import Color


class Thrust(BaseThrust, Engine, Mass, Privileges):
    net_thrust: int = fact(
        "What is the modified thrust?",
        "After all modifiers and any afterburn. Or give its parts instead.",
        range=(-9, 40),
        instead_of=("base_thrust",),
        words=("thrust",),
    )

    mass_modifier: int = fact(
        "What is the wet mass modifier?",
        "From the Rocket Diagram, after any afterburn: -1 for a transport, -2 for a tug.",
        range=(-4, 4),
    )
    support_modifier: int = fact(
        "What do supports and solar power add?", "Their thrust modifiers together.", range=(-9, 9), usually=0
    )
    afterburn_gain: int = count(
        "How much thrust does the afterburn add?",
        "The number in a GW thruster's afterburn icon; 0 if you do not afterburn.",
        words=("afterburn",),
        follows=lambda said: ASK if said.afterburn else None,
    )
    powersat_thrust: int = count(
        "How much thrust is claimed from the ESA Powersat?", "0 if it is not used.", 3
    )


@define("17.0A Spacecraft Move")
def summed_thrust(m: Thrust) -> int:
    """Modified thrust is the printed thrust with the modifiers for wet mass and supports."""
    return m.base_thrust + m.mass_modifier + m.support_modifier


@summed_thrust.plus("17.0A Spacecraft Move", "21.3 Gigawatt Afterburners")
def afterburn(m: Thrust) -> int:
    """An afterburn adds the thrust in its icon."""
    return m.afterburn_gain


@define("14.2E The Most Important", "14.7 Errata", "19.3A Privilege Loss")
def powersat_is_off(m: Thrust) -> bool:
    """The Powersat is Green's Faction Privilege, lost in War or Anarchy or with its Bernal away from home."""
    return m.politics in UNREST or (homeless(m) and m.player is Color.GREEN)


@summed_thrust.plus("14.7 Errata")
def powersat(m: Thrust) -> int:
    """The Powersat pushes Bernals and MW thrusters, and neither GW thrusters nor freighters."""
    if m.powersat_thrust == 0 or m.thruster in (*GIGAWATT, Thruster.FREIGHTER) or powersat_is_off(m):
        return 0
    return m.powersat_thrust


given_thrust = total(governs(Thrust), "net_thrust", "The modified thrust", summed_thrust)


@define("17.0A Spacecraft Move")
def modified_thrust(m: Thrust) -> int:
    """Modified thrust is the printed thrust with all its modifiers, reckoned after any afterburn."""
    return given_thrust(m)


def thrust_at_issue(m: Thrust) -> bool:
    return at_issue(m, "net_thrust", "base_thrust")


@governs(Thrust).forbid("17.0A Spacecraft Move")
def afterburns_on_empty(m: Thrust) -> bool:
    """An afterburn spends fuel, so it needs some in the tanks."""
    return tanks_empty(m) and m.afterburn_gain > 0


@governs(Thrust).forbid("14.7 Errata")
def pushes_the_wrong_craft(m: Thrust) -> bool:
    """The Powersat adds nothing to a GW thruster or a freighter."""
    return m.powersat_thrust > 0 and m.thruster in (*GIGAWATT, Thruster.FREIGHTER)


@governs(Thrust).forbid("14.2E The Most Important", "14.7 Errata", "19.3A Privilege Loss")
def pushes_without_the_privilege(m: Thrust) -> bool:
    """The Powersat adds nothing in War or Anarchy, or once Green's Bernal has left its start orbit."""
    return m.powersat_thrust > 0 and powersat_is_off(m)


tell_result(modified_thrust, "The modified thrust is {}.", "stated_net_thrust")
