"""The one place where the names of facts, choices and numbers become words that a player reads."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from kg.library import shelf_of
from kg.library.pages import spoken
from web.current import library
from web.pages.answers import UNKNOWN, spelled
from web.pages.game import Game

GAMES_KEPT = 16
NAMES = {"player": "color", "sunspot": "season", "already_operated": "operation used"}
"""Where a fact's own name would mislead as a short label."""
WORD = re.compile(r"[^\W_]+")
FRACTION = re.compile(r"-?\d{1,9}(?:/[1-9]\d{0,8})?")


class Wording:
    """Words with one game's own capitals, such as FFT, GW and ISRU."""

    def __init__(self, names: Iterable[str] = (), prose: Iterable[str] = ()) -> None:
        """Capitals come from both. A word that `names` also has in small letters is an ordinary one."""
        ordinary = {word for text in names for word in WORD.findall(text)}
        words = ordinary.union(*map(WORD.findall, prose))
        self._capitals = {
            word.lower(): word
            for word in sorted(words)
            if sum(map(str.isupper, word)) > 1 and word.lower() not in ordinary
        }

    def name(self, name: str) -> str:
        """A fact's or a choice's name, as it stands inside a sentence."""
        return " ".join(self._capitals.get(word, word) for word in WORD.findall(name))

    def title(self, name: str) -> str:
        words = self.name(name)
        return words[:1].upper() + words[1:]

    def value(self, value: Any, labels: Mapping[str, str] | None = None) -> str:
        """A value as JSON or a link has it. labels: those of the fact's choices."""
        if isinstance(value, list | tuple) and value:
            return ", ".join(self.value(item, labels) for item in value)
        text = spelled(value)
        if labels and text in labels:
            return labels[text][:1].upper() + labels[text][1:]
        if text == UNKNOWN:
            return "Don't know"
        if FRACTION.fullmatch(text):
            return spoken(Fraction(text)).replace("-", "−")
        return self.title(text) if text[:1].isalpha() and " " not in text else text

    def item(self, list_name: str) -> str:
        """What one item of a list is called: a colony of `colonies`."""
        if not list_name.endswith("s"):
            return "Item"
        return self.title(re.sub("ies$", "y", list_name).removesuffix("s"))


def wording_of(game: Game) -> Wording:
    return _wording(shelf_of(library()).judge(game.id))


@lru_cache(GAMES_KEPT)
def _wording(judge: Any) -> Wording:
    names = [name for term in judge.index.rulebook.terms for name in (term.name, *term.aliases)]
    specs = {spec for action in judge.by_id.values() for spec in action.specs.values()}
    return Wording([*names, *(spec.label for spec in specs)], [spec.help for spec in specs])


def worded(name: str) -> str:
    """A name of our own, which belongs to no game."""
    return Wording().title(name)
