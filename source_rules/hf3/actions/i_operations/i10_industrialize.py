"""The Industrialize operation (I10)."""

from enum import StrEnum

from kg.rules import ASK, Action, Choice, book, change, check, define, fact, mentioned, normal, option, rare
from source_rules.hf3.actions.i_operations.i10_parking import Track
from source_rules.hf3.table.exploitation import track_value
from source_rules.hf3.table.felonies import Felon, allows_felonies
from source_rules.hf3.table.modules import BERNAL_MODULE, COLONIST_MODULE, SUPPORT_MODULE
from source_rules.hf3.table.performer import EngineeringOperation, operation
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.site import LUNA, LetteredSite, Markings, letter_of
from source_rules.hf3.table.supports import Equipment, Lack, lacks_sunlight, lacks_support, missing_support
from source_rules.high_frontier import Owner, Spectral


class Place(Choice):
    SITE = "site"
    BERNAL = option("bernal", module=BERNAL_MODULE)
    ERSATZ_BERNAL = option("ersatz-bernal", module=BERNAL_MODULE)


class CubeSource(StrEnum):
    SUPPLY = "supply"
    NONE_LEFT = "none-left"
    LARGE_CUBE = "large-cube-from-map"
    SMALL_CUBE = "small-cube-from-map"
    UNDER_COLONY = "from-under-a-colony"


class OddSupport(Choice):
    NONE = "none"
    MAGNETOSHELL = option("magnetoshell-plasma-parachute", module=SUPPORT_MODULE)
    METALLIC_HYDROGEN = option("metallic-hydrogen", module=SUPPORT_MODULE)


class Industrialize(Track, Equipment, EngineeringOperation, Felon):
    claim: Owner = Markings.claim
    robonauts: int = fact(
        "How many robonauts are decommissioned?",
        "A Crew or Colonist with an ISRU rating is no robonaut.",
        range=(0, 9),
        usually=1,
        follows=lambda said: ASK if said.femtochemistry else None,
    )
    refinery: bool = normal("Is a refinery decommissioned?", "A card from the refinery deck.")
    cards_on_site: bool = normal(
        "Are they all on the site, or at the Bernal?", "Not in hand or on an adjacent space."
    )
    keeps_supports: bool = rare(
        "Do you keep a generator or reactor from their support chains?",
        "Spare ones, which neither card needs, do not count.",
        module="support",
    )
    keeps_radiators: bool = rare("Do you keep their radiators?", "In play.", module="support")
    shared_support: bool = rare(
        "Does one support serve both cards?", "So that it is spent once.", module="support"
    )
    factory_on_claim: bool = Markings.factory_on_claim
    stacks_cubes: bool = rare(
        "Is the new cube counted as a second Industrialized Factory there?",
        "Say no if it stands beside the disk as a Mobile Factory.",
    )
    freighter_promoted: bool = Player.freighter_promoted
    place: Place = fact(
        "Where is it built?", "Only a Mobile Factory is built at a Bernal.", usually=Place.SITE
    )
    has_dirtside: bool = Player.has_dirtside
    cube: CubeSource = fact(
        "Where does the cube come from?",
        "Your supply may give a small or the large cube.",
        usually=CubeSource.SUPPLY,
    )
    spectral_type: Spectral = fact("Which letter is on the site?", "Its spectral type.", optional=True)
    site: LetteredSite = fact("The site, to have its letter suggested")
    stated_factory_type: Spectral = fact(
        "Which letter is the factory said to have?",
        "The letters of the spent cards do not matter.",
        optional=True,
    )
    human_support: bool = rare(
        "Is a human Colonist spent as an on-board support?",
        "An emancipated robot is human.",
        module=COLONIST_MODULE,
    )
    founds_colony: bool = Markings.founds_colony
    dome_in_supply: bool = normal("Do you have a dome left?", "For the Space Colony.")
    femtochemistry: bool = rare("Is the refinery Femtochemistry?", "See its name.")
    generator_waived: bool = rare(
        "Is the refinery Ilmenite Semiconductor Film or Ionosphere Lasing, on a site that its card names?",
        "It says that you need no generator.",
    )
    odd_support: OddSupport = fact(
        "Is one of these cards in a support chain?",
        "See the names.",
        usually=OddSupport.NONE,
        module="support",
    )


