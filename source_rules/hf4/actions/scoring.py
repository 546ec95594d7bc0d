"""Endgame scoring (3G)."""

from collections.abc import Callable
from enum import StrEnum

from kg.judge import Action, Facts, Gap, Rule, at_issue, define, fact, given, in_play

from .claims import any_given, check, claimed, count, rare
from .terms import Ideology


class Result(StrEnum):
    LOYALIST = "loyalist"
    INDEPENDENCE = "independence"
    TRUCE = "truce"
    WAR = "war"
    NO_WAR = "no-war"


class Maverick(StrEnum):
    NONE = "none"
    YOUR_CUBE = "your-cube"
    ANOTHERS_CUBE = "anothers-cube"


class Factory(Facts):
    stock_price: int = fact("What is its stock price?", "See the Exploitation Track.", range=(1, 10))
    damaged: bool = rare("Is it damaged?", "It has a damage chit.")
    elevator: bool = rare("Is it linked to a Space Elevator?", "That doubles its price.")
    maverick: Maverick = fact(
        "Do its cube and Claim differ in color?",
        "Your cube on another's Claim, or another's on yours. Count the Claim and any dome apart.",
        usually=Maverick.NONE,
    )


class Location(StrEnum):
    PLAIN = "plain"
    ASTROBIOLOGY = "astrobiology"
    SUBMARINE = "submarine"
    BERNAL = "bernal"


LOCATION_VP = {Location.PLAIN: 0, Location.ASTROBIOLOGY: 1, Location.SUBMARINE: 2, Location.BERNAL: 2}


class Colony(Facts):
    location: Location = fact(
        "Where is the dome?", "The Site's icon, or on a Bernal.", usually=Location.PLAIN
    )
    damaged: bool = rare("Is its Factory damaged?", "It has a damage chit.")


class Score(Facts):
    result: Result = fact(
        "How did the War stand at the end?", "The bloc that won, a truce, still at war, or none."
    )
    active_law: Ideology = fact(
        "Where is the Active Law at the end?", "Matters only after an Independence victory."
    )
    factories: list[Factory] = fact("Which Factories are scored?", "One entry for each cube.", usually=[])
    colonies: list[Colony] = fact(
        "Which Colony domes are scored?", "One entry for each of yours.", usually=[]
    )
    claims: int = count("How many Claims do you have?", "Those under Factories too.")
    delegates: int = count("How many delegates do you have?", "Corrupt ones included.")
    corrupt_delegates: int = count("How many of those are corrupt?", "With a bribe beneath.")
    other_tokens: int = count(
        "How many other Tokens of yours are on the map?", "Wood or plastic: Rockets, say.", 40
    )
    hazardous_tokens: int = count("How many of all your Tokens are on Hazardous Sites?", "Not damaged ones.")
    glory_vp: int = count("How many VP do your glory chits show?", "Add them up.", 60)
    glory_chits: int = fact("How many glory chits is that?", "Scores under the honor Law.", range=(0, 20))
    heroism_chits: int = count("How many heroism chits do you hold?", "They do not score as bribes.")
    bribes: int = count("How many bribes are in your Reserves?", "Black disks only.")
    dirtside_hydration: int = count(
        "What is your Bernals' dirtside hydration?", "Undamaged only.", 60, module="module-2"
    )
    home_bernal: bool = rare("Do you have a terrestrial Home Bernal?", "Anchored.", module="module-2")
    future_vp: int = count("How many VP are your Future Stars worth?", "Add them up.", 99, module="futures")
    cancer_hospital: bool = rare(
        "Is your promoted Cancer Hospital Anchored?", "Purple side.", module="module-2"
    )
    climate_dirtsides: int = count(
        "How many Dirtsides has your promoted Climate Control Bernal?", "If Anchored.", module="module-2"
    )
    cycler_dirtsides: int = count(
        "How many Dirtsides has your Tourism Cycler?", "If Anchored.", module="module-2"
    )
    sso_delegates: int = count(
        "With an Anchored SSO Diplomatic Bernal, how many delegates are in your color's Ideology?",
        "0 without that Bernal.",
        module="module-2",
    )
    diplomatic_bernal: bool = rare(
        "Is your promoted Diplomatic Bernal Anchored?", "Purple side.", module="module-2"
    )
    stated_total: int = claimed("What is the total said to be?", (0, 400))
    stated_token_vp: int = claimed("How many Token VP, before politics?", (0, 200))
    stated_stock_vp: int = claimed("How many VP for stock prices?", (0, 200))
    stated_colony_vp: int = claimed("How many VP for Colony locations?", (0, 200))
    stated_glory: int = claimed("How many VP for glory?", (0, 200))
    stated_hydration_vp: int = claimed("How many VP for dirtside hydration and a Home Bernal?", (0, 200))
    stated_politics_vp: int = claimed("How many VP from the Active Law?", (0, 200))
    stated_bribe_vp: int = claimed("How many VP for bribes, before the Active Law?", (0, 200))
    stated_bribe_total: int = claimed("How many VP for bribes, with the Active Law's bonus?", (0, 200))
    stated_bernal_vp: int = claimed("How many VP from particular Bernals?", (0, 200))


score = Action(
    "score",
    "Score the endgame",
    Score,
    "3G1 Endgame Scoring",
    phrases=(
        "count victory points",
        "how much are bribes worth at the end",
        "score glory after a loyalist victory",
        "factory stock price points in a truce",
        "do damaged factories and corrupt delegates score",
        "final score with the active law bonus",
        "who scores a maverick factory",
    ),
    examples={"A truce": {"result": "truce", "factories": [{"stock_price": 8}], "claims": 1, "bribes": 3}},
)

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
    honest = m.delegates - m.corrupt_delegates
    return honest if honest and column(m) is not Result.LOYALIST else 0


