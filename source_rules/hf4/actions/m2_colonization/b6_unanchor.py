"""Unanchoring a Bernal, by choice or by force (2B6, 3E9a)."""

from typing import Any

from kg.rules import (
    ASK,
    Action,
    Gap,
    at_issue,
    check,
    define,
    fact,
    given,
    mentioned,
    normal,
    on_request,
    rare,
    stated,
)
from source_rules.hf4.actions.m2_colonization.ca_housing import berths_in
from source_rules.hf4.table.bernal import FreeDirtsides, InHomeOrbit, Station
from source_rules.hf4.table.player import Funds
from source_rules.hf4.table.politics import Politics, Times, war_or_anarchy
from source_rules.hf4.table.turn import FreeAction


def implied_choice(said: Any) -> bool:
    """With Module 3, a Bernal is taken to be forced loose unless the move says otherwise."""
    return not said.module_on("module-3")


def ask_if_by_choice(said: Any) -> object:
    return ASK if said.by_choice or implied_choice(said) else None


class Unanchoring(Times, Funds, FreeDirtsides, InHomeOrbit, FreeAction):
    by_choice: bool = rare(
        "Do you unanchor it by choice?",
        "No if an attack, a restriction or a defection does it.",
        follows=implied_choice,
    )
    promoted: bool = rare("Is the Bernal promoted?", "It shows its purple side.", follows=ask_if_by_choice)
    in_combat: bool = normal(
        "Is it unanchored by an attack?",
        "No if a restriction or a defection did it.",
        module="module-3",
    )
    other_bernal: Station = fact(
        "What state is your other Bernal in?", "For the colonist limit.", optional=True
    )
    stated_dome_kept: bool = stated("Is the dome said to move onto a Dirtside?")
    stated_genocide: bool = stated("Is it said to be genocide?", module="module-3")
    stated_colonists_discarded: int = stated("How many Colonists are Discarded?", (0, 9))
    stated_fuel_tanks: int = stated("How many FTs does its Aqua become?", (0, 99))
    stated_promoted: bool = stated("Is it said to be promoted afterwards?")
    dirt_refuel: bool = rare("Is it filled with dirt fuel?", "A gray Wet Mass Chit is set.")
    mooncable: bool = rare("Does a Mooncable supply that dirt?", "A faction privilege that still works.")
    keeps_home_benefits: bool = rare("Is a Home Bernal's benefit kept?", "Its Bank, privilege or profits.")
    unsupported_thrust: bool = rare("Is its thruster used without its supports?", "It has no generator, say.")

    def is_by_choice(self) -> bool:
        return self.by_choice

    def keeps_to_your_turn(self) -> bool:
        return self.by_choice


unanchor = Action(
    "unanchor",
    "Unanchor a Bernal",
    Unanchoring,
    "2B6 Unanchoring",
    phrases=(
        "unanchor my bernal and move it",
        "pack up my home bernal",
        "my bernal got unanchored, what happens",
        "where does the dome go when a bernal is knocked loose",
        "discard colonists after unanchoring",
        "dirt refuel an unanchored bernal",
        "what happens to the aqua in my unanchored home bernal",
        "is unanchoring a bernal genocide",
    ),
    examples={
        "By choice": {"by_choice": True, "promoted": True, "free_dirtsides": 1},
        "A free Dirtside": {"free_dirtsides": 1, "dirt_refuel": True},
    },
    assumes={"politics": Politics.WAR, "aqua": 0},
)
unanchor.explain(
    "stripped_down",
    lambda m: m.by_choice,
    "You may unanchor a Bernal as a free action, even your Home Bernal.",
    "2B6 Unanchoring",
    "2A5g Unanchoring",
)


@define("2B6a Remove Colony Dome", "3E9a Unanchor Effects")
def dome_kept(m: Unanchoring) -> bool:
    """The dome moves onto an uncolonized Dirtside; with none, it goes back to Reserves."""
    return not m.home_orbit and m.free_dirtsides > 0


