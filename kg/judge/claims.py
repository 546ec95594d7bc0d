"""Holding a figure that a player states to the one that the rules give."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from kg.judge.facts import Facts, change, fact, given
from kg.judge.rules import Rule, Rules

M = TypeVar("M", bound=Facts)


def stated(
    label: str,
    range: tuple[int, int] | None = None,
    *,
    words: tuple[str, ...] = (),
    module: str | None = None,
) -> Any:
    """Declare a number, truth or choice as the player claims it. Left out, it is not checked."""
    return fact(label, "Give it to have it checked.", range=range, optional=True, words=words, module=module)


def check(
    rules: Rules[M],
    name: str,
    label: str,
    figure: Rule[M, Any],
    *,
    claim: str | None = None,
    says: str | None = None,
    clauses: Sequence[str] = (),
    when: Callable[[M], bool] | None = None,
    shown: Callable[[M], bool] | None = None,
    needed: bool | Callable[[M], bool] = False,
    at_most: bool = False,
) -> None:
    """Show a figure, forbid a claim that differs from it, and offer the right value as a remedy.

    claim: the optional fact that holds it; by default `paid` for the figure `cost`, else `stated_NAME`.
    says: the right value in a sentence with no full stop, such as "The fare is {} coins".
    clauses: what a wrong claim breaks, if not the figure's own clauses.
    when: where there is such a figure. shown: where it is worth showing though nothing is claimed.
    needed: as for `show`. at_most: the player may settle for less.
    """
    claimed = claim or ("paid" if name == "cost" else f"stated_{name}")
    cites = clauses or [" ".join(cite) for cite in figure.cites]

    def in_dispute(m: M) -> bool:
        return given(m, claimed) and (when is None or when(m))

    def misstated(m: M) -> bool:
        return in_dispute(m) and bool(
            getattr(m, claimed) > figure(m) if at_most else getattr(m, claimed) != figure(m)
        )

    def upheld(m: M) -> bool:
        return in_dispute(m) and not misstated(m)

    def is_shown(m: M) -> bool:
        return (when is None or when(m)) and (shown is None or given(m, claimed) or shown(m))

    def put_right(m: M) -> dict[str, object] | None:
        """Use the right figure."""
        return change(m, **{claimed: figure(m)}) if misstated(m) else None

    def right(m: M) -> str:
        return says.format(_said(figure(m))) if says else f"{label.removesuffix('?')}: {_said(figure(m))}"

    def working(m: M) -> str:
        value = getattr(m, claimed)
        remark = f", not {_said(value)}" if misstated(m) else ", as stated" if value == figure(m) else ""
        return f"{right(m)}{remark}. {'' if says else _why(figure, m)}".strip()

    misstated.__name__, upheld.__name__ = f"wrong_{name}", f"right_{name}"
    misstated.__doc__ = upheld.__doc__ = figure.says
    if says and not figure.because:
        figure.because = lambda m: f"{right(m)}."
    rules.show(name, label, figure, when=is_shown if when or shown else None, needed=needed)
    rules.forbid(*cites, because=working, module=figure.module)(misstated)
    rules.allow(*cites, because=working, module=figure.module)(upheld)
    rules.remedy(*cites, because=lambda m: f"Go by the book. {right(m)}.", module=figure.module)(put_right)


def _why(figure: Rule[M, Any], m: M) -> str:
    """The rule's own sentence would mislead where an exception has set its value aside."""
    deciding = next((exception for exception in figure.exceptions if exception(m)), figure)
    speaks = deciding.because and (deciding.gives != "bool" or deciding(m))
    return deciding.because(m) if deciding.because and speaks else deciding.says


def _said(value: object) -> object:
    return ("no", "yes")[value] if isinstance(value, bool) else value
