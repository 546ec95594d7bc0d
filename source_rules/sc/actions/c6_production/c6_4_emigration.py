"""Loading emigrants onto new transports, and the population bonus (5.2, 6.4)."""

from kg.rules import Action, Rules, at_issue, change, check, define, fact, given, stated
from source_rules.sc.actions.c6_production.c6_1_sequence import Timed, timing
from source_rules.sc.actions.c6_production.c6_3_income import (
    Colony,
    beyond_capacity,
    growing,
    grown,
    growth,
    newly_conquered,
    output,
    subjugated,
    yielding,
)
from source_rules.sc.table.pieces import besieged, counted, siege


class Departure(Colony):
    emigrants: int = fact(
        "How many million of the colony's own people leave?",
        "Growth may leave too. Do not count the population bonus.",
        range=(0, 999),
        usually=0,
        words=("emigrate", "emigrants", "load"),
    )
    bonus_shipped: int = fact(
        "How many million of bonus population get transports?",
        "Give it if some is let go. Left out, it follows the bonus claimed or the transports paid for.",
        range=(0, 999),
        optional=True,
    )
    bonus_stays: bool = fact("Is any bonus population added to the colony?", "Not shipped.", usually=False)
    stated_bonus: int = stated("How many million of bonus population are claimed?", (0, 999))
    stated_bonus_limit: int = stated("What is the bonus limit said to be?", (0, 999))
    stated_transports: int = stated(
        "How many new transports are built, those for the bonus included?", (0, 999)
    )
    paid: int = stated("How many i.p. are paid for the transports?", (0, 999))
    same_star: bool = fact("Are they bound for a planet of the same star?", "In the same hex.", usually=False)
    old_transports: bool = fact("Do they board transports built earlier?", "Not new ones.", usually=False)
    leaves_some_empty: bool = fact("Is a transport built empty?", "To be filled later.", usually=False)


emigration: Rules[Departure] = Rules()
leaving = emigration.each(lambda c: (c,) if c.emigrants else ())
leaving.include(siege)


def counted_heads(c: Colony) -> bool:
    """A dispute that starts from an agreed growth or output need not give the population."""
    agreed = given(c, "known_growth", "known_output")
    return not agreed or at_issue(c, "population") or given(c, "grown_population")


@leaving.forbid("4.3.2 What a Siege Forbids")
def blockaded(c: Departure) -> bool:
    """A besieged colony builds no ships, not even transports."""
    return besieged(c)


@leaving.forbid("4.4.2 Output After Conquest", "6.4.2 Cost of Emigration")
def nothing_to_pay_with(c: Departure) -> bool:
    """A colony has no output to build transports with in the first production turn after its conquest."""
    return newly_conquered(c)


@leaving.allow("4.4.3 Moving Conquered")
def deported(c: Departure) -> bool:
    """Conquered people may be moved, in transports of their own color with a warship as guard."""
    return c.conquered


@leaving.forbid("5.2.3 New Transports")
def second_hand(c: Departure) -> bool:
    """Every trip takes new transports, built at the colony."""
    return c.old_transports


@leaving.allow("5.2.4 Moves Within a Star Hex")
def next_door(c: Departure) -> bool:
    """Even a move to another planet of the same star takes transports."""
    return c.same_star


@leaving.forbid(
    "6.4.1 Who May Emigrate",
    because=lambda c: (
        f"The colony has {grown(c)} million after growth, so {c.emigrants} million cannot leave."
    ),
)
def more_than_live_there(c: Departure) -> bool:
    """Any or all of a colony's people may leave, the newborn too."""
    return counted_heads(c) and c.emigrants > grown(c)


@emigration.forbid("6.4.3 Automatic Loading", "5.2.3 New Transports")
def sails_empty(c: Departure) -> bool:
    """A new transport is loaded with 1 million from the colony as it is placed."""
    return c.leaves_some_empty


@define("6.4.5 Working Out the Bonus", because=lambda c: f"The limit is the growth of {growth(c)}, plus 3.")
def bonus_limit(c: Departure) -> int:
    """The bonus limit is this turn's growth plus 3 million."""
    return growth(c) + 3


def _how_it_is_earned(c: Departure) -> str:
    if c.conquered:
        return subjugated.says
    return f"Of {c.emigrants} million emigrants, up to {bonus_limit(c)} count, and each full 3 earn 1."


@define("6.4.5 Working Out the Bonus", "6.4.4 Population Bonus", because=_how_it_is_earned)
def bonus(c: Departure) -> int:
    """Each full 3 million emigrants, up to the bonus limit, earn 1 million more."""
    # The limit is never below 3, so up to 5 emigrants earn the same whatever the growth is.
    return c.emigrants // 3 if c.emigrants // 3 < 2 else min(c.emigrants, bonus_limit(c)) // 3


bonus.yields_to(subjugated)


def _counted_output(c: Colony) -> bool:
    return counted_heads(c) or given(c, "known_output")


