"""A card's supports (17.0A, 19.5, 22.0A)."""

from kg.rules import Choice, Facts, define, fact, governs, option, total


class Support(Choice):
    NEUTRONIC_REACTOR = option("neutronic-reactor", "neutronic reactor")
    BURST_PLASMA_REACTOR = option("burst-plasma-reactor", "burst plasma reactor")
    EXOTIC_REACTOR = option("exotic-reactor", "exotic reactor")
    PULSED_GENERATOR = option("pulsed-generator", "pulsed generator")
    ELECTRIC_GENERATOR = option("electric-generator", "electric generator")
    RADIATOR = "radiator"


SUPPORT_FACTS = ("supports_needed", "supports_aboard")


class Supports(Facts):
    supports_needed: list[Support] = fact(
        "Which supports does the card call for?", "With those that its supports call for in turn."
    )
    supports_aboard: list[Support] = fact(
        "Which supports are in its stack?", "On-board ones too. List radiators only if they cool enough."
    )


@define("17.0A Spacecraft Move")
def supported(m: Supports) -> bool:
    """A card works only with every support that it calls for in its stack."""
    return all(support in m.supports_aboard for support in m.supports_needed)


class Generator(Supports):
    working_generator: bool = fact(
        "Is there a working generator in the Bernal Stack?",
        "With all its supports. An on-board one counts. Or list the supports instead.",
        instead_of=SUPPORT_FACTS,
        module="bernal",
    )


@define("19.5 Promoting a Bernal")
def generator_aboard(m: Generator) -> bool:
    """A generator works if it is in the stack with all its supports."""
    generators = (Support.PULSED_GENERATOR, Support.ELECTRIC_GENERATOR)
    return any(kind in m.supports_aboard for kind in generators) and supported(m)


generator_works = total(governs(Generator), "working_generator", "“Working generator”", generator_aboard)
