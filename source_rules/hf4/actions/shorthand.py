"""Shorthand for facts that most disputes leave out, and for rules that bear on one form of a move."""

from collections.abc import Callable
from typing import Any, TypeVar

from kg.rules import Facts, Rules, fact

M = TypeVar("M", bound=Facts)


def rare(label: str, help: str, *, words: tuple[str, ...] = (), module: str | None = None) -> Any:
    return fact(label, help, usually=False, words=words, module=module)


def normal(label: str, help: str, *, module: str | None = None) -> Any:
    return fact(label, help, usually=True, module=module)


def count(label: str, help: str, most: int = 20, *, usually: int = 0, module: str | None = None) -> Any:
    return fact(label, help, range=(0, most), usually=usually, module=module)


def only(rules: Rules[M], when: Callable[[M], bool]) -> Rules[M]:
    """Rules for one form of a move, so that rulings on its other forms do not cite them."""
    return rules.each(lambda m: [m] if when(m) else [])


def explain(rules: Rules[M], when: Callable[[M], bool], says: str, *clauses: str) -> None:
    """The sentence that a legal ruling opens with, where no exception or figure says it better."""

    def applies(m: M) -> bool:
        return when(m)

    applies.__doc__ = says
    rules.allow(*clauses)(applies)


def on_request(_: Facts) -> bool:
    """As `shown`, for a figure that is shown only beside a claim."""
    return False