industrialize = Action(
    "industrialize",
    "Industrialize: build a factory",
    Industrialize,
    "I10 Industrialize Operation",
    phrases=(
        "industrialize a site",
        "build a factory on my claim",
        "decommission a robonaut and refinery for a factory",
        "do I need radiators to industrialize",
        "build a second factory on the same site",
        "build a mobile factory at my Bernal",
        "move the exploitation track for a new factory",
        "place a cube when I have none left",
    ),
    examples={"With no radiator": {"claim": "you", "missing_support": "cooling"}},
    asks_when={"has_dirtside": {"bernal_at_home": False}, "freighter_promoted": {"place": Place.BERNAL}},
    assumes={"freighter_promoted": False, "has_dirtside": False},
)


@industrialize.allow("I10.6 Cube Limit")
def cube_freed(m: Industrialize) -> bool:
    """You may free your large cube or a Mobile Factory for the new factory."""
    return m.cube is not CubeSource.SUPPLY and not no_cube_to_place(m)


@industrialize.allow("I10.7 On-Board Supports")
def human_support_settled(m: Industrialize) -> bool:
    """A Colonist may be spent as a support, to found a Space Colony or as a felony."""
    return m.human_support and not human_spent(m)


@industrialize.allow("I10 Industrialize Operation")
def factory_built(m: Industrialize) -> bool:
    """A robonaut and a refinery, spent with their supports on your claim, make a factory."""
    return m.place is Place.SITE and m.claim is Owner.YOU


@industrialize.allow("I10 Industrialize Operation", "K3.3 Sharing Supports")
def support_shared(m: Industrialize) -> bool:
    """A support that both cards share is spent once, for both."""
    return m.shared_support


@industrialize.forbid("I10 Industrialize Operation")
def not_on_your_claim(m: Industrialize) -> bool:
    """A factory is built on a site with your claim disk."""
    return m.place is not Place.SITE or m.claim is not Owner.YOU


@industrialize.forbid("I10 Industrialize Operation")
def cards_missing(m: Industrialize) -> bool:
    """You must decommission both a robonaut and a refinery that are there."""
    return m.robonauts == 0 or not m.refinery or not m.cards_on_site


@industrialize.forbid(
    "Q2.5.2 Femtochemistry",
    because=lambda m: f"It takes {book.femtochemistry_robonauts} robonauts, not {m.robonauts}.",
)
def femtochemistry_short(m: Industrialize) -> bool:
    """Femtochemistry takes {femtochemistry_robonauts} robonauts in all, with the supports of both."""
    return m.femtochemistry and m.robonauts < book.femtochemistry_robonauts


@industrialize.forbid("I10 Industrialize Operation")
def not_operational(m: Industrialize) -> bool:
    """The robonaut and the refinery must both be operational."""
    return lacks_support(m) or lacks_sunlight(m)


@not_operational.unless("I10.4 Radiator and Cooling Exception", "K5.4.2 Industrialization Exception")
def night_is_cold(m: Industrialize) -> bool:
    """Industrializing needs no radiator and no cooling."""
    return missing_support(m) is Lack.COOLING and not lacks_sunlight(m)


@not_operational.unless("Q2.5.3 Ilmenite Semiconductor Film")
def needs_no_generator(m: Industrialize) -> bool:
    """With this refinery the robonaut needs no generator."""
    return m.generator_waived and missing_support(m) is Lack.GENERATOR and not lacks_sunlight(m)


@industrialize.forbid("I10 Industrialize Operation", module="support")
def supports_kept(m: Industrialize) -> bool:
    """The generators and reactors in both support chains are decommissioned too."""
    return m.keeps_supports


@industrialize.remedy("I10 Industrialize Operation")
def spend_the_supports(m: Industrialize) -> dict[str, object] | None:
    """Decommission those supports as well."""
    return change(m, keeps_supports=False)


@industrialize.allow("I10.4 Radiator and Cooling Exception")
def radiators_kept(m: Industrialize) -> bool:
    """Radiators are not spent on a factory."""
    return m.keeps_radiators


@industrialize.forbid("Q2.6.1 Magnetoshell Plasma Parachute")
def magnetoshell_spent(m: Industrialize) -> bool:
    """The Magnetoshell Plasma Parachute cannot support an Industrialize operation."""
    return m.odd_support is OddSupport.MAGNETOSHELL


