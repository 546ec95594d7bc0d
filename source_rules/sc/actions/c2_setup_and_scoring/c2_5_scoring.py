"""Ending the game and scoring it (2.5.1)."""

from kg.rules import ASK, Action, Gap, at_issue, book, check, count, define, fact, mentioned, rare
from kg.rules.facts import Said
from source_rules.sc.actions.c2_setup_and_scoring.c2_5_control import (
    Holding,
    Points,
    controlled,
    holding,
    planet_points,
)
from source_rules.sc.table.planet import Planet
from source_rules.sc.table.totals import by_total, counted, worded
from source_rules.sc.table.turn import Round

end_game = Action(
    "end-game",
    "End the game",
    Round,
    "2.5.1 Game End",
    phrases=(
        "end the game now",
        "is the game over",
        "stop playing and declare a winner",
        "finish after turn 44",
        "call the game early",
        "how many turns the game lasts",
    ),
    examples={"Stopping after turn 40": {"turn": 40}},
)


end_game.show_limit("last_turn", "Last turn", "last_turn", "2.5.1 Game End")


@end_game.forbid(
    "2.5.1 Game End",
    "3.1.1 Order and Number",
    because=lambda m: f"The game ends after turn {book.last_turn}, not after turn {m.turn}.",
)
def wrong_last_turn(m: Round) -> bool:
    """The game ends after turn {last_turn}."""
    return m.turn != book.last_turn


@end_game.forbid("3.1.1 Order and Number", "2.5.1 Game End")
def turns_outstanding(m: Round) -> bool:
    """Every player gets all {last_turn} turns before the game ends."""
    return not m.everyone_has_played


@end_game.allow("2.5.1 Game End", "3.1.1 Order and Number", "6.1.4 Ten Production Turns")
def game_over(m: Round) -> bool:
    """Once everyone has played turn {last_turn}, the planets are scored, with no production turn first."""
    return m.turn == book.last_turn and m.everyone_has_played


def _beside_a_total(said: Said) -> object:
    """A total may include the planets whose count is left out, so that count is not taken for 0."""
    return None if said.vp is None or said.planets else ASK


class Tally(Points, Round):
    vp: int = fact(
        "How many points do you have?",
        "Or give your planets instead, to have them added up.",
        range=(0, 999),
        instead_of=("terran", "sub_terran", "other_planets", "planets"),
    )
    terran: int = count(
        "How many Terran planets do you control beyond dispute?",
        "Leave out any that you list under planets.",
        99,
        words=("terran",),
        follows=_beside_a_total,
    )
    sub_terran: int = count(
        "How many sub-Terran planets do you control beyond dispute?",
        "Leave out any that you list under planets.",
        99,
        words=("sub-terran",),
        follows=_beside_a_total,
    )
    other_planets: int = count(
        "How many minimal-Terran and barren planets do you control?",
        "Both kinds together, mineral-rich or not.",
        99,
        words=("barren", "minimal-terran"),
    )
    planets: list[Holding] = fact(
        "Which further planets might be yours?", "One entry a planet, to have its control judged.", usually=[]
    )
    claims_win: bool = rare("Do you claim to have won?", "As the sole winner.")
    opponent_vp: int = fact(
        "How many points does your best opponent have?",
        "Or give that player's planets instead.",
        range=(0, 999),
        instead_of=("opponent_terran", "opponent_sub_terran"),
    )
    opponent_terran: int = count(
        "How many Terran planets does that opponent control?",
        "At the end.",
        99,
        follows=lambda said: None if said.opponent_vp is None else ASK,
    )
    opponent_sub_terran: int = count(
        "How many sub-Terran planets does that opponent control?",
        "At the end.",
        99,
        follows=lambda said: None if said.opponent_vp is None else ASK,
    )


score = Action(
    "score",
    "Score the game",
    Tally,
    "2.5.1 Game End",
    phrases=(
        "add up my victory points",
        "final score for terran and sub-terran planets",
        "who wins the game",
        "we are tied on points",
        "count barren planets toward victory",
        "claim the win with the most planets",
    ),
    examples={"Seven planets": {"terran": 3, "sub_terran": 2, "other_planets": 2, "stated_vp": 13}},
)
listed = score.each(lambda m: m.planets, label=lambda h: f"A {worded(h.planet)} planet")
listed.include(holding)
listed.show("controlled", "Controlled", controlled)
listed.show("vp", "Points", planet_points)


def _worth(terran: int, sub_terran: int) -> int:
    return (
        book["planet_points", Planet.TERRAN] * terran + book["planet_points", Planet.SUB_TERRAN] * sub_terran
    )


def planets_worth(m: Tally) -> int:
    others = m.other_planets * book["planet_points", Planet.BARREN]
    return _worth(m.terran, m.sub_terran) + others + sum(planet_points(h) for h in m.planets)


def _working(m: Tally) -> str:
    made = counted(
        planets_worth(m) if mentioned(m, "terran", "sub_terran", "planets") else points(m), "point"
    )
    return f"Terran planets at {_worth(1, 0)} and sub-Terran ones at {_worth(0, 1)} make {made}"


@define("2.5.1 Game End", because=lambda m: f"{_working(m)}.")
def points(m: Tally) -> int:
    """A Terran planet scores {planet_points.terran}, and a sub-Terran one {planet_points.sub-terran}."""
    return m.vp if by_total(m, "vp") else planets_worth(m)


@score.forbid("2.5.1 Game End", because=lambda m: f"{_working(m)}, not {m.vp}.")
def miscounted_score(m: Tally) -> bool:
    """A score must be the sum of the planets given beside it."""
    return mentioned(m, "vp") and at_issue(m, "terran", "sub_terran", "planets") and m.vp != planets_worth(m)


@define("2.5.1 Game End")
def opponent_points(m: Tally) -> int:
    """The opponent scores in the same way."""
    return m.opponent_vp if by_total(m, "opponent_vp") else _worth(m.opponent_terran, m.opponent_sub_terran)


@score.forbid("2.5.1 Game End")
def miscounted_opponents_score(m: Tally) -> bool:
    """The opponent's score must be the sum of the planets given beside it."""
    has_both = mentioned(m, "opponent_vp") and at_issue(m, "opponent_terran", "opponent_sub_terran")
    return has_both and m.opponent_vp != _worth(m.opponent_terran, m.opponent_sub_terran)


check(score, "vp", "Points", points, needed=True)
score.show("opponent_vp", "Opponent's points", opponent_points)


@score.allow("2.5.3 Planets That Do Not Score")
def some_are_worthless(m: Tally) -> bool:
    """Minimal-Terran and barren planets score nothing."""
    return m.other_planets != 0


@score.forbid("2.5.1 Game End", "3.1.1 Order and Number")
def wins_early(m: Tally) -> bool:
    """There is no winner until every player has finished turn {last_turn}."""
    return m.claims_win and (not m.everyone_has_played or (at_issue(m, "turn") and m.turn < book.last_turn))


tiebreak = Gap(
    "2.5.1 Game End",
    why="The most points win, and the book has no tiebreaker.",
    readings=("The tie goes to you.", "The tie does not go to you."),
)


@score.forbid(
    "2.5.1 Game End",
    because=lambda m: f"With {counted(points(m), 'point')} against {opponent_points(m)}, you do not win.",
)
def outscored(m: Tally) -> bool:
    """The player with the most points wins."""
    if not m.claims_win:
        return False
    return not tiebreak() if points(m) == opponent_points(m) else points(m) < opponent_points(m)
