"""The budget cuts event (K2f)."""

from kg.rules import Action, count, define, normal, rare
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.player import Hand


class Cuts(Hand):
    discards: int = count("How many cards do you Discard?", "0 if none.", 9, usually=1)
    from_hand: bool = normal("Does the card come from your Hand?", "Not from a Stack.")
    own_choice: bool = normal("Do you choose the card yourself?", "Not at random, or by an opponent.")
    to_bottom: bool = normal("Does it go to the bottom of its deck, for nothing?", "It is not sold.")
    home_hospital: bool = rare("Is the Cancer Hospital your Home Bernal?", "Anchored.", module=MODULE_2)


budget_cuts = Action(
    "budget-cuts",
    "Resolve budget cuts",
    Cuts,
    "K2f Budget Cuts",
    phrases=(
        "what do budget cuts do",
        "discard a card for budget cuts",
        "my hand is empty when budget cuts hit",
        "do I choose the card that I lose to budget cuts",
        "lose a stack card to budget cuts",
    ),
    examples={"An empty Hand": {"hand_size": 0, "discards": 0}},
)


@define("K2f Budget Cuts")
def cards_cut(m: Cuts) -> int:
    """A player who has any Hand cards Discards one."""
    return int(m.hand_size > 0)


@cards_cut.unless("2B4b L5s Cancer Hospital")
def hospital_funded(m: Cuts) -> bool:
    """With the Cancer Hospital as your Home Bernal, you are immune to budget cuts."""
    return m.home_hospital


budget_cuts.show("cards_lost", "Cards to Discard", cards_cut, needed=True)


@budget_cuts.forbid("K2f Budget Cuts")
def wrong_cut(m: Cuts) -> bool:
    """Each player who has any Hand cards Discards one of their choice to the bottom of its deck."""
    return m.discards != cards_cut(m) or (
        m.discards > 0 and not (m.from_hand and m.own_choice and m.to_bottom)
    )
