"""A colony's growth and output (6.2, 6.3)."""

from collections.abc import Callable
from enum import StrEnum

from kg.rules import Action, Rules, at_issue, check, define, fact, given, stated
from source_rules.sc.actions.c6_production.c6_1_sequence import Timed, timing
from source_rules.sc.table.pieces import Planet, Watched, besieged, counted, planet_capacity
from source_rules.sc.table.totals import show_limit

PEOPLE_PER_BIRTH = {Planet.TERRAN: 5, Planet.SUB_TERRAN: 10}


class Status(StrEnum):
    OWN = "your-own"
    NEW = "founded-last-turn"
    JUST_CONQUERED = "conquered-since-last-production"
    JUST_TAKEN_OVER = "taken-from-another-conqueror-since-last-production"
    CONQUERED = "conquered-before-last-production"
    LIBERATED = "yours-again-after-conquest"


class Standing(Watched):
    status: Status = fact(
        "Whose colony is it, and since when?",
        "A conquest counts from when your present, unbroken control began.",
        usually=Status.OWN,
    )

    @property
    def conquered(self) -> bool:
        return self.status in (Status.JUST_CONQUERED, Status.JUST_TAKEN_OVER, Status.CONQUERED)


standing: Rules[Standing] = Rules()


@define("4.4.2 Output After Conquest")
def newly_conquered(c: Standing) -> bool:
    """A colony yields nothing to a conqueror in the first production turn after it falls to them."""
    return c.status in (Status.JUST_CONQUERED, Status.JUST_TAKEN_OVER)


no_output: Rules[Standing] = Rules()
show_limit(no_output, "output", "Output in i.p.", 0, "4.4.2 Output After Conquest")


@standing.allow("4.4.2 Output After Conquest")
def long_conquered(c: Standing) -> bool:
    """From the second production turn on, a conquered colony yields in full."""
    return c.status is Status.CONQUERED


@standing.allow("4.4.6 Liberation")
def liberated(c: Standing) -> bool:
    """A freed colony produces for its owner in the very next production turn."""
    return c.status is Status.LIBERATED


@standing.allow("4.4.7 A New Conqueror")
def waits_again(c: Standing) -> bool:
    """A new conqueror also waits one production turn."""
    return c.status is Status.JUST_TAKEN_OVER


@standing.allow("6.1.3 New Colonies Produce")
def newly_founded(c: Standing) -> bool:
    """Even a colony founded in the last turn produces."""
    return c.status is Status.NEW


class Colony(Standing):
    population: int = fact(
        "How many million live there before growth?",
        "At the start of the production turn.",
        range=(0, 999),
        words=("population", "colony of", "million colony", "million live"),
    )
    planet: Planet = fact("What type is the planet?", "It is on the star card.")
    factories: int = fact(
        "How many factories does it have?",
        "Only those from earlier production turns: one bought now yields nothing yet.",
        range=(0, 999),
        usually=0,
        words=("factories",),
    )
    mineral_rich: bool = fact(
        "Is the planet mineral-rich?", "It is on the star card.", usually=False, words=("mineral-rich",)
    )
    capacity: int = planet_capacity()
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
    stated_output: int = stated("How many i.p. is it said to yield?", (0, 9999))
    stated_population: int = stated("How many million are said to live there when production ends?", (0, 999))


def _how_it_grows(c: Colony) -> str:
    if c.conquered:
        return subjugated.says
    if given(c, "known_growth"):
        return "That was agreed already."
    return {Planet.TERRAN: terran_growth, Planet.SUB_TERRAN: sub_terran_growth}.get(
        c.planet, inhospitable
    ).says


@define("6.2 Population Growth", because=_how_it_grows)
def growth(c: Colony) -> int:
    """Growth depends on the planet's type and on the population before it."""
    return c.known_growth if given(c, "known_growth") else 0


def _births(c: Colony, planet: Planet) -> int:
    grows = not given(c, "known_growth") and not inhospitable(c) and c.planet is planet
    return c.population // PEOPLE_PER_BIRTH[planet] if grows else 0


@growth.plus("6.2.1 Terran Growth", because=lambda c: f"{c.population} million gain 1 for each full 5.")
def terran_growth(c: Colony) -> int:
    """A Terran colony gains 1 million for each full 5 million."""
    return _births(c, Planet.TERRAN)


@growth.plus("6.2.2 Sub-Terran Growth", because=lambda c: f"{c.population} million gain 1 for each full 10.")
def sub_terran_growth(c: Colony) -> int:
    """A sub-Terran colony gains 1 million for each full 10 million."""
    return _births(c, Planet.SUB_TERRAN)


@define("6.2.3 Planets Without Growth")
def inhospitable(c: Colony) -> bool:
    """Nobody is born on a minimal-Terran or barren planet."""
    return c.planet not in PEOPLE_PER_BIRTH


@growth.unless("4.4.5 No Growth Under Conquest")
def subjugated(c: Colony) -> bool:
    """A conquered people neither grows nor earns a population bonus."""
    return c.conquered


@define("6.2 Population Growth")
def grown(c: Colony) -> int:
    """The new people are added before anything else is counted."""
    return c.grown_population if given(c, "grown_population") else c.population + growth(c)


