"""The final score, and ties (22.3, 22.3A)."""

from kg.rules import ASK, Action, Facts, Gap, book, check, count, define, fact, given, in_play, rare, stated
from kg.rules.facts import Said
from source_rules.hf2.gaps import base_gap, left_to_base
from source_rules.hf2.table.modules import BERNALS
from source_rules.hf2.table.player import Money
from source_rules.hf2.wording import tell_result
from source_rules.high_frontier import Owner


def counts_pieces(said: Said) -> bool:
    return any(number is not None for number in (said.claim_disks, said.cubes, said.bernals, said.rockets))


def usual_claims(said: Said) -> object:
    """A move that names only bonuses is about those alone. Any other is a whole score, with its claims."""
    return (
        0
        if not counts_pieces(said) and (said.labs or said.future_stars or said.busted_stars or said.heroism)
        else None
    )


def usual_bernals(said: Said) -> object:
    """With their module every player has a Bernal on the map, since it is indestructible."""
    return 1 if counts_pieces(said) and said.module_on("bernal") else None


class Score(Facts):
    claim_disks: int = fact(
        "How many of your claim disks are on the map?",
        "Those under factories too.",
        range=(0, 40),
        words=("claims",),
        follows=usual_claims,
    )
    cubes: int = count(
        "How many of your cubes are on map spaces?",
        "Factories, colonies and freighters.",
        40,
        follows=lambda said: ASK if said.labs and counts_pieces(said) else None,
    )
    bernals: int = count(
        "How many of your Bernal Tokens are on the map?",
        "An Ersatz-Bernal too.",
        40,
        module=BERNALS,
        follows=usual_bernals,
    )
    rockets: int = count("How many of your rockets are on the map?", "Outposts score nothing.", 40)
    labs: int = count(
        "How many Labs do you have?",
        "Factories on TNO science sites, and science dirtsides of a promoted Bernal.",
        40,
    )
    future_stars: list[int] = fact(
        "What is each futures star with your disk worth?",
        "As printed; the first is 12. Leave out busted ones.",
        range=(0, 20),
        usually=(),
    )
    busted_stars: int = count("How many of your futures stars are busted?", "A black disk lies on yours.", 40)
    heroism: bool = rare(
        "Has another player put your cube on the Heroism star?", "You cannot award it to yourself."
    )
    base_awards: bool = rare(
        "Does the total include factories' track values, ventures, glory, science sites or government?",
        "These score by 7.1 of the base game.",
    )
    base_vp: int = fact(
        "What do those base-game awards come to?",
        "Factories at 10, 8 or 6 from the Exploitation Track, ventures, glory, science sites and government.",
        range=(0, 300),
        optional=True,
    )
    stated_vp: int = stated("What total is claimed?", (0, 999))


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
    examples={"Pieces and a Lab": {"claim_disks": 3, "cubes": 2, "bernals": 1, "labs": 1, "stated_vp": 10}},
)
awards_in_base = base_gap(
    "What factories, ventures, glory, science sites and government score", "7.1", "22.3 Victory Points"
)


@define("22.3 Victory Points")
def lab_vp(m: Score) -> int:
    """Each Lab scores {lab_vp}."""
    return book.lab_vp * m.labs


@define("22.3 Victory Points")
def future_vp(m: Score) -> int:
    """A Future scores its star, and a busted star {busted_star_vp}."""
    return sum(m.future_stars) + book.busted_star_vp * m.busted_stars


@define("22.3 Victory Points")
def vp(m: Score) -> int:
    """Each claim, cube, Bernal and rocket on the map scores {piece_vp}, a Lab {lab_vp}, a Future its star,
    a busted star {busted_star_vp} and Heroism {heroism_vp}.
    """
    pieces = m.claim_disks + m.cubes + m.rockets
    return book.piece_vp * pieces + lab_vp(m) + future_vp(m) + book.heroism_vp * m.heroism


@vp.plus("19.2 Bernal Stack", "22.3 Victory Points")
def bernal_vp(m: Score) -> int:
    """Your Bernal is indestructible, so it is on the map to score {piece_vp}."""
    return book.piece_vp * m.bernals


@vp.plus("22.3 Victory Points")
def base_game_vp(m: Score) -> int:
    """The base game's awards are added."""
    return awards_in_base.chart(lambda: m.base_vp) if m.base_awards or given(m, "base_vp") else 0


@score.forbid("22.0A Futures", "22.3 Victory Points")
def too_many_futures(m: Score) -> bool:
    """You score one Future at most for each of the Freighter, Colonist and GW Thruster Modules in play."""
    return len(m.future_stars) > sum(in_play(module) for module in ("freighter", "colonist", "gw-thruster"))


check(score, "vp", "The score", vp, needed=True)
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


class Tie(Money):
    opponent_wt: int = fact(
        "How many WT has the player tied with you?", "After the endgame election.", range=(0, 999)
    )
    stated_winner: Owner = stated("Who is said to win?")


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


check(tie, "winner", "The winner", tie_winner, needed=True)

tell_result(vp, "You score {} VP.", "stated_vp")
