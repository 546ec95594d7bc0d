"""How the War's result changes the score (3G)."""

from kg.rules import Gap, Rules, book, check, define, given, mentioned
from source_rules.hf4.actions.m_endgame.m2_holdings import Maverick, Result, Score
from source_rules.hf4.actions.m_endgame.m2_score import (
    glory,
    honest_delegates,
    law_vp,
    no_part_claimed,
    politics_vp,
    score,
    shown_glory,
    sound_domes,
    total_vp,
)
from source_rules.hf4.table.assembly import Ideology

score_in_conflict: Rules[Score] = Rules()
score.include(score_in_conflict)

bribes_without_war = Gap(
    "3G1 Endgame Scoring",
    why="The table has no column for a game in which War never broke out, and the core game has no bribes.",
    readings=("Score bribes as after an Independence victory.", "Score them as in a truce."),
)
laws_without_war = Gap(
    "3G1 Endgame Scoring",
    "M2c Politics VP",
    why="The table has no column for a game in which War never broke out, and its bonuses for unity, "
    "equality and individuality differ from the core book's.",
    readings=("Use Module 3's bonus.", "Use the core bonus."),
)


@score_in_conflict.impossible
def more_corrupt_than_all(m: Score) -> bool:
    """The corrupt delegates are counted among the delegates, so they cannot be more."""
    return m.corrupt_delegates > m.own_delegates


@score_in_conflict.impossible
def more_seated_than_all(m: Score) -> bool:
    """The delegates in your own Ideology are counted among your delegates, so they cannot be more."""
    return mentioned(m, "own_delegates") and m.sso_delegates > m.own_delegates


@score_in_conflict.forbid("3Ad Age of Piracy")
def no_war_to_score(m: Score) -> bool:
    """War never breaks out in the Age of Piracy, so it has no result to score by."""
    return m.result is not Result.NO_WAR


@glory.plus("3G1 Endgame Scoring")
def loyalist_glory(m: Score) -> int:
    """Glory counts {loyalist_glory_multiplier} times for every player after a Loyalist victory."""
    return shown_glory(m) * (book.loyalist_glory_multiplier - 1) if m.result is Result.LOYALIST else 0


def module_3_bonus(m: Score) -> bool:
    by_result = m.result is Result.INDEPENDENCE or (m.result is Result.NO_WAR and laws_without_war())
    return by_result and not m.ends_in_anarchy


def changed_law_vp(m: Score) -> int:
    if m.active_law is Ideology.UNITY:
        return sound_domes(m) + m.heroism_chits
    if m.active_law is Ideology.EQUALITY:
        return honest_delegates(m)
    return law_vp(m) + (m.bribes if m.active_law is Ideology.INDIVIDUALITY else 0)


@politics_vp.plus("3G1 Endgame Scoring")
def politics_in_conflict(m: Score) -> int:
    """After a War the Active Law scores only if the Independents won, and by Module 3's own table."""
    if not module_3_bonus(m):
        return 0
    return changed_law_vp(m) - (law_vp(m) if m.result is Result.NO_WAR else 0)


@define("3G1 Endgame Scoring", "3B1b Endgame VP")
def bribe_vp(m: Score) -> int:
    """A bribe scores {bribe_vp.loyalist} after a Loyalist victory, {bribe_vp.independence} after an
    Independence one, and otherwise {bribe_vp.truce}."""
    if not m.bribes:
        return 0
    column = Result.TRUCE if m.result is Result.WAR else m.result
    if column is Result.NO_WAR:
        column = Result.INDEPENDENCE if bribes_without_war() else Result.TRUCE
    return m.bribes * book["bribe_vp", column]


@define("3G1 Endgame Scoring", "3B1b Endgame VP")
def bribe_total(m: Score) -> int:
    """Bribes score by the War's result, and 1 more each under individuality after an Independence victory."""
    bonus = module_3_bonus(m) and m.active_law is Ideology.INDIVIDUALITY
    return bribe_vp(m) + (m.bribes if bonus else 0)


@total_vp.plus("3G1 Endgame Scoring", "3B1b Endgame VP")
def bribes_added(m: Score) -> int:
    """Bribes add to the total, by the War's result."""
    return bribe_vp(m)


check(score_in_conflict, "bribe_vp", "Bribe VP", bribe_vp)
check(
    score_in_conflict,
    "bribe_total",
    "Bribe VP with the Law's bonus",
    bribe_total,
    shown=lambda m: bool(m.bribes),
)


@define("3G1 Endgame Scoring", "3G Module 3 Endgame")
def scored_as(m: Score) -> Result:
    """The War's result picks the table's column."""
    return m.result


score_in_conflict.show(
    "result",
    "The War's result",
    scored_as,
    needed=lambda m: not given(m, "stated_vp") and no_part_claimed(m),
)


@score_in_conflict.allow("3B1b Endgame VP", "3G Module 3 Endgame")
def bribes_score(m: Score) -> bool:
    """Bribes score by the War's result, as all else does."""
    return bool(m.bribes) and no_part_claimed(m) and not given(m, "stated_vp")


@score_in_conflict.allow("3E7g Victory Points")
def ruins(m: Score) -> bool:
    """A damaged Factory and its Colony score no Token VP."""
    return any(factory.damaged for factory in m.factories) or any(colony.damaged for colony in m.colonies)


@score_in_conflict.allow("3E7c Damage")
def price_intact(m: Score) -> bool:
    """Damage leaves a Factory's stock price alone."""
    return any(factory.damaged for factory in m.factories)


@score_in_conflict.allow("3D2 Delegate Corruption")
def corruption(m: Score) -> bool:
    """A corrupt delegate scores nothing."""
    return bool(m.corrupt_delegates)


@score_in_conflict.allow("3E8 Maverick")
def mavericks(m: Score) -> bool:
    """Each Token scores for its own color, and the stock price goes with the cube."""
    return any(factory.maverick is not Maverick.NONE for factory in m.factories)


@score_in_conflict.allow("3B1a Heroism")
def heroism_is_no_bribe(m: Score) -> bool:
    """A heroism chit scores nothing as a bribe."""
    return bool(m.heroism_chits)