blame_without_combat = Gap(
    "3E9a Unanchor Effects",
    "3E2m Genocide",
    why="3E9a calls any lost dome genocide, but 3E2m knows genocide only in combat.",
    readings=("It is genocide all the same.", "Without combat there is no genocide."),
)


@define("3E9a Unanchor Effects", "3E2m Genocide")
def dome_lost(m: Unanchoring) -> bool:
    """It is genocide when an attack leaves the dome with no uncolonized Dirtside to go to."""
    return not m.by_choice and not dome_kept(m) and (m.in_combat or blame_without_combat())


@define("2B6b Homeless", "3E9a Unanchor Effects")
def homeless(m: Unanchoring) -> int:
    """You Discard {colonists_per_bernal} Colonist, and {colonists_per_promotion} more for a promoted
    Bernal."""
    return berths_in(1, 1 if m.promoted else 0)


@homeless.unless("3C4d Both Spare", "3E9a Unanchor Effects", "3A3g War/Anarchy Colonist Limit")
def still_housed(m: Unanchoring) -> bool:
    """In War or Anarchy an unanchored Bernal still houses its Colonists."""
    return (not m.by_choice or at_issue(m, "politics")) and war_or_anarchy(m)


@define("2Ca Colonist Limit", "2B6b Homeless")
def limit_afterwards(m: Unanchoring) -> int:
    """Only your other Bernal, if it is Anchored, still houses Colonists."""
    return berths_in(int(m.other_bernal.is_anchored), int(m.other_bernal is Station.LAB))


unanchor.show(
    "colonist_limit",
    "Colonist limit afterwards",
    limit_afterwards,
    when=lambda m: mentioned(m, "other_bernal") and not still_housed(m),
)


@define("2B6d Unanchored Home", "3E9a Unanchor Effects")
def aqua_to_tanks(m: Unanchoring) -> int:
    """An unanchored Home Bernal is no Bank, and its Aqua turns into FTs."""
    return m.aqua


@define("2B6 Unanchoring", "3E9b Target")
def stays_promoted(m: Unanchoring) -> bool:
    """Unanchoring never changes whether a Bernal is promoted."""
    return m.promoted


def nothing_else_asked(m: Unanchoring) -> bool:
    return not (
        m.dirt_refuel or given(m, "stated_colonists_discarded", "stated_fuel_tanks", "stated_promoted")
    )


check(unanchor, "dome_kept", "The dome moves to a Dirtside", dome_kept, needed=nothing_else_asked)
check(unanchor, "genocide", "It is genocide", dome_lost, shown=lambda m: not m.by_choice)
check(unanchor, "colonists_discarded", "Colonists Discarded", homeless)
check(unanchor, "fuel_tanks", "FTs from its Aqua", aqua_to_tanks, shown=lambda m: bool(m.aqua))
check(unanchor, "promoted", "It is promoted afterwards", stays_promoted, shown=on_request)


@unanchor.allow("2B6c Dirt Refuel", "3E9a Unanchor Effects")
def shielding_as_fuel(m: Unanchoring) -> bool:
    """Its shielding becomes any amount of dirt fuel."""
    return m.dirt_refuel


@unanchor.forbid("2B6d Unanchored Home", "2B2b Refueling")
def no_dirt_at_earth(m: Unanchoring) -> bool:
    """Earth orbit has no dirt, so short of a Mooncable, a Home Bernal that you unanchor takes only water."""
    return m.dirt_refuel and m.home_orbit and m.by_choice and not m.mooncable


@unanchor.forbid("2B3h Unanchoring", "2B6d Unanchored Home")
def home_benefits_kept(m: Unanchoring) -> bool:
    """An unanchored Home Bernal gives no Bank, faction privilege, Ability or profit."""
    return m.keeps_home_benefits


@unanchor.forbid("2B6e Supports", "3E9a Unanchor Effects")
def dead_thruster(m: Unanchoring) -> bool:
    """An unanchored Bernal needs its supports to use its thruster."""
    return m.unsupported_thrust
