"""Paying FINAO: the war restriction and the doubled cost (3B5a, 3D5e, 3F2f)."""

from kg.rules import Choice, Gap, Rules, book, check, define, given, in_play, option, stated
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.bernal import LAUNCHERS, Home, at_home
from source_rules.hf4.table.finao import (
    FinaoPayer,
    finao,
    finao_cost,
    finao_price,
    undoubled_price,
    uses_open_source,
)
from source_rules.hf4.table.modules import FUTURES
from source_rules.hf4.table.petitions import Plea, own_extremist, restrict
from source_rules.hf4.table.player import GoldBeads
from source_rules.hf4.table.politics import WARTIME, war_or_anarchy


class Payee(Choice):
    POOL = option("pool", "Pool")
    GOLDEN_APPLES = option("golden-apples-player", "Golden Apples player", module=FUTURES)


class Finao(FinaoPayer, GoldBeads):
    stated_change: int = stated("How much Aqua comes back as change?", (0, 40), module="module-1")
    stated_multiplier: int = stated("How many times the core cost is charged?", (1, 8))
    stated_payee: Payee = stated("Who is said to get the payment?")

    def gold_exists(self) -> bool:
        return self.isotope_produced or (not given(self, "isotope_produced") and self.gold_beads > 0)

    def means(self) -> int:
        return self.aqua + (book.aqua_per_bead * self.gold_beads if in_play("module-3") else 0)


pay_finao_in_conflict: Rules[Finao] = Rules()


@restrict(finao, Ideology.INDIVIDUALITY, "3D5e No FINAO")
def no_finao(m: FinaoPayer) -> bool:
    """In War or Anarchy, FINAO needs a petition in individuality."""
    return war_or_anarchy(m)


@no_finao.unless("3D3 Petition", "3D3a An Extremist Delegate")
def gray_extremist(m: FinaoPayer) -> bool:
    """By the example at 3B5b, Gray's extremist lifts the restriction with no word said."""
    return not m.petitions and own_extremist(Plea(m, Ideology.INDIVIDUALITY))


@no_finao.unless("3F2f Golden Apples")
def golden_apples(m: FinaoPayer) -> bool:
    """Once anyone completes Golden Apples, FINAO is free of the restriction for all."""
    return m.golden_apples or m.own_golden_apples


@pay_finao_in_conflict.forbid("A2d The Modular Rule", module="not module-1")
def no_gold(m: Finao) -> bool:
    """Gold beads belong to Module 1, which is not in play."""
    return m.gold_beads > 0


def doubling_bernal(m: FinaoPayer) -> bool:
    """Somebody has anchored one, as the player's own Home Bernal may show."""
    anchored = m.launcher_anchored or m.et_home_anchored
    return in_play("module-2") and (anchored or m.home is Home.ET_HOME_BERNAL or at_home(m, *LAUNCHERS))


@define("3B5a 2X FINAO")
def doubled(m: FinaoPayer) -> bool:
    """The first gold bead, launcher Home Bernal or ET Home Bernal doubles FINAO, once and for all players."""
    return m.gold_exists() or doubling_bernal(m)


doubled_without_gold = Gap(
    "3B5a 2X FINAO",
    why="Two causes of doubling need only Module 2, but the rule stands in a section for Module 1.",
    readings=("They double the cost without Module 1.", "Without Module 1 nothing doubles it."),
)


@define("3D5e No FINAO", "3B5a 2X FINAO")
def multiplier(m: FinaoPayer) -> int:
    """FINAO costs what the core book says, or twice that once it has been doubled."""
    if in_play("not module-1") and doubling_bernal(m):
        return book.finao_multiplier if doubled_without_gold() else 1
    return book.finao_multiplier if doubled(m) else 1


@finao_price.instead("3B5a 2X FINAO", "3D5e No FINAO", when=doubled)
def doubled_price(m: FinaoPayer) -> int:
    """Once it is doubled, the usual price of FINAO is {doubled_finao_price} Aqua."""
    if uses_open_source(m) or given(m, "core_cost"):
        return multiplier(m) * undoubled_price(m)
    return book.doubled_finao_price


@finao_price.instead(
    "3D5e No FINAO", "3B5a 2X FINAO", when=lambda m: multiplier(m) > 1, module="not module-1"
)
def price_without_gold(m: FinaoPayer) -> int:
    """A launcher Home Bernal or an ET Home Bernal doubles FINAO, if that rule holds without Module 1."""
    return multiplier(m) * undoubled_price(m)


@define("3B5b Blue/Gold")
def finao_change(m: Finao) -> int:
    """A gold bead pays {aqua_per_bead} Aqua, and the rest comes back as change."""
    return max(0, book.aqua_per_bead * m.gold_beads - finao_cost(m))


@define("3F2f Golden Apples")
def payee(m: Finao) -> Payee:
    """During the War, the player who completed Golden Apples gets what others pay for FINAO."""
    collects = in_play("futures") and m.golden_apples and (m.politics in WARTIME or apples_in_peace())
    return Payee.GOLDEN_APPLES if collects else Payee.POOL


apples_in_peace = Gap(
    "3F2f Golden Apples",
    why="3F2f hands over the payments made during the War; the closing summary sets no such limit.",
    readings=("They are collected at all times.", "They are collected only during the War."),
)

check(pay_finao_in_conflict, "multiplier", "Times the core cost", multiplier, shown=doubled)
check(pay_finao_in_conflict, "change", "Change in Aqua", finao_change, shown=lambda m: bool(m.gold_beads))
check(pay_finao_in_conflict, "payee", "Paid to", payee, shown=lambda m: m.golden_apples)
