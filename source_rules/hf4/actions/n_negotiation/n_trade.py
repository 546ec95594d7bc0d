"""Making a deal (N)."""

from kg.rules import Action, Choice, fact, given, mentioned, normal, option, rare
from source_rules.hf4.actions.m3_conflict.d_war.d5c_deals import Trade, trade_in_conflict
from source_rules.hf4.table.faction import Faction, privilege_idle, privilege_locked
from source_rules.hf4.table.modules import FUTURES, MODULE_1_OR_2, MODULE_2
from source_rules.hf4.table.player import Funds
from source_rules.hf4.table.power import Pushable


class Item(Choice):
    AQUA = "aqua"
    HAND_CARD = "hand-card"
    STACK_CARD = option("stack-card", "Stack cards or FTs")
    STACK = option("stack", "A whole Rocket or outpost")
    CLAIM = option("claim-disk", "A Claim")
    FACTORY = "factory"
    COLONY = "colony"
    CREW = option("crew", "Your Crew, for good")
    PASSAGE = option("crew-passage", "A ride for your Crew or Colonist in their Stack")
    GLORY = option("glory", "A glory chit")
    FUTURE = option("future", module=FUTURES)
    ANCHORED_BERNAL = option("anchored-bernal", module=MODULE_2)
    PROMOTED_CARD = option("promoted-card", module=MODULE_1_OR_2)
    PROMOTED_ROBOT = option("promoted-robot", "A promoted Robot, not emancipated", module=MODULE_2)
    COLONIST = option("colonist", "A Colonist in play, by itself", module=MODULE_2)
    COLONIST_AND_BERNAL = option("colonist-and-bernal", "A Colonist with its Bernal", module=MODULE_2)
    POWERSAT = option("powersat", "A Powersat push")
    FELONIOUS = option("felonious", "Leave to commit Felonies")
    MOONCABLE = option("mooncable", "Dirt by Mooncable")
    SCRUM = option("scrum-troubleshooters", "A repair by Scrum Troubleshooters")
    OTHER_PRIVILEGE = option("other-privilege", "Any other faction privilege")
    FIRST_PLAYER = option("first-player-favor", "The 1st Player's leave for Luna, or legacy vote")
    FACTORY_ASSIST = "factory-assist"
    ON_SITE = option("on-site-operation", "The use of a Claim, Factory, Crew, Colony, Bernal or Colonist")
    ABILITY = option("ability", "A card's Ability, or a Colonist's specialty")


class Moment(Choice):
    OWN_TURN = option("own-turn", "In your Turn, between deeds")
    OPPONENTS_TURN = option("opponents-turn", "In another player's Turn, between deeds")
    MOVEMENT = "during-movement"
    OPERATION = "during-operation"
    FREE_ACTION = "during-free-action"


class Promise(Choice):
    KEPT = "kept"
    BROKEN_SAME_TURN = option("broken-same-turn", "Broken, and due in the Turn of the deal")
    BROKEN_LATER = option("broken-later-turn", "Broken, and due in a later Turn")
    ENFORCED_LATER = option("enforced-later-turn", "Due in a later Turn, and said to bind")


PIECES = (Item.STACK, Item.CLAIM, Item.FACTORY, Item.COLONY)
GOODS = (Item.HAND_CARD, Item.STACK_CARD, Item.PASSAGE, Item.PROMOTED_ROBOT, *PIECES)
PRIVILEGES = (Item.POWERSAT, Item.FELONIOUS, Item.MOONCABLE, Item.SCRUM)


