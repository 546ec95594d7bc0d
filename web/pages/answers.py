"""A move as its address holds it. This is the ruling link, so its format only ever grows.

    /hf3/check/land?v=1&without=bernal&f.site.size=4&f.net_thrust=3&verdict=illegal

`v` is the format's version. Each fact is `f.PATH`, and `?` is "don't know". A list of plain values has
commas, or is `none`. A list of groups gives its length, and its items' facts as `f.route.0.kind`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from werkzeug.datastructures import MultiDict

from kg.errors import BadInput, TooLarge
from kg.library import shelf_of
from kg.rules.actions import Action
from kg.rules.facts import MAX_ITEMS, every_fact, unindexed
from kg.rules.values import flatten, plain
from web.current import library
from web.pages.game import Game

VERSION = "1"
PREFIX = "f."
UNKNOWN, EMPTY = "?", "none"
LENIENT = ("", "no", "false", "0")


@dataclass(frozen=True)
class Answers:
    game: Game
    action: Action[Any]
    texts: Mapping[str, str]
    """Each fact that is given, by path, as text."""
    strict: bool = False

    @classmethod
    def blank(cls, game: Game, action: str) -> "Answers":
        """Where no setup is chosen, a variant's move brings its variant along."""
        judge = shelf_of(library()).judge(game.id)
        if game.setup is None and (variants := judge.modules_for(action)):
            game = Game.of(game.id, MultiDict({"with": ",".join(variants)}))
        return cls(game, judge.action(action), {})

    @classmethod
    def read(cls, game: Game, action: str, args: Mapping[str, str]) -> "Answers":
        version = args.get("v", VERSION)
        if version != VERSION:
            raise BadInput(
                f"This link has format {version[:20]!r}, and this Tablejudge reads format {VERSION}. "
                "Upgrade it to open the link."
            )
        texts = {
            key.removeprefix(PREFIX): text for key, text in args.items() if key.startswith(PREFIX) and text
        }
        return replace(
            cls.blank(game, action), texts=texts, strict=args.get("strict", "").lower() not in LENIENT
        )

    @cached_property
    def _lists(self) -> set[str]:
        return {path for path, spec in every_fact(self.action.facts) if spec.shape == "groups"}

    def length(self, path: str) -> int:
        text = self.texts.get(path, "")
        length = int(text) if text.isascii() and text.isdigit() and len(text) < 9 else 0
        if length > MAX_ITEMS:
            raise TooLarge(f"{path} has {length} items, and the limit is {MAX_ITEMS}.")
        return length

    def facts(self) -> dict[str, Any]:
        """As a move has them, with dotted names."""
        facts: dict[str, Any] = {}
        for path, text in sorted(self.texts.items(), key=lambda fact: fact[0].count(".")):
            is_length = unindexed(path) in self._lists and text.isascii() and text.isdigit()
            facts[path] = (
                None if text == UNKNOWN else [{} for _ in range(self.length(path))] if is_length else text
            )
        return facts

    def move(self) -> dict[str, Any]:
        modules = self.game.modules
        setup = {"with": modules["with_"], "without": modules["without"], "strict": self.strict}
        named = {"ruleset": self.game.id, "action": self.action.id}
        return named | {key: value for key, value in setup.items() if value} | {"facts": self.facts()}

    def url(self, **extra: Any) -> str:
        facts = {PREFIX + path: text for path, text in self.texts.items()}
        strict = "yes" if self.strict else None
        return self.game.url(
            "rulings.check", action=self.action.id, v=VERSION, strict=strict, **facts, **extra
        )

    def checked(self) -> "Answers":
        """With each value in its one spelling. A value that its fact does not take is bad input."""
        return replace(self, texts={}).changed(self.facts())

    def changed(self, facts: Mapping[str, Any]) -> "Answers":
        """With an example's facts or a remedy's change laid on top."""
        return self._with({path: spelled(value) for path, value in flatten(self.action.facts, facts).items()})

    def submitted(self, form: "MultiDict[str, str]") -> "Answers":
        """With the form's fields laid on top, and then the button that was pressed."""
        typed = {key.removeprefix(PREFIX): form.getlist(key) for key in form if key.startswith(PREFIX)}
        texts = {path: self._chosen(path, values) for path, values in typed.items()}
        path, _, text = form.get("set", "").partition("=")
        answers = self._with(texts | {path: text} if path else texts)
        if "add" in form:
            return answers._added(*form["add"].partition(":")[::2])
        return answers._dropped(form["drop"]) if "drop" in form else answers

    def _chosen(self, path: str, values: list[str]) -> str:
        """A box ticked beside a filled field wins only if it was ticked just now."""
        values = [value.strip() for value in values if value.strip()]
        ticked = [value for value in values if value in (UNKNOWN, EMPTY) and value != self.texts.get(path)]
        filled = [value for value in values if value not in (UNKNOWN, EMPTY)]
        return ticked[0] if ticked else ",".join(filled or values[:1])

    def _added(self, path: str, first: str) -> "Answers":
        member, _, text = first.partition("=")
        length = self.length(path)
        return self._with({path: str(min(length + 1, MAX_ITEMS)), f"{path}.{length}.{member}": text})

    def _dropped(self, item: str) -> "Answers":
        path = item.rpartition(".")[0]
        kept = [old for old in range(self.length(path)) if f"{path}.{old}" != item]
        texts = {key: text for key, text in self.texts.items() if not key.startswith(f"{path}.")}
        for new, old in enumerate(kept):
            start = f"{path}.{old}."
            own = {key.removeprefix(start): text for key, text in self.texts.items() if key.startswith(start)}
            texts |= {f"{path}.{new}.{member}": text for member, text in own.items()}
        return replace(self, texts=texts)._with({path: str(len(kept)) if kept else ""})

    def _with(self, texts: Mapping[str, str]) -> "Answers":
        """Blanks are taken out, and so are the items past the end of a list."""
        merged = replace(self, texts={**self.texts, **texts})
        kept = {path: text for path, text in merged.texts.items() if text and merged._is_listed(path)}
        return replace(self, texts=kept)

    def _is_listed(self, path: str) -> bool:
        parts = path.split(".")
        places = ((".".join(parts[:at]), part) for at, part in enumerate(parts) if part.isdigit())
        return all(place in map(str, range(self.length(within))) for within, place in places)


def spelled(value: Any) -> str:
    value = plain(value)
    if isinstance(value, list):
        return ",".join(map(spelled, value)) or EMPTY
    return (
        {None: UNKNOWN, True: "yes", False: "no"}[value]
        if value is None or type(value) is bool
        else str(value)
    )
