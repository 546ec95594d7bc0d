"""Building a Colony (G3)."""

from kg.rules import Action, book, check, count, define, fact, given, normal, rare, stated
from source_rules.hf4.table.assembly import Ideology, InIdeology
from source_rules.hf4.table.card import CardKind, OfKind
from source_rules.hf4.table.colonists import Emancipation, declines_delegates
from source_rules.hf4.table.cubes import PlacesCube
from source_rules.hf4.table.humans import Felony, law_abiding
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.site import Industrialized, Sungrazer
from source_rules.hf4.table.turn import FreeAction


class ColonySite(Industrialized, Sungrazer):
    """The Site as it is before the Colony."""


class Settling(OfKind, InIdeology, PlacesCube, FreeAction, Felony, Emancipation):
    site: ColonySite = fact("The Site")
    colocated: bool = normal("Is that card at the Factory?", "In a Stack on its Site.")
    settler_kept: bool = rare("Does the card stay there afterwards?", "Instead of being Decommissioned.")
    domes_in_play: int = count("How many of your domes are in play already?", "On Sites and Bernals.")
    delegate_into: Ideology = stated("Into which Ideology does the new delegate go?")
    stated_delegates: int = stated("How many delegates are gained?", (0, 4))

    def is_a_colonist(self) -> bool:
        """A Human one, as every Robot is once emancipated."""
        return self.card is CardKind.COLONIST or (
            self.card is CardKind.ROBOT_COLONIST and self.robots_emancipated
        )


build_colony = Action(
    "build-colony",
    "Build a Colony",
    Settling,
    "G3 Build Colony",
    phrases=(
        "build a colony on my factory",
        "decommission my crew to found a colony",
        "put a second dome on a factory",
        "colonize the kreutz sungrazer",
        "place a delegate for my new colony",
        "found a colony without a factory",
    ),
    examples={"With the Crew": {"card": "crew", "site": {"factory": "you"}}},
    assumes={"politics": Politics.PEACE},
    asks=("site.factory",),
)


@build_colony.forbid("G3 Build Colony")
def no_factory_to_settle(m: Settling) -> bool:
    """A Colony is built on a Factory of yours that has none yet."""
    return m.site.factory is not Whose.YOU or m.site.colony


@build_colony.forbid("G3a Workforce", "G3 Build Colony")
def no_settlers(m: Settling) -> bool:
    """A Crew or Human Colonist at the Factory must be Decommissioned."""
    return not (m.card is CardKind.CREW or m.is_a_colonist()) or not m.colocated or m.settler_kept


@build_colony.allow("G3 Build Colony", "G3a Workforce", "G3b Colony Figure", "I7e Colonies")
def settled(m: Settling) -> bool:
    """As a free action, a Human settles at your Factory and it gets a dome. That is no Felony."""
    return not m.site.kreutz and not no_settlers(m)


@build_colony.forbid("G3a Workforce")
def doomed_colony(m: Settling) -> bool:
    """To colonize the kreutz sungrazer is a Felony, so you must be allowed one."""
    return m.site.kreutz and law_abiding(m)


@build_colony.allow("G3a Workforce", "G3 Build Colony")
def sungrazer_settled(m: Settling) -> bool:
    """A player who may commit Felonies may colonize even the kreutz sungrazer."""
    return m.site.kreutz and not doomed_colony(m)


@build_colony.allow("B8 Tokens")
def stand_in_dome(m: Settling) -> bool:
    """With all {reserve.dome} domes in play you may use a stand-in, but it scores nothing."""
    return m.domes_in_play >= book["reserve", "dome"]


@build_colony.forbid("G3c Delegate", "O2c Representation", "B6b Faction Ideology")
def delegate_misplaced(m: Settling) -> bool:
    """A Colony's delegate goes into the Ideology shown on the Crew or Colonist that settled."""
    return given(m, "delegate_into") and m.delegate_into is not m.ideology


@build_colony.allow("G3d Exomigration")
def colonist_replaced(m: Settling) -> bool:
    """A Colonist who settles is replaced by exomigration."""
    return m.is_a_colonist()


@define("G3c Delegate", "O2c Representation")
def colony_delegates(m: Settling) -> int:
    """A new Colony lets you place one delegate."""
    return 1


def takes_fewer(m: Settling, claimed: int) -> bool:
    due = colony_delegates(m)
    return declines_delegates(claimed, due) if m.is_a_colonist() else claimed < due


check(
    build_colony,
    "delegates",
    "Delegates gained",
    colony_delegates,
    shown=Settling.is_a_colonist,
    also_right=takes_fewer,
)
