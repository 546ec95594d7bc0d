"""Decommissioning, colonies and the big cube swap (18.7, 19.2, 20.6)."""

from kg.judge import Action, Facts, Gap, define, fact, in_play
from source_rules.hf2.actions.cards import CARD_HELP, OneCard, card_in_game
from source_rules.hf2.actions.claims import checked, claimed, left_to_base
from source_rules.hf2.actions.politics import Felon, Robots, is_felon, robots_are_human
from source_rules.hf2.actions.terms import Card, Destination, Moment, Owner


class Loss(OneCard, Robots, Felon):
    card: Card = fact("What kind of card is decommissioned?", CARD_HELP)
    voluntary: bool = fact(
        "Is it by your own choice?", "As opposed to by an event, hazard or combat.", usually=True
    )
    in_leo: bool = fact("Is the card in LEO?", "A Bernal's start orbit is not LEO.")
    for_colony: bool = fact(
        "Does it found a Space Colony, or a robot a factory?", "As part of that act.", usually=False
    )
    promoted: bool = fact("Is the card promoted?", "It is purple side up.", usually=False)
    moment: Moment = fact("When is it done?", "Any part of your turn will do.", usually=Moment.OWN_TURN)
    stated_destination: Destination = claimed("Where is the card said to go?")
    stated_felony: bool = claimed("Is it said to be a felony?")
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


def is_human(m: Loss) -> bool:
    return m.card is Card.COLONIST or (m.card is Card.ROBOT_COLONIST and robots_are_human(m))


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
    return m.voluntary and (m.card is Card.CREW or is_human(m)) and not m.for_colony and not m.in_leo


checked(decommission, "felony", "Is it a felony?", murder)


@decommission.forbid("20.6 Colonist Card Decommission")
def murder_not_allowed(m: Loss) -> bool:
    """Decommissioning a human outside LEO is a felony, and nothing allows you felonies now."""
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


@card_goes.instead("20.6 Colonist Card Decommission", when=is_human)
def under_the_deck(m: Loss) -> Destination:
    """A human colonist or emancipated robot goes under the Colonist Deck."""
    return Destination.DECK_BOTTOM


checked(
    decommission,
    "destination",
    "The card's destination",
    card_goes,
    when=lambda m: not (freighter_is_permanent(m) or bernal_is_permanent(m)),
)


@decommission.allow("18.7 Freighter Decommission")
def freighter_returns(m: Loss) -> bool:
    """An unpromoted freighter goes to your hand and its cube to your reserves,
    leaving any cargo as an outpost.
    """
    return m.card is Card.FREIGHTER and not m.promoted


class CubeSwap(Facts):
    freighter_promoted: bool = fact("Is your Freighter Card promoted?", "It is purple side up.")
    big_cube_lost: bool = fact(
        "Has your big cube just been decommissioned?", "By choice or by force.", usually=True
    )
    small_cubes: int = fact(
        "How many small cubes do you have on the map?", "Those that are left.", range=(0, 11), usually=1
    )
    small_cube_moved: bool = fact(
        "Has the chosen small cube moved this turn?", "The one to be replaced.", usually=False
    )
    restarts_in_leo: bool = fact(
        "Does the big cube restart in LEO?", "Instead of replacing a small cube.", usually=False
    )
    takes_an_operation: bool = fact(
        "Is an operation charged for the swap?", "As opposed to it being free.", usually=False
    )


big_cube = Action(
    "big-cube-swap",
    "Swap the big cube for a small one",
    CubeSwap,
    "18.7A Big Cube Swap",
    phrases=(
        "swap my big cube with a small cube",
        "my promoted freighter's cube is destroyed",
        "restart the big cube in LEO",
        "replace the lost big cube",
        "a flare destroys my big cube",
        "move the big cube after swapping",
    ),
    examples={"A cube that has moved": {"freighter_promoted": True, "small_cube_moved": True}},
)
swap_at_will = Gap(
    "18.7A Big Cube Swap",
    "23.0J Looking to the Future",
    why="The rule gives the swap when the big cube is decommissioned, and the book's advice "
    "swaps cubes at will.",
    readings=("The big cube must be decommissioned first.", "Cubes may be swapped whenever it suits."),
)


@big_cube.forbid("18.7A Big Cube Swap", "18.7 Freighter Decommission")
def swap_unpromoted(m: CubeSwap) -> bool:
    """Only a promoted freighter swaps; otherwise the big cube goes to your reserves."""
    return not m.freighter_promoted


@big_cube.forbid("18.7A Big Cube Swap")
def swap_uncalled_for(m: CubeSwap) -> bool:
    """The swap follows the loss of the big cube."""
    return not m.big_cube_lost and swap_at_will()


@big_cube.forbid("18.7A Big Cube Swap")
def wrong_new_place(m: CubeSwap) -> bool:
    """The big cube replaces a small one that has not moved, and restarts in LEO only if you have none."""
    return m.small_cubes > 0 if m.restarts_in_leo else m.small_cubes == 0 or m.small_cube_moved


@big_cube.forbid("18.7A Big Cube Swap")
def swap_charged(m: CubeSwap) -> bool:
    """The swap takes no operation."""
    return m.takes_an_operation


@big_cube.allow("18.7A Big Cube Swap", "18.7 Freighter Decommission")
def swaps(m: CubeSwap) -> bool:
    """A promoted freighter's big cube comes back without an operation, and may then move."""
    return m.freighter_promoted


class Colony(OneCard, Robots):
    card: Card = fact("Which card founds the colony, or comes out of it?", "A colonist is a human one.")
    disbanding: bool = fact("Is a colony being disbanded?", "As opposed to founded.", usually=False)
    factory: Owner = fact("Whose factory is on the site?", "The color of the cube.", usually=Owner.YOU)


colony = Action(
    "build-colony",
    "Found or disband a Space Colony",
    Colony,
    "14.7 Errata",
    phrases=(
        "found a space colony",
        "decommission a colonist to start a colony",
        "disband my colony",
        "turn a colony cube back into a colonist",
        "settle an emancipated robot",
        "convert the colony into my crew",
    ),
    examples={"Back into a colonist": {"card": "colonist", "disbanding": True}},
)
colony.include(card_in_game)


@colony.forbid("20.6 Colonist Card Decommission")
def settler_not_human(m: Colony) -> bool:
    """A colony is founded by a crew, a human colonist or an emancipated robot."""
    human = m.card in (Card.CREW, Card.COLONIST) or (m.card is Card.ROBOT_COLONIST and robots_are_human(m))
    return not m.disbanding and not human


@colony.forbid("20.6 Colonist Card Decommission")
def colonist_comes_back(m: Colony) -> bool:
    """A colony turns back only into a crew, whoever founded it."""
    return m.disbanding and m.card is not Card.CREW


@colony.allow("20.6 Colonist Card Decommission")
def no_felony(m: Colony) -> bool:
    """Decommissioning a human to found a colony is no felony."""
    return not m.disbanding and not settler_not_human(m)


left_to_base(
    colony,
    "Where a colony may be founded",
    "6.7B",
    "14.7 Errata",
    "20.6 Colonist Card Decommission",
    when=lambda m: m.factory is not Owner.YOU or not in_play("colonist"),
)
