"""Activism and elections (16.6)."""

from enum import StrEnum

from kg.rules import Action, Facts, at_issue, change, check, define, fact, given, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.performer import FinanceOperation, operation
from source_rules.hf2.table.politics import Power, Robots
from source_rules.hf2.table.terms import Government, Owner, Sector


class Activism(FinanceOperation):
    sunspot: Sector = fact("Which sector is the Sunspot Disk in?", "Look at the Sunspot Cycle.")


activism = Action(
    "activism",
    "Call an election by Activism",
    Activism,
    "16.6 Activism",
    phrases=(
        "perform activism",
        "call an election",
        "start an election auction as an operation",
        "my financier agitates for a vote",
        "hold an election in the blue sector",
        "force an election in the red sector",
    ),
    examples={"The red sector": {"sunspot": "red"}},
)
activism.include(operation)


@activism.forbid(
    "16.6 Activism", because=lambda m: f"Activism needs the blue sector, and the disk is in the {m.sunspot}."
)
def out_of_season(m: Activism) -> bool:
    """Activism starts an election only in the blue sector."""
    return m.sunspot is not Sector.BLUE


class Voter(Facts):
    owner: Owner = fact("Who owns the colonist?", "Nobody stands for any third player.", usually=Owner.YOU)
    loyal_to: Owner = fact("Whose color is its election button?", "Nobody stands for any third color.")
    votes: int = fact("How many ballot boxes does it show?", "On its button.", range=(0, 9), usually=1)
    robot: bool = fact("Is it a robot?", "Its button is a gear.", usually=False)
    in_space: bool = fact("Is it in space?", "As opposed to in a hand.", usually=True)


class Winner(StrEnum):
    YOU = "you"
    OPPONENT = "opponent"
    PLAYER_IN_POWER_DECIDES = "player-in-power-decides"
    NOBODY = "nobody"


class Election(Power, Robots):
    bid: int = fact("How many WT do you bid?", "Your secret bid.", range=(0, 99), words=("bids", "WT"))
    opponent_bid: int = fact(
        "How many WT does your strongest rival bid?",
        "That player is the opponent below.",
        range=(0, 99),
        optional=True,
    )
    colonists: list[Voter] = fact(
        "Which colonists might vote?",
        "Yours and your rival's, and any with a button of either color.",
        usually=(),
        module="colonist",
    )
    stated_votes: int = stated("How many votes are you said to have?", (0, 99))
    stated_opponent_votes: int = stated("How many votes is your rival said to have?", (0, 99))
    stated_winner: Winner = stated("Who is said to win?")
    wt: int = fact("How many WT do you have?", "Before bidding. Left out, it is not checked.", range=(0, 999))
    spaces_moved: int = fact("How far is the political disk moved?", "In spots.", range=(0, 9), optional=True)
    secret_bids: bool = fact(
        "Are all bids revealed at once?",
        "No if a bid is made or changed after seeing another.",
        usually=True,
    )
    bids_returned: bool = fact(
        "Are the bids taken back after a tie?", "As opposed to paid to the pool.", usually=False
    )


election = Action(
    "election",
    "Bid and count votes in an election",
    Election,
    "16.6A Election Auction",
    phrases=(
        "bid in an election auction",
        "count my colonists' votes",
        "stuff the ballot with WT",
        "break a tied election",
        "do robots vote",
        "who do colonists vote for in war",
        "move the political disk after winning",
        "the endgame election",
    ),
    examples={"A bid of 11": {"bid": 11}},
)


def ballots_for(m: Election, side: Owner) -> int:
    """In War a colonist votes for its owner, in peace for its button; a robot only once emancipated."""
    total = 0
    for voter in m.colonists:
        if not voter.in_space or (voter.robot and m.emancipator is Owner.NOBODY):
            continue
        if m.politics is Government.WAR:
            choice = voter.owner
        else:
            choice = m.emancipator if voter.robot else voter.loyal_to
        total += voter.votes if choice is side else 0
    return total


@define("16.6A Election Auction")
def votes(m: Election) -> int:
    """Each WT is a vote; colonists add theirs for their owner in War,
    and for their button's color in peace.
    """
    return m.bid


@votes.plus("20.3B Election Button", "20.2 Human and Robot")
def colonist_votes(m: Election) -> int:
    """Each ballot box in space is a vote, but a robot's only once emancipated,
    and in peace for the Emancipator.
    """
    return ballots_for(m, Owner.YOU)


@define("16.6A Election Auction")
def opponent_votes(m: Election) -> int:
    """Each WT is a vote; colonists add theirs for their owner in War,
    and for their button's color in peace.
    """
    return m.opponent_bid + ballots_for(m, Owner.OPPONENT)


@define("16.6A Election Auction", "16.6 Activism")
def winner(m: Election) -> Winner:
    """Most votes wins. The player in power settles a tie;
    with nobody in power the bids are lost and nothing changes.
    """
    if votes(m) == opponent_votes(m):
        return Winner.NOBODY if m.in_power is Owner.NOBODY else Winner.PLAYER_IN_POWER_DECIDES
    return Winner.YOU if votes(m) - opponent_votes(m) >= 1 else Winner.OPPONENT


check(election, "votes", "Your vote count", votes)
check(election, "opponent_votes", "Your rival's vote count", opponent_votes)
check(election, "winner", "The winner", winner)


@election.forbid("16.6A Election Auction", because=lambda m: f"A bid is 10 WT at most, not {m.bid}.")
def stuffs_the_ballot(m: Election) -> bool:
    """A secret bid is 10 WT at most, though colonists' votes come on top."""
    return m.bid > 10


@election.forbid(
    "16.6A Election Auction", because=lambda m: f"Your rival may bid 10 WT at most, not {m.opponent_bid}."
)
def rival_stuffs_the_ballot(m: Election) -> bool:
    """The limit of 10 WT holds for every player."""
    return given(m, "opponent_bid") and m.opponent_bid > 10


@election.remedy("16.6A Election Auction")
def bid_ten(m: Election) -> dict[str, object] | None:
    """Bid 10 WT."""
    return change(m, bid=10) if stuffs_the_ballot(m) else None


@election.forbid("16.6A Election Auction", because=lambda m: f"You bid {m.bid} WT, and have {m.wt}.")
def bids_what_is_not_there(m: Election) -> bool:
    """The bid is the WT in your fist."""
    return at_issue(m, "wt") and m.bid > m.wt


@election.forbid("16.6A Election Auction", "16.6 Activism")
def not_blind(m: Election) -> bool:
    """All bids are secret, and revealed together."""
    return not m.secret_bids


@election.forbid(
    "16.6A Election Auction", because=lambda m: f"The winner moves the disk one spot, not {m.spaces_moved}."
)
def moves_too_far(m: Election) -> bool:
    """The winner moves the political disk one spot."""
    return given(m, "spaces_moved") and m.spaces_moved > 1


@election.forbid("16.6A Election Auction")
def tie_mishandled(m: Election) -> bool:
    """In a tie with nobody in power, every bid goes to the pool and the disk stays."""
    moved = given(m, "spaces_moved") and m.spaces_moved > 0
    return (m.bids_returned or moved) and given(m, "opponent_bid") and winner(m) is Winner.NOBODY


left_to_base(
    election,
    "Who pays after an election that has a winner",
    "8.5B",
    "16.6 Activism",
    when=lambda m: m.bids_returned and not tie_mishandled(m),
)
