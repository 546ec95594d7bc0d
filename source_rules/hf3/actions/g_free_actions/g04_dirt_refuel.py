"""Grinding cards into dirt fuel, the Phileas Fogg refuel (G4)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import Action, at_issue, check, define, fact, given, mentioned, normal, stated
from source_rules.hf3.actions.c_decommissions.c3_spent_radiators import SpentForMass
from source_rules.hf3.table.card import Card, Patent
from source_rules.hf3.table.fuel_strip import Fuel, Indicators
from source_rules.hf3.table.humans import Victim, no_murders, robots_are_human
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.stack import Contents, Exchange
from source_rules.hf3.table.terms import FUELED, Grade, Stack
from source_rules.hf3.table.turn import FreeAction, free_action


class Grinder(StrEnum):
    OPERATIONAL = "operational"
    NOT_OPERATIONAL = "not-operational"
    AMONG_THE_SCRAP = "among-the-scrap"
    NONE = "none"


class Scrap(SpentForMass):
    mass: int = fact("What is its mass?", "On the side that is up.", range=(0, 23))
    kind: Card = Patent.kind
    aboard: bool = normal("Is it in this spacecraft's stack?", "Not in hand or another stack.")


class DirtRefuel(Indicators, Victim, FreeAction, Exchange):
    dirt_thruster: Grinder = fact(
        "Does the stack hold a card with a black thruster triangle?",
        "Choose among-the-scrap if the only one is itself scrapped, and none if all are blue or yellow.",
    )
    cards: list[Scrap] = fact("Which cards are decommissioned?", "One entry for each.")
    craft: Stack = Contents.craft
    robots_emancipated: bool = Player.robots_emancipated
    stated_fuel: int = stated("How many units of fuel does the player take?", (0, 99))
    stated_dry_mass: int = Fuel.stated_dry_mass
    stated_wet_mass: Fraction = Fuel.stated_wet_mass
    stated_grade: Grade = Fuel.stated_grade

    def listed(self) -> list[Scrap]:
        claimed = given(self, "stated_fuel", "stated_dry_mass")
        return self.cards if claimed or at_issue(self, "cards") else []

    def sheds_outposts(self) -> bool:
        return True

    def scraps_a_human(self) -> bool:
        kinds = [card.kind for card in self.listed()]
        robot = Card.ROBOT_COLONIST in kinds and robots_are_human(self.robots_emancipated)
        return robot or Card.CREW in kinds or Card.COLONIST in kinds


dirt_refuel = Action(
    "dirt-refuel",
    "Phileas Fogg refuel: scrap cards for dirt fuel",
    DirtRefuel,
    "G4 Dirt Phileas Fogg Refueling",
    phrases=(
        "Phileas Fogg refuel",
        "decommission cards for dirt fuel",
        "grind up my cargo as propellant",
        "feed a refinery to my mass driver",
        "burn parts of my own rocket for fuel",
        "scrap a heavy radiator for fuel",
    ),
    examples={
        "A refinery of mass 4": {"dirt_thruster": "operational", "cards": [{"mass": 4}], "dry_mass": 9}
    },
    assumes={"cards.kind": Card.REFINERY},
)


@dirt_refuel.forbid("G4 Dirt Phileas Fogg Refueling")
def no_tanks(m: DirtRefuel) -> bool:
    """Only a Rocket or a Bernal can refuel this way."""
    return m.craft not in FUELED


@dirt_refuel.forbid("G4 Dirt Phileas Fogg Refueling")
def no_dirt_thruster(m: DirtRefuel) -> bool:
    """The stack must keep a card with a black thruster triangle, apart from those scrapped."""
    return m.dirt_thruster in (Grinder.NONE, Grinder.AMONG_THE_SCRAP)


@dirt_refuel.forbid("G4 Dirt Phileas Fogg Refueling")
def dirt_thruster_dead(m: DirtRefuel) -> bool:
    """The card with the black thruster triangle must be operational. This is the editors' own addition."""
    return m.dirt_thruster is Grinder.NOT_OPERATIONAL


each_card = dirt_refuel.each(lambda m: m.listed())


