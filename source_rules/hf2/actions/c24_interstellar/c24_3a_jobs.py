"""Interstellar: what each operation needs and gives (24.3A to 24.3G)."""

from kg.rules import Gap, Rule, Rules, at_issue, book, check, define, given, on_request
from source_rules.hf2.actions.c24_interstellar.c24_3_operations import Job, Planet, Work, job, risks_goo, work
from source_rules.hf2.table.passenger import Polity
from source_rules.hf2.table.supports import generator_works
from source_rules.hf2.table.terms import Card, Side
from source_rules.high_frontier import Spectral

printing, nanofacture, reconfigure = job(Job.PRINT), job(Job.NANOFACTURE), job(Job.RECONFIGURE)
promotion, decanting = job(Job.PROMOTE), job(Job.DECANT)
eureka, breakthrough = job(Job.EUREKA), job(Job.BREAKTHROUGH)
service, activism, suffrage = job(Job.SERVICE), job(Job.ACTIVISM), job(Job.SUFFRAGE)
patching, refueling, breeding = job(Job.PATCH), job(Job.REFUEL), job(Job.BIO_ENGINEERING)


def check_roll(rules: Rules[Work], name: str, label: str, outcome: Rule[Work, bool]) -> None:
    """One clause has several rolls, and each one's rules need an ID of their own."""
    check(rules, name, label, outcome, claim="stated_success", shown=on_request)
    rules.show("success", label, outcome)


def card_is(m: Work, *cards: Card) -> bool:
    return at_issue(m, "card") and m.card in cards


def card_is_not(m: Work, *cards: Card) -> bool:
    return at_issue(m, "card") and m.card not in cards


@printing.forbid("24.3A Engineer Operations")
def unprintable(m: Work) -> bool:
    """Only a black hand card is printed, and never an emancipated robot."""
    person = card_is(m, Card.COLONIST, Card.CREW, Card.BERNAL) or (
        card_is(m, Card.ROBOT_COLONIST) and m.robots_emancipated
    )
    return person or m.side is not Side.BLACK


@nanofacture.forbid("24.3A Engineer Operations")
def parts_missing(m: Work) -> bool:
    """A cube takes a refinery and a robonaut or robot from the stack, with their supports aboard."""
    return not m.parts_aboard


@reconfigure.forbid("24.3A Engineer Operations")
def no_cube(m: Work) -> bool:
    """Reconfiguring the hull uses up a factory cube."""
    return m.cubes == 0


@define("24.3A Engineer Operations")
def rows_changed(m: Work) -> int:
    """Reconfiguring lightens the ship by one row, and no other engineering changes its dry mass."""
    return int(m.operation is Job.RECONFIGURE)


@define("24.3A Engineer Operations")
def free_impulses(m: Work) -> int:
    """With the Protium breakthrough, each reconfiguration gives {protium_impulses} impulse."""
    return book.protium_impulses if m.protium else 0


check(job(Job.PRINT, Job.NANOFACTURE, Job.RECONFIGURE), "rows", "The change in dry mass rows", rows_changed)
check(reconfigure, "impulses", "The number of free impulses", free_impulses)


@promotion.forbid("24.3B Scientist Operations")
def unpromotable(m: Work) -> bool:
    """The card needs a purple side, and a Bernal a working generator, though no dirtside."""
    if card_is(m, Card.BERNAL):
        return not generator_works(m)
    return card_is_not(m, Card.COLONIST, Card.ROBOT_COLONIST, Card.FREIGHTER, Card.GW_THRUSTER)


@promotion.forbid("24.3B Scientist Operations")
def purple_already(m: Work) -> bool:
    """A Bernal that is purple already has no further side to turn to."""
    return card_is(m, Card.BERNAL) and m.bernal_promoted


@promotion.allow("24.0B Terminology", "24.3B Scientist Operations")
def needs_no_dirtside(m: Work) -> bool:
    """A Bernal in a starship is promoted with no dirtside."""
    return card_is(m, Card.BERNAL)


even_chance = Gap(
    "24.3B Scientist Operations",
    "24.3H Human Operation",
    why="The book gives a 50% chance, and does not say which rolls succeed.",
)


@define("24.3B Scientist Operations")
def promoted(m: Work) -> bool:
    """A promotion needs a roll below the scientist's age, or by SOS Wisp has an even chance."""
    return even_chance() if m.sos_wisp else m.roll < m.age


check(promotion, "success", "Is the card promoted?", promoted)
promotion.show_compared(promoted, roll="Roll", age="Age")


@decanting.forbid("24.3B Scientist Operations", "24.4D Vats")
def cannot_be_decanted(m: Work) -> bool:
    """Only a colonist or Bernal is decanted, and not on the turn that it entered the vats."""
    return m.card_vatted_this_turn or card_is_not(m, Card.COLONIST, Card.ROBOT_COLONIST, Card.BERNAL)


