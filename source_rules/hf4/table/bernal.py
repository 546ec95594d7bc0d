"""Bernals and their Dirtsides (2B, 3F1)."""

from kg.rules import Choice, Facts, Rules, at_issue, fact, option, rare
from source_rules.hf4.table.blocs import Bloc, Situation, own_bloc
from source_rules.hf4.table.modules import ET_HOMES, MODULE_2
from source_rules.hf4.table.politics import POSTWAR


class Home(Choice):
    HOME_BERNAL = option("home-bernal", "Home Bernal", module=MODULE_2)
    ET_HOME_BERNAL = option("et-home-bernal", "ET Home Bernal", module=ET_HOMES)
    NONE = "none"


class Homed(Facts):
    home: Home = fact(
        "Which kind of Home Bernal do you have Anchored?",
        "With both kinds, choose the ET one. Any other Bernal, or an unanchored one, counts as none.",
        usually=Home.HOME_BERNAL,
        follows=lambda said: None if said.module_on("module-2") else Home.NONE,
        module="module-2",
    )


class EtHome(Facts):
    et_home: bool = rare(
        "Do you have an ET Home Bernal?",
        "For an elevator, it must be the Bernal that builds it.",
        module=ET_HOMES,
    )


class Hospital(Facts):
    cancer_hospital: bool = rare(
        "Is the Cancer Hospital there?",
        "The Bernal with the red cross chit. In a battle, in either side's Space.",
        module=MODULE_2,
    )


class DirtsideHydration(Facts):
    dirtside_hydration: int = fact(
        "What is the dirtside hydration?",
        "Add up the undamaged Dirtsides: of this Bernal, or for a score of all yours.",
        range=(0, 60),
        words=("hydration",),
        module="module-2",
    )


class FreeDirtsides(Facts):
    free_dirtsides: int = fact(
        "How many of the Bernal's Dirtsides have no Colony?",
        "Its dome can move onto one.",
        range=(0, 9),
        module="module-2",
    )


class MatchingDirtside(Facts):
    matching_dirtside: bool = rare(
        "Has the Bernal a Dirtside of the card's Spectral Type?",
        "An unclaimed Site is no Dirtside.",
        module=MODULE_2,
    )


et_homes: Rules[Situation] = Rules()
"""For any move that relies on an ET Home Bernal."""


@et_homes.forbid("3F1 ET Home Bernals")
def loyalist_et_home(m: Situation) -> bool:
    """Until a Space Republic, only an Independent has an ET Home Bernal."""
    return at_issue(m, "player", "bloc") and own_bloc(m) is Bloc.LOYALIST and m.politics not in POSTWAR
