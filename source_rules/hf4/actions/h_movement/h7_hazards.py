"""The Hazard Rolls and Belt Rolls that a move calls for (H6b, H6c, H7, H10)."""

from fractions import Fraction

from kg.rules import Rules, book, check, define, given
from source_rules.hf4.actions.h_movement.h4_route import Kind, Leg, Trip, legs
from source_rules.hf4.actions.h_movement.h6_sites import assisted
from source_rules.hf4.table.finao import finao, price_paid
from source_rules.hf4.table.power import has_powersat
from source_rules.hf4.table.thrust import Sail

DIE_FACES = 6

each_hazard: Rules[Leg] = Rules()
hazards: Rules[Trip] = Rules()


@define("H7a Crash Hazard")
def crash_hazard(leg: Leg) -> bool:
    """Entering a Crash Hazard calls for a Hazard Roll, as does the solar oberth."""
    return leg.kind in (Kind.HAZARD, Kind.OBERTH_FLYBY) or bool(leg.said("hazard"))


@define("H7b Aerobrake Hazard")
def aerobrake_hazard(leg: Leg) -> bool:
    """Entering an Aerobrake Hazard calls for a Hazard Roll."""
    return leg.kind is Kind.AEROBRAKE


@aerobrake_hazard.unless("J2e Abilities & Restrictions")
def shielded_entry(leg: Leg) -> bool:
    """An Operational magnetoshell spares its Stack every Aerobrake Hazard, in the support chain or not."""
    return leg.m.magnetoshell


@crash_hazard.unless("H6c Factory-Assist")
def lifted_past_it(leg: Leg) -> bool:
    """A Hazard in the first Space of an assisted liftoff is ignored."""
    start = leg.previous()
    return start is not None and start.lifts_off() and assisted(start)


aerobrake_hazard.yields_to(lifted_past_it)


@define("H7c Factory-assist", "H6c Factory-Assist")
def assist_hazard(leg: Leg) -> bool:
    """Factory-assist calls for a Hazard Roll."""
    return assisted(leg)


@assist_hazard.unless("H6c Factory-Assist")
def safe_assist(leg: Leg) -> bool:
    """Factory-assist needs no roll if the Factory has a Colony or you have Powersat."""
    return leg.site.colony or has_powersat(leg.m)


@define("H7 Hazard Rolls")
def rolls_at(leg: Leg) -> int:
    """A Hazard Roll is made at once, and a {crash_roll} loses the whole Stack."""
    return int(assist_hazard(leg) if leg.kind is Kind.SITE else crash_hazard(leg) or aerobrake_hazard(leg))


def pays_at(leg: Leg) -> bool:
    said = leg.said("pays_to_skip")
    return leg.m.pays_to_skip if said is None else bool(said)


@define("H7 Hazard Rolls")
def hazard_rolls(m: Trip) -> int:
    """Each Hazard entered, and each factory-assist, calls for its own Hazard Roll."""
    return sum(rolls_at(leg) for leg in legs(m))


def rolls_paid_off(m: Trip) -> int:
    return sum(rolls_at(leg) for leg in legs(m) if pays_at(leg))


class Risking(Trip):
    """A move on which FINAO is paid for each of its rolls."""

    def rolls_skipped(self) -> int:
        return rolls_paid_off(self)


@define("H7 Hazard Rolls")
def chance_intact(m: Trip) -> Fraction:
    """Each Hazard Roll that is not paid off is failed on a {crash_roll}."""
    return Fraction(DIE_FACES - book.crash_roll, DIE_FACES) ** (hazard_rolls(m) - rolls_paid_off(m))


@define("H7e FINAO Exception")
def skip_cost(m: Trip) -> int:
    """FINAO is paid for each roll by itself."""
    return hazard_rolls(m) * price_paid(m)


@each_hazard.forbid("H7 Hazard Rolls")
def flies_on_after_a_crash(leg: Leg) -> bool:
    """A Hazard Roll of {crash_roll} Decommissions the Stack, so it flies no farther."""
    failed = (roll := leg.said("roll")) is not None and roll <= book.crash_roll
    return failed and leg.next() is not None and rolls_at(leg) > 0 and not pays_at(leg)


@each_hazard.forbid("H10a Failure Is An Option")
def pays_off_a_belt(leg: Leg) -> bool:
    """No payment avoids a Belt Roll."""
    return leg.is_belt() and bool(leg.said("pays_to_skip")) and not rolls_at(leg)


@hazards.forbid("H7e FINAO Exception")
def pays_for_nothing(m: Trip) -> bool:
    """FINAO is paid only for a Hazard Roll that the move calls for."""
    return given(m, "paid") and m.paid > 0 and rolls_paid_off(m) == 0


def sail_burns_up(leg: Leg) -> bool:
    return leg.kind is Kind.AEROBRAKE and (leg.m.keeps_sail or leg.m.sail is not Sail.NONE)


@each_hazard.forbid("H6b Aerobrake Landing")
def sail_kept(leg: Leg) -> bool:
    """A Sail is Decommissioned on entering an Aerobrake Hazard, activated or not."""
    return leg.kind is Kind.AEROBRAKE and leg.m.keeps_sail


each_hazard.explain(
    "sail_lost",
    sail_burns_up,
    "A Sail is Decommissioned on entering an Aerobrake Hazard, activated or not.",
    "H6b Aerobrake Landing",
)


@define("H10 Radiation Belts")
def belt_roll_due(leg: Leg) -> int:
    """Entering a Radiation Belt calls for a Belt Roll."""
    return 1


@define("H10 Radiation Belts")
def belt_rolls(m: Trip) -> int:
    """Each Radiation Belt entered calls for a Belt Roll."""
    return sum(belt_roll_due(leg) for leg in legs(m) if leg.is_belt())


def is_hazardous(m: Trip) -> bool:
    return hazard_rolls(m) > 0


def may_call_for_rolls(m: Trip) -> bool:
    risky = (Kind.HAZARD, Kind.AEROBRAKE, Kind.OBERTH_FLYBY)
    return any(
        assisted(leg) if leg.kind is Kind.SITE else leg.kind in risky or leg.said("hazard") for leg in legs(m)
    )


each_hazard.show("crash_rolls", "Hazard Rolls", rolls_at, when=lambda leg: rolls_at(leg) > 0)
each_hazard.show("belt_rolls", "Belt Rolls", belt_roll_due, when=Leg.is_belt)
check(hazards, "crash_rolls", "Hazard Rolls", hazard_rolls, shown=may_call_for_rolls)
hazards.show("chance_intact", "Chance of passing them all", chance_intact, when=is_hazardous)
hazards.show("skip_cost", "Aqua to skip them all", skip_cost, when=is_hazardous)
hazards.show("belt_rolls", "Belt Rolls", belt_rolls, when=lambda m: any(map(Leg.is_belt, legs(m))))
hazards.include(finao, when=lambda m: rolls_paid_off(m) > 0)
