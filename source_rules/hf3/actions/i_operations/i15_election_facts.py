"""What a player can say about an election (I15)."""

from enum import StrEnum
from typing import NamedTuple

from kg.rules import ASK, Facts, count, fact, normal, rare, stated
from kg.rules.facts import Said
from source_rules.hf3.table.modules import COLONIST_MODULE
from source_rules.hf3.table.performer import FinanceOperation
from source_rules.hf3.table.turn import SunspotCycle
from source_rules.high_frontier import Color, Sector


class Occasion(StrEnum):
    OPERATION = "operation"
    EVENT = "event"
    END_OF_GAME = "end-of-game"
    UNDER_WAY = "already-under-way"


class Faction(StrEnum):
    GREEN = "green"
    ORANGE = "orange"
    PURPLE = "purple"
    RED = "red"
    WHITE = "white"
    NOBODY = "nobody"


class Ballot(Facts):
    player: Color = fact("Which player bids?", "Their color.")
    bid: int = count("How many WT do they bid?", "As revealed.", 99)
    wt: int = fact(
        "How many WT do they have?", "With FFTs in their home orbit.", range=(0, 999), optional=True
    )
    loyal_votes: int = count(
        "How many undisputed Colonist votes do they get?",
        "Leave out the Colonists that are listed one by one.",
        99,
        module=COLONIST_MODULE,
    )
    stated_votes: int = stated("How many Colonist votes are counted for them?", (0, 99), module="colonist")
    stated_total: int = stated("What is their total said to be?", (0, 99))


class Voter(Facts):
    color: Color = fact("Which color is on the Colonist's card?", "A robot needs none.")
    owner: Color = fact("Who owns it?", "The player in whose stack it is.")
    votes: int = fact("How many votes does it show?", "Printed on its card.", range=(0, 9))
    robot: bool = rare("Is it a robot?", "Emancipated or not.")


def voters_implied(said: Said) -> object:
    """Votes that are claimed must come from some Colonist."""
    claimed = any(ballot.stated_votes and ballot.loyal_votes is None for ballot in said.bids)
    return ASK if claimed and said.module_on("colonist") else None


class Election(FinanceOperation):
    occasion: Occasion = fact(
        "What starts the election?",
        "Choose already-under-way if only its bids, votes or result are disputed.",
    )
    sunspot: Sector = SunspotCycle.sunspot
    bids: list[Ballot] = fact(
        "Who bids what?",
        "List every player who could win.",
        usually=(),
        follows=lambda said: ASK if said.stated_winner else None,
    )
    colonists: list[Voter] = fact(
        "Which Colonists are in play?",
        "Anyone's.",
        usually=(),
        follows=voters_implied,
        module=COLONIST_MODULE,
    )
    emancipator: Faction = fact(
        "Who is the Robot Emancipator?", "If anyone.", usually=Faction.NOBODY, module=COLONIST_MODULE
    )
    ruler: Faction = fact(
        "Who is in power?",
        "For a tie. Left out, it is the color under the Politics disk; say nobody if none plays it.",
        optional=True,
    )
    stated_winner: Faction = stated("Who is said to win?")
    tie_broken_by: Color = stated("Who picks the winner of a tie?")
    spaces_moved: int = fact(
        "How many spaces is the Politics disk moved?", "Along the lines.", range=(0, 9), optional=True
    )
    secret_bids: bool = normal("Are the bids secret and simultaneous?", "And final once shown.")
    bids_returned: bool = rare("Does anyone get a bid back?", "Such as the losers.")
    observers_declare_late: bool = rare(
        "Do the Vatican Observers make their declaration after a bid?",
        "That is a Colonist's ability.",
        module=COLONIST_MODULE,
    )


class Candidate(NamedTuple):
    m: Election
    ballot: Ballot
