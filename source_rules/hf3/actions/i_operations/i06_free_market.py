"""The Free Market operation (I6)."""

from kg.rules import Action, Gap, Rules, change, check, define, given
from source_rules.hf3.actions.i_operations.i06_sale_facts import Fate, Market, Sale
from source_rules.hf3.table.card import NO_BLACK_SIDE, Card, Side
from source_rules.hf3.table.exploitation import track_value
from source_rules.hf3.table.felonies import allows_felonies
from source_rules.hf3.table.performer import Operation, Performer, operation, wrong_specialty
from source_rules.hf3.table.politics import holds_bernal_of, ignores_policy
from source_rules.high_frontier import Color, Government

free_market = Action(
    "free-market",
    "Free Market: sell a card",
    Sale,
    "I6 Free Market Operation",
    phrases=(
        "sell a card on the free market",
        "sell a patent from my hand",
        "sell a black card in LEO",
        "sell a product to a Bernal",
        "sell at an opponent's Bernal",
        "cash in a card for WT",
        "sell a reactor under anti-nuke",
        "how much do I get for selling",
    ),
    examples={"A black card in LEO": {"sold_from": "leo", "factories": 2, "stated_price": 8}},
    asks_when={"dirtsides": {"buyer_at_home": False}, "card": {"politics": Government.ANTI_NUKE}},
    assumes={"robots_emancipated": False},
)

hand_price = Gap(
    "I6.1 Free Market from Hand",
    "B19.5 Hand Free Market",
    why="A card from hand brings 2 to 6 WT, and which is printed only beside the Space Government chart.",
    external="the Space Government chart",
)


@free_market.allow("I6.5 Radiators and Free Market")
def radiator_sold_whole(m: Sale) -> bool:
    """A heavy radiator that is sold leaves play, and does not turn to its light side."""
    return m.heavy


@free_market.allow("I6.1 Free Market from Hand")
def sold_from_hand(m: Sale) -> bool:
    """A hand card of any color goes under its deck, for the 2 to 6 WT that the Politics disk shows."""
    return m.sold_from is Market.HAND


@free_market.allow(
    "I6.2 Free Market from Map to LEO",
    because=lambda m: f"A black card of that letter brings {track_value(m.factories)} WT.",
)
def sold_in_leo(m: Sale) -> bool:
    """A black card in LEO goes under its deck, for the value of its exploitation track."""
    return m.sold_from is Market.LEO and m.side is Side.BLACK and not no_market(m)


@free_market.allow(
    "I6.3 Free Market from Map to Bernal",
    because=lambda m: (
        f"A Bernal at home or with a Dirtside buys that card for {track_value(m.factories)} WT."
    ),
)
def sold_to_bernal(m: Sale) -> bool:
    """A Bernal at home or with a Dirtside buys a black card, for the value of its exploitation track."""
    return m.to_bernal()


@free_market.forbid("I6 Free Market Operation")
def never_for_sale(m: Sale) -> bool:
    """Your Crew and your Bernal can never be sold."""
    return m.card in (Card.CREW, Card.BERNAL)


@free_market.forbid("I6 Free Market Operation", "B7 FFT")
def fft_sold(m: Sale) -> bool:
    """An FFT can never be sold."""
    return m.card is Card.FFT


@free_market.forbid("I6 Free Market Operation")
def several_sold(m: Sale) -> bool:
    """One operation sells one card."""
    return m.cards_sold > 1


@free_market.forbid("I6 Free Market Operation", "I6.2 Free Market from Map to LEO")
def not_black(m: Sale) -> bool:
    """Only a black card can be sold from the map."""
    return (m.side is not Side.BLACK or m.card in NO_BLACK_SIDE) and m.from_map()


@free_market.forbid("I6 Free Market Operation", "I6.2 Free Market from Map to LEO")
def no_buyer(m: Sale) -> bool:
    """A card on the map can be sold only in LEO or to a Bernal on its space."""
    return m.sold_from is Market.ELSEWHERE


@free_market.remedy("I6 Free Market Operation", "G11 Voluntary Decommission")
def sell_from_hand(m: Sale) -> dict[str, object] | None:
    """Decommission the card to your hand as a free action, and sell it from there."""
    # A human Colonist goes to its deck instead (C3.8), and a promoted Freighter comes back (C3.6).
    human = m.card is Card.COLONIST or (m.card is Card.ROBOT_COLONIST and m.robots_emancipated)
    if human or (m.card is Card.FREIGHTER and m.side is Side.PURPLE):
        return None
    return change(m, sold_from=Market.HAND, stated_price=None)


@free_market.forbid("I6 Free Market Operation", "C3.9 Restrictions on Voluntary Human Decommission")
def robot_murdered(m: Sale) -> bool:
    """Selling an emancipated robot from the map needs the ability to commit felonies."""
    return m.card is Card.ROBOT_COLONIST and m.robots_emancipated and m.from_map() and not allows_felonies(m)


