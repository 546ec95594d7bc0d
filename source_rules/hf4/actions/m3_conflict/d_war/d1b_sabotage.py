"""Sabotaging an enemy's roll (3D1b)."""

from kg.rules import Action, Choice, book, change, check, define, fact, normal, option
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import war_politics
from source_rules.hf4.table.blocs import Relation, Rivals, enemies
from source_rules.hf4.table.bribes import BribePrice, Vendetta, bribe_unpaid, bribery
from source_rules.hf4.table.modules import MODULE_1
from source_rules.hf4.table.politics import Politics, war_or_anarchy


class Roll(Choice):
    BELT = "belt"
    HAZARD = "hazard"
    EPIC_HAZARD = option("epic-hazard", module=MODULE_1)
    FINAO = option("finao", "FINAO")
    OTHER = "other"


class Sabotage(Rivals, Vendetta, BribePrice):
    kind: Roll = fact(
        "What is sabotaged?", "A Belt, Hazard or Epic Hazard Roll, a FINAO payment or another roll."
    )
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
    assumes={"politics": Politics.WAR, "relation": Relation.ENEMY},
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
    """For a bribe, an enemy must repeat a Belt, Hazard or Epic Hazard Roll that they have just passed."""
    return book.vendetta_bribes


check(sabotage, "bribe_cost", "Cost in bribes", sabotage_bribes, needed=True)
sabotage.include(bribery)
sabotage.include(war_politics)
