"""The breakthrough check, which decides whose buggies attack (J5.1)."""

from collections.abc import Sequence
from enum import StrEnum

from kg.rules import Action, Facts, Gap, at_issue, book, check, define, fact, given, rare, stated
from source_rules.hf3.table.modules import needs_combat
from source_rules.hf3.table.site import Markings
from source_rules.hf3.table.spacecraft import ThrusterCard, thruster_works
from source_rules.hf3.table.stack import Contents
from source_rules.hf3.table.terms import CUBES, FUELED, Stack
from source_rules.hf3.table.thrust import Thrust, net_thrust
from source_rules.high_frontier import Government


class Winner(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"
    NEITHER = "neither"
    BOTH = "both"


class Nominee(Thrust):
    stacks: int = fact(
        "How many stacks does this player nominate?",
        "Give 0 if they have no stack or Mobile Factory on the space.",
        range=(0, 5),
        usually=1,
    )
    buggy_isru: list[int] = fact(
        "What are the ISRU ratings of the operational buggies in that stack?",
        "One number for each buggy. They count only on a site.",
        range=(0, 4),
    )
    colony_on_factory: bool = Markings.colony_on_factory
    jettisons: bool = rare("Is cargo or fuel jettisoned for the check?", "To lower the mass.")
    second_therm: bool = rare(
        "Is a therm of cooling taken from this afterburn, after one earlier in the turn?",
        "The thrust is not in question.",
    )


class Check(Facts):
    on_site: bool = fact("Is the combat on a site?", "A hexagon, and not a space in orbit.")
    stated_winner: Winner = stated("Whose buggies are said to attack?")
    stated_attacker_thrust: int = stated("What thrust does the Attacker claim?", (0, 40))
    stated_defender_thrust: int = stated("What thrust does the Defender claim?", (0, 40))
    defender_goes_first: bool = rare(
        "Is the Defender made to nominate or work out thrust first?", "Before the Attacker."
    )
    new_attica: bool = Contents.new_attica
    attacker: Nominee = fact("The Attacker, whose turn it is")
    defender: Nominee = fact("The Defender")


breakthrough = Action(
    "breakthrough-check",
    "Make the breakthrough check for buggies",
    Check,
    "J5.1 Breakthrough Check",
    phrases=(
        "breakthrough check",
        "whose buggies get to attack",
        "compare net thrust in the buggy step",
        "tie in the buggy thrust comparison",
        "drive buggies along the ground using their ISRU",
        "nominate a stack or mobile factory for the buggy step",
    ),
    examples={
        "Buggies against an undefended factory": {
            "on_site": True,
            "attacker": {"craft": "outpost", "buggy_isru": [2, 3]},
            "defender": {"stacks": 0},
        }
    },
    scope="A stack whose buggies you did not mention was taken to have none.",
    asks=("attacker.pushable", "defender.pushable"),
    assumes={"attacker.politics": Government.WAR, "defender.politics": Government.WAR},
)
breakthrough.include(needs_combat)
side = breakthrough.each(lambda m: [m.attacker, m.defender])


@breakthrough.forbid("J5.1.1 Stack Nomination", "J5.1.2 Calculate Thrust")
def defender_rushed(m: Check) -> bool:
    """The Attacker nominates first, and works out thrust first."""
    return m.defender_goes_first


@breakthrough.forbid("J1.3 War-Time Requirement")
def checked_in_peace(m: Check) -> bool:
    """There is no combat outside War, except on the space of the New Attica Secessionists."""
    return any(it.politics is not Government.WAR for it in (m.attacker, m.defender)) and not m.new_attica


@side.forbid("J5.1.1 Stack Nomination")
def several_nominated(it: Nominee) -> bool:
    """Each player nominates a single stack. This is the editors' own addition."""
    return it.stacks > 1


@side.forbid("J5.1.1 Stack Nomination")
def pinned_by_a_colony(it: Nominee) -> bool:
    """A Mobile Factory under a Space Colony cannot move, so it cannot be nominated."""
    another_stack = at_issue(it, "craft") and it.craft not in CUBES
    return it.colony_on_factory and it.stacks > 0 and not another_stack


@side.forbid("J5.1.1 Stack Nomination", "B16 Mobile Factory")
def buggies_on_a_factory(it: Nominee) -> bool:
    """A Mobile Factory carries no cards, so it has no buggies."""
    return it.craft is Stack.MOBILE_FACTORY and has_buggies(it)


@side.forbid("J5.1.2 Calculate Thrust")
def cooled_twice(it: Nominee) -> bool:
    """A second afterburn in the turn adds thrust, but no more cooling."""
    return it.second_therm


@define("J5.1.1 Stack Nomination")
def has_no_stack(it: Nominee) -> bool:
    """A player with no stack on the space has a thrust of 0."""
    return it.stacks == 0


negative_counts = Gap(
    "J5.1.2 Calculate Thrust",
    why="A thruster with net thrust below 1 cannot be chosen (H2.5), and the book gives that stack no value.",
    readings=("A negative net thrust counts as it stands.", "The stack counts as 0."),
)


@define("J5.1.2 Calculate Thrust")
def flying_thrust(it: Nominee) -> int:
    """A spacecraft uses its net thrust. Any other stack, or one with no working thruster, has 0."""
    grounded = it.craft not in (*FUELED, *CUBES) or it.thruster_on in (
        ThrusterCard.NONE,
        ThrusterCard.ANOTHER_STACK,
    )
    if grounded or not thruster_works(it):
        return 0
    thrust = net_thrust(it)
    return thrust if thrust >= 0 or negative_counts() else 0


def ground_speed(buggy_isru: Sequence[int]) -> int:
    return book.buggy_thrust - min(buggy_isru, default=book.buggy_thrust)


@define("J5.1.2.1 Buggy Site Calculation")
def driving_thrust(it: Nominee) -> int:
    """On a site, a stack with an operational buggy may use {buggy_thrust} less its lowest buggy ISRU."""
    return ground_speed(it.buggy_isru)


def has_buggies(it: Nominee) -> bool:
    return at_issue(it, "buggy_isru") and len(it.buggy_isru) > 0


def best_thrust(m: Check, it: Nominee, role: Winner) -> int:
    if has_no_stack(it):
        return 0
    # A side that is said to attack with no thrust at all can only mean to drive, so its buggies are asked.
    claims = given(m, "stated_winner") and m.stated_winner is role and at_issue(m, "on_site")
    drives = (has_buggies(it) or (claims and flying_thrust(it) == 0)) and m.on_site
    return max(driving_thrust(it), flying_thrust(it)) if drives else flying_thrust(it)


@define("J5.1.2 Calculate Thrust")
def attacker_thrust(m: Check) -> int:
    """The nominated stack uses its net thrust, or its buggies' figure if that is higher."""
    return best_thrust(m, m.attacker, Winner.ATTACKER)


@define("J5.1.2 Calculate Thrust")
def defender_thrust(m: Check) -> int:
    """The nominated stack uses its net thrust, or its buggies' figure if that is higher."""
    return best_thrust(m, m.defender, Winner.DEFENDER)


def tell(m: Check) -> str:
    who = "neither side's" if winner(m) is Winner.NEITHER else f"only the {winner(m)}'s"
    return f"Thrust is {attacker_thrust(m)} against {defender_thrust(m)}, so {who} buggies attack."


@define("J5.1.3 Comparison", because=tell)
def winner(m: Check) -> Winner:
    """The higher thrust wins, and on a tie nobody does."""
    lead = attacker_thrust(m) - defender_thrust(m)
    return Winner.ATTACKER if lead > 0 else Winner.DEFENDER if lead < 0 else Winner.NEITHER


@breakthrough.forbid("J5 Buggy Step", "J5.1.3 Comparison")
def both_attack(m: Check) -> bool:
    """Only one player attacks with buggies."""
    return given(m, "stated_winner") and m.stated_winner is Winner.BOTH


@breakthrough.allow("J5.1.3 Comparison", "J5.2 Buggy Attacks", "J5.2.1 Buggy Targets and Rolls", because=tell)
def winner_attacks(m: Check) -> bool:
    """The winner attacks once with each buggy of the nominated stack."""
    return given(m, "stated_winner") and m.stated_winner is winner(m)


@side.allow("J5.1.2 Calculate Thrust")
def lightened(it: Nominee) -> bool:
    """Either player may afterburn, and jettison cargo or fuel, for the check."""
    return it.jettisons or it.afterburn


@breakthrough.allow("J5.1.2.1 Buggy Site Calculation")
def no_ground(m: Check) -> bool:
    """Off a site, buggies give no thrust of their own."""
    return (has_buggies(m.attacker) or has_buggies(m.defender)) and not m.on_site


def about_the_winner(m: Check) -> bool:
    return not given(m, "stated_attacker_thrust", "stated_defender_thrust")


check(
    breakthrough, "attacker_thrust", "Attacker's thrust", attacker_thrust, says="The Attacker's thrust is {}"
)
check(
    breakthrough, "defender_thrust", "Defender's thrust", defender_thrust, says="The Defender's thrust is {}"
)


check(breakthrough, "winner", "Whose buggies attack", winner, needed=about_the_winner)
