"""Activism and elections (16.6)."""

from kg.rules import (
    Action,
    Choice,
    Facts,
    book,
    change,
    check,
    count,
    define,
    fact,
    given,
    normal,
    option,
    rare,
    stated,
)
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.modules import COLONISTS
from source_rules.hf2.table.performer import FinanceOperation, operation
from source_rules.hf2.table.player import Money, must_afford
from source_rules.hf2.table.politics import Power, Robots, Sunspot
from source_rules.high_frontier import Government, Owner, Sector


class Activism(Sunspot, FinanceOperation):
    """A finance operation that turns on the Sunspot Cycle."""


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
    votes: int = count("How many ballot boxes does it show?", "On its button.", 9, usually=1)
    robot: bool = rare("Is it a robot?", "Its button is a gear.")
    in_space: bool = normal("Is it in space?", "As opposed to in a hand.")


class Winner(Choice):
    YOU = "you"
    OPPONENT = "opponent"
    PLAYER_IN_POWER_DECIDES = option("player-in-power-decides", "whoever the player in power picks")
    NOBODY = "nobody"


class Election(Money, Power, Robots):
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
        module=COLONISTS,
    )
    stated_votes: int = stated("How many votes are you said to have?", (0, 99))
    stated_opponent_votes: int = stated("How many votes is your rival said to have?", (0, 99))
    stated_winner: Winner = stated("Who is said to win?")
    spaces_moved: int = fact("How far is the political disk moved?", "In spots.", range=(0, 9), optional=True)
    secret_bids: bool = normal(
        "Are all bids revealed at once?", "No if a bid is made or changed after seeing another."
    )
    bids_returned: bool = rare("Are the bids taken back after a tie?", "As opposed to paid to the pool.")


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
    ballots = 0
    for voter in m.colonists:
        if not voter.in_space or (voter.robot and m.emancipator is Owner.NOBODY):
            continue
        if m.politics is Government.WAR:
            choice = voter.owner
        else:
            choice = m.emancipator if voter.robot else voter.loyal_to
        ballots += voter.votes if choice is side else 0
    return ballots


@define("16.6A Election Auction")
def votes(m: Election) -> int:
    """Each WT is a vote; colonists add theirs for their owner in War, and for their button in peace."""
    return m.bid


@votes.plus("20.3B Election Button", "20.2 Human and Robot")
def colonist_votes(m: Election) -> int:
    """Each ballot box in space is a vote; a robot's only once freed, and in peace for the Emancipator."""
    return ballots_for(m, Owner.YOU)


@define("16.6A Election Auction")
def opponent_votes(m: Election) -> int:
    """Each WT is a vote; colonists add theirs for their owner in War, and for their button in peace."""
    return m.opponent_bid + ballots_for(m, Owner.OPPONENT)


@define("16.6A Election Auction", "16.6 Activism")
def winner(m: Election) -> Winner:
    """Most votes wins. The player in power settles a tie; with nobody in power the bids are just lost."""
    if votes(m) == opponent_votes(m):
        return Winner.NOBODY if m.in_power is Owner.NOBODY else Winner.PLAYER_IN_POWER_DECIDES
    return Winner.YOU if votes(m) - opponent_votes(m) >= 1 else Winner.OPPONENT


def is_awarded(m: Election, claimed: Winner) -> bool:
    """The player in power may give a tie to either side."""
    return winner(m) is Winner.PLAYER_IN_POWER_DECIDES and claimed is not Winner.NOBODY


check(election, "votes", "Your vote count", votes)
check(election, "opponent_votes", "Your rival's vote count", opponent_votes)
check(election, "winner", "The winner", winner, also_right=is_awarded)


@election.forbid(
    "16.6A Election Auction", because=lambda m: f"A bid is {book.election_bid_limit} WT at most, not {m.bid}."
)
def stuffs_the_ballot(m: Election) -> bool:
    """A secret bid is {election_bid_limit} WT at most, though colonists' votes come on top."""
    return m.bid > book.election_bid_limit


@election.forbid(
    "16.6A Election Auction",
    because=lambda m: f"Your rival may bid {book.election_bid_limit} WT at most, not {m.opponent_bid}.",
)
def rival_stuffs_the_ballot(m: Election) -> bool:
    """The limit of {election_bid_limit} WT holds for every player."""
    return given(m, "opponent_bid") and m.opponent_bid > book.election_bid_limit


@election.remedy("16.6A Election Auction")
def bid_the_limit(m: Election) -> dict[str, object] | None:
    """Bid {election_bid_limit} WT."""
    return change(m, bid=book.election_bid_limit) if stuffs_the_ballot(m) else None


@election.forbid("16.6A Election Auction", "16.6 Activism")
def not_blind(m: Election) -> bool:
    """All bids are secret, and revealed together."""
    return not m.secret_bids


@election.forbid(
    "16.6A Election Auction",
    because=lambda m: f"The winner moves the disk {book.election_spots} spot, not {m.spaces_moved}.",
)
def moves_too_far(m: Election) -> bool:
    """The winner moves the political disk {election_spots} spot."""
    return given(m, "spaces_moved") and m.spaces_moved > book.election_spots


@election.forbid("16.6A Election Auction")
def tie_mishandled(m: Election) -> bool:
    """In a tie with nobody in power, every bid goes to the pool and the disk stays."""
    moved = given(m, "spaces_moved") and m.spaces_moved > 0
    return (m.bids_returned or moved) and given(m, "opponent_bid") and winner(m) is Winner.NOBODY


must_afford(election, lambda m: m.bid, "16.6A Election Auction")
left_to_base(
    election,
    "Who pays after an election that has a winner",
    "8.5B",
    "16.6 Activism",
    when=lambda m: m.bids_returned and not tie_mishandled(m),
)
