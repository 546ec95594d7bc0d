"""Cards lost in or after a battle, and the price of genocide (3D8i, 3E2f, 3E2m)."""

from kg.rules import Action, check, define, normal, rare, stated
from source_rules.hf4.actions.e_stacks.e7_decommission import (
    Aftermath,
    Casualty,
    Cause,
    Decommission,
    decommission,
    fate,
)
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import warfare
from source_rules.hf4.table.assembly import OwnDelegates
from source_rules.hf4.table.bribes import Bribes
from source_rules.hf4.table.faction import Faction, has_weapon
from source_rules.hf4.table.player import Color
from source_rules.hf4.table.politics import Politics


def in_battle(m: Decommission) -> bool:
    return m.cause is Cause.COMBAT


decommission_in_conflict = decommission.only(in_battle)
decommission_in_conflict.include(warfare)


@decommission_in_conflict.forbid("3D8i POWs")
def suicide(m: Decommission) -> bool:
    """After a battle, either side may Decommission its surviving cards, but no Humans."""
    return m.voluntary and m.component is Casualty.HUMAN


@decommission_in_conflict.allow("3E2f Zap", "3E2i Collateral")
def fuel_saved(m: Decommission) -> bool:
    """The fuel of a lost thruster may be turned into FTs."""
    return m.fuel_to_tanks and m.component is Casualty.THRUSTER


def name_the_fate(m: Decommission) -> str:
    if m.component is Casualty.HUMAN or m.component is Casualty.BERNAL:
        return "A Crew, Colonist or Bernal that is lost in combat returns to your Bank."
    if m.voluntary:
        return "After a battle, either side may Decommission its surviving cards that are not Humans."
    if m.component is Casualty.HEAVY_RADIATOR:
        return "In combat a heavy radiator only turns to its light side."
    if m.component is Casualty.THRUSTER:
        return "A thruster that is hit leaves the Stack, and its fuel may be turned into FTs."
    return "A card that is hit leaves the Stack."


@fate.instead(
    "3E2f Zap",
    "3E2i Collateral",
    when=lambda m: in_battle(m) and m.component is not Casualty.FT,
    because=name_the_fate,
)
def fate_in_battle(m: Decommission) -> Aftermath:
    """In combat a heavy radiator only turns light, and a Crew, Colonist or Bernal returns to your Bank."""
    if m.component is Casualty.HEAVY_RADIATOR and not m.voluntary:
        return Aftermath.LIGHT_SIDE
    return (
        Aftermath.BANK
        if m.component in (Casualty.HUMAN, Casualty.ROBOT, Casualty.BERNAL)
        else Aftermath.LEAVES_STACK
    )


class Genocide(Faction, OwnDelegates, Bribes):
    stated_penalty: bool = stated("Are you said to suffer the penalty?")
    stated_bribes_lost: int = stated("How many bribes do you lose?", (0, 20))
    stated_delegates_lost: int = stated("How many delegates do you lose?", (0, 20))
    stated_heroism_lost: int = stated("How many heroism chits do you lose?", (0, 20))
    loses_extremist: bool = rare("Is your extremist removed too?", "The delegate on your chit.")
    bribes_to_victim: bool = normal("Do the bribes go to the victim?", "Not to the Pool.")


genocide = Action(
    "genocide",
    "Pay the price of genocide",
    Genocide,
    "3E2m Genocide",
    phrases=(
        "what is the penalty for genocide",
        "I destroyed a colony, what do I lose",
        "keep my bribes after wiping out a dome",
        "does purple suffer for genocide",
        "lose my delegates and heroism chits",
        "does genocide cost my extremist",
    ),
    examples={"Red pays": {"player": "red", "bribes": 2, "own_delegates": 3}},
    assumes={"politics": Politics.WAR, "bribes": 0},
)


@define("3E2m Genocide")
def penalty(m: Genocide) -> bool:
    """Genocide costs all your bribes, heroism chits and delegates but your extremist."""
    return True


@penalty.unless("3D6f Player Purple")
def unpunished(m: Genocide) -> bool:
    """Purple suffers nothing for genocide."""
    return has_weapon(m, Color.PURPLE)


@define("3E2m Genocide")
def bribes_lost(m: Genocide) -> int:
    """Genocide hands all your remaining bribes to the victim."""
    return m.bribes if penalty(m) else 0


@define("3E2m Genocide")
def delegates_lost(m: Genocide) -> int:
    """Genocide costs all your delegates but your extremist."""
    return m.own_delegates if penalty(m) else 0


@define("3E2m Genocide")
def heroism_lost(m: Genocide) -> int:
    """Genocide costs all your heroism chits."""
    return m.heroism_chits if penalty(m) else 0


genocide.include(warfare)
check(genocide, "penalty", "The penalty applies", penalty, needed=True)
check(genocide, "bribes_lost", "Bribes lost", bribes_lost)
check(genocide, "delegates_lost", "Delegates lost", delegates_lost)
check(genocide, "heroism_lost", "Heroism chits lost", heroism_lost)


@genocide.forbid("3E2m Genocide")
def penalty_misapplied(m: Genocide) -> bool:
    """Genocide spares your extremist, and your bribes go to the victim."""
    return m.loses_extremist or not m.bribes_to_victim


decommission_in_conflict.explain(
    "scuttled",
    lambda m: m.voluntary and not suicide(m),
    "After a battle, either side may Decommission its surviving cards that are not Humans.",
    "3D8i POWs",
)
