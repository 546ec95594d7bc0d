"""Anchoring a Bernal, and keeping it Anchored (3D4c, 3E9, 3F1)."""

from typing import Any

from kg.rules import (
    ASK,
    Action,
    Choice,
    Gap,
    Rules,
    at_issue,
    book,
    check,
    count,
    define,
    fact,
    normal,
    option,
    rare,
    stated,
)
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.bernal import DirtsideHydration, Hospital, et_home_needed, et_homes
from source_rules.hf4.table.blocs import Bloc, own_bloc
from source_rules.hf4.table.modules import ET_HOMES, INTRIGUE, MODULE_3
from source_rules.hf4.table.petitions import Petitioner, Plea, evaded, restrict
from source_rules.hf4.table.player import Color
from source_rules.hf4.table.politics import REPUBLIC, WARTIME, Politics, war_or_anarchy


class Anchorage(Choice):
    HOME_BERNAL = option("home-bernal", "Home Bernal")
    ET_HOME_BERNAL = option("et-home-bernal", "ET Home Bernal", module=ET_HOMES)
    OTHER = "other"


class Dirtsides(Choice):
    SOUND = "sound"
    ALL_ENEMY = option("all-enemy", module=MODULE_3)
    ALL_DAMAGED = option("all-damaged", module=MODULE_3)
    ALL_DESTROYED = option("all-destroyed", module=MODULE_3)


def implied_anchorage(said: Any) -> object:
    """Only a move that asks what the War allows is taken to be about a Home Bernal."""
    if said.at_luna or (said.site is not None and said.site.factory is not None):
        return Anchorage.OTHER
    return None if said.module_on("module-3") else ASK


class Anchored(Petitioner, Hospital):
    bernal: Anchorage = fact(
        "What is the Bernal Anchored as?",
        "A Home Bernal in a Home Orbit at Earth, an ET Home Bernal, or any other.",
        usually=Anchorage.HOME_BERNAL,
        follows=implied_anchorage,
    )
    dirtsides: Dirtsides = fact(
        "What state are its Dirtside Factories in?",
        "Sound if at least one is undamaged and yours or an ally's, or if it needs none.",
        usually=Dirtsides.SOUND,
    )


class Anchoring(Anchored, DirtsideHydration):
    stanford: bool = normal(
        "Is it your Stanford Ring?",
        "No if it is your Kalpana and you do not swap the two.",
        module="module-3",
    )
    corrupt_white_delegates: int = count(
        "If you are White, how many of your delegates are corrupt?",
        "With a bribe beneath.",
        9,
        module=INTRIGUE,
    )
    stated_bribes_gained: int = stated(
        "How many bribes does White take from under them?", (0, 9), module="module-3"
    )
    at_luna: bool = rare("Is its Dirtside on Luna?", "Earth's moon.")
    supports: bool = normal("Does it have its supports?", "An unanchored Bernal needs them again.")


anchorage: Rules[Anchored] = Rules()
anchorage.include(et_home_needed, when=lambda m: m.bernal is Anchorage.ET_HOME_BERNAL)


@restrict(anchorage, Ideology.AUTHORITY, "3D4c No Home Bernal", "3C3e Unanchor Independence")
def appropriated(m: Anchored) -> bool:
    """In War or Anarchy, an Independent's Home Bernal needs a petition in authority every Turn."""
    return m.bernal is Anchorage.HOME_BERNAL and war_or_anarchy(m) and own_bloc(m) is Bloc.INDEPENDENCE


@appropriated.unless("3E9d Cancer Hospital")
def hospital(m: Anchored) -> bool:
    """The Cancer Hospital always evades the Home Bernal restriction."""
    return m.cancer_hospital


@anchorage.forbid("3C3e Unanchor Independence", "3E9 Bernal Unanchor")
def enemy_dirtsides(m: Anchored) -> bool:
    """A Bernal whose Dirtsides all belong to enemies is unanchored."""
    return m.dirtsides is Dirtsides.ALL_ENEMY and war_or_anarchy(m)


@anchorage.forbid("3E7d Factory-Assist", "3E9 Bernal Unanchor")
def damaged_dirtsides(m: Anchored) -> bool:
    """A damaged Factory is no Dirtside, so a Bernal that has only such is unanchored."""
    return m.dirtsides is Dirtsides.ALL_DAMAGED


