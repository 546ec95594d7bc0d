"""What follows when a Bernal is unanchored against its owner's will (3E9a)."""

from kg.rules import Action, Gap, check, define, fact, given, stated

from ..shorthand import count, normal, on_request, rare
from ..terms import Politics
from ..war import Times, politics_fact, war_or_anarchy


class Unanchoring(Times):
    politics: Politics = politics_fact(Politics.WAR)
    free_dirtsides: int = fact(
        "How many of its Dirtsides have no Colony?",
        "The Bernal's dome can move onto one.",
        range=(0, 9),
        optional=True,
    )
    promoted: bool = rare("Is the Bernal promoted?", "It shows its purple side.")
    in_combat: bool = normal("Is it unanchored by an attack?", "No if a restriction or a defection did it.")
    aqua: int = count("How much Aqua does it hold as your Bank?", "Only a Home Bernal holds any.", 99)
    stated_dome_kept: bool = stated("Is the dome said to move onto a Dirtside?")
    stated_genocide: bool = stated("Is it said to be genocide?")
    stated_colonists_discarded: int = stated("How many Colonists are Discarded?", (0, 9))
    stated_fuel_tanks: int = stated("How many FTs does its Aqua become?", (0, 99))
    stated_promoted: bool = stated("Is it said to be promoted afterwards?")
    dirt_refuel: bool = rare("Is it filled with dirt fuel?", "A gray Wet Mass Chit is set.")
    unsupported_thrust: bool = rare("Is its thruster used without its supports?", "It has no generator, say.")


unanchor = Action(
    "unanchor",
    "Resolve a Bernal being unanchored against your will",
    Unanchoring,
    "3E9a Unanchor Effects",
    phrases=(
        "my bernal got unanchored, what happens",
        "where does the dome go when a bernal is knocked loose",
        "discard colonists after unanchoring",
        "dirt refuel an unanchored bernal",
        "what happens to the aqua in my unanchored home bernal",
        "is unanchoring a bernal genocide",
    ),
    examples={"A free Dirtside": {"free_dirtsides": 1, "dirt_refuel": True}},
)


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
    """In peace, unanchoring Discards one Colonist, or two from a promoted Bernal; in War or Anarchy none."""
    return 2 if m.promoted else 1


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


check(unanchor, "dome_kept", "The dome moves to a Dirtside", dome_kept, needed=nothing_else_asked)
check(unanchor, "genocide", "It is genocide", dome_lost)
check(unanchor, "colonists_discarded", "Colonists Discarded", homeless)
check(unanchor, "fuel_tanks", "FTs from its Aqua", aqua_to_tanks, shown=lambda m: bool(m.aqua))
check(unanchor, "promoted", "It is promoted afterwards", stays_promoted, shown=on_request)


@unanchor.allow("3E9a Unanchor Effects")
def shielding_as_fuel(m: Unanchoring) -> bool:
    """Its shielding becomes any amount of dirt fuel, with no Dirtside needed."""
    return m.dirt_refuel


@unanchor.forbid("3E9a Unanchor Effects")
def dead_thruster(m: Unanchoring) -> bool:
    """An unanchored Bernal needs its supports to use its thruster."""
    return m.unsupported_thrust