class Negotiation(Funds, Trade, Pushable, Faction):
    item: Item = fact("What do you give or lend?", "One thing at a time.", optional=True)
    amount: int = fact("How much Aqua is given?", "From your Bank.", range=(0, 99), optional=True)
    moment: Moment = fact("When does it change hands?", "Not when it is agreed.", usually=Moment.OWN_TURN)
    promise: Promise = fact("Is a promise in the deal broken?", "By either side.", usually=Promise.KEPT)
    agreed: bool = normal("Do both players agree?", "Nobody can be made to trade.")
    just_traded: bool = rare(
        "Was this card traded from a Hand since its first owner's last Turn began?", "Even back again."
    )
    colocated: bool = normal("Are the two Stacks in the same Space?", "Or does a new Stack form on the spot?")
    spare_piece: bool = normal("Has the receiver the disk, cube or Figure to replace yours?", "In Reserve.")
    discards_out_of_turn: bool = rare(
        "Does the receiver withdraw a piece out of Turn for it?", "To make room."
    )
    third_outpost: bool = rare("Does it give the receiver a third outpost?", "In their own Turn.")
    crew_serves_receiver: bool = rare(
        "Does the carrier use your Crew for more than being Human and its thrust?", "Its ISRU or privilege."
    )
    powersat_ability: bool = rare("Does your Powersat come from a card or a Factory?", "Not from your Crew.")

    def gives(self, *items: Item) -> bool:
        return given(self, "item") and self.item in items


trade = Action(
    "trade",
    "Negotiate or trade with another player",
    Negotiation,
    "N Negotiation",
    phrases=(
        "trade a patent with another player",
        "is a deal binding",
        "break a promise from last turn",
        "sell my glory chit or my factory to another player",
        "trade a card straight back",
        "let my crew ride in an opponent's rocket",
        "borrow an opponent's powersat",
        "make a deal with an enemy",
        "trade a bribe for aqua",
        "negotiate with the other bloc during the war",
        "swap cards with my ally",
        "sell my bribe disks to another player",
    ),
    examples={
        "A glory chit": {"item": "glory"},
        "Enemies": {"politics": "war", "player": "red", "opponent": "yellow", "delegates": []},
    },
    assumes={"pushable": True},
)


@trade.forbid("N Negotiation")
def one_sided_deal(m: Negotiation) -> bool:
    """A deal needs both players to want it."""
    return not m.agreed


@trade.forbid("N Negotiation")
def promise_misjudged(m: Negotiation) -> bool:
    """A deal binds as far as it can be carried out in the Turn in which it is made, and no further."""
    return m.promise in (Promise.BROKEN_SAME_TURN, Promise.ENFORCED_LATER)


@trade.allow("N Negotiation")
def promise_lapses(m: Negotiation) -> bool:
    """A promise for a later Turn is not binding."""
    return m.promise is Promise.BROKEN_LATER


@trade.forbid("Na Timing")
def handed_over_mid_deed(m: Negotiation) -> bool:
    """Cards, Figures and FTs other than Aquas cannot change hands during a move, Operation or free action."""
    return m.moment not in (Moment.OWN_TURN, Moment.OPPONENTS_TURN) and m.item in GOODS


@trade.allow("Na Timing")
def at_any_time(m: Negotiation) -> bool:
    """Deals can be made at any time, in anyone's Turn."""
    return m.moment is not Moment.OWN_TURN


@trade.forbid("Nb Transferable Items")
def not_transferable(m: Negotiation) -> bool:
    """Glory, Futures, Anchored Bernals and promoted cards, but for Robots, cannot be transferred."""
    return m.gives(Item.GLORY, Item.FUTURE, Item.ANCHORED_BERNAL, Item.PROMOTED_CARD)


@trade.forbid("N1 Negotiated Aquas")
def aqua_lacking(m: Negotiation) -> bool:
    """You can give only the Aquas that you have."""
    return given(m, "amount") and given(m, "aqua") and m.amount > m.aqua


@trade.forbid("N2a Academia Restriction")
def traded_on(m: Negotiation) -> bool:
    """A traded Hand card cannot be traded again until its first owner's next Turn begins."""
    return m.just_traded and m.item is Item.HAND_CARD


@trade.forbid("N3 Negotiated Transfer", "G1 Cargo Transfer")
def teleported(m: Negotiation) -> bool:
    """Traded cards and FTs stay in their Space, in a Stack of their new owner's."""
    return not m.colocated and m.item in (Item.STACK_CARD, Item.PASSAGE, Item.PROMOTED_ROBOT)


@trade.forbid("N3b Component Limits")
def no_piece(m: Negotiation) -> bool:
    """The receiver must replace the piece with one of their own, within their limits."""
    return not m.spare_piece and m.item in PIECES


