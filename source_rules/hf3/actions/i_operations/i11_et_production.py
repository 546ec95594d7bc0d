"""The ET Production operation (I11)."""

from kg.rules import ASK, Action, define, fact, rare, total
from source_rules.hf3.table.adjacency import Dirtside, dirtside
from source_rules.hf3.table.card import NO_BLACK_SIDE, Card, Patent, Side
from source_rules.hf3.table.modules import BERNAL_MODULE, COLONIST_MODULE, FREIGHTER_MODULE
from source_rules.hf3.table.performer import EngineeringOperation, operation
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.site import LetteredSite, Markings, is_push_site, letter_of
from source_rules.hf3.table.stack import Contents
from source_rules.high_frontier import Government, Owner, Spectral


class Production(Dirtside, EngineeringOperation):
    same_letter: bool = fact(
        "Do the card and the factory's site show the same letter?",
        "Or give the two letters.",
        instead_of=("spectral_type", "site"),
    )
    spectral_type: Spectral = fact("Which letter is on the card?", "Its spectral type.")
    site: LetteredSite = fact("The site")
    card: Card = Patent.card
    factory: Owner = Markings.factory
    side: Side = Patent.side
    cards_made: int = Patent.cards_made
    from_hand: bool = Patent.from_hand
    at_bernal: bool = rare(
        "Does it enter play at your Bernal?",
        "Instead of at the factory.",
        follows=lambda said: None if said.between is None else ASK,
        module=BERNAL_MODULE,
    )
    moves_this_turn: bool = Contents.moves_this_turn
    freighter_in_play: bool = rare(
        "Do you have a Freighter card in play?", "Either side.", module=FREIGHTER_MODULE
    )
    large_cube_on_map: bool = rare(
        "Is your large cube still on the map?", "Say no if you decommission it first."
    )
    with_large_cube: bool = rare(
        "Does your large cube enter play with the card, as a Freighter?",
        "This is how freighters are made without the Freighter module.",
    )
    gw_thruster_in_play: bool = Player.gw_thruster_in_play
    beam_rider: bool = Patent.beam_rider
    push_factory: bool = fact(
        "Is the factory on Mercury, Venus or Io?",
        "It matters for the Beam-Rider.",
        module="freighter",
        follows=lambda said: is_push_site(said.site.name) if said.site.name else None,
    )
    botany_bay: bool = rare(
        "Do you have the Botany Bay Convicts in play?", "A Colonist.", module=COLONIST_MODULE
    )

    def makes(self, card: Card) -> bool:
        return self.card is card or (card is Card.FREIGHTER and self.beam_rider)


et_produce = Action(
    "et-produce",
    "ET Production: make a black card at a factory",
    Production,
    "I11 ET Production Operation",
    phrases=(
        "ET produce a card",
        "manufacture a black card at my factory",
        "build a freighter",
        "produce a GW thruster",
        "produce at an opponent's factory",
        "produce a card at my Bernal from a dirtside",
        "make a product whose letter does not match",
        "produce a robot colonist",
    ),
    examples={
        "A C card at an M factory": {"factory": "you", "spectral_type": "C", "site": {"spectral_type": "M"}}
    },
    asks_when={"between": {"synodic_comet": True}},
    assumes={"synodic_comet": False},
)


@et_produce.allow("I11.4 ET Production at Bernal")
def delivered_to_bernal(m: Production) -> bool:
    """A card made at a Dirtside may appear at the Bernal, with no hazard roll."""
    return m.at_bernal


@et_produce.allow("I11 ET Production Operation", "I11.1 Spectral Type")
def card_made(m: Production) -> bool:
    """Your factory makes one hand card of its own letter, black side up."""
    return m.factory is Owner.YOU and not m.beam_rider and not wrong_letter(m)


@et_produce.forbid("I11 ET Production Operation", "B14 Industrialized Factory")
def no_factory(m: Production) -> bool:
    """ET Production needs a cube of yours on a claim disk."""
    return m.factory is Owner.NOBODY


@et_produce.forbid("I11 ET Production Operation")
def not_one_hand_card(m: Production) -> bool:
    """One operation makes one card, from your hand."""
    return m.cards_made > 1 or not m.from_hand


@define("I11.1 Spectral Type")
def letters_match(m: Production) -> bool:
    """The card's letter must be the factory's."""
    return m.spectral_type is letter_of(m.site)


