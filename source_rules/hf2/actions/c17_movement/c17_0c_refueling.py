"""Refueling (17.0C, 19.2B, 19.4A, 19.5B, 21.2)."""

from kg.rules import (
    Action,
    book,
    check,
    count,
    define,
    fact,
    given,
    mentioned,
    normal,
    stated,
)
from source_rules.hf2.actions.c17_movement.c17_0c_fueling import Fueling, Location, Source, buying
from source_rules.hf2.gaps import left_to_base, left_to_chart
from source_rules.hf2.table.bernal import Dirtsides
from source_rules.hf2.table.card import Isru
from source_rules.hf2.table.craft import burns_isotope, isotope_of
from source_rules.hf2.table.performer import EngineeringOperation, operation
from source_rules.hf2.table.site import SiteFactory, SiteHydration, SiteType
from source_rules.hf2.table.terms import Moment, Thruster
from source_rules.hf2.wording import counted
from source_rules.high_frontier import Color, Owner


class Well(SiteType, SiteHydration, SiteFactory):
    """The site that gives the fuel."""


class Refuel(Dirtsides, Isru, Fueling, EngineeringOperation):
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
    stated_fuel: int = fact(
        "How many tanks are loaded?", "By this one operation.", range=(0, 99), optional=True, words=("tanks",)
    )
    earlier_tanks: int = count(
        "How many tanks of isotope have these factories already given this turn?",
        "By factory refuel only.",
        9,
        module="gw-thruster",
    )
    isru_unit: bool = normal("Is a card with an ISRU rating on the site?", "A Bernal has none.")
    scoops: int = fact("How many units are scooping?", "In this stack.", range=(1, 9), usually=1)
    paid: int = stated("How many WT are paid for a Bernal's dirt?", (0, 99), module="bernal")

    def spends_an_operation(self) -> bool:
        return self.method not in (Source.WT, Source.SCOOP)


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
    asks=("thruster",),
    assumes={"site.factory": Owner.YOU, "bernal_promoted": True},
)

refuel.include(operation)
refuel.include(buying, when=lambda m: m.method is Source.WT)
isotope = refuel.only(lambda m: burns_isotope(m) and m.method is not Source.WT)
own_tanks = refuel.only(lambda m: m.thruster is Thruster.BERNAL and m.method is not Source.WT)


@define("21.2 Gigawatt Thruster Fuel")
def letters_match(m: Refuel) -> bool:
    """A GW thruster's isotope is the letter on its card, and the Zubrin Drive's is S."""
    return m.site.spectral_type is isotope_of(m)


def in_orbit(m: Refuel) -> bool:
    return m.place is not Location.SITE


def is_factory_fill(m: Refuel) -> bool:
    """The dirt that a Bernal takes on in orbit comes by a factory refuel, whichever the player calls it."""
    if m.method is Source.DIRT:
        return m.thruster is Thruster.BERNAL and m.place is Location.BERNAL
    return m.method is Source.FACTORY


@refuel.forbid("21.2 Gigawatt Thruster Fuel")
def nothing_to_scoop(m: Refuel) -> bool:
    """Isotope is scooped only at a site of its spectral type, not in LEO or at a Bernal."""
    return m.method is Source.SCOOP and burns_isotope(m) and in_orbit(m)


@refuel.forbid("17.0C Adding Fuel", "20.3A Specialization", "19.5B Dirt-Propelled")
def nothing_to_dig_with(m: Refuel) -> bool:
    """A site refuel needs a card with an ISRU rating on the site, which a Bernal is not."""
    digs = m.method in (Source.ISRU, Source.DIRT) and not is_factory_fill(m)
    return digs and (not m.isru_unit or in_orbit(m))


@refuel.forbid("14.5 Dirtside, Lab", "17.0C Adding Fuel")
def nothing_to_pump(m: Refuel) -> bool:
    """A factory refuel on a site needs a factory there."""
    return m.method is Source.FACTORY and not in_orbit(m) and m.site.factory is Owner.NOBODY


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


