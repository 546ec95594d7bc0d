"""Refueling (17.0C, 19.2B, 19.4A, 19.5B, 21.2)."""

from enum import StrEnum

from kg.rules import Action, Facts, Rules, change, check, define, fact, given, in_play, stated
from source_rules.hf2.actions.c17_movement.c17_0a_thrust import (
    THRUSTER_HELP,
    Isotope,
    burns_isotope,
    engine,
    isotope_of,
)
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.performer import EngineeringOperation, operation
from source_rules.hf2.table.politics import Privileges, homeless
from source_rules.hf2.table.terms import Color, Spectral, Thruster


class Location(StrEnum):
    SITE = "site"
    BERNAL = "bernal"
    ERSATZ_BERNAL = "ersatz-bernal"
    LEO = "leo"


class Fueling(Isotope, Privileges):
    thruster: Thruster = fact("Which kind of thruster is the fuel for?", THRUSTER_HELP)
    place: Location = fact("Where is the craft?", "A Bernal in orbit is at bernal.", usually=Location.SITE)
    added_in_steps: bool = fact(
        "Is the fuel added step by step?", "As opposed to in whole tanks.", usually=False
    )


fueling: Rules[Fueling] = Rules()
fueling.include(engine)
buying: Rules[Fueling] = Rules()


@fueling.forbid("17.0C Adding Fuel")
def fills_by_steps(m: Fueling) -> bool:
    """Fuel is added in tanks, never in steps."""
    return m.added_in_steps


@fueling.forbid("18.4 Freighter Movement")
def fuels_a_freighter(m: Fueling) -> bool:
    """A freighter carries no fuel."""
    return m.thruster is Thruster.FREIGHTER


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
    because=lambda m: f"Your WT are kept at {depot(m)}, and the craft is at {m.place}.",
)
def away_from_the_depot(m: Fueling) -> bool:
    """WT become fuel only where they are kept: in your start orbit while a Bernal is there, else in LEO."""
    return m.place is not depot(m)


buying.show("depot", "Where your WT are kept", depot)


class Source(StrEnum):
    FACTORY = "factory"
    ISRU = "isru"
    SCOOP = "scoop"
    DIRT = "dirt"
    WT = "wt"


class Well(Facts):
    spectral_type: Spectral = fact(
        "What is the site's spectral type?", "The letter on its hex.", module="gw-thruster"
    )
    hydration: int = fact(
        "How many water drops has the site?", "On its hex.", range=(0, 4), words=("drops", "hydration")
    )


class Refuel(Fueling, EngineeringOperation):
    method: Source = fact(
        "Where does the fuel come from?",
        "A factory refuel (a Bernal's in orbit too), an ISRU unit, a scoop, dug dirt, or your WT.",
    )
    site: Well = fact("The site")
    same_letter: bool = fact(
        "Is the site of the thruster's own spectral type?",
        "Or give the two letters instead.",
        instead_of=("site", "thruster_type"),
        module="gw-thruster",
    )
    dirtsides: list[Spectral] = fact(
        "Which spectral types are your Bernal's dirtsides?",
        "One letter for each dirtside; empty if it has none.",
        module="bernal",
    )
    stated_fuel: int = fact(
        "How many tanks are loaded?", "By this one operation.", range=(0, 99), optional=True, words=("tanks",)
    )
    earlier_tanks: int = fact(
        "How many tanks of isotope have these factories already given this turn?",
        "By factory refuel only.",
        range=(0, 9),
        usually=0,
        module="gw-thruster",
    )
    isru_unit: bool = fact("Is a card with an ISRU rating on the site?", "A Bernal has none.", usually=True)
    isru: int = fact(
        "What is that card's ISRU rating?", "The unit on the site.", range=(0, 4), words=("ISRU",)
    )
    scoops: int = fact("How many units are scooping?", "In this stack.", range=(1, 9), usually=1)
    paid: int = stated("How many WT are paid for a Bernal's dirt?", (0, 99), module="bernal")
    bernal_promoted: bool = fact(
        "Is your Bernal promoted?", "It is purple side up.", usually=True, module="bernal"
    )


refuel = Action(
    "refuel",
    "Refuel a rocket or Bernal",
    Refuel,
    "17.0C Adding Fuel",
    phrases=(
        "refuel my GW thruster at a factory",
        "ISRU refuel isotope",
        "factory refuel at my Bernal from its dirtsides",
        "fill the Bernal's tanks with dirt",
        "fuel the Zubrin drive",
        "scoop fuel from an atmosphere",
        "how many tanks do I get",
        "load water into a gigawatt thruster",
    ),
    examples={
        "Three tanks from a factory": {
            "thruster": "gw",
            "method": "factory",
            "same_letter": True,
            "stated_fuel": 3,
        }
    },
)
refuel.include(fueling)
refuel.include(operation)
refuel.include(buying, when=lambda m: m.method is Source.WT)
isotope: Rules[Refuel] = Rules()
own_tanks: Rules[Refuel] = Rules()
refuel.include(isotope, when=lambda m: burns_isotope(m) and m.method is not Source.WT)
refuel.include(own_tanks, when=lambda m: m.thruster is Thruster.BERNAL and m.method is not Source.WT)


def in_orbit(m: Refuel) -> bool:
    return m.place is not Location.SITE


@refuel.forbid("17.0C Adding Fuel", "20.3A Specialization", "19.5B Dirt-Propelled")
def nothing_to_dig_with(m: Refuel) -> bool:
    """A site refuel needs a card with an ISRU rating on the site, which a Bernal is not."""
    return m.method in (Source.ISRU, Source.DIRT) and (not m.isru_unit or in_orbit(m))


