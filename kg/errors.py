"""What goes wrong through the user's input. Anything else that is raised is a bug."""

from collections.abc import Iterable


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
    from rapidfuzz import fuzz, process

    names = list(known)
    matches = process.extract(
        name[:80], names, scorer=fuzz.WRatio, processor=str.casefold, limit=3, score_cutoff=60
    )
    if matches:
        return f" Did you mean {' or '.join(match[0] for match in matches)}?"
    return f" Choose from {', '.join(names)}." if 0 < len(names) <= 12 else ""
