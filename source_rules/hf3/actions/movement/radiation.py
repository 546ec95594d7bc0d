"""A radiation roll, for one card of the stack (H6.2)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import Action, define, fact, given
from source_rules.hf3.actions.decks import card_in_game, cards_behind
from source_rules.hf3.actions.movement.dose import FIXED_HARDNESS, Dose, Target
from source_rules.hf3.actions.movement.hazard_odds import (
    RED_PENALTY,
    Exposed,
    chance_to_survive,
    cycler_works,
    shield_covers_the_climb,
)
from source_rules.hf3.actions.terms import Owner, Sector

BOOST_THRUST = 3


class Arrival(StrEnum):
    FLYING = "flying"
    BOOSTED = "boosted"
    PRODUCED = "produced"


class RadiationRoll(Dose, Exposed):
    roll: int = fact(
        "What was rolled?", "One die, before modifiers.", range=(1, 6), words=("roll", "rolled", "rolls")
    )
    net_thrust: int = fact(
        "What is the net thrust?",
        "As worked out at the start of the move.",
        range=(1, 30),
        words=("net thrust", "thrust"),
    )
    rad_hardness: int = fact(
        "What is the card's rad-hardness?",
        "Its top-right corner. A Mobile Factory has that of your promoted Freighter card.",
        range=(0, 11),
        words=("rad-hardness", "rad hardness"),
    )
    sunspot: Sector = fact("In which section is the Sunspot Cycle disk?", "Only red matters here.")
    card: Target = fact(
        "What kind of card is at risk?", "Check each card against the same roll.", usually=Target.ORDINARY
    )
    in_use: bool = fact(
        "Is the radiator in use?",
        "It cools the activated thruster's chain or a promoted Bernal's.",
        module="support",
    )
    promoted_bernal_here: Owner = fact(
        "Whose promoted Bernal or Ersatz-Bernal is on the same space?",
        "You means the card's owner. The card need not be in the Bernal's stack.",
        usually=Owner.NOBODY,
        module="bernal",
    )
    arrival: Arrival = fact(
        "How does the card arrive?",
        "Boosted is to any Bernal but purple's. Produced is by ET Production or Digital Swap.",
        usually=Arrival.FLYING,
        module="bernal",
    )
    earth_belt: bool = fact(
        "Is it one of the 8 radiation hazards near Earth?", "It matters to purple's privilege."
    )
    pays_to_skip: bool = fact(
        "Do you try to pay WT to skip the roll?", "As for a crash hazard.", usually=False
    )


radiation = Action(
    "radiation-roll",
    "Roll for a radiation hazard",
    RadiationRoll,
    "H6.2 Radiation Hazards",
    phrases=(
        "roll for radiation",
        "fly through a radiation belt",
        "does my card survive the radiation roll",
        "cross the Van Allen belts in the red season",
        "compare the roll with rad-hardness",
        "pay to skip a radiation hazard",
        "shield cards from radiation with my Bernal",
        "a card is decommissioned by radiation",
    ),
    examples={"A 6 at thrust 2": {"roll": 6, "net_thrust": 2, "rad_hardness": 3, "sunspot": "blue"}},
)


@define("H6.2 Radiation Hazards")
def speed(m: RadiationRoll) -> int:
    """Net thrust comes off the roll."""
    return m.net_thrust


@speed.instead("H6.2.7 Boosting through Hazards", "H6.2 Radiation Hazards", when=lambda m: boosted(m))
def boost_speed(m: RadiationRoll) -> int:
    """Cards boosted through a radiation hazard roll as if at net thrust 3."""
    return BOOST_THRUST


def boosted(m: RadiationRoll) -> bool:
    return m.arrival is Arrival.BOOSTED


@define("H6.2.2 Active Red Sunspots", "L1.2 Red Comets")
def red_sun(m: RadiationRoll) -> int:
    """The red season adds 2 to every radiation roll."""
    return RED_PENALTY if m.sunspot is Sector.RED else 0


@define("H6.2 Radiation Hazards")
def result(m: RadiationRoll) -> int:
    """The result is one die less the net thrust."""
    return m.roll - speed(m) + red_sun(m)


def hardness(m: RadiationRoll) -> int:
    return FIXED_HARDNESS.get(m.card) or m.rad_hardness


@define("H6.2 Radiation Hazards")
def exposed(m: RadiationRoll) -> bool:
    """Every card that enters a radiation hazard faces the roll."""
    return True


@exposed.unless("H6.2.3 Promoted Bernal Protection", "C3.4 Promoted Bernal Protection")
def shielded(m: RadiationRoll) -> bool:
    """Your promoted Bernal or Ersatz-Bernal shields all your own cards on its space."""
    return m.promoted_bernal_here is Owner.YOU and (not boosted(m) or shield_covers_the_climb())


@shielded.unless("H6.2.3 Promoted Bernal Protection", "K5.6.2 Bernal Protection Exception")
def radiator_outside(m: RadiationRoll) -> bool:
    """A radiator in use is outside the Bernal's shield."""
    return m.card is Target.RADIATOR and m.in_use


