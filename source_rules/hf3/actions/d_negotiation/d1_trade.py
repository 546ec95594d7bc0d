"""Deals between players (D)."""

from kg.rules import Action, at_issue, check, given
from source_rules.hf3.actions.d_negotiation.d1_facts import CARDS, GOODS, PIECES, Item, Promise, Spare, Trade
from source_rules.hf3.table.card import Card
from source_rules.hf3.table.colonist_limit import colonist_limit, gift
from source_rules.hf3.table.player import funds
from source_rules.hf3.table.politics import privilege_active
from source_rules.hf3.table.terms import Moment
from source_rules.high_frontier import Color

trade = Action(
    "trade",
    "Trade or make a deal",
    Trade,
    "D Negotiation",
    phrases=(
        "trade a card with another player",
        "give WT to an opponent",
        "sell my claim or factory to another player",
        "break a promise from a deal",
        "lend my powersat or push factory",
        "hand over a colonist in a deal",
        "put my crew in an opponent's rocket to be rescued",
        "negotiate on someone else's turn",
        "swap patents from our hands",
    ),
    examples={"Trading a Freighter card in play": {"item": "stack-card", "card": "freighter"}},
    assumes={"permission": True},
)


def offer(clause: str, says: str, *items: Item) -> None:
    """Something that chapter D lets players deal in."""
    trade.explain("offered", lambda m: m.item in items, says, clause)


@trade.allow("D3 Hand Cards")
def traded_on_from_play(m: Trade) -> bool:
    """The wait between two trades does not apply to a card in play."""
    return m.just_traded and m.item is Item.STACK_CARD


@trade.allow("D Negotiation")
def later_promise_broken(m: Trade) -> bool:
    """A promise that cannot be carried out in the turn of the deal does not bind."""
    return m.promise is Promise.BROKEN_LATER_TURN


offer("D1 WT", "WT pass straight from player to player, wherever their pieces are.", Item.WT)
offer("D2 Stack Cards", "A card in play may pass to a stack on its space, or a new Outpost.", Item.STACK_CARD)
offer("D3 Hand Cards", "A card may pass from one hand to another.", Item.HAND_CARD)
offer("D4 Claim Disks", "A traded disk, cube or dome is replaced by the receiver's own.", *PIECES)
offer("D6 Faction Privileges", "Powersat and Cycler may serve another player.", Item.POWERSAT, Item.CYCLER)
offer(
    "D7 Push Factory", "A push factory may serve another's thrust or Bernal.", Item.PUSH, Item.SOLAR_SUPPORT
)
offer("D8 Factory Assisted", "Your factory may assist another's landing or lift-off.", Item.ASSISTANCE)
offer("D9 Factory Refuel", "Another player may refuel at your factory.", Item.FACTORY_REFUEL)
offer("D10 Promotion", "Another player may promote a card at your Lab.", Item.LAB)
offer("D11 Free Market", "Another player may sell a card to your Bernal.", Item.MARKET)
offer("D Negotiation", "Deals may be made at any time, on anyone's turn.", *Item)


@trade.forbid("D Negotiation")
def not_agreed(m: Trade) -> bool:
    """A deal needs the consent of both players."""
    return not m.permission


@trade.forbid("D Negotiation")
def binding_promise_broken(m: Trade) -> bool:
    """A deal binds as far as it can be carried out in the current turn."""
    return m.promise is Promise.BROKEN_SAME_TURN


@trade.forbid("D Negotiation")
def transfer_in_mid_action(m: Trade) -> bool:
    """A deal may be struck during a movement or a combat, but nothing changes hands until it is over.
    This is the editors' own addition."""
    return m.moment in (Moment.DURING_MOVEMENT, Moment.DURING_COMBAT) and m.item in GOODS


@trade.forbid("D1 WT", because=lambda m: f"You cannot give {m.amount} WT when you have {funds(m)}.")
def gives_more_than_owned(m: Trade) -> bool:
    """You can give only WT that you have."""
    return given(m, "amount") and given(m, "wt") and m.amount > funds(m)


@trade.forbid("D2 Stack Cards")
def stacks_apart(m: Trade) -> bool:
    """A card in play passes only to a stack on the same space."""
    return not m.colocated and m.item is Item.STACK_CARD


@trade.forbid("D2 Stack Cards")
def dedicated_card_traded(m: Trade) -> bool:
    """A Bernal, or a Freighter card in play, cannot be traded."""
    return m.hands_over(Card.FREIGHTER) or (m.card is Card.BERNAL and m.item in CARDS)


