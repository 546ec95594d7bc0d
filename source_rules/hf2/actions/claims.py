"""Checking a figure that a player claims, and leaving a point to the base game."""

from collections.abc import Callable
from typing import Any, TypeVar

from kg.judge import Facts, Gap, Rule, Rules, change, define, fact, given

M = TypeVar("M", bound=Facts)


def stated(label: str, low: int = 0, high: int = 99, *, module: str | None = None) -> Any:
    """A number as the player claims it."""
    return fact(label, "Give it to have it checked.", range=(low, high), optional=True, module=module)


def claimed(label: str, *, module: str | None = None) -> Any:
    """A yes, no or choice as the player claims it."""
    return fact(label, "Give what is claimed to have it checked.", optional=True, module=module)


def any_given(m: Facts, *names: str) -> bool:
    """Once one of several optional facts is given, the rule that compares them asks for the rest."""
    return any(given(m, name) for name in names)


def listed(items: list[Any]) -> str:
    return " and ".join(str(item) for item in items) or "none"


def spelled(name: str) -> str:
    return name.replace("_", " ")


def compared(rules: Rules[M], rule: Rule[M, Any], *names: str) -> None:
    """Show, as figures, the numbers that a rule compares, where the player gave them."""
    for name in names:

        def number(m: M, name: str = name) -> object:
            return getattr(m, name)

        def is_given(m: M, name: str = name) -> bool:
            return given(m, name)

        number.__doc__, number.__name__ = rule.says, name
        shown = define(*(" ".join(cite) for cite in rule.cites))(number)
        rules.show(name, spelled(name).capitalize(), shown, when=is_given)


def checked(
    rules: Rules[M],
    name: str,
    label: str,
    rule: Rule[M, Any],
    *,
    claim: str = "",
    numbers: tuple[str, ...] = (),
    when: Callable[[M], bool] | None = None,
    needed: bool | Callable[[M], bool] = False,
) -> None:
    """Show a figure, and hold the fact `stated_NAME` (or `claim`) to it. A truth's label is a question.

    numbers: the facts that the rule compares, which are shown too and read out with a correction.
    """
    claim = claim or f"stated_{name}"
    clauses = [" ".join(cite) for cite in rule.cites]
    rules.show(name, label, rule, when=when, needed=needed)
    compared(rules, rule, *numbers)

    def answer(m: M) -> str:
        if rule.gives == "bool":
            return f"{label} {'Yes' if rule(m) else 'No'}"
        return f"{label} is {rule(m)}"

    def correction(m: M) -> str:
        wrong = "" if rule.gives == "bool" else f", not {getattr(m, claim)}"
        told = ", ".join(f"{spelled(number)} {getattr(m, number)}" for number in numbers if given(m, number))
        replaced = any(exception.replacement for exception in rule.exceptions)
        why = "" if replaced or (rule.exceptions and not rule(m)) else rule.says
        return f"{answer(m)}{wrong}{f' ({told})' if told else ''}. {why}".strip()

    def misstated(m: M) -> bool:
        return given(m, claim) and bool(getattr(m, claim) != rule(m))

    misstated.__doc__, misstated.__name__ = rule.says, f"wrong_{name}"
    wrong = rules.forbid(*clauses, because=correction, module=rule.module)(misstated)

    @rules.remedy(*clauses, because=lambda m: f"{answer(m)}: play it so.", module=rule.module)
    def put_right(m: M) -> dict[str, object] | None:
        """Use the right figure."""
        return change(m, **{claim: rule(m)}) if wrong(m) else None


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