@free_market.forbid("Q2.10.3 HIIPER Beam-Rider")
def beam_rider_sold(m: Sale) -> bool:
    """The Beam-Rider has no letter, so it can be sold only from hand."""
    return m.beam_rider and m.from_map()


@free_market.allow("K4.1 Non-Operational Allowances")
def sold_unsupported(m: Sale) -> bool:
    """A card need not be operational to be sold."""
    return m.non_operational


in_leo, to_bernal, from_hand = Rules[Sale](), Rules[Sale](), Rules[Sale]()


@define("I6.1 Free Market from Hand", "B19.5 Hand Free Market")
def price_from_hand(m: Sale) -> int:
    """A card from hand brings 2 to 6 WT, as the Politics disk shows."""
    return hand_price.chart(lambda: m.chart_price)


@define("I6.2 Free Market from Map to LEO", "I10.3 Exploitation Track")
def price_in_leo(m: Sale) -> int:
    """A black card brings what the exploitation track of its letter shows."""
    return track_value(m.factories)


@define("I6.3 Free Market from Map to Bernal", "I10.3 Exploitation Track")
def price_at_bernal(m: Sale) -> int:
    """A black card brings what the exploitation track of its letter shows."""
    return track_value(m.factories)


check(from_hand, "price", "Price (WT)", price_from_hand, says="Your chart pays {} WT")
check(in_leo, "price", "Price (WT)", price_in_leo, says="The sale brings {} WT")
check(to_bernal, "price", "Price (WT)", price_at_bernal, says="The sale brings {} WT")
free_market.include(from_hand, when=lambda m: m.sold_from is Market.HAND)
free_market.include(in_leo, when=lambda m: m.sold_from is Market.LEO)
free_market.include(to_bernal, when=Sale.to_bernal)


@to_bernal.forbid("I6.3 Free Market from Map to Bernal")
def bernal_has_no_market(m: Sale) -> bool:
    """A Bernal buys only in its home orbit or with a Dirtside."""
    own_is_away = m.sold_from is Market.OWN_BERNAL and not m.bernal_at_home and not m.ersatz_bernal
    return (own_is_away or not m.buyer_at_home) and not m.dirtsides


@to_bernal.forbid(
    "I6.3 Free Market from Map to Bernal",
    because=lambda m: f"That Bernal has a Dirtside of letter {m.spectral_type}, so it buys no such card.",
)
def bernal_makes_its_own(m: Sale) -> bool:
    """A Bernal does not buy a card with the letter of one of its Dirtsides."""
    return bool(m.dirtsides) and m.spectral_type in m.dirtsides


@to_bernal.forbid("I6.3 Free Market from Map to Bernal", "D11 Free Market at Opponent's Bernal")
def buyer_refuses(m: Sale) -> bool:
    """An opponent's Bernal buys only with its owner's consent, and no felony gets round that."""
    return m.sold_from is Market.OPPONENTS_BERNAL and not m.permission


@to_bernal.remedy("D11 Free Market at Opponent's Bernal")
def ask_the_buyer(m: Sale) -> dict[str, object] | None:
    """Get the owner's consent."""
    return change(m, permission=True) if buyer_refuses(m) else None


@define("I6 Free Market Operation")
def fate(m: Sale) -> Fate:
    """A sold card goes under its deck, or back to your hand if an opponent's Bernal buys it."""
    return Fate.HAND if m.sold_from is Market.OPPONENTS_BERNAL else Fate.DECK


check(free_market, "destination", "The card goes to", fate, says="The right place for the sold card is {}")


@free_market.forbid("I6.4 No Market at Start")
def no_market(m: Sale) -> bool:
    """A black card cannot be sold from the map while no factory of its letter is in play.
    This is the editors' own addition."""
    return m.from_map() and m.factories == 0


@free_market.forbid("I6.5 Radiators and Free Market")
def radiator_only_turned(m: Sale) -> bool:
    """A heavy radiator that is sold leaves play, and does not turn to its light side."""
    return m.heavy and given(m, "stated_destination") and m.stated_destination is Fate.IN_PLAY


@free_market.forbid("I6.6 Anti-Nuke Policy", "I7.8 Anti-Nuke Policy")
def nuclear_sale(m: Sale) -> bool:
    """Under Anti-Nuke no reactor or card with an on-board support can be sold, from hand or map."""
    return m.politics is Government.ANTI_NUKE and (m.card is Card.REACTOR or m.on_board_support)


@nuclear_sale.unless("Q2.9.4 Multinational Political Bernal")
def anti_nuke_ignored(m: Sale) -> bool:
    """Purple's promoted Bernal may ignore Anti-Nuke."""
    return ignores_policy(m)


@wrong_specialty.unless("Q2.9.3 Private Enterprise Business Bernal")
def business_bernal(m: Operation) -> bool:
    """A Colonist at orange's promoted Bernal may sell without the specialty, charged as finance."""
    if not isinstance(m, Sale) or m.performer is not Performer.COLONIST:
        return False
    return holds_bernal_of(m, Color.ORANGE) and m.performer_at_bernal


free_market.include(operation)
