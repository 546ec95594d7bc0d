"""A colony's growth and output, which every production move starts from (6.2, 6.3)."""

from collections.abc import Callable

from kg.rules import (
    ASK,
    Facts,
    Rules,
    at_issue,
    book,
    check,
    define,
    fact,
    given,
    governs,
    mentioned,
    rare,
    stated,
)
from kg.rules.facts import Said
from source_rules.sc.table.colony import Standing, Status, newly_conquered, standing
from source_rules.sc.table.planet import Industrial, Planet, Settled
from source_rules.sc.table.totals import counted


def _output_looks_doubled(said: Said) -> object:
    """An agreed output of twice the people and factories may well come from minerals."""
    is_counted = None not in (said.known_output, said.population, said.factories)
    return ASK if is_counted and said.known_output >= 2 * (said.population + said.factories) else None


class Yield(Facts):
    stated_output: int = stated("How many i.p. is the output said to be?", (0, 9999))


class Colony(Settled, Industrial, Standing, Yield):
    mineral_rich: bool = rare(
        "Is the planet mineral-rich?",
        "It is on the star card.",
        words=("mineral-rich",),
        follows=_output_looks_doubled,
    )
    grown_population: int = fact(
        "How many million live there after growth?",
        "Only if you have this figure instead of the one before growth.",
        range=(0, 999),
        optional=True,
    )
    known_growth: int = fact(
        "How many million did it grow by?",
        "Only if this is agreed already, in place of the planet's type.",
        range=(0, 999),
        optional=True,
    )
    known_output: int = fact(
        "How many i.p. does it yield?",
        "Only if this is agreed already, in place of population and factories.",
        range=(0, 9999),
        optional=True,
    )
    stated_growth: int = stated("How many million is it said to grow by?", (0, 999))

    @property
    def called(self) -> str:
        return "A colony"


colony_rules = governs(Colony)


def _growth_is_agreed(c: Colony) -> bool:
    """An agreed figure stands in only while the facts that would give it are left out."""
    return given(c, "known_growth") and not (
        at_issue(c, "planet") and (inhospitable(c) or at_issue(c, "population"))
    )


def _size_is_agreed(c: Colony) -> bool:
    return given(c, "grown_population") and not (
        at_issue(c, "population") and at_issue(c, "planet", "known_growth")
    )


def _size_is_known(c: Colony) -> bool:
    return given(c, "grown_population") or (
        at_issue(c, "population") and at_issue(c, "planet", "known_growth")
    )


def _output_is_agreed(c: Colony) -> bool:
    """With the factories left out, any output that the people alone do not exceed may be right."""
    if not given(c, "known_output"):
        return False
    return not _size_is_known(c) or (
        not at_issue(c, "factories") and c.known_output >= grown(c) * _multiplier(c)
    )


def _multiplier(c: Colony) -> int:
    return book.mineral_rich_multiplier if c.mineral_rich else 1


def _how_it_grows(c: Colony) -> str:
    if c.conquered:
        return no_growth_under_conquest.says
    if _growth_is_agreed(c):
        return "That was agreed already."
    return {Planet.TERRAN: terran_growth, Planet.SUB_TERRAN: sub_terran_growth}.get(
        c.planet, inhospitable
    ).says


@define("6.2 Population Growth", because=_how_it_grows)
def growth(c: Colony) -> int:
    """Growth depends on the planet's type and on the population before it."""
    return c.known_growth if _growth_is_agreed(c) else 0


def _births(c: Colony, planet: Planet) -> int:
    grows = not _growth_is_agreed(c) and not inhospitable(c) and c.planet is planet
    return c.population // book["millions_per_birth", planet] if grows else 0


@growth.plus(
    "6.2.1 Terran Growth",
    because=lambda c: f"{c.population} million gain 1 for each full {{millions_per_birth.terran}}.",
)
def terran_growth(c: Colony) -> int:
    """A Terran colony gains 1 million for each full {millions_per_birth.terran} million."""
    return _births(c, Planet.TERRAN)


@growth.plus(
    "6.2.2 Sub-Terran Growth",
    because=lambda c: f"{c.population} million gain 1 for each full {{millions_per_birth.sub-terran}}.",
)
def sub_terran_growth(c: Colony) -> int:
    """A sub-Terran colony gains 1 million for each full {millions_per_birth.sub-terran} million."""
    return _births(c, Planet.SUB_TERRAN)


@define("6.2.3 Planets Without Growth")
def inhospitable(c: Colony) -> bool:
    """Nobody is born on a minimal-Terran or barren planet."""
    return c.planet in (Planet.MINIMAL_TERRAN, Planet.BARREN)


@growth.unless("4.4.5 No Growth Under Conquest")
def no_growth_under_conquest(c: Colony) -> bool:
    """A conquered people neither grows nor earns a population bonus."""
    return c.conquered


@define("6.2 Population Growth")
def grown(c: Colony) -> int:
    """The new people are added before anything else is counted."""
    return c.grown_population if _size_is_agreed(c) else c.population + growth(c)


growing: Rules[Colony] = Rules()


def _check_growth(clause: str, when: Callable[[Colony], bool]) -> None:
    check(growing, "growth", "Growth", growth, clauses=[clause], when=when)


def _grows_on(c: Colony, *planets: Planet) -> bool:
    return not c.conquered and not _growth_is_agreed(c) and c.planet in planets


