"""Interstellar: mutiny and demotion (24.4)."""

from enum import StrEnum

from kg.rules import Action, at_issue, book, check, define, fact, given, normal, rare, stated, total
from source_rules.hf2.table.card import Promoted
from source_rules.hf2.table.passenger import Aboard, Passenger, Polity
from source_rules.hf2.table.starship import Badges, InVats, Stress
from source_rules.hf2.wording import counted
from source_rules.high_frontier import Color


class Unrest(Stress, Badges, Aboard):
    rolls: list[int] = fact(
        "What was rolled?",
        "The mutiny roll and then any re-rolls, as they fell. Empty if no roll is made.",
        range=(1, 6),
        words=("rolls",),
    )
    colonist_color: Color = fact(
        "What color is its election button?", "For a legacy crew, the faction's color."
    )
    same_color: bool = fact(
        "Is its button the color of the current polity?",
        "Or give the button's color instead.",
        instead_of=("colonist_color",),
    )
    humans_aboard: int = fact("How many humans are aboard?", "Those in the vats too.", range=(0, 30))
    stated_mutiny: bool = stated("Is there a mutiny?")
    stated_demotions: int = stated("How many humans are demoted?", (0, 99))
    stated_rerolls: int = stated("How many re-rolls is the passenger said to have?", (0, 99))
    operation_undone: bool = rare("Is the operation canceled by the mutiny?", "As if it had not happened.")
    politics_follow: bool = normal(
        "After a mutiny, does the disk move one space towards the mutineer's color?",
        "On the Starship Government.",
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
    asks=("politics",),
    assumes={"badges": 0},
)


@define("24.4A Political-Correctness")
def colors_match(m: Unrest) -> bool:
    """A human's color is that of its election button, and a crew's that of its faction."""
    return m.colonist_color.value == m.politics.value


has_its_color = total(mutiny, "same_color", "Going by the button, “same color”", colors_match)


@define("24.4A Political-Correctness")
def correct(m: Unrest) -> bool:
    """A robot, or a human whose color matches the polity, is politically correct and makes no mutiny roll."""
    # Only humans roll at all, so what 24.4A says of robots can mean only the emancipated ones.
    if m.passenger not in (Passenger.COLONIST, Passenger.CREW):
        return True
    return m.politics not in (Polity.WAR, Polity.ANARCHY) and has_its_color(m)


@define("24.4B Disciplinary Re-Rolls", "24.5A Passenger Badges")
def rerolls(m: Unrest) -> int:
    """Each badge gives one re-roll, and the Red polity adds {red_polity_badges} badge."""
    return m.badges + book.red_polity_badges * (m.politics is Polity.RED)


@define("24.4 Mutiny")
def modified_roll(m: Unrest) -> int:
    """A White polity adds {white_mutiny_bonus} to the mutiny roll."""
    return m.rolls[0] + book.white_mutiny_bonus * (m.politics is Polity.WHITE)


mutiny.show("modified_roll", "Modified roll", modified_roll, when=lambda m: len(m.rolls) != 0)


def is_rolled(m: Unrest) -> bool:
    """Whether the dice are in dispute, and not only the number of re-rolls."""
    return at_issue(m, "rolls") or not given(m, "stated_rerolls")


def fails(m: Unrest, roll: int) -> bool:
    return roll + book.white_mutiny_bonus * (m.politics is Polity.WHITE) < m.stress


@define("24.4 Mutiny")
def mutinies(m: Unrest) -> bool:
    """A roll below the passenger's stress is a mutiny; a White polity adds {white_mutiny_bonus} to it."""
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
mutiny.show_compared(mutinies, stress="Stress")
check(mutiny, "demotions", "The number of humans demoted", demoted)
check(mutiny, "rerolls", "The number of re-rolls", rerolls)


@mutiny.forbid("24.4 Mutiny", "24.4A Political-Correctness")
def roll_skipped(m: Unrest) -> bool:
    """A human who is not politically correct rolls after each operation."""
    return is_rolled(m) and not correct(m) and len(m.rolls) == 0


@mutiny.forbid(
    "24.4B Disciplinary Re-Rolls",
    because=lambda m: f"Its badges allow {counted(rerolls(m), 're-roll')}, not {len(m.rolls) - 1}.",
)
def too_many_rerolls(m: Unrest) -> bool:
    """Each badge gives one re-roll."""
    return is_rolled(m) and not correct(m) and len(m.rolls) - 1 > rerolls(m)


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


class Demotion(Promoted, InVats, Stress, Aboard):
    method: Way = fact("How is the card demoted?", "Flipped back from purple, sent to the vats, or killed.")
    stated_stress_left: int = stated("How much stress stays on it in the vats?", (0, 99))
    keeps_side_and_age: bool = normal("Does it keep its side and Age Disks in the vats?", "As it went in.")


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
    asks=("promoted",),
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
    """A human sent to the vats loses half its stress, rounded up, and one that regresses loses none."""
    return m.stress if m.method is Way.REGRESS else m.stress // 2


check(demote, "stress_left", "The stress left", stress_left, shown=lambda m: m.method is Way.VATS)
