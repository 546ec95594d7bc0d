"""Interstellar: the operations open to any human (24.3H)."""

from fractions import Fraction
from math import ceil

from kg.rules import at_issue, check, define
from source_rules.hf2.actions.c24_interstellar.c24_3_operations import Job, Work, job
from source_rules.hf2.actions.c24_interstellar.c24_3a_jobs import check_roll, even_chance
from source_rules.hf2.table.passenger import HUMANS, Passenger, stress_after

human = job(Job.SELF_DECANT, Job.VATS, Job.PARENTHOOD, Job.SELF_PROMOTE)
waking, resting = job(Job.SELF_DECANT), job(Job.VATS)
parenthood, maturing = job(Job.PARENTHOOD), job(Job.SELF_PROMOTE)


@human.forbid("24.3H Human Operation")
def not_human(m: Work) -> bool:
    """These operations are for humans alone."""
    return m.passenger not in HUMANS


@waking.forbid("24.3H Human Operation")
def already_awake(m: Work) -> bool:
    """Only a human in the vats decants itself."""
    return at_issue(m, "in_vats") and not m.in_vats


@define("24.3H Human Operation", "24.3B Scientist Operations")
def wakes(m: Work) -> bool:
    """Decanting oneself adds stress, and kills on half the rolls."""
    return even_chance()


check(waking, "success", "Does the human survive?", wakes)


@waking.allow("24.3H Human Operation", "24.3B Scientist Operations")
def decants_itself(m: Work) -> bool:
    """A human may leave the vats alone, taking stress and an even chance of death."""
    return m.passenger in HUMANS


@define("24.3H Human Operation", "24.4D Vats")
def rest(m: Work) -> int:
    """The operation's own stress is added, and then half, rounded up, is removed."""
    return ceil(stress_after(m) * Fraction(1, 2))


@define("24.3H Human Operation")
def stress_left(m: Work) -> int:
    """What is not removed stays on the card in the vats."""
    return stress_after(m) - rest(m)


check(resting, "stress_removed", "The stress removed", rest)
check(resting, "stress_left", "The stress left", stress_left)


@resting.allow("24.3H Human Operation", "24.10 Strategy Advice")
def rule_over_advice(m: Work) -> bool:
    """The rule rounds the stress removed up; the strategy advice, which rounds it down, is not followed."""
    return m.stress % 2 == 0


@resting.forbid("24.2A Operation")
def crew_in_the_vats(m: Work) -> bool:
    """A legacy crew cannot rest in the vats: decommissioning kills it."""
    return m.passenger is Passenger.CREW


@parenthood.forbid("24.3H Human Operation")
def sterile(m: Work) -> bool:
    """Emancipated robots have no children."""
    return m.passenger is Passenger.EMANCIPATED_ROBOT


@define("24.3H Human Operation")
def has_a_child(m: Work) -> bool:
    """A child needs a roll above the parent's age, and a promoted Bernal in the stack."""
    return m.bernal_promoted and m.roll > m.age


@define("24.3H Human Operation")
def matures(m: Work) -> bool:
    """Self-promotion needs a roll below the human's age."""
    return m.roll < m.age


check_roll(parenthood, "birth", "Is a child born?", has_a_child)
parenthood.show_compared(has_a_child, roll="Roll", age="Age")
check_roll(maturing, "self_promotion", "Is the card promoted?", matures)
maturing.show_compared(matures, roll="Roll", age="Age")


@maturing.forbid("20.5 Colonist Card Promotion")
def crew_matures(m: Work) -> bool:
    """A crew card is never promoted."""
    return m.passenger is Passenger.CREW
