"""Decommissioning a component, by the free action (G11) or for any other cause (C)."""

from kg.rules import Action, change, fact, given
from source_rules.hf3.actions.decks import card_in_game, needs_endgame
from source_rules.hf3.actions.stacks.humans import Victim, murder, no_murders
from source_rules.hf3.actions.stacks.loss_facts import (
    BARE_FIGURES,
    BERNALS,
    FIGURES,
    FREIGHTERS,
    SALABLE,
    SALES,
    Cause,
    Component,
    Fate,
    Loss,
)
from source_rules.hf3.actions.stacks.losses import (
    card_fate,
    destination,
    fate_in_words,
    indestructible,
    is_carrier,
    leaves_outpost,
    loss,
    passed_over,
    resurrected,
    sheltered,
    spared,
    voluntary,
)
from source_rules.hf3.actions.stacks.site_pieces import site_pieces
from source_rules.hf3.actions.stacks.timing import FreeAction, between_moves, in_turn
from source_rules.hf3.actions.terms import Card, Moment

PAYMENTS = (Cause.INDUSTRIALIZE, Cause.DIGITAL_SWAP, *SALES)
CAPTURABLE = (*BARE_FIGURES, Component.FREIGHTER_CUBE)
MODULE_CARDS = {
    Component.RADIATOR: Card.RADIATOR,
    Component.FREIGHTER_CARD: Card.FREIGHTER,
    Component.BERNAL: Card.BERNAL,
    Component.ERSATZ_BERNAL: Card.BERNAL,
    Component.COLONIST: Card.COLONIST,
    Component.ROBOT_COLONIST: Card.COLONIST,
}


class Circumstances(FreeAction):
    humans_aboard: bool = fact(
        "Does the Outpost hold a human?", "Crew, a human Colonist or an emancipated robot.", usually=False
    )
    founds_colony: bool = fact(
        "Does the human become a Space Colony?", "On a factory of yours there that has none.", usually=False
    )
    yours: bool = fact("Is it your own, and in play?", "A card in hand is not in play.", usually=True)
    for_capture: bool = fact(
        "Is it needed to replace a piece that your buggy captures, with none left in your supply?",
        "During combat.",
        usually=False,
        module="combat",
    )


class Decommission(Loss, Victim, Circumstances):
    def by_free_action(self) -> bool:
        return self.cause is Cause.FREE_ACTION

    def kills_by_choice(self) -> bool:
        if not voluntary(self) or self.cause is Cause.STARSHIP_FUTURE:
            return False
        if self.component is Component.OUTPOST:
            return self.humans_aboard
        return (self.component is Component.CREW or self.is_human_colonist()) and not self.founds_colony

    def treated_as_lost(self) -> bool:
        unharmed = given(self, "stated_destination") and self.stated_destination is Fate.UNHARMED
        return voluntary(self) or not unharmed


decommission = Action(
    "decommission",
    "Decommission a card or figure",
    Decommission,
    "G11 Voluntary Decommission",
    phrases=(
        "decommission a card back to my hand",
        "scrap my rocket",
        "decommission my crew in deep space",
        "murder a colonist",
        "take back a claim disk",
        "remove my factory cube from the map",
        "remove a space colony dome",
        "where does a destroyed card go",
        "my promoted freighter was destroyed",
        "can my Bernal be destroyed",
        "abandon an outpost",
    ),
    examples={
        "Crew at a Bernal": {"component": "crew", "place": "bernal"},
        "A heavy radiator in a crash": {"component": "radiator", "heavy": True, "cause": "crash-hazard"},
    },
    scope="A roll, event or operation that causes the decommission is a move of its own.",
)
decommission.apply(card_in_game, lambda m: [MODULE_CARDS[m.component]] if m.component in MODULE_CARDS else [])
decommission.include(needs_endgame, when=lambda m: m.cause in (Cause.STARSHIP_FUTURE, Cause.EPIC_HAZARD))
decommission.include(no_murders, when=lambda m: m.kills_by_choice())


bernal = decommission.each(lambda m: [m] if m.component in BERNALS else [])


@bernal.forbid("C3.3 Bernal and Ersatz-Bernal Immunity", "G11 Voluntary Decommission")
def bernal_removed(m: Decommission) -> bool:
    """Nothing can decommission a Bernal or an Ersatz-Bernal, not even its owner."""
    return indestructible(m) and m.treated_as_lost()


shielded = decommission.each(lambda m: [m] if m.at_promoted_bernal else [])


@shielded.forbid("C3.4 Promoted Bernal Protection")
def sheltered_card_removed(m: Decommission) -> bool:
    """Radiation and solar flares take no card from your promoted Bernal's space, save radiators in use."""
    return sheltered(m) and m.treated_as_lost()


@shielded.forbid("C3.4 Promoted Bernal Protection", "L2.3 Pad Explosion", "L2.2 Glitch Event")
def passed_over_card_removed(m: Decommission) -> bool:
    """A Pad Explosion or a Glitch takes no card from your promoted Bernal's space."""
    return passed_over(m) and m.treated_as_lost()


outpost = decommission.each(lambda m: [m] if m.component is Component.OUTPOST else [])