@each_card.forbid("G4 Dirt Phileas Fogg Refueling")
def not_aboard(card: Scrap) -> bool:
    """The cards must come from the spacecraft's own stack."""
    return not card.aboard


@each_card.forbid("C3.3 Bernal and Ersatz-Bernal Immunity")
def bernal_scrapped(card: Scrap) -> bool:
    """A Bernal card can never be decommissioned."""
    return card.kind is Card.BERNAL


@each_card.forbid("G4 Dirt Phileas Fogg Refueling", "G1.3.1 Large Freighter Cube")
def freighter_scrapped(card: Scrap) -> bool:
    """A Freighter card is never in a Rocket's or Bernal's stack, even under tow."""
    return card.kind is Card.FREIGHTER


@each_card.impossible
def heavier_when_light(card: Scrap) -> bool:
    """A radiator's light side has no more mass than its heavy side."""
    return mentioned(card, "light_mass") and mentioned(card, "mass") and card.light_mass > card.mass


@define("G4 Dirt Phileas Fogg Refueling")
def yield_of(card: Scrap) -> int:
    """A card gives one unit of fuel for each unit of its mass."""
    return card.mass


@yield_of.instead(
    "C3.7 Radiator Immunity", "K5.6.1.1 Radiator Decommissions", when=lambda card: card.turns_light()
)
def radiator_yield(card: Scrap) -> int:
    """A heavy radiator only turns light, and gives the difference between its two masses.
    This is the editors' own addition."""
    return card.mass - card.light_mass


@define("G4 Dirt Phileas Fogg Refueling")
def fuel(m: DirtRefuel) -> int:
    """The fuel gained is the mass decommissioned."""
    return sum(yield_of(card) for card in m.cards)


@define("G4 Dirt Phileas Fogg Refueling")
def dry_mass_left(m: DirtRefuel) -> int:
    """The Dry Mass Indicator falls by the mass decommissioned."""
    return max(m.dry_mass - fuel(m), 1)


@define("G4 Dirt Phileas Fogg Refueling")
def same_wet_mass(m: DirtRefuel) -> Fraction:
    """The Wet Mass Indicator stays where it is."""
    return m.wet_mass


@define("G4 Dirt Phileas Fogg Refueling", "E5.2 Fuel Mixing")
def all_dirt(m: DirtRefuel) -> Grade:
    """This adds dirt, so all the fuel aboard becomes dirt."""
    return Grade.DIRT


@dirt_refuel.allow(
    "G4 Dirt Phileas Fogg Refueling",
    because=lambda m: f"Scrapping that gives {fuel(m)} in fuel, and all the fuel aboard becomes dirt.",
)
def ground_up(m: DirtRefuel) -> bool:
    """With an operational dirt thruster, cards aboard may be scrapped for their mass in dirt fuel."""
    return m.dirt_thruster is Grinder.OPERATIONAL


def is_counted(m: DirtRefuel) -> bool:
    return bool(m.listed())


check(dirt_refuel, "fuel", "Dirt fuel gained", fuel, says="The fuel gained is {}", when=is_counted)
check(
    dirt_refuel, "dry_mass", "Dry mass afterwards", dry_mass_left, says="The dry mass is {}", when=is_counted
)
check(dirt_refuel, "wet_mass", "Wet mass afterwards", same_wet_mass, says="The wet mass stays at {}")
check(
    dirt_refuel,
    "fuel_grade",
    "Grade afterwards",
    all_dirt,
    claim="stated_grade",
    says="All the fuel aboard is then {}",
)


@dirt_refuel.forbid("G4 Dirt Phileas Fogg Refueling", "E1 Dry Mass Adjustment")
def outweighs_the_stack(m: DirtRefuel) -> bool:
    """The cards weigh more than the spacecraft, so they cannot all come from its stack."""
    if not is_counted(m) or not all(card.aboard for card in m.cards):
        return False
    over_wet = at_issue(m, "wet_mass") and fuel(m) > m.wet_mass
    return over_wet or (at_issue(m, "dry_mass") and fuel(m) > m.dry_mass)


dirt_refuel.include(no_murders, when=lambda m: m.scraps_a_human())
dirt_refuel.include(free_action)
