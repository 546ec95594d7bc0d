"""Telling a question that asks for a plan from a dispute."""

import re
from typing import Any

from kg.rules.actions import Action
from kg.table.kept import Kept

WHO = r"(?:[\w'’]+ ){1,3}?"
OPTIONS = re.compile(
    rf"\W*(?:so |ok |and )?what (?:else )?(?:(?:can|may|could) {WHO}(?:still )?do|are {WHO}options)"
    r"(?: (?:right )?now| next| here| this turn| (?:on|in) \w+ turn)?\W*",
    re.IGNORECASE,
)
# "How many fuel steps" and "how many tanks do I get" are a flight's and a refuel's own figures.
TANKS = re.compile(
    rf"\bhow many (?:fuel |water )?tanks(?: of \w+)? (?:(?:do|does|would|will) {WHO}need|(?:are|is) needed)"
    rf"|\bhow (?:many tanks|much fuel) (?:should|must) {WHO}(?:load|take|carry|bring)",
    re.IGNORECASE,
)
NO_FLIGHT = re.compile(r"\b(?:boost|bid|auction|pay|buy|finao|rocketplane|acetylene|skip)", re.IGNORECASE)
TURNS = re.compile(
    r"\bhow many turns\b.*\b(?:fly|flight|route|burns?|pivots?|get to|reach)\b"
    r"|\b(?:burns?|pivots?|route|flight)\b.*\bhow many turns\b|\bsplit\b.*\b(?:into|over) turns\b",
    re.IGNORECASE,
)
FIGURES = r"(?:\w+ )?(?:burns|pivots|steps|fuel|hexes|rolls?|dice)\b"
"""Whoever asks how many of these a move needs is asking for a figure of its ruling."""
LIMITS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?:what|how much|how many) (?!{FIGURES})(?P<what>[\w. ]{{2,30}}?)"
        rf" (?:do|does|would|will) {WHO}need\b",
        rf"\b(?:how (?:much|high|big|heavy)|what(?: is|['’]?s) the (?:most|highest|biggest|largest))"
        rf" (?P<what>[\w. ]{{0,30}}?(?:(?:can|may) {WHO}|{WHO}(?:can|may) )(?:bid|boost|land|invest))\b",
    )
]
SAID_FOR = {"boost": "mass", "land": "size", "invest": "invested", "money": "wt aqua ip"}


ASKING_WORDS = frozenset({"how", "many", "much", "tanks", "turns", "fuel", "need", "load", "take", "split"})
"""They ask for a flight's plan, so they are not left unread when it is given."""


def plan_asked(text: str, kept: Kept) -> str:
    """The plan that the words ask for, or an empty text."""
    text = " ".join(text.split())
    if kept.operations and OPTIONS.fullmatch(text):
        return "options"
    if kept.flight and TANKS.search(text) and not NO_FLIGHT.search(text):
        return "tanks"
    return "turns" if kept.flight and TURNS.search(text) else ""


def asks_for_a_limit(text: str) -> bool:
    return any(pattern.search(text) for pattern in LIMITS)


def number_asked(text: str, action: Action[Any]) -> str:
    """The fact whose legal values the words ask for, or an empty text."""
    match = next(filter(None, (pattern.search(text) for pattern in LIMITS)), None)
    said = re.findall(r"\w+", match["what"].casefold().replace(".", "")) if match else []
    words = f" {' '.join(SAID_FOR.get(word, word) for word in said)} "
    fits = [
        (len(name), path)
        for path, spec in action.specs.items()
        if spec.shape == "number"
        and not spec.name.startswith("stated_")
        and path.split(".")[0] in (spec.name, "site")
        for name in (spec.name.replace("_", " "), *spec.words)
        if f" {name.casefold()} " in words
    ]
    return max(fits, key=lambda fit: fit[0], default=(0, ""))[1]
