"""A move's form, made from its action's JSON Schema and the answers so far."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from kg.rules.schema import json_schema
from web.pages.answers import EMPTY, UNKNOWN, Answers, spelled

MOST_BUTTONS = 16
MOST_UNFOLDED = 6
WORDS = {UNKNOWN: "Don't know"}

Schema = Mapping[str, Any]
schema_of = lru_cache(maxsize=256)(json_schema)


@dataclass
class Field:
    path: str
    label: str
    help: str
    within: str
    """The group or list item to which it belongs."""
    text: str
    """Empty where it is not given."""
    usual: str
    choices: list[str]
    """Every value, unless it is text or a number with many."""
    is_number: bool
    needs_signs: bool
    """Whether a keypad of digits would not do."""
    is_list: bool
    items: "list[Item] | None" = None
    """For a list of groups."""
    adders: dict[str, str] = field(default_factory=dict)
    """For a list of groups: what each button adds, with its label."""

    @property
    def values(self) -> list[str]:
        return [] if self.text in ("", UNKNOWN, EMPTY) else self.text.split(",")

    @property
    def takes_one_tap(self) -> bool:
        return not self.is_list and 0 < len(self.choices) <= MOST_BUTTONS


@dataclass
class Item:
    path: str
    label: str
    fields: list[Field]

    @property
    def gist(self) -> str:
        """What has been said of it, beyond its label."""
        given = (field for field in self.fields if field.text and not self.label.endswith(worded(field.text)))
        return ", ".join(f"{named(field.path.removeprefix(self.path))} {field.text}" for field in given)


class Form:
    """Each field stands once on a page: those that a section takes are left out of what follows."""

    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self._setup = answers.game.played
        self._by_path: dict[str, Field] = {}
        self._taken: set[str] = set()
        self._assumed: set[str] = set()
        self._fields = list(self._group(schema_of(answers.action), "", ""))

    def take(self, paths: Iterable[str]) -> list[Field]:
        found = self.untaken(self._by_path[path] for path in dict.fromkeys(paths) if path in self._by_path)
        self._taken.update(field.path for field in found)
        return found

    def assumed(self, paths: Iterable[str]) -> list[Field]:
        """An item keeps its own as well, since that is where a player looks for them."""
        found = self.untaken(self._by_path[path] for path in dict.fromkeys(paths) if path in self._by_path)
        self._assumed = {field.path for field in found}
        self.take(field.path for field in self._fields if field.path in self._assumed)
        return found

    def folded(self, item: Item) -> tuple[list[Field], list[Field]]:
        """A long item's fields that matter now, and the others."""
        fields = self.untaken(item.fields)
        if len(fields) <= MOST_UNFOLDED:
            return fields, []
        first = [f for f in fields if f.text or f.items is not None or f.path in self._assumed]
        return (first, [field for field in fields if field not in first]) if first else (fields, [])

    def has(self, path: str) -> bool:
        return path in self._by_path

    def brief(self, path: str) -> str:
        """A fact's name, with the item to which it belongs."""
        within = self._by_path[path].within if self.has(path) else ""
        return f"{within}: {named(path.rpartition('.')[2])}" if within else named(path)

    def untaken(self, fields: Iterable[Field]) -> list[Field]:
        return [field for field in fields if field.path not in self._taken]

    def lists(self) -> list[Field]:
        """The lists of groups that have been begun."""
        return self.take(field.path for field in self._fields if field.items)

    def given(self) -> list[Field]:
        return self.take(field.path for field in self._fields if field.text)

    def rest(self) -> list[Field]:
        return self.untaken(self._fields)

    def said(self) -> Iterator[str]:
        """Each answer in words."""
        for found in self._by_path.values():
            if found.text and not found.items:
                place = f"{found.within}: " if found.within else ""
                yield f"{place}{found.label} {', '.join(map(worded, found.text.split(',')))}"

    def _group(self, schema: Schema, prefix: str, within: str) -> Iterator[Field]:
        for name, fact in schema["properties"].items():
            path = prefix + name
            if not self._setup.allows(fact.get("x-module")) and not self._touches(path):
                continue
            if "properties" in fact:
                yield from self._group(fact, path + ".", " · ".join(filter(None, (within, fact["title"]))))
            else:
                yield self._field(fact, path, within)

    def _touches(self, path: str) -> bool:
        return any(f"{given}.".startswith(f"{path}.") for given in self._answers.texts)

    def _field(self, fact: Schema, path: str, within: str) -> Field:
        single = fact.get("items", fact)
        found = self._by_path[path] = Field(
            path=path,
            label=fact["title"],
            help=fact.get("description", ""),
            within=within,
            text=self._answers.texts.get(path, ""),
            usual=spelled(fact["default"]) if "default" in fact and not self._answers.strict else "",
            choices=_choices(single),
            is_number="minimum" in single,
            needs_signs=single.get("minimum", -1) < 0 or "number" in single["type"],
            is_list="items" in fact,
        )
        if "properties" in single:
            self._list(found, single)
        return found

    def _list(self, found: Field, item: Schema) -> None:
        """An item whose first fact is a choice is added by tapping that choice."""
        lead, first = next(iter(item["properties"].items()))
        kinds = _choices(first) if "enum" in first else []
        found.adders = {f"{found.path}:{lead}={kind}": worded(kind) for kind in kinds} or {
            found.path: "Add one"
        }
        found.items = []
        for place in range(self._answers.length(found.path)):
            path = f"{found.path}.{place}"
            kind = self._answers.texts.get(f"{path}.{lead}") if "string" in first["type"] else None
            label = f"{place + 1}. {worded(kind)}" if kind else f"Item {place + 1}"
            own = label if kind else f"{worded(named(found.path.rpartition('.')[2]))}, item {place + 1}"
            within = " · ".join(filter(None, (found.within, own)))
            found.items.append(Item(path, label, list(self._group(item, path + ".", within))))


def _choices(fact: Schema) -> list[str]:
    if "boolean" in fact["type"]:
        return ["yes", "no"]
    if "integer" in fact["type"] and fact["maximum"] - fact["minimum"] < MOST_BUTTONS:
        return [str(number) for number in range(fact["minimum"], fact["maximum"] + 1)]
    return [choice for choice in fact.get("enum", ()) if choice is not None]


def named(path: str) -> str:
    """A fact's path as words."""
    return path.replace(".", " ").replace("_", " ").strip()


def worded(text: str) -> str:
    """A value as a player reads it."""
    if text in WORDS or not text[:1].isalpha():
        return WORDS.get(text, text)
    return text[0].upper() + text[1:].replace("-", " ")
