"""The technologies, their levels and their two prices (6.5.6, 6.6)."""

from enum import StrEnum

from kg.rules import Facts, Gap, Rules, at_issue, change, check, define, fact, given, stated
from source_rules.sc.charts import research_row


class Technology(StrEnum):
    SPEED_3 = "speed-3"
    SPEED_4 = "speed-4"
    SPEED_5 = "speed-5"
    SPEED_6 = "speed-6"
    SPEED_7 = "speed-7"
    SPEED_8 = "speed-8"
    MISSILE_BASE = "missile-base"
    FIGHTER = "fighter"
    ADVANCED_MISSILE_BASE = "advanced-missile-base"
    DEATH_STAR = "death-star"
    IMPROVED_WEAPONRY = "improved-ship-weaponry"
    PLANET_SHIELD = "planet-shield"
    CET = "controlled-environment-technology"
    INDUSTRY = "industrial-technology"
    IMPROVED_INDUSTRY = "improved-industrial-technology"
    UNLIMITED_RANGE = "unlimited-ship-range"
    UNLIMITED_COMMUNICATIONS = "unlimited-ship-communications"
    ROBOTIC_INDUSTRY = "robotic-industry"


class Project(Facts):
    invested: int = fact(
        "How many i.p. go into it now?", "From all colonies together.", range=(0, 999), words=("invest",)
    )
    technology: Technology = fact("Which technology is it?", "To have its numbers suggested.", optional=True)
    level: int = fact(
        "Which level is it?", "See the Research Tables.", range=(1, 3), usually=1, words=("level",)
    )
    level_one_owned: int = fact(
        "How many level 1 technologies of the same class do you own?",
        "Fully paid, if only this turn. The classes are ship speed, weapons and pure technology.",
        range=(0, 9),
    )
    level_two_owned: int = fact(
        "How many level 2 technologies of the same class do you own?", "Fully paid.", range=(0, 9), usually=0
    )
    invested_before: int = fact(
        "How many i.p. went into it in earlier turns?", "See your record sheet.", range=(0, 999), usually=0
    )
    price: int = fact(
        "What is its full price on your Research Table?",
        "The higher one, if it has two.",
        range=(1, 999),
        optional=True,
        words=("costs", "price"),
    )
    lower_price: int = fact(
        "What is its lower price?", "Only if the table shows two.", range=(1, 999), optional=True
    )
    prerequisite_owned: bool = fact(
        "Do you own the technology named beside the lower price?", "Fully paid, if only this turn."
    )
    uses_lower_price: bool = fact("Is the lower price claimed?", "In place of the full one.", usually=False)
    stated_acquired: bool = stated("Is the technology said to be acquired now?")
    stated_remaining: int = stated("How many i.p. are said to be still owing?", (0, 999))

    def suggested(self, column: str) -> int | None:
        return research_row(self.technology).get(column) if given(self, "technology") else None


research_tables = Gap(
    "6.6.3 Two Prices",
    "6.5.1 What Points Buy",
    why="The Research Tables are not in the book, and our prices come from fan transcriptions.",
    external="Research Tables",
)
research_levels = Gap(
    "6.6.2 Second-Level Technology",
    why="The Research Tables are not in the book, and our levels come from fan transcriptions.",
    external="Research Tables",
)


@define("6.6.1 Classes of Technology")
def level(p: Project) -> int:
    """Each technology has a level within its class: ship speed, weapons or pure technology."""
    if p.suggested("level") in (None, 1):
        return p.level
    return research_levels.chart(lambda: p.level, p.suggested("level"))


def claims_discount(p: Project) -> bool:
    return p.uses_lower_price or given(p, "lower_price") or at_issue(p, "prerequisite_owned")


@define("6.6.3 Two Prices")
def price(p: Project) -> int:
    """The lower price is for an owner of the prerequisite, and everyone else pays in full."""
    if claims_discount(p) and p.prerequisite_owned:
        return research_tables.chart(lambda: p.lower_price, p.suggested("lower"))
    return research_tables.chart(lambda: p.price, p.suggested("price"))


@define("6.5.7 Recording Research")
def running_total(p: Project) -> int:
    """What goes into a technology adds up from turn to turn."""
    return p.invested_before + p.invested


@define(
    "6.5.6 Paying for Technology",
    because=lambda p: f"{running_total(p)} i.p. have gone toward a price of {price(p)}.",
)
def remaining(p: Project) -> int:
    """A technology may be paid for at once or over several production turns."""
    return max(0, price(p) - running_total(p))


@define("6.5.6 Paying for Technology")
def acquired(p: Project) -> bool:
    """A technology is acquired, and usable at once, when its price is met."""
    return running_total(p) >= price(p)


progress: Rules[Project] = Rules()
progress.show("total_invested", "Invested so far", running_total)
progress.show("price", "Price", price)
check(progress, "remaining", "Still owing", remaining)
progress.show("acquired", "Acquired", acquired)


@progress.forbid(
    "6.5.6 Paying for Technology",
    "6.5.7 Recording Research",
    because=lambda p: (
        f"With {running_total(p)} i.p. toward a price of {price(p)}, "
        f"the technology is {'acquired' if acquired(p) else 'not acquired yet'}."
    ),
)
def wrongly_acquired(p: Project) -> bool:
    """A technology is acquired when its price is met."""
    return given(p, "stated_acquired") and p.stated_acquired != acquired(p)


@progress.allow(
    "6.5.6 Paying for Technology",
    because=lambda p: (
        f"{running_total(p)} i.p. meet the price of {price(p)}, so it can be used this same turn."
    ),
)
def completed(p: Project) -> bool:
    """A technology can be used in the turn in which its price is met."""
    return acquired(p)


@progress.allow("6.5.6 Paying for Technology", "6.5.7 Recording Research")
def by_installments(p: Project) -> bool:
    """A technology may be paid for over several production turns."""
    return p.invested_before > 0 or not acquired(p)


@progress.remedy("6.5.6 Paying for Technology", because=lambda p: f"Put in {remaining(p)} i.p. more.")
def pay_the_rest(p: Project) -> dict[str, object] | None:
    """Pay the rest."""
    return change(p, invested=p.invested + remaining(p), uses_lower_price=False)


@progress.forbid("6.6.3 Two Prices")
def unearned_discount(p: Project) -> bool:
    """The lower price is only for an owner of the prerequisite."""
    return p.uses_lower_price and not p.prerequisite_owned


@progress.allow("6.6.3 Two Prices")
def earned_discount(p: Project) -> bool:
    """An owner of the prerequisite pays the lower price."""
    return claims_discount(p) and p.prerequisite_owned
