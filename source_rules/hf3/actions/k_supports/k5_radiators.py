"""Which way up a radiator lies (K5.6.1)."""

from enum import StrEnum

from kg.rules import Action, Facts, fact


class End(StrEnum):
    HEAVY = "heavy"
    LIGHT = "light"


class Turning(StrEnum):
    PLAYED = "played-from-hand"
    AT_WILL = "at-will"
    DECOMMISSIONED = "decommissioned"
    WRECKED = "crash-epic-hazard-or-sale"
    HEATSINK_USED = "heatsink-fountain-after-use"
    HEATSINK_ON_BERNAL = "heatsink-fountain-cooling-only-a-bernal"


class Orientation(Facts):
    occasion: Turning = fact(
        "What happens to the radiator?",
        "Played-from-hand is a Boost, ET Production or Digital Swap. Decommissioned is any other loss of a "
        "heavy radiator, by choice or not. A Heatsink Fountain's use ends once any card that it cools stops "
        "being used. At-will is turning it round with no such cause.",
    )
    side: End = fact("On which side does the player leave it in play?", "Heavy is the end with more mass.")


orient = Action(
    "orient-radiator",
    "Turn a radiator heavy or light",
    Orientation,
    "K5.6.1 Orientation",
    phrases=(
        "flip my radiator back to its heavy side",
        "rotate a radiator to the light side",
        "choose a radiator's orientation",
        "repair a damaged radiator",
        "when does the heatsink fountain flip",
        "keep a heavy radiator on its light side after a hit",
    ),
    examples={"Back to heavy": {"occasion": "at-will", "side": "heavy"}},
)


@orient.forbid("R1 Support Module")
def no_radiators(m: Orientation) -> bool:
    """Without the Support module there are no radiators."""
    return True


@orient.allow("K5.6.1 Orientation", "K2 Playing Supports", "I7.6 Radiator Orientation")
def chosen_on_entry(m: Orientation) -> bool:
    """A radiator enters play like any other card, on the side of your choice."""
    return m.occasion is Turning.PLAYED


@orient.forbid("K5.6.1.1 Radiator Decommissions", "K5.6.1 Orientation", "C3.7 Radiator Immunity")
def made_heavy(m: Orientation) -> bool:
    """A radiator in play never turns from light to heavy."""
    return m.occasion is Turning.AT_WILL and m.side is End.HEAVY


@orient.allow("K5.6.1.1 Radiator Decommissions", "C3.7 Radiator Immunity", "G11 Voluntary Decommission")
def made_light(m: Orientation) -> bool:
    """A heavy radiator turns light by being decommissioned, which you may do as a free action."""
    return m.occasion in (Turning.AT_WILL, Turning.DECOMMISSIONED) and m.side is End.LIGHT


@orient.forbid("K5.6.1.1 Radiator Decommissions", "C3.7 Radiator Immunity")
def left_heavy(m: Orientation) -> bool:
    """A heavy radiator that is decommissioned turns to its light side."""
    return m.occasion is Turning.DECOMMISSIONED and m.side is End.HEAVY


@orient.forbid("K5.6.1.1 Radiator Decommissions", "C3.7 Radiator Immunity")
def wreck_kept(m: Orientation) -> bool:
    """A Crash Hazard, an Epic Hazard or a sale takes the radiator out of play, with no flip."""
    return m.occasion is Turning.WRECKED


@orient.forbid("Q2.8.1 Li Heatsink Fountain")
def heatsink_left_heavy(m: Orientation) -> bool:
    """A Heatsink Fountain turns light as soon as any card that it cools stops being used."""
    return m.occasion is Turning.HEATSINK_USED and m.side is End.HEAVY


@orient.allow("Q2.8.1 Li Heatsink Fountain")
def heatsink_kept_right(m: Orientation) -> bool:
    """A Heatsink Fountain turns light when a use ends, and a promoted Bernal's use of it never ends."""
    return m.occasion in (Turning.HEATSINK_USED, Turning.HEATSINK_ON_BERNAL) and not heatsink_left_heavy(m)