@define("6.4.6 Bonus People Must Leave")
def bonus_kept(c: Departure) -> int:
    """Bonus people are kept only if transports are bought for them."""
    if given(c, "bonus_shipped"):
        return min(c.bonus_shipped, bonus(c))
    if given(c, "stated_bonus"):
        return bonus(c)
    if given(c, "stated_transports", "paid"):
        built = c.stated_transports if given(c, "stated_transports") else c.paid
        return min(bonus(c), max(0, built - c.emigrants))
    return min(bonus(c), max(0, output(c) - c.emigrants)) if bonus(c) and _counted_output(c) else bonus(c)


@define(
    "6.4.2 Cost of Emigration",
    "5.2.1 Transport Capacity",
    "5.2.3 New Transports",
    because=lambda c: (
        f"{c.emigrants} million emigrants and {bonus_kept(c)} of bonus take a transport each, at 1 i.p."
    ),
)
def transports(c: Departure) -> int:
    """Each million that leaves takes one new transport, at 1 i.p."""
    return c.emigrants + bonus_kept(c)


@define("6.2.4 Growth Beyond Capacity", "5.1.7 Planet Capacity")
def excess(c: Departure) -> int:
    """People still beyond the capacity are eliminated when production ends."""
    return beyond_capacity(c, grown(c) - c.emigrants)


@define("6.4.3 Automatic Loading")
def population_left(c: Departure) -> int:
    """The colony keeps its people and their growth, less the emigrants and any beyond its capacity."""
    return max(0, grown(c) - c.emigrants - excess(c))


check(emigration, "bonus_limit", "Bonus limit", bonus_limit, shown=lambda c: not c.conquered)
check(emigration, "bonus", "Population bonus", bonus, clauses=["4.4.5 No Growth"], when=lambda c: c.conquered)
check(emigration, "bonus", "Population bonus", bonus, when=lambda c: not c.conquered)
check(emigration, "transports", "Transports built", transports)
check(emigration, "cost", "I.p. for transports", transports, clauses=["6.4.2 Cost of Emigration"])
emigration.show("bonus_kept", "Bonus that is shipped", bonus_kept)
check(emigration, "population", "Population left", population_left)
emigration.show("excess", "Millions eliminated", excess, when=lambda c: at_issue(c, "capacity"))


@leaving.forbid(
    "6.4.2 Cost of Emigration",
    because=lambda c: (
        f"The {counted(transports(c), 'transport')} cost more than the output of {output(c)} i.p."
    ),
)
def beyond_its_means(c: Departure) -> bool:
    """Transports are paid for out of the colony's own output."""
    return _counted_output(c) and transports(c) > output(c)


@emigration.forbid(
    "6.4.5 Working Out the Bonus",
    because=lambda c: f"The bonus is {bonus(c)} million, not {c.bonus_shipped}. {_how_it_is_earned(c)}",
)
def ships_too_much_bonus(c: Departure) -> bool:
    """No more bonus is shipped than was earned."""
    return given(c, "bonus_shipped") and c.bonus_shipped > bonus(c)


@emigration.forbid("6.4.6 Bonus People Must Leave")
def bonus_left_at_home(c: Departure) -> bool:
    """Bonus people cannot stay in the colony: they emigrate or are lost."""
    return c.bonus_stays


@emigration.allow(
    "6.4.6 Bonus People Must Leave",
    because=lambda c: f"The bonus is {bonus(c)} million, and transports are bought to keep {bonus_kept(c)}.",
)
def bonus_sails(c: Departure) -> bool:
    """Bonus people are kept only if transports are bought for them."""
    return bonus(c) > 0


@emigration.allow("6.2.4 Growth Beyond Capacity")
def relieves_crowding(c: Departure) -> bool:
    """People beyond the planet's capacity are saved by putting them on transports."""
    return c.emigrants > 0 and beyond_capacity(c, grown(c)) > 0


@emigration.allow("4.4.8 Abandoned Colonies")
def everyone_leaves(c: Departure) -> bool:
    """A colony that all of its people leave is abandoned, and its factories are destroyed."""
    return counted_heads(c) and c.emigrants == grown(c)


@emigration.remedy("6.4.6 Bonus People Must Leave")
def ship_the_bonus(c: Departure) -> dict[str, object]:
    """Buy transports for the bonus, or let it go."""
    return change(c, bonus_stays=False)


class Emigration(Departure, Timed):
    pass


emigrate = Action(
    "emigrate",
    "Load emigrants and claim the population bonus",
    Emigration,
    "6.4.1 Who May Emigrate",
    phrases=(
        "build colony transports and load people",
        "claim the emigration bonus",
        "what is my bonus limit",
        "keep the bonus population on the planet",
        "ship out the whole colony",
        "move people to another planet in the same hex",
        "put the excess population on transports",
        "deport a conquered population",
    ),
    examples={
        "Nine million leave": {"population": 27, "planet": "terran", "emigrants": 9, "stated_bonus": 3}
    },
    asks=("emigrants",),
)
emigrate.include(timing)
emigrate.include(emigration)
emigrate.include(growing)
emigrate.include(yielding)
