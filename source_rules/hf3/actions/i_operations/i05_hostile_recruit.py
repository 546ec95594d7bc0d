"""The Hostile Recruit operation (I5)."""

from enum import StrEnum

from kg.rules import Action, Gap, at_issue, check, fact, rare
from source_rules.hf3.table.colonist_limit import Household, colonist_limit, limit_reached, over_limit
from source_rules.hf3.table.modules import ENDGAME_MODULE, needs_colonists
from source_rules.hf3.table.performer import Operation, operation
from source_rules.hf3.table.player import Opponent
from source_rules.hf3.table.stack import Contents
from source_rules.high_frontier import Color, Government, Specialty


class Target(StrEnum):
    COLONIST = "colonist"
    ROBOT_COLONIST = "robot-colonist"
    CREW = "crew"


class Emancipator(StrEnum):
    NOBODY = "nobody"
    YOU = "you"
    VICTIM = "victim"
    THIRD_PLAYER = "third-player"


class HostileRecruit(Household, Operation):
    colonist_color: Color = fact(
        "Which color is on the Colonist's card?", "That is its loyalty, whoever owns it."
    )
    target: Target = fact("What kind of card is taken?", "See its card.", usually=Target.COLONIST)
    emancipator: Emancipator = fact(
        "Who is the Robot Emancipator?", "The victim is the card's present owner.", usually=Emancipator.NOBODY
    )
    target_in_hand: bool = rare("Is the card in its owner's hand?", "And so not in a stack.")
    colocated: bool = Contents.colocated
    cards_in_stack: int = fact(
        "How many cards are in your stack there?",
        "Before the recruit. A LEO or Ersatz-Bernal stack can be empty.",
        range=(0, 40),
        usually=1,
    )
    opponent_political_bernal: bool = Opponent.opponent_political_bernal
    group_mind: bool = rare(
        "Did the Group Mind Immortalists just succeed at an Epic Hazard there?",
        "Their card then performs a Hostile Recruit.",
        module=ENDGAME_MODULE,
    )

    def specialty(self) -> Specialty | None:
        """The Group Mind's recruit is an Epic Hazard operation, which any specialty may perform."""
        return None if self.group_mind else Specialty.FINANCE


hostile_recruit = Action(
    "hostile-recruit",
    "Hostile Recruit: take an opponent's Colonist",
    HostileRecruit,
    "I5 Hostile Recruit Operation",
    phrases=(
        "hostile recruit a colonist",
        "steal a colonist from an opponent's stack",
        "poach a colonist loyal to me",
        "press gang a colonist",
        "take a robot as the emancipator",
        "make a colonist defect",
    ),
    examples={
        "A Colonist of another color": {"player": "red", "colonist_color": "green", "politics": "start"}
    },
    asks=("politics",),
)


@hostile_recruit.allow("I5.3 Peace Requirement")
def anarchy_is_peace(m: HostileRecruit) -> bool:
    """Anarchy is still peacetime."""
    return m.politics is Government.ANARCHY


@hostile_recruit.allow("I5 Hostile Recruit Operation", "I5.4 Loyalty Requirement")
def loyal_colonist_taken(m: HostileRecruit) -> bool:
    """In peacetime you may take a Colonist who is loyal to you from a stack on your space."""
    return not disloyal(m) and not at_war(m)


@hostile_recruit.forbid("I5 Hostile Recruit Operation")
def out_of_reach(m: HostileRecruit) -> bool:
    """Only a Colonist, in a stack on the same space as yours, can be taken."""
    return m.target is Target.CREW or m.target_in_hand or not m.colocated


limit_covers_robots = Gap(
    "I5.1 Colonist Limit",
    why="A player at the limit may take no Colonist, yet robots do not count toward that limit.",
    readings=("The ban covers robots too.", "A robot may still be taken."),
)


@hostile_recruit.forbid("I5.1 Colonist Limit", "I7.7 Colonist Limit", because=limit_reached)
def no_room(m: HostileRecruit) -> bool:
    """You cannot take a Colonist while at or above your Colonist limit."""
    return over_limit(m, 1) and (m.target is not Target.ROBOT_COLONIST or limit_covers_robots())


check(hostile_recruit, "colonist_limit", "Colonist limit", colonist_limit, says="The Colonist limit is {}")


@hostile_recruit.forbid("P2.2 Colonist Futures", "P1.4.3 No Remote Control")
def group_mind_absent(m: HostileRecruit) -> bool:
    """The Group Mind Immortalists perform this recruit themselves, on the space of the Colonist."""
    return m.group_mind and (m.performer_absent() or (at_issue(m, "performer") and not m.by_colonist()))


@hostile_recruit.forbid("I5.2 Minimum Card Requirement")
def empty_stack(m: HostileRecruit) -> bool:
    """Your stack on that space must already hold a card."""
    return m.cards_in_stack == 0


@hostile_recruit.forbid("I5.3 Peace Requirement")
def at_war(m: HostileRecruit) -> bool:
    """There is no Hostile Recruit in War."""
    return m.politics is Government.WAR


@hostile_recruit.forbid(
    "I5.4 Loyalty Requirement",
    because=lambda m: (
        "A robot is loyal only to the Robot Emancipator."
        if m.target is Target.ROBOT_COLONIST
        else f"That Colonist is loyal to {m.colonist_color}, and you are {m.player}."
    ),
)
def disloyal(m: HostileRecruit) -> bool:
    """The Colonist must be loyal to you: by its color, or as a robot to the Emancipator."""
    if m.target is Target.ROBOT_COLONIST:
        return m.emancipator is not Emancipator.YOU
    return m.target is Target.COLONIST and m.colonist_color is not m.player


@hostile_recruit.allow("I14.3 Effects of Being the Emancipator")
def robot_follows_emancipator(m: HostileRecruit) -> bool:
    """In peacetime every robot is loyal to the Robot Emancipator."""
    return m.target is Target.ROBOT_COLONIST and m.emancipator is Emancipator.YOU


@disloyal.unless("I14.3 Effects of Being the Emancipator", "I5.4 Loyalty Requirement")
def taken_from_emancipator(m: HostileRecruit) -> bool:
    """Anyone may take the Emancipator's non-robot Colonists, whatever their color."""
    return m.emancipator is Emancipator.VICTIM and m.target is Target.COLONIST


@disloyal.unless("I5.5 Press Gangs Policy")
def press_ganged(m: HostileRecruit) -> bool:
    """Under Press Gangs, red ignores loyalty."""
    return m.politics is Government.PRESS_GANGS and m.player is Color.RED


@press_ganged.unless("Q2.9.4 Multinational Political Bernal")
def press_gangs_refused(m: HostileRecruit) -> bool:
    """No policy can be used against purple's promoted Bernal."""
    return m.opponent_political_bernal


@disloyal.unless("Q2.11.9 Group Mind Immortalists", "P2.2 Colonist Futures")
def won_over_by_group_mind(m: HostileRecruit) -> bool:
    """A successful Epic Hazard by the Group Mind Immortalists recruits whatever the loyalty."""
    return m.group_mind


hostile_recruit.include(needs_colonists)
hostile_recruit.include(operation)
