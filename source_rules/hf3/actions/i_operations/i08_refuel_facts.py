"""What a player can say about a Site Refuel operation, and how much fuel it makes (I8)."""

from fractions import Fraction

from kg.rules import (
    Choice,
    Gap,
    at_issue,
    book,
    count,
    define,
    fact,
    given,
    normal,
    option,
    rare,
    stated,
)
from source_rules.hf3.table.adjacency import Dirtside, Link
from source_rules.hf3.table.felonies import Felony
from source_rules.hf3.table.fuel_strip import Indicators, Loading
from source_rules.hf3.table.isru import IsruUse, Wet, hydration, rating
from source_rules.hf3.table.modules import BERNAL_MODULE
from source_rules.hf3.table.performer import EngineeringOperation
from source_rules.hf3.table.player import Opponent, Player
from source_rules.hf3.table.site import LetteredSite, Markings
from source_rules.hf3.table.stack import Contents, Freighter
from source_rules.hf3.table.terms import Grade, Stack
from source_rules.high_frontier import Owner, Spectral


class Method(Choice):
    FACTORY = "factory"
    ISRU = option("isru", "ISRU")
    SCOOP = "scoop"


class Receiver(Choice):
    ROCKET = "rocket"
    BERNAL = option("bernal", module=BERNAL_MODULE)
    FREIGHTER = "freighter"
    OUTPOST = "outpost"
    NONE = "none"


class Store(Choice):
    FUEL_STRIP = "fuel-strip"
    FFTS_ABOARD = option("ffts-aboard", "FFTs aboard")
    OUTPOST = "outpost"
    ADJACENT_BERNAL = option("adjacent-bernal", module=BERNAL_MODULE)


class Well(Wet, LetteredSite):
    spectral_type: Spectral = Markings.spectral_type
    factory: Owner = Markings.factory
    busted: bool = Markings.busted
    destroyed: bool = Markings.destroyed


class Refuel(EngineeringOperation, IsruUse, Dirtside, Felony, Indicators, Loading):
    method: Method = fact(
        "How is the fuel made?", "By a factory, by a card at the site (isru), or by scooping an atmosphere."
    )
    grade: Grade = fact("Which grade of fuel is made?", "Black, blue or yellow.", usually=Grade.WATER)
    stated_fuel: int = stated("How many units are made?", (0, 99), words=("units", "tanks", "fuel"))
    site: Well = fact("The site")
    stack: Receiver = fact(
        "What do you have on that space?", "The stack that refuels.", usually=Receiver.ROCKET
    )
    stored_as: Store = fact(
        "Where does the fuel go?", "Leave out what overflows a full fuel strip.", optional=True
    )
    permission: bool = Opponent.permission
    on_site: bool = normal("Is the stack on the site itself?", "An adjacent space is not.")
    dirt_thruster: bool = rare("Does the stack hold an operational dirt thruster?", "Its triangle is black.")
    matching_dirtsides: int = count(
        "At how many other Dirtsides of your Bernal, with the same letter, is fuel made too?",
        "Leave out the factory that you start from, and any of another letter or owner.",
        6,
        module=BERNAL_MODULE,
    )
    gypsy_alchemists: bool = rare(
        "Do the Gypsy Alchemists add to a Factory Refuel at your Bernal?",
        "They must be in your Bernal or Ersatz-Bernal, not necessarily the one that refuels.",
        module="colonist and bernal",
    )
    alchemists_extra: int = fact(
        "How many more units does their card give?",
        "Answer only from the card itself: the book does not quote it.",
        range=(0, 99),
        module="colonist and bernal",
    )
    isotope_type: Spectral = stated("Which letter is the isotope said to have?")
    gw_thruster_type: Spectral = fact(
        "Which letter is on your GW Thruster in play?", "Leave it out if you have none.", optional=True
    )
    gw_thruster_in_play: bool = Player.gw_thruster_in_play
    load_limit: int = Freighter.load_limit
    load_aboard: int = Freighter.load_aboard
    stated_overflow: int = stated("How many units are left over for an Outpost?", (0, 99))
    scoop_card: bool = normal("Does the stack hold a card with the scoop ability?", "See its text.")
    on_aerobrake_hazard: bool = normal(
        "When scooping, is it on an aerobrake hazard?", "The space shows a parachute."
    )
    near_earth: bool = rare("Is that one of Earth's three aerobrake hazards?", "If scooping.")
    moves_this_turn: bool = Contents.moves_this_turn

    def stores(self, *stores: Store) -> bool:
        return given(self, "stored_as") and self.stored_as in stores

    def off_site(self) -> bool:
        """What lies between a Bernal and the site also tells that it is not on it."""
        placed = self.stack is Receiver.BERNAL and at_issue(self, "between")
        return not self.on_site or (placed and self.between is not Link.SAME_SPACE)

    def uses_dirtside(self) -> bool:
        from_orbit = self.stack is Receiver.BERNAL and self.off_site() and not self.stores(Store.OUTPOST)
        return from_orbit or self.stores(Store.ADJACENT_BERNAL) or self.matching_dirtsides > 0

    def units_made(self) -> int:
        return self.stated_fuel if given(self, "stated_fuel") else OUTPUT[self.method](self)

    def carrier(self) -> Stack:
        return Stack.BERNAL if self.stack is Receiver.BERNAL else Stack.ROCKET

    def dry_mass_after(self) -> int | None:
        fueled = self.stores(Store.FFTS_ABOARD) and self.stack in (Receiver.ROCKET, Receiver.BERNAL)
        return (
            self.dry_mass + self.units_made() - overflow_if_weighed(self)
            if fueled and given(self, "dry_mass")
            else None
        )

    def wet_mass_after(self) -> Fraction | None:
        """Fuel that does not fit goes to an Outpost, so a refuel never adds to an excess."""
        return self.wet_mass if given(self, "wet_mass") else None


