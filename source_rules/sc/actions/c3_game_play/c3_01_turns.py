"""The order of turns, and of the activities in a turn (3.1, 3.2)."""

from kg.rules import Action, Choice, fact, normal
from source_rules.sc.table.totals import worded
from source_rules.sc.table.turn import BattlesLeft, Dated, MovesLeft


class Activity(Choice):
    MOVE = "move"
    EXPLORE = "explore"
    SHIP_COMBAT = "ship-combat"
    COLONY_ATTACK = "colony-attack"
    DEBARK = "debark"
    RECORD = "record-turn"


class Turn(MovesLeft, BattlesLeft, Dated):
    activity: Activity = fact("What do you want to do now?", "The activities are listed in the turn's order.")
    latest_activity: Activity = fact(
        "Which is the latest activity that you have begun this turn?",
        "Anywhere on the board. Say move if the turn has only just begun.",
    )
    in_turn_order: bool = normal(
        "Is it your turn, in the order fixed at set-up?", "The player before you has finished."
    )


take_turn = Action(
    "take-turn",
    "Take a turn's activities in order",
    Turn,
    "3.1.2 Activities Go in Order",
    phrases=(
        "move another ship after exploring",
        "go back to an earlier step of my turn",
        "debark first and attack afterwards",
        "what order do I do things in",
        "play out of turn",
        "move again after combat",
        "take a 45th turn",
    ),
    examples={"Moving after exploring": {"activity": "move", "latest_activity": "explore"}},
    assumes={"turn": 1},
)


@take_turn.forbid("3.1.1 Order and Number")
def out_of_turn(m: Turn) -> bool:
    """Players keep the turn order that they set up."""
    return not m.in_turn_order


@take_turn.forbid(
    "3.1.2 Activities Go in Order",
    "3.2 Sequence of Activity",
    because=lambda m: (
        f"Once the {worded(m.latest_activity)} step has begun, the {worded(m.activity)} step is over."
    ),
)
def goes_back(m: Turn) -> bool:
    """Activities go in order, and there is no going back to an earlier one."""
    order = list(Activity)
    return order.index(m.activity) < order.index(m.latest_activity)


@take_turn.forbid("3.11.1 When to Explore", "3.1.2 Activities Go in Order")
def mixes_moving_and_exploring(m: Turn) -> bool:
    """All of a turn's movement comes before any exploration or later step."""
    if m.activity is Activity.MOVE:
        return m.latest_activity is Activity.EXPLORE
    return m.ships_still_to_move


@take_turn.forbid("4.1.1 Combat Is Mandatory", "4.2.1 Attacking a Colony")
def skips_combat(m: Turn) -> bool:
    """Every shared star hex is fought over before the turn goes on."""
    return m.battles_left and m.activity in (Activity.COLONY_ATTACK, Activity.DEBARK, Activity.RECORD)


@take_turn.allow("3.2.1 Movement Step")
def movement_step(m: Turn) -> bool:
    """Movement is the first step."""
    return m.activity is Activity.MOVE


@take_turn.allow("3.2.2 Exploration Step", "3.11.1 When to Explore")
def exploration_step(m: Turn) -> bool:
    """Exploration follows movement."""
    return m.activity is Activity.EXPLORE


@take_turn.allow("3.2.3 Ship Combat Step", "4.1.1 Combat Is Mandatory")
def combat_step(m: Turn) -> bool:
    """Ship combat follows exploration."""
    return m.activity is Activity.SHIP_COMBAT


@take_turn.allow("3.2.4 Colony Attack Step", "4.2.1 Attacking a Colony")
def colony_attack_step(m: Turn) -> bool:
    """Attacks on colonies follow ship combat."""
    return m.activity is Activity.COLONY_ATTACK


@take_turn.allow("3.2.5 Debarking Step", "5.1.1 Debarking Colonists")
def debarking_step(m: Turn) -> bool:
    """Colonists debark after all attacks."""
    return m.activity is Activity.DEBARK


@take_turn.allow("3.2.6 Recording the Turn")
def record_step(m: Turn) -> bool:
    """Marking the record sheet ends the turn."""
    return m.activity is Activity.RECORD
