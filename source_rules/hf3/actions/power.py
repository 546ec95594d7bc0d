"""The operations of the player in power: Robot Emancipation (I14) and Antitrust (I16)."""

from collections import Counter
from fractions import Fraction

from kg.judge import Action, Gap, define, fact, given
from source_rules.hf3.actions.decks import NO_DECK, card_in_game, deck_of, needs_colonists
from source_rules.hf3.actions.operations import FinanceOperation, ScienceOperation, operation
from source_rules.hf3.actions.politics import Power, is_in_power
from source_rules.hf3.actions.terms import Card


class Emancipation(Power, ScienceOperation):
    robots_in_play: int = fact(
        "How many robot Colonists are in play?", "Anyone's, operational or not.", range=(0, 11)
    )
    already_emancipated: bool = fact(
        "Has anyone already emancipated the robots?", "A failed attempt does not count.", usually=False
    )
    purple_cards: int = fact(
        "How many purple cards are in play?",
        "Everyone's promoted Bernals, Freighters, GW Thrusters and Colonists.",
        range=(0, 40),
        words=("purple cards",),
    )
    roll: int = fact("What is rolled?", "One die.", range=(1, 6), optional=True, words=("roll", "rolls"))
    stated_success: bool = fact("Is it said to succeed?", "Give it to have it checked.", optional=True)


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
)


@emancipate.allow("I14 Robot Emancipation Operation")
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


emancipate.show("success_in_6", "Faces of the die that succeed", success_in_6)
emancipate.show("odds", "Chance of success", emancipation_odds)
emancipate.show(
    "success", "Robots emancipated", emancipation_succeeds, when=lambda m: given(m, "roll"), needed=True
)


@emancipate.forbid(
    "I14.1 Procedure",
    because=lambda m: (
        f"A {m.roll} is {'' if emancipation_succeeds(m) else 'not '}below {m.purple_cards} purple cards."
    ),
)
def wrong_outcome(m: Emancipation) -> bool:
    """The attempt succeeds just when the roll is lower than the number of purple cards in play."""
    return given(m, "stated_success") and m.stated_success != emancipation_succeeds(m)


@emancipate.forbid("I14.2 Effects of Successful Emancipation")
def emancipated_before(m: Emancipation) -> bool:
    """Once it has succeeded, nobody can perform this operation again."""
    return m.already_emancipated


emancipate.include(needs_colonists)
emancipate.include(operation)


class Antitrust(Power, FinanceOperation):
    largest_set: int = fact(
        "What is the most cards of one category in the victim's hand?",
        "A category is a patent deck. Or list their hand.",
        range=(0, 11),
        instead_of=("victim_hand",),
    )
    victim_hand: list[Card] = fact("Which cards are in the victim's hand?", "One entry for each card.")
    card: Card = fact("Which kind of card is taken?", "Give it with the victim's hand.", optional=True)
    victim_chooses: bool = fact("Does the victim get to pick the card?", "Say no if you do.", usually=True)
    cards_taken: int = fact("How many cards are taken?", "In this one operation.", range=(1, 9), usually=1)
    hand_size: int = fact("How many cards are in your own hand?", "Beforehand.", range=(0, 40), optional=True)
    opponent_political_bernal: bool = fact(
        "Is the victim purple, with a promoted or Ersatz-Bernal, and refusing?",
        "Their Political Bernal lets them ignore policies.",
        usually=False,
        module="bernal",
    )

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
)


@antitrust.allow("I16 Antitrust Operation", "I16.1 Greedy Victim")
def card_seized(m: Antitrust) -> bool:
    """The player in power may take a card from a hand that holds two of one category."""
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
def largest_set(m: Antitrust) -> int:
    """Each patent deck is a category of its own."""
    return m.largest_set if given(m, "largest_set") else max(m.sets().values(), default=0)


antitrust.show("largest_set", "Most cards of one category", largest_set)


@antitrust.forbid("I16.1 Greedy Victim")
def no_monopoly(m: Antitrust) -> bool:
    """The victim must hold two or more cards from the same patent deck."""
    return largest_set(m) < 2


@antitrust.forbid("I16.2 Victim's Choice")
def chosen_by_the_taker(m: Antitrust) -> bool:
    """The victim chooses which card to give."""
    return not m.victim_chooses


@antitrust.forbid(
    "I16.2 Victim's Choice",
    because=lambda m: f"The victim holds {m.sets()[deck_of(m.card)]} of that category, not 2.",
)
def odd_card_given(m: Antitrust) -> bool:
    """The card must be from a category of which the victim holds two or more."""
    return given(m, "card") and not given(m, "largest_set") and m.sets()[deck_of(m.card)] < 2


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
antitrust.apply(card_in_game, lambda m: [m.card] if given(m, "card") else [])
