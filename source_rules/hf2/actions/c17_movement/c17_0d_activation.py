"""Activating one thruster of a hybrid rocket (17.0A, 17.0D, 21.2)."""

from enum import StrEnum

from kg.rules import Action, fact, given, in_play
from source_rules.hf2.actions.c17_movement.c17_0a_thrust import (
    THRUSTER_HELP,
    Isotope,
    burns_isotope,
    engine,
    isotope_of,
)
from source_rules.hf2.table.terms import Spectral, Thruster
from source_rules.hf2.wording import compared


class Fuel(StrEnum):
    WATER = "water"
    DIRT = "dirt"
    ISOTOPE = "isotope"
    PART_ISOTOPE = "part-isotope"


class Activation(Isotope):
    thruster: Thruster = fact("Which kind of thruster is activated?", THRUSTER_HELP)
    last_fuel: Fuel = fact(
        "What did the stack take on at its last refueling?", "Part-isotope is isotope on top of other fuel."
    )
    isotope_type: Spectral = fact(
        "At which spectral type was that isotope loaded?", "The site's letter.", module="gw-thruster"
    )
    same_letter: bool = fact(
        "Was the isotope loaded at the thruster's own spectral type?",
        "Or give the two letters instead.",
        instead_of=("isotope_type",),
        usually=True,
        module="gw-thruster",
    )
    cargo_mass: int = fact(
        "What is the dry mass of the rest of the stack?",
        "Everything but the Freighter Card.",
        range=(0, 99),
        module="freighter",
    )
    load_limit: int = fact(
        "What is the freighter's load limit?", "It is on the card.", range=(0, 99), module="freighter"
    )
    bernal_promoted: bool = fact(
        "Is the Bernal promoted?", "It is purple side up.", usually=True, module="bernal"
    )
    colonist: bool = fact(
        "Is the thruster a colonist?", "As opposed to a patent or crew.", usually=False, module="colonist"
    )
    missile: bool = fact(
        "Does that colonist have a missile platform?", "With a thrust triangle.", module="colonist"
    )
    thrusters_active: int = fact("How many thrusters push at once?", "In this move.", range=(1, 9), usually=1)
    supports_working: bool = fact(
        "Are all its supports in the stack?", "Those that its card calls for.", usually=True
    )
    as_other_stack: bool = fact(
        "Is a stack with several thrusters kept as something other than your Rocket Stack?",
        "Such as a Freighter Stack.",
        usually=False,
    )


activate = Action(
    "activate-thruster",
    "Activate a thruster in a hybrid rocket",
    Activation,
    "17.0D Hybrid Rockets",
    phrases=(
        "activate a thruster",
        "switch to the GW thruster in a hybrid rocket",
        "use the freighter as my rocket's thruster",
        "run an MW thruster on isotope fuel",
        "fire a water thruster after dirt refueling",
        "use a colonist as a thruster",
    ),
    examples={"A GW thruster on water": {"thruster": "gw", "last_fuel": "water"}},
)
activate.include(engine)


@activate.forbid("14.2B Four Colonization")
def no_freighter_card(m: Activation) -> bool:
    """Without the Freighter Module there is no Freighter Card to activate."""
    return m.thruster is Thruster.FREIGHTER and not in_play("freighter")


@activate.forbid("17.0A Spacecraft Move Procedure", "17.0D Hybrid Rockets")
def not_one_working_thruster(m: Activation) -> bool:
    """A move uses one thruster, with all the supports that it needs."""
    return m.thrusters_active > 1 or not m.supports_working


@activate.forbid("17.0D Hybrid Rockets")
def hybrid_is_no_rocket(m: Activation) -> bool:
    """A stack with several thrusters is always your Rocket Stack."""
    return m.as_other_stack


@activate.forbid("17.0D Hybrid Rockets", "21.2 Gigawatt Thruster Fuel")
def impure_fuel(m: Activation) -> bool:
    """A GW thruster or Zubrin Drive works only if the last refueling was wholly isotope of its own type."""
    if not burns_isotope(m):
        return False
    if m.last_fuel is not Fuel.ISOTOPE:
        return True
    return not m.same_letter if given(m, "same_letter") else m.isotope_type is not isotope_of(m)


@activate.forbid("17.0D Hybrid Rockets", "14.7 Errata")
def choked_with_dirt(m: Activation) -> bool:
    """After a dirt refueling, only a dirt rocket or a Bernal can be activated."""
    return m.thruster not in (Thruster.DIRT, Thruster.BERNAL) and m.last_fuel is Fuel.DIRT


@activate.forbid(
    "17.0D Hybrid Rockets",
    "18.4 Freighter Movement",
    because=lambda m: (
        f"The rest of the rocket masses {m.cargo_mass}, over the freighter's load limit of {m.load_limit}."
    ),
)
def too_heavy_for_the_freighter(m: Activation) -> bool:
    """A freighter is activated only if the rest of the rocket is within its load limit."""
    return m.thruster is Thruster.FREIGHTER and m.cargo_mass > m.load_limit


@activate.forbid("19.5B Dirt-Propelled", "19.3 Moving Your Bernal")
def bernal_has_no_engine(m: Activation) -> bool:
    """Only a promoted Bernal propels itself."""
    return m.thruster is Thruster.BERNAL and not m.bernal_promoted


@activate.forbid("20.3D Thrust Triangle")
def colonist_has_no_engine(m: Activation) -> bool:
    """A colonist is an MW thruster only if it has a missile platform."""
    return m.colonist and not m.missile


@activate.allow("21.2 Gigawatt Thruster Fuel", "17.0D Hybrid Rockets")
def isotope_as_propellant(m: Activation) -> bool:
    """An MW thruster or robonaut may burn a GW thruster's isotope."""
    return m.thruster is Thruster.MW and m.last_fuel in (Fuel.ISOTOPE, Fuel.PART_ISOTOPE)


@activate.allow("17.0D Hybrid Rockets", "21.2 Gigawatt Thruster Fuel")
def runs_on_its_isotope(m: Activation) -> bool:
    """A GW thruster or Zubrin Drive may be activated after a whole refueling with its own isotope."""
    return burns_isotope(m) and not impure_fuel(m)


@activate.allow("14.2B Four Colonization", "17.0D Hybrid Rockets")
def zubrin_takes_water(m: Activation) -> bool:
    """Without the GW Thruster Module, the Zubrin Drive needs no isotope."""
    return m.thruster is Thruster.ZUBRIN and not burns_isotope(m)


compared(activate, too_heavy_for_the_freighter, "cargo_mass", "load_limit")
