"""Reading facts back to the player in a sentence."""

from typing import Any

from kg.rules import Facts, Rule, mentioned
from kg.rules.values import spoken


def listed(items: list[Any]) -> str:
    return " and ".join(spoken(item) for item in items) or "none"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def tell_result(figure: Rule[Any, int], sentence: str, claim: str) -> None:
    """Have a figure's reason open with its value, unless the check of a claim has just said it."""

    def reason(m: Facts) -> str:
        is_claimed = hasattr(type(m), claim) and mentioned(m, claim)
        return figure.says if is_claimed else f"{sentence.format(figure(m))} {figure.says}"

    figure.because = reason
