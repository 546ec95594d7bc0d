"""Sunlight, and the push of a Powersat (B2e, B7g, H3c, H3d, J3a)."""

from kg.rules import Facts, book, define, fact, normal, rare
from source_rules.hf4.table.faction import Privilege, Privileged, has_privilege
from source_rules.hf4.table.freighter import said_cube
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.site import InZone
from source_rules.high_frontier import Zone


class Beaming(Privileged):
    powersat: Whose = fact(
        "Who has a working Powersat?",
        "From a card, a Factory on a Push Site, or a faction privilege that is not suspended.",
        usually=Whose.NOBODY,
    )


class Solar(Facts):
    solar_powered: bool = rare(
        "Is the card, or any in its support chain, Solar-Powered?",
        "It shows the sunburst icon.",
        follows=lambda said: said.sail in ("solar-sail", "mag-sail"),
    )


class Pushable(Facts):
    pushable: bool = fact(
        "Has the thrust triangle the push icon?",
        "In its lower center. A Freighter needs none.",
        follows=lambda said: said_cube(said) or None,
    )


class Sunlit(Beaming, InZone, Solar, Pushable):
    push_agreed: bool = normal("Does the other player agree to push you?", "A push can be negotiated.")


def has_powersat(m: Beaming) -> bool:
    return m.powersat is Whose.YOU or has_privilege(m, Privilege.POWERSAT)


@define("H3d Beamed-Power Modifier")
def pushed(m: Sunlit) -> bool:
    """Your Powersat, or a partner's, pushes a thrust triangle that has the push icon."""
    return (has_powersat(m) or (m.powersat is Whose.OPPONENT and m.push_agreed)) and m.pushable


@define("J3a Solar-Power", "B2e Solar-Power", "B7g Heliocentric Zones")
def in_the_dark(m: Sunlit) -> bool:
    """A Solar-Powered card is non-operational in the Neptune zone."""
    return m.solar_powered and m.zone is Zone.NEPTUNE


@in_the_dark.unless("H3c Solar-Power Modifier", "J3a Solar-Power")
def lit_by_a_push(m: Sunlit) -> bool:
    """A push keeps a Solar-Powered card working in the Neptune zone."""
    return pushed(m)


def zone_modifier(zone: Zone) -> int:
    return book["zone_modifier", zone]
