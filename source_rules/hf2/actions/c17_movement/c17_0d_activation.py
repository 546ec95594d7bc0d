"""Activating one thruster of a hybrid rocket (17.0A, 17.0D, 21.2)."""

from kg.rules import ASK, Action, define, fact, normal, rare, total
from source_rules.hf2.table.bernal import BernalSide
from source_rules.hf2.table.craft import Fuel, Isotope, Load, Tanks, burns_isotope, impure_fuel, isotope_of
from source_rules.hf2.table.modules import COLONISTS
from source_rules.hf2.table.supports import SUPPORT_FACTS, Supports, supported
from source_rules.hf2.table.terms import Thruster
from source_rules.high_frontier import Spectral


class Activation(Load, BernalSide, Isotope, Tanks, Supports):
    isotope_type: Spectral = fact(
        "At which spectral type was that isotope loaded?", "The site's letter.", module="gw-thruster"
    )
    same_letter: bool = normal(
        "Was the isotope loaded at the thruster's own spectral type?",
        "Or give the two letters instead.",
        instead_of=("isotope_type",),
        module="gw-thruster",
    )
    colonist: bool = rare(
        "Is the thruster a colonist?",
        "As opposed to a patent or crew.",
        module=COLONISTS,
        follows=lambda said: ASK if said.missile is False else None,
    )
    missile: bool = fact(
        "Does that colonist have a missile platform?", "With a thrust triangle.", module="colonist"
    )
    thrusters_active: int = fact("How many thrusters push at once?", "In this move.", range=(1, 9), usually=1)
    supports_working: bool = normal(
        "Are all its supports in the stack?", "Those that its card calls for.", instead_of=SUPPORT_FACTS
    )
    as_other_stack: bool = rare(
        "Is a stack with several thrusters kept as something other than your Rocket Stack?",
        "Such as a Freighter Stack.",
    )

    def fuel_matters(self) -> bool:
        return True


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
    asks=("thruster",),
    assumes={"bernal_promoted": True},
)


@activate.forbid("17.0A Spacecraft Move", "17.0D Hybrid Rockets")
def several_thrusters(m: Activation) -> bool:
    """A move uses one thruster."""
    return m.thrusters_active > 1


@activate.forbid("17.0A Spacecraft Move", "17.0D Hybrid Rockets")
def unsupported(m: Activation) -> bool:
    """A thruster is activated only with all the supports that it needs."""
    return not supports_work(m)


@activate.forbid("17.0D Hybrid Rockets")
def hybrid_is_no_rocket(m: Activation) -> bool:
    """A stack with several thrusters is always your Rocket Stack."""
    return m.as_other_stack


@activate.forbid("17.0D Hybrid Rockets", "21.2 Gigawatt Thruster Fuel")
def wrong_isotope(m: Activation) -> bool:
    """A GW thruster or Zubrin Drive runs only on isotope that was loaded at its own spectral type."""
    return burns_isotope(m) and m.last_fuel is Fuel.ISOTOPE and not has_its_isotope(m)


@define("21.2 Gigawatt Thruster Fuel")
def isotope_matches(m: Activation) -> bool:
    """A GW thruster's isotope is the letter on its card, and the Zubrin Drive's is S."""
    return m.isotope_type is isotope_of(m)


has_its_isotope = total(activate, "same_letter", "Going by the letters, “same letter”", isotope_matches)
supports_work = total(activate, "supports_working", "Going by the stack, “supports working”", supported)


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
def bernal_unpromoted(m: Activation) -> bool:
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
    return burns_isotope(m) and not impure_fuel(m) and not wrong_isotope(m)


@activate.allow("14.2B Four Colonization", "17.0D Hybrid Rockets")
def zubrin_takes_water(m: Activation) -> bool:
    """Without the GW Thruster Module, the Zubrin Drive needs no isotope."""
    return m.thruster is Thruster.ZUBRIN and not burns_isotope(m)


activate.show_compared(too_heavy_for_the_freighter, cargo_mass="Cargo mass", load_limit="Load limit")
