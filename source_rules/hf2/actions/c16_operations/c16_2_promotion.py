"""Labs, and promoting cards and Bernals (14.5B, 16.2, 19.5)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, Rules, change, define, fact, in_play
from source_rules.hf2.table.card import CARD_HELP, OneCard, card_in_game
from source_rules.hf2.table.performer import ScienceOperation, operation
from source_rules.hf2.table.politics import Felony, Privileges, felony_rules
from source_rules.hf2.table.terms import Card, Color, Owner, Zone

LAB_CARDS = (Card.FREIGHTER, Card.COLONIST, Card.ROBOT_COLONIST, Card.GW_THRUSTER)


class Place(StrEnum):
    FACTORY = "factory"
    BERNAL = "bernal"
    UNDISPUTED_LAB = "undisputed-lab"
    CLAIM = "claim"
    NONE = "none"


class Science(StrEnum):
    NONE = "none"
    SCIENCE = "science"
    TNO_SCIENCE = "tno-science"


class BernalPower(Privileges):
    working_generator: bool = fact(
        "Is there a working generator in the Bernal Stack?",
        "With all its supports. An on-board one counts.",
        module="bernal",
    )
    working_reactor: bool = fact(
        "Is there a working reactor in the Bernal Stack?",
        "Of any type, with its supports.",
        usually=False,
        module="bernal",
    )
    solar_powered: bool = fact(
        "Is that generator, or a support of it, solar-powered?",
        "It shows the sun icon. For Orange, only the reactor and its supports matter.",
        usually=False,
        module="bernal",
    )
    zone: Zone = fact("Which zone is the Bernal in?", "Its heliocentric zone.", module="bernal")
    push_factory: bool = fact(
        "Do you, or a player who helps you, have a Push Factory?",
        "A factory on Mercury, Venus or Io, or Green's promoted Bernal at its start orbit or a dirtside.",
        usually=False,
        module="bernal",
    )


@define(
    "19.5 Promoting a Bernal", because=lambda m: f"Solar power fails a Bernal in the {m.zone.title()} zone."
)
def too_dark(m: BernalPower) -> bool:
    """From the Ceres zone outwards a Bernal cannot run on solar power."""
    return m.solar_powered and m.zone.beyond(Zone.MARS)


@too_dark.unless("14.5C Push Factory", "19.5 Promoting a Bernal")
def beamed_power(m: BernalPower) -> bool:
    """A Push Factory lets a Bernal run on solar power out to the Saturn zone."""
    return m.push_factory and not m.zone.beyond(Zone.SATURN)


bernal_power: Rules[BernalPower] = Rules()


@bernal_power.forbid("19.5 Promoting a Bernal")
def unpowered(m: BernalPower) -> bool:
    """A promoted Bernal needs a working generator, or for Orange a reactor instead."""
    return not (m.working_reactor if m.player is Color.ORANGE else m.working_generator)


@bernal_power.forbid(
    "19.5 Promoting a Bernal",
    "14.5C Push Factory",
    because=lambda m: (
        f"Solar power cannot run a Bernal in the {m.zone.title()} zone: it reaches Mars, or "
        "Saturn with a Push Factory."
    ),
)
def beyond_the_sun(m: BernalPower) -> bool:
    """A Bernal runs on solar power only out to the Mars zone, or to Saturn with a Push Factory."""
    return too_dark(m)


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
    owner: Owner = fact("Whose factory or Bernal is it?", "Its color.", usually=Owner.YOU)
    promoted: bool = fact(
        "Is the Bernal where the card is promoted?",
        "For a card at a Bernal, whoever owns it.",
        module="bernal",
    )


class Promotion(OneCard, BernalPower, Felony, ScienceOperation):
    card: Card = fact("What kind of card is promoted?", CARD_HELP)
    lab: Lab = fact("The place of the promotion")
    permission: bool = fact("Does its owner consent?", "To your use of the Lab.")
    has_dirtside: bool = fact(
        "Does your Bernal have a dirtside?", "A factory of yours on an adjacent site.", module="bernal"
    )
    in_hand: bool = fact("Is the card in your hand?", "As opposed to in space.", usually=False)
    already_promoted: bool = fact("Is it purple side up already?", "Before this operation.", usually=False)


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
promote.include(card_in_game)
at_lab: Rules[Promotion] = Rules()
of_bernal: Rules[Promotion] = Rules()
promote.include(at_lab, when=lambda m: m.card in LAB_CARDS)
promote.include(of_bernal, when=lambda m: m.card is Card.BERNAL)
of_bernal.include(bernal_power)
at_lab.include(
    felony_rules("Using an opponent's Lab without consent", "16.2 Promote"),
    when=lambda m: m.lab.owner is Owner.OPPONENT and not m.permission,
)


@promote.forbid("16.2 Promote", because=lambda m: f"A {m.card} card has no purple side to turn to.")
def no_purple_side(m: Promotion) -> bool:
    """Only Bernals, colonists, freighters and GW thrusters have a purple side."""
    return m.card not in (*LAB_CARDS, Card.BERNAL)


@promote.forbid("20.5 Colonist Card Promotion")
def promotes_the_crew(m: Promotion) -> bool:
    """A crew card is never promoted."""
    return m.card is Card.CREW


@promote.forbid("16.2 Promote")
def nothing_to_flip(m: Promotion) -> bool:
    """The card must be in space, and not yet purple."""
    return m.in_hand or m.already_promoted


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
        return in_play("bernal") and m.lab.science is not Science.NONE and m.lab.promoted
    if m.lab.kind in (Place.FACTORY, Place.CLAIM):
        return m.lab.science is Science.TNO_SCIENCE and (m.lab.kind is Place.FACTORY or not huya_example())
    return m.lab.kind is Place.UNDISPUTED_LAB


@at_lab.forbid("16.2 Promote", "14.5B Lab")
def no_lab(m: Promotion) -> bool:
    """The card must be at a Lab: a factory on a TNO science site,
    or a promoted Bernal with a science dirtside.
    """
    return not is_lab(m)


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


@of_bernal.allow("19.5 Promoting a Bernal")
def promotes_a_bernal(m: Promotion) -> bool:
    """A powered Bernal in its start orbit or with a dirtside is promoted with no Lab."""
    return not adrift(m)


stay = Action(
    "keep-bernal-promoted",
    "Keep a Bernal promoted",
    BernalPower,
    "19.5 Promoting a Bernal",
    phrases=(
        "does my Bernal stay promoted",
        "my Bernal loses its generator or radiator",
        "unpromote the Bernal",
        "run a Bernal on solar power at Jupiter",
        "move the promoted Bernal away from its dirtsides",
        "a push factory powers my solar Bernal",
    ),
    examples={
        "Solar power at Ceres": {
            "player": "green",
            "working_generator": True,
            "solar_powered": True,
            "zone": "ceres",
        }
    },
)
stay.include(bernal_power)


@stay.allow("19.5 Promoting a Bernal")
def stays_promoted(m: BernalPower) -> bool:
    """A Bernal stays promoted wherever it goes, for as long as its power works."""
    return not unpowered(m)
