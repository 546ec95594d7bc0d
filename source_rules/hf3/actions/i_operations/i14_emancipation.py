"""The Robot Emancipation operation (I14)."""

from fractions import Fraction

from kg.rules import Action, check, define, fact, given, stated
from source_rules.hf3.table.modules import needs_colonists
from source_rules.hf3.table.performer import ScienceOperation, operation
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.politics import Power, is_in_power


class Emancipation(Power, ScienceOperation):
    robots_in_play: int = fact(
        "How many robot Colonists are in play?", "Anyone's, operational or not.", range=(0, 11)
    )
    robots_emancipated: bool = Player.robots_emancipated
    purple_cards: int = fact(
        "How many purple cards are in play?",
        "Everyone's promoted Bernals, Freighters, GW Thrusters and Colonists.",
        range=(0, 40),
        words=("purple cards",),
    )
    roll: int = fact("What is rolled?", "One die.", range=(1, 6), optional=True, words=("roll", "rolls"))
    stated_success: bool = stated("Is it said to succeed?")


emancipate = Action(
    "emancipate",
    "Emancipate the robots",
    Emancipation,
    "I14 Robot Emancipation Operation",
    phrases=(
        "emancipate the robots",
        "become the robot emancipator",
        "roll for robot suffrage",
        "give robots the vote",
        "free the robots while in power",
        "emancipation roll against the purple cards",
    ),
    examples={
        "A roll of 3 with three purple cards": {
            "in_power": "you",
            "robots_in_play": 1,
            "purple_cards": 3,
            "roll": 3,
        }
    },
    assumes={"robots_emancipated": False},
)


def tell_attempt(m: Emancipation) -> str:
    outcome = f" {tell(m)}." if given(m, "roll") else ""
    return f"The player in power may try to emancipate the robots.{outcome}"


@emancipate.allow("I14 Robot Emancipation Operation", because=tell_attempt)
def emancipation_attempted(m: Emancipation) -> bool:
    """The player in power may try to emancipate the robots while any robot is in play."""
    return not emancipator_out_of_power(m) and not no_robots(m)


@emancipate.forbid("I14 Robot Emancipation Operation")
def emancipator_out_of_power(m: Emancipation) -> bool:
    """Only the player in power can emancipate the robots."""
    return not is_in_power(m)


@emancipate.forbid("I14 Robot Emancipation Operation")
def no_robots(m: Emancipation) -> bool:
    """There must be a robot Colonist in play."""
    return m.robots_in_play == 0


@define("I14.1 Procedure")
def emancipation_succeeds(m: Emancipation) -> bool:
    """The roll must be lower than the number of purple cards in play."""
    return m.roll < m.purple_cards


@define("I14.1 Procedure")
def success_in_6(m: Emancipation) -> int:
    """One die must come up lower than the number of purple cards in play."""
    return max(0, min(6, m.purple_cards - 1))


@define("I14.1 Procedure")
def emancipation_odds(m: Emancipation) -> Fraction:
    """One die must come up lower than the number of purple cards in play."""
    return success_in_6(m) * Fraction(1, 6)


def tell(m: Emancipation) -> str:
    below, outcome = ("is", "succeeds") if emancipation_succeeds(m) else ("is not", "fails")
    return f"A {m.roll} {below} below {m.purple_cards} purple cards, so the attempt {outcome}"


emancipate.show("success_in_6", "Faces of the die that succeed", success_in_6)
emancipate.show("odds", "Chance of success", emancipation_odds)
check(
    emancipate,
    "success",
    "Robots emancipated",
    emancipation_succeeds,
    says=tell,
    shown=lambda m: given(m, "roll"),
    needed=True,
)


@emancipate.forbid("I14.2 Effects of Successful Emancipation")
def emancipated_before(m: Emancipation) -> bool:
    """Once it has succeeded, nobody can perform this operation again."""
    return m.robots_emancipated


emancipate.include(needs_colonists)
emancipate.include(operation)
