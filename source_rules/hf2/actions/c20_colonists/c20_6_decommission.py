"""Decommissioning a card (18.7, 19.2, 20.6)."""

from kg.rules import Action, check, define, fact, in_play, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.card import CARD_HELP, OneCard, card_in_game
from source_rules.hf2.table.politics import Felon, Robots, counts_as_human, is_felon
from source_rules.hf2.table.terms import Card, Destination, Moment


class Loss(OneCard, Robots, Felon):
    card: Card = fact("What kind of card is decommissioned?", CARD_HELP)
    voluntary: bool = fact(
        "Is it by your own choice?", "As opposed to by an event, hazard or combat.", usually=True
    )
    in_leo: bool = fact("Is the card in LEO?", "A Bernal's start orbit is not LEO.")
    founds_colony: bool = fact(
        "Does it found a Space Colony, or a robot a factory?", "As part of that act.", usually=False
    )
    promoted: bool = fact("Is the card promoted?", "It is purple side up.", usually=False)
    moment: Moment = fact("When is it done?", "Any part of your turn will do.", usually=Moment.OWN_TURN)
    stated_destination: Destination = stated("Where is the card said to go?")
    stated_felony: bool = stated("Is it said to be a felony?")
    keeps_promotion: bool = fact(
        "Is it said to stay promoted afterwards?", "When it is played again.", usually=False
    )
    cargo_left: bool = fact(
        "Does a lost freighter's surviving cargo become an outpost?",
        "No if it is lost or sent home.",
        usually=True,
        module="freighter",
    )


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
decommission.include(card_in_game)


def is_human_colonist(m: Loss) -> bool:
    return m.card is not Card.CREW and counts_as_human(m.card, m)


@decommission.forbid("14.7 Errata")
def out_of_turn(m: Loss) -> bool:
    """You may decommission in any part of your own turn."""
    return m.moment is Moment.OPPONENTS_TURN and m.voluntary


@decommission.forbid("16.2 Promote")
def stays_purple(m: Loss) -> bool:
    """A decommissioned card loses its promotion."""
    return m.keeps_promotion


@decommission.forbid("18.7 Freighter Decommission", "18.6 Freighter Promotion", "18.0 Freighter Module")
def freighter_is_permanent(m: Loss) -> bool:
    """A promoted Freighter Card is never decommissioned, by choice or by force:
    a small cube is lost instead.
    """
    return m.card is Card.FREIGHTER and m.promoted


@decommission.forbid("18.7 Freighter Decommission")
def cargo_vanishes(m: Loss) -> bool:
    """A lost freighter's surviving cargo becomes an outpost."""
    return m.card is Card.FREIGHTER and not m.cargo_left


@decommission.forbid("19.2 Bernal Stack")
def bernal_is_permanent(m: Loss) -> bool:
    """A Bernal Card is never decommissioned."""
    return m.card is Card.BERNAL


@define("20.6 Colonist Card Decommission")
def murder(m: Loss) -> bool:
    """Choosing to decommission a human is a felony, except in LEO or to found a colony or factory."""
    return m.voluntary and counts_as_human(m.card, m) and not m.founds_colony and not m.in_leo


check(decommission, "felony", "Is it a felony?", murder)


@decommission.forbid(
    "20.6 Colonist Card Decommission",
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


@define("16.2 Promote", "20.6 Colonist Card Decommission")
def card_goes(m: Loss) -> Destination:
    """A decommissioned card, crew and robots included, goes to your hand."""
    return Destination.HAND


@card_goes.instead("20.6 Colonist Card Decommission", when=is_human_colonist)
def under_the_deck(m: Loss) -> Destination:
    """A human colonist or emancipated robot goes under the Colonist Deck."""
    return Destination.BOTTOM_OF_DECK


check(
    decommission,
    "destination",
    "The card's destination",
    card_goes,
    shown=lambda m: not (freighter_is_permanent(m) or bernal_is_permanent(m)),
)


@decommission.allow("18.7 Freighter Decommission")
def freighter_returns(m: Loss) -> bool:
    """An unpromoted freighter goes to your hand and its cube to your reserves,
    leaving any cargo as an outpost.
    """
    return m.card is Card.FREIGHTER and not m.promoted


@decommission.allow("20.6 Colonist Card Decommission")
def retires_a_human(m: Loss) -> bool:
    """It is no felony to decommission a human in LEO or to found a colony."""
    return m.voluntary and counts_as_human(m.card, m) and not murder(m)


@decommission.allow("20.6 Colonist Card Decommission")
def scraps_a_robot(m: Loss) -> bool:
    """An unemancipated robot may be decommissioned anywhere, and goes to your hand."""
    return m.card is Card.ROBOT_COLONIST and not counts_as_human(m.card, m)
