"""What claiming any Glory or Venture needs (G9, M, R7)."""

from enum import StrEnum

from kg.rules import Facts, Gap, Rules, fact, given, in_play, rare, stated
from source_rules.hf3.table.terms import Moment
from source_rules.hf3.table.turn import FreeAction


class Face(StrEnum):
    ORANGE = "orange"
    YELLOW = "yellow"


class Award(Facts):
    opponent_first: bool = rare(
        "Did another player fulfill this card's condition before you?",
        "For a Venture, say yes even if they have not paid for it, or have since lost the claims.",
    )
    moment: Moment = FreeAction.moment
    face: Face = stated("Which side of the card is used?")
    yellow_side_fulfilled: bool = fact(
        "Have you done what the card's yellow side asks?",
        "Answer only from the card itself: the book does not quote it.",
        module="not endgame",
    )


award: Rules[Award] = Rules()


@award.forbid("G Free Actions", "G9 Claim Glory or Venture", "M Glories and Ventures")
def claimed_out_of_time(m: Award) -> bool:
    """Claiming a card is a free action: on your own turn, and not during a move."""
    return m.moment in (Moment.OPPONENTS_TURN, Moment.DURING_MOVEMENT)


@award.forbid("G Free Actions", "J2.10 Free Actions and Combat")
def claimed_in_combat(m: Award) -> bool:
    """No card is claimed during a combat. This is the editors' own addition."""
    return m.moment is Moment.DURING_COMBAT


@award.forbid("M Glories and Ventures", "A11 Glory and Venture Cards", module="endgame")
def yellow_with_futures(m: Award) -> bool:
    """In a game with Futures, only the orange sides can be claimed."""
    return given(m, "face") and m.face is Face.YELLOW


@award.forbid("R7 Endgame Module", "M Glories and Ventures")
def orange_without_futures(m: Award) -> bool:
    """Without the Endgame module, the cards lie yellow side up."""
    return given(m, "face") and m.face is Face.ORANGE


yellow_text = Gap(
    "R7 Endgame Module",
    "M Glories and Ventures",
    why="Without the Endgame module the yellow sides are used, and the book gives only the orange ones.",
    external="the card",
)


@award.forbid("R7 Endgame Module")
def yellow_side_unfulfilled(m: Award) -> bool:
    """Without the Endgame module, a card is claimed on the terms of its yellow side."""
    return not yellow_text.chart(lambda: m.yellow_side_fulfilled)


def orange_side_up(_: object) -> bool:
    return in_play("endgame")
