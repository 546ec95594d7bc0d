"""Scoring the game (M2, O7)."""

from kg.rules import Action, Gap, Rule, at_issue, book, check, define, given, in_play, mentioned
from source_rules.hf4.actions.m_endgame.m2_holdings import Factory, Maverick, Result, Score
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.factory import price_on_track

score = Action(
    "score",
    "Score the endgame",
    Score,
    "M2 Scoring",
    phrases=(
        "count victory points",
        "how many points is a factory worth at the end",
        "score a colony on a submarine or astrobiology site",
        "final score with the active law bonus",
        "do we score politics if the game ends in anarchy",
        "how much are bribes worth at the end",
        "score glory after a loyalist victory",
        "factory stock price points in a truce",
        "do damaged factories and corrupt delegates score",
        "who scores a maverick factory",
    ),
    examples={
        "A Factory on its Claim": {
            "result": "no-war",
            "active_law": "freedom",
            "factories": [{"stock_price": 8}],
            "claim_disks": 1,
        },
        "A truce": {"result": "truce", "factories": [{"stock_price": 8}], "claim_disks": 1, "bribes": 3},
    },
    assumes={"bribes": 0, "dirtside_hydration": 0},
    asks=("active_law",),
)


def cubes(m: Score) -> list[Factory]:
    return [factory for factory in m.factories if factory.maverick is not Maverick.ANOTHERS_CUBE]


def sound_cubes(m: Score) -> int:
    return sum(not factory.damaged for factory in cubes(m))


def sound_domes(m: Score) -> int:
    return sum(not (colony.damaged or colony.stand_in) for colony in m.colonies)


def honest_delegates(m: Score) -> int:
    """A Loyalist victory has swept every delegate away."""
    honest = m.own_delegates - m.corrupt_delegates
    return honest if honest and m.result is not Result.LOYALIST else 0


@define("M2a Token VP", "3G Module 3 Endgame")
def token_vp(m: Score) -> int:
    """Each Token of yours on the map or the assembly scores 1 VP, unless it is damaged or corrupt."""
    return sound_cubes(m) + sound_domes(m) + m.claim_disks + honest_delegates(m) + m.other_tokens


@score.allow("B8 Tokens")
def stand_in_scores_nothing(m: Score) -> bool:
    """A stand-in for a dome scores nothing."""
    return any(colony.stand_in for colony in m.colonies)


@score.allow("A2d The Modular Rule")
def out_of_play(m: Score) -> bool:
    """What belongs to a module that is not in play scores nothing, and was left out."""
    of_bernals = (
        (
            m.home_bernal,
            m.promoted_cancer_hospital,
            m.diplomatic_bernal,
            m.dirtside_hydration,
            m.climate_dirtsides,
            m.cycler_dirtsides,
            m.sso_delegates,
        )
        if in_play("not module-2")
        else ()
    )
    elevator = in_play("not module-1 and not module-2") and any(factory.elevator for factory in m.factories)
    return any(of_bernals) or elevator or (in_play("not futures") and m.future_vp > 0)


def elevator_factor(factory: Factory) -> int:
    return book.elevator_multiplier if in_play("module-1 or module-2") and factory.elevator else 1


@define("M2b Bonus VP", "3G1 Endgame Scoring")
def stock_vp(m: Score) -> int:
    """A Factory scores its stock price, which is {wartime_stock_price} in War or a truce, and
    {elevator_multiplier} times that with a Space Elevator."""
    at_war = bool(cubes(m)) and m.result in (Result.WAR, Result.TRUCE)
    return sum(
        (book.wartime_stock_price if at_war else price_on_track(f)) * elevator_factor(f) for f in cubes(m)
    )


@define("M2b Bonus VP", "3G1 Endgame Scoring")
def colony_vp(m: Score) -> int:
    """A dome scores {dome_vp.astrobiology} more on an Astrobiology Site, {dome_vp.submarine} more on a
    Submarine Site and {dome_vp.bernal} more on a Bernal."""
    return sum(book["dome_vp", colony.location] for colony in m.colonies if not colony.stand_in)


high_sides = Gap(
    "M2b Bonus VP",
    "B3 Glory & Heroism",
    why="What a glory chit's high side is worth is printed only on the chit.",
    external="the glory chits",
)


def has_high_sides(m: Score) -> bool:
    """Glory is counted or claimed, beyond the chits whose value the book gives."""
    if mentioned(m, "printed_glory"):
        return False
    if mentioned(m, "high_side_vp"):
        return True
    if mentioned(m, "glory_chits"):
        return m.glory_chits > m.low_side_chits
    claimed = mentioned(m, "stated_glory_vp") and m.stated_glory_vp > 0
    return claimed and not mentioned(m, "low_side_chits", "heroism_chits")


def high_side_total(m: Score) -> int:
    """In a later version every chit that is brought home is worth one VP more than its low side."""
    if mentioned(m, "glory_chits") and not mentioned(m, "high_side_vp") and book["later", "equal_high_sides"]:
        return (book.low_side_vp + 1) * (m.glory_chits - m.low_side_chits)
    return high_sides.chart(lambda: m.high_side_vp)


