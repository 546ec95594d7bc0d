"""Elections, whether by operation, by event or at the game's end (I15)."""

from kg.rules import Action, Gap, at_issue, book, check, define, given, mentioned
from source_rules.hf3.actions.i_operations.i15_election_facts import (
    Candidate,
    Election,
    Faction,
    Occasion,
    Voter,
)
from source_rules.hf3.table.performer import operation, surcharge
from source_rules.hf3.table.player import funds
from source_rules.hf3.table.politics import LAWLESS, SPACE_COLORS
from source_rules.high_frontier import Color, Government, Sector

election = Action(
    "election",
    "Hold an election",
    Election,
    "I15 Election Operation",
    phrases=(
        "call an election",
        "activism operation",
        "bid in an election",
        "count the colonists' votes",
        "who wins a tied election",
        "move the politics disk",
        "change the government",
        "do robots vote",
    ),
    examples={"Out of season": {"occasion": "operation", "sunspot": "red"}},
)


def tell_lead(m: Election) -> str:
    best = leaders(m)
    if not best:
        return "The winner may move the Politics disk one space."
    tie = " Only a player in power decides a tie." if len(best) > 1 else ""
    return f"The lead is with {' and '.join(best)}.{tie}"


@election.allow("I15.4 Winning Procedure", because=tell_lead)
def highest_total_wins(m: Election) -> bool:
    """The highest total of bid and votes wins, and may move the Politics disk one space."""
    return len(m.bids) > 1 or given(m, "spaces_moved")


@election.forbid(
    "I15.1 Blue Timing Restriction",
    "L1.3 Blue Comets Section",
    because=lambda m: f"The Sunspot disk is in the {m.sunspot} section, and an Election needs blue.",
)
def out_of_season(m: Election) -> bool:
    """The Election operation needs the Sunspot disk in the blue section."""
    return m.occasion is Occasion.OPERATION and m.sunspot is not Sector.BLUE


@election.allow("I15.1 Blue Timing Restriction", "I15 Election Operation")
def in_season(m: Election) -> bool:
    """The Election operation may be performed in the blue section."""
    return m.occasion is Occasion.OPERATION and m.sunspot is Sector.BLUE


@election.allow("L2.5 Election Year Event")
def election_year(m: Election) -> bool:
    """The Election Year event holds an election in the usual way."""
    return m.occasion is Occasion.EVENT


@election.forbid("L2.5 Election Year Event", "L1.3 Blue Comets Section")
def no_election_year(m: Election) -> bool:
    """An event roll brings an election only in the blue section."""
    return m.occasion is Occasion.EVENT and at_issue(m, "sunspot") and m.sunspot is not Sector.BLUE


@election.allow("N2 Endgame Election", module="endgame")
def final_election(m: Election) -> bool:
    """The game ends with an election, in whatever section the Sunspot disk is."""
    return m.occasion is Occasion.END_OF_GAME


@election.forbid("R7 Endgame Module")
def no_final_election(m: Election) -> bool:
    """Without the Endgame module there is no final election."""
    return m.occasion is Occasion.END_OF_GAME


@election.forbid("I15.2 Auction Procedure and Maximum Bid")
def bids_mishandled(m: Election) -> bool:
    """Bids are secret and simultaneous, and all of them are lost."""
    return m.bids_returned or not m.secret_bids


candidate = election.each(
    lambda m: [Candidate(m, ballot) for ballot in m.bids], label=lambda c: c.ballot.player.title()
)


@candidate.forbid(
    "I15.2 Auction Procedure and Maximum Bid",
    because=lambda c: f"A bid of {c.ballot.bid} is over {book.election_bid_limit}.",
)
def bid_too_high(c: Candidate) -> bool:
    """A bid is from 0 to {election_bid_limit} WT."""
    return c.ballot.bid > book.election_bid_limit


def purse(c: Candidate) -> int | None:
    """What the bidder has to spend, if the move says."""
    m, ballot = c
    if not given(ballot, "wt") and not (given(m, "wt") and ballot.player is m.player):
        return None
    extra = surcharge(m) if m.occasion is Occasion.OPERATION else 0
    held = ballot.wt if given(ballot, "wt") else funds(m)
    return held - (extra if extra and ballot.player is m.player else 0)


@candidate.forbid(
    "I15.2 Auction Procedure and Maximum Bid",
    because=lambda c: f"A bid of {c.ballot.bid} needs more than {purse(c)} WT.",
)
def bid_not_covered(c: Candidate) -> bool:
    """A bid is made in WT that the player has."""
    held = purse(c)
    return held is not None and c.ballot.bid > held


@election.forbid("Q2.11.23 Vatican Observers")
def declared_late(m: Election) -> bool:
    """The Vatican Observers declare before any bid, in every kind of election."""
    return m.observers_declare_late


def is_loyal(m: Election, voter: Voter, player: Color) -> bool:
    if voter.robot and m.emancipator is Faction.NOBODY:
        return False
    if m.politics is Government.WAR:
        return voter.owner is player
    return player.value == (m.emancipator if voter.robot else voter.color).value