@outpost.forbid("G1.2 Create Rocket/Outpost", "C3.9 Restrictions on Voluntary Human Decommission")
def manned_outpost_removed(m: Decommission) -> bool:
    """An Outpost with a human in it cannot be decommissioned where that would be Murder."""
    return m.kills_by_choice() and murder(m)


@outpost.allow("G11 Voluntary Decommission", "G1.2 Create Rocket/Outpost")
def outpost_given_up(m: Decommission) -> bool:
    """An Outpost may be decommissioned with its cards, so long as that is no Murder."""
    return m.by_free_action() and not manned_outpost_removed(m)


chosen = decommission.each(lambda m: [m] if m.by_free_action() else [])


@chosen.forbid("G11 Voluntary Decommission", "B13 In Play")
def not_yours(m: Decommission) -> bool:
    """You decommission only your own components, and only ones that are in play."""
    return not m.yours


payment = decommission.each(lambda m: [m] if m.cause in PAYMENTS else [])


@payment.forbid("C3.10 Voluntary Decommission Free Action", "G11 Voluntary Decommission")
def figure_spent(m: Decommission) -> bool:
    """Only the free action gives up a claim disk, a factory cube or a Space Colony by choice."""
    return m.component in BARE_FIGURES


@payment.forbid("I6 Free Market Operation")
def unsalable(m: Decommission) -> bool:
    """Only a black card can be sold from the map."""
    return m.cause in SALES and m.component not in SALABLE


chosen.include(site_pieces)


@chosen.forbid("G Free Actions", "J2.10 Free Actions and Combat")
def scrapped_in_combat(m: Decommission) -> bool:
    """Nothing is decommissioned by choice during combat."""
    return m.moment is Moment.DURING_COMBAT


@scrapped_in_combat.unless("J5.3 Buggy Capture", "G Free Actions")
def freed_for_a_capture(m: Decommission) -> bool:
    """A disk, cube or dome may be taken back in combat if you have none for a buggy's capture."""
    return m.for_capture and m.component in CAPTURABLE


@decommission.allow("C3.6 Promoted Freighter Immunity", "C3.5 Freighter Figure/Card Decommission")
def freighter_returns(m: Decommission) -> bool:
    """The promoted Freighter must replace one of your small cubes. It goes to hand only if you have none."""
    return m.component in FREIGHTERS and m.cubes_are_mobile()


@decommission.allow("C3.5 Freighter Figure/Card Decommission")
def card_and_cube_go(m: Decommission) -> bool:
    """The Freighter card returns to your hand and its cube to your supply, together."""
    return m.component in FREIGHTERS and not resurrected(m)


@decommission.allow("C3.9 Restrictions on Voluntary Human Decommission", "G5 Build Space Colony")
def settles(m: Decommission) -> bool:
    """A human may be decommissioned to found a Space Colony, and that is no Murder."""
    return m.founds_colony


@decommission.allow("C2.2 Figures", "C3.1 Rocket Fuel")
def rocket_broken_up(m: Decommission) -> bool:
    """The Rocket figure returns to your supply, its fuel is lost, and any cards left become an Outpost."""
    return m.component is Component.ROCKET


@decommission.allow("C3.8 Human Colonists to the Deck")
def not_for_the_deck(m: Decommission) -> bool:
    """Your Crew, and a robot that is not emancipated, return to your hand like any card."""
    return m.component in (Component.CREW, Component.ROBOT_COLONIST) and card_fate(m) is Fate.HAND


@decommission.allow("C3.9 Restrictions on Voluntary Human Decommission", "B12 Human")
def no_murder(m: Decommission) -> bool:
    """The ban on Murder covers neither a forced loss nor a robot that is not emancipated."""
    people = m.component in (Component.CREW, Component.COLONIST, Component.ROBOT_COLONIST)
    return people and m.cause is not Cause.STARSHIP_FUTURE and not (m.kills_by_choice() or m.founds_colony)


@chosen.allow("G11 Voluntary Decommission", because=lambda m: f"It may be given up. {fate_in_words(m)}")
def given_up(m: Decommission) -> bool:
    """Any of your cards in play may be decommissioned as a free action."""
    return m.component not in (*FIGURES, *FREIGHTERS) and not spared(m)


@decommission.allow("C2 Decommissions in General", "C2.1 Cards", because=fate_in_words)
def card_taken(m: Decommission) -> bool:
    """A decommissioned card returns to your hand, unless C3 says otherwise."""
    return not m.by_free_action() and m.component not in FIGURES and not spared(m)


@decommission.allow("Q1.4 Kreutz Sungrazer")
def burned_up(m: Decommission) -> bool:
    """Everything on the Kreutz Sungrazer is decommissioned when the Sunspot disk leaves yellow."""
    return m.cause is Cause.KREUTZ


decommission.include(loss)
decommission.show("destination", "Where it goes", destination)
decommission.show("leaves_outpost", "Its cards become an Outpost", leaves_outpost, when=is_carrier)
decommission.show("voluntary", "Voluntary", voluntary, when=lambda m: not m.by_free_action())
chosen.include(in_turn)
chosen.include(between_moves)


@decommission.remedy("C2 Decommissions in General", because=fate_in_words)
def put_it_right(m: Decommission) -> dict[str, object] | None:
    """Put it where it belongs."""
    return change(m, stated_destination=destination(m)) if given(m, "stated_destination") else None
