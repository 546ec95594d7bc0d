"""What every way of adding fuel shares (17.0C, 19.2B)."""

from kg.rules import ASK, Choice, Rules, define, fact, governs, in_play, option, rare
from kg.rules.facts import Said
from source_rules.hf2.table.craft import Isotope, burns_isotope
from source_rules.hf2.table.modules import BERNALS
from source_rules.hf2.table.politics import Privileges, homeless
from source_rules.hf2.table.terms import GIGAWATT, Thruster


class Location(Choice):
    SITE = "site"
    BERNAL = option("bernal", "Bernal", module=BERNALS)
    ERSATZ_BERNAL = option("ersatz-bernal", "Ersatz-Bernal", module=BERNALS)
    LEO = option("leo", "LEO")


PLACES = dict(zip(Location, ("a site", "your Bernal", "your Ersatz-Bernal", "LEO"), strict=True))


class Source(Choice):
    FACTORY = "factory"
    ISRU = option("isru", "ISRU")
    SCOOP = "scoop"
    DIRT = "dirt"
    WT = option("wt", "WT")


def usual_place(said: Said) -> object:
    """WT become fuel only at your depot, and dirtsides fuel a craft only at the Bernal."""
    if said.dirtsides and said.site.spectral_type is None and said.method is not Source.ISRU:
        return Location.BERNAL
    return ASK if said.method is Source.WT and said.thruster not in GIGAWATT else None


class Fueling(Isotope, Privileges):
    place: Location = fact(
        "Where is the craft?", "A Bernal in orbit is at bernal.", usually=Location.SITE, follows=usual_place
    )
    added_in_steps: bool = rare("Is the fuel added step by step?", "As opposed to in whole tanks.")


fueling = governs(Fueling)

buying: Rules[Fueling] = Rules()


@fueling.forbid("17.0C Adding Fuel")
def fills_by_steps(m: Fueling) -> bool:
    """Fuel is added in tanks, never in steps."""
    return m.added_in_steps


@fueling.forbid("18.4 Freighter Movement")
def fuels_a_freighter(m: Fueling) -> bool:
    """A freighter carries no fuel."""
    return m.thruster is Thruster.FREIGHTER


@fueling.forbid("19.5B Dirt-Propelled")
def bernal_has_no_tanks(m: Fueling) -> bool:
    """Only a promoted Bernal takes on fuel."""
    return m.thruster is Thruster.BERNAL and not m.bernal_promoted


@buying.forbid("21.2 Gigawatt Thruster Fuel", "21.0 GW Thruster Module")
def water_for_gigawatts(m: Fueling) -> bool:
    """A GW thruster or Zubrin Drive burns only its isotope, so WT cannot fuel it."""
    return burns_isotope(m)


@define("19.2B Bernal WT Storage", "19.3A Privilege Loss")
def depot(m: Fueling) -> Location:
    """Your WT are at the Bernal or Ersatz-Bernal in your start orbit, and in LEO only if there is neither."""
    if not in_play("bernal") or homeless(m):
        return Location.LEO
    return Location.ERSATZ_BERNAL if m.ersatz_bernal else Location.BERNAL


@buying.forbid(
    "19.2B Bernal WT Storage",
    because=lambda m: f"Your WT are kept at {PLACES[depot(m)]}, and the craft is at {PLACES[m.place]}.",
)
def away_from_the_depot(m: Fueling) -> bool:
    """WT become fuel only where they are kept: in your start orbit while a Bernal is there, else in LEO."""
    return m.place is not depot(m)


buying.show("depot", "Where your WT are kept", depot)
