"""The Operations that a War of Independence shuts down when Module 3 is not in play (1D2c, glossary)."""

from kg.rules import Rules
from source_rules.hf4.table.politics import WARTIME, Times

earth_operations: Rules[Times] = Rules()


@earth_operations.forbid("1D2c Casus Belli", module="not module-3")
def cut_off_from_earth(m: Times) -> bool:
    """A War of Independence allows no income, fundraising, auction, free market, boost or delivery."""
    return m.politics in WARTIME
