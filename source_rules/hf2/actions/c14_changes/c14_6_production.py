"""ET Production (14.6, 18.3, 19.4A, 21.1)."""

from kg.rules import Action, Choice, change, fact, governs, mentioned, normal, option, rare
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.bernal import AnyDirtside
from source_rules.hf2.table.card import BeamRider, CardSide, OneCard, ProductLetter
from source_rules.hf2.table.modules import BERNALS
from source_rules.hf2.table.performer import EngineeringOperation, operation
from source_rules.hf2.table.politics import has_bernal_privilege, homeless
from source_rules.hf2.table.site import FactoryOwner, SiteFactory, SiteType
from source_rules.hf2.table.terms import Card, Side
from source_rules.high_frontier import Color, Owner


class Building(CardSide, OneCard):
    """A black card that comes into play, by production or by a digital swap."""

    from_hand: bool = normal("Is the new card in your hand?", "Either side up.")
    cards_made: int = fact(
        "How many cards does this one operation make?", "Count them.", range=(1, 9), usually=1
    )
    freighter_in_play: bool = rare(
        "Do you already have a Freighter Card built?", "On either side.", module="freighter"
    )
    gw_thruster_in_play: bool = rare(
        "Do you already have a GW or TW thruster built?", "One that stays in play.", module="gw-thruster"
    )


building = governs(Building)


@building.forbid("14.2E The Most Important", "14.6 Choosing Factory")
def not_a_black_card(m: Building) -> bool:
    """What is made in space is a card's black side, and a crew or Bernal has none."""
    return m.side is not Side.BLACK or m.card in (Card.CREW, Card.BERNAL)


@building.forbid("14.2E The Most Important", "14.6 Choosing Factory")
def not_in_hand(m: Building) -> bool:
    """Only a card in your hand can be made."""
    return not m.from_hand


@building.forbid("20.2 Human and Robot")
def builds_a_human(m: Building) -> bool:
    """Human colonists are boosted; only robots are built."""
    return m.card is Card.COLONIST


@building.forbid("18.2 Freighter Rules")
def second_freighter(m: Building) -> bool:
    """You have one Freighter Card built at a time."""
    return m.card is Card.FREIGHTER and m.freighter_in_play


@building.forbid("21.1 Gigawatt Thruster Deck")
def second_gw_thruster(m: Building) -> bool:
    """You have one GW thruster built at a time."""
    return m.card is Card.GW_THRUSTER and m.gw_thruster_in_play


class Plant(Choice):
    SITE = "site"
    MERCURY_VENUS_OR_IO = option("mercury-venus-or-io", "Mercury, Venus or Io")
    BERNAL = option("bernal", "Bernal", module=BERNALS)


class Delivery(Choice):
    FACTORY = "factory"
    BERNAL = option("bernal", "Bernal", module=BERNALS)
    ELSEWHERE = "elsewhere"


class Site(SiteType, SiteFactory):
    """The factory's site."""


class Production(ProductLetter, FactoryOwner, BeamRider, AnyDirtside, Building, EngineeringOperation):
    site: Site = fact("The factory's site")
    same_letter: bool = normal(
        "Is the card's letter the same as the factory's?",
        "Or give the two letters instead.",
        instead_of=("spectral_type", "site"),
    )
    plant: Plant = fact(
        "Where is it built?",
        "Bernal means by the Bernal itself, not by one of its dirtsides.",
        usually=Plant.SITE,
    )
    delivered_to: Delivery = fact(
        "Where does the product appear?", "Its place afterwards.", usually=Delivery.FACTORY
    )
    is_dirtside: bool = fact(
        "Is the factory a dirtside of your Bernal?",
        "It is yours, and adjacent to the Bernal.",
        module="bernal",
        follows=lambda said: False if said.has_dirtside is False else None,
    )
    stack_there: bool = normal(
        "Do you have a stack there, or one free to start?",
        "A rocket, freighter, Bernal, or one of your two outposts.",
    )
    free_freighter: bool = rare(
        "Does the same operation also give a freighter to carry the product?", "As in the base game."
    )
    big_cube: bool = normal("Is a new freighter marked by your big cube?", "As opposed to a small one.")


produce = Action(
    "et-produce",
    "Build a card by ET Production",
    Production,
    "14.6 Choosing Factory",
    phrases=(
        "ET produce a card at my factory",
        "build the black side of a card",
        "build a freighter",
        "produce a second GW thruster",
        "build a robot colonist",
        "have the product appear at my Bernal",
        "build the HIIPER beam-rider",
        "make a different product without retooling",
    ),
    examples={
        "An S card at a D factory": {"card": "refinery", "spectral_type": "S", "site.spectral_type": "D"}
    },
    asks=("card",),
    assumes={"factory": Owner.YOU},
)
produce.include(operation)


@produce.impossible
def hiiper_is_no_freighter(m: Production) -> bool:
    """The HIIPER Beam-Rider is a Freighter Card."""
    return m.beam_rider and m.card is not Card.FREIGHTER


@produce.impossible
def letters_disagree(m: Production) -> bool:
    """The card and the factory have the same letter, yet are said not to."""
    return mentioned(m, "same_letter") and not m.same_letter and m.spectral_type is m.site.spectral_type


def mismatched(m: Production) -> bool:
    """Both letters outweigh a bare yes or no, and one letter alone has the other asked."""
    letters = mentioned(m, "spectral_type") + mentioned(m.site, "spectral_type")
    if letters == 2 or (letters == 1 and not mentioned(m, "same_letter")):
        return m.spectral_type is not m.site.spectral_type
    return not m.same_letter


