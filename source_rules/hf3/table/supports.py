"""Whether a card has its supports, from what is printed on the cards of its stack (B17, K3, K4)."""

from enum import StrEnum

from kg.rules import ASK, Facts, define, fact, governs, mentioned, normal, total
from source_rules.hf3.table.card import Patent
from source_rules.hf3.table.site import Markings
from source_rules.high_frontier import Zone


class Symbol(StrEnum):
    E_GENERATOR = "e-generator"
    PULSED_GENERATOR = "pulsed-generator"
    N_REACTOR = "n-reactor"
    BOMB_REACTOR = "bomb-reactor"
    X_REACTOR = "x-reactor"
    ANY_REACTOR = "any-reactor"


REACTORS = (Symbol.N_REACTOR, Symbol.BOMB_REACTOR, Symbol.X_REACTOR)


def spelled_out(symbols: list[Symbol]) -> set[Symbol]:
    return {*symbols, *(REACTORS if Symbol.ANY_REACTOR in symbols else ())}


class Lack(StrEnum):
    """A support that is required and is not there."""

    NONE = "none"
    GENERATOR = "generator"
    REACTOR = "reactor"
    COOLING = "cooling"
    UNSPECIFIED = "unspecified"


PARTS = ("supports_required", "supports_aboard", "therms_needed", "radiator_therms")


class SupportChain(Facts):
    supports_required: list[Symbol] = fact(
        "Which generators and reactors do the card and its supports require?",
        "One entry for each requirement. Where either of two will do, give one that you have.",
        usually=(),
        module="support",
        follows=lambda said: None if said.supports_aboard is None else ASK,
    )
    supports_aboard: list[Symbol] = fact(
        "Which generator and reactor symbols are in its stack?",
        "Count on-board supports, and a towed Freighter's.",
        module="support",
    )
    therms_needed: int = fact(
        "How many therms does one use need?",
        "Add those of the card and of every support in its chain.",
        range=(0, 40),
        words=("needs", "requires"),
        follows=lambda said: (
            0 if said.supports_required is not None and said.radiator_therms is None else None
        ),
    )
    radiator_therms: int = fact(
        "How many therms do the stack's radiators show?",
        "Add them all, before any flip or loss that you give. Count a towed Freighter's. "
        "Leave out a radiator that is itself not operational.",
        range=(0, 40),
        words=("cools", "radiator"),
    )


@define("K3 Using Supports", "K4 Operational Cards")
def support_lacking(m: SupportChain) -> Lack:
    """Each requirement needs a support of its type in the stack, and each therm a radiator's."""
    unmet = [
        need for need in m.supports_required if spelled_out([need]).isdisjoint(spelled_out(m.supports_aboard))
    ]
    if unmet:
        return Lack.GENERATOR if spelled_out(unmet).isdisjoint(REACTORS) else Lack.REACTOR
    return Lack.COOLING if m.therms_needed > m.radiator_therms else Lack.NONE


@define("K4 Operational Cards")
def fully_supported(m: SupportChain) -> bool:
    """A card works only with all of its supports and cooling in its stack."""
    return support_lacking(m) is Lack.NONE


class Machine(SupportChain):
    """A thruster or weapon, which either works or does not."""

    operational: bool = normal(
        "Is the card operational at this moment?",
        "Yes if the supports that it needs are in its stack, working and cooled. Or list the supports.",
        instead_of=PARTS,
        module="support",
    )


is_operational = total(governs(Machine), "operational", "Whether the card is operational", fully_supported)


class Equipment(SupportChain):
    missing_support: Lack = fact(
        "Is a support that the card needs missing from its stack?",
        "Include supports of supports, and ones of the wrong type. Cooling means no radiator or too few "
        "therms. Choose unspecified for a card that is just said not to be operational.",
        usually=Lack.NONE,
        instead_of=PARTS,
        module="support",
    )
    solar_powered: bool = Patent.solar_powered
    zone: Zone = Markings.zone


def missing_support(m: Equipment) -> Lack:
    return support_lacking(m) if mentioned(m, *PARTS) else m.missing_support


@governs(Equipment).impossible
def supports_at_odds(m: Equipment) -> bool:
    """The card lacks a support just when those listed fall short of its requirements."""
    told = mentioned(m, "missing_support") and mentioned(m, *PARTS)
    return told and (m.missing_support is Lack.NONE) != (support_lacking(m) is Lack.NONE)


@define("B17 Operational", "K4 Operational Cards")
def lacks_support(m: Equipment) -> bool:
    """A card is operational only with all of its supports and cooling in its stack."""
    return missing_support(m) is not Lack.NONE


@lacks_support.unless("R1 Support Module")
def needs_no_supports(m: Equipment) -> bool:
    """Without the Support module no card needs supports."""
    return True


@define("B17 Operational", "K4 Operational Cards")
def lacks_sunlight(m: Equipment) -> bool:
    """A solar-powered card is not operational in the Neptune zone."""
    return m.solar_powered and m.zone is Zone.NEPTUNE