@refuel.allow("19.2B Bernal WT Storage")
def draws_on_the_depot(m: Refuel) -> bool:
    """WT may be turned into fuel at your depot."""
    return m.method is Source.WT and not burns_isotope(m)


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
    because=lambda m: f"This thruster fuels only at {isotope_of(m)} sites, not {m.site.spectral_type}.",
)
def wrong_isotope(m: Refuel) -> bool:
    """A GW thruster fuels only at its own spectral type, and the Zubrin Drive at S."""
    if m.method is Source.FACTORY and in_orbit(m):
        return False
    has_letters = mentioned(m.site, "spectral_type") and (
        mentioned(m, "thruster_type") or m.thruster is Thruster.ZUBRIN
    )
    if given(m, "same_letter") and not has_letters:
        return not m.same_letter
    return not letters_match(m)


@isotope.impossible
def letters_disagree(m: Refuel) -> bool:
    """The site and the thruster have the same letter, yet are said not to."""
    return mentioned(m, "same_letter") and not m.same_letter and letters_match(m)


@isotope.forbid("21.2 Gigawatt Thruster Fuel")
def bernal_has_no_isotope(m: Refuel) -> bool:
    """At a Bernal, a GW thruster needs it promoted and with a dirtside of the thruster's type."""
    return (
        m.method is Source.FACTORY
        and in_orbit(m)
        and not (m.bernal_promoted and isotope_of(m) in m.dirtsides)
    )


@define("21.2 Gigawatt Thruster Fuel")
def isru_tanks(m: Refuel) -> int:
    """An ISRU refuel gives {isotope_tanks.isru} tank plus the site's hydration, less the ISRU rating."""
    return max(0, book["isotope_tanks", "isru"] + m.site.hydration - m.isru)


@define("21.2 Gigawatt Thruster Fuel")
def isotope_tanks(m: Refuel) -> int:
    """A matching factory gives {isotope_tanks.factory} tank a turn, a scoop {isotope_tanks.scoop}, and
    an ISRU refuel {isotope_tanks.isru} plus hydration less ISRU.
    """
    if m.method is Source.ISRU:
        return isru_tanks(m)
    if m.method is Source.SCOOP:
        return m.scoops * book["isotope_tanks", "scoop"]
    factories = m.dirtsides.count(isotope_of(m)) if in_orbit(m) else 1
    return max(0, factories * book["isotope_tanks", "factory"] - m.earlier_tanks)


check(
    isotope,
    "fuel",
    "Tanks gained",
    isotope_tanks,
    says=lambda m: f"This refuel gives {counted(isotope_tanks(m), 'tank')}",
    at_most=True,
)


@isotope.forbid("21.2 Gigawatt Thruster Fuel")
def factory_drained(m: Refuel) -> bool:
    """A factory gives a GW thruster {isotope_tanks.factory} tank a turn, whatever operations are spent."""
    return m.earlier_tanks > 0 and m.method is Source.FACTORY and isotope_tanks(m) == 0


@own_tanks.forbid("19.5B Dirt-Propelled")
def nowhere_to_fill(m: Refuel) -> bool:
    """A Bernal fills its tanks only in its start orbit or with a dirtside."""
    return is_factory_fill(m) and not m.bernal_at_home and len(m.dirtsides) == 0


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
    return is_factory_fill(m)


def fills_a_bernal(m: Refuel) -> bool:
    return m.thruster is Thruster.BERNAL and is_factory_fill(m) and m.player is not Color.ORANGE


def may_overflow(m: Refuel) -> bool:
    return given(m, "stated_fuel") and fills_a_bernal(m) and m.stated_fuel > book.heavy_bernal_tanks


left_to_chart(
    own_tanks, "How much a lighter Bernal holds", "Rocket Diagram", "19.5B Dirt-Propelled", when=may_overflow
)


left_to_base(
    refuel,
    "How much water or dirt a refuel gives",
    "5.5",
    "17.0C Adding Fuel",
    "19.4A Bernal Products",
    "21.2 Gigawatt Thruster Fuel",
    when=lambda m: given(m, "stated_fuel") and not burns_isotope(m) and not fills_a_bernal(m),
)


left_to_base(
    refuel,
    "Who may refuel at an opponent's factory",
    "5.5B",
    "17.0C Adding Fuel",
    when=lambda m: m.site.factory is Owner.OPPONENT and m.method is Source.FACTORY and not in_orbit(m),
)
left_to_base(
    refuel,
    "When a craft may scoop, or take on WT in mid-move,",
    "2.4B and 6.4F",
    "17.0C Adding Fuel",
    when=lambda m: (
        (m.moment is Moment.DURING_MOVEMENT and not m.spends_an_operation())
        or (m.already_operated and m.method is Source.SCOOP)
    ),
)