growing: Rules[Colony] = Rules()


def _check_growth(clause: str, when: Callable[[Colony], bool]) -> None:
    check(growing, "growth", "Growth", growth, clauses=[clause], when=when)


def _grows_on(c: Colony, *planets: Planet) -> bool:
    return not c.conquered and not given(c, "known_growth") and c.planet in planets


_check_growth("4.4.5 No Growth Under Conquest", lambda c: c.conquered)
_check_growth("6.2.1 Terran Growth", lambda c: _grows_on(c, Planet.TERRAN))
_check_growth("6.2.2 Sub-Terran Growth", lambda c: _grows_on(c, Planet.SUB_TERRAN))
_check_growth("6.2.3 Planets Without Growth", lambda c: _grows_on(c, Planet.MINIMAL_TERRAN, Planet.BARREN))
_check_growth("6.2 Population Growth", lambda c: not c.conquered and given(c, "known_growth"))
growing.show("grown_population", "Population after growth", grown)


@define("6.3.1 Counting Output", "2.0 Description of Play")
def plain_output(c: Colony) -> int:
    """Each million people, growth included, yields 1 i.p., and so does each factory already standing."""
    return grown(c) + c.factories


def _how_it_yields(c: Colony) -> str:
    if newly_conquered(c):
        return newly_conquered.says
    doubled = ", doubled for minerals" if c.mineral_rich else ""
    return (
        f"{grown(c)} million after growth and {counted(c.factories, 'factory')} yield 1 i.p. each{doubled}."
    )


@define("6.3.1 Counting Output", because=_how_it_yields)
def output(c: Colony) -> int:
    """A colony's output is its people and its factories added together."""
    return c.known_output if given(c, "known_output") else plain_output(c)


@output.plus("6.3.2 Mineral-Rich Planets", "2.2 Star Cards")
def minerals(c: Colony) -> int:
    """A mineral-rich planet doubles the whole output."""
    return plain_output(c) if c.mineral_rich and not given(c, "known_output") else 0


@output.unless("4.4.2 Output After Conquest")
def idle(c: Colony) -> bool:
    """A colony yields nothing to a conqueror in the first production turn after it falls to them."""
    return newly_conquered(c)


yielding: Rules[Colony] = Rules()
check(
    yielding,
    "output",
    "Output in i.p.",
    output,
    clauses=["4.4.2 Output After Conquest"],
    when=newly_conquered,
)
check(yielding, "output", "Output in i.p.", output, when=lambda c: not newly_conquered(c))
yielding.include(standing)


def beyond_capacity(c: Colony, people: int) -> int:
    return max(0, people - c.capacity) if at_issue(c, "capacity") else 0


class Income(Colony, Timed):
    pass


income = Action(
    "income",
    "Work out a colony's growth and output",
    Income,
    "6.3.1 Counting Output",
    phrases=(
        "how much does my colony grow",
        "population growth on a sub-terran planet",
        "how many industrial points does the colony produce",
        "double the output of a mineral-rich planet",
        "collect production from a conquered colony",
        "grow past the planet's capacity",
        "count factories and new population toward output",
        "collect the IP from my colony",
    ),
    examples={"Thirty million and ten factories": {"population": 30, "planet": "terran", "factories": 10}},
)
income.include(timing)
income.include(growing)
income.include(yielding)


@define("6.2.4 Growth Beyond Capacity", "5.1.7 Planet Capacity")
def excess(c: Colony) -> int:
    """People beyond the capacity must emigrate, or are eliminated when production ends."""
    return beyond_capacity(c, grown(c))


@define("6.2.4 Growth Beyond Capacity")
def population_kept(c: Colony) -> int:
    """The colony keeps its people and their growth, up to the planet's capacity."""
    return grown(c) - excess(c)


def _about_the_population(c: Colony) -> bool:
    return not (given(c, "stated_growth", "stated_output") or at_issue(c, "status"))


income.show(
    "excess",
    "Millions over capacity",
    excess,
    when=lambda c: at_issue(c, "capacity"),
    needed=_about_the_population,
)
check(income, "population", "Population if nobody leaves", population_kept, needed=_about_the_population)


@income.allow(
    "6.3.1 Counting Output", because=lambda c: f"The colony yields {output(c)} i.p. {_how_it_yields(c)}"
)
def produces(c: Colony) -> bool:
    """Every colony grows and then yields."""
    return not given(c, "stated_growth")


@income.allow(
    "6.2.4 Growth Beyond Capacity", because=lambda c: f"{excess(c)} million must emigrate or be lost."
)
def overflows(c: Colony) -> bool:
    """People beyond the capacity must emigrate, or are eliminated when production ends."""
    return excess(c) > 0


@income.allow("4.3.3 What a Siege Allows")
def works_under_siege(c: Colony) -> bool:
    """A siege limits what a colony builds, and takes nothing from its growth or output."""
    return besieged(c)


@income.allow("6.3.2 Mineral-Rich Planets")
def doubled(c: Colony) -> bool:
    """A mineral-rich planet doubles the whole output."""
    return c.mineral_rich