@trade.allow("N3b Component Limits")
def outpost_on_loan(m: Negotiation) -> bool:
    """A player who gains a third outpost must be down to two by the end of their Turn."""
    return m.third_outpost


@trade.forbid("N3c Free Actions")
def room_made_out_of_turn(m: Negotiation) -> bool:
    """Only the active player takes free actions, so nobody else may withdraw a piece to make room."""
    return m.discards_out_of_turn


@trade.forbid("B6 Crew Cards", "N3d Crew")
def crew_traded(m: Negotiation) -> bool:
    """A Crew is never traded. In an opponent's Stack it gives them only its thrust and a Human presence."""
    return m.gives(Item.CREW) or m.crew_serves_receiver


@trade.forbid("N4 Negotiated Faction", "Nb Transferable Items")
def privilege_not_lendable(m: Negotiation) -> bool:
    """Of the faction privileges, only Powersat, Felonious, Mooncable and Scrum Troubleshooters are lent."""
    return m.gives(Item.OTHER_PRIVILEGE)


@trade.forbid("B6a Faction Privilege", "K2e Anarchy Event")
def idle_privilege_lent(m: Negotiation) -> bool:
    """A faction privilege that is locked, or suspended by Anarchy or War, cannot be lent."""
    if not m.gives(*PRIVILEGES) or (m.item is Item.POWERSAT and m.powersat_ability):
        return False
    return privilege_locked(m) or (m.item is not Item.FELONIOUS and privilege_idle(m))


@trade.forbid("N4a Powersat")
def nothing_to_push(m: Negotiation) -> bool:
    """A Powersat pushes only a Spacecraft with the push icon."""
    return not m.pushable and m.item is Item.POWERSAT


@trade.forbid("N7 Negotiated Abilities")
def ability_afar(m: Negotiation) -> bool:
    """An Ability or specialty is shared only with a Colocated Stack."""
    return not m.colocated and m.item is Item.ABILITY


def allow_trading(name: str, items: tuple[Item, ...], says: str, *clauses: str) -> None:
    trade.explain(name, lambda m: mentioned(m, "item") and m.item in items, says, *clauses)


allow_trading("robots", (Item.PROMOTED_ROBOT,), "A Robot may be traded, even if promoted.", "Nb Transferable")
allow_trading("aqua", (Item.AQUA,), "Aquas pass between players freely.", "N1 Negotiated Aquas")
allow_trading(
    "hand_cards", (Item.HAND_CARD,), "Hand cards may pass to another Hand.", "N2 Negotiated Transfer"
)
allow_trading(
    "figures",
    (Item.STACK_CARD, *PIECES),
    "Stacks, Claims, Factories and Colonies may change owners, who put their own pieces in place.",
    "N3 Negotiated Transfer",
    "N3a Stacked Tokens",
)
allow_trading("passage", (Item.PASSAGE,), "Your Crew may ride with an opponent, and stays yours.", "N3d Crew")
allow_trading("push", (Item.POWERSAT,), "A Powersat may push any pushable Spacecraft.", "N4a Powersat")
allow_trading(
    "felonies", (Item.FELONIOUS,), "The Felonious player may let another commit Felonies.", "N4b Felonious"
)
allow_trading("dirt", (Item.MOONCABLE,), "Mooncable may refuel another player's Rocket.", "N4c Mooncable")
allow_trading(
    "repair", (Item.SCRUM,), "Scrum Troubleshooters may repair any Stack before it rolls.", "N4d Scrum"
)
allow_trading(
    "favor",
    (Item.FIRST_PLAYER,),
    "The 1st Player may bargain over Luna and legacy votes.",
    "N4e 1st Player",
    "N6b Lunar",
)
allow_trading(
    "assist", (Item.FACTORY_ASSIST,), "A Factory may assist another player.", "N5 Negotiated Factory"
)
allow_trading(
    "on_site", (Item.ON_SITE,), "What you have on a Site may serve another's Operation.", "N6 Negotiated"
)
allow_trading("ability", (Item.ABILITY,), "An Ability may be shared with a Colocated Stack.", "N7 Negotiated")
trade.include(trade_in_conflict)
