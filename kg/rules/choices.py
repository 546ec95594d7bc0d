"""Choices with labels for players, and things that exist only with a module."""

from enum import StrEnum
from typing import Any, Self

from kg.rules.evaluator import EVALUATOR
from kg.rules.rules import Rule, cites_of


class Needs:
    """A module without which something does not exist, so that a move which brings it up is illegal.

    Give it as the `module` of an `option`, or of a fact that counts or affirms such a thing.
    says: the ban as a sentence, such as "Without the Colonist module there are no Colonists."
    """

    def __init__(self, condition: str, *clauses: str, says: str) -> None:
        def brought_up(fact: tuple[str, Any]) -> bool:
            path, spec = fact
            value = EVALUATOR.get().read(path, spec)
            if spec.needs is self:
                is_usual = isinstance(spec.usually, int | str) and value == spec.usually
                return bool(value) and not is_usual
            options = [choice for choice in spec.kind if choice.needs is self]
            return any(choice in value for choice in options) if spec.shape == "list" else value in options

        brought_up.__name__ = "needs_" + condition.replace(" ", "_").replace("(", "").replace(")", "")
        brought_up.__doc__ = says
        self.condition = condition
        self.ban = Rule(
            "ban", cites_of(clauses), brought_up, module=f"not ({condition})", outlives_clause=True
        )


class _Option(str):
    label: str
    needs: Needs | None


def option(value: str, label: str = "", *, module: Needs | None = None) -> str:
    """A member of a `Choice`. label: what a player reads, where the value alone would not do."""
    made = _Option(value)
    made.label, made.needs = label, module
    return made


class Choice(StrEnum):
    """A StrEnum whose members may be written with `option`."""

    label: str
    needs: Needs | None

    def __new__(cls, value: str) -> Self:
        member = str.__new__(cls, value)
        member._value_ = str(value)
        member.label, member.needs = getattr(value, "label", ""), getattr(value, "needs", None)
        return member
