"""Bernals and their Dirtsides (2B, 3F1)."""

from kg.rules import Choice, Facts, Rules, at_issue, fact, in_play, option, rare
from source_rules.hf4.table.blocs import Bloc, Situation, own_bloc
from source_rules.hf4.table.modules import ET_HOMES, MODULE_2
from source_rules.hf4.table.politics import EMPIRE, POSTWAR, Times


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


class Station(Choice):
    NONE = "none"
    UNANCHORED = option("unanchored", module=MODULE_2)
    ANCHORED = option("anchored", "Anchored, not promoted", module=MODULE_2)
    LAB = option("lab", "Anchored and promoted", module=MODULE_2)

    @property
    def is_anchored(self) -> bool:
        return self in (Station.ANCHORED, Station.LAB)


class AtBernal(Facts):
    bernal_there: Station = fact(
        "Is there a Bernal in that Space, and in what state?",
        "A dome shows that it is Anchored, and its Purple-Side that it is promoted.",
        usually=Station.NONE,
        module="module-2",
    )


class InHomeOrbit(Facts):
    home_orbit: bool = rare("Is that Space a Home Orbit?", "It shows a 7-pointed star.", module="module-2")


class BernalCard(Choice):
    ANTIMATTER_FACTORY = "antimatter-factory"
    CANCER_HOSPITAL = "cancer-hospital"
    CLIMATE_CONTROL = "climate-control"
    COLLIMATOR = "collimator"
    DIPLOMATIC = "diplomatic"
    LOFSTROM_LOOP = "lofstrom-loop"
    PHARMACEUTICS = "pharmaceutics"
    SOLAR_CELL_FACTORY = "solar-cell-factory"
    GEO_ELEVATOR = option("geo-elevator", "GEO Elevator")
    TOURISM_CYCLER = "tourism-cycler"
    OTHER = option("other", "None that bears on this")


LAUNCHERS = (BernalCard.LOFSTROM_LOOP, BernalCard.GEO_ELEVATOR)


class BernalAbilities(Facts):
    home_ability: BernalCard = fact(
        "Which card is your Home Bernal?",
        "Anchored in a Home Orbit. The GEO Elevator counts only in GEO.",
        usually=BernalCard.OTHER,
        module="module-2",
    )
    promoted_bernals: list[BernalCard] = fact(
        "Which promoted Bernals do you have Anchored?", "Anywhere.", usually=[], module="module-2"
    )


class Patient(BernalAbilities):
    human_card: bool = fact(
        "Is the card your Crew or a Human Colonist?", "For the Cancer Hospital.", module="module-2"
    )


def at_home(m: BernalAbilities, *cards: BernalCard) -> bool:
    """The HOME Ability of any of these Bernals works."""
    return in_play("module-2") and m.home_ability in cards


def has_promoted(m: BernalAbilities, *cards: BernalCard) -> bool:
    """The promoted Ability of any of these Bernals works."""
    return in_play("module-2") and any(card in m.promoted_bernals for card in cards)


et_homes: Rules[Situation] = Rules()
"""For any move that relies on an ET Home Bernal."""


@et_homes.forbid("3F1 ET Home Bernals")
def loyalist_et_home(m: Situation) -> bool:
    """Until a Space Republic, only an Independent has an ET Home Bernal."""
    return at_issue(m, "player", "bloc") and own_bloc(m) is Bloc.LOYALIST and m.politics not in POSTWAR


et_home_needed: Rules[Times] = Rules()
"""For a move that only an ET Home Bernal makes possible."""


@et_home_needed.forbid("3F5b Space Empire")
def empire_has_none(m: Times) -> bool:
    """A Space Empire has no ET Home Bernals."""
    return at_issue(m, "politics") and m.politics in EMPIRE