@decanting.allow("24.3B Scientist Operations", "24.3G Terraformer Operation")
def decants(m: Work) -> bool:
    """A scientist or terraformer may decant a card, which can work that same turn."""
    return not cannot_be_decanted(m)


@eureka.forbid("24.3B Scientist Operations")
def invents_a_colonist(m: Work) -> bool:
    """A eureka draws the top card of a patent deck, never a colonist, crew or Bernal."""
    return card_is(m, Card.COLONIST, Card.ROBOT_COLONIST, Card.CREW, Card.BERNAL)


@define("24.3B Scientist Operations")
def modified_roll(m: Work) -> int:
    """A promoted Bernal takes {breakthrough_bonus} off a breakthrough roll."""
    return m.roll - book.breakthrough_bonus * m.bernal_promoted


breakthrough.show("modified_roll", "Modified roll", modified_roll)


@define("24.3B Scientist Operations")
def breaks_through(m: Work) -> bool:
    """A breakthrough needs the roll, less any Bernal's bonus, to be below the scientist's age."""
    return modified_roll(m) < m.age


check_roll(breakthrough, "breakthrough", "Is there a breakthrough?", breaks_through)
breakthrough.show_compared(breaks_through, roll="Roll", age="Age")


@define("24.3C Business Operations")
def relief(m: Work) -> int:
    """A service takes {service_relief} stress, or {orange_service_relief} under Orange, from every other
    non-business human, even in the vats.
    """
    most = book.orange_service_relief if m.politics is Polity.ORANGE else book.service_relief
    return 0 if m.other_in_business else min(m.other_stress, most)


check(service, "stress_removed", "The stress removed", relief)


@activism.forbid("24.3C Business Operations")
def agitates_too_far(m: Work) -> bool:
    """Activism moves the politics one space."""
    return m.spaces_moved != 1


@define("24.3C Business Operations")
def robots_freed(m: Work) -> bool:
    """Suffrage needs a roll below the number of promoted cards aboard, and then risks gray goo."""
    return m.roll < m.purple_cards


check(suffrage, "success", "Are the robots emancipated?", robots_freed)
suffrage.show_compared(robots_freed, roll="Roll", purple_cards="Purple cards")


@work.forbid("24.5 Gray Goo Risk", "24.3C Business")
def goo_without_a_risk(m: Work) -> bool:
    """Only a reconfiguration, refuel, bio-engineering or successful suffrage brings gray goo demotions."""
    return given(m, "stated_demotions") and m.stated_demotions > 0 and not risks_goo(m)


@patching.forbid("24.3E Explorer Operations")
def patches_something_else(m: Work) -> bool:
    """A patch brings in a radiator on its black side, and the explorer makes a radiation roll."""
    return card_is_not(m, Card.RADIATOR) or m.side is not Side.BLACK


@refueling.forbid("24.3E Explorer Operations", "24.8B Exploration Table")
def no_fuel_here(m: Work) -> bool:
    """Refueling needs a dead stop at a gas giant for S fuel, or at a fuel planet for any other."""
    return (
        not m.dead_stop
        or (Planet.GAS_GIANT if m.thruster_type is Spectral.S else Planet.FUEL) not in m.planets
    )


@define("24.3E Explorer Operations")
def decatanks(m: Work) -> int:
    """A refuel gives {refuel_decatanks} decatanks less the explorer's ISRU."""
    return max(0, book.refuel_decatanks - m.isru)


check(refueling, "decatanks", "The number of decatanks gained", decatanks)


@breeding.forbid("24.3G Terraformer Operation")
def no_ecosystem(m: Work) -> bool:
    """Bio-engineering needs a beehive, or a dead stop at a habitable or living world."""
    return not m.beehive and not (
        m.dead_stop and (Planet.HABITABLE in m.planets or Planet.LIVING in m.planets)
    )


@printing.allow("24.3A Engineer Operations")
def prints(m: Work) -> bool:
    """An engineer may print a black card from the hand, at no change in dry mass."""
    return not unprintable(m)


@nanofacture.allow("24.3A Engineer Operations")
def makes_a_cube(m: Work) -> bool:
    """An engineer may turn a refinery and a robonaut or robot into a cube."""
    return m.parts_aboard


@reconfigure.allow("24.3A Engineer Operations")
def lightens(m: Work) -> bool:
    """An engineer may spend a cube to lighten the ship, even from the lowest row."""
    return not no_cube(m)


@eureka.allow("24.3B Scientist Operations")
def invents(m: Work) -> bool:
    """A scientist may draw the top card of a patent deck."""
    return not invents_a_colonist(m)


@activism.allow("24.3C Business Operations")
def agitates(m: Work) -> bool:
    """A business passenger may move the politics one space in any direction."""
    return not agitates_too_far(m)
