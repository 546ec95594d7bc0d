"""An ET Home Bernal as the Bank (3F1a, 3F1f)."""

from kg.rules import given
from source_rules.hf4.actions.f_fuel.f1_bank import Banking, Errand, Place, use_bank
from source_rules.hf4.table.bernal import Home


@use_bank.allow("3F1a Bank")
def bank_moves_out(m: Banking) -> bool:
    """An ET Home Bernal becomes your Bank, and your Aqua moves there."""
    return m.home is Home.ET_HOME_BERNAL and m.errand is Errand.BANK


@use_bank.allow("3F1f LEO Bypassed")
def leo_bypassed(m: Banking) -> bool:
    """An ET Home Bernal takes the place of LEO for all but boosting."""
    return m.home is Home.ET_HOME_BERNAL and m.errand is not Errand.BANK


@use_bank.forbid("3F1f LEO Bypassed")
def leo_still_used(m: Banking) -> bool:
    """An ET Home Bernal takes the place of LEO for all but boosting."""
    return leo_bypassed(m) and given(m, "stated_place") and m.stated_place is Place.LEO
