"""Points that the text leaves to the base game or to a printed chart."""

from collections.abc import Callable
from typing import TypeVar

from kg.rules import Facts, Gap, Rules

M = TypeVar("M", bound=Facts)


def base_gap(subject: str, section: str, *clauses: str) -> Gap:
    """subject: the start of a sentence, such as "The cost of a boost"."""
    return Gap(
        *clauses, why=f"{subject} is in {section} of the base game, which is not at hand.", external=section
    )


def left_to_chart(
    rules: Rules[M], subject: str, chart: str, clause: str, *, when: Callable[[M], bool]
) -> None:
    """Where `when` holds, the verdict lies in a chart that the rulebook's text does not print."""
    gap = Gap(clause, why=f"{subject} is printed on the {chart}, which is not at hand.", external=chart)

    @rules.forbid(clause)
    def turns_on_a_chart(m: M) -> bool:
        """What only a printed chart can tell is not judged here."""
        return when(m) and gap()


def left_to_base(
    rules: Rules[M], subject: str, section: str, *clauses: str, when: Callable[[M], bool]
) -> None:
    """Where `when` holds, the verdict lies in a section of the base game."""
    gap = base_gap(subject, section, *clauses)

    @rules.forbid(*clauses)
    def turns_on_the_base_game(m: M) -> bool:
        """What Colonization leaves to the base game is not judged here."""
        return when(m) and gap()