_check_growth("4.4.5 No Growth Under Conquest", lambda c: c.conquered)
_check_growth("6.2.1 Terran Growth", lambda c: _grows_on(c, Planet.TERRAN))
_check_growth("6.2.2 Sub-Terran Growth", lambda c: _grows_on(c, Planet.SUB_TERRAN))
_check_growth("6.2.3 Planets Without Growth", lambda c: _grows_on(c, Planet.MINIMAL_TERRAN, Planet.BARREN))
_check_growth("6.2 Population Growth", lambda c: not c.conquered and _growth_is_agreed(c))
growing.show("grown_population", "Population after growth", grown)


@growing.forbid(
    "6.2 Population Growth",
    because=lambda c: f"The growth is {growth(c)} million, not {c.known_growth}. {_how_it_grows(c)}",
)
def miscounted_growth(c: Colony) -> bool:
    """An agreed growth is the one that the planet and its population give."""
    return given(c, "known_growth") and c.known_growth != growth(c)


@growing.forbid(
    "6.2 Population Growth",
    because=lambda c: f"{c.population} million grow to {grown(c)}, not to {c.grown_population}.",
)
def miscounted_population(c: Colony) -> bool:
    """The population after growth is the one before it, plus the growth."""
    return given(c, "grown_population") and c.grown_population != grown(c)


def _agreed_growth(c: Colony) -> int:
    return c.known_growth if given(c, "known_growth") else c.grown_population - c.population


@growing.forbid(
    "6.2 Population Growth",
    because=lambda c: (
        f"On no planet can this colony go from {c.population} million to {c.population + _agreed_growth(c)}."
    ),
)
def growth_of_no_planet(c: Colony) -> bool:
    """An agreed growth is one that some type of planet gives the population."""
    if (
        not mentioned(c, "population")
        or mentioned(c, "planet")
        or not (mentioned(c, "known_growth", "grown_population"))
    ):
        return False
    fertile = () if c.conquered else (Planet.TERRAN, Planet.SUB_TERRAN)
    return _agreed_growth(c) not in (
        0,
        *(c.population // book["millions_per_birth", planet] for planet in fertile),
    )


@growing.forbid(
    "5.1.7 Planet Capacity",
    because=lambda c: (
        f"The planet holds {c.capacity} million, so {c.population} million cannot be there to grow."
    ),
)
def over_capacity_before_growth(c: Colony) -> bool:
    """People beyond the capacity are eliminated at the end of the turn, before production begins."""
    return at_issue(c, "population") and c.beyond_capacity(c.population) > 0


@define("6.3.1 Counting Output", "2.0 Description of Play")
def plain_output(c: Colony) -> int:
    """Each million, growth included, yields {ip_per_million} i.p., and each factory {ip_per_factory}."""
    return grown(c) * book.ip_per_million + c.factories * book.ip_per_factory


def how_it_yields(c: Colony) -> str:
    if newly_conquered(c):
        return newly_conquered.says
    if _output_is_agreed(c):
        return "That was agreed already."
    rich = f", and minerals multiply that by {_multiplier(c)}" if c.mineral_rich else ""
    return f"{grown(c)} million after growth and {counted(c.factories, 'factory')} are counted{rich}."


@define("6.3.1 Counting Output", because=how_it_yields)
def output(c: Colony) -> int:
    """A colony's output is its people and its factories added together."""
    return c.known_output if _output_is_agreed(c) else plain_output(c)


@output.plus("6.3.2 Mineral-Rich Planets", "2.2 Star Cards")
def minerals(c: Colony) -> int:
    """A mineral-rich planet multiplies the whole output by {mineral_rich_multiplier}."""
    return plain_output(c) * (_multiplier(c) - 1) if c.mineral_rich and not _output_is_agreed(c) else 0


@output.unless(
    "4.4.2 Output After Conquest",
    because=lambda c: (
        f"{c.called} yields nothing to a conqueror in the first production turn after it falls."
    ),
)
def no_output_after_conquest(c: Colony) -> bool:
    """A colony yields nothing to a conqueror in the first production turn after it falls to them."""
    return newly_conquered(c)


yielding: Rules[Colony] = Rules()


check(yielding, "output", "Output in i.p.", output, clauses=["4.4.2 Output After"], when=newly_conquered)
check(yielding, "output", "Output in i.p.", output, when=lambda c: not newly_conquered(c))
yielding.include(standing)


@yielding.forbid(
    "6.3.1 Counting Output",
    because=lambda c: f"The output is {output(c)} i.p., not {c.known_output}. {how_it_yields(c)}",
)
def miscounted_output(c: Colony) -> bool:
    """An agreed output is the one that the colony's people and factories give."""
    return given(c, "known_output") and not newly_conquered(c) and c.known_output != output(c)


@yielding.forbid("6.3.1 Counting Output", "4.4.8 Abandoned Colonies")
def factories_in_a_new_colony(c: Colony) -> bool:
    """Only factories from an earlier production turn yield, and a colony founded last turn has none."""
    return c.status is Status.NEW and c.factories > 0


@yielding.forbid("6.3.2 Mineral-Rich Planets")
def output_not_multiplied(c: Colony) -> bool:
    """Minerals multiply the whole output, so it is a multiple of {mineral_rich_multiplier}."""
    return given(c, "known_output") and c.known_output % _multiplier(c) != 0


@yielding.forbid("4.4.8 Abandoned Colonies")
def factories_without_people(c: Colony) -> bool:
    """A colony with no people is abandoned, and its factories are destroyed."""
    return c.factories > 0 and at_issue(c, "population") and c.population == 0


colony_rules.include(growing)
colony_rules.include(yielding)
