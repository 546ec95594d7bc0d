"""Endgame scoring (3G)."""

from collections.abc import Callable

from kg.rules import Gap, Rule, Rules, at_issue, book, check, define, given, in_play
from source_rules.hf4.actions.m3_conflict.g_endgame.g1_holdings import Factory, Maverick, Result, Score
from source_rules.hf4.table.assembly import Ideology

score_in_conflict: Rules[Score] = Rules()

no_column = Gap(
    "3G1 Endgame Scoring",
    why="The table has no column for a game in which War never broke out, and the core scoring (M2) "
    "is not at hand.",
    external="M2",
    readings=("Score without multipliers, as after an Independence victory.", "Score as in a truce."),
)


def column(m: Score) -> Result:
    if m.result is Result.NO_WAR:
        return Result.INDEPENDENCE if no_column() else Result.TRUCE
    return Result.TRUCE if m.result is Result.WAR else m.result


def cubes(m: Score) -> list[Factory]:
    return [factory for factory in m.factories if factory.maverick is not Maverick.ANOTHERS_CUBE]


def linked(factory: Factory) -> bool:
    return in_play("module-1 or module-2") and factory.elevator


def sound_cubes(m: Score) -> int:
    return sum(not factory.damaged for factory in cubes(m))


def sound_domes(m: Score) -> int:
    return sum(not colony.damaged for colony in m.colonies)


def honest_delegates(m: Score) -> int:
    """A Loyalist victory has swept every delegate away."""
    honest = m.own_delegates - m.corrupt_delegates
    return honest if honest and column(m) is not Result.LOYALIST else 0


@score_in_conflict.impossible
def more_corrupt_than_all(m: Score) -> bool:
    """The corrupt delegates are counted among the delegates, so they cannot be more."""
    return m.corrupt_delegates > m.own_delegates


@define("3G Module 3 Endgame")
def token_vp(m: Score) -> int:
    """Each Token scores 1 VP, but for damaged Factories, their Colonies and corrupt delegates."""
    return sound_cubes(m) + sound_domes(m) + m.claim_disks + honest_delegates(m) + m.other_tokens


@define("3G1 Endgame Scoring")
def stock_vp(m: Score) -> int:
    """A Factory scores its stock price, which is {wartime_stock_price} in a truce or unfinished War, and
    {elevator_multiplier} times that with an elevator."""
    return sum(
        (book.wartime_stock_price if column(m) is Result.TRUCE else f.stock_price)
        * (book.elevator_multiplier if linked(f) else 1)
        for f in cubes(m)
    )


@define("3G1 Endgame Scoring")
def colony_vp(m: Score) -> int:
    """A dome scores {dome_vp.astrobiology} more on an Astrobiology Site, {dome_vp.submarine} more on a
    Submarine Site and {dome_vp.bernal} more on a Bernal."""
    return sum(book["dome_vp", colony.location] for colony in m.colonies)


@define("3G1 Endgame Scoring")
def glory(m: Score) -> int:
    """Glory counts {loyalist_glory_multiplier} times for every player after a Loyalist victory."""
    return m.printed_glory * (book.loyalist_glory_multiplier if column(m) is Result.LOYALIST else 1)


@define("3G1 Endgame Scoring", module="module-2")
def hydration_vp(m: Score) -> int:
    """Dirtside hydration scores as VP, and a terrestrial Home Bernal {home_bernal_vp}."""
    return m.dirtside_hydration + (book.home_bernal_vp if m.home_bernal else 0)


LAW_VP: dict[Ideology, Callable[[Score], int]] = {
    Ideology.FREEDOM: sound_cubes,
    Ideology.HONOR: lambda m: m.glory_chits if at_issue(m, "glory_chits") or m.printed_glory else 0,
    Ideology.UNITY: lambda m: sound_domes(m) + m.heroism_chits,
    Ideology.AUTHORITY: lambda m: m.claim_disks,
    Ideology.EQUALITY: honest_delegates,
    Ideology.INDIVIDUALITY: lambda m: m.hazardous_tokens + m.bribes,
    Ideology.CENTRIST: lambda _: 0,
}


@define("3G1 Endgame Scoring")
def politics_vp(m: Score) -> int:
    """The Active Law's bonus is scored only after an Independence victory."""
    return LAW_VP[m.active_law](m) if column(m) is Result.INDEPENDENCE else 0


@define("3G1 Endgame Scoring", "3B1b Endgame VP")
def bribe_vp(m: Score) -> int:
    """A bribe scores {bribe_vp.loyalist} after a Loyalist victory, {bribe_vp.independence} after an
    Independence one, and otherwise {bribe_vp.truce}."""
    return m.bribes * book["bribe_vp", column(m)]


@define("3G1 Endgame Scoring", "3B1b Endgame VP")
def bribe_total(m: Score) -> int:
    """Bribes score by the War's result, and 1 more each under individuality after an Independence victory."""
    bonus = column(m) is Result.INDEPENDENCE and m.active_law is Ideology.INDIVIDUALITY
    return bribe_vp(m) + (m.bribes if bonus else 0)


@define("3G1 Endgame Scoring", module="module-2")
def bernal_vp(m: Score) -> int:
    """Certain Anchored Bernals score for domes, Dirtsides or delegates."""
    domes = len(m.colonies) if m.promoted_cancer_hospital else 0
    seated = m.sso_delegates if m.sso_delegates and column(m) is not Result.LOYALIST else 0
    delegates = seated + (honest_delegates(m) if m.diplomatic_bernal else 0)
    return domes + book.dirtside_vp * (m.climate_dirtsides + m.cycler_dirtsides) + delegates


PARTS: dict[str, tuple[str, Rule[Score, int]]] = {
    "token_vp": ("Token VP", token_vp),
    "stock_vp": ("Stock price VP", stock_vp),
    "colony_vp": ("Colony location VP", colony_vp),
    "glory_vp": ("Glory VP", glory),
    "hydration_vp": ("Hydration and Home Bernal VP", hydration_vp),
    "politics_vp": ("Politics VP", politics_vp),
    "bribe_vp": ("Bribe VP", bribe_vp),
    "bernal_vp": ("Bernal VP", bernal_vp),
}


@define("3G1 Endgame Scoring", "3G Module 3 Endgame")
def total_vp(m: Score) -> int:
    """The total adds Token, bonus, politics, bribe and Bernal VP, by the War's result for all alike."""
    stars = m.future_vp if in_play("futures") else 0
    return stars + sum(rule(m) for _, rule in PARTS.values())


def no_part_claimed(m: Score) -> bool:
    return not given(m, "stated_bribe_total", *(f"stated_{name}" for name in PARTS))


for name, (label, rule) in PARTS.items():
    check(score_in_conflict, name, label, rule)
check(
    score_in_conflict,
    "bribe_total",
    "Bribe VP with the Law's bonus",
    bribe_total,
    shown=lambda m: bool(m.bribes),
)
check(score_in_conflict, "vp", "Total VP", total_vp, needed=no_part_claimed)


@define("3G1 Endgame Scoring")
def scored_as(m: Score) -> Result:
    """The War's result picks the table's column."""
    return m.result


score_in_conflict.show(
    "result",
    "The War's result",
    scored_as,
    needed=lambda m: not given(m, "stated_vp") and no_part_claimed(m),
)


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
