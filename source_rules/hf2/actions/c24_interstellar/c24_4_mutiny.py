"""Interstellar: mutiny, demotion and gray goo (24.4, 24.5)."""

from enum import StrEnum

from kg.rules import Action, check, define, fact, given, stated
from source_rules.hf2.table.passenger import Aboard, Goo, Passenger, Polity, demotions, goo
from source_rules.hf2.table.terms import Color
from source_rules.hf2.wording import compared


class Unrest(Aboard):
    stress: int = fact(
        "How much stress has the passenger?",
        "With the disk for the operation just done.",
        range=(0, 9),
        words=("stress",),
    )
    rolls: list[int] = fact(
        "What was rolled?",
        "The mutiny roll and then any re-rolls, as they fell. Empty if no roll is made.",
        range=(1, 6),
        words=("rolls",),
    )
    colonist_color: Color = fact(
        "What color is its election button?", "For a legacy crew, the faction's color."
    )
    politics: Polity = fact(
        "Which polity is the Starship Government in?",
        "The color of the spot under the disk.",
        words=("polity",),
    )
    same_color: bool = fact(
        "Is its button the color of the current polity?",
        "Or give the button's color instead.",
        instead_of=("colonist_color",),
    )
    badges: int = fact(
        "How many badges are printed on it?",
        "In its green border.",
        range=(0, 9),
        usually=0,
        words=("badges",),
    )
    humans_aboard: int = fact("How many humans are aboard?", "Those in the vats too.", range=(0, 30))
    stated_mutiny: bool = stated("Is there a mutiny?")
    stated_demotions: int = stated("How many humans are demoted?", (0, 99))
    stated_rerolls: int = stated("How many re-rolls is the passenger said to have?", (0, 99))
    operation_undone: bool = fact(
        "Is the operation canceled by the mutiny?", "As if it had not happened.", usually=False
    )
    politics_follow: bool = fact(
        "After a mutiny, does the disk move one space towards the mutineer's color?",
        "On the Starship Government.",
        usually=True,
    )


mutiny = Action(
    "mutiny",
    "Roll for mutiny",
    Unrest,
    "24.4 Mutiny",
    phrases=(
        "make a mutiny roll",
        "my stressed colonist mutinies",
        "re-roll the mutiny with badges",
        "is the passenger politically correct",
        "mutiny during war or anarchy",
        "add one to the mutiny roll in a white polity",
    ),
    examples={
        "A roll below the stress": {"stress": 3, "rolls": [2], "politics": "green", "colonist_color": "red"}
    },
)


@define("24.4A Political-Correctness")
def correct(m: Unrest) -> bool:
    """A robot, or a human whose color matches the polity, is politically correct and makes no mutiny roll."""
    # Only humans roll at all, so what 24.4A says of robots can mean only the emancipated ones.
    if m.passenger not in (Passenger.COLONIST, Passenger.CREW):
        return True
    return m.same_color if given(m, "same_color") else m.colonist_color.value == m.politics.value


@define("24.4B Disciplinary Re-Rolls", "24.5A Passenger Badges")
def rerolls(m: Unrest) -> int:
    """Each badge gives one re-roll, and the Red polity adds a badge."""
    return m.badges + (m.politics is Polity.RED)


@define("24.4 Mutiny")
def modified_roll(m: Unrest) -> int:
    """A White polity adds 1 to the mutiny roll."""
    return m.rolls[0] + (m.politics is Polity.WHITE)


mutiny.show("modified_roll", "Modified roll", modified_roll, when=lambda m: len(m.rolls) != 0)


def fails(m: Unrest, roll: int) -> bool:
    return roll + (m.politics is Polity.WHITE) < m.stress


@define("24.4 Mutiny")
def mutinies(m: Unrest) -> bool:
    """A roll below the passenger's stress is a mutiny, with 1 added to it in a White polity."""
    return len(m.rolls) == 0 or fails(m, m.rolls[0])


@mutinies.unless("24.4A Political-Correctness")
def content(m: Unrest) -> bool:
    """A politically correct passenger never mutinies."""
    return correct(m)


@mutinies.unless("24.4B Disciplinary Re-Rolls")
def disciplined(m: Unrest) -> bool:
    """Any successful re-roll cancels the mutiny."""
    return any(not fails(m, roll) for roll in m.rolls[1 : 1 + rerolls(m)])


