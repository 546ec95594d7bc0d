"""Paying FINAO: the war restriction and the doubled cost (3B5a, 3D5e, 3F2f)."""

from enum import StrEnum

from kg.rules import Action, Gap, check, define, fact, given, in_play, stated

from ..politics.petitions import Petitioner, Plea, own_extremist, restrict
from ..shorthand import count, rare
from ..terms import WARTIME, Ideology
from ..war import war_or_anarchy
from .money import AQUA_PER_BEAD


class Payee(StrEnum):
    POOL = "pool"
    GOLDEN_APPLES = "golden-apples-player"


class Finao(Petitioner):
    isotope_produced: bool = rare(
        "Has anyone produced a gold bead yet?", "Even one since spent.", module="module-1"
    )
    launcher_anchored: bool = rare(
        "Has a Lofstrom Loop or GEO Space Elevator been Anchored as a Home Bernal?",
        "By anyone, at any time.",
        module="module-2",
    )
    et_home_anchored: bool = rare("Has any ET Home Bernal been Anchored?", "At any time.", module="module-2")
    golden_apples: bool = rare("Has another player completed Golden Apples?", "The Future.", module="futures")
    own_golden_apples: bool = rare("Have you completed Golden Apples?", "The Future.", module="futures")
    open_source: bool = rare("Do you use the Open Source privilege?", "It changes the core cost.")
    core_cost: int = fact(
        "What would FINAO cost you by the core book, before doubling?",
        "See H7e in your own copy.",
        range=(0, 9),
        optional=True,
    )
    paid: int = stated("How much Aqua is paid, after any change?", (0, 40))
    gold_beads: int = count("How many gold beads are handed over?", "From your Bank.", 4, module="module-1")
    stated_change: int = stated("How much Aqua comes back as change?", (0, 40), module="module-1")
    stated_multiplier: int = stated("How many times the core cost is charged?", (1, 8))
    stated_payee: Payee = stated("Who is said to get the payment?")


pay_finao = Action(
    "pay-finao",
    "Pay FINAO to skip a hazard roll",
    Finao,
    "3D5e No FINAO",
    phrases=(
        "pay FINAO",
        "failure is not an option during the war",
        "pay the programmers to skip a hazard roll",
        "is FINAO doubled",
        "pay for a hazard with a gold bead",
        "avoid the crash roll by paying aqua",
    ),
    examples={
        "Gray pays in gold": {"politics": "war", "player": "gray", "isotope_produced": True, "gold_beads": 1}
    },
)


@restrict(pay_finao, Ideology.INDIVIDUALITY, "3D5e No FINAO")
def no_finao(m: Finao) -> bool:
    """In War or Anarchy, FINAO needs a petition in individuality."""
    return war_or_anarchy(m)


@no_finao.unless("3D3 Petition", "3D3a An Extremist Delegate")
def gray_extremist(m: Finao) -> bool:
    """By the example at 3B5b, Gray's extremist lifts the restriction with no word said."""
    return not m.petitions and own_extremist(Plea(m, Ideology.INDIVIDUALITY))


@no_finao.unless("3F2f Golden Apples")
def golden_apples(m: Finao) -> bool:
    """Once anyone completes Golden Apples, FINAO is free of the restriction for all."""
    return m.golden_apples or m.own_golden_apples


@define("3B5a 2X FINAO")
def doubled(m: Finao) -> bool:
    """The first gold bead, launcher Home Bernal or ET Home Bernal doubles FINAO, once and for all players."""
    return m.isotope_produced or (in_play("module-2") and (m.launcher_anchored or m.et_home_anchored))


doubled_without_gold = Gap(
    "3B5a 2X FINAO",
    why="Two causes of doubling need only Module 2, but the rule stands in a section for Module 1.",
    readings=("They double the cost without Module 1.", "Without Module 1 nothing doubles it."),
)
core_finao = Gap(
    "3D5e No FINAO",
    "3B5a 2X FINAO",
    why="The cost of FINAO is in H7e of the core book, which is not at hand.",
    external="H7e",
)


@define("3D5e No FINAO", "3B5a 2X FINAO")
def multiplier(m: Finao) -> int:
    """FINAO costs what the core book says, or twice that once it has been doubled."""
    if in_play("module-2 and not module-1") and (m.launcher_anchored or m.et_home_anchored):
        return 2 if doubled_without_gold() else 1
    return 2 if doubled(m) else 1


@define("3D5e No FINAO", "3B5a 2X FINAO")
def finao_cost(m: Finao) -> int:
    """FINAO costs what the core book says; doubled, that is 8 Aqua by the example at 3B5b."""
    if doubled(m) and not (m.open_source or given(m, "core_cost")):
        return 8
    return multiplier(m) * core_finao.chart(lambda: m.core_cost, suggest=None if m.open_source else 4)


@define("3B5b Blue/Gold")
def finao_change(m: Finao) -> int:
    """A gold bead pays 10 Aqua, and the rest comes back as change."""
    return max(0, AQUA_PER_BEAD * m.gold_beads - finao_cost(m))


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

check(pay_finao, "cost", "Cost in Aqua", finao_cost)
check(pay_finao, "multiplier", "Times the core cost", multiplier, shown=doubled)
check(pay_finao, "change", "Change in Aqua", finao_change, shown=lambda m: bool(m.gold_beads))
check(pay_finao, "payee", "Paid to", payee, shown=lambda m: m.golden_apples)
