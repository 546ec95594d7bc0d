"""The epic hazard operation, which builds a Space Elevator or completes a Future (1A6)."""

from kg.rules import Action, Choice, check, define, fact, given, governs, mentioned, option, rare, stated
from source_rules.hf4.table.colonists import Colonist, employs
from source_rules.hf4.table.finao import FinaoPayer, finao
from source_rules.hf4.table.modules import FUTURES
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.turn import Operating, Operation


class EpicHazard(FinaoPayer, Operating, Operation):
    roll: int = fact(
        "What does the epic hazard roll show?",
        "Leave it out if it is not yet made.",
        range=(1, 6),
        optional=True,
        words=("roll",),
    )
    failed: bool = rare("Has the epic hazard roll failed?", "Say so to ask only what the failure costs.")
    pays_to_skip: bool = rare("Is FINAO paid?", "Before rolling, in place of the roll.")
    skips_roll: bool = rare("Is it done with neither a roll nor FINAO?", "As if there were no risk.")
    free_attempt_used: bool = rare("Have the Iceworms made a free attempt in this Turn?", "They get one.")
    stated_unit_lost: bool = stated("Is the unit that made the attempt said to be Decommissioned?")

    def uses_the_operation(self) -> bool:
        return not iceworms_go_free(self)

    def pays_finao(self) -> bool:
        return self.pays_to_skip or given(self, "paid")

    def is_about_the_aftermath(self) -> bool:
        return self.failed or mentioned(self, "stated_unit_lost")


epic_hazards = governs(EpicHazard)
epic_hazards.include(finao, when=lambda m: m.pays_finao())


@define("2C4l House of Saud")
def iceworms_go_free(m: EpicHazard) -> bool:
    """Once a Turn, the Iceworms perform an epic hazard operation as a free action."""
    return employs(m, Colonist.ICEWORMS) and not m.free_attempt_used


@epic_hazards.forbid("1A6 Epic Hazard")
def no_operation_spent(m: EpicHazard) -> bool:
    """An epic hazard takes your Operation for the Turn."""
    return not m.operation and m.uses_the_operation()


@epic_hazards.forbid("1A6a Epic Hazard Roll", "1Dc Hazardous")
def risk_dodged(m: EpicHazard) -> bool:
    """Every attempt takes a Hazard Roll, or FINAO in its place."""
    return m.skips_roll


@epic_hazards.forbid("H7e FINAO", "1A6a Epic Hazard Roll")
def finao_too_late(m: EpicHazard) -> bool:
    """FINAO is paid before rolling, in place of the roll."""
    return m.pays_finao() and (m.failed or given(m, "roll"))


@define("1A6a Epic Hazard Roll")
def fails(m: EpicHazard) -> bool:
    """An Epic Hazard Roll fails on a 1, and on nothing else."""
    return m.failed or (given(m, "roll") and m.roll == 1)


@epic_hazards.forbid("1A6a Epic Hazard Roll")
def attempt_fails(m: EpicHazard) -> bool:
    """On a roll of 1 there is no Space Elevator or star, and the unit that tried is Decommissioned."""
    return fails(m) and not m.is_about_the_aftermath()


@epic_hazards.allow("1A6a Epic Hazard Roll", "1A6b Successful Effects")
def attempt_succeeds(m: EpicHazard) -> bool:
    """The epic hazard succeeds on any roll but a 1, or with no roll if you pay FINAO."""
    return (m.pays_finao() or mentioned(m, "roll")) and not fails(m)


@define("1A6a Epic Hazard Roll")
def unit_lost(m: EpicHazard) -> bool:
    """A failure Decommissions the cube or the Human that made the attempt, and nothing else."""
    return m.failed or (not m.pays_finao() and m.roll == 1)


@unit_lost.unless("2C4l House of Saud")
def iceworms_survive(m: EpicHazard) -> bool:
    """The Iceworms are not Decommissioned by a failed epic hazard."""
    return employs(m, Colonist.ICEWORMS)


check(
    epic_hazards, "unit_lost", "The unit is Decommissioned", unit_lost, shown=lambda m: mentioned(m, "roll")
)


class Goal(Choice):
    ELEVATOR = option("space-elevator", "Space Elevator")
    FUTURE = option("future", module=FUTURES)


class Unit(Choice):
    CUBE = option("cube", "A Factory, Freighter or Mobile Factory")
    HUMAN = option("crew-or-colonist", "A Crew or Colonist")
    OTHER = option("other", "Anything else")


class EpicAttempt(EpicHazard):
    goal: Goal = fact("What is the attempt for?", "Its other requirements are a move of their own.")
    unit: Unit = fact("Which unit makes the attempt?", "The one that takes the risk.", optional=True)
    stated_success: bool = stated("Is the attempt said to succeed?")
    stated_card_lost: bool = stated("Is a Purple-Side card that stands by said to be lost?")

    def is_about_the_aftermath(self) -> bool:
        return True


epic_hazard = Action(
    "epic-hazard",
    "Resolve an epic hazard roll",
    EpicAttempt,
    "1A6 Epic Hazard",
    phrases=(
        "make an epic hazard roll",
        "I rolled a 1 on the epic hazard, what do I lose",
        "pay FINAO for an epic hazard",
        "does a failed future destroy the purple card",
        "do the iceworms die on a failed attempt",
    ),
    examples={"A failed Future": {"goal": "future", "roll": 1, "stated_card_lost": True}},
    assumes={"politics": Politics.PEACE},
)


@epic_hazard.forbid("1A6 Epic Hazard")
def wrong_unit(m: EpicAttempt) -> bool:
    """A cube makes the attempt for a Space Elevator, and a Crew or Colonist for a Future."""
    return given(m, "unit") and m.unit is not (Unit.CUBE if m.goal is Goal.ELEVATOR else Unit.HUMAN)


@wrong_unit.unless("2C4m Boyle Engineering")
def martian_unit(m: EpicAttempt) -> bool:
    """The Martian Assembly acts as a Freighter in building a Space Elevator."""
    return employs(m, Colonist.MARTIAN_ASSEMBLY) and m.unit is Unit.HUMAN


@define("1A6a Epic Hazard Roll")
def epic_success(m: EpicAttempt) -> bool:
    """The attempt succeeds on any roll but a 1, or with no roll if you pay FINAO."""
    return not m.failed and (m.pays_finao() or m.roll != 1)


@define("1A6a Epic Hazard Roll")
def card_lost(m: EpicAttempt) -> bool:
    """A failed Future kills the Human who tried it, but not the Purple-Side card that stands by."""
    return False


check(
    epic_hazard,
    "success",
    "The attempt succeeds",
    epic_success,
    needed=lambda m: not mentioned(m, "unit", "stated_card_lost"),
)
check(
    epic_hazard,
    "card_lost",
    "The card that stands by is lost",
    card_lost,
    shown=lambda m: mentioned(m, "goal") and m.goal is Goal.FUTURE,
)