@define("24.4 Mutiny")
def demoted(m: Unrest) -> int:
    """A mutiny demotes one human of your choice, or all of them in War or Anarchy."""
    if not mutinies(m):
        return 0
    return m.humans_aboard if m.politics in (Polity.WAR, Polity.ANARCHY) else 1


check(
    mutiny,
    "mutiny",
    "Is there a mutiny?",
    mutinies,
    needed=lambda m: not given(m, "stated_rerolls") and not correct(m) and len(m.rolls) != 0,
)
compared(mutiny, mutinies, "stress")
check(mutiny, "demotions", "The number of humans demoted", demoted)
check(mutiny, "rerolls", "The number of re-rolls", rerolls)


@mutiny.forbid("24.4 Mutiny", "24.4A Political-Correctness")
def roll_skipped(m: Unrest) -> bool:
    """A human who is not politically correct rolls after each operation."""
    return not given(m, "stated_rerolls") and not correct(m) and len(m.rolls) == 0


@mutiny.forbid(
    "24.4B Disciplinary Re-Rolls",
    because=lambda m: f"Its badges allow {rerolls(m)} in re-rolls, not {len(m.rolls) - 1}.",
)
def too_many_rerolls(m: Unrest) -> bool:
    """Each badge gives one re-roll."""
    return not given(m, "stated_rerolls") and not correct(m) and len(m.rolls) - 1 > rerolls(m)


@mutiny.forbid("24.4 Mutiny")
def undoes_the_operation(m: Unrest) -> bool:
    """The roll follows the operation, so a mutiny never prevents it."""
    return m.operation_undone


@mutiny.forbid("24.4 Mutiny")
def politics_unmoved(m: Unrest) -> bool:
    """A mutiny moves the politics one space towards the mutineer's color."""
    return not m.politics_follow and mutinies(m)


class Way(StrEnum):
    REGRESS = "regress"
    VATS = "vats"
    DEATH = "death"


class Demotion(Aboard):
    method: Way = fact("How is the card demoted?", "Flipped back from purple, sent to the vats, or killed.")
    promoted: bool = fact("Is it purple side up?", "Before this demotion.")
    in_vats: bool = fact("Is it already in the vats?", "That is your hand.", usually=False)
    stress: int = fact("How much stress has it?", "Before this demotion.", range=(0, 9), words=("stress",))
    stated_stress_left: int = stated("How much stress stays on it in the vats?", (0, 99))
    keeps_side_and_age: bool = fact(
        "Does it keep its side and Age Disks in the vats?", "As it went in.", usually=True
    )


demote = Action(
    "demote",
    "Demote a passenger",
    Demotion,
    "24.4C Demotion",
    phrases=(
        "demote a human",
        "send the mutineer to the vats",
        "regress a promoted colonist",
        "kill a card in the vats",
        "demote my legacy crew",
        "how much stress is left in the vats",
    ),
    examples={"A crew to the vats": {"method": "vats", "passenger": "crew"}},
)


@demote.forbid("24.2A Operation")
def crew_survives(m: Demotion) -> bool:
    """A legacy crew that is demoted or decommissioned is killed."""
    return m.passenger is Passenger.CREW and m.method is not Way.DEATH


@demote.forbid("24.4C Demotion")
def nothing_to_regress(m: Demotion) -> bool:
    """Only a purple card regresses."""
    return m.method is Way.REGRESS and not m.promoted


@demote.forbid("24.4C Demotion")
def killed_in_the_stack(m: Demotion) -> bool:
    """Vat-death is only for a card that is already in the vats."""
    return m.method is Way.DEATH and not m.in_vats and m.passenger is not Passenger.CREW


@demote.forbid("24.4D Vats", "24.4C Demotion")
def survives_in_the_vats(m: Demotion) -> bool:
    """A card that is demoted in the vats is killed."""
    return m.in_vats and m.method is not Way.DEATH


@demote.forbid("24.4D Vats")
def refreshed(m: Demotion) -> bool:
    """A card in the vats keeps its side and its age."""
    return not m.keeps_side_and_age


@define("24.4C Demotion", "24.4D Vats")
def stress_left(m: Demotion) -> int:
    """A human sent to the vats loses half its stress, rounded up."""
    return m.stress // 2


check(demote, "stress_left", "The stress left", stress_left, shown=lambda m: m.method is Way.VATS)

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