@et_produce.forbid(
    "I11.1 Spectral Type",
    because=lambda m: f"The card is {m.spectral_type}, and the factory is {letter_of(m.site)}.",
)
def wrong_letter(m: Production) -> bool:
    """The card's letter must be the factory's."""
    return not same_letter(m)


same_letter = total(et_produce, "same_letter", "Whether the letters match", letters_match)


@wrong_letter.unless("Q2.10.3 HIIPER Beam-Rider")
def beam_rider_has_no_letter(m: Production) -> bool:
    """The Beam-Rider has no letter, and is made at a push factory."""
    return m.beam_rider


@et_produce.forbid("Q2.10.3 HIIPER Beam-Rider")
def beam_rider_made_elsewhere(m: Production) -> bool:
    """The Beam-Rider can be made only on Mercury, Venus or Io."""
    return m.beam_rider and not m.push_factory


@et_produce.forbid("I11.2 Black Cards Only")
def not_black(m: Production) -> bool:
    """Cards are made black side up, so a Crew or a non-robot Colonist cannot be."""
    return m.side is not Side.BLACK or m.card in NO_BLACK_SIDE


@et_produce.allow("I11.2 Black Cards Only", "I7.7 Colonist Limit")
def robot_made(m: Production) -> bool:
    """A robot Colonist can be made, and does not count toward the Colonist limit."""
    return m.card is Card.ROBOT_COLONIST


@et_produce.allow("Q2.11.4 Botany Bay Convicts")
def convicts_allow_robots(m: Production) -> bool:
    """The Botany Bay Convicts do not stop you making robots, even emancipated ones."""
    return m.botany_bay and m.card is Card.ROBOT_COLONIST


@et_produce.allow("I7.8 Anti-Nuke Policy")
def anti_nuke_spares_production(m: Production) -> bool:
    """Anti-Nuke bars boosting and selling, not ET Production."""
    return m.politics is Government.ANTI_NUKE


@et_produce.allow("I11.3 No Movement Restriction")
def moves_at_once(m: Production) -> bool:
    """A card or Freighter may move in the turn in which it is made."""
    return m.moves_this_turn


et_produce.include(dirtside, when=lambda m: m.at_bernal)


@et_produce.forbid("I11.5 No Felonies", "I11 ET Production Operation", "B6 Felony")
def opponents_factory(m: Production) -> bool:
    """ET Production needs your own factory: neither consent nor a felony lets you use another's."""
    return m.factory is Owner.OPPONENT


@et_produce.forbid("I11.6 Freighter Production and Limit")
def second_freighter(m: Production) -> bool:
    """You may have one Freighter card in play, and it needs your large cube off the map first."""
    return m.makes(Card.FREIGHTER) and (m.freighter_in_play or m.large_cube_on_map)


@et_produce.allow("I11.6 Freighter Production and Limit")
def freighter_launched(m: Production) -> bool:
    """A new Freighter card starts your Freighter stack, with the large cube."""
    return m.makes(Card.FREIGHTER)


@et_produce.forbid("I11.6 Freighter Production and Limit")
def cube_without_freighter_card(m: Production) -> bool:
    """Only a Freighter card starts a Freighter stack."""
    return m.with_large_cube and not m.makes(Card.FREIGHTER)


@et_produce.allow("R2.1 ET Production of Freighters")
def cube_launched(m: Production) -> bool:
    """Without the Freighter module, your large cube may enter play carrying the new card."""
    return m.with_large_cube


@et_produce.forbid("R2.1 ET Production of Freighters")
def cube_still_in_use(m: Production) -> bool:
    """Your large cube must be decommissioned before it carries a new card."""
    return m.with_large_cube and m.large_cube_on_map


@et_produce.forbid("I11.7 GW Thruster Limit", "I13.1.3 Promoted GW Thrusters")
def second_gw_thruster(m: Production) -> bool:
    """You may have one GW Thruster in play, and a TW Thruster is one."""
    return m.card is Card.GW_THRUSTER and m.gw_thruster_in_play


@et_produce.allow("I11.8 Radiator Orientation")
def radiator_side_chosen(m: Production) -> bool:
    """A radiator enters play heavy or light, as you choose."""
    return m.card is Card.RADIATOR


et_produce.include(operation)
