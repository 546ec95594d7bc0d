"""Checking a figure that a player states against the one that the rules give."""

from collections.abc import Callable
from typing import Any, TypeVar

from kg.judge import Facts, Rule, Rules, at_issue, change, define, fact, given

F = TypeVar("F", bound=Facts)


def stated(label: str, most: int = 999) -> Any:
    return fact(label, "Give it to have it checked.", range=(0, most), optional=True)


def by_total(m: Facts, name: str) -> bool:
    """Whether to read a total. One that is not known is still asked for if no part was brought up."""
    return given(m, name) or not any(at_issue(m, part) for part in getattr(type(m), name).instead_of)


def given_twice(m: Facts, name: str) -> bool:
    """Whether a total is given beside its parts, so that the two may disagree."""
    return given(m, name) and given(m, *getattr(type(m), name).instead_of)


def check_claim(
    rules: Rules[F],
    name: str,
    what: str,
    figure: Rule[F, int],
    *clauses: str,
    when: Callable[[F], bool] | None = None,
) -> None:
    """Forbid the optional fact `name` to differ from the figure, and offer the right number.

    The ban cites the figure's own clauses unless it is given others.
    """
    cites = clauses or tuple(" ".join(cite) for cite in figure.cites)

    def in_dispute(m: F) -> bool:
        return given(m, name) and (when is None or when(m))

    def misstated(m: F) -> bool:
        return in_dispute(m) and getattr(m, name) != figure(m)

    def upheld(m: F) -> bool:
        return in_dispute(m) and getattr(m, name) == figure(m)

    def correct_it(m: F) -> dict[str, object] | None:
        return change(m, **{name: figure(m)}) if given(m, name) else None

    def working(m: F) -> str:
        verdict = "as stated" if upheld(m) else f"not {getattr(m, name)}"
        how = figure.because(m) if figure.because else figure.says
        return f"{what.capitalize()} comes to {figure(m)}, {verdict}. {how}"

    misstated.__name__, upheld.__name__ = f"wrong_{name}", f"right_{name}"
    misstated.__doc__ = upheld.__doc__ = figure.says
    correct_it.__doc__ = f"Correct {what}."
    rules.forbid(*cites, because=working)(misstated)
    rules.allow(*cites, because=working)(upheld)
    rules.remedy(*cites, because=lambda m: f"Make {what} {figure(m)}.")(correct_it)


def show_limit(rules: Rules[F], name: str, label: str, number: int, clause: str) -> None:
    """Report a number that the book fixes, beside the move's own."""

    def limit(m: F) -> int:
        return number

    limit.__name__, limit.__doc__ = name, f"{label}: {number}."
    rules.show(name, label, define(clause)(limit))
