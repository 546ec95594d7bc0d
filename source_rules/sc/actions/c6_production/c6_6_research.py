"""Investing in research (6.5.4, 6.6)."""

from kg.rules import Action, at_issue, define, fact
from source_rules.sc.table.colony import Budget, besieged, newly_conquered
from source_rules.sc.table.player import Player
from source_rules.sc.table.research import Project, level, progress, third_level_is_open
from source_rules.sc.table.turn import Timed, timing


class Investment(Project, Budget, Timed, Player):
    contributors: int = fact(
        "How many colonies contribute?",
        "If several do, give the conquest or siege of any one of them that is in dispute.",
        range=(1, 99),
        usually=1,
    )


research = Action(
    "research",
    "Invest in a technology",
    Investment,
    "6.5.6 Paying for Technology",
    phrases=(
        "invest in research",
        "research a level 2 technology first",
        "several colonies contribute to one technology",
        "pay for a technology over several turns",
        "use the lower price with the prerequisite",
        "buy a faster ship speed",
        "a besieged or conquered colony pays for research",
        "have I finished the technology",
        "put IP into speed or weapons",
        "pay IP toward unlimited ship range",
    ),
    examples={
        "Level 2 without level 1": {"invested": 20, "level": 2, "level_one_owned": 0},
        "Speed 3 in one go": {"technology": "speed-3", "invested": 15, "stated_acquired": True},
    },
)
research.include(timing)


@define("6.5.2 Free Choice of Spending")
def invested(m: Investment) -> int:
    """The owner chooses what a colony's points go to."""
    return m.invested


# The amount is the point of the move only when nothing else about it is in question.
DISPUTED = (
    "level",
    "uses_lower_price",
    "contributors",
    "status",
    "enemy_warships",
    "besieged",
    "invested_before",
)
research.show("invested", "Invested now", invested, needed=lambda m: not at_issue(m, *DISPUTED))


@research.allow("4.3.3 What a Siege Allows")
def studies_under_siege(m: Investment) -> bool:
    """A besieged colony may pay toward research."""
    # Of several colonies, the besieged one need not be the conquered one.
    return besieged(m) or (m.contributors > 1 and m.enemy_warships > 0)


@research.forbid("4.4.2 Output After Conquest")
def nothing_to_invest(m: Investment) -> bool:
    """A colony has no points to invest in the first production turn after its conquest."""
    return newly_conquered(m)


@research.allow("4.4.4 What Conquered Colonies Build")
def studies_for_the_conqueror(m: Investment) -> bool:
    """A conquered colony may pay toward its conqueror's research."""
    return m.conquered


@research.forbid(
    "6.5.1 What Points Buy", because=lambda m: f"There are {m.ip} i.p. to invest, not {m.invested}."
)
def invests_more_than_it_has(m: Investment) -> bool:
    """Colonies invest no more than they have left."""
    return at_issue(m, "ip") and m.invested > m.ip


@research.allow("6.5.4 Pooling for Research")
def joint_effort(m: Investment) -> bool:
    """Any number of colonies may pay toward one technology."""
    return m.contributors > 1


@research.forbid("6.6.2 Second-Level Technology")
def skips_level_one(m: Investment) -> bool:
    """Nothing goes into a level 2 technology until you own a level 1 technology of the same class."""
    return level(m) == 2 and m.level_one_owned == 0


@research.forbid("6.6.2 Second-Level Technology")
def skips_level_two(m: Investment) -> bool:
    """A level 3 technology may need a level 2 technology of the same class."""
    return level(m) == 3 and m.level_two_owned == 0 and not third_level_is_open()


@research.allow("6.6.2 Second-Level Technology")
def level_two_is_open(m: Investment) -> bool:
    """Any one level 1 technology opens level 2 of its class."""
    return level(m) == 2 and m.level_one_owned != 0


research.include(progress)
