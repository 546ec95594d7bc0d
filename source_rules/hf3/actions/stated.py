"""Money (B25), and checking the numbers that a player claims."""

import operator
from collections.abc import Callable
from typing import Any, TypeVar

from kg.judge import Facts, Rule, Rules, change, define, fact, given

M = TypeVar("M", bound=Facts)


class Purse(Facts):
    wt: int = fact(
        "How many WT do you have?",
        "The disks on your mat, before paying anything.",
        range=(0, 999),
        optional=True,
        words=("have", "has"),
    )
    home_ffts: int = fact(
        "How many water or isotope FFTs are in your home orbit?",
        "Leave out dirt FFTs, FFTs elsewhere and fuel on a fuel strip.",
        range=(0, 99),
        usually=0,
    )


@define("B25 WT")
def funds(m: Purse) -> int:
    """WT on your mat are your money."""
    return m.wt


@funds.plus("B25.1 Spending FFTs as WT")
def ffts_as_wt(m: Purse) -> int:
    """Water and isotope FFTs in your home orbit are spent as WT."""
    return m.home_ffts


def claim(label: str, most: int = 99, *, words: tuple[str, ...] = (), module: str | None = None) -> Any:
    """A number as a player states it."""
    return fact(
        label, "Give it to have it checked.", range=(0, most), optional=True, words=words, module=module
    )


def report(
    rules: Rules[M],
    name: str,
    label: str,
    figure: Rule[M, Any],
    sentence: str,
    *,
    when: Callable[[M], bool] | None = None,
    needed: bool | Callable[[M], bool] = False,
    at_most: bool = False,
) -> None:
    """Show a figure, and hold the player's own to it: `paid` for the cost, else `stated_NAME`.

    sentence: says the right value, with {} in its place, and is the figure's reason in a ruling.
    at_most: the player may settle for less.
    """
    stated = "paid" if name == "cost" else f"stated_{name}"
    differs = operator.gt if at_most else operator.ne
    clauses = [f"{cite.id} {cite.title}" for cite in figure.cites]
    rules.show(name, label, figure, when=when, needed=needed)

    def misstated(m: M) -> bool:
        if not given(m, stated) or (when and not when(m)):
            return False
        return bool(differs(getattr(m, stated), figure(m)))

    def corrected(m: M) -> dict[str, object] | None:
        """Use the right figure."""
        return change(m, **{stated: figure(m)}) if misstated(m) else None

    def right(m: M) -> str:
        return sentence.format(figure(m))

    figure.because = figure.because or (lambda m: f"{right(m)}.")
    misstated.__doc__, misstated.__name__ = figure.says, f"wrong_{name}"
    rules.forbid(*clauses, because=lambda m: f"{right(m)}, not {getattr(m, stated)}.", module=figure.module)(
        misstated
    )
    rules.remedy(*clauses, because=lambda m: f"Correct the figure. {right(m)}.")(corrected)
