"""Choosing between a total and its parts, and counting things in a sentence."""

from kg.rules import Facts, at_issue, given


def by_total(m: Facts, name: str) -> bool:
    """Whether to read a total. One that is not known is still asked for if no part was brought up."""
    return given(m, name) or not any(at_issue(m, part) for part in getattr(type(m), name).instead_of)


def counted(number: int, thing: str) -> str:
    plurals = {"hex": "hexes", "die": "dice", "factory": "factories"}
    return f"{number} {thing if number == 1 else plurals.get(thing, thing + 's')}"


def worded(choice: str) -> str:
    """A choice inside a sentence, as in "no death star"."""
    return getattr(choice, "label", "") or choice.replace("-", " ")
