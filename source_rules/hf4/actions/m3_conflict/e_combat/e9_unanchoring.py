"""What follows when a Bernal is unanchored against its owner's will (3E9a)."""

from kg.rules import Gap, Rules, check, define, given, normal, on_request, rare, stated
from source_rules.hf4.actions.m3_conflict.a_changes.a3g_colonists import berths_in
from source_rules.hf4.table.bernal import FreeDirtsides
from source_rules.hf4.table.player import Funds
from source_rules.hf4.table.politics import Times, war_or_anarchy


class Unanchoring(Times, Funds, FreeDirtsides):
    promoted: bool = rare("Is the Bernal promoted?", "It shows its purple side.")
    in_combat: bool = normal("Is it unanchored by an attack?", "No if a restriction or a defection did it.")
    stated_dome_kept: bool = stated("Is the dome said to move onto a Dirtside?")
    stated_genocide: bool = stated("Is it said to be genocide?")
    stated_colonists_discarded: int = stated("How many Colonists are Discarded?", (0, 9))
    stated_fuel_tanks: int = stated("How many FTs does its Aqua become?", (0, 99))
    stated_promoted: bool = stated("Is it said to be promoted afterwards?")
    dirt_refuel: bool = rare("Is it filled with dirt fuel?", "A gray Wet Mass Chit is set.")
    unsupported_thrust: bool = rare("Is its thruster used without its supports?", "It has no generator, say.")


unanchor_in_conflict: Rules[Unanchoring] = Rules()


@define("3E9a Unanchor Effects")
def dome_kept(m: Unanchoring) -> bool:
    """The dome moves onto an uncolonized Dirtside; with none, it goes back to Reserves."""
    return m.free_dirtsides > 0


@define("3E9a Unanchor Effects", "3E2m Genocide")
def dome_lost(m: Unanchoring) -> bool:
    """It is genocide when an attack leaves the dome with no uncolonized Dirtside to go to."""
    return not dome_kept(m) and (m.in_combat or blame_without_combat())


blame_without_combat = Gap(
    "3E9a Unanchor Effects",
    "3E2m Genocide",
    why="3E9a calls any lost dome genocide, but 3E2m knows genocide only in combat.",
    readings=("It is genocide all the same.", "Without combat there is no genocide."),
)


@define("3E9a Unanchor Effects")
def homeless(m: Unanchoring) -> int:
    """In peace, unanchoring Discards the Colonists that the Bernal housed; in War or Anarchy none."""
    return berths_in(1, 1 if m.promoted else 0)


@homeless.unless("3C4d Both Spare", "3E9a Unanchor Effects", "3A3g War/Anarchy Colonist Limit")
def still_housed(m: Unanchoring) -> bool:
    """In War or Anarchy an unanchored Bernal still houses its Colonists."""
    return war_or_anarchy(m)


@define("3E9a Unanchor Effects")
def aqua_to_tanks(m: Unanchoring) -> int:
    """An unanchored Home Bernal is no Bank, and its Aqua turns into FTs."""
    return m.aqua


@define("3E9b Target")
def stays_promoted(m: Unanchoring) -> bool:
    """Combat never changes whether a Bernal is promoted."""
    return m.promoted


def nothing_else_asked(m: Unanchoring) -> bool:
    return not (
        m.dirt_refuel or given(m, "stated_colonists_discarded", "stated_fuel_tanks", "stated_promoted")
    )


check(unanchor_in_conflict, "dome_kept", "The dome moves to a Dirtside", dome_kept, needed=nothing_else_asked)
check(unanchor_in_conflict, "genocide", "It is genocide", dome_lost)
check(unanchor_in_conflict, "colonists_discarded", "Colonists Discarded", homeless)
check(unanchor_in_conflict, "fuel_tanks", "FTs from its Aqua", aqua_to_tanks, shown=lambda m: bool(m.aqua))
check(unanchor_in_conflict, "promoted", "It is promoted afterwards", stays_promoted, shown=on_request)


@unanchor_in_conflict.allow("3E9a Unanchor Effects")
def shielding_as_fuel(m: Unanchoring) -> bool:
    """Its shielding becomes any amount of dirt fuel, with no Dirtside needed."""
    return m.dirt_refuel


@unanchor_in_conflict.forbid("3E9a Unanchor Effects")
def dead_thruster(m: Unanchoring) -> bool:
    """An unanchored Bernal needs its supports to use its thruster."""
    return m.unsupported_thrust
