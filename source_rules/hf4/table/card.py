"""A card: what is printed on it, and whether it is Operational (B2, J)."""

from kg.rules import (
    Choice,
    Facts,
    define,
    fact,
    given,
    governs,
    mentioned,
    normal,
    option,
    rare,
    stated,
    total,
)
from source_rules.hf4.table.modules import MODULE_1, MODULE_1_OR_2, MODULE_2


class CardKind(Choice):
    THRUSTER = "thruster"
    ROBONAUT = "robonaut"
    REFINERY = "refinery"
    GENERATOR = "generator"
    REACTOR = "reactor"
    RADIATOR = "radiator"
    CREW = "crew"
    GW_THRUSTER = option("gw-thruster", "GW/TW thruster", module=MODULE_1)
    FREIGHTER = option("freighter", module=MODULE_1)
    BERNAL = option("bernal", module=MODULE_2)
    COLONIST = option("colonist", "Human Colonist", module=MODULE_2)
    ROBOT_COLONIST = option("robot-colonist", "Robot Colonist", module=MODULE_2)


class Side(Choice):
    WHITE = "white"
    BLACK = "black"
    PURPLE = option("purple", module=MODULE_1_OR_2)


class Platform(Choice):
    RAYGUN = "raygun"
    BUGGY = "buggy"
    MISSILE = "missile"
    NONE = "none"


class Grade(Choice):
    """A fuel grade, from the lowest."""

    DIRT = "dirt"
    WATER = "water"
    ISOTOPE = option("isotope", module=MODULE_1)


class Support(Choice):
    ELECTRIC = option("electric", "Electric generator")
    PULSED = option("pulsed", "Pulsed generator")
    STATIONARY = option("stationary", "Stationary reactor")
    BURST_PLASMA = option("burst-plasma", "Burst plasma reactor")
    EXOTIC = option("exotic", "Exotic reactor")


class OfKind(Facts):
    card: CardKind = fact("What kind of card is it?", "The deck that it came from.")


class Sided(Facts):
    side: Side = fact("Which side of the card is up?", "For a card from your Hand, choose white.")


class AnyType(Facts):
    any_type: bool = rare('Is the card\'s Spectral Type "ANY"?', "In place of a letter.")


class Massive(Facts):
    mass: int = fact(
        "What is its Mass?",
        "In the card's upper left corner. For several, the sum.",
        range=(0, 99),
        words=("mass",),
    )


class Hardened(Facts):
    rad_hardness: int = fact(
        "What is the rad-hardness of the card at risk?", "As printed.", range=(0, 11), optional=True
    )


class HardenedStack(Hardened):
    rad_hardnesses: list[int] = fact(
        "What is the rad-hardness of each card?",
        "Of all that the roll puts at risk. For one card, give just its own.",
        range=(0, 11),
        optional=True,
    )
    stated_cards_lost: int = stated("How many cards are said to be Decommissioned?", (0, 40))

    def hardnesses(self) -> list[int]:
        return self.rad_hardnesses if mentioned(self, "rad_hardnesses") else [self.rad_hardness]


class Isru(Facts):
    isru: int = fact(
        "What is the card's ISRU?", "After Abilities that change it.", range=(0, 6), words=("ISRU",)
    )
    platform: Platform = fact("Which ISRU icon does that card show?", "Around the rating.", optional=True)


class BaseThrust(Facts):
    base_thrust: int = fact(
        "What is the base thrust?",
        "On the left of the thrust triangle. For a Freighter, its net thrust.",
        range=(0, 20),
        words=("thrust",),
    )


class Graded(Facts):
    thruster_grade: Grade = fact(
        "Which fuel does the thruster use?",
        "The color of its triangle: isotope for a GW or TW one.",
        follows=lambda said: Grade.ISOTOPE if said.thruster in ("gw", "tw") else None,
        optional=True,
    )


class Supported(Facts):
    operational: bool = normal(
        "Is the card Operational at that moment?",
        "It has its supports, and they have theirs. Or list them.",
        instead_of=("supports_needed", "supports_aboard"),
    )
    supports_needed: list[Support] = fact(
        "Which supports do it and its support chain need?",
        "The icons in their white fields. Of two with a slash, the one that you use.",
        optional=True,
    )
    supports_aboard: list[Support] = fact(
        "Which supports do the cards in its Stack provide?", "The icons at their top left.", optional=True
    )


class OnBoard(Facts):
    support_card: CardKind = fact(
        "Which Freighter, Colonist or Crew serves as a support?",
        "By an on-board reactor or generator.",
        optional=True,
        module="module-1 or module-2",
    )


class Cooled(Facts):
    therms_needed: int = fact(
        "How many Therms do the card and its support chain need?",
        "Count the thermometers.",
        range=(0, 20),
        optional=True,
    )
    therms: int = fact(
        "How many Therms does its Stack supply?",
        "From radiators, as they are turned.",
        range=(0, 20),
        optional=True,
    )


@define("J1 Using Supports")
def has_supports(m: Supported) -> bool:
    """A card is Operational only with every support of its chain in the same Stack."""
    return all(support in m.supports_aboard for support in m.supports_needed)


is_supported = total(governs(Supported), "operational", "Operational", has_supports)


@define("J4 Cooling Therms")
def overheats(m: Cooled) -> bool:
    """A card is Operational only with enough Therms for it and its support chain."""
    return given(m, "therms_needed", "therms") and m.therms < m.therms_needed
