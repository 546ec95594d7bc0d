"""Reading facts back to the player, in a sentence or as figures."""

from typing import Any, TypeVar

from kg.rules import Facts, Rule, Rules, define, given

M = TypeVar("M", bound=Facts)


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
