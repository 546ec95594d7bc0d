"""The limits on making isotope fuel (E5.3, R5)."""

from kg.rules import Rules, at_issue, given, mentioned
from source_rules.hf3.actions.i_operations.i08_refuel_facts import Refuel
from source_rules.hf3.table.site import letter_of

isotope: Rules[Refuel] = Rules()


@isotope.forbid(
    "E5.3 Isotope Fuel Type",
    "I8.1 Factory Refuel Op",
    because=lambda m: f"This site makes isotope {letter_of(m.site)}, not {m.isotope_type}.",
)
def isotope_mislabeled(m: Refuel) -> bool:
    """Isotope has the letter of the site that makes it."""
    return given(m, "isotope_type") and m.isotope_type is not letter_of(m.site)


@isotope.forbid(
    "E5.3.1 Type Limit",
    because=lambda m: f"Your GW Thruster is {m.gw_thruster_type}, and this isotope is {letter_of(m.site)}.",
)
def wrong_isotope_made(m: Refuel) -> bool:
    """With a GW Thruster in play you can make only isotope of its letter."""
    told = at_issue(m, "gw_thruster_in_play", "gw_thruster_type") or mentioned(
        m.site, "spectral_type", "name"
    )
    return told and m.gw_thruster_in_play and m.gw_thruster_type is not letter_of(m.site)
