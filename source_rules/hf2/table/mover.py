"""What every move needs of its craft (17.0, 18.4, 18.6A, 19.5B)."""

from fractions import Fraction

from kg.rules import at_issue, book, change, define, governs, mentioned, rare
from source_rules.hf2.table.craft import FreighterSide, Load, OneCraft, Tanks
from source_rules.hf2.table.terms import CUBES, GIGAWATT, Craft, Thruster
from source_rules.hf2.table.thrust import Thrust, modified_thrust, thrust_at_issue


class Mover(OneCraft, Thrust, FreighterSide, Load, Tanks):
    already_moved: bool = rare("Has this craft already finished a move this turn?", "Under its own power.")
    carried_as_cargo: bool = rare("Was it carried by another craft earlier this turn?", "As cargo.")


mover = governs(Mover)


def moves_as_freighter(m: Mover) -> bool:
    """A cube, or a hybrid rocket whose active card is a freighter."""
    return m.craft in CUBES or (m.craft is Craft.ROCKET and m.thruster is Thruster.FREIGHTER)


def moves_as_bernal(m: Mover) -> bool:
    """A Bernal, or a hybrid rocket whose active card is one."""
    return m.craft is Craft.BERNAL or (m.craft is Craft.ROCKET and m.thruster is Thruster.BERNAL)


@mover.forbid("17.0 Spacecraft Move")
def second_move(m: Mover) -> bool:
    """Each spacecraft moves once a turn."""
    return m.already_moved


@mover.forbid("18.6A Mobile Factory", "17.0 Spacecraft Move", "18.4 Freighter Movement")
def cube_is_rooted(m: Mover) -> bool:
    """Small cubes move only once your Freighter Card is promoted."""
    return m.craft is Craft.MOBILE_FACTORY and not m.freighter_promoted


@mover.forbid("19.3B Ersatz-Bernal")
def ersatz_is_fixed(m: Mover) -> bool:
    """An Ersatz-Bernal never moves."""
    return m.craft is Craft.ERSATZ_BERNAL


@mover.forbid(
    "18.4 Freighter Movement",
    "17.0 Spacecraft Move",
    "17.0A Spacecraft Move",
    because=lambda m: f"The cargo masses {m.cargo_mass}, over the load limit of {m.load_limit}.",
)
def overloaded(m: Mover) -> bool:
    """A freighter moves only with cargo within its load limit."""
    return at_issue(m, "cargo_mass", "load_limit") and moves_as_freighter(m) and m.cargo_mass > m.load_limit


@mover.remedy(
    "18.4 Freighter Movement", because=lambda m: f"Leave behind all but {m.load_limit} mass of cargo."
)
def unload(m: Mover) -> dict[str, object] | None:
    """Leave some cargo behind."""
    return change(m, cargo_mass=m.load_limit) if overloaded(m) else None


@mover.forbid("18.6A Mobile Factory")
def second_freighter_stack(m: Mover) -> bool:
    """You have one Freighter Stack, at your big cube, so a small cube carries no cards."""
    return at_issue(m, "cargo_mass") and m.craft is Craft.MOBILE_FACTORY and m.cargo_mass > 0


mover.show_compared(overloaded, cargo_mass="Cargo mass", load_limit="Load limit")

propelled = mover.only(lambda m: m.craft is not Craft.ERSATZ_BERNAL and not moves_as_freighter(m))


@propelled.forbid("19.5B Dirt-Propelled", "19.3 Moving Your Bernal", "17.0 Spacecraft Move")
def bernal_has_no_engine(m: Mover) -> bool:
    """Only a promoted Bernal propels itself; otherwise a rocket must carry it."""
    return moves_as_bernal(m) and not m.bernal_promoted


@propelled.forbid(
    "17.0 Spacecraft Move",
    because=lambda m: (
        f"A dry mass of {m.dry_mass} is over the {book.gw_dry_mass_limit} that a rocket can move."
    ),
)
def too_heavy(m: Mover) -> bool:
    """A GW rocket moves with a dry mass of up to {gw_dry_mass_limit}, on the diagram's last row from 14."""
    return at_issue(m, "dry_mass") and m.thruster in GIGAWATT and m.dry_mass > book.gw_dry_mass_limit


@propelled.forbid(
    "19.5B Dirt-Propelled",
    "17.0 Spacecraft Move",
    because=lambda m: f"A Bernal moves a dry mass of {book.bernal_dry_mass_limit} at most, not {m.dry_mass}.",
)
def bernal_too_heavy(m: Mover) -> bool:
    """A Bernal propels a dry mass of {bernal_dry_mass_limit} at most."""
    return at_issue(m, "dry_mass") and moves_as_bernal(m) and m.dry_mass > book.bernal_dry_mass_limit


@propelled.forbid(
    "17.0 Spacecraft Move",
    "23.0H Heavy Haulage",
    because=lambda m: f"An MW rocket moves a dry mass of {book.mw_dry_mass_limit} at most, not {m.dry_mass}.",
)
def too_heavy_for_megawatts(m: Mover) -> bool:
    """Only GW rockets and Bernals move with a dry mass over {mw_dry_mass_limit}."""
    if not at_issue(m, "dry_mass") or m.dry_mass <= book.mw_dry_mass_limit:
        return False
    return not moves_as_bernal(m) and m.thruster not in GIGAWATT


@propelled.forbid(
    "17.0A Spacecraft Move",
    because=lambda m: f"Moving needs a modified thrust of {book.least_thrust}, not {modified_thrust(m)}.",
)
def no_thrust(m: Mover) -> bool:
    """A rocket or Bernal needs a modified thrust of at least {least_thrust}, even with factory-assist."""
    return thrust_at_issue(m) and modified_thrust(m) < book.least_thrust


@define("17.0A Spacecraft Move")
def wet_mass(m: Mover) -> Fraction:
    """The wet mass gives the thrust its modifier, by the Rocket Diagram."""
    return m.wet_mass


propelled.show_compared(too_heavy_for_megawatts, dry_mass="Dry mass")
propelled.show("wet_mass", "Wet mass", wet_mass, when=lambda m: mentioned(m, "wet_mass"))