@anchorage.forbid("3E2j Destroy", "3E9 Bernal Unanchor")
def lost_dirtsides(m: Anchored) -> bool:
    """A Bernal whose last Dirtside is destroyed is unanchored."""
    return m.dirtsides is Dirtsides.ALL_DESTROYED


anchor_in_conflict: Rules[Anchoring] = Rules()
anchor_in_conflict.include(anchorage)


@define("3D6c Player White")
def bribes_returned(m: Anchoring) -> int:
    """A Home Bernal makes White's delegates incorruptible, and White collects the bribes under them."""
    if not m.corrupt_white_delegates or (at_issue(m, "player") and m.player is not Color.WHITE):
        return 0
    return 0 if m.bernal is Anchorage.OTHER else m.corrupt_white_delegates


check(
    anchor_in_conflict,
    "bribes_gained",
    "Bribes collected",
    bribes_returned,
    shown=lambda m: bool(m.corrupt_white_delegates),
)

as_et_home = anchor_in_conflict.only(lambda m: m.bernal is Anchorage.ET_HOME_BERNAL)


@as_et_home.forbid("3F1 ET Home Bernals")
def not_a_rebel(m: Anchoring) -> bool:
    """An ET Home Bernal is for an Independent during the War, or for anyone in a Space Republic."""
    return not (m.politics in REPUBLIC or (m.politics in WARTIME and own_bloc(m) is Bloc.INDEPENDENCE))


@as_et_home.forbid("3F1 ET Home Bernals")
def not_stanford(m: Anchoring) -> bool:
    """Only the Stanford Ring can be an ET Home Bernal, though you may swap it with your Kalpana first."""
    return not m.stanford


@as_et_home.forbid(
    "3F1 ET Home Bernals",
    because=lambda m: (
        f"An ET Home Bernal needs dirtside hydration {book.et_home_hydration}, not {m.dirtside_hydration}."
    ),
)
def too_dry(m: Anchoring) -> bool:
    """An ET Home Bernal needs a dirtside hydration of at least {et_home_hydration}."""
    return m.dirtside_hydration < book.et_home_hydration


@as_et_home.allow("3F5a Space Republic")
def republic_keeps_them(m: Anchoring) -> bool:
    """In a Space Republic every player may have an ET Home Bernal."""
    return m.politics in REPUBLIC


keep_anchored = Action(
    "keep-anchored",
    "Keep a Bernal Anchored at the end of your Turn",
    Anchored,
    "3C3e Unanchor Independence",
    phrases=(
        "keep my home bernal anchored during the war",
        "does my bernal get unanchored at the end of my turn",
        "stay in my home orbit as an independent",
        "my dirtside was captured, does the bernal stay",
        "petition authority to hold my anchorage",
        "all my dirtsides are damaged",
    ),
    examples={"An Independent without a petition": {"politics": "war", "player": "green", "delegates": []}},
)
keep_anchored.include(anchorage)
keep_anchored.include(et_homes, when=lambda m: m.bernal is Anchorage.ET_HOME_BERNAL)

et_home_restricted = Gap(
    "3F1 ET Home Bernals",
    "3D4c No Home Bernal",
    why="The book calls an ET Home Bernal a Home Bernal, but never says whether 3D4c reaches it.",
    readings=(
        "It needs the petition like any Home Bernal.",
        "It is out of Earth's reach and stays Anchored.",
    ),
)


@keep_anchored.forbid("3F1 ET Home Bernals")
def before_the_war(m: Anchored) -> bool:
    """Nobody has an ET Home Bernal before the War."""
    return m.bernal is Anchorage.ET_HOME_BERNAL and m.politics is Politics.PEACE


@keep_anchored.forbid("3F1 ET Home Bernals")
def et_home_appropriated(m: Anchored) -> bool:
    """An ET Home Bernal is treated as a Home Bernal."""
    if m.bernal is not Anchorage.ET_HOME_BERNAL or m.cancer_hospital or not war_or_anarchy(m):
        return False
    return not evaded(Plea(m, Ideology.AUTHORITY)) and et_home_restricted()


as_et_home.explain(
    "rebel_home",
    lambda m: m.politics in WARTIME,
    "In War, an Independent's Stanford Ring with enough dirtside hydration can be their Home.",
    "3F1 ET Home Bernals",
)
anchorage.explain(
    "loyalist_home",
    lambda m: m.bernal is Anchorage.HOME_BERNAL and own_bloc(m) is Bloc.LOYALIST,
    "The Home Bernal restriction binds only Independents.",
    "3D4c No Home Bernal",
)
