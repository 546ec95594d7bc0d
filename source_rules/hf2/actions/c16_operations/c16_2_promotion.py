"""Labs, and promoting cards and Bernals (14.5B, 16.2, 19.5)."""

from kg.rules import Action, Choice, Facts, Gap, at_issue, change, define, fact, mentioned, option, rare
from kg.rules.facts import Said
from kg.rules.values import spoken
from source_rules.hf2.actions.c19_bernals.c19_5_power import BernalPower, bernal_power
from source_rules.hf2.table.card import OneCard
from source_rules.hf2.table.felony import Felony, felony_rules
from source_rules.hf2.table.modules import BERNALS
from source_rules.hf2.table.performer import ScienceOperation, operation
from source_rules.hf2.table.starship import InStarship
from source_rules.hf2.table.terms import Card
from source_rules.high_frontier import Owner

LAB_CARDS = (Card.FREIGHTER, Card.COLONIST, Card.ROBOT_COLONIST, Card.GW_THRUSTER)


class Place(Choice):
    FACTORY = "factory"
    BERNAL = option("bernal", "Bernal", module=BERNALS)
    UNDISPUTED_LAB = "undisputed-lab"
    CLAIM = "claim"
    NONE = "none"


class Science(Choice):
    NONE = "none"
    SCIENCE = "science"
    TNO_SCIENCE = option("tno-science", "TNO science")


def usual_owner(said: Said) -> object:
    """Consent, guards and felonies come up only at an opponent's Lab."""
    move = said.whole_move
    return Owner.OPPONENT if move.permission is not None or move.opposing_human is not None else None


def usual_lab_side(said: Said) -> object:
    return said.whole_move.bernal_promoted if (said.owner or usual_owner(said)) in (None, Owner.YOU) else None


class Lab(Facts):
    kind: Place = fact(
        "Where is the card?",
        "At a factory, a Bernal, a claim with no factory, or none of these. "
        "Choose undisputed-lab if all agree that the place is one.",
    )
    science: Science = fact(
        "Which science icon is there?",
        "On the site, or for a Bernal on any dirtside. TNO science is the yellow star with a microscope.",
    )
    owner: Owner = fact(
        "Whose factory or Bernal is it?", "Its color.", usually=Owner.YOU, follows=usual_owner
    )
    promoted: bool = fact(
        "Is the Bernal where the card is promoted?",
        "For a card at a Bernal, whoever owns it.",
        module="bernal",
        follows=usual_lab_side,
    )


class Promotion(OneCard, BernalPower, Felony, InStarship, ScienceOperation):
    lab: Lab = fact("The place of the promotion")
    permission: bool = fact("Does its owner consent?", "To your use of the Lab.")
    in_hand: bool = rare("Is the card in your hand?", "As opposed to in space.")
    already_promoted: bool = rare(
        "Is it purple side up already?",
        "Before this operation.",
    )


promote = Action(
    "promote",
    "Promote a card or a Bernal",
    Promotion,
    "16.2 Promote",
    phrases=(
        "promote a colonist at a lab",
        "flip a card to its purple side",
        "promote my Bernal with a generator",
        "promote my freighter",
        "upgrade a GW thruster to a TW thruster",
        "use an opponent's lab",
        "is this factory or Bernal a lab",
        "promote my crew",
    ),
    examples={
        "An ordinary science site": {"card": "colonist", "lab.kind": "factory", "lab.science": "science"}
    },
)
promote.include(operation)


def at_an_opponents_lab(m: Promotion) -> bool:
    """Consent that is left open speaks of an opponent's Lab as much as consent given or refused."""
    return m.lab.owner is Owner.OPPONENT or (at_issue(m, "permission") and not at_issue(m.lab, "owner"))


at_lab = promote.only(lambda m: m.card in LAB_CARDS)
of_bernal = promote.only(lambda m: m.card is Card.BERNAL)
of_bernal.include(bernal_power)
at_lab.include(
    felony_rules("Using an opponent's Lab without consent", "16.2 Promote"),
    when=lambda m: at_an_opponents_lab(m) and not m.permission,
)


@promote.forbid("16.2 Promote", because=lambda m: f"A {spoken(m.card)} card has no purple side to turn to.")
def no_purple_side(m: Promotion) -> bool:
    """Only Bernals, colonists, freighters and GW thrusters have a purple side."""
    return m.card not in (*LAB_CARDS, Card.BERNAL)


