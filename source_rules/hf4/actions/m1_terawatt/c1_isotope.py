"""Making isotope fuel (1Cb, 1C1), and what doubles it."""

from kg.rules import book, mentioned
from source_rules.hf4.actions.i_operations.i5_refuel import (
    SiteRefuel,
    fuel_yield,
    plain_yield,
    refuel,
    total_fuel,
)
from source_rules.hf4.actions.m3_conflict.e_combat.e7_factories import Refuelling
from source_rules.hf4.actions.n_negotiation.n6_borrowing import no_consent
from source_rules.hf4.table.card import Grade
from source_rules.hf4.table.colonists import Colonist, employs
from source_rules.hf4.table.futures import Future, has_completed

DOUBLERS = (Future.MINI_BLACK_HOLE, Future.FUSION_CANDLE, Future.PROTIUM_FUSION, Future.ANTIMATTER)


def makes_isotope(m: SiteRefuel) -> bool:
    return m.fuel_made is Grade.ISOTOPE and m.method in (Refuelling.FACTORY, Refuelling.BERNAL)


isotope = refuel.only(makes_isotope)


@isotope.forbid("1Cb Iso-Standard")
def no_iso_standard(m: SiteRefuel) -> bool:
    """You can make no isotope until you have had a GW thruster in space."""
    return not m.gw_thruster_built


@isotope.forbid(
    "1C1 GW/TW Thruster Fuel",
    "1Cb Iso-Standard",
    "1C1c Specifying Isotope",
    because=lambda m: (
        f"Your isotope is of type {m.isotope_type}, and this Factory is of type {m.site.spectral_type}."
    ),
)
def wrong_isotope(m: SiteRefuel) -> bool:
    """Isotope comes only from a Factory of your GW or TW thruster's Spectral Type."""
    return m.isotope_type is not m.site.spectral_type


@isotope.forbid("1C1 GW/TW Thruster Fuel")
def foreign_dirtside(m: SiteRefuel) -> bool:
    """At your Bernal, isotope comes only from a Dirtside Factory of yours."""
    return m.method is Refuelling.BERNAL and no_consent(m)


@refuel.forbid("1C1 GW/TW Thruster Fuel")
def isotope_dug(m: SiteRefuel) -> bool:
    """Isotope comes only from a factory refuel, never by ISRU or scooping."""
    return m.fuel_made is Grade.ISOTOPE and not makes_isotope(m)


@isotope.allow(
    "1C1a Isotope Fuel Site Refueling",
    "1C1 GW/TW Thruster Fuel",
    because=lambda m: f"The Factory matches your thruster, and one refuel makes {fuel_yield(m)} of isotope.",
)
def isotope_rate(m: SiteRefuel) -> bool:
    """A Factory of your thruster's Spectral Type makes {factory_isotope} isotope FT, before any doubling."""
    return not wrong_isotope(m)


@isotope.forbid("1C1a Isotope Fuel Site Refueling")
def too_much_isotope(m: SiteRefuel) -> bool:
    """A refuel makes {factory_isotope} isotope FT, unless a Future or a Colonist's Ability says more."""
    return mentioned(m, "stated_fuel") and m.stated_fuel > total_fuel(m)


@plain_yield.plus("1D3b Mini-black Hole", "1D3d Fusion Candle", "1D3e Protium Fusion", "1D4f Antimatter")
def doubled_by_futures(m: SiteRefuel) -> int:
    """The mini-black hole, fusion candle, protium fusion and antimatter Futures each double your isotope."""
    if not makes_isotope(m):
        return 0
    doublings = sum(has_completed(m, future) for future in DOUBLERS)
    return book.factory_isotope * ((1 << doublings) - 1)


@plain_yield.plus("2C4i Rock Rats")
def doubled_by_aviatrices(m: SiteRefuel) -> int:
    """The Alchemist Aviatrices double the isotope of a Colocated factory refuel."""
    is_doubled = makes_isotope(m) and employs(m, Colonist.ALCHEMIST_AVIATRICES)
    return book.factory_isotope + doubled_by_futures(m) if is_doubled else 0
