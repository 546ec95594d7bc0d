"""The Hostile Recruit Operation (16.5)."""

from enum import StrEnum

from kg.rules import Action, check, define, fact, normal, rare
from source_rules.hf2.table.bernal import BERNAL_FACTS, Settlers, human_limit, hydration, over_the_limit
from source_rules.hf2.table.performer import FinanceOperation, operation
from source_rules.hf2.table.politics import Robots, Victim
from source_rules.high_frontier import Color, Government, Owner


class Button(StrEnum):
    GREEN = "green"
    ORANGE = "orange"
    PURPLE = "purple"
    RED = "red"
    WHITE = "white"
    GEAR = "gear"


class Poaching(Settlers, Victim, Robots, FinanceOperation):
    colonist_color: Button = fact(
        "What is the target's election button?", "Its color is the loyalty. Robots have a gear."
    )
    colocated: bool = normal(
        "Is one of your stacks on the target's space?", "Any stack; the card that performs may be elsewhere."
    )
    target_in_hand: bool = rare("Is the target in its owner's hand?", "As opposed to in space.")
    target_is_crew: bool = rare("Is the target a crew card?", "A crew is no colonist.")


poach = Action(
    "hostile-recruit",
    "Take an opponent's colonist by Hostile Recruit",
    Poaching,
    "16.5 Hostile Recruit",
    phrases=(
        "hostile recruit a colonist",
        "steal an opponent's colonist",
        "woo a colonist loyal to me",
        "press gang a colonist",
        "poach a robot as the emancipator",
        "take the colonist from his Bernal",
    ),
    examples={"A loyal colonist": {"player": "purple", "colonist_color": "purple", "colonists_in_play": 0}},
    asks=BERNAL_FACTS,
)
poach.include(operation)
check(poach, "colonist_limit", "The limit on human colonists", human_limit)


@poach.forbid("16.5 Hostile Recruit")
def at_war(m: Poaching) -> bool:
    """There is no hostile recruiting in War."""
    return m.politics is Government.WAR


@poach.forbid("16.5 Hostile Recruit")
def no_target(m: Poaching) -> bool:
    """The target must be a colonist in space."""
    return m.target_is_crew or m.target_in_hand


@poach.forbid("16.5 Hostile Recruit")
def out_of_reach(m: Poaching) -> bool:
    """The target must be on the same space as a stack of yours."""
    return not m.colocated


@define("20.3B Election Button", "16.3 Suffrage")
def loyal(m: Poaching) -> bool:
    """In peace a colonist is loyal to its button's color, and a robot to the Emancipator."""
    return (
        m.emancipator is Owner.YOU
        if m.colonist_color is Button.GEAR
        else m.colonist_color.value == m.player.value
    )


@poach.forbid(
    "16.5 Hostile Recruit",
    "20.3B Election Button",
    because=lambda m: f"The target has a {m.colonist_color} button, and is not loyal to you.",
)
def disloyal(m: Poaching) -> bool:
    """The target must be loyal to you."""
    return not loyal(m)


@disloyal.unless("14.4 New Space Government")
def press_gangs(m: Poaching) -> bool:
    """Under Press Gangs, Red may take any colonist, whatever its loyalty."""
    return m.politics is Government.PRESS_GANGS and m.player is Color.RED


@press_gangs.unless("19.5A Bernal Privilege")
def diplomatic_immunity(m: Poaching) -> bool:
    """With a promoted Bernal, Purple ignores Red's policy."""
    return m.opponent_political_bernal


@poach.forbid(
    "16.5 Hostile Recruit",
    "20.4 Maximum Human",
    because=lambda m: (
        f"Your limit on human colonists is {human_limit(m)}, and you have {m.colonists_in_play}."
    ),
)
def no_room_for_the_target(m: Poaching) -> bool:
    """A human target must fit within your limit; robots do not count."""
    return m.colonist_color is not Button.GEAR and over_the_limit(m, m.colonists_in_play + 1)


@poach.allow("16.5 Hostile Recruit")
def changes_sides(m: Poaching) -> bool:
    """The colonist moves to your stack on that space."""
    return not disloyal(m)


poach.show("dirtside_hydration", "Dirtside hydration", hydration)
