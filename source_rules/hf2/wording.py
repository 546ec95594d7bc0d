"""Reading facts back to the player in a sentence."""

from typing import Any

from kg.rules.values import spoken


def listed(items: list[Any]) -> str:
    return " and ".join(spoken(item) for item in items) or "none"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
