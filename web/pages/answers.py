"""A move or a dispute as its address holds it. These are the ruling links, so their format only ever grows.

    /hf3/check/land?v=1&without=bernal&f.site.size=4&f.net_thrust=3&skip=site.factory&verdict=illegal
    /hf3/ask?v=1&q=can+I+land+on+a+size+4&action=land&f.net_thrust=3

`v` is the format's version. Each fact is `f.PATH`, and `?` is "don't know". A list of plain values has
commas, or is `none`. A list of groups gives its length, and its items' facts as `f.route.0.kind`.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from flask import url_for
from werkzeug.datastructures import MultiDict

from kg.errors import BadInput, TooLarge
from kg.library import shelf_of
from kg.library.pages import MAX_ITEMS, Action, flatten, listed, plain, unindexed
from web.current import library
from web.pages.game import Game
from web.pages.taken import Taken

VERSION = "1"
PREFIX = "f."
UNKNOWN, EMPTY = "?", "none"
LENIENT = ("", "no", "false", "0")
SPAN = re.compile(r"([0-9]{1,4})-([0-9]{1,4})")

Span = tuple[int, int]


@dataclass(frozen=True)
class Sentence:
    """A dispute as it was typed."""

    text: str
    withdrawn: tuple[Span, ...] = ()
    """Words that were misread, and that the player has struck out."""

    @classmethod
    def read(cls, args: "MultiDict[str, str]") -> "Sentence":
        text, spans = args.get("q", ""), []
        for span in listed(args.getlist("omit")):
            match = SPAN.fullmatch(span)
            if not match or not int(match[1]) < int(match[2]) <= len(text):
                raise BadInput(f"omit takes places in the sentence, such as 6-14, not {span[:20]!r}.")
            spans.append((int(match[1]), int(match[2])))
        return cls(text, tuple(dict.fromkeys(spans)))

    @property
    def standing(self) -> str:
        """With spaces for the withdrawn words, so that every other word keeps its place."""
        text = self.text
        for start, end in self.withdrawn:
            text = text[:start] + " " * (end - start) + text[end:]
        return text if text.strip() else "?"

    @property
    def params(self) -> dict[str, str]:
        return {"q": self.text, "omit": ",".join(f"{start}-{end}" for start, end in self.withdrawn)}


@dataclass(frozen=True)
class Answers:
    game: Game
    action: Action[Any]
    texts: Mapping[str, str]
    """Each fact that is given, by path, as text."""
    strict: bool = False
    skip: tuple[str, ...] = ()
    """The facts with nothing unusual about them."""
    sentence: Sentence | None = None
    """In a dispute, `texts` holds only the replies, and the other facts are read from this."""
    taken: Taken = field(default_factory=Taken)
    """What our table offers. It is no part of a ruling's own link, which has all its facts in `texts`."""
    plan: str = ""
    """For a flight: "tanks" or "turns", where that is asked in place of a verdict."""

    @classmethod
    def blank(cls, game: Game, action: str) -> "Answers":
        """Where no setup is chosen, a variant's move brings its variant along."""
        judge = shelf_of(library()).judge(game.id)
        if game.setup is None and (variants := judge.modules_for(action)):
            game = Game.of(game.id, MultiDict({"with": ",".join(variants)}))
        return cls(game, judge.action(action), {})

    @classmethod
    def read(cls, game: Game, action: str, args: "MultiDict[str, str]") -> "Answers":
        check_version(args)
        texts = {
            key.removeprefix(PREFIX): text for key, text in args.items() if key.startswith(PREFIX) and text
        }
        return replace(
            cls.blank(game, action),
            texts=texts,
            strict=args.get("strict", "").lower() not in LENIENT,
            skip=tuple(dict.fromkeys(listed(args.getlist("skip")))),
            taken=Taken.read(args),
            plan=args.get("plan", ""),
        )

    def shape(self, path: str) -> str | None:
        spec = self.action.specs.get(unindexed(path))
        return spec.shape if spec else None

    def outermost_list(self, path: str) -> str | None:
        """The list that is the fact or holds it."""
        parts = path.split(".")
        paths = (".".join(parts[: end + 1]) for end in range(len(parts)))
        return next((name for name in paths if self.shape(name) in ("groups", "list")), None)

    def length(self, path: str) -> int:
        """Of a list of groups."""
        text = self.texts.get(path, "")
        if not (text.isascii() and text.isdigit()):
            return 0
        if len(text) > 20 or int(text) > MAX_ITEMS:
            raise TooLarge(f"{path} has {text[:20]} items, and the limit is {MAX_ITEMS}.")
        return int(text)

    def facts(self) -> dict[str, Any]:
        """As a move has them, with dotted names."""
        facts: dict[str, Any] = {}
        for path, text in sorted(self.texts.items(), key=lambda fact: fact[0].count(".")):
            is_length = self.shape(path) == "groups" and text.isascii() and text.isdigit()
            facts[path] = (
                None if text == UNKNOWN else [{} for _ in range(self.length(path))] if is_length else text
            )
        return facts

    def move(self) -> dict[str, Any]:
        return self._request(strict=self.strict) | {"facts": self.facts()}

    def dispute(self, sentence: Sentence) -> dict[str, Any]:
        return self._request() | {"text": sentence.standing, "answers": self.facts()}

    def _request(self, strict: bool = False) -> dict[str, Any]:
        modules = self.game.modules
        extras = {"with": modules["with_"], "without": modules["without"], "strict": strict}
        named = {"ruleset": self.game.id, "action": self.action.id}
        offered = {path: text for path, text in self.taken.texts.items() if path not in self.skip}
        extras["table"] = replace(self, texts=offered).facts()
        return named | {key: value for key, value in (extras | {"skip": list(self.skip)}).items() if value}

    @property
    def params(self) -> dict[str, str]:
        """All that the address holds after its path."""
        said = self.sentence.params | {"action": self.action.id} if self.sentence else {}
        facts = {PREFIX + path: text for path, text in self.texts.items()}
        own = {"v": VERSION, **said, "strict": "yes" * self.strict, **facts, "skip": ",".join(self.skip)}
        own |= {"plan": self.plan, **self.taken.params}
        return {**self.game.portable, **{key: value for key, value in own.items() if value}}

    @property
    def page(self) -> str:
        """The address without `params`, for a form."""
        return self._address({})

    def url(self, **extra: Any) -> str:
        return self._address(self.params | extra)

    def _address(self, values: Mapping[str, Any]) -> str:
        if self.sentence:
            return url_for("asking.ask", ruleset=self.game.id, **values)
        return url_for("rulings.check", ruleset=self.game.id, action=self.action.id, **values)

    def checked(self) -> "Answers":
        """With each value in its one spelling. A value that its fact does not take is bad input."""
        return replace(replace(self, texts={}).changed(self.facts()), skip=self.skip)

    def changed(self, facts: Mapping[str, Any]) -> "Answers":
        """With an example's facts or a remedy's change laid on top."""
        flat = flatten(self.action.facts, facts)
        lists = [path for path in flat if self.shape(path) == "groups"]
        # A list that is given replaces the old one, but naming one of its items never shortens it.
        emptied = self.with_texts({path: "" for path in lists if path in facts})
        flat |= {path: max(flat[path], emptied.length(path)) for path in lists if flat[path]}
        return emptied.with_texts({path: spelled(value) for path, value in flat.items()})

    def adopting(self, move: "Answers", paths: Iterable[str]) -> "Answers":
        """With the lists that hold these facts copied from a move, since a reply replaces a list whole."""
        lists = {name for path in paths if (name := self.outermost_list(path))}
        lists = {name for name in lists if move.texts.get(name, UNKNOWN) != UNKNOWN}
        said = {path: text for path, text in move.texts.items() if self.outermost_list(path) in lists}
        if not lists & self.taken.texts.keys():  # What the table adds to the items stays the table's.
            said = {path: text for path, text in said.items() if text != self.taken.texts.get(path)}
        return self.with_texts(said)

    def skipping(self, path: str) -> "Answers":
        answers = self.with_texts({path: ""})
        return replace(answers, skip=(*answers.skip, path))

    def with_texts(self, texts: Mapping[str, str]) -> "Answers":
        """Blanks are taken out, and so are the items past the end of a list."""
        merged = replace(self, texts={**self.texts, **texts})
        kept = {path: text for path, text in merged.texts.items() if text and merged._is_listed(path)}
        return replace(self, texts=kept, skip=tuple(path for path in self.skip if path not in kept))

    def _is_listed(self, path: str) -> bool:
        parts = path.split(".")
        places = ((".".join(parts[:at]), part) for at, part in enumerate(parts) if part.isdigit())
        return all(place in map(str, range(self.length(within))) for within, place in places)


def check_version(args: Mapping[str, str]) -> None:
    version = args.get("v", VERSION)
    if version != VERSION:
        raise BadInput(
            f"This link has format {version[:20]!r}, and this Tablejudge reads format {VERSION}. "
            "Upgrade it to open the link."
        )


def values_in(text: str) -> list[str]:
    """The items of a list of plain values."""
    return [] if text in ("", UNKNOWN, EMPTY) else text.split(",")


def spelled(value: Any) -> str:
    """A value as an address has it."""
    value = plain(value)
    if isinstance(value, list):
        return ",".join(map(spelled, value)) or EMPTY
    return (
        {None: UNKNOWN, True: "yes", False: "no"}[value]
        if value is None or type(value) is bool
        else str(value)
    )
