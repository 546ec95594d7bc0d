"""What goes wrong through the user's input. Anything else that is raised is a bug."""

from collections.abc import Iterable
from difflib import SequenceMatcher

ALIKE = 0.6


class TablejudgeError(Exception):
    """The base of every error whose message is meant for the user and names the cause."""


class BadInput(TablejudgeError):
    """A file, move, query or option that cannot be used as it stands."""


class NotFound(BadInput):
    """A ruleset, clause or action that does not exist."""


class TooLarge(BadInput):
    """Input past a stated limit."""


class ImpossibleFacts(BadInput):
    """Facts that no table could show."""

    def __init__(self, message: str, facts: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.facts = tuple(facts)


class Busy(TablejudgeError):
    """Too much slow work is running already; the same request may succeed later."""


class RuleError(TablejudgeError):
    """A mistake in a game's own rules, met while ruling. The message names the rule."""


def nearest(name: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the names closest to a mistyped one."""
    names, typed = list(known), name[:80].casefold()
    likeness = {other: _likeness(typed, other.casefold()) for other in names}
    if matches := sorted((other for other in names if likeness[other] >= ALIKE), key=lambda n: -likeness[n]):
        return f" Did you mean {' or '.join(matches[:3])}?"
    return f" Choose from {', '.join(names)}." if 0 < len(names) <= 12 else ""


def _likeness(typed: str, name: str) -> float:
    """From 0 to 1. A name that holds the typed one, or is held in it, is alike however long it is."""
    matcher = SequenceMatcher(None, typed, name)
    ratio = matcher.ratio() if matcher.real_quick_ratio() >= ALIKE else 0
    is_inside = min(len(typed), len(name)) > 2 and (typed in name or name in typed)
    return max(ratio, ALIKE + ratio / 3 if is_inside else 0)