@industrialize.forbid("Q2.7.1 Metallic Hydrogen")
def metallic_hydrogen_spent(m: Industrialize) -> bool:
    """Metallic Hydrogen cannot support an Industrialize operation."""
    return m.odd_support is OddSupport.METALLIC_HYDROGEN


@industrialize.forbid("A2 Moon Treaty", "I10 Industrialize Operation")
def built_on_luna(m: Industrialize) -> bool:
    """The two Luna sites can never be claimed, so no factory is built there."""
    return m.site.named() in LUNA


@industrialize.impossible
def two_letters(m: Industrialize) -> bool:
    """A site has one letter."""
    told = mentioned(m, "spectral_type") and mentioned(m.site, "spectral_type")
    return told and m.spectral_type is not m.site.spectral_type


@industrialize.forbid("I10.1 Stacking Limit")
def second_factory(m: Industrialize) -> bool:
    """A site holds only one Industrialized Factory."""
    return m.factory_on_claim or m.stacks_cubes


@define("I10.2 Spectral Type")
def factory_type(m: Industrialize) -> Spectral:
    """A factory has its site's letter, whatever letters the spent cards have."""
    return (
        letter_of(m.site) if mentioned(m, "site") and not mentioned(m, "spectral_type") else m.spectral_type
    )


@define("I10.3 Exploitation Track")
def track(m: Industrialize) -> int:
    """The track falls as one, two, or more cubes stand on claims of that letter."""
    return track_value(m.factories + (1 if m.place is Place.SITE and not m.factory_on_claim else 0))


check(industrialize, "factory_type", "Factory's letter", factory_type, says="The factory's letter is {}")
check(industrialize, "track", "Exploitation track", track, says="The track then shows {}")


@industrialize.allow("I10.5 Space Colonies")
def colony_follows(m: Industrialize) -> bool:
    """A Space Colony may be built on the new factory at once or later."""
    return m.founds_colony


@industrialize.forbid("I10.6 Cube Limit")
def no_cube_to_place(m: Industrialize) -> bool:
    """You need a cube. A small one leaves the map only as a Mobile Factory, and none from under a colony."""
    stuck = m.cube is CubeSource.SMALL_CUBE and not m.freighter_promoted
    return stuck or m.cube in (CubeSource.NONE_LEFT, CubeSource.UNDER_COLONY)


@industrialize.forbid("I10.7 On-Board Supports")
def human_spent(m: Industrialize) -> bool:
    """A human spent as a support must found a Space Colony at once, unless you may commit felonies."""
    return m.human_support and not m.founds_colony and not allows_felonies(m)


@industrialize.remedy("I10.7 On-Board Supports")
def found_a_colony(m: Industrialize) -> dict[str, object] | None:
    """Build a Space Colony with that Colonist."""
    return change(m, founds_colony=True) if m.human_support else None


@industrialize.forbid("G5 Build Space Colony", "I10.7 On-Board Supports")
def colony_impossible(m: Industrialize) -> bool:
    """A Space Colony needs a dome from your supply, and a factory on a claim."""
    return m.founds_colony and (not m.dome_in_supply or m.place is not Place.SITE)


@second_factory.unless("I10.8.2 Mobile Factory Industrialization at Site")
def built_beside(m: Industrialize) -> bool:
    """With a promoted Freighter you may build a Mobile Factory beside an existing factory."""
    return m.freighter_promoted and not m.stacks_cubes


@not_on_your_claim.unless("I10.8.3 Mobile Factory Industrialization at Bernal")
def built_at_bernal(m: Industrialize) -> bool:
    """With a promoted Freighter you may build a Mobile Factory at your Bernal or Ersatz-Bernal."""
    return m.place is not Place.SITE and m.freighter_promoted


@industrialize.forbid("I10.8.3 Mobile Factory Industrialization at Bernal")
def bernal_cannot_build(m: Industrialize) -> bool:
    """A Bernal builds only with a promoted Freighter, and in its starting orbit or with a Dirtside."""
    adrift = m.place is Place.BERNAL and not m.bernal_at_home and not m.has_dirtside
    return adrift or (m.place is not Place.SITE and not m.freighter_promoted)


@industrialize.forbid("I10.8.3 Mobile Factory Industrialization at Bernal")
def no_ersatz_bernal(m: Industrialize) -> bool:
    """An Ersatz-Bernal builds only once it is in play."""
    return m.place is Place.ERSATZ_BERNAL and not m.ersatz_bernal


industrialize.include(operation)