@promote.forbid("20.5 Colonist Card Promotion")
def promotes_the_crew(m: Promotion) -> bool:
    """A crew card is never promoted."""
    return m.card is Card.CREW


@promote.forbid("16.2 Promote")
def nothing_to_flip(m: Promotion) -> bool:
    """A card that is purple already has no further side to turn to."""
    return m.already_promoted or (m.card is Card.BERNAL and m.bernal_promoted)


@promote.forbid("16.2 Promote")
def promotes_in_hand(m: Promotion) -> bool:
    """A card is promoted in space, never in your hand."""
    return m.in_hand


huya_example = Gap(
    "16.2 Promote",
    "14.5B Lab",
    why="A Lab needs a factory, yet the example in 16.2 promotes at a TNO science site that is only claimed.",
    readings=(
        "The example leaves out the factory, which is needed.",
        "A claim is enough, as in the example.",
    ),
)


@define("14.5B Lab")
def is_lab(m: Promotion) -> bool:
    """A Lab is a factory on a TNO science site, or a promoted Bernal with a dirtside on any science site."""
    if m.lab.kind is Place.BERNAL:
        if m.lab.owner is Owner.YOU and at_issue(m, "has_dirtside") and not m.has_dirtside:
            return False
        return m.lab.science is not Science.NONE and m.lab.promoted
    if m.lab.kind in (Place.FACTORY, Place.CLAIM):
        return m.lab.science is Science.TNO_SCIENCE and (m.lab.kind is Place.FACTORY or not huya_example())
    return m.lab.kind is Place.UNDISPUTED_LAB


@at_lab.forbid("16.2 Promote", "14.5B Lab")
def no_lab(m: Promotion) -> bool:
    """The card must be at a Lab: a TNO science factory, or a promoted Bernal with a science dirtside."""
    return not is_lab(m)


@no_lab.unless("24.3B Scientist Operations")
def needs_no_lab(m: Promotion) -> bool:
    """Aboard a starship a scientist promotes by a roll, with no Lab."""
    return mentioned(m, "in_starship") and m.in_starship


@at_lab.impossible
def lab_on_both_sides(m: Promotion) -> bool:
    """Your own Bernal is said to be both promoted and not."""
    if not (mentioned(m.lab, "promoted") and mentioned(m, "bernal_promoted")):
        return False
    return m.lab.kind is Place.BERNAL and m.lab.owner is Owner.YOU and m.lab.promoted != m.bernal_promoted


@at_lab.remedy("16.2 Promote")
def ask_the_owner(m: Promotion) -> dict[str, object] | None:
    """Get the owner's consent."""
    return change(m, permission=True) if m.lab.owner is Owner.OPPONENT else None


@at_lab.allow("18.6 Freighter Promotion", "16.2 Promote")
def promotes_a_freighter(m: Promotion) -> bool:
    """A freighter is promoted at a Lab of any spectral type, and stays so for good."""
    return m.card is Card.FREIGHTER


@at_lab.allow("20.5 Colonist Card Promotion", "16.2 Promote")
def promotes_a_colonist(m: Promotion) -> bool:
    """A colonist is promoted at a Lab of any spectral type, and loses the abilities of its old side."""
    return m.card in (Card.COLONIST, Card.ROBOT_COLONIST)


@at_lab.allow("21.4 Terawatt Thrusters", "16.2 Promote")
def promotes_a_thruster(m: Promotion) -> bool:
    """A GW thruster becomes a TW thruster at a Lab of any spectral type."""
    return m.card is Card.GW_THRUSTER


@of_bernal.forbid("19.5 Promoting a Bernal")
def adrift(m: Promotion) -> bool:
    """A Bernal is promoted only in its start orbit or with a dirtside."""
    return not m.bernal_at_home and not m.has_dirtside


@adrift.unless("24.0B Terminology")
def promoted_under_way(m: Promotion) -> bool:
    """A Bernal in a starship is promoted with no dirtside."""
    return m.in_starship


@of_bernal.allow("19.5 Promoting a Bernal")
def promotes_a_bernal(m: Promotion) -> bool:
    """A powered Bernal in its start orbit or with a dirtside is promoted with no Lab."""
    return not adrift(m)
