"""Working out a colony's growth and output (6.2, 6.3)."""

from kg.rules import Action, at_issue, check, define, given
from source_rules.sc.table.colony import besieged
from source_rules.sc.table.growth import Colony, colony_rules, grown, how_it_yields, output
from source_rules.sc.table.turn import Timed, timing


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
income.include(colony_rules)


@define("6.2.4 Growth Beyond Capacity", "5.1.7 Planet Capacity")
def excess(c: Colony) -> int:
    """People beyond the capacity must emigrate, or are eliminated when production ends."""
    return c.beyond_capacity(grown(c))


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
    "6.3.1 Counting Output", because=lambda c: f"The colony yields {output(c)} i.p. {how_it_yields(c)}"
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
    """A mineral-rich planet multiplies the whole output by {mineral_rich_multiplier}."""
    return c.mineral_rich
