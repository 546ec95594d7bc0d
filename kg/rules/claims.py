"""Holding a figure that a player states to the one that the rules give."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from kg.rules.actions import Rules
from kg.rules.evaluator import EVALUATOR
from kg.rules.facts import Facts, change, declared, fact, given, mentioned
from kg.rules.rules import Rule
from kg.rules.values import spoken

M = TypeVar("M", bound=Facts)
S = TypeVar("S")
V = TypeVar("V")


def stated(
    label: str,
    range: tuple[int, int] | None = None,
    *,
    words: tuple[str, ...] = (),
    module: str | None = None,
) -> Any:
    """Declare a number, truth or choice as the player claims it. Left out, it is not checked."""
    spec = fact(label, "Give it to have it checked.", range=range, optional=True, words=words, module=module)
    spec.is_claim = True
    return spec


def on_request(_: Facts) -> bool:
    """As `shown`, for a figure that is shown only beside a claim."""
    return False


def total(rules: Rules[M], name: str, label: str, from_parts: Rule[M, V]) -> Callable[[M], V]:
    """The value of a fact declared `instead_of` its parts, however the player gave it.

    Given both, and parts enough to work it out, the total is a claim: the parts decide, and a total that
    differs from them is illegal. from_parts: the rule that works it out, which must not read the total.
    """

    def has_both(m: M) -> bool:
        parts = declared(type(m))[name].instead_of
        return mentioned(m, name) and mentioned(m, *parts) and EVALUATOR.get().is_settled(from_parts, m)

    def value(m: M) -> V:
        if given(m, name):
            is_read = not has_both(m)
        else:  # Parts that are only assumed do not stand in for a total that the player does not know.
            parts = declared(type(m))[name].instead_of
            is_read = not mentioned(m, *parts) and EVALUATOR.get().is_settled(from_parts, m)
        found: V = getattr(m, name) if is_read else from_parts(m)
        return found

    def miscounted(m: M) -> bool:
        return has_both(m) and bool(getattr(m, name) != from_parts(m))

    def put_right(m: M) -> dict[str, object] | None:
        """Use the figure that the parts give."""
        return change(m, **{name: from_parts(m)}) if miscounted(m) else None

    def working(m: M) -> str:
        return f"{label} comes to {spoken(from_parts(m))}, not {spoken(getattr(m, name))}."

    miscounted.__name__, miscounted.__doc__ = f"miscounted_{name}", from_parts.says
    put_right.__name__ = f"recount_{name}"
    cites = [" ".join(cite) for cite in from_parts.cites]
    rules.forbid(*cites, because=working, module=from_parts.module)(miscounted)
    rules.remedy(*cites, module=from_parts.module)(put_right)
    return value


def check(
    rules: Rules[S],
    name: str,
    label: str,
    figure: Rule[S, Any],
    *,
    claim: str | None = None,
    of: Callable[[S], Facts] | None = None,
    says: str | Callable[[S], str] | None = None,
    clauses: Sequence[str] = (),
    when: Callable[[S], bool] | None = None,
    shown: Callable[[S], bool] | None = None,
    needed: bool | Callable[[S], bool] = False,
    at_most: bool = False,
    also_right: Callable[[S, Any], bool] | None = None,
) -> None:
    """Show a figure, forbid a claim that differs from it, and offer the right value as a remedy.

    claim: the optional fact that holds it; by default `paid` for the figure `cost`, else `stated_NAME`.
    of: leads from the subject to the group that has that fact, if the subject is not that group.
    says: the right value in a sentence with no full stop, such as "The fare is {} coins"; or a
        function that gives that sentence, as a truth needs.
    clauses: what a wrong claim breaks, if not the figure's own clauses.
    when: where there is such a figure. shown: where it is worth showing though nothing is claimed.
    needed: as for `show`. at_most: the player may settle for less.
    also_right: whether a claim that differs from the figure is right too, as where a player may choose.
    """
    claimed = claim or ("paid" if name == "cost" else f"stated_{name}")
    cites = clauses or [" ".join(cite) for cite in figure.cites]

    def holder(m: S) -> Facts:
        return of(m) if of else cast(Facts, m)

    def in_dispute(m: S) -> bool:
        return given(holder(m), claimed) and (when is None or when(m))

    def misstated(m: S) -> bool:
        if not in_dispute(m):
            return False
        value = getattr(holder(m), claimed)
        differs = value > figure(m) if at_most else value != figure(m)
        return bool(differs) and not (also_right and also_right(m, value))

    def upheld(m: S) -> bool:
        return in_dispute(m) and not misstated(m)

    def is_shown(m: S) -> bool:
        return (when is None or when(m)) and (shown is None or given(holder(m), claimed) or shown(m))

    def put_right(m: S) -> dict[str, object] | None:
        """Use the right figure."""
        return change(holder(m), **{claimed: figure(m)}) if misstated(m) else None

    def right(m: S) -> str:
        if callable(says):
            return says(m)
        return (says or f"{label.removesuffix('?')}: {{}}").replace("{}", spoken(figure(m)))

    def working(m: S) -> str:
        value = getattr(holder(m), claimed)
        denial = "" if says and isinstance(value, bool) else f", not {spoken(value)}"
        remark = denial if misstated(m) else ", as stated" if value == figure(m) else ""
        return f"{right(m)}{remark}. {'' if says else _why(figure, m)}".strip()

    misstated.__name__, upheld.__name__ = f"wrong_{name}", f"right_{name}"
    put_right.__name__ = f"correct_{name}"
    misstated.__doc__ = upheld.__doc__ = figure.says
    if says and not figure.because:
        figure.because = lambda m: f"{right(m)}."
    rules.show(name, label, figure, when=is_shown if when or shown else None, needed=needed)
    rules.forbid(*cites, because=working, module=figure.module)(misstated)
    rules.allow(*cites, because=working, module=figure.module)(upheld)
    rules.remedy(*cites, because=lambda m: f"Go by the book. {right(m)}.", module=figure.module)(put_right)


def _why(figure: Rule[S, Any], m: S) -> str:
    """The rule's own sentence would mislead where an exception has set its value aside."""
    deciding = next((exception for exception in figure.exceptions if exception(m)), figure)
    speaks = deciding.because and (deciding.gives != "bool" or deciding(m))
    return deciding.because(m) if deciding.because and speaks else deciding.says