@exposed.unless("C3.3 Bernal and Ersatz-Bernal Immunity")
def bernal_is_immune(m: RadiationRoll) -> bool:
    """A Bernal is never decommissioned."""
    return m.card is Target.BERNAL


@exposed.unless("H6.2.7 Boosting through Hazards", "H6.2 Radiation Hazards")
def made_on_the_spot(m: RadiationRoll) -> bool:
    """A card from ET Production or a Digital Swap makes no radiation roll."""
    return m.arrival is Arrival.PRODUCED


@exposed.unless("Q2.2.3 United Nations Cosmonauts", "D6 Faction Privileges")
def cycles_through(m: RadiationRoll) -> bool:
    """Purple's privilege ignores the radiation belts of Earth, and no others."""
    return cycler_works(m) and m.earth_belt


@define("H6.2 Radiation Hazards")
def hit(m: RadiationRoll) -> bool:
    """A card is hit when the result is higher than its rad-hardness. A tie is safe."""
    return exposed(m) and result(m) > hardness(m)


@define("H6.2 Radiation Hazards")
def decommissioned(m: RadiationRoll) -> bool:
    """A card that is hit is decommissioned."""
    return hit(m)


@decommissioned.unless("C3.7 Radiator Immunity", "K5.6.1.1 Radiator Decommissions")
def radiator_flips(m: RadiationRoll) -> bool:
    """A heavy radiator turns to its light side instead of being lost."""
    return m.heavy


@define("H6.2 Radiation Hazards")
def radiation_odds(m: RadiationRoll) -> Fraction:
    """Each face of the die that would beat the rad-hardness is one chance in six."""
    return 1 - chance_to_survive(hardness(m), red_sun(m) - speed(m)) if exposed(m) else Fraction(0)


radiation.show("result", "Result", result, when=lambda m: exposed(m))
radiation.show("decommissioned", "The card is lost", decommissioned, needed=lambda m: m.asks_for_fate())
radiation.show("hit", "The card is hit", hit)
radiation.show("radiation_odds", "Chance of a hit", radiation_odds)


def outcome(m: RadiationRoll) -> str:
    if not exposed(m):
        return "The card is not at risk."
    fate = "lost" if decommissioned(m) else "flipped to light" if hit(m) else "safe"
    if not given(m, "sunspot"):
        return f"In any season, that roll leaves a card of rad-hardness {hardness(m)} {fate}."
    return f"The result is {result(m)} against rad-hardness {hardness(m)}, so the card is {fate}."


@radiation.allow("H6.2 Radiation Hazards", because=outcome)
def rolled(m: RadiationRoll) -> bool:
    """A card is lost when one die less the net thrust is higher than its rad-hardness."""
    return exposed(m)


@radiation.forbid("H6.2 Radiation Hazards", because=outcome)
def wrong_outcome(m: RadiationRoll) -> bool:
    """A card is lost exactly when the result beats its rad-hardness."""
    return m.fate_misstated(hit, decommissioned)


@radiation.forbid(
    "H6.2 Radiation Hazards", because=lambda m: f"The result is {result(m)}, not {m.stated_result}."
)
def wrong_result(m: RadiationRoll) -> bool:
    """The result is one die less the net thrust, and 2 more in the red season."""
    return given(m, "stated_result") and m.stated_result != result(m)


@radiation.forbid("H6.2.1 Failure Is an Option")
def pays_off_radiation(m: RadiationRoll) -> bool:
    """No payment skips a radiation roll."""
    return m.pays_to_skip


@radiation.forbid("Q2.2.3 United Nations Cosmonauts")
def cycler_does_not_apply(m: RadiationRoll) -> bool:
    """The privilege is purple's, and works only near Earth, in peace, with its Bernal at home."""
    return m.cycler is not Owner.NOBODY and not cycles_through(m)


@radiation.allow("R3 Bernal Module")
def cycler_needs_no_bernal(m: RadiationRoll) -> bool:
    """Without the Bernal module, purple's privilege needs no Bernal."""
    return cycles_through(m)


@radiation.allow("H6.2.3 Promoted Bernal Protection")
def not_your_shield(m: RadiationRoll) -> bool:
    """A Bernal shields only its owner's cards."""
    return m.promoted_bernal_here is Owner.OPPONENT


@radiation.allow("H6.2.5 Mobile Factories")
def cube_rolls_as_a_card(m: RadiationRoll) -> bool:
    """A Mobile Factory rolls as a card with the rad-hardness of your promoted Freighter."""
    return m.card is Target.MOBILE_FACTORY


@radiation.allow("H6.2.4 Fungible Fuel Tanks")
def is_a_tank(m: RadiationRoll) -> bool:
    """An FFT is a card of rad-hardness 8."""
    return m.card is Target.FFT


@radiation.allow("Q2.11.2 Babbage Halbonaut")
def is_babbage(m: RadiationRoll) -> bool:
    """The Babbage Halbonaut hardens itself too, to 6."""
    return m.card is Target.BABBAGE_HALBONAUT


radiation.apply(card_in_game, lambda m: cards_behind(m.card))
