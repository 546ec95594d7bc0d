"""What every move needs of its craft (17.0, 18.4, 18.6A)."""

from kg.rules import Rules, at_issue, change, fact, given, in_play
from source_rules.hf2.actions.c17_movement.c17_0a_thrust import Engine, engine
from source_rules.hf2.table.terms import CUBES, Craft, Thruster
from source_rules.hf2.wording import compared

MODULES = {Craft.BERNAL: "bernal", Craft.ERSATZ_BERNAL: "bernal", Craft.MOBILE_FACTORY: "freighter"}


class Mover(Engine):
    craft: Craft = fact(
        "Which craft moves?",
        "A freighter is your big cube and a mobile factory a small one. A Bernal carried as "
        "cargo is in a rocket.",
        usually=Craft.ROCKET,
    )
    freighter_promoted: bool = fact(
        "Is your Freighter Card promoted?", "It is purple side up.", module="freighter"
    )
    cargo_mass: int = fact(
        "What does the cube's cargo mass?",
        "Leave out the Freighter Card. A carried cube masses the same as that card.",
        range=(0, 99),
        optional=True,
        words=("cargo",),
        module="freighter",
    )
    load_limit: int = fact(
        "What is the freighter's load limit?",
        "It is on the card.",
        range=(0, 99),
        optional=True,
        words=("limit",),
        module="freighter",
    )
    already_moved: bool = fact(
        "Has this craft already finished a move this turn?", "Under its own power.", usually=False
    )
    carried_as_cargo: bool = fact(
        "Was it carried by another craft earlier this turn?", "As cargo.", usually=False
    )


mover: Rules[Mover] = Rules()
mover.include(engine)


def moves_as_freighter(m: Mover) -> bool:
    """A cube, or a hybrid rocket whose active card is a freighter."""
    return m.craft in CUBES or (m.craft is Craft.ROCKET and m.thruster is Thruster.FREIGHTER)


def moves_as_bernal(m: Mover) -> bool:
    """A Bernal, or a hybrid rocket whose active card is one."""
    return m.craft is Craft.BERNAL or (m.craft is Craft.ROCKET and m.thruster is Thruster.BERNAL)


@mover.forbid(
    "14.2B Four Colonization", because=lambda m: f"A {m.craft} needs the {MODULES[m.craft]} module."
)
def craft_left_out(m: Mover) -> bool:
    """Bernals and mobile factories exist only with their modules."""
    return m.craft in MODULES and not in_play(MODULES[m.craft])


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
    "17.0A Spacecraft Move Procedure",
    because=lambda m: f"The cargo masses {m.cargo_mass}, over the load limit of {m.load_limit}.",
)
def overloaded(m: Mover) -> bool:
    """A freighter moves only with cargo within its load limit."""
    if not given(m, "cargo_mass", "load_limit"):
        return False
    # Only a freighter has a load limit, so one that is given outweighs the usual craft.
    implied = given(m, "load_limit") and not at_issue(m, "craft")
    return (implied or moves_as_freighter(m)) and m.cargo_mass > m.load_limit


@mover.remedy(
    "18.4 Freighter Movement", because=lambda m: f"Leave behind all but {m.load_limit} mass of cargo."
)
def unload(m: Mover) -> dict[str, object] | None:
    """Leave some cargo behind."""
    return change(m, cargo_mass=m.load_limit) if overloaded(m) else None


@mover.forbid("18.6A Mobile Factory")
def second_freighter_stack(m: Mover) -> bool:
    """You have one Freighter Stack, at your big cube, so a small cube carries no cards."""
    return given(m, "cargo_mass") and m.craft is Craft.MOBILE_FACTORY and m.cargo_mass > 0


compared(mover, overloaded, "cargo_mass", "load_limit")
