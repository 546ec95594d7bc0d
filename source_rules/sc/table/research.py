"""Research into a technology: its level, its two prices and its progress (6.5.6, 6.6)."""

from kg.rules import (
    ASK,
    Facts,
    Gap,
    Rules,
    at_issue,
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
from kg.rules.facts import Said
from source_rules.sc.charts import research_row
from source_rules.sc.table.player import Technology
from source_rules.sc.table.purchase import Priced


def _level_in_doubt(said: Said) -> object:
    """What is owned at a lower level matters only to a technology above level 1."""
    return (
        ASK
        if said.technology is None and (said.level_one_owned, said.level_two_owned) != (None, None)
        else None
    )


def _none_owned(said: Said) -> int | None:
    """Only an empty list settles what is owned, since our own classes and levels are suggestions."""
    return 0 if said.technologies == () else None


class Project(Priced):
    invested: int = fact(
        "How many i.p. go into it now?", "From all colonies together.", range=(0, 999), words=("invest",)
    )
    technology: Technology = fact("Which technology is it?", "To have its numbers suggested.", optional=True)
    level: int = fact(
        "Which level is it?",
        "See the Research Tables.",
        range=(1, 3),
        usually=1,
        words=("level",),
        follows=_level_in_doubt,
    )
    level_one_owned: int = fact(
        "How many level 1 technologies of the same class do you own?",
        "Fully paid, if only this turn. The classes are ship speed, weapons and pure technology.",
        range=(0, 9),
        follows=_none_owned,
    )
    level_two_owned: int = count(
        "How many level 2 technologies of the same class do you own?", "Fully paid.", 9
    )
    invested_before: int = count(
        "How many i.p. went into it in earlier turns?", "See your record sheet.", 999
    )
    lower_price: int = fact(
        "What is its lower price?", "Only if the table shows two.", range=(1, 999), optional=True
    )
    prerequisite_owned: bool = fact(
        "Do you own the technology named beside the lower price?",
        "Fully paid, if only this turn.",
        follows=lambda said: False if said.technologies == () else None,
    )
    uses_lower_price: bool = rare("Is the lower price claimed?", "In place of the full one.")
    stated_acquired: bool = stated("Is the technology said to be acquired now?")
    stated_remaining: int = stated("How many i.p. are said to be still owing?", (0, 999))

    def suggested(self, column: str) -> int | None:
        return research_row(self.technology).get(column) if given(self, "technology") else None


class Researcher(Facts):
    research: list[Project] = fact(
        "Which technologies does the research go to?", "One entry for each, in the order paid.", usually=[]
    )

    def lines_for(self, project: Project) -> list[Project]:
        """The project, with any other entries that pay toward the same technology."""
        if len(self.research) == 1 or not given(project, "technology"):
            return [project]
        return [p for p in self.research if given(p, "technology") and p.technology is project.technology]

    def completes(self, project: Project) -> bool:
        lines = self.lines_for(project)
        if len(lines) == 1:
            return acquired(project)
        return max(p.invested_before for p in lines) + sum(p.invested for p in lines) >= price(project)

    def completes_another(self, project: Project) -> bool:
        return any(self.completes(p) for p in self.research if p not in self.lines_for(project))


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


def _price_met(p: Project) -> int:
    """The full price settles it when that much is paid, whatever the lower one may be."""
    return p.price if given(p, "price") and running_total(p) >= p.price else price(p)


def _standing(p: Project) -> str:
    outcome = "acquired, and can be used at once" if acquired(p) else "not acquired yet"
    return f"With {running_total(p)} i.p. toward a price of {_price_met(p)}, the technology is {outcome}"


def _paid_so_far(p: Project) -> str:
    return f"{running_total(p)} i.p. have gone toward a price of {price(p)}."


@define("6.5.6 Paying for Technology", because=_paid_so_far)
def remaining(p: Project) -> int:
    """A technology may be paid for at once or over several production turns."""
    return max(0, price(p) - running_total(p))


@define("6.5.6 Paying for Technology", because=_paid_so_far)
def acquired(p: Project) -> bool:
    """A technology is acquired, and usable at once, only when its whole price is met."""
    return running_total(p) >= _price_met(p)


progress: Rules[Project] = Rules()
project_rules = governs(Project)

progress.show("total_invested", "Invested so far", running_total)
progress.show("price", "Price", price)
check(progress, "remaining", "Still owing", remaining)
check(
    progress,
    "acquired",
    "Acquired",
    acquired,
    says=_standing,
    clauses=["6.5.6 Paying for Technology", "6.5.7 Recording Research"],
)


@progress.allow(
    "6.5.6 Paying for Technology",
    because=lambda p: (
        f"{running_total(p)} i.p. meet the price of {_price_met(p)}, so it can be used this same turn."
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


progress.include(project_rules)


@project_rules.forbid("6.6.3 Two Prices")
def unearned_discount(p: Project) -> bool:
    """The lower price is only for an owner of the prerequisite."""
    return p.uses_lower_price and not p.prerequisite_owned


@project_rules.allow("6.6.3 Two Prices")
def earned_discount(p: Project) -> bool:
    """An owner of the prerequisite pays the lower price."""
    return claims_discount(p) and p.prerequisite_owned


@project_rules.impossible
def lower_price_is_higher(p: Project) -> bool:
    """A technology's lower price is below its full price."""
    return given(p, "price") and given(p, "lower_price") and p.lower_price > p.price


@governs(Researcher).impossible
def claim_on_a_split_entry(m: Researcher) -> bool:
    """To have a claim about a technology checked, give all that is paid toward it as one entry."""
    return any(
        len(m.lines_for(p)) > 1 and given(p, "stated_acquired", "stated_remaining") for p in m.research
    )


third_level_is_open = Gap(
    "6.6.2 Second-Level Technology",
    why="The book says what a level 2 technology requires, and nothing of level 3.",
    readings=("Level 3 requires nothing.", "Level 3 requires a level 2 technology of its class."),
)
