"""A layer's TOML, with the line of each part for its errors. Nothing here knows the ruleset."""

import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from kg.errors import BadInput, TooLarge, nearest
from kg.manifest import NAME
from kg.modules import OPERATORS, kebab

MAX_BYTES = 32 * 1024
MAX_RULES = 200
MAX_TITLE = 100
KEYS = ("ruleset", "id", "title", "format", "house_rule")
FORMAT = 1
RESERVED = frozenset({"all", "default", *OPERATORS})
RULE_HEADER = re.compile(r"^[ \t]*\[\[[ \t]*house_rule[ \t]*\]\]", re.MULTILINE)
CURLY_QUOTE = re.compile("=\\s*[“”‘’]")
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]")


class LayerError(BadInput):
    """A mistake in a layer. Its message has the line."""


class Lines:
    """A run of a file's lines. tomllib tells no places, so a key or a value is looked for in them."""

    def __init__(self, lines: list[str], start: int, end: int) -> None:
        self._lines, self._start, self._end = lines, start, end

    def find(self, *trail: object) -> int:
        """The line of the last of some words, each looked for from the line of the one before."""
        at = self._start
        for depth, word in enumerate(re.escape(str(word)) for word in trail):
            pattern = re.compile(rf"(?<![\w-]){word}(?![\w-])" if depth else rf"^[\s\[]*(\w+\.)?\"?{word}\b")
            found = (n for n in range(at, self._end) if pattern.search(self._lines[n].partition(" #")[0]))
            at = next(found, at)
        return at + 1

    @contextmanager
    def at(self, *trail: object) -> Iterator[None]:
        """Give bad input the line of a key, or of what is under it."""
        try:
            yield
        except LayerError:
            raise
        except BadInput as error:
            raise LayerError(
                f"The house rules have a mistake on line {self.find(*trail)}. {error}"
            ) from error

    def check_keys(self, table: Mapping[str, Any], known: Collection[str], *trail: str) -> None:
        for key in table:
            if key not in known:
                with self.at(*trail, key):
                    raise BadInput(f"There is no key {key[:80]!r} here.{nearest(key, known)}")


class Document(NamedTuple):
    source: str
    ruleset: str
    id: str
    title: str
    head: Lines
    rules: list[tuple[Mapping[str, Any], Lines]]


def read_document(text: str) -> Document:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise TooLarge(f"The house rules are larger than the limit of {MAX_BYTES} bytes.")
    source = text.encode(errors="replace").decode().removeprefix("\ufeff")
    source = source.replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff").rstrip() + "\n"
    data, lines = _parsed(source), source.split("\n")
    head = Lines(lines, 0, len(lines))
    head.check_keys(data, KEYS)
    with head.at("format"):
        if data.get("format", FORMAT) != FORMAT:
            raise BadInput(f"This Tablejudge reads house rules of format {FORMAT}. Upgrade it.")
    with head.at("ruleset"):
        ruleset = kebab(words(data, "ruleset", MAX_TITLE, 'ruleset = "hf3"'))
    with head.at("id"):
        id = kebab(words(data, "id", MAX_TITLE, 'id = "thursday"'))
        if not NAME.fullmatch(id) or id in RESERVED:
            raise BadInput(f"{id!r} cannot be the id. Use up to 40 letters, digits and hyphens.")
    with head.at("title"):
        title = words(data, "title", MAX_TITLE) or id
    with head.at("house_rule"):
        tables = data.get("house_rule")
        if not tables or not isinstance(tables, list) or not all(isinstance(t, dict) for t in tables):
            raise BadInput("Start each house rule with the line [[house_rule]], in double brackets.")
    if len(tables) > MAX_RULES:
        raise TooLarge(f"There are {len(tables)} house rules, and the limit is {MAX_RULES}.")
    starts = [number for number, line in enumerate(lines) if RULE_HEADER.match(line)]
    places = [Lines(lines, *span) for span in zip(starts, [*starts[1:], len(lines)], strict=False)]
    if len(places) != len(tables):  # They are written as one inline list.
        places = [head] * len(tables)
    return Document(source, ruleset, id, title, head, list(zip(tables, places, strict=True)))


def title_of(text: str) -> str:
    """Or nothing, for a file that has been damaged since it was added."""
    try:
        return read_document(text).title
    except BadInput:
        return ""


def words(table: Mapping[str, Any], key: str, longest: int, needed_as: str = "") -> str:
    """A text on one line. needed_as: an example of it, if it may not be left out."""
    value = table.get(key, "")
    if not isinstance(value, str):
        raise BadInput(f"{key} takes text in quotation marks.")
    text = " ".join(UNPRINTABLE.sub(" ", value).split())
    if needed_as and not text:
        raise BadInput(f"The key {key} is missing. Write it as in {needed_as}.")
    if len(text) > longest:
        raise BadInput(f"{key} is longer than the limit of {longest} characters.")
    return text


def _parsed(source: str) -> dict[str, Any]:
    try:
        return tomllib.loads(source)
    except RecursionError as error:
        raise TooLarge("The house rules are nested too deeply.") from error
    except ValueError as error:
        advice = ' Use straight quotation marks ("), not curly ones.' if CURLY_QUOTE.search(source) else ""
        cause = str(error)[:200].replace("end of document", f"line {source.count(chr(10))}")
        raise LayerError(f"The house rules are not TOML: {cause}.{advice}") from error
