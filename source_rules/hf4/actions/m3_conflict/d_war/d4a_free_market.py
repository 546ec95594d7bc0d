"""Selling cards on the free market (3D4a, 3F1f)."""

from kg.rules import Choice, Rules, define, fact, option, rare, stated
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.bernal import EtHome, MatchingDirtside, et_home_needed, et_homes
from source_rules.hf4.table.card import Side, Sided
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.petitions import Petitioner, lifted_by_petition, restrict
from source_rules.hf4.table.politics import war_or_anarchy


class Source(Choice):
    HAND = option("hand", "Your Hand")
    BANK = option("leo", "A Stack in LEO, or at your Home Bernal")
    ELSEWHERE = option("elsewhere", "A Stack anywhere else")


class Sale(Petitioner, EtHome, MatchingDirtside, Sided):
    sold_from: Source = fact(
        "Where is the card that you sell?",
        "A card in your Hand is neither White-Side nor Black-Side.",
        follows=lambda said: said.side and (Source.HAND if said.side is Side.WHITE else Source.BANK),
    )
    cards_sold: int = fact(
        "How many cards are sold?", "All in one operation.", range=(1, 9), usually=1, words=("cards",)
    )
    stated_price: int = stated("How much Aqua is taken in all?", (0, 99))
    chart_price: int = fact(
        "What price does the Exploitation Track show for it?",
        "Or give its stock price.",
        range=(0, 20),
        optional=True,
    )
    at_leo: bool = rare(
        "Is the card sold in LEO, not at that Bernal?", "Only with an ET Home Bernal.", module=MODULE_2
    )

    def is_product(self) -> bool:
        return self.sold_from is not Source.HAND


free_market_in_conflict: Rules[Sale] = Rules()


@restrict(free_market_in_conflict, Ideology.FREEDOM, "3D4a Limited Free Market")
def black_market_closed(m: Sale) -> bool:
    """In War or Anarchy, selling a Black-Side Card needs a petition in freedom."""
    return m.is_product() and war_or_anarchy(m)


@define("3D4a Limited Free Market")
def price_capped(m: Sale) -> bool:
    """In War or Anarchy a White-Side card fetches {wartime_card_price} Aqua, short of a petition."""
    return not m.is_product() and war_or_anarchy(m)


lifted_by_petition(price_capped, lambda _: Ideology.FREEDOM)


@free_market_in_conflict.forbid("3F1f LEO Bypassed")
def sold_in_leo(m: Sale) -> bool:
    """With an ET Home Bernal, Black-Side Cards are sold there and no longer in LEO."""
    return m.at_leo and m.et_home and m.is_product()


@free_market_in_conflict.forbid("3F1f LEO Bypassed", "3B4a No Snow")
def snow_at_home(m: Sale) -> bool:
    """An ET Home Bernal buys no card of the same Spectral Type as one of its Dirtsides."""
    return m.matching_dirtside and m.is_product()


@free_market_in_conflict.allow("3F1f LEO Bypassed")
def sold_at_home(m: Sale) -> bool:
    """Black-Side Cards are sold at the ET Home Bernal."""
    return m.et_home and m.is_product()


free_market_in_conflict.include(et_homes, when=lambda m: m.et_home)


free_market_in_conflict.include(et_home_needed, when=sold_at_home)
