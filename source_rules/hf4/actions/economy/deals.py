"""Deals between players: negotiation, bribes as goods, and sales at another's Bernal (3B1, 3B4, 3D5c)."""

from enum import StrEnum

from kg.rules import Action, Gap, Rules, check, define, fact, given, in_play, stated

from ..politics.petitions import Petitioner, Plea, honor_petitioned, own_extremist, restrict, seated
from ..shorthand import explain, normal, on_request, rare
from ..terms import EMPIRE, Color, Ideology, Politics
from ..war import Rivals, enemies, politics_fact, war_or_anarchy


class Deal(Rivals, Petitioner):
    partner_in_honor: bool = rare(
        "Has the other player a delegate of their own in honor?", "One side's petition is enough for both."
    )
    white_extremist: bool = normal(
        "If the other player is White, is White's extremist still on its chit?", "It sits in honor."
    )


deals: Rules[Deal] = Rules()


@restrict(deals, Ideology.HONOR, "3D5c No Enemy Negotiation")
def enemy_deal(m: Deal) -> bool:
    """In War or Anarchy, a deal between enemies needs a petition in honor."""
    return war_or_anarchy(m) and enemies(m)


@define("3D5c No Enemy Negotiation")
def white_envoy(m: Deal) -> bool:
    """While White's extremist is on its chit, White may deal with anyone."""
    return m.opponent is Color.WHITE and m.white_extremist and not m.opponent_defected


@white_envoy.unless("3Ae Modified Future Wars")
def no_extremists(m: Deal) -> bool:
    """This variant has no extremists, so White needs a delegate in honor like anyone else."""
    return True


@enemy_deal.unless("3D5c No Enemy Negotiation", "3D3 Petition")
def partner_petitions(m: Deal) -> bool:
    """The other player's own delegate in honor allows the deal, as White's extremist always does."""
    if m.partner_in_honor or not given(m, "opponent"):
        return m.partner_in_honor
    if white_envoy(m):
        return True
    return any(given(d, "color") and d.color is m.opponent for d in seated(Plea(m, Ideology.HONOR)))


@enemy_deal.unless("3D5c No Enemy Negotiation", "3D3 Petition")
def honor_allows(m: Deal) -> bool:
    """Anyone's petition in honor allows the deal, and White's extremist lets White deal at any time."""
    return honor_petitioned(m) or (not m.petitions and own_extremist(Plea(m, Ideology.HONOR)))


class BribeUse(StrEnum):
    NONE = "none"
    TRADED = "traded"
    FOR_PERMISSION = "for-permission"


class Trade(Deal):
    bribe: BribeUse = fact(
        "Does a bribe disk change hands in the deal?",
        "Traded: sold, swapped or given away. For-permission: the price of a petition, a leave "
        "or an Ability.",
        usually=BribeUse.NONE,
    )


trade = Action(
    "trade",
    "Negotiate or trade with another player",
    Trade,
    "3D5c No Enemy Negotiation",
    phrases=(
        "make a deal with an enemy",
        "trade a bribe for aqua",
        "negotiate with the other bloc during the war",
        "borrow an opponent's powersat",
        "swap cards with my ally",
        "sell my bribe disks to another player",
    ),
    examples={"Enemies": {"politics": "war", "player": "red", "opponent": "yellow", "delegates": []}},
)
trade.include(deals)

bribes_in_examples = Gap(
    "3B1 Bribes",
    "3D5c No Enemy Negotiation",
    why="3B1 allows bribes in deals only in peace, yet the examples at 3D, 3D5c and 3F2h pay one "
    "for a favor in War.",
    readings=("The rule holds, and the bribe cannot be paid.", "The examples hold, and it can."),
)


@trade.forbid("3B1 Bribes")
def bribes_frozen(m: Trade) -> bool:
    """Bribes can be traded only in peacetime."""
    if m.bribe is BribeUse.NONE or not war_or_anarchy(m):
        return False
    return m.bribe is BribeUse.TRADED or bribes_in_examples()


class BernalSale(Deal):
    politics: Politics = politics_fact(Politics.PEACE)
    matching_dirtside: bool = fact(
        "Is the Bernal Adjacent to a Dirtside of the card's Spectral Type?",
        "An unclaimed Site is no Dirtside.",
    )
    individuality: bool = normal(
        "In peace, is the individuality Law in force for you?",
        "Freedom to Roam, as the Active Law or by lobbying. No Law holds in War or Anarchy.",
    )
    own_bernal: bool = rare("Is the Bernal your own?", "For your ET Home Bernal, see the free market.")
    white_side: bool = rare("Is the card White-Side up?", "A product is Black-Side up.")
    refused: bool = rare(
        "Does the Bernal's owner refuse the sale?", "The ruling is on whether it goes ahead."
    )
    stock_price: int = fact(
        "What is the stock price of the card's Spectral Type?",
        "See the Exploitation Track.",
        range=(1, 10),
        words=("price",),
    )
    stated_price: int = stated("How much Aqua does the seller take from the Pool?", (0, 99))
    stated_cards_drawn: int = stated("How many patent cards does the Bernal's owner draw?", (0, 9))
    stated_may_refuse: bool = stated("Is the owner said to be free to refuse?")
    from_deck_top: bool = normal("Is the owner's card the top one of a patent deck?", "Of any deck.")


