"""Starting a combat: an attack or an interception (G7, J1, J2.1)."""

from enum import StrEnum

from kg.rules import Action, Choice, change, check, define, fact, given, in_play, mentioned, option, rare
from source_rules.hf3.table.modules import FREIGHTER_MODULE, needs_combat, yellow_abilities
from source_rules.hf3.table.politics import Politics
from source_rules.hf3.table.stack import Contents
from source_rules.hf3.table.terms import Moment
from source_rules.hf3.table.turn import FreeAction
from source_rules.hf3.table.weapons import ARMED_FIGURES, Engagement, Fighter, can_attack
from source_rules.high_frontier import Government, Owner


class Space(Choice):
    LEO = option("leo", "LEO")
    L2 = option("l2", "L2")
    OTHER = "other"


class Presence(Choice):
    STACK = "stack"
    FACTORY = "factory"
    MOBILE_FACTORY = option("mobile-factory", module=FREIGHTER_MODULE)
    ONLY_A_COLONY = "only-a-colony"
    ONLY_A_CLAIM = "only-a-claim"
    NOTHING = "nothing"


class Passage(StrEnum):
    EXITING = "exiting"
    ENTERING = "entering"
    STAYING = "staying"


class Earlier(Choice):
    NONE = "none"
    ATTACK = "attack"
    YOUR_INTERCEPTION = "your-interception"
    ANOTHERS_INTERCEPTION = option("another-players-interception", "Another player's interception")


class Declaration(Engagement, Fighter):
    politics: Government = Politics.politics
    space: Space = fact("On which space is the combat?", "L2 is Earth's elevator top.", usually=Space.OTHER)
    opponent_has: Presence = fact(
        "What does the opponent have on your component's space?",
        "A Rocket, Bernal, Freighter or Outpost is a stack. What is on an adjacent space counts as nothing.",
        usually=Presence.STACK,
    )
    moves_later: bool = rare(
        "For an attack, will any spacecraft of yours still move this turn?",
        "Say no if each has moved or gives up its move.",
    )
    moment: Moment = FreeAction.moment
    opponents: int = fact(
        "How many opponents does this one combat engage?", "Players.", range=(1, 4), usually=1
    )
    earlier_combat: Earlier = fact(
        "Which combat has already been started on this space this turn?",
        "Combats on other spaces do not count.",
        usually=Earlier.NONE,
    )
    passage: Passage = fact(
        "For an interception, what is the opponent's spacecraft doing on your space?",
        "Exiting includes starting its move there, lifting off, and leaving after passing through.",
        usually=Passage.EXITING,
    )
    out_of_order: bool = rare(
        "For an interception, do you go ahead of an interceptor who sits before you?",
        "Count clockwise from the starting player.",
    )
    move_cut_short: bool = rare(
        "Is the intercepted spacecraft made to stop, or to redo its thrust or burns, after the combat?",
        "Say no if that is only because its thruster stopped working.",
    )
    elevator_shelter: bool = rare(
        "Does the owner of the Space Elevator Venture choose to treat L2 as LEO?",
        "Say no if nobody holds that Venture.",
    )
    new_attica: bool = Contents.new_attica
    stated_attacker: Owner = fact(
        "Who is said to be the Attacker?", "You are the one who starts the combat.", optional=True
    )
    stated_first: Owner = fact("Who is said to fire first?", "In the raygun or missile step.", optional=True)


declare = Action(
    "declare-combat",
    "Declare combat, or intercept a spacecraft",
    Declaration,
    "J1 Declaring Combat",
    phrases=(
        "declare combat",
        "attack another player's rocket",
        "attack an opponent's factory during war",
        "intercept a spacecraft as it leaves my space",
        "start a fight in LEO",
        "can I attack during anarchy",
        "attack and then move my rocket",
        "attack the same space twice in one turn",
    ),
    examples={
        "An attack in Anarchy": {"politics": "anarchy", "component": "isru-card"},
        "A factory intercepts a lift-off": {"politics": "war", "component": "factory", "interception": True},
    },
    asks=("politics", "component"),
)
attack = declare.only(lambda m: not m.interception)
interception = declare.only(lambda m: m.interception)


@attack.allow("J1.1 Attack", "G7 Declare Combat")
def attacks(m: Declaration) -> bool:
    """Once your moving is over, you may attack one opponent who shares a space with your weapon."""
    return can_attack(m) and not nothing_to_attack(m) and not moves_unfinished(m)


@attack.forbid("J1.1 Attack")
def nothing_to_attack(m: Declaration) -> bool:
    """The opponent must have a stack or a factory cube on the very space of your weapon."""
    return m.opponent_has not in (Presence.STACK, Presence.FACTORY, Presence.MOBILE_FACTORY)


@attack.forbid("J1.1 Attack", "G7 Declare Combat", "G Free Actions")
def moves_unfinished(m: Declaration) -> bool:
    """You attack only when each of your spacecraft has finished its move or given it up."""
    return m.moves_later or m.moment is Moment.DURING_MOVEMENT


