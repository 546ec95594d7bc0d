"""The Antitrust operation (I16)."""

from collections import Counter

from kg.rules import Action, Gap, at_issue, book, define, fact, given, normal, total
from source_rules.hf3.table.card import NO_DECK, Card, Patent, deck_of
from source_rules.hf3.table.performer import FinanceOperation, operation
from source_rules.hf3.table.player import Opponent, Player
from source_rules.hf3.table.politics import Power, is_in_power


class Antitrust(Power, FinanceOperation):
    largest_set: int = fact(
        "What is the most cards of one category in the victim's hand?",
        "A category is a patent deck. Or list their hand.",
        range=(0, 11),
        instead_of=("victim_hand",),
    )
    victim_hand: list[Card] = fact("Which cards are in the victim's hand?", "One entry for each card.")
    card: Card = Patent.card
    victim_chooses: bool = normal("Does the victim get to pick the card?", "Say no if you do.")
    cards_taken: int = fact("How many cards are taken?", "In this one operation.", range=(1, 9), usually=1)
    hand_size: int = Player.hand_size
    opponent_political_bernal: bool = Opponent.opponent_political_bernal

    def sets(self) -> Counter[Card]:
        return Counter(deck_of(card) for card in self.victim_hand if card not in NO_DECK)


antitrust = Action(
    "antitrust",
    "Antitrust: take a card from a hand",
    Antitrust,
    "I16 Antitrust Operation",
    phrases=(
        "antitrust operation",
        "steal a card from another player's hand",
        "take a patent from someone with two thrusters",
        "break up a monopoly while in power",
        "who picks the card in an antitrust",
        "seize a duplicate patent",
    ),
    examples={"No two alike": {"in_power": "you", "victim_hand": ["thruster", "gw-thruster"]}},
    asks=("card",),
)


@antitrust.allow("I16 Antitrust Operation", "I16.1 Greedy Victim")
def card_seized(m: Antitrust) -> bool:
    """The player in power may take a card from a hand that holds {antitrust_set} of one category."""
    return not trustbuster_out_of_power(m) and not no_monopoly(m)


@antitrust.forbid("I16 Antitrust Operation")
def trustbuster_out_of_power(m: Antitrust) -> bool:
    """Only the player in power can perform Antitrust."""
    return not is_in_power(m)


@antitrust.forbid("I16 Antitrust Operation")
def several_seized(m: Antitrust) -> bool:
    """One operation takes one card."""
    return m.cards_taken > 1


@define("I16.1 Greedy Victim")
def largest_set_listed(m: Antitrust) -> int:
    """Each patent deck is a category of its own."""
    return max(m.sets().values(), default=0)


most_alike = total(antitrust, "largest_set", "The largest set", largest_set_listed)


@define("I16.1 Greedy Victim")
def largest_set(m: Antitrust) -> int:
    """Each patent deck is a category of its own."""
    return most_alike(m)


antitrust.show("largest_set", "Most cards of one category", largest_set)


@antitrust.forbid("I16.1 Greedy Victim")
def no_monopoly(m: Antitrust) -> bool:
    """The victim must hold {antitrust_set} or more cards from the same patent deck."""
    return largest_set(m) < book.antitrust_set


@antitrust.forbid("I16.2 Victim's Choice")
def chosen_by_the_taker(m: Antitrust) -> bool:
    """The victim chooses which card to give."""
    return not m.victim_chooses


@antitrust.forbid(
    "I16.2 Victim's Choice",
    because=lambda m: (
        f"The victim holds {m.sets()[deck_of(m.card)]} of that category, not {book.antitrust_set}."
    ),
)
def odd_card_given(m: Antitrust) -> bool:
    """The card must be from a category of which the victim holds {antitrust_set} or more."""
    return (
        at_issue(m, "card")
        and (at_issue(m, "victim_hand") or not given(m, "largest_set"))
        and m.sets()[deck_of(m.card)] < book.antitrust_set
    )


@antitrust.forbid("I16.2 Victim's Choice", "I16.1 Greedy Victim")
def no_patent_given(m: Antitrust) -> bool:
    """Only a card from a patent deck can be taken, so never a Crew."""
    return at_issue(m, "card") and m.card in NO_DECK


@antitrust.allow("I16.3 No Hand Limit")
def full_hand_is_no_bar(m: Antitrust) -> bool:
    """The hand limit does not apply to Antitrust."""
    return given(m, "hand_size")


immunity_covers_antitrust = Gap(
    "Q2.9.4 Multinational Political Bernal",
    why="Purple is safe from the rules of a colored space, and the book does not say if Antitrust is one.",
    readings=("Antitrust comes from the space, so purple is safe.", "Only the printed policies are meant."),
)


@antitrust.forbid("Q2.9.4 Multinational Political Bernal")
def antitrust_refused(m: Antitrust) -> bool:
    """The rules of a colored space cannot be used against purple's promoted Bernal."""
    return m.opponent_political_bernal and immunity_covers_antitrust()


antitrust.include(operation)
