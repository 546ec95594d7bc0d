"""Crossing the river."""

from enum import StrEnum
from fractions import Fraction
from math import ceil

from tablejudge.rules import Action, Facts, Gap, change, check, define, fact, stated


class Water(StrEnum):
    DEEP = "deep"
    SHOAL = "shoal"


class Reach(Facts):
    water: Water = fact("What kind of water is it?", "A shoal is printed in yellow.")
    depth: int = fact("How deep is the shoal?", "Look it up in your tide table.", range=(0, 9))


class Crossing(Facts):
    load: int = fact("How large is the load?", "Count the cubes aboard.", range=(0, 11), words=("load",))
    route: list[Reach] = fact("Which reaches are crossed?", "List them from bank to bank.")
    coins: int = fact("How many coins do you have?", "Count them before paying.", range=(0, 99))
    paid: int = stated("How many coins are paid?", (0, 99))
    raft: bool = fact("Is a raft in tow?", "The raft counter is behind the ferry.", usually=False)
    storm: bool = fact("Is there a storm?", "See the weather card.", usually=False, module="weather")
    guild: bool = fact("Are you in the guild?", "You hold the guild card.", usually=False)
    night: bool = fact("Is it night?", "The sun disk is face down.", usually=False)
    lantern: bool = fact("Is a lantern aboard?", "The lantern counter is on the ferry.", usually=False)


cross = Action(
    "cross",
    "Cross the river",
    Crossing,
    "A Crossing",
    phrases=("take the ferry over", "row across"),
    examples={"An overloaded ferry": {"load": 7, "route": ["deep", "deep"], "coins": 5}},
)


@cross.forbid("A1 Capacity", because=lambda m: f"A load of {m.load} is more than the 6 that a ferry holds.")
def overloaded(m: Crossing) -> bool:
    """A ferry holds a load of 6 at most."""
    return m.load > 6


@overloaded.unless("A2 Rafts")
def rafted(m: Crossing) -> bool:
    """A raft in tow takes any load."""
    return m.raft


@rafted.unless("A3 Storms")
def tow_parts(m: Crossing) -> bool:
    """A storm makes the raft useless."""
    return m.storm


@cross.remedy("A2 Rafts")
def tow_a_raft(m: Crossing) -> dict[str, object] | None:
    """Take a raft in tow."""
    return change(m, raft=True)


@define("A4 Fare")
def exact_fare(m: Crossing) -> Fraction:
    """Each reach costs 1 coin."""
    return Fraction(len(m.route))


@exact_fare.plus("A5 Heavy Loads")
def surcharge(m: Crossing) -> Fraction:
    """A load over 4 adds half a coin for each reach."""
    return Fraction(len(m.route), 2) if m.load > 4 else Fraction(0)


@exact_fare.instead("A6 Guild Ferries", when=lambda m: m.guild)
def guild_fare(m: Crossing) -> Fraction:
    """A member of the guild pays 1 coin in all."""
    return Fraction(1)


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
