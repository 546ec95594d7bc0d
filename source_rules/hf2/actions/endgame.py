"""The end of the game and the score (22.0 to 22.3A)."""

from kg.judge import Action, Facts, Gap, define, fact, given, in_play
from source_rules.hf2.actions.claims import base_gap, checked, claimed, left_to_base, stated
from source_rules.hf2.actions.terms import Owner


class Ending(Facts):
    players: int = fact(
        "How many players are in the game?", "Count everyone.", range=(1, 5), words=("players", "player")
    )
    futures: int = fact(
        "How many futures stars have a disk?",
        "All players', busted stars included.",
        range=(0, 11),
        words=("futures",),
    )
    event_since: bool = fact(
        "Has an event come since the ending was triggered?", "Or is it being rolled now?"
    )
    footfall_years: int = fact(
        "How many years ago was a Footfall announced?",
        "Leave it out if none is under way.",
        range=(0, 99),
        optional=True,
    )
    ends_now: bool = fact("Is the game said to be over?", "No means that play goes on.", usually=True)
    election_held: bool = fact(
        "Is a last election held before scoring?", "Once the game has ended.", usually=True
    )
    stated_futures_needed: int = stated("How many Futures are said to trigger the end?")


end = Action(
    "end-game",
    "End the game",
    Ending,
    "14.2 What's New",
    phrases=(
        "is the game over",
        "end the game after the last future",
        "how many futures end the game",
        "twelve years after the footfall",
        "keep playing until the next event",
        "skip the endgame election",
    ),
    examples={"Before the next event": {"players": 2, "futures": 1, "event_since": False}},
)
footfall_waits = Gap(
    "22.1 Ending the Game",
    "20.5A Colonist Futures",
    why="20.5A ends the game 12 years after a Footfall is announced, and 22.1 at the next event after that.",
    readings=("The game goes on until the next event.", "It ends as the 12 years are up."),
)


@define("22.1 Ending the Game")
def futures_needed(m: Ending) -> int:
    """The end is triggered by one Future fewer than there are players, and busted stars count."""
    return m.players - 1


@define("22.1 Ending the Game", "16.0B Epic Hazard")
def game_over(m: Ending) -> bool:
    """The game ends at the first event after there is one Future fewer than players,
    or 12 years after a Footfall.
    """
    if given(m, "footfall_years") and m.footfall_years >= 12:
        return m.event_since or not footfall_waits()
    return m.futures >= futures_needed(m) and m.event_since


checked(end, "futures_needed", "The number of Futures needed", futures_needed)
end.show("game_over", "Is the game over?", game_over)


@end.forbid("22.1 Ending the Game")
def wrong_ending(m: Ending) -> bool:
    """The game ends at the first event after there is one Future fewer than players,
    or 12 years after a Footfall.
    """
    return m.ends_now != game_over(m)


@end.forbid("22.2 Endgame Election")
def no_last_election(m: Ending) -> bool:
    """An election auction is held when the game ends."""
    return m.ends_now and not m.election_held


left_to_base(
    end,
    "Without the Endgame Module, the end of the game",
    "7.3",
    "14.2 What's New",
    "22.0 Endgame Module",
    when=lambda m: not in_play("endgame"),
)


def pieces(label: str, help: str, module: str | None = None) -> int:
    count: int = fact(label, help, range=(0, 40), usually=0, module=module)
    return count


class Score(Facts):
    claims: int = fact(
        "How many of your claim disks are on the map?",
        "Those under factories too.",
        range=(0, 40),
        optional=True,
        words=("claims",),
    )
    cubes: int = pieces("How many of your cubes are on map spaces?", "Factories, colonies and freighters.")
    bernals: int = pieces("How many of your Bernal Tokens are on the map?", "An Ersatz-Bernal too.", "bernal")
    rockets: int = pieces("How many of your rockets are on the map?", "Outposts score nothing.")
    labs: int = pieces(
        "How many Labs do you have?",
        "Factories on TNO science sites, and science dirtsides of a promoted Bernal.",
    )
    future_stars: list[int] = fact(
        "What is each futures star with your disk worth?",
        "As printed; the first is 12. Leave out busted ones.",
        range=(0, 20),
        usually=(),
    )
    epic_fails: int = pieces("How many of your futures stars are busted?", "A black disk lies on yours.")
    heroism: bool = fact(
        "Has another player put your cube on the Heroism star?",
        "You cannot award it to yourself.",
        usually=False,
    )
    base_awards: bool = fact(
        "Does the total include factories' track values, ventures, glory, science sites or government?",
        "These score by 7.1 of the base game.",
        usually=False,
    )
    base_vp: int = fact(
        "What do those base-game awards come to?",
        "Factories at 10, 8 or 6 from the Exploitation Track, ventures, glory, science sites and government.",
        range=(0, 300),
        optional=True,
    )
    stated_vp: int = stated("What total is claimed?", 0, 999)


