"""Deals with enemies, and bribes as goods (3B1, 3D5c)."""

from kg.rules import Choice, Gap, Rules, define, fact, given, normal, option, rare
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.blocs import Rivals, enemies
from source_rules.hf4.table.modules import MODULE_3
from source_rules.hf4.table.petitions import (
    Petitioner,
    Plea,
    honor_petitioned,
    own_extremist,
    restrict,
    seated,
)
from source_rules.hf4.table.player import Color
from source_rules.hf4.table.politics import war_or_anarchy


class Deal(Rivals, Petitioner):
    partner_in_honor: bool = rare(
        "Has the other player a delegate of their own in honor?",
        "One side's petition is enough for both.",
        module="module-3",
    )
    white_extremist: bool = normal(
        "If the other player is White, is White's extremist still on its chit?",
        "It sits in honor.",
        module="module-3",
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


class BribeUse(Choice):
    NONE = "none"
    TRADED = option("traded", module=MODULE_3)
    FOR_PERMISSION = option("for-permission", module=MODULE_3)


class Trade(Deal):
    bribe: BribeUse = fact(
        "Does a bribe disk change hands in the deal?",
        "Traded: sold, swapped or given away. For-permission: the price of a petition, a leave "
        "or an Ability.",
        usually=BribeUse.NONE,
        module="module-3",
    )


trade_in_conflict: Rules[Trade] = Rules()
trade_in_conflict.include(deals)

bribes_in_examples = Gap(
    "3B1 Bribes",
    "3D5c No Enemy Negotiation",
    why="3B1 allows bribes in deals only in peace, yet the examples at 3D, 3D5c and 3F2h pay one "
    "for a favor in War.",
    readings=("The rule holds, and the bribe cannot be paid.", "The examples hold, and it can."),
)


@trade_in_conflict.forbid("3B1 Bribes")
def bribes_frozen(m: Trade) -> bool:
    """Bribes can be traded only in peacetime."""
    if m.bribe is BribeUse.NONE or not war_or_anarchy(m):
        return False
    return m.bribe is BribeUse.TRADED or bribes_in_examples()


trade_in_conflict.explain(
    "allies_deal",
    lambda m: war_or_anarchy(m) and not enemies(m),
    "Allies negotiate freely: only a deal between enemies is restricted.",
    "3D5c No Enemy Negotiation",
)


trade_in_conflict.explain(
    "bribes_traded",
    lambda m: m.bribe is not BribeUse.NONE and not war_or_anarchy(m),
    "In peacetime, bribes may be traded like anything else.",
    "3B1 Bribes",
)
