"""Loading emigrants onto new transports, and the population bonus (5.2, 6.4)."""

from kg.rules import (
    ASK,
    Action,
    at_issue,
    book,
    change,
    check,
    count,
    define,
    fact,
    given,
    governs,
    rare,
    stated,
)
from source_rules.sc.table.colony import Purse, besieged, newly_conquered
from source_rules.sc.table.growth import Colony, grown, growth, no_growth_under_conquest, output
from source_rules.sc.table.purchase import Payment
from source_rules.sc.table.ships import Stock
from source_rules.sc.table.totals import counted
from source_rules.sc.table.turn import Timed, timing


class Departure(Colony, Payment, Purse, Stock):
    emigrants: int = count(
        "How many million of the colony's own people leave?",
        "Growth may leave too. Do not count the population bonus.",
        999,
        words=("emigrate", "emigrants", "load"),
        follows=lambda said: (
            ASK if said.stated_transports or said.stated_bonus or said.bonus_shipped or said.paid else None
        ),
    )
    bonus_shipped: int = fact(
        "How many million of bonus population get transports?",
        "Give it if some is let go. Left out, it follows the bonus claimed or the transports paid for.",
        range=(0, 999),
        optional=True,
    )
    bonus_stays: bool = rare("Is any bonus population added to the colony?", "Not shipped.")
    stated_bonus: int = stated("How many million of bonus population are claimed?", (0, 999))
    stated_bonus_limit: int = stated("What is the bonus limit said to be?", (0, 999))
    stated_transports: int = stated(
        "How many new transports are built, those for the bonus included?", (0, 999)
    )
    same_star: bool = rare("Are they bound for a planet of the same star?", "In the same hex.")
    old_transports: bool = rare("Do they board transports built earlier?", "Not new ones.")
    leaves_some_empty: bool = rare("Is a transport built empty?", "To be filled later.")

    @property
    def takes_counters(self) -> bool:
        return self.emigrants > 0

    @property
    def ip_for_other_uses(self) -> int:
        """What the move puts to other uses, and so cannot carry a bonus that nobody claimed."""
        return 0


emigration = governs(Departure)
leaving = emigration.only(lambda c: c.emigrants > 0)


def counted_heads(c: Colony) -> bool:
    """A dispute that starts from an agreed growth or output need not give the population."""
    agreed = given(c, "known_growth", "known_output")
    return not agreed or at_issue(c, "population") or given(c, "grown_population")


@leaving.forbid("4.3.2 What a Siege Forbids")
def transports_under_siege(c: Departure) -> bool:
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
def old_transports_reused(c: Departure) -> bool:
    """Every trip takes new transports, built at the colony."""
    return c.old_transports


@leaving.allow("5.2.4 Moves Within a Star Hex")
def same_star(c: Departure) -> bool:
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
def empty_transport(c: Departure) -> bool:
    """A new transport is loaded with 1 million from the colony as it is placed."""
    return c.leaves_some_empty


@define(
    "6.4.5 Working Out the Bonus",
    because=lambda c: f"The limit is the growth of {growth(c)}, plus {book.bonus_limit_margin}.",
)
def bonus_limit(c: Departure) -> int:
    """The bonus limit is this turn's growth plus {bonus_limit_margin} million."""
    return growth(c) + book.bonus_limit_margin


def _how_it_is_earned(c: Departure) -> str:
    if c.conquered:
        return no_growth_under_conquest.says
    counts = f"Of {c.emigrants} million emigrants, up to {bonus_limit(c)} count"
    return f"{counts}, and each full {book.emigrants_per_bonus} earn 1."


@define("6.4.5 Working Out the Bonus", "6.4.4 Population Bonus", because=_how_it_is_earned)
def bonus(c: Departure) -> int:
    """Each full {emigrants_per_bonus} million emigrants, up to the bonus limit, earn 1 million more."""
    each = book.emigrants_per_bonus
    # So few emigrants earn the same whatever the growth is, which then need not be asked.
    is_few = c.emigrants // each <= book.bonus_limit_margin // each
    return (c.emigrants if is_few else min(c.emigrants, bonus_limit(c))) // each


