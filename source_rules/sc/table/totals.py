"""Totals given in place of their parts, and numbers that the book fixes."""

from typing import TypeVar

from kg.rules import Facts, Rules, at_issue, define, given

F = TypeVar("F", bound=Facts)


def by_total(m: Facts, name: str) -> bool:
    """Whether to read a total. One that is not known is still asked for if no part was brought up."""
    return given(m, name) or not any(at_issue(m, part) for part in getattr(type(m), name).instead_of)


def given_twice(m: Facts, name: str) -> bool:
    """Whether a total is given beside its parts, so that the two may disagree."""
    return given(m, name) and given(m, *getattr(type(m), name).instead_of)


def show_limit(rules: Rules[F], name: str, label: str, number: int, clause: str) -> None:
    """Report a number that the book fixes, beside the move's own."""

    def limit(m: F) -> int:
        return number

    limit.__name__, limit.__doc__ = name, f"{label}: {number}."
    rules.show(name, label, define(clause)(limit))
