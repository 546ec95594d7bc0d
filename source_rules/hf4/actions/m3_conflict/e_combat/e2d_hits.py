"""What a hit does to cards: zaps, Glitch Rolls and Glitches (3E2d to 3E2i, 3E9c)."""

from abc import abstractmethod

from kg.rules import (
    Choice,
    Rules,
    at_issue,
    check,
    count,
    define,
    fact,
    given,
    mentioned,
    normal,
    rare,
    stated,
)
from source_rules.hf4.table.bernal import FreeDirtsides
from source_rules.hf4.table.card import Hardened
from source_rules.hf4.table.combat import Effect, WaterTank, WholeComet
from source_rules.hf4.table.craft import Glitchable
from source_rules.hf4.table.factory import Colonized, SameLetter, Submerged


class Fate(Choice):
    UNHARMED = "unharmed"
    DAMAGED = "damaged"
    DESTROYED = "destroyed"
    CAPTURED = "captured"


class Link(Choice):
    NONE = "none"
    EARTH = "earth-elevator"
    OTHER = "other-elevator"


class Impact(Submerged, FreeDirtsides, Colonized, Hardened, Glitchable, WholeComet, WaterTank, SameLetter):
    """What a shot finds at its target. A subclass says which effects it has."""

    bernal_card: bool = normal(
        "If a Bernal is the target, is that card the Bernal itself?",
        "No for another card in its Stack.",
        module="module-2",
    )
    glitch_dice: list[int] = fact(
        "What do the Glitch Rolls show?", "For collateral or overload.", range=(1, 6)
    )
    stated_card_lost: bool = stated("Is that card said to be Decommissioned?")
    cards_zapped: int = count("How many cards does the zap take?", "From one shot.", 9, usually=1)
    firer_chooses: bool = normal("Does the firer choose the zapped card?", "Not its owner.")
    stated_glitch_rolls: int = stated("How many Glitch Rolls are made?", (0, 30))
    stated_glitch_placed: bool = stated("Is a Glitch disk placed?")
    already_damaged: bool = rare("Is the targeted Factory damaged already?", "It has a damage chit.")
    spare_cube: bool = normal("Can the firer supply a cube?", "For a capture, within the cube limit.")
    stated_factory: Fate = stated("What is said to become of the Factory?")
    stated_colony_lost: bool = stated("Is the Colony said to be removed?")
    stated_genocide: bool = stated("Is it said to be genocide?")
    stated_track_adjusted: bool = stated("Is the Exploitation Track adjusted?")
    last_of_type: bool = rare("Was it the last Factory of its Spectral Type?", "Of any player.")
    stated_stock_price: int = stated("What is that type's stock price afterwards?", (1, 12))
    stated_site_busted: bool = stated("Is the Site said to be busted?")
    stated_tanks_seized: bool = stated("Does the firer take the enemy FTs on the Site?")
    keeps_cards: bool = rare("Does either player keep the enemy cards on a captured Site?", "In play.")
    takes_claim: bool = rare("Does the captor also replace the Claim or the dome?", "Besides the cube.")
    elevator: Link = fact("Is a Space Elevator attached?", "The one at Earth, or another.", usually=Link.NONE)
    other_factories: int = count("How many other Factories stay attached to it?", "After the hit.", 4)
    stated_elevator_lost: bool = stated("Is the Space Elevator said to be removed?")

    @abstractmethod
    def has(self, *effects: Effect) -> bool:
        """Whether the shot has any of these effects."""

    @abstractmethod
    def has_strength(self) -> bool:
        """Whether the move says what its fire value is."""

    @abstractmethod
    def strength(self) -> int:
        """Its fire value."""

    @abstractmethod
    def bernal_hit(self, *, anchored: bool) -> bool:
        """Whether it hits a Bernal in this state."""


impacts: Rules[Impact] = Rules()


ROLLED = (Effect.OVERLOAD, Effect.COLLATERAL)


# Cards


