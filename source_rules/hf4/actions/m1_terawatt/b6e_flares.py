"""What Modules 1 and 2 change about a solar flare (1B6e, 1D4e, 2B4b)."""

from kg.rules import book, check, define, mentioned
from source_rules.hf4.actions.k_events.k2d_solar_flare import (
    Flare,
    cards_failing,
    flare_losses,
    severity,
    solar_flare,
)
from source_rules.hf4.table.bernal import BernalCard, has_promoted
from source_rules.hf4.table.craft import Craft
from source_rules.hf4.table.freighter import is_freight
from source_rules.hf4.table.futures import Future, has_completed


@flare_losses.unless("1B6e Flares & Radiation Belts")
def freight_glitches(m: Flare) -> bool:
    """A Freighter's Cargo that fails is not Decommissioned: the Stack takes a Glitch, if it has none."""
    return is_freight(m)


@define("1B6e Flares & Radiation Belts")
def flare_glitch(m: Flare) -> bool:
    """A Freighter's Cargo that fails gives the Stack a Glitch, and does nothing if it has one."""
    return is_freight(m) and cards_failing(m) > 0 and not m.glitched


check(
    solar_flare,
    "glitch",
    "The Stack takes a Glitch",
    flare_glitch,
    shown=lambda m: m.craft is Craft.FREIGHTER,
)


@cards_failing.unless("1D4e Golden Apples")
def flares_ignored(m: Flare) -> bool:
    """After the golden apples Future, you ignore solar flares."""
    return has_completed(m, Future.GOLDEN_APPLES)


@cards_failing.unless("2B4b L5s Cancer Hospital")
def hardy_humans(m: Flare) -> bool:
    """With the promoted Cancer Hospital, your Crew and Human Colonists have rad-hardness
    {hospital_rad_hardness} at least."""
    is_treated = (
        has_promoted(m, BernalCard.CANCER_HOSPITAL) and not mentioned(m, "rad_hardnesses") and m.human_card
    )
    return is_treated and severity(m) <= book.hospital_rad_hardness