def shown_glory(m: Score) -> int:
    printed = high_side_total(m) if has_high_sides(m) else m.printed_glory
    return printed + book.low_side_vp * m.low_side_chits


@define("M2b Bonus VP", "3G1 Endgame Scoring")
def glory(m: Score) -> int:
    """A glory chit scores what its upper side shows, which is {low_side_vp} on its low side."""
    return shown_glory(m)


@glory.plus("B3 Glory & Heroism", module="not module-3")
def heroism_vp(m: Score) -> int:
    """A heroism chit scores {heroism_vp} VP."""
    return book.heroism_vp * m.heroism_chits


@define("M2b Bonus VP", "2B5 Dirtside Hydration", "3G1 Endgame Scoring", module="module-2")
def hydration_vp(m: Score) -> int:
    """Dirtside hydration scores as VP, and a terrestrial Home Bernal {home_bernal_vp}."""
    return m.dirtside_hydration + (book.home_bernal_vp if m.home_bernal else 0)


@define("O7a Freedom")
def freedom_vp(m: Score) -> int:
    """Freedom adds 1 VP for each Factory cube."""
    return sound_cubes(m)


@define("O7b Honor")
def honor_vp(m: Score) -> int:
    """Honor adds 1 VP for each glory chit, carried or on your playmat."""
    return m.glory_chits if at_issue(m, "glory_chits") or m.printed_glory else m.low_side_chits


@define("O7c Unity")
def unity_vp(m: Score) -> int:
    """Unity adds 1 VP for each Ideology in which you have a delegate."""
    return m.ideologies_held if at_issue(m, "ideologies_held") or m.own_delegates > 1 else m.own_delegates


@define("O7d Authority")
def authority_vp(m: Score) -> int:
    """Authority adds 1 VP for each Claim disk."""
    return m.claim_disks


@define("O7e Equality")
def equality_vp(m: Score) -> int:
    """Equality adds 1 VP for each Colony dome, those on Bernals too."""
    return sound_domes(m)


@define("O7f Individuality")
def individuality_vp(m: Score) -> int:
    """Individuality adds 1 VP for each Token on a Site with a Hazardous lander burn."""
    return m.hazardous_tokens


def law_vp(m: Score) -> int:
    by_law = {
        Ideology.FREEDOM: freedom_vp,
        Ideology.HONOR: honor_vp,
        Ideology.UNITY: unity_vp,
        Ideology.AUTHORITY: authority_vp,
        Ideology.EQUALITY: equality_vp,
        Ideology.INDIVIDUALITY: individuality_vp,
    }
    return by_law[m.active_law](m) if m.active_law in by_law else 0


@define("M2c Politics VP", "O7 Political Scoring")
def politics_vp(m: Score) -> int:
    """With Module 0 the final Active Law adds VP for every player, unless the game ends in Anarchy or War."""
    return law_vp(m) if m.module_0 and m.result is Result.NO_WAR and not m.ends_in_anarchy else 0


score.explain(
    "centrist_ending",
    lambda m: (
        mentioned(m, "active_law")
        and m.active_law is Ideology.CENTRIST
        and (no_part_claimed(m) or given(m, "stated_politics_vp"))
    ),
    "Centrist adds no VP.",
    "O7g Centrist",
)


@define("M2d Bernal VP", "3G1 Endgame Scoring")
def bernal_vp(m: Score) -> int:
    """Certain Anchored Bernals score for domes, Dirtsides or delegates."""
    domes = sum(not colony.stand_in for colony in m.colonies) if m.promoted_cancer_hospital else 0
    seated = m.sso_delegates if m.sso_delegates and m.result is not Result.LOYALIST else 0
    delegates = seated + (honest_delegates(m) if m.diplomatic_bernal else 0)
    return domes + book.dirtside_vp * (m.climate_dirtsides + m.cycler_dirtsides) + delegates


PARTS: dict[str, tuple[str, Rule[Score, int]]] = {
    "token_vp": ("Token VP", token_vp),
    "stock_vp": ("Stock price VP", stock_vp),
    "colony_vp": ("Colony location VP", colony_vp),
    "glory_vp": ("Glory VP", glory),
    "hydration_vp": ("Hydration and Home Bernal VP", hydration_vp),
    "politics_vp": ("Politics VP", politics_vp),
    "bernal_vp": ("Bernal VP", bernal_vp),
}


@define("M2 Scoring", "3G1 Endgame Scoring", "3G Module 3 Endgame")
def total_vp(m: Score) -> int:
    """The total adds Token, bonus and politics VP, and whatever the modules in play score."""
    stars = m.future_vp if in_play("futures") else 0
    return stars + sum(rule(m) for _, rule in PARTS.values())


def no_part_claimed(m: Score) -> bool:
    return not given(m, "stated_bribe_vp", "stated_bribe_total", *(f"stated_{name}" for name in PARTS))


for name, (label, rule) in PARTS.items():
    check(score, name, label, rule)
check(score, "vp", "Total VP", total_vp, needed=no_part_claimed)
