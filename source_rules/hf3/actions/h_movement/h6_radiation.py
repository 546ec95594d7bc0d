"""A radiation roll, for one card of the stack (H6.2)."""

from fractions import Fraction

from kg.rules import Action, Choice, at_issue, book, check, define, fact, given, mentioned, option
from source_rules.hf3.actions.h_movement.h6_odds import (
    Exposed,
    chance_to_survive,
    cycler_works,
    shield_covers_the_climb,
)
from source_rules.hf3.table.exposure import Dose, Roll, Target, hardness
from source_rules.hf3.table.modules import BERNAL_MODULE
from source_rules.hf3.table.site import Markings
from source_rules.hf3.table.thruster_limits import MarkedThrust, marked_thrust
from source_rules.hf3.table.turn import SunspotCycle
from source_rules.high_frontier import Color, Owner, Sector


class Arrival(Choice):
    FLYING = "flying"
    BOOSTED = option("boosted", module=BERNAL_MODULE)
    PRODUCED = "produced"


class RadiationRoll(Dose, Exposed, MarkedThrust):
    roll: int = fact(
        "What was rolled?", "One die, before modifiers.", range=(1, 6), words=("roll", "rolled", "rolls")
    )
    sunspot: Sector = SunspotCycle.sunspot
    arrival: Arrival = fact(
        "How does the card arrive?",
        "Boosted is to any Bernal but purple's. Produced is by ET Production or Digital Swap.",
        usually=Arrival.FLYING,
        module="bernal",
    )
    earth_belt: bool = Markings.earth_belt
    pays_to_skip: bool = Roll.pays_to_skip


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


@radiation.impossible
def moves_without_thrust(m: RadiationRoll) -> bool:
    """A spacecraft that enters a hazard has a net thrust of 1 or more."""
    return mentioned(m, "net_thrust") and m.net_thrust < 1


@define("H6.2 Radiation Hazards")
def speed(m: RadiationRoll) -> int:
    """Net thrust comes off the roll."""
    return max(marked_thrust(m), 1)


@speed.instead(
    "H6.2.7 Boosting through Hazards",
    "H6.2 Radiation Hazards",
    when=lambda m: boosted(m),
    because=lambda m: f"Boosted cards roll as if at net thrust {book.boost_thrust}. {outcome(m)}",
)
def boost_speed(m: RadiationRoll) -> int:
    """Cards boosted through a radiation hazard roll as if at net thrust {boost_thrust}."""
    return book.boost_thrust


def boosted(m: RadiationRoll) -> bool:
    return m.arrival is Arrival.BOOSTED


@define("H6.2.2 Active Red Sunspots", "L1.2 Red Comets")
def red_sun(m: RadiationRoll) -> int:
    """The red season adds {red_radiation} to every radiation roll."""
    return book.red_radiation if m.sunspot is Sector.RED else 0


@define("H6.2 Radiation Hazards")
def result(m: RadiationRoll) -> int:
    """The result is one die less the net thrust."""
    return m.roll - speed(m) + red_sun(m)


@define("H6.2 Radiation Hazards")
def exposed(m: RadiationRoll) -> bool:
    """Every card that enters a radiation hazard faces the roll."""
    return True


@exposed.unless("H6.2.3 Promoted Bernal Protection", "C3.4 Promoted Bernal Protection")
def shielded(m: RadiationRoll) -> bool:
    """Your promoted Bernal or Ersatz-Bernal shields all your own cards on its space."""
    return m.promoted_bernal_here is Owner.YOU and (not boosted(m) or shield_covers_the_climb())


@shielded.unless(
    "H6.2.3 Promoted Bernal Protection",
    "K5.6.2 Bernal Protection Exception",
    because=lambda m: f"A radiator in use is outside the Bernal's shield. {outcome(m)}",
)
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


@exposed.unless("H6.2.7 Boosting through Hazards", "I7.5 Boosting Radiation Hazard")
def boosted_for_purple(m: RadiationRoll) -> bool:
    """No radiation lies on the way up to purple's Bernal."""
    return boosted(m) and at_issue(m, "player") and m.player is Color.PURPLE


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


radiation.show("radiation_odds", "Chance of a hit", radiation_odds)


def outcome(m: RadiationRoll) -> str:
    if not exposed(m):
        return "The card is not at risk"
    fate = "lost" if decommissioned(m) else "flipped to light" if hit(m) else "safe"
    if not given(m, "sunspot"):
        return f"In any season, that roll leaves a card of rad-hardness {hardness(m)} {fate}"
    return f"The result is {result(m)} against rad-hardness {hardness(m)}, so the card is {fate}"


@radiation.allow("H6.2 Radiation Hazards", because=lambda m: f"{outcome(m)}.")
def rolled(m: RadiationRoll) -> bool:
    """A card is lost when one die less the net thrust is higher than its rad-hardness."""
    return exposed(m)


check(
    radiation,
    "decommissioned",
    "The card is lost",
    decommissioned,
    says=outcome,
    needed=lambda m: m.asks_for_fate(),
)
check(radiation, "hit", "The card is hit", hit, says=outcome)
check(radiation, "result", "Result", result, says="The result is {}", shown=exposed)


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
    """An FFT is a card of rad-hardness {fft_rad_hardness}."""
    return m.card is Target.FFT
