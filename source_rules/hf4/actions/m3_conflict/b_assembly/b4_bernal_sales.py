"""Selling a product at another player's Bernal (3B4)."""

from kg.rules import Action, Gap, book, check, define, in_play, normal, on_request, rare, stated
from source_rules.hf4.actions.m3_conflict.d_war.d5c_deals import Deal, deals, enemy_deal
from source_rules.hf4.table.bernal import MatchingDirtside
from source_rules.hf4.table.blocs import enemies
from source_rules.hf4.table.factory import StockPrice
from source_rules.hf4.table.politics import EMPIRE, Politics, war_or_anarchy


class BernalSale(Deal, MatchingDirtside, StockPrice):
    individuality: bool = normal(
        "In peace, is the individuality Law in force for you?",
        "Freedom to Roam, as the Active Law or by lobbying. No Law holds in War or Anarchy.",
    )
    own_bernal: bool = rare("Is the Bernal your own?", "For your ET Home Bernal, see the free market.")
    white_side: bool = rare("Is the card White-Side up?", "A product is Black-Side up.")
    refused: bool = rare(
        "Does the Bernal's owner refuse the sale?", "The ruling is on whether it goes ahead."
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
    assumes={"politics": Politics.PEACE},
    asks=("matching_dirtside",),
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
    """The Bernal's owner may draw {buyer_cards} patent card."""
    return book.buyer_cards


@sell_at_bernal.forbid("3B4e Bernal Sales Benefits")
def drawn_from_elsewhere(m: BernalSale) -> bool:
    """The Bernal's owner draws from the top of a patent deck."""
    return not m.from_deck_top


check(sell_at_bernal, "price", "Aqua from the Pool", sale_proceeds)
check(sell_at_bernal, "may_refuse", "The owner may refuse", may_refuse, shown=on_request)
check(sell_at_bernal, "cards_drawn", "Cards for the Bernal's owner", cards_drawn, at_most=True)