@define(
    "3E2f Zap",
    because=lambda m: (
        f"A zap of {m.strength()} takes only a card with less rad-hardness; this has {m.rad_hardness}."
    ),
)
def zapped(m: Impact) -> bool:
    """A zap Decommissions one card whose rad-hardness is less than the fire value."""
    return m.rad_hardness < m.strength()


@impacts.forbid("3E2f Zap")
def bad_zap(m: Impact) -> bool:
    """A zap takes one card, which the firer chooses."""
    return m.cards_zapped > 1 or not m.firer_chooses


@define("3E2d Overload")
def overload_rolls(m: Impact) -> int:
    """An overload makes as many Glitch Rolls as its fire value, Humans or not, and places no Glitch."""
    return m.strength() if m.has(Effect.OVERLOAD) else 0


@overload_rolls.plus("3E2i Collateral")
def collateral_roll(m: Impact) -> int:
    """Collateral makes one Glitch Roll."""
    return 1 if m.has(Effect.COLLATERAL) else 0


@define("3E2d Overload", "3E2i Collateral")
def glitched_out(m: Impact) -> bool:
    """A Glitch Roll Decommissions each card whose rad-hardness it matches, so one above 6 is safe."""
    return m.has(*ROLLED) and m.rad_hardness <= 6 and m.rad_hardness in m.glitch_dice


@impacts.forbid(
    "3E2d Overload",
    "3E2i Collateral",
    because=lambda m: f"That is {len(m.glitch_dice)} Glitch Rolls, and the shot makes {overload_rolls(m)}.",
)
def extra_glitch_dice(m: Impact) -> bool:
    """No more Glitch Rolls are made than the shot brings."""
    if not (at_issue(m, "glitch_dice") and m.has(*ROLLED) and len(m.glitch_dice) > 1):
        return False
    return (m.has(Effect.COLLATERAL) or m.has_strength()) and len(m.glitch_dice) > overload_rolls(m)


impacts.explain(
    "glitch_rolled",
    lambda m: not mentioned(m, "stated_card_lost") and at_issue(m, "glitch_dice") and m.has(*ROLLED),
    "Each Glitch Roll Decommissions the cards whose rad-hardness it matches.",
    "3E2i Collateral",
    "3E2d Overload",
)


@define("3E2 Firing Results Table")
def untouched(m: Impact) -> bool:
    """Only a zap or a Glitch Roll takes a single card, and this shot brings neither."""
    return False


def card_named(m: Impact) -> bool:
    return given(m, "rad_hardness", "stated_card_lost")


on_zap = impacts.only(lambda m: card_named(m) and m.has(Effect.ZAP))
on_roll = impacts.only(lambda m: card_named(m) and m.has(*ROLLED))
on_neither = impacts.only(lambda m: card_named(m) and not m.has(Effect.ZAP, *ROLLED))
check(on_zap, "card_lost", "The card is lost", zapped, needed=True)
check(on_roll, "card_lost", "The card is lost", glitched_out)
check(on_neither, "card_lost", "The card is lost", untouched)
check(impacts, "glitch_rolls", "Glitch Rolls", overload_rolls, shown=lambda m: m.has(*ROLLED))


@define("3E9c Redundant Unanchor", "3E2e Unanchor")
def loose_already(m: Impact) -> bool:
    """An unanchor result gives an unanchored Bernal a Glitch, unless it has one."""
    return m.has(Effect.UNANCHOR) and m.bernal_hit(anchored=False) and not m.glitched


impacts.explain(
    "glitched_instead",
    lambda m: m.bernal_hit(anchored=False) and loose_already(m),
    "An unanchor result gives a Glitch to a Bernal that is already unanchored.",
    "3E9c Redundant Unanchor",
    "3E2e Unanchor",
)


@define("3E2h Glitch", "3E2d Overload")
def glitch_placed(m: Impact) -> bool:
    """A glitch result puts a Glitch on each enemy Stack; an overload places none."""
    return m.has(Effect.GLITCH) or loose_already(m)


check(
    impacts,
    "glitch_placed",
    "A Glitch is placed",
    glitch_placed,
    shown=glitch_placed,
)
