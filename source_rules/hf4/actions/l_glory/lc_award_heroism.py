"""Voting a heroism chit (Lc)."""

from kg.rules import Action, Facts, book, fact, rare


class Nomination(Facts):
    votes_for: int = fact("How many players vote for it?", "The nominee votes too.", range=(0, 6))
    votes_against: int = fact("How many vote against?", "All the others.", range=(0, 6))
    first_player_for: bool = fact("Does the 1st Player vote for it?", "That breaks a tie.")
    last_year: bool = rare("Is it the last year of the game?", "Or later.")
    already_awarded: bool = rare("Has that chit been awarded already?", "To anyone.")
    nominates_self: bool = rare("Is the nominee the one who nominates?", "That is allowed.")


award_heroism = Action(
    "award-heroism",
    "Award a heroism chit",
    Nomination,
    "Lc Heroism",
    phrases=(
        "vote on a heroism chit",
        "nominate myself for heroism",
        "the heroism vote is tied",
        "award a medal in the last year",
        "award heroism in a two player game",
    ),
    examples={"A tie": {"votes_for": 2, "votes_against": 2, "first_player_for": True}},
)


@award_heroism.forbid("Lc Heroism", "C7 Glory & Heroism")
def too_few_voters(m: Nomination) -> bool:
    """Heroism chits are used only with {heroism_players} or more players."""
    return m.votes_for + m.votes_against < book.heroism_players


@award_heroism.forbid("Lc Heroism")
def nominated_too_late(m: Nomination) -> bool:
    """A heroism chit is awarded once, for good, and before the last year of the game."""
    return m.last_year or m.already_awarded


@award_heroism.forbid(
    "Lc Heroism",
    because=lambda m: f"The vote is {m.votes_for} to {m.votes_against}, and the 1st Player breaks a tie.",
)
def voted_down(m: Nomination) -> bool:
    """A heroism chit takes a majority, and the 1st Player breaks a tie."""
    return m.votes_for < m.votes_against or (m.votes_for == m.votes_against and not m.first_player_for)


@award_heroism.allow("Lc Heroism")
def awarded(m: Nomination) -> bool:
    """Anyone may nominate anyone, even themselves, and a majority awards the chit."""
    return m.nominates_self or not voted_down(m)