@refuel.forbid("19.4A Bernal Products", "14.5A Dirtside")
def no_dirtside(m: Refuel) -> bool:
    """A rocket's factory refuel in orbit needs your Bernal and one of its dirtsides."""
    if m.method is not Source.FACTORY or not in_orbit(m) or m.thruster is Thruster.BERNAL:
        return False
    return m.place is not Location.BERNAL or len(m.dirtsides) == 0


@refuel.allow("19.4A Bernal Products")
def water_sent_up(m: Refuel) -> bool:
    """An MW rocket may take a dirtside's water at the Bernal."""
    return m.method is Source.FACTORY and m.place is Location.BERNAL and m.thruster is Thruster.MW


@refuel.allow("14.2B Four Colonization", module="not gw-thruster")
def legacy_zubrin(m: Refuel) -> bool:
    """Without the GW Thruster Module, the Zubrin Drive is fueled like any other legacy thruster."""
    return m.thruster is Thruster.ZUBRIN


@refuel.forbid("14.7 Errata", "17.0D Hybrid Rockets")
def dirt_as_water(m: Refuel) -> bool:
    """Dirt is not water, and fuels only a dirt rocket or Bernal."""
    return m.method is Source.DIRT and m.thruster not in (Thruster.DIRT, Thruster.BERNAL)


@isotope.forbid(
    "21.2 Gigawatt Thruster Fuel",
    because=lambda m: (
        f"This thruster fuels only at {isotope_of(m)} sites, and the site is {m.site.spectral_type}."
    ),
)
def wrong_isotope(m: Refuel) -> bool:
    """A GW thruster fuels only at its own spectral type, and the Zubrin Drive at S."""
    if m.method is Source.FACTORY and in_orbit(m):
        return False
    return not m.same_letter if given(m, "same_letter") else m.site.spectral_type is not isotope_of(m)


@isotope.forbid("21.2 Gigawatt Thruster Fuel")
def bernal_has_no_isotope(m: Refuel) -> bool:
    """At a Bernal, a GW thruster needs it promoted and with a dirtside of the thruster's type."""
    return (
        m.method is Source.FACTORY
        and in_orbit(m)
        and not (m.bernal_promoted and isotope_of(m) in m.dirtsides)
    )


@define("21.2 Gigawatt Thruster Fuel")
def isotope_tanks(m: Refuel) -> int:
    """Each matching factory or scoop gives 1 tank a turn, and an ISRU refuel 1 plus hydration less ISRU."""
    if m.method is Source.ISRU:
        return max(0, 1 + m.site.hydration - m.isru)
    if m.method is Source.SCOOP:
        return m.scoops
    factories = m.dirtsides.count(isotope_of(m)) if in_orbit(m) else 1
    return max(0, factories - m.earlier_tanks)


isotope.show("fuel", "Tanks gained", isotope_tanks)


@isotope.forbid(
    "21.2 Gigawatt Thruster Fuel",
    because=lambda m: f"This refuel gives {isotope_tanks(m)} in tanks of isotope, not {m.stated_fuel}.",
)
def too_much_isotope(m: Refuel) -> bool:
    """Each matching factory or scoop gives 1 tank a turn, and an ISRU refuel 1 plus hydration less ISRU."""
    return given(m, "stated_fuel") and m.stated_fuel > isotope_tanks(m)


@isotope.forbid("21.2 Gigawatt Thruster Fuel")
def factory_drained(m: Refuel) -> bool:
    """A factory gives a GW thruster one tank a turn, however many operations are spent."""
    return m.earlier_tanks > 0 and m.method is Source.FACTORY and isotope_tanks(m) == 0


@isotope.remedy("21.2 Gigawatt Thruster Fuel", because=lambda m: f"Take only {isotope_tanks(m)}.")
def take_less(m: Refuel) -> dict[str, object] | None:
    """Take fewer tanks."""
    return change(m, stated_fuel=isotope_tanks(m)) if isotope_tanks(m) else None


@own_tanks.forbid("19.5B Dirt-Propelled")
def bernal_has_no_tanks(m: Refuel) -> bool:
    """Only a promoted Bernal takes on fuel."""
    return not m.bernal_promoted


@own_tanks.forbid("19.5B Dirt-Propelled")
def nowhere_to_fill(m: Refuel) -> bool:
    """A Bernal fills its tanks only in its start orbit or with a dirtside."""
    return m.method is Source.FACTORY and not m.bernal_at_home and len(m.dirtsides) == 0


@own_tanks.forbid("19.5B Dirt-Propelled")
def dirt_in_the_nerva(m: Refuel) -> bool:
    """Orange's Bernal runs on WT or water, so it gets neither dirt nor the free fill of the start orbit."""
    free_fill = m.method is Source.FACTORY and m.bernal_at_home
    return m.player is Color.ORANGE and (m.method is Source.DIRT or (free_fill and len(m.dirtsides) == 0))


@define("19.5B Dirt-Propelled")
def fill_cost(m: Refuel) -> int:
    """One factory refuel fills all of a Bernal's tanks, at no cost."""
    return 0


check(own_tanks, "cost", "The cost in WT", fill_cost)


@own_tanks.allow("19.5B Dirt-Propelled")
def fills_up(m: Refuel) -> bool:
    """One factory refuel fills all of a Bernal's tanks, in its start orbit or from a dirtside."""
    return m.method is Source.FACTORY


def fills_a_bernal(m: Refuel) -> bool:
    return m.thruster is Thruster.BERNAL and m.method is Source.FACTORY and m.player is not Color.ORANGE


left_to_base(
    refuel,
    "How much water or dirt a refuel gives",
    "5.5",
    "17.0C Adding Fuel",
    "19.4A Bernal Products",
    "21.2 Gigawatt Thruster Fuel",
    when=lambda m: given(m, "stated_fuel") and not burns_isotope(m) and not fills_a_bernal(m),
)