sell_at_bernal = Action(
    "sell-at-bernal",
    "Sell a Black-Side Card at another player's Bernal",
    BernalSale,
    "3B4 Expanded Freedom",
    phrases=(
        "sell a black card at an opponent's bernal",
        "freedom to roam sale",
        "can my ally refuse to buy my product",
        "deliver a product to the enemy bernal under a white flag",
        "no snow to inuits",
        "what does the bernal owner get from my sale",
    ),
    examples={
        "To an ally": {"politics": "peace", "relation": "ally", "matching_dirtside": False, "stock_price": 8}
    },
)


@sell_at_bernal.forbid("3B4 Expanded Freedom")
def no_treaty(m: BernalSale) -> bool:
    """In peace, the sale rests on the individuality Law."""
    return not war_or_anarchy(m) and (m.politics in EMPIRE or not m.individuality)


@sell_at_bernal.allow("3B4 Expanded Freedom", "3A3f Lobby")
def wartime_sale(m: BernalSale) -> bool:
    """War and Anarchy void every Law, but 3B4b expressly keeps the sale to an ally open then."""
    return war_or_anarchy(m) and not enemies(m)


@sell_at_bernal.forbid("3B4 Expanded Freedom")
def not_for_sale(m: BernalSale) -> bool:
    """The treaty covers only Black-Side Cards, taken to a Bernal that is not your own."""
    return m.own_bernal or m.white_side


@sell_at_bernal.forbid("3B4a No Snow")
def snow(m: BernalSale) -> bool:
    """A Bernal buys no card of the same Spectral Type as one of its Dirtsides."""
    return m.matching_dirtside


refusal_without_blocs = Gap(
    "3B4b Refusal",
    "3Ad Age of Piracy",
    why="Only allies are bound to buy, and the Age of Piracy has no blocs to make allies or enemies.",
    readings=("Anyone may refuse.", "Nobody may refuse."),
)


@define("3B4b Refusal")
def may_refuse(m: BernalSale) -> bool:
    """An ally cannot turn the sale down; an enemy can."""
    return refusal_without_blocs() if in_play("age-of-piracy") else enemies(m)


@sell_at_bernal.allow("3B4b Refusal")
def ally_must_buy(m: BernalSale) -> bool:
    """An ally cannot turn the sale down, in War or peace."""
    return not in_play("age-of-piracy") and not enemies(m)


refusal_in_peace = Gap(
    "3B4b Refusal",
    why="The book binds allies, and lets enemies refuse in War or Anarchy, but is silent on the "
    "other bloc in peace.",
    readings=("The other bloc may refuse in peace too.", "Nobody may refuse in peace."),
)


@sell_at_bernal.forbid("3B4c White Flag")
def turned_down(m: BernalSale) -> bool:
    """A sale to an enemy must be agreed."""
    if in_play("age-of-piracy"):
        return m.refused and refusal_without_blocs()
    return m.refused and enemies(m) and (war_or_anarchy(m) or refusal_in_peace())


sell_at_bernal.include(deals)


@sell_at_bernal.forbid("3B4c White Flag")
def no_white_flag(m: BernalSale) -> bool:
    """In War or Anarchy, a sale to an enemy needs a delegate in honor."""
    return enemy_deal(m)


@define("3B4d Your Sales Benefits")
def sale_proceeds(m: BernalSale) -> int:
    """The seller takes the factory stock price from the Pool."""
    return m.stock_price


@define("3B4e Bernal Sales Benefits")
def cards_drawn(m: BernalSale) -> int:
    """The Bernal's owner may draw one patent card."""
    return 1


@sell_at_bernal.forbid("3B4e Bernal Sales Benefits")
def greedy_buyer(m: BernalSale) -> bool:
    """The Bernal's owner may draw one card at most, from the top of a patent deck."""
    return not m.from_deck_top or (given(m, "stated_cards_drawn") and m.stated_cards_drawn > cards_drawn(m))


check(sell_at_bernal, "price", "Aqua from the Pool", sale_proceeds)
check(sell_at_bernal, "may_refuse", "The owner may refuse", may_refuse, shown=on_request)
sell_at_bernal.show("cards_drawn", "Cards for the Bernal's owner", cards_drawn)


explain(
    trade,
    lambda m: m.bribe is not BribeUse.NONE and not war_or_anarchy(m),
    "In peacetime, bribes may be traded like anything else.",
    "3B1 Bribes",
)
explain(
    trade,
    lambda m: war_or_anarchy(m) and not enemies(m),
    "Allies negotiate freely: only a deal between enemies is restricted.",
    "3D5c No Enemy Negotiation",
)
