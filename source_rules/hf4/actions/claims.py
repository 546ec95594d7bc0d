"""Facts that most disputes leave out, and checking what a player claims against the book's figure."""

from collections.abc import Callable
from typing import Any, TypeVar

from kg.judge import Facts, Rule, Rules, change, fact, given

M = TypeVar("M", bound=Facts)


def rare(label: str, help: str, *, words: tuple[str, ...] = (), module: str | None = None) -> Any:
    return fact(label, help, usually=False, words=words, module=module)


def normal(label: str, help: str, *, module: str | None = None) -> Any:
    return fact(label, help, usually=True, module=module)


def count(label: str, help: str, most: int = 20, *, usually: int = 0, module: str | None = None) -> Any:
    return fact(label, help, range=(0, most), usually=usually, module=module)


def claimed(label: str, range: tuple[int, int] | None = None, *, module: str | None = None) -> Any:
    return fact(label, "Give it only to have it checked.", range=range, optional=True, module=module)


def any_given(m: Facts, *names: str) -> bool:
    return any(given(m, name) for name in names)


def check(
    rules: Rules[M],
    name: str,
    label: str,
    rule: Rule[M, Any],
    *,
    claim: str | None = None,
    when: Callable[[M], bool] | None = None,
    needed: bool | Callable[[M], bool] = False,
) -> None:
    """Show a figure, and forbid a claim that differs from it. The claim is `stated_NAME` unless named."""
    stated = claim or f"stated_{name}"
    clauses = [" ".join(cite) for cite in rule.cites]

    def correction(m: M) -> str:
        right, why = rule(m), rule.because(m) if rule.because else rule.says
        if isinstance(right, bool):
            return f'"{label}" is {str(right).lower()} here. {why}'
        return f"{label}: {right}, not {getattr(m, stated)}. {why}"

    def misstated(m: M) -> bool:
        return given(m, stated) and bool(getattr(m, stated) != rule(m))

    def restate(m: M) -> dict[str, object] | None:
        """Go by the book."""
        return change(m, **{stated: rule(m)}) if given(m, stated) else None

    misstated.__name__, misstated.__doc__ = f"misstated_{name}", rule.says
    rules.forbid(*clauses, because=correction, module=rule.module)(misstated)
    rules.remedy(clauses[0], because=lambda m: f"Go by the book. {label}: {_said(rule(m))}.")(restate)
    rules.show(name, label, rule, when=lambda m: given(m, stated) or not when or when(m), needed=needed)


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
    """As `when`, for a figure that is shown only beside a claim."""
    return False


def _said(value: object) -> object:
    return ("no", "yes")[value] if isinstance(value, bool) else value
