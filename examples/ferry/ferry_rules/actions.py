"""Crossing the river."""

from fractions import Fraction
from math import ceil

from ferry_rules.table.ferry import Ferry
from ferry_rules.table.river import Reach, Water
from tablejudge.rules import Action, Gap, book, check, define, fact, rare, stated


class Crossing(Ferry):
    route: list[Reach] = fact("Which reaches are crossed?", "List them from bank to bank.")
    coins: int = fact("How many coins do you have?", "Count them before paying.", range=(0, 99))
    paid: int = stated("How many coins are paid?", (0, 99))
    guild: bool = rare("Are you in the guild?", "You hold the guild card.")
    night: bool = rare("Is it night?", "The sun disk is face down.")
    lantern: bool = rare("Is a lantern aboard?", "The lantern counter is on the ferry.")


cross = Action(
    "cross",
    "Cross the river",
    Crossing,
    "A Crossing",
    phrases=("take the ferry over", "row across"),
    examples={"An overloaded ferry": {"load": 7, "route": ["deep", "deep"], "coins": 5}},
)


@define("A4 Fare")
def exact_fare(m: Crossing) -> Fraction:
    """Each reach costs {fare_per_reach} coin."""
    return Fraction(len(m.route) * book.fare_per_reach)


@exact_fare.plus("A5 Heavy Loads")
def surcharge(m: Crossing) -> Fraction:
    """A load over {light_load} adds half a coin for each reach."""
    return Fraction(len(m.route), 2) if m.load > book.light_load else Fraction(0)


@exact_fare.instead("A6 Guild Ferries", when=lambda m: m.guild)
def guild_fare(m: Crossing) -> Fraction:
    """A member of the guild pays {guild_fare} coin in all."""
    return Fraction(book.guild_fare)


@define("A4 Fare")
def fare(m: Crossing) -> int:
    """The fare is rounded up to whole coins."""
    return ceil(exact_fare(m))


check(cross, "fare", "Fare", fare, claim="paid", says="The fare is {} coins")


@cross.forbid("A4 Fare", because=lambda m: f"The fare is {fare(m)} coins, and you have {m.coins}.")
def cannot_pay(m: Crossing) -> bool:
    """The player must be able to pay the fare."""
    return m.coins < fare(m)


tide_table = Gap("A7 Shoals", why="The tide table is not at hand.", external="tide table")
Leg = tuple[Crossing, int]
leg = cross.each(lambda m: [(m, i) for i in range(len(m.route))], label=lambda leg: f"Reach {leg[1] + 1}")


@leg.forbid("A7 Shoals")
def runs_aground(leg: Leg) -> bool:
    """A shoal bears a load no greater than its depth."""
    m, reach = leg[0], leg[0].route[leg[1]]
    return reach.water is Water.SHOAL and m.load > tide_table.chart(lambda: reach.depth, suggest=3)


lantern_helps = Gap(
    "A8 Night",
    why="The book bans night crossings, and then says that a lantern is for them.",
    readings=("A lantern allows the crossing.", "The ban holds regardless."),
)


@cross.forbid("A8 Night")
def dark(m: Crossing) -> bool:
    """No ferry crosses at night."""
    return m.night and not (m.lantern and lantern_helps())
