"""Sabotaging an enemy's roll (3D1b)."""

from enum import StrEnum

from kg.rules import Action, change, check, define, fact, stated

from ..bribes import Vendetta, bribe_unpaid, bribery
from ..shorthand import normal
from ..terms import Politics, Relation
from ..war import (
    Rivals,
    enemies,
    politics_fact,
    relation_fact,
    war_or_anarchy,
)


class Roll(StrEnum):
    BELT = "belt"
    HAZARD = "hazard"
    EPIC_HAZARD = "epic-hazard"
    FINAO = "finao"
    OTHER = "other"


class Sabotage(Rivals, Vendetta):
    kind: Roll = fact(
        "What is sabotaged?", "A Belt, Hazard or Epic Hazard Roll, a FINAO payment or another roll."
    )
    politics: Politics = politics_fact(Politics.WAR)
    relation: Relation = relation_fact(Relation.ENEMY)
    stated_bribe_cost: int = stated("How many bribes is it said to cost?", (0, 9))
    succeeded: bool = normal("Did the roll succeed?", "The victim got through.")
    right_after: bool = normal(
        "Is it the victim's Turn, just after the roll?", "Nothing else has happened since."
    )


sabotage = Action(
    "sabotage",
    "Sabotage an enemy's roll",
    Sabotage,
    "3D1b Sabotage",
    phrases=(
        "sabotage a hazard roll",
        "force my enemy to reroll",
        "pay a bribe to make him roll the radiation belt again",
        "sabotage FINAO",
        "sabotage an epic hazard",
        "make an opponent roll again after he passed",
    ),
    examples={"A Hazard Roll": {"kind": "hazard", "bribe_paid": True}},
)


@sabotage.forbid("3D1 Vendetta", "3D1b Sabotage")
def no_vendettas(m: Sabotage) -> bool:
    """Vendettas belong to War and Anarchy."""
    return not war_or_anarchy(m)


@sabotage.forbid("3D1b Sabotage")
def not_an_enemy(m: Sabotage) -> bool:
    """Only an enemy can be sabotaged."""
    return not enemies(m)


@sabotage.forbid("3D1b Sabotage")
def wrong_roll(m: Sabotage) -> bool:
    """Only a Belt, Hazard or Epic Hazard Roll can be sabotaged, and never FINAO."""
    return m.kind in (Roll.FINAO, Roll.OTHER)


@sabotage.forbid("3D1b Sabotage")
def wrong_moment(m: Sabotage) -> bool:
    """Sabotage comes on the victim's Turn, right after a successful roll."""
    return not (m.succeeded and m.right_after)


@sabotage.forbid("3D1 Vendetta", "3D1b Sabotage")
def free_sabotage(m: Sabotage) -> bool:
    """Sabotage costs a bribe, paid to the victim after the roll."""
    return bribe_unpaid(m)


@sabotage.remedy("3D1 Vendetta")
def pay_up(m: Sabotage) -> dict[str, object] | None:
    """Pay the victim a bribe."""
    return change(m, bribe_paid=True)


@define("3D1b Sabotage", "3D1 Vendetta")
def sabotage_bribes(m: Sabotage) -> int:
    """For one bribe, an enemy must repeat a Belt, Hazard or Epic Hazard Roll that they have just passed."""
    return 1


check(sabotage, "bribe_cost", "Cost in bribes", sabotage_bribes, needed=True)
sabotage.include(bribery)