score = Action(
    "score",
    "Count victory points",
    Score,
    "14.2 What's New",
    phrases=(
        "count my victory points",
        "final score",
        "how many VP is a lab worth",
        "score a busted future",
        "points for claims, cubes, rockets and Bernals",
        "award the heroism star",
    ),
    examples={"Pieces and a Lab": {"claims": 3, "cubes": 2, "bernals": 1, "labs": 1, "stated_vp": 10}},
)
awards_in_base = base_gap(
    "What factories, ventures, glory, science sites and government score", "7.1", "22.3 Victory Points"
)


@define("22.3 Victory Points")
def lab_vp(m: Score) -> int:
    """Each Lab scores 4."""
    return 4 * m.labs


@define("22.3 Victory Points")
def future_vp(m: Score) -> int:
    """A Future scores its star, and a busted star 3."""
    return sum(m.future_stars) + 3 * m.epic_fails


@define("22.3 Victory Points")
def bonus_vp(m: Score) -> int:
    """A Lab scores 4, a Future its star, and a busted star or Heroism 3."""
    return lab_vp(m) + future_vp(m) + 3 * m.heroism


@define("22.3 Victory Points")
def vp(m: Score) -> int:
    """Each claim, cube, Bernal and rocket on the map scores 1, a Lab 4, a Future its star,
    and a busted star or Heroism 3.
    """
    others = m.cubes + m.bernals + m.rockets + bonus_vp(m)
    # Claims are asked for only where the player has named nothing else to score.
    return others + (m.claims if given(m, "claims") or not others else 0)


@vp.plus("22.3 Victory Points")
def base_game_vp(m: Score) -> int:
    """The base game's awards are added."""
    return awards_in_base.chart(lambda: m.base_vp) if m.base_awards or given(m, "base_vp") else 0


checked(score, "vp", "The score", vp, needed=True)
score.show("lab_vp", "VP for Labs", lab_vp)
score.show("future_vp", "VP for Futures", future_vp)
left_to_base(
    score,
    "Without the Endgame Module, scoring",
    "7.1 and 7.3",
    "14.2 What's New",
    "22.0 Endgame Module",
    when=lambda m: not in_play("endgame"),
)


class Tie(Facts):
    wt: int = fact("How many WT do you have?", "After the endgame election.", range=(0, 999))
    opponent_wt: int = fact(
        "How many WT has the player tied with you?", "After the endgame election.", range=(0, 999)
    )
    stated_winner: Owner = claimed("Who is said to win?")


tie = Action(
    "break-tie",
    "Break a tie for the win",
    Tie,
    "22.3A Tie-Breaker",
    phrases=(
        "we are tied on victory points",
        "who wins a tie",
        "tie-breaker at the end of the game",
        "most WT wins",
        "share the victory",
        "equal final scores",
    ),
    examples={"More WT": {"wt": 5, "opponent_wt": 3}},
)
second_tie = Gap("22.3A Tie-Breaker", why="The book has no tie-breaker for players who are level on WT too.")


@define("22.3A Tie-Breaker")
def tie_winner(m: Tie) -> Owner:
    """A tie on VP goes to whoever has more WT."""
    if m.wt == m.opponent_wt:
        return Owner.YOU if second_tie() else Owner.NOBODY
    return Owner.YOU if max(m.wt, m.opponent_wt) == m.wt else Owner.OPPONENT


checked(tie, "winner", "The winner", tie_winner, needed=True)
