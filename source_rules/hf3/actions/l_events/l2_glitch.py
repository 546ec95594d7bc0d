"""The Glitch event (L2.2)."""

from collections.abc import Callable

from kg.rules import Action, Choice, Gap, Rule, define, fact, option, rare
from source_rules.hf3.actions.l_events.l2_accidents import (
    Accident,
    Exposed,
    Kind,
    heaviest_card_rules,
    mass_of,
)
from source_rules.hf3.table.humans import robots_are_human
from source_rules.hf3.table.modules import BERNAL_MODULE, COLONIST_MODULE
from source_rules.hf3.table.player import Player


class Company(Choice):
    NOTHING = "nothing"
    CREW = "crew"
    COLONIST = option("colonist", module=COLONIST_MODULE)
    ROBOT_COLONIST = option("robot-colonist", module=COLONIST_MODULE)
    BERNAL = option("bernal", module=BERNAL_MODULE)
    SPACE_COLONY = "space-colony"
    CUBE = "cube"
    OPPONENTS = option("only-an-opponents-human-or-cube", "Only an opponent's human or cube")


class Glitchable(Exposed):
    company: Company = fact(
        "What human, robot or cube of yours is on its space?",
        "In any stack there. Bernal is any, promoted or not, or Ersatz. Cube is a factory or Freighter.",
        usually=Company.NOTHING,
    )
    squid_turing: bool = rare("Is Squid Turing in its stack?", "A Colonist card.", module=COLONIST_MODULE)


class Glitch(Accident):
    cards: list[Glitchable] = fact(
        "Which cards does the player have in play?", "In any stack, LEO's included."
    )
    robots_emancipated: bool = Player.robots_emancipated
    squid_roll_made: bool = fact(
        "Did Squid Turing's roll succeed?", "Its card gives the number needed.", module="colonist"
    )
    neumann_turings: bool = rare(
        "Does the player rely on the Neumann Turings to do otherwise?",
        "That Colonist's card speaks of this event.",
        module=COLONIST_MODULE,
    )


glitch = Action(
    "glitch",
    "Resolve a Glitch",
    Glitch,
    "L2.2 Glitch Event",
    phrases=(
        "glitch event",
        "which card do I lose to the glitch",
        "does my crew protect a stack from glitches",
        "lose my heaviest unmanned card",
        "is an outpost at my factory safe from a glitch",
        "choose between tied cards for a glitch",
        "decommission a card for the glitch",
    ),
    examples={"The lighter card": {"cards": [{"mass": 5}, {"mass": 2}], "chosen": 2}},
)
Subject = tuple[Glitch, Glitchable]


@define("L2.2 Glitch Event", "O3 Map Aids")
def glitch_prone(subject: Subject) -> bool:
    """A card in any stack is at risk from a Glitch."""
    return True


def saved_by(protector: str) -> Callable[[Subject], str]:
    def sentence(subject: Subject) -> str:
        m, _ = subject
        exposed = any(glitch_prone((m, card)) for card in m.cards)
        rest = f"The heaviest card at risk has mass {lost_mass(m)}." if exposed else "No card is at risk."
        return f"{protector} of your own protects every card on its space. {rest}"

    return sentence


@glitch_prone.unless("L2.2 Glitch Event", "B12 Human", because=saved_by("A human"))
def tended(subject: Subject) -> bool:
    """A human of your own, Crew included, protects every card on its space."""
    m, card = subject
    if card.company in (Company.CREW, Company.COLONIST, Company.BERNAL, Company.SPACE_COLONY):
        return True
    robot = card.company is Company.ROBOT_COLONIST or card.kind is Kind.ROBOT_COLONIST
    return card.kind in (Kind.CREW, Kind.COLONIST, Kind.BERNAL) or (
        robot and robots_are_human(m.robots_emancipated)
    )


@glitch_prone.unless("L2.2 Glitch Event", because=saved_by("A cube"))
def beside_a_cube(subject: Subject) -> bool:
    """A factory or Freighter cube of your own protects every card on its space."""
    _, card = subject
    return card.company is Company.CUBE or card.kind in (Kind.FREIGHTER, Kind.MOBILE_FACTORY)


@glitch_prone.unless("Q2.11.22 Utility Fog")
def in_the_fog(subject: Subject) -> bool:
    """Cards with the Utility Fog Halbonaut are passed over, and another card is lost if there is one."""
    return subject[1].utility_fog


squid_roll = Gap(
    "Q2.11.21 Squid Turing",
    why="Squid Turing may roll to ignore the Glitch, and only its card gives the number needed.",
    external="the Squid Turing card",
)
neumann_turings_help = Gap(
    "Q2.11.14 Neumann Turings",
    why="The book says only that this card's text concerns the Glitch. What it does is on the card.",
    external="the Neumann Turings card",
)


@define("Q2.11.21 Squid Turing")
def squid_fixes_it(m: Glitch) -> bool:
    """If the heaviest card is in Squid Turing's stack, a roll can cancel the Glitch."""
    with_squid = (card for card in m.cards if card.squid_turing and glitch_prone((m, card)))
    picked = any(mass_of(card) == lost_mass(m) for card in with_squid)
    return picked and squid_roll.chart(lambda: m.squid_roll_made)


lost_mass: Rule[Glitch, int] = heaviest_card_rules(
    glitch,
    lambda m: m.cards,
    lambda m, card: glitch_prone((m, card)),
    excused=lambda m: m.neumann_turings and neumann_turings_help(),
    cancelled=squid_fixes_it,
)
