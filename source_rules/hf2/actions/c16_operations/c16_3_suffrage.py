"""Emancipating the robots (16.3)."""

from kg.rules import Action, check, define, fact, stated
from source_rules.hf2.table.card import PurpleCards
from source_rules.hf2.table.performer import ScienceOperation, operation
from source_rules.hf2.table.politics import Power, Robots, is_in_power
from source_rules.hf2.table.terms import DIE
from source_rules.high_frontier import Owner


class Suffrage(PurpleCards, Robots, Power, ScienceOperation):
    robots_in_play: int = fact(
        "How many robot colonists are in space?", "Count every player's.", range=(0, 11)
    )
    roll: int = fact("What was rolled?", "The die as it fell.", range=DIE, words=("rolls", "roll"))
    stated_success: bool = stated("Do you become the Emancipator?")


emancipate = Action(
    "emancipate",
    "Emancipate the robots (Suffrage)",
    Suffrage,
    "16.3 Suffrage",
    phrases=(
        "perform a suffrage operation",
        "emancipate the robots",
        "become the robot emancipator",
        "roll under the number of purple cards",
        "give robots the vote",
        "free the robots a second time",
    ),
    examples={
        "A roll equal to the count": {"in_power": "you", "purple_cards": 3, "roll": 3, "stated_success": True}
    },
    assumes={"emancipator": Owner.NOBODY},
)
emancipate.include(operation)


@emancipate.forbid("16.3 Suffrage")
def suffrage_out_of_power(m: Suffrage) -> bool:
    """Suffrage needs you to be in power."""
    return not is_in_power(m)


@emancipate.forbid("16.3 Suffrage")
def no_robot(m: Suffrage) -> bool:
    """Suffrage needs some player's robot colonist in space."""
    return m.robots_in_play == 0


@emancipate.forbid("16.3 Suffrage")
def already_emancipated(m: Suffrage) -> bool:
    """A game has only one Emancipator."""
    return m.emancipator is not Owner.NOBODY


@define("16.3 Suffrage")
def robots_freed(m: Suffrage) -> bool:
    """The roll must be below the number of purple cards in play."""
    return m.roll < m.purple_cards


check(emancipate, "success", "Are the robots emancipated?", robots_freed)
emancipate.show_compared(robots_freed, roll="Roll", purple_cards="Purple cards")