@score.impossible
def more_corrupt_than_all(m: Score) -> bool:
    """The corrupt delegates are counted among the delegates, so they cannot be more."""
    return m.corrupt_delegates > m.delegates


@define("3G Module 3 Endgame")
def token_vp(m: Score) -> int:
    """Each Token scores 1 VP, but for damaged Factories, their Colonies and corrupt delegates."""
    return sound_cubes(m) + sound_domes(m) + m.claims + honest_delegates(m) + m.other_tokens


@define("3G1 Endgame Scoring")
def stock_vp(m: Score) -> int:
    """A Factory scores its stock price, which is 2 in a truce or unfinished War; an elevator doubles it."""
    return sum(
        (2 if column(m) is Result.TRUCE else f.stock_price) * (2 if linked(f) else 1) for f in cubes(m)
    )


@define("3G1 Endgame Scoring")
def colony_vp(m: Score) -> int:
    """A dome scores 1 more on an Astrobiology Site, and 2 more on a Submarine Site or a Bernal."""
    return sum(LOCATION_VP[colony.location] for colony in m.colonies)


@define("3G1 Endgame Scoring")
def glory(m: Score) -> int:
    """Glory counts double for every player after a Loyalist victory."""
    return m.glory_vp * (2 if column(m) is Result.LOYALIST else 1)


@define("3G1 Endgame Scoring", module="module-2")
def hydration_vp(m: Score) -> int:
    """Dirtside hydration scores as VP, and a terrestrial Home Bernal 6."""
    return m.dirtside_hydration + (6 if m.home_bernal else 0)


LAW_VP: dict[Ideology, Callable[[Score], int]] = {
    Ideology.FREEDOM: sound_cubes,
    Ideology.HONOR: lambda m: m.glory_chits if at_issue(m, "glory_chits") or m.glory_vp else 0,
    Ideology.UNITY: lambda m: sound_domes(m) + m.heroism_chits,
    Ideology.AUTHORITY: lambda m: m.claims,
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
    """A bribe scores nothing after a Loyalist victory, 1 after an Independence one, and otherwise 2."""
    return m.bribes * {Result.LOYALIST: 0, Result.INDEPENDENCE: 1, Result.TRUCE: 2}[column(m)]


@define("3G1 Endgame Scoring", "3B1b Endgame VP")
def bribe_total(m: Score) -> int:
    """Bribes score by the War's result, and 1 more each under individuality after an Independence victory."""
    bonus = column(m) is Result.INDEPENDENCE and m.active_law is Ideology.INDIVIDUALITY
    return bribe_vp(m) + (m.bribes if bonus else 0)


@define("3G1 Endgame Scoring", module="module-2")
def bernal_vp(m: Score) -> int:
    """Certain Anchored Bernals score for domes, Dirtsides or delegates."""
    domes = len(m.colonies) if m.cancer_hospital else 0
    seated = m.sso_delegates if m.sso_delegates and column(m) is not Result.LOYALIST else 0
    delegates = seated + (honest_delegates(m) if m.diplomatic_bernal else 0)
    return domes + 2 * (m.climate_dirtsides + m.cycler_dirtsides) + delegates


PARTS: dict[str, tuple[str, Rule[Score, int]]] = {
    "token_vp": ("Token VP", token_vp),
    "stock_vp": ("Stock price VP", stock_vp),
    "colony_vp": ("Colony location VP", colony_vp),
    "glory": ("Glory VP", glory),
    "hydration_vp": ("Hydration and Home Bernal VP", hydration_vp),
    "politics_vp": ("Politics VP", politics_vp),
    "bribe_vp": ("Bribe VP", bribe_vp),
    "bernal_vp": ("Bernal VP", bernal_vp),
}


@define("3G1 Endgame Scoring", "3G Module 3 Endgame")
def total(m: Score) -> int:
    """The total adds Token, bonus, politics, bribe and Bernal VP, by the War's result for all alike."""
    stars = m.future_vp if in_play("futures") else 0
    return stars + sum(rule(m) for _, rule in PARTS.values())


def no_part_claimed(m: Score) -> bool:
    return not any_given(m, "stated_bribe_total", *(f"stated_{name}" for name in PARTS))


for name, (label, rule) in PARTS.items():
    check(score, name, label, rule)
check(score, "bribe_total", "Bribe VP with the Law's bonus", bribe_total, when=lambda m: bool(m.bribes))
check(score, "total", "Total VP", total, needed=no_part_claimed)


@define("3G1 Endgame Scoring")
def scored_as(m: Score) -> Result:
    """The War's result picks the table's column."""
    return m.result


score.show(
    "result",
    "The War's result",
    scored_as,
    needed=lambda m: not given(m, "stated_total") and no_part_claimed(m),
)


@score.allow("3E7g Victory Points")
def ruins(m: Score) -> bool:
    """A damaged Factory and its Colony score no Token VP."""
    return any(factory.damaged for factory in m.factories) or any(colony.damaged for colony in m.colonies)


@score.allow("3E7c Damage")
def price_intact(m: Score) -> bool:
    """Damage leaves a Factory's stock price alone."""
    return any(factory.damaged for factory in m.factories)


@score.allow("3D2 Delegate Corruption")
def corruption(m: Score) -> bool:
    """A corrupt delegate scores nothing."""
    return bool(m.corrupt_delegates)


@score.allow("3E8 Maverick")
def mavericks(m: Score) -> bool:
    """Each Token scores for its own color, and the stock price goes with the cube."""
    return any(factory.maverick is not Maverick.NONE for factory in m.factories)


@score.allow("3B1a Heroism")
def heroism_is_no_bribe(m: Score) -> bool:
    """A heroism chit scores nothing as a bribe."""
    return bool(m.heroism_chits)
