"""Building a Space Colony (G5)."""

from kg.rules import Action, book, change, check, count, define, normal, rare, stated
from source_rules.hf3.actions.c_decommissions.c1_facts import Fate
from source_rules.hf3.table.card import Card, Patent
from source_rules.hf3.table.humans import robots_are_human
from source_rules.hf3.table.modules import COLONIST_MODULE
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.site import Markings, OnAClaim
from source_rules.hf3.table.stack import Contents, Exchange
from source_rules.hf3.table.turn import FreeAction, free_action
from source_rules.high_frontier import Owner


class Settlement(FreeAction, Exchange, OnAClaim):
    card: Card = Patent.card
    factory: Owner = Markings.factory
    colony_on_factory: bool = Markings.colony_on_factory
    robots_emancipated: bool = Player.robots_emancipated
    colocated: bool = Contents.colocated
    your_card: bool = normal("Is the card your own?", "A rescued Crew stays its owner's.")
    cube_on_claim: bool = normal(
        "Does the cube sit on your claim disk?", "A Mobile Factory may stand beside one."
    )
    domes_in_play: int = count(
        "How many of your domes are on the map?",
        "Leave out one that you take back first.",
        words=("domes", "colonies"),
    )
    spent_as_support: bool = rare(
        "Was the card just spent as an on-board support to build this factory?",
        "In the Industrialize operation.",
        module=COLONIST_MODULE,
    )
    stated_destination: Fate = stated("What does the player say becomes of the card?")

    def sheds_outposts(self) -> bool:
        return True


build_colony = Action(
    "build-colony",
    "Build a Space Colony",
    Settlement,
    "G5 Build Space Colony",
    phrases=(
        "build a space colony",
        "settle my crew at my factory",
        "put a dome on a factory",
        "found a colony with a robot colonist",
        "a second colony on the same factory",
        "colonize a site",
        "I have run out of domes",
    ),
    examples={"Crew at your factory": {"card": "crew", "factory": "you"}},
    asks=("card",),
)


@build_colony.forbid("G5 Build Space Colony", "B12 Human")
def no_settler(m: Settlement) -> bool:
    """A Space Colony takes your Crew, a human Colonist or an emancipated robot."""
    if m.card is Card.ROBOT_COLONIST:
        return not robots_are_human(m.robots_emancipated)
    return m.card not in (Card.CREW, Card.COLONIST)


@build_colony.forbid("G5 Build Space Colony")
def settler_absent(m: Settlement) -> bool:
    """The human must be your own, and in play on the factory's site."""
    return not m.colocated or not m.your_card


@build_colony.forbid("G5 Build Space Colony", "B14 Industrialized Factory")
def no_factory(m: Settlement) -> bool:
    """A Space Colony is built on an Industrialized Factory of your own: your cube on your claim disk."""
    return m.factory is not Owner.YOU or not m.cube_on_claim


@build_colony.forbid("G5 Build Space Colony")
def second_colony(m: Settlement) -> bool:
    """A factory holds only one Space Colony."""
    return m.colony_on_factory


@build_colony.forbid("G5 Build Space Colony", "G11.3 Space Colony Decommission", "A4 Reserves")
def no_dome_left(m: Settlement) -> bool:
    """All {reserves.dome} of your domes are on the map, so one must first be taken back."""
    return m.domes_in_play >= book["reserves", "dome"]


@build_colony.remedy("G11.3 Space Colony Decommission")
def take_a_dome_back(m: Settlement) -> dict[str, object] | None:
    """With your Crew in hand, first decommission another Space Colony."""
    return (
        change(m, domes_in_play=book["reserves", "dome"] - 1)
        if no_dome_left(m) and m.card is not Card.CREW
        else None
    )


@build_colony.allow("G5 Build Space Colony", "C3.9 Restrictions on Voluntary Human Decommission")
def settled(m: Settlement) -> bool:
    """A human at your factory may be decommissioned to become a Space Colony, and that is no Murder."""
    return not no_settler(m) and not no_factory(m)


@build_colony.allow("I10.7 On-Board Supports")
def support_settles(m: Settlement) -> bool:
    """A human spent as a support to Industrialize may at once become the new factory's colony."""
    return m.spent_as_support


@define("C2.1 Cards", "C3.8 Human Colonists to the Deck")
def settler_fate(m: Settlement) -> Fate:
    """A Colonist goes to the bottom of its deck, and a Crew to your hand."""
    return Fate.HAND if m.card is Card.CREW else Fate.DECK


check(
    build_colony,
    "destination",
    "Where the card goes",
    settler_fate,
    says="The card goes to {}",
    shown=lambda m: not no_settler(m),
)


build_colony.include(free_action)
