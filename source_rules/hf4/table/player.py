"""A player: their color, their money and their consent (C3, F1c)."""

from kg.rules import Choice, Facts, count, fact, normal, stated


class Color(Choice):
    RED = "red"
    YELLOW = "yellow"
    WHITE = "white"
    GREEN = "green"
    GRAY = "gray"
    PURPLE = "purple"


class Whose(Choice):
    YOU = "you"
    OPPONENT = "opponent"
    NOBODY = "nobody"


class Player(Facts):
    player: Color = fact("Which color are you?", "The color of your playmat.", words=("player", "I am"))


class Funds(Facts):
    aqua: int = fact(
        "How much Aqua do you have?",
        "In your Bank before the move. When paying with gold beads, only the Aqua that you add to them.",
        range=(0, 99),
        optional=True,
        words=("aqua",),
    )


class Payment(Facts):
    paid: int = stated("How much is paid, after any change?", (0, 99))


class Earning(Facts):
    stated_income: int = stated("How much Aqua is taken?", (0, 99))


class Hand(Facts):
    hand_size: int = fact(
        "How many cards are in your Hand?",
        "Not those in Stacks.",
        range=(0, 40),
        optional=True,
        words=("hand",),
    )


class GoldBeads(Facts):
    gold_beads: int = count(
        "How many gold beads?",
        "Those paid or exchanged; in a tie, all at your Bank.",
        words=("gold",),
        module="module-1",
    )


class AtBank(Facts):
    at_bank: bool = normal("Is it done at your own Bank?", "LEO, or your Home Bernal if you have one.")


class Consent(Facts):
    permission: bool = fact(
        "Does the other player agree?",
        "The owner of what you use. For Luna it is the 1st Player, and yes if that is you.",
    )