bonus.yields_to(no_growth_under_conquest)


def _counted_output(c: Colony) -> bool:
    return counted_heads(c) or given(c, "known_output")


def _lets_some_go(c: Departure, claimed: int) -> bool:
    """A player may take less than the bonus earned, by buying fewer transports for it."""
    return claimed < bonus(c) and not (given(c, "bonus_shipped") and c.bonus_shipped > claimed)


@define("6.4.6 Bonus People Must Leave")
def bonus_kept(c: Departure) -> int:
    """Bonus people are kept only if transports are bought for them."""
    if given(c, "bonus_shipped"):
        return min(c.bonus_shipped, bonus(c))
    if given(c, "stated_bonus"):
        return c.stated_bonus if _lets_some_go(c, c.stated_bonus) else bonus(c)
    if given(c, "stated_transports", "paid"):
        built = c.stated_transports if given(c, "stated_transports") else c.paid // book.transport_price
        return min(bonus(c), max(0, built - c.emigrants))
    return (
        min(bonus(c), max(0, (output(c) - c.ip_for_other_uses) // book.transport_price - c.emigrants))
        if bonus(c) and _counted_output(c)
        else bonus(c)
    )


@emigration.allow(
    "6.4.6 Bonus People Must Leave",
    because=lambda c: (
        f"The bonus is {bonus(c)} million. You may take {c.stated_bonus}, and the rest is lost."
    ),
)
def bonus_let_go(c: Departure) -> bool:
    """Bonus people who get no transport are lost."""
    return given(c, "stated_bonus") and _lets_some_go(c, c.stated_bonus)


@define(
    "6.4.2 Cost of Emigration",
    "5.2.1 Transport Capacity",
    "5.2.3 New Transports",
    because=lambda c: f"{c.emigrants} million emigrants and {bonus_kept(c)} of bonus take a transport each.",
)
def transports(c: Departure) -> int:
    """Each million that leaves takes one new transport."""
    return c.emigrants + bonus_kept(c)


@define(
    "6.4.2 Cost of Emigration",
    because=lambda c: f"That is {counted(transports(c), 'transport')} at {book.transport_price} i.p. each.",
)
def transports_cost(c: Departure) -> int:
    """Each transport costs {transport_price} i.p."""
    return transports(c) * book.transport_price


@define("6.2.4 Growth Beyond Capacity", "5.1.7 Planet Capacity")
def left_beyond_capacity(c: Departure) -> int:
    """People still beyond the capacity are eliminated when production ends."""
    return c.beyond_capacity(grown(c) - c.emigrants)


@define("6.4.3 Automatic Loading")
def population_left(c: Departure) -> int:
    """The colony keeps its people and their growth, less the emigrants and any beyond its capacity."""
    return max(0, grown(c) - c.emigrants - left_beyond_capacity(c))


check(emigration, "bonus_limit", "Bonus limit", bonus_limit, shown=lambda c: not c.conquered)
check(emigration, "bonus", "Population bonus", bonus, clauses=["4.4.5 No Growth"], when=lambda c: c.conquered)
check(
    emigration, "bonus", "Population bonus", bonus, when=lambda c: not c.conquered, also_right=_lets_some_go
)
check(emigration, "transports", "Transports built", transports)
check(emigration, "cost", "I.p. for transports", transports_cost)
emigration.show("bonus_kept", "Bonus that is shipped", bonus_kept)
check(emigration, "population", "Population left", population_left)
emigration.show("excess", "Millions eliminated", left_beyond_capacity, when=lambda c: at_issue(c, "capacity"))


@leaving.forbid(
    "6.4.2 Cost of Emigration",
    because=lambda c: (
        f"The {counted(transports(c), 'transport')} cost more than the output of {output(c)} i.p."
    ),
)
def transports_unaffordable(c: Departure) -> bool:
    """Transports are paid for out of the colony's own output."""
    return _counted_output(c) and transports_cost(c) > output(c)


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
    return c.emigrants > 0 and c.beyond_capacity(grown(c)) > 0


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
