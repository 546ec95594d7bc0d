"""Decommissioning a component, by the free action (G11) or for any other cause (C)."""

from kg.rules import Action, at_issue, change, given, normal, rare
from source_rules.hf3.actions.c_decommissions.c1_facts import (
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
from source_rules.hf3.actions.c_decommissions.c2_outcomes import (
    card_fate,
    destination,
    fate_in_words,
    guards_itself,
    holds_no_cards,
    indestructible,
    loss,
    passed_over,
    resurrected,
    sheltered,
    spared,
    voluntary,
)
from source_rules.hf3.actions.g_free_actions.g11_site_pieces import site_pieces
from source_rules.hf3.table.felonies import allows_felonies
from source_rules.hf3.table.humans import Haven, Victim, murder, no_murders
from source_rules.hf3.table.modules import COMBAT_MODULE
from source_rules.hf3.table.site import Markings
from source_rules.hf3.table.stack import Contents, Exchange
from source_rules.hf3.table.terms import Moment
from source_rules.hf3.table.turn import FreeAction, between_moves, in_turn

PAYMENTS = (Cause.INDUSTRIALIZE, Cause.DIGITAL_SWAP, *SALES)
CAPTURABLE = (*BARE_FIGURES, Component.FREIGHTER_CUBE)


class Circumstances(FreeAction):
    humans_aboard: bool = Contents.humans_aboard
    founds_colony: bool = Markings.founds_colony
    yours: bool = normal("Is it your own, and in play?", "A card in hand is not in play.")
    for_capture: bool = rare(
        "Is it needed to replace a piece that your buggy captures, with none left in your supply?",
        "During combat.",
        module=COMBAT_MODULE,
    )


class Decommission(Loss, Victim, Circumstances, Exchange):
    def changes_cards(self) -> bool:
        return voluntary(self) and self.component not in BARE_FIGURES

    def by_free_action(self) -> bool:
        return self.cause is Cause.FREE_ACTION

    def sheds_outposts(self) -> bool:
        return self.component not in BARE_FIGURES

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
    asks=("heavy", "factory_on_claim"),
)
decommission.include(no_murders, when=lambda m: m.kills_by_choice())


bernal = decommission.only(lambda m: m.component in BERNALS)


@bernal.forbid("C3.3 Bernal and Ersatz-Bernal Immunity", "G11 Voluntary Decommission")
def bernal_removed(m: Decommission) -> bool:
    """Nothing can decommission a Bernal or an Ersatz-Bernal, not even its owner."""
    return indestructible(m) and m.treated_as_lost()


bernal.explain(
    "bernal_unharmed",
    lambda m: not m.treated_as_lost(),
    "A Bernal or Ersatz-Bernal comes through unharmed.",
    "C3.3 Bernal and Ersatz-Bernal Immunity",
)
shielded = decommission.only(lambda m: m.at_promoted_bernal)


@shielded.forbid("C3.4 Promoted Bernal Protection")
def sheltered_card_removed(m: Decommission) -> bool:
    """Radiation and solar flares take no card from your promoted Bernal's space, save radiators in use."""
    return sheltered(m) and m.treated_as_lost()


@shielded.forbid("C3.4 Promoted Bernal Protection", "L2.3 Pad Explosion", "L2.2 Glitch Event")
def passed_over_card_removed(m: Decommission) -> bool:
    """A Pad Explosion or a Glitch takes no card from your promoted Bernal's space."""
    return passed_over(m) and m.treated_as_lost()


@decommission.forbid("C2.2 Figures", "H6.2 Radiation Hazards", "L2.4 Solar Flare")
def bare_figure_removed(m: Decommission) -> bool:
    """That cause takes only cards and the figures of stacks, and this piece is neither."""
    return holds_no_cards(m) and m.treated_as_lost()


@decommission.only(lambda m: m.cause is Cause.GLITCH).forbid("L2.2 Glitch Event")
def guardian_glitched(m: Decommission) -> bool:
    """A Glitch takes no human and no cube, since each protects its own space."""
    return guards_itself(m) and m.treated_as_lost()


outpost = decommission.only(lambda m: m.component is Component.OUTPOST)


@outpost.forbid("G1.2 Create Rocket/Outpost", "C3.9 Restrictions on Voluntary Human Decommission")
def manned_outpost_removed(m: Decommission) -> bool:
    """An Outpost with a human in it cannot be decommissioned where that would be Murder."""
    return m.kills_by_choice() and murder(m)