@trade.forbid("D2 Stack Cards")
def crew_changes_sides(m: Trade) -> bool:
    """Your Crew may ride in another player's stack, but it stays yours and gives them nothing."""
    return m.crew_serves_receiver


trade.apply(gift, lambda m: [(m.receiver, m.card)] if m.item is Item.STACK_CARD else [])


receiving = trade.each(lambda m: [m.receiver] if m.hands_over(Card.COLONIST) else [])
check(
    receiving, "colonist_limit", "Receiver's Colonist limit", colonist_limit, says="The Colonist limit is {}"
)


@trade.forbid("D3 Hand Cards")
def crew_to_another_hand(m: Trade) -> bool:
    """Your Crew never goes to another player's hand."""
    return m.card is Card.CREW and m.item is Item.HAND_CARD


@trade.forbid("B7 FFT", "D3 Hand Cards")
def fft_to_a_hand(m: Trade) -> bool:
    """An FFT is never in a hand."""
    return m.card is Card.FFT and m.item is Item.HAND_CARD


@trade.forbid("D3 Hand Cards")
def traded_on_too_soon(m: Trade) -> bool:
    """A card traded from hand cannot leave a hand by trade again until its original owner's next turn."""
    return m.just_traded and m.item is Item.HAND_CARD


@trade.forbid("D4 Claim Disks")
def pile_split(m: Trade) -> bool:
    """Your disk, cube and dome on one site are traded together."""
    return m.rest_of_pile_kept


@trade.forbid("D4 Claim Disks")
def no_replacement_piece(m: Trade) -> bool:
    """The receiver must have a piece to put in its place, and can free one only on their own turn."""
    return m.receiver.spare_piece in (Spare.NONE, Spare.FREED_OUT_OF_TURN) and m.item in PIECES


@trade.forbid("D5 Mobile Factories")
def mobile_factory_traded(m: Trade) -> bool:
    """A Mobile Factory can be traded only while it sits on a claim disk."""
    return m.item is Item.MOBILE_FACTORY


@trade.forbid("G1 Cargo Transfer Actions", "D4 Claim Disks")
def large_cube_traded(m: Trade) -> bool:
    """The large cube cannot be traded."""
    return m.item is Item.LARGE_CUBE


@trade.forbid("D6 Faction Privileges")
def privilege_not_for_loan(m: Trade) -> bool:
    """Only the Powersat and Cycler privileges can serve another player."""
    return m.item is Item.OTHER_PRIVILEGE


@trade.forbid("D6 Faction Privileges")
def cycler_not_yours(m: Trade) -> bool:
    """Only purple has the Cycler privilege to lend."""
    return m.item is Item.CYCLER and at_issue(m, "player") and m.player is not Color.PURPLE


@trade.forbid("Q2.2 Crew Cards", "D6 Faction Privileges")
def lost_privilege_lent(m: Trade) -> bool:
    """A privilege cannot be lent in Anarchy or War, or with no Bernal in your starting orbit."""
    return m.item in (Item.POWERSAT, Item.CYCLER) and not privilege_active(m)


@trade.forbid("H3.1.5 Beamed Power Modifier", "D6 Faction Privileges", "D7 Push Factory")
def nothing_to_push(m: Trade) -> bool:
    """Only a thruster with the push icon can be pushed."""
    return not m.pushable and m.item in (Item.POWERSAT, Item.PUSH)


@trade.forbid("D7 Push Factory")
def not_a_push_factory(m: Trade) -> bool:
    """Only a factory on Mercury, Venus or Io can beam power."""
    return not m.push_factory and m.item in (Item.PUSH, Item.SOLAR_SUPPORT)


@trade.forbid("I11.5 No Felonies", "I11 ET Production", "D Negotiation")
def production_lent(m: Trade) -> bool:
    """ET Production needs a factory of your own, and no deal can lend one."""
    return m.item is Item.PRODUCTION


@trade.forbid("I8.1.4 Factory Refuel Op with Dirtsides")
def dirtside_lent(m: Trade) -> bool:
    """Another player's factory is never your Dirtside."""
    return m.item is Item.DIRTSIDE


@trade.forbid("P1.2 No Negotiation")
def future_component_lent(m: Trade) -> bool:
    """A Future counts only components that you own."""
    return m.item is Item.FUTURE