@declare.remedy("J1.1 Attack")
def move_first(m: Declaration) -> dict[str, object] | None:
    """Make or give up your remaining moves, and attack afterwards."""
    return change(m, moves_later=False, moment=Moment.OWN_TURN) if moves_unfinished(m) else None


@attack.forbid("J1.1 Attack", "G Free Actions")
def attack_out_of_turn(m: Declaration) -> bool:
    """An attack is a free action of your own turn, and waits until any earlier combat is resolved."""
    return m.moment in (Moment.OPPONENTS_TURN, Moment.DURING_COMBAT)


@declare.forbid("J1.1 Attack", because=lambda m: f"A combat is with one opponent, not {m.opponents}.")
def several_opponents(m: Declaration) -> bool:
    """A combat is with one opponent."""
    return m.opponents > 1


@interception.allow("J1.2 Movement Interception", "H1.1 Unlimited Stacking")
def intercepts(m: Declaration) -> bool:
    """You may intercept a spacecraft as it leaves your weapon's space, and it then flies on."""
    return can_attack(m) and not not_leaving(m)


@interception.forbid("J1.2 Movement Interception")
def not_leaving(m: Declaration) -> bool:
    """A spacecraft is intercepted only as it exits your weapon's space, not as it arrives or stays."""
    return m.passage is not Passage.EXITING or m.opponent_has not in (Presence.STACK, Presence.MOBILE_FACTORY)


@interception.forbid("J1.2 Movement Interception", "J2.1 Attacker and Defender")
def intercepts_on_own_turn(m: Declaration) -> bool:
    """An opponent's spacecraft moves only on their turn, so nothing is intercepted on yours."""
    return mentioned(m, "moment") and m.moment is Moment.OWN_TURN


@interception.forbid("J1.2 Movement Interception")
def jumps_the_queue(m: Declaration) -> bool:
    """Several interceptors fight one at a time, in turn order."""
    return m.out_of_order


@interception.forbid("J1.2 Movement Interception")
def move_disturbed(m: Declaration) -> bool:
    """After an interception the move goes on, with the same net thrust and the same burns left."""
    return m.move_cut_short


@declare.forbid(
    "J1.3 War-Time Requirement",
    "B19.3 War",
    because=lambda m: f"Combat needs War, and the Politics disk is on {m.politics}.",
)
def at_peace(m: Declaration) -> bool:
    """Combat needs the Politics disk on a War space."""
    return m.politics is not Government.WAR


@at_peace.unless("Q2.11.15 New Attica Secessionists", module="colonist")
def secession(m: Declaration) -> bool:
    """On the space of the New Attica Secessionists, anyone may start a combat without War."""
    return m.new_attica


@secession.unless("Q2.11.15 New Attica Secessionists", module="colonist")
def only_figures_fight(m: Declaration) -> bool:
    """One side of such a combat is the Secessionists' stack, so figures alone cannot start one."""
    return m.component in ARMED_FIGURES and m.opponent_has is not Presence.STACK


@declare.forbid("J1.4 No Multiple Combats")
def second_combat(m: Declaration) -> bool:
    """A space sees one combat a turn."""
    return m.earlier_combat is not Earlier.NONE


@second_combat.unless("J1.4 No Multiple Combats", "J1.2 Movement Interception")
def another_interceptor(m: Declaration) -> bool:
    """Several players may each intercept on the same space."""
    return m.interception and m.earlier_combat is Earlier.ANOTHERS_INTERCEPTION


@declare.forbid("J1.5 LEO Security Zone")
def in_leo(m: Declaration) -> bool:
    """No combat can be started in LEO."""
    return m.space is Space.LEO


@declare.forbid("J1.5 LEO Security Zone", "M2.3 Space Elevator Venture")
def sheltered_by_the_elevator(m: Declaration) -> bool:
    """The owner of the Space Elevator may extend LEO's ban on combat to L2."""
    return m.space is Space.L2 and m.elevator_shelter and (in_play("endgame") or not yellow_abilities())


@define("J2.1 Attacker and Defender")
def attacker(m: Declaration) -> Owner:
    """The player whose turn it is counts as the Attacker, even when intercepted."""
    return Owner.OPPONENT if m.interception else Owner.YOU


check(declare, "attacker", "The Attacker", attacker)


FIRST_SHOT = ("J3 Raygun Step", "J2.1 Attacker and Defender", "J2.9 Combat Steps in Brief", "J4 Missile Step")


@declare.forbid(*FIRST_SHOT)
def attacker_fires_first(m: Declaration) -> bool:
    """The Defender, whose turn it is not, fires first with rayguns and again with missiles."""
    return given(m, "stated_first") and m.stated_first is attacker(m)


@declare.allow(*FIRST_SHOT)
def defender_fires_first(m: Declaration) -> bool:
    """The Defender, whose turn it is not, fires first with rayguns and again with missiles."""
    return given(m, "stated_first") and not attacker_fires_first(m)


declare.include(needs_combat)