@outpost.allow("G11 Voluntary Decommission", "G1.2 Create Rocket/Outpost")
def outpost_given_up(m: Decommission) -> bool:
    """An Outpost may be decommissioned with its cards, so long as that is no Murder."""
    return m.by_free_action() and not manned_outpost_removed(m)


chosen = decommission.only(lambda m: m.by_free_action())


@decommission.forbid("G11 Voluntary Decommission", "B13 In Play")
def not_yours(m: Decommission) -> bool:
    """You decommission only your own components, and only ones that are in play."""
    return not m.yours and voluntary(m)


payment = decommission.only(lambda m: m.cause in PAYMENTS)


@payment.forbid("C3.10 Voluntary Decommission Free Action", "G11 Voluntary Decommission")
def figure_spent(m: Decommission) -> bool:
    """Only the free action gives up a claim disk, a factory cube or a Space Colony by choice."""
    return m.component in BARE_FIGURES


@payment.forbid("I6 Free Market Operation")
def unsalable(m: Decommission) -> bool:
    """Only a black card can be sold from the map."""
    return m.cause in SALES and m.component not in SALABLE


@payment.forbid("I6 Free Market Operation", "C3.9 Restrictions on Voluntary Human Decommission")
def robot_sold_or_swapped(m: Decommission) -> bool:
    """Selling or swapping an emancipated robot needs the ability to commit felonies, wherever it is."""
    robot = m.component is Component.ROBOT_COLONIST and m.cause is not Cause.INDUSTRIALIZE
    return robot and m.is_human_colonist() and not allows_felonies(m)


@payment.forbid("I6 Free Market Operation")
def purple_freighter_sold(m: Decommission) -> bool:
    """A promoted Freighter is purple, and only a black card can be sold from the map."""
    sold = m.cause in SALES and m.component is Component.FREIGHTER_CARD
    return sold and at_issue(m, "freighter_promoted") and m.freighter_promoted


@payment.forbid("I12.4 Decommission Exceptions", "I12.3 Spectral Type Requirement")
def unswappable(m: Decommission) -> bool:
    """Neither your Freighter, an FFT, nor a card with no letter can pay for a Digital Swap."""
    barred = (*FREIGHTERS, Component.FFT, Component.CREW, Component.COLONIST)
    return m.cause is Cause.DIGITAL_SWAP and m.component in barred


@payment.forbid("F Player Turn", "H1.3 No Free Actions")
def spent_out_of_time(m: Decommission) -> bool:
    """An operation is performed on your own turn, and never in the middle of a move or a combat."""
    return m.moment is not Moment.OWN_TURN


@decommission.forbid("G5 Build Space Colony", "B12 Human")
def no_human_to_settle(m: Decommission) -> bool:
    """A Space Colony takes your Crew, a human Colonist or an emancipated robot."""
    return m.founds_colony and m.component is not Component.CREW and not m.is_human_colonist()


@decommission.forbid("G5 Build Space Colony")
def nowhere_to_settle(m: Decommission) -> bool:
    """A Space Colony is built on a factory of yours that has none."""
    if not m.founds_colony:
        return False
    no_factory = at_issue(m, "factory_on_claim") and not m.factory_on_claim
    taken_or_in_leo = at_issue(m, "place") and m.place in (Haven.SPACE_COLONY, Haven.LEO)
    return m.colony_on_factory or taken_or_in_leo or (no_factory and m.cause is not Cause.INDUSTRIALIZE)


chosen.include(site_pieces)


@chosen.forbid("G Free Actions", "J2.10 Free Actions and Combat")
def scrapped_in_combat(m: Decommission) -> bool:
    """Nothing is decommissioned by choice during combat. This is the editors' own addition."""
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


@decommission.allow("C2.2 Figures", because=fate_in_words)
def figure_taken(m: Decommission) -> bool:
    """A decommissioned figure returns to your supply, unless C3 says otherwise."""
    return not m.by_free_action() and m.component in (*BARE_FIGURES, Component.OUTPOST) and not spared(m)


@decommission.allow("Q1.4 Kreutz Sungrazer")
def burned_up(m: Decommission) -> bool:
    """Everything on the Kreutz Sungrazer is decommissioned when the Sunspot disk leaves yellow."""
    return m.cause is Cause.KREUTZ


decommission.include(loss)
decommission.show("destination", "Where it goes", destination)
chosen.include(in_turn, when=lambda m: not freed_for_a_capture(m))
chosen.include(between_moves)


@decommission.remedy("C2 Decommissions in General", because=fate_in_words)
def put_it_right(m: Decommission) -> dict[str, object] | None:
    """Put it where it belongs."""
    return change(m, stated_destination=destination(m)) if given(m, "stated_destination") else None
