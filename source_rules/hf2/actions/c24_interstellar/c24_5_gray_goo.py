"""Interstellar: the gray goo roll (24.5)."""

from kg.rules import Action, Rules, book, check, define, fact, rare, stated
from source_rules.hf2.table.passenger import Aboard, Polity
from source_rules.hf2.wording import tell_result


class Goo(Aboard):
    goo_roll: int = fact(
        "What was rolled for gray goo?", "The die as it fell.", range=(1, 6), words=("rolls",)
    )
    stack_badges: int = fact(
        "How many badges are printed on the passengers in the stack?",
        "Leave out those in the vats.",
        range=(0, 30),
        words=("badges",),
    )
    humans: int = fact("How many humans are in the stack?", "Leave out those in the vats.", range=(0, 30))
    stated_demotions: int = stated("How many demotions are made for gray goo?", (0, 99))
    goo_roll_skipped: bool = rare("Is the gray goo roll skipped?", "As if there were no risk.")


goo: Rules[Goo] = Rules()


@define("24.5A Passenger Badges")
def discipline(m: Goo) -> int:
    """The Red polity gives each human {red_polity_badges} more badge."""
    return m.stack_badges + (book.red_polity_badges * m.humans if m.politics is Polity.RED else 0)


@define("24.5 Gray Goo Risk")
def demotions(m: Goo) -> int:
    """Gray goo brings as many demotions as the roll exceeds the badges outside the vats."""
    return max(0, m.goo_roll - discipline(m))


@goo.forbid("24.5 Gray Goo Risk")
def skips_the_goo(m: Goo) -> bool:
    """This operation carries a gray goo roll."""
    return m.goo_roll_skipped


@demotions.unless("24.5 Gray Goo Risk")
def green_caution(m: Goo) -> bool:
    """In a Green polity there is no gray goo roll."""
    return m.politics is Polity.GREEN


skips_the_goo.yields_to(green_caution)
check(goo, "demotions", "The number of demotions", demotions)
goo.show_compared(demotions, goo_roll="Gray goo roll")
goo.show("stack_badges", "Badges that count", discipline)

gray_goo = Action(
    "gray-goo",
    "Roll for gray goo",
    Goo,
    "24.5 Gray Goo Risk",
    phrases=(
        "make a gray goo roll",
        "subtract badges from the grey goo risk",
        "how many demotions from a laboratory escape",
        "skip gray goo in a green polity",
        "extra badges in the red polity",
        "nanobots escape after refueling",
    ),
    examples={"A 6 against three badges": {"goo_roll": 6, "stack_badges": 3}},
)

gray_goo.include(goo)
gray_goo.show("demotions", "The number of demotions", demotions, needed=True)

tell_result(demotions, "The number of demotions is {}.", "stated_demotions")