@define("I8.1 Factory Refuel Op")
def factory_fuel(m: Refuel) -> int:
    """A factory makes {factory_fuel.dirt} dirt, {factory_fuel.water} water or {factory_fuel.isotope}
    isotope."""
    return book["factory_fuel", m.grade]


@factory_fuel.plus("I8.1.4 Factory Refuel Op with Dirtsides")
def dirtside_isotope(m: Refuel) -> int:
    """Isotope made at a Dirtside is also made at each of your other Dirtsides of that letter."""
    return m.matching_dirtsides if m.grade is Grade.ISOTOPE else 0


alchemists_text = Gap(
    "Q2.11.10 Gypsy Alchemists",
    why="What the Gypsy Alchemists add is printed only on their card.",
    external="the card",
)


@factory_fuel.plus("Q2.11.10 Gypsy Alchemists")
def alchemy(m: Refuel) -> int:
    """The Gypsy Alchemists add what their card says to a Factory Refuel at a Bernal."""
    return alchemists_text.chart(lambda: m.alchemists_extra) if m.gypsy_alchemists else 0


def isru_sum(m: Refuel) -> str:
    return (
        f"{book.isru_base_fuel} + hydration {hydration(m.site)} - ISRU {rating(m)} "
        f"makes {isru_fuel(m)} {m.grade} fuel."
    )


@define("I8.2.1 Water or Isotope Fuel", because=isru_sum)
def isru_fuel(m: Refuel) -> int:
    """ISRU makes {isru_base_fuel} + hydration - ISRU rating units of water or isotope."""
    return max(0, book.isru_base_fuel + hydration(m.site) - rating(m))


@isru_fuel.instead("I8.2.2 Dirt Fuel", when=lambda m: m.grade is Grade.DIRT)
def isru_dirt(m: Refuel) -> int:
    """ISRU makes {isru_dirt} dirt instead, whatever the rating and the hydration."""
    return book.isru_dirt


@define("I8.3 Atmospheric Scooping Op")
def scooped_fuel(m: Refuel) -> int:
    """Scooping makes {scooped_water} water."""
    return book.scooped_water


OUTPUT = {Method.FACTORY: factory_fuel, Method.ISRU: isru_fuel, Method.SCOOP: scooped_fuel}


@define("I8 Site Refuel Operations", "E2.1 Limits")
def overflow(m: Refuel) -> int:
    """Fuel that would take the wet mass past {max_wet_mass} goes to a new Outpost."""
    # Only whole units are loaded, so a fraction of a tank takes the room of a whole one.
    return max(0, m.units_made() - (book.max_wet_mass - m.wet_mass) // 1)


def overflow_if_weighed(m: Refuel) -> int:
    return overflow(m) if given(m, "wet_mass") else 0
