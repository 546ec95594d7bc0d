"""Decommissioning a card (18.7, 19.2, 20.6)."""

from kg.rules import Action, check, define, given, in_play, normal, rare, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.card import CardAtRisk, Promoted, bernal_is_permanent, freighter_is_permanent
from source_rules.hf2.table.felony import Felon, is_felon
from source_rules.hf2.table.player import Timing
from source_rules.hf2.table.politics import Robots, counts_as_human
from source_rules.hf2.table.site import InLeo
from source_rules.hf2.table.starship import InStarship
from source_rules.hf2.table.terms import Card, Destination, Moment


class Loss(InLeo, Promoted, Timing, CardAtRisk, Robots, Felon, InStarship):
    voluntary: bool = normal("Is it by your own choice?", "As opposed to by an event, hazard or combat.")
    founds_colony: bool = rare("Does it found a Space Colony, or a robot a factory?", "As part of that act.")
    stated_destination: Destination = stated("Where is the card said to go?")
    stated_felony: bool = stated("Is it said to be a felony?")
    keeps_promotion: bool = rare("Is it said to stay promoted afterwards?", "When it is played again.")
    cargo_left: bool = normal(
        "Does a lost freighter's surviving cargo become an outpost?",
        "No if it is lost or sent home.",
        module="freighter",
    )

    def is_lost(self) -> bool:
        return not goes_to_the_vats(self)

    def is_purple(self) -> bool:
        return self.promoted


decommission = Action(
    "decommission",
    "Decommission a card",
    Loss,
    "14.7 Errata",
    phrases=(
        "decommission a card",
        "scrap my promoted freighter",
        "send a human colonist back to my hand",
        "decommission my crew away from LEO",
        "decommission my Bernal",
        "where does a dead colonist go",
        "does a card keep its promotion in hand",
    ),
    examples={"A promoted freighter": {"card": "freighter", "promoted": True}},
)


@define("24.4D Vats", "24.4C Demotion", "24.7B Event Row")
def goes_to_the_vats(m: Loss) -> bool:
    """Aboard a starship any card can end up in the vats, where it keeps its side."""
    return m.in_starship


def is_human_colonist(m: Loss) -> bool:
    return m.card is not Card.CREW and counts_as_human(m.card, m)


@decommission.forbid("14.7 Errata")
def out_of_turn(m: Loss) -> bool:
    """You may decommission in any part of your own turn."""
    return m.moment is Moment.OPPONENTS_TURN and m.voluntary


@decommission.forbid("16.2 Promote")
def stays_purple(m: Loss) -> bool:
    """A decommissioned card loses its promotion."""
    return m.keeps_promotion and not goes_to_the_vats(m)


@decommission.forbid("18.7 Freighter Decommission")
def cargo_vanishes(m: Loss) -> bool:
    """A lost freighter's surviving cargo becomes an outpost."""
    return m.card is Card.FREIGHTER and not m.cargo_left


@define("20.6 Colonist Card")
def murder(m: Loss) -> bool:
    """Choosing to decommission a human is a felony, except in LEO or to found a colony or factory."""
    is_excused = m.founds_colony or goes_to_the_vats(m)
    return m.voluntary and counts_as_human(m.card, m) and not (is_excused or m.in_leo)


check(decommission, "felony", "Is it a felony?", murder)


@decommission.forbid(
    "20.6 Colonist Card",
    because=lambda m: "Decommissioning a human outside LEO is a felony, and nothing allows you felonies now.",
)
def murder_not_allowed(m: Loss) -> bool:
    """Only a player who is allowed felonies may decommission a human outside LEO, other than for a colony."""
    return murder(m) and not is_felon(m)


left_to_base(
    decommission,
    "Without the Colonist Module, where a crew may be decommissioned",
    "6.7",
    "14.7 Errata",
    when=lambda m: not in_play("colonist") and m.card is Card.CREW and m.voluntary and not m.in_leo,
)


@define("16.2 Promote", "20.6 Colonist Card")
def card_goes(m: Loss) -> Destination:
    """A decommissioned card, crew and robots included, goes to your hand."""
    return Destination.HAND


@card_goes.instead("20.6 Colonist Card", when=is_human_colonist)
def under_the_deck(m: Loss) -> Destination:
    """A human colonist or emancipated robot goes under the Colonist Deck."""
    return Destination.BOTTOM_OF_DECK


@under_the_deck.unless("24.4D Vats", "24.4C Demotion")
def into_the_vats(m: Loss) -> bool:
    """Aboard a starship a decommissioned human goes into the vats, which are your hand."""
    return m.in_starship


@card_goes.instead("24.2A Operation", when=lambda m: m.card is Card.CREW and m.in_starship)
def crew_is_killed(m: Loss) -> Destination:
    """Aboard a starship a decommissioned crew is killed."""
    return Destination.OUT_OF_PLAY


check(
    decommission,
    "destination",
    "The card's destination",
    card_goes,
    shown=lambda m: not (freighter_is_permanent(m) or bernal_is_permanent(m)),
)


@decommission.allow("24.4D Vats", "24.4C Demotion")
def rests_in_the_vats(m: Loss) -> bool:
    """Aboard a starship a decommissioned card other than a crew goes into the vats, and keeps its side."""
    return (
        goes_to_the_vats(m)
        and m.card is not Card.CREW
        and not given(m, "stated_destination", "stated_felony")
    )


@decommission.allow("18.7 Freighter Decommission")
def freighter_returns(m: Loss) -> bool:
    """An unpromoted freighter goes to your hand, its cube to your reserves and its cargo to an outpost."""
    return m.card is Card.FREIGHTER and not m.promoted


@decommission.allow("20.6 Colonist Card")
def retires_a_human(m: Loss) -> bool:
    """It is no felony to decommission a human in LEO or to found a colony."""
    return m.voluntary and counts_as_human(m.card, m) and not (murder(m) or goes_to_the_vats(m))


@decommission.allow("20.6 Colonist Card")
def scraps_a_robot(m: Loss) -> bool:
    """An unemancipated robot may be decommissioned anywhere, and goes to your hand."""
    return m.card is Card.ROBOT_COLONIST and not counts_as_human(m.card, m)
