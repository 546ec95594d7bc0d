"""What a player can say about a Site Refuel operation (I8)."""

from enum import StrEnum

from kg.rules import fact, given, stated
from source_rules.hf3.actions.adjacency import Dirtside
from source_rules.hf3.actions.felonies import Felony
from source_rules.hf3.actions.operations.equipment import (
    IsruUse,
    Wet,
)
from source_rules.hf3.actions.operations.performer import EngineeringOperation
from source_rules.hf3.actions.terms import Grade, Owner, Spectral


class Method(StrEnum):
    FACTORY = "factory"
    ISRU = "isru"
    SCOOP = "scoop"


class Stack(StrEnum):
    ROCKET = "rocket"
    BERNAL = "bernal"
    FREIGHTER = "freighter"
    OUTPOST = "outpost"
    NONE = "none"


class Store(StrEnum):
    FUEL_STRIP = "fuel-strip"
    FFTS_ABOARD = "ffts-aboard"
    OUTPOST = "outpost"
    ADJACENT_BERNAL = "adjacent-bernal"


class Well(Wet):
    spectral_type: Spectral = fact("Which letter is on the site?", "It matters for isotope.")
    factory: Owner = fact("Whose Industrialized Factory is there?", "A cube beside the claim disk is none.")
    busted: bool = fact("Is the site busted?", "It has a blue disk.", usually=False)
    destroyed: bool = fact(
        "Was the site destroyed by a failed Epic Hazard?",
        "It has a black disk.",
        usually=False,
        module="endgame",
    )


class Refuel(EngineeringOperation, IsruUse, Dirtside, Felony):
    method: Method = fact(
        "How is the fuel made?", "By a factory, by a card at the site (isru), or by scooping an atmosphere."
    )
    grade: Grade = fact("Which grade of fuel is made?", "Black, blue or yellow.", usually=Grade.WATER)
    stated_fuel: int = stated("How many units are made?", (0, 99), words=("units", "tanks", "fuel"))
    site: Well = fact("The site")
    stack: Stack = fact("What do you have on that space?", "The stack that refuels.", usually=Stack.ROCKET)
    stored_as: Store = fact(
        "Where does the fuel go?", "Leave out what overflows a full fuel strip.", optional=True
    )
    permission: bool = fact("Does the factory's owner agree?", "If it is an opponent's.")
    on_site: bool = fact("Is the stack on the site itself?", "An adjacent space is not.", usually=True)
    dirt_thruster: bool = fact(
        "Does the stack hold an operational dirt thruster?", "Its triangle is black.", usually=False
    )
    matching_dirtsides: int = fact(
        "At how many other Dirtsides of your Bernal, with the same letter, is fuel made too?",
        "Leave out the factory that you start from, and any of another letter or owner.",
        range=(0, 6),
        usually=0,
        module="bernal",
    )
    gypsy_alchemists: bool = fact(
        "Do the Gypsy Alchemists add to a Factory Refuel at your Bernal?",
        "They must be in your Bernal or Ersatz-Bernal, not necessarily the one that refuels.",
        usually=False,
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
    wet_mass: int = fact(
        "What is the wet mass beforehand?", "On the fuel strip.", range=(1, 32), optional=True
    )
    stated_overflow: int = stated("How many units are left over for an Outpost?", (0, 99))
    scoop_card: bool = fact(
        "Does the stack hold a card with the scoop ability?", "See its text.", usually=True
    )
    on_aerobrake_hazard: bool = fact(
        "When scooping, is it on an aerobrake hazard?", "The space shows a parachute.", usually=True
    )
    near_earth: bool = fact("Is that one of Earth's three aerobrake hazards?", "If scooping.", usually=False)
    moves_this_turn: bool = fact(
        "Does the spacecraft move this turn?", "Before or after the operation.", usually=False
    )

    def stores(self, *stores: Store) -> bool:
        return given(self, "stored_as") and self.stored_as in stores

    def uses_dirtside(self) -> bool:
        return self.stores(Store.ADJACENT_BERNAL) or self.matching_dirtsides > 0
