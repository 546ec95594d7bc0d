"""The winner, and ties (N3, N3.1)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, fact, rare
from source_rules.hf3.table.player import Opponent, Purse


class Victor(StrEnum):
    YOU = "you"
    OPPONENT = "opponent"
    SHARED = "shared"


class Standings(Facts):
    wt: int = Purse.wt
    opponent_wt: int = Opponent.opponent_wt
    vp_lead: int = fact(
        "By how many VP do you lead your best rival?",
        "0 on a tie, negative if behind.",
        range=(-99, 99),
        usually=0,
    )
    stated_winner: Victor = fact("Who is said to win?", "You, your rival, or both.", usually=Victor.YOU)
    counts_fuel: bool = rare(
        "Are FFTs or fuel counted that were not turned into WT on their owner's turn?",
        "Such as those in a home orbit when the game ends.",
    )


break_tie = Action(
    "break-tie",
    "Name the winner, or break a tie",
    Standings,
    "N3.1 Ties",
    phrases=(
        "who wins a tie",
        "tied on victory points",
        "tiebreak by water tanks",
        "count my FFTs for the tiebreak",
        "we are level on points and WT",
        "who won the game",
    ),
    examples={"Level on VP": {"wt": 4, "opponent_wt": 6}},
)

level_on_both = Gap("N3.1 Ties", why="The book has no tiebreak for players who are level on both VP and WT.")


def tell(m: Standings) -> str:
    if m.vp_lead != 0:
        return f"The most VP wins, and you are {abs(m.vp_lead)} {'ahead' if m.vp_lead > 0 else 'behind'}."
    return f"A tie goes to the most WT: you have {m.wt}, and your rival {m.opponent_wt}."


@break_tie.allow("N3.1 Ties", "N3 Scoring", because=tell)
def most_points_win(m: Standings) -> bool:
    """The most VP wins, and among players level on VP, the most WT."""
    return True


@break_tie.forbid("N3 Scoring", because=tell)
def leader_passed_over(m: Standings) -> bool:
    """The player with the most VP wins."""
    return m.vp_lead != 0 and m.stated_winner is not (Victor.YOU if m.vp_lead > 0 else Victor.OPPONENT)


@break_tie.forbid("N3.1 Ties", because=tell)
def richer_passed_over(m: Standings) -> bool:
    """Among players level on VP, the one with the most WT wins."""
    if m.vp_lead != 0:
        return False
    if m.wt == m.opponent_wt:
        return level_on_both()
    return m.stated_winner is not (Victor.YOU if m.wt > m.opponent_wt else Victor.OPPONENT)


@break_tie.forbid("N3.1 Ties")
def fuel_counted(m: Standings) -> bool:
    """FFTs and fuel count for a tie only if they were turned into WT on their owner's turn."""
    return m.counts_fuel and m.vp_lead == 0
