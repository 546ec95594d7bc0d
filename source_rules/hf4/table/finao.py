"""Paying to skip a Hazard Roll (H7e). Module 3 doubles the price and restricts the payment."""

from kg.rules import Rules, book, check, define, fact, given, rare
from source_rules.hf4.table.faction import Privilege, Privileged, privilege_idle, privilege_locked
from source_rules.hf4.table.modules import ET_HOMES, FUTURES, MODULE_1, MODULE_2
from source_rules.hf4.table.petitions import Petitioner
from source_rules.hf4.table.player import Funds, Payment
from source_rules.hf4.table.politics import WARTIME


class FinaoPayer(Petitioner, Privileged, Funds, Payment):
    open_source: bool = rare("Do you use the Open Source privilege?", "It makes FINAO cheaper.")
    isotope_produced: bool = rare(
        "Has anyone produced a gold bead yet?",
        "Even one since spent.",
        module=MODULE_1,
        follows=lambda said: bool(said.gold_beads),
    )
    launcher_anchored: bool = rare(
        "Has a Lofstrom Loop or GEO Space Elevator been Anchored as a Home Bernal?",
        "By anyone, at any time.",
        module=MODULE_2,
    )
    et_home_anchored: bool = rare(
        "Has any ET Home Bernal been Anchored?",
        "At any time.",
        module=ET_HOMES,
        follows=lambda said: bool(said.builder),
    )
    golden_apples: bool = rare("Has another player completed Golden Apples?", "The Future.", module=FUTURES)
    own_golden_apples: bool = rare("Have you completed Golden Apples?", "The Future.", module=FUTURES)
    core_cost: int = fact(
        "Does a card give you another price for FINAO?",
        "The price before any doubling. Leave it out for the book's own.",
        range=(0, 9),
        optional=True,
    )

    def rolls_skipped(self) -> int:
        return 1

    def gold_exists(self) -> bool:
        return self.isotope_produced

    def means(self) -> int:
        """What the player can pay with, in Aqua."""
        return self.aqua


finao: Rules[FinaoPayer] = Rules()
"""Include these `when` FINAO is paid."""


@define("H7e FINAO Exception")
def undoubled_price(m: FinaoPayer) -> int:
    """FINAO costs {finao_price} Aqua for each Hazard Roll."""
    return m.core_cost if given(m, "core_cost") else book.finao_price


def uses_open_source(m: FinaoPayer) -> bool:
    listed = m.open_source or m.privilege is Privilege.OPEN_SOURCE
    return listed and not (given(m, "core_cost") or privilege_locked(m) or privilege_idle(m))


@undoubled_price.instead("B6a Faction Privilege", when=uses_open_source)
def open_source_price(m: FinaoPayer) -> int:
    """With the Open Source privilege, FINAO costs {open_source_price} Aqua."""
    return book.open_source_price


@define("H7e FINAO Exception")
def finao_price(m: FinaoPayer) -> int:
    """Each Hazard Roll that you skip is paid for by itself."""
    return undoubled_price(m)


@define("H7e FINAO Exception")
def price_paid(m: FinaoPayer) -> int:
    """You pay the price of FINAO, unless a Colonist's Ability lowers it."""
    return finao_price(m)


@define("H7e FINAO Exception")
def finao_cost(m: FinaoPayer) -> int:
    """FINAO costs {finao_price} Aqua for each roll, unless a privilege or a module changes the price."""
    return m.rolls_skipped() * price_paid(m)


check(finao, "cost", "Cost in Aqua", finao_cost)


@finao.forbid(
    "H7e FINAO Exception",
    "F1c Aquas",
    because=lambda m: f"FINAO costs {finao_cost(m)} Aqua, and you have {m.means()}.",
)
def too_poor_for_finao(m: FinaoPayer) -> bool:
    """FINAO is paid with the Aqua in your Bank."""
    return given(m, "aqua") and m.means() < finao_cost(m)


@finao.forbid("H7e FINAO Exception", "1D2c Casus Belli Futures", module="futures and not module-3")
def no_finao_in_war(m: FinaoPayer) -> bool:
    """In a War of Independence, nobody may pay for FINAO."""
    return m.politics in WARTIME