@produce.forbid(
    "14.6 Choosing Factory",
    "14.2D New Resource",
    because=lambda m: (
        f"This factory builds only {m.site.spectral_type} cards, and the card is {m.spectral_type}."
    ),
)
def wrong_letter(m: Production) -> bool:
    """A factory builds only cards of its own letter, and D is no longer wild."""
    return mismatched(m)


@wrong_letter.unless("18.3B Product Letter")
def needs_no_letter(m: Production) -> bool:
    """The HIIPER Beam-Rider has no product letter."""
    return m.beam_rider


@produce.forbid("18.3B Product Letter", "18.0 Freighter Module")
def wrong_freighter_letter(m: Production) -> bool:
    """A freighter is built at a factory of its product letter."""
    return m.card is Card.FREIGHTER and wrong_letter(m)


@produce.forbid(
    "14.6 Choosing Factory", because=lambda m: f"One operation builds one card, not {m.cards_made}."
)
def builds_several(m: Production) -> bool:
    """Each card takes an operation of its own."""
    return m.cards_made > 1


@produce.forbid("14.6 Choosing Factory", "14.5 Dirtside, Lab")
def no_factory(m: Production) -> bool:
    """Cards are built by a factory, which is a cube on a claim."""
    return not m.beam_rider if m.plant is Plant.BERNAL else m.factory_owner is Owner.NOBODY


def green_bernal_pushes(m: Production) -> bool:
    return m.player is Color.GREEN and has_bernal_privilege(m) and (not homeless(m) or m.has_dirtside)


@produce.forbid("18.3B Product Letter", "14.5C Push Factory")
def hiiper_unpushed(m: Production) -> bool:
    """The HIIPER is built only at a Push Factory: Mercury, Venus, Io or Green's promoted Bernal."""
    if not m.beam_rider or m.plant is Plant.MERCURY_VENUS_OR_IO:
        return False
    return m.plant is Plant.SITE or not green_bernal_pushes(m)


@produce.forbid("14.7 Errata")
def no_stack(m: Production) -> bool:
    """A product needs a stack there to go into, and you have only {outpost_limit} outposts."""
    return not (
        m.stack_there or m.card is Card.FREIGHTER or m.free_freighter or m.delivered_to is Delivery.BERNAL
    )


@produce.forbid("14.7 Errata", "19.4A Bernal Products")
def delivered_afar(m: Production) -> bool:
    """A product appears at its factory, or in your Bernal if the factory is one of its dirtsides."""
    if m.delivered_to is Delivery.BERNAL and m.plant is not Plant.BERNAL:
        return not (m.factory_owner is Owner.YOU and m.is_dirtside)
    return m.delivered_to is Delivery.ELSEWHERE


@produce.remedy("19.4A Bernal Products")
def keep_it_at_the_factory(m: Production) -> dict[str, object] | None:
    """Have the product appear at the factory."""
    return change(m, delivered_to=Delivery.FACTORY)


@produce.forbid("18.2 Freighter Rules", "18.0 Freighter Module")
def freighter_thrown_in(m: Production) -> bool:
    """With the Freighter Module, a freighter takes an ET Production of its own."""
    return m.free_freighter


@produce.forbid("18.2 Freighter Rules", "18.3A Freighter Big Cube")
def small_cube_freighter(m: Production) -> bool:
    """A freighter is marked by your big cube."""
    return not m.big_cube


@produce.forbid("14.2B Four Colonization", "18.2 Freighter Rules", module="not freighter")
def small_cube_legacy_freighter(m: Production) -> bool:
    """Even without the Freighter Module, a freighter is marked by your big cube."""
    return not m.big_cube


@produce.allow("19.4A Bernal Products", "14.5A Dirtside")
def sent_up(m: Production) -> bool:
    """A dirtside's product may appear in the Bernal, with no roll for crash hazards in between."""
    return m.delivered_to is Delivery.BERNAL and not delivered_afar(m)


@produce.allow(
    "18.3A Freighter Big Cube", "18.3B Product Letter", "18.3C Freighter Stack", "18.2 Freighter Rules"
)
def starts_a_freighter(m: Production) -> bool:
    """Your big cube goes on the factory, and the card starts your Freighter Stack."""
    return m.card is Card.FREIGHTER


@produce.allow("14.2B Four Colonization", "18.2 Freighter Rules", module="not freighter")
def legacy_freighter(m: Production) -> bool:
    """Without the Freighter Module, one operation makes the product and a freighter to carry it."""
    return m.free_freighter


@produce.allow("14.6 Choosing Factory")
def any_matching_card(m: Production) -> bool:
    """A factory builds any hand card of its letter, with no retooling."""
    return not wrong_letter(m)


left_to_base(
    produce,
    "Who may produce at an opponent's factory",
    "5.8",
    "14.6 Choosing Factory",
    when=lambda m: m.factory_owner is Owner.OPPONENT,
)


@produce.allow("20.2 Human and Robot")
def builds_a_robot(m: Production) -> bool:
    """A robot colonist is built at a factory, and does not count against your limit on humans."""
    return m.card is Card.ROBOT_COLONIST


@produce.allow("21.1 Gigawatt Thruster Deck")
def builds_a_gw_thruster(m: Production) -> bool:
    """A GW thruster is built black side up by ET Production, if you have no other built."""
    return m.card is Card.GW_THRUSTER and not second_gw_thruster(m)