@define("I15.3 Colonist Votes and Loyalty")
def votes(c: Candidate) -> int:
    """Colonists vote for their color and emancipated robots for the Emancipator; in War, for their owners."""
    loyal = (voter.votes for voter in c.m.colonists if is_loyal(c.m, voter, c.ballot.player))
    return c.ballot.loyal_votes + sum(loyal)


@define("I15.4 Winning Procedure")
def total(c: Candidate) -> int:
    """A player's total is their bid and their Colonists' votes."""
    return c.ballot.bid + votes(c)


check(
    candidate,
    "votes",
    "Colonist votes",
    votes,
    of=lambda c: c.ballot,
    says=lambda c: f"The Colonists give {c.ballot.player} {votes(c)}",
)
check(
    candidate,
    "total",
    "Total",
    total,
    of=lambda c: c.ballot,
    says=lambda c: f"The total for {c.ballot.player} is {total(c)}",
)


def show_by_name(color: Color) -> None:
    """The same two figures under a player's color, for reading the result at a glance."""
    named = election.each(lambda m: [Candidate(m, ballot) for ballot in m.bids if ballot.player is color])
    named.show(f"{color}_votes", f"Colonist votes for {color}", votes)
    named.show(f"{color}_total", f"Total for {color}", total)


for color in Color:
    show_by_name(color)


def leaders(m: Election) -> list[Faction]:
    totals = {Faction(ballot.player.value): total(Candidate(m, ballot)) for ballot in m.bids}
    return [player for player, own in totals.items() if all(own >= other for other in totals.values())]


start_has_a_ruler = Gap(
    "I15.4 Winning Procedure",
    "B19.1 Colored Space",
    why="The player in power breaks a tie, and the book does not give the color of the center space.",
    external="the Space Government chart",
)


def ruler(m: Election) -> Faction:
    if given(m, "ruler"):
        return m.ruler
    if m.politics is Government.START:
        return start_has_a_ruler.chart(lambda: m.ruler)
    return Faction(SPACE_COLORS[m.politics].value) if m.politics in SPACE_COLORS else Faction.NOBODY


@election.impossible
def ruler_of_another_space(m: Election) -> bool:
    """Only the color under the Politics disk can be in power, and nobody is in Anarchy or War."""
    if not (mentioned(m, "ruler") and mentioned(m, "politics")) or m.ruler is Faction.NOBODY:
        return False
    return m.politics in LAWLESS or SPACE_COLORS.get(m.politics, m.ruler).value != m.ruler.value


@election.impossible
def ruler_overlooked(m: Election) -> bool:
    """A player who bids is in power if the Politics disk is on their color."""
    denied = mentioned(m, "ruler") and mentioned(m, "politics") and m.ruler is Faction.NOBODY
    return denied and any(ballot.player is SPACE_COLORS.get(m.politics) for ballot in m.bids)


@election.impossible
def two_bids_by_one_player(m: Election) -> bool:
    """Each player makes one bid."""
    named = [ballot.player for ballot in m.bids if mentioned(ballot, "player")]
    return len(set(named)) < len(named)


def possible_winners(m: Election) -> list[Faction]:
    best = leaders(m)
    return [Faction.NOBODY] if len(best) > 1 and ruler(m) is Faction.NOBODY else best


@define("I15.4 Winning Procedure")
def winner(m: Election) -> Faction:
    """The highest total wins. The player in power decides a tie, and with nobody in power nobody wins it."""
    return possible_winners(m)[0]


election.show("winner", "Winner", winner, when=lambda m: len(m.bids) > 1 and len(possible_winners(m)) == 1)


@election.forbid(
    "I15.4 Winning Procedure",
    because=lambda m: f"The winner is {' or '.join(possible_winners(m))}, not {m.stated_winner}.",
)
def wrong_winner(m: Election) -> bool:
    """The highest total wins. The player in power decides a tie, and with nobody in power nobody wins it."""
    return given(m, "stated_winner") and bool(m.bids) and m.stated_winner not in possible_winners(m)


@election.forbid(
    "I15.4 Winning Procedure", because=lambda m: f"A tie is decided by who is in power: {ruler(m)}."
)
def tie_broken_by_another(m: Election) -> bool:
    """The player in power decides a tie."""
    if not given(m, "tie_broken_by") or (len(m.bids) > 1 and len(leaders(m)) == 1):
        return False
    return m.tie_broken_by.value != ruler(m).value


@election.forbid("I15.4 Winning Procedure")
def disk_moved_too_far(m: Election) -> bool:
    """The winner moves the Politics disk one space at most, and with no winner it stays."""
    if not given(m, "spaces_moved") or m.spaces_moved == 0:
        return False
    return m.spaces_moved > 1 or Faction.NOBODY in possible_winners(m)


election.include(operation, when=lambda m: m.occasion is Occasion.OPERATION)
