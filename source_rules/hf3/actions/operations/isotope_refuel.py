"""The limits on making isotope fuel (E5.3, R5)."""

from kg.rules import Rules, given
from source_rules.hf3.actions.operations.refuel_facts import Refuel

isotope: Rules[Refuel] = Rules()


@isotope.forbid("R5 GW Thruster Module")
def no_isotope(m: Refuel) -> bool:
    """Without the GW Thruster module nobody makes isotope."""
    return True


@isotope.forbid(
    "E5.3 Isotope Fuel Type",
    "I8.1 Factory Refuel Op",
    because=lambda m: f"This site makes isotope {m.site.spectral_type}, not {m.isotope_type}.",
)
def isotope_mislabeled(m: Refuel) -> bool:
    """Isotope has the letter of the site that makes it."""
    return given(m, "isotope_type") and m.isotope_type is not m.site.spectral_type


@isotope.forbid(
    "E5.3.1 Type Limit",
    because=lambda m: (
        f"Your GW Thruster is {m.gw_thruster_type}, and this isotope is {m.site.spectral_type}."
    ),
)
def wrong_isotope(m: Refuel) -> bool:
    """With a GW Thruster in play you can make only isotope of its letter."""
    return given(m, "gw_thruster_type") and m.gw_thruster_type is not m.site.spectral_type
