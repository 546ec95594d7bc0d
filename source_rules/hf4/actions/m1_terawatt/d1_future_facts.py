"""What a player can show for the requirements of a Future (1D1)."""

from kg.rules import Choice, fact, option, rare
from source_rules.hf4.actions.m3_conflict.f_postwar.f2_futures import Completion
from source_rules.hf4.table.assembly import ActiveLaw
from source_rules.hf4.table.bernal import AtBernal, DirtsideHydration
from source_rules.hf4.table.colonists import Emancipation
from source_rules.hf4.table.player import Funds
from source_rules.hf4.table.site import Atmosphere, Bordered, Claimed, Icons, Industrialized, Lettered


class Place(Choice):
    CENTAUR = option("centaur", "A centaur")
    IO = option("io", "Io")
    TRITON = option("triton", "Triton")
    NEPTUNE_AEROSTAT = option("neptune-aerostat", "The Neptune aerostat")
    MARS = option("mars", "Mars")
    SEDNA = option("sedna", "Sedna")
    KREUTZ = option("kreutz", "The kreutz sungrazer")
    NEUTRINO_SUNLENS = option("neutrino-sunlens", "The neutrino sunlens")
    EM_SUNLENS = option("em-sunlens", "The EM sunlens")
    SOL_EXIT = option("sol-exit", "One of the three interstellar exits")
    OTHER = option("other", "Anywhere else")


class QuestSite(Lettered, Atmosphere, Icons, Bordered, Claimed, Industrialized):
    """Where the Future is attempted, or the Dirtside of the Bernal there."""


def how_many(label: str, help: str, most: int) -> int:
    number: int = fact(label, help, range=(0, most))
    return number


class Quest(Completion, AtBernal, DirtsideHydration, ActiveLaw, Emancipation, Funds):
    landmark: Place = fact("Where is it attempted?", "At a Bernal, give its Dirtside that the Future names.")
    site: QuestSite = fact("That Site, or the Bernal's Dirtside")
    isotope: int = how_many("How many tanks of isotope are there?", "To spend, or aboard the starship.", 99)
    promoted_colonists: int = how_many("How many promoted Colonists are there?", "For secession, Humans.", 6)
    mobile_factory_there: bool = fact("Is a Mobile Factory of yours there?", "Or aboard the starship.")
    triton_colony: bool = fact("Do you have a Colony on Triton?", "For the fusion candle.")
    neptune_lab: bool = fact(
        "Is Neptune's aerostat a Dirtside of your promoted Bernal?", "For the fusion candle."
    )
    is_dirtside: bool = fact("Is that Site a Dirtside?", "A Factory Adjacent to an Anchored Bernal.")
    elevators: int = how_many("How many Space Elevators stand?", "Anyone's.", 11)
    at_elevator: bool = fact("Are your Freighter and a Human at an elevator?", "At either end.")
    elevator_factories: int = how_many(
        "How many Factories do elevators connect?", "Anyone's for a beanstalk, and yours for pan sapiens.", 20
    )
    comet_thrust: int = how_many(
        "What is the net thrust of the thruster on the comet?", "It is given up.", 20
    )
    greek_camp: bool = fact("Do you have a Factory in the greek camp?", "Of Jupiter's trojans.")
    trojan_camp: bool = fact("Do you have a Factory in the trojan camp?", "Of Jupiter's trojans.")
    astrobiology_colonies: int = how_many("How many Colonies have you on Astrobiology Sites?", "A leaf.", 7)
    mercury_factories: int = how_many("How many of Mercury's Sites are industrialized?", "By anyone.", 2)
    submarine_factories: int = how_many("How many Submarine Factories have you?", "Colonized or not.", 8)
    neptune_factories: int = how_many("How many Factories have you in the Neptune Zone?", "On any Sites.", 8)
    stack_kept: bool = rare(
        "Is anything kept that the Future uses up?", "The starship, or a comet's thruster."
    )


ASKED = (
    "bernal_there",
    "site.factory",
    "site.colony",
    "site.leaf",
    "site.atmospheric",
    "site.aerostat",
    "site.comet_color",
)
"""These have usual values at the table, but a Future that reads one turns on it."""
