"""A move's fields, made from its action's JSON Schema and the answers so far."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from kg.library.pages import json_schema, unindexed
from web.pages.answers import UNKNOWN, Answers, spelled, values_in
from web.pages.wording import Wording, wording_of

MOST_BUTTONS = 16
PATH = re.compile(r"\b[a-z]\w*(?:\.\w+)*")

Schema = Mapping[str, Any]
schema_of = lru_cache(maxsize=256)(json_schema)


@dataclass
class Field:
    path: str
    schema: Schema
    wording: Wording
    within: str
    """The list item or group to which it belongs."""
    thing: str
    """The heading under which a long form has it."""
    text: str
    """Empty where it is not given."""
    usual: str
    choices: list[str]
    """Every value in play, unless it is text or a number with many."""
    is_in_play: bool
    items: "list[Item] | None" = None
    """For a list that is built by tapping."""
    adders: dict[str, str] = field(default_factory=dict)
    """For such a list: what each button adds, with its label."""

    @property
    def label(self) -> str:
        return str(self.schema["title"])

    @property
    def help(self) -> str:
        return str(self.schema.get("description", ""))

    @property
    def prompt(self) -> str:
        return f"{self.within}: {self.label}" if self.within else self.label

    @property
    def single(self) -> Schema:
        """The schema of one value."""
        single: Schema = self.schema.get("items", self.schema)
        return single

    @property
    def is_list(self) -> bool:
        return "items" in self.schema

    @property
    def is_truth(self) -> bool:
        return "boolean" in self.schema["type"]

    @property
    def takes_only_digits(self) -> bool:
        return "integer" in self.schema["type"] and self.schema["minimum"] >= 0

    @property
    def takes_one_tap(self) -> bool:
        return not self.is_list and 0 < len(self.choices) <= MOST_BUTTONS

    @property
    def typed(self) -> str:
        """As its text box shows it."""
        if self.text == UNKNOWN:
            return ""
        return self.worded(self.text) if self.text and "minimum" in self.single else self.text

    @property
    def answer(self) -> str:
        if self.items:
            return ", ".join(item.kind or item.label for item in self.items)
        return self.worded(self.text) if self.text else ""

    def worded(self, value: Any) -> str:
        text = spelled(value)
        if "properties" in self.single and text != UNKNOWN:
            count = len(value) if isinstance(value, list) else text
            return "None" if str(count) in ("0", "none") else str(count)
        if "maxLength" in self.single and text != UNKNOWN:
            return text
        return self.wording.value(
            values_in(text) or text if self.is_list else text, self.single.get("x-labels")
        )

    def saying(self, value: Any) -> str:
        return f"{self.prompt} {self.worded(value)}"


@dataclass
class Item:
    path: str
    label: str
    kind: str = ""
    """Its first fact in words, where that is what it is known by."""
    fields: list[Field] = field(default_factory=list)

    @property
    def gist(self) -> str:
        """What has been said of it, beyond its label."""
        given = [one for one in self.fields[bool(self.kind) :] if one.text]
        return "; ".join(
            f"{one.wording.title(one.path.removeprefix(self.path))}: {one.answer}" for one in given
        )


class Section(NamedTuple):
    """The fields about one thing in a long form."""

    title: str
    common: list[Field]
    rare: list[Field]


class Form:
    def __init__(self, answers: Answers) -> None:
        self._answers, self._setup = answers, answers.game.played
        self.wording = wording_of(answers.game)
        self._by_path: dict[str, Field] = {}
        self.items: dict[str, Item] = {}
        self.fields = list(self._group(schema_of(answers.action), "", "", "", True))

    def __contains__(self, path: str) -> bool:
        return path in self._by_path

    def __getitem__(self, path: str) -> Field:
        """A ruling may also name a fact of an item that the move has yet to list."""
        if path in self._by_path:
            return self._by_path[path]
        schema = schema_of(self._answers.action)
        for name in unindexed(path).split("."):
            schema = schema.get("items", schema)["properties"][name]
        return self._field(schema, path, "", "", True)

    def given(self) -> list[Field]:
        return [found for found in self.fields if found.text]

    def said(self) -> Iterator[str]:
        """Each answer in words."""
        return (f"{one.prompt} {one.answer}" for one in self._by_path.values() if one.text)

    def in_words(self, message: str) -> str:
        """An error about the move, with questions in place of the names of facts."""

        def label(match: re.Match[str]) -> str:
            is_name = match.start() == 0 or not match[0].isalpha()
            return f"“{self[match[0]].prompt}”" if is_name and match[0] in self else match[0]

        return PATH.sub(label, message)

    def sections(self, fields: list[Field], disputed: Collection[str]) -> list[Section]:
        """What was given, asked or could be claimed comes first, and then each thing."""
        first = Section("The figures in dispute", [], [])
        claims, things = [], dict[str, Section]()
        for one in fields:
            if one.text or one.path in disputed:
                first.common.append(one)
            elif one.is_in_play and one.schema.get("x-claim"):
                claims.append(one)
            elif one.is_in_play:
                section = things.setdefault(one.thing, Section(one.thing, [], []))
                is_rare = "default" in one.schema and one.items is None
                (section.rare if is_rare else section.common).append(one)
        first.common.extend(claims)
        return [first] * bool(first.common) + sorted(things.values(), key=lambda thing: not thing.common)

    def _group(self, schema: Schema, prefix: str, within: str, thing: str, in_play: bool) -> Iterator[Field]:
        for name, fact in schema["properties"].items():
            path, is_on = prefix + name, in_play and self._setup.allows(fact.get("x-module"))
            if "properties" in fact:
                title = self.wording.title(name)
                inner = " · ".join(filter(None, (within, title)))
                for member in self._group(fact, path + ".", inner, title, is_on):
                    if member.within == inner and title.lower() in member.label.lower():
                        member.within = within
                    yield member
            else:
                yield self._field(fact, path, within, thing or self.wording.title(fact["x-group"]), is_on)

    def _field(self, fact: Schema, path: str, within: str, thing: str, is_in_play: bool) -> Field:
        text, single = self._answers.texts.get(path, ""), fact.get("items", fact)
        usual = spelled(fact["default"]) if "default" in fact and not self._answers.strict else ""
        choices = self._choices(single, text)
        found = Field(path, fact, self.wording, within, thing, text, usual, choices, is_in_play)
        self._by_path[path] = found
        if "properties" in single:
            self._list_of_groups(found)
        elif found.is_list and "enum" in single:
            kinds = map(found.worded, values_in(text))
            found.items = [Item(f"{path}.{at}", f"{at + 1}. {kind}", kind) for at, kind in enumerate(kinds)]
            found.adders = {f"{path}:={choice}": found.worded(choice) for choice in choices}
        return found

    def _list_of_groups(self, found: Field) -> None:
        """An item whose first fact is a choice is added by tapping that choice."""
        lead, first = next(iter(found.single["properties"].items()))
        name, labels = found.path.rpartition(".")[2], first.get("x-labels")
        kinds, noun = self._choices(first, "") if "enum" in first else [], self.wording.item(name)
        found.adders = {f"{found.path}:{lead}={kind}": self.wording.value(kind, labels) for kind in kinds}
        found.adders = found.adders or {found.path: noun}
        found.items = []
        for place in range(self._answers.length(found.path)):
            path = f"{found.path}.{place}"
            kind = (
                self._answers.texts.get(f"{path}.{lead}", UNKNOWN) if "string" in first["type"] else UNKNOWN
            )
            kind = "" if kind == UNKNOWN else self.wording.value(kind, labels)
            item = Item(path, f"{place + 1}. {kind}" if kind else f"{noun} {place + 1}", kind)
            own = f"{self.wording.title(name)} · {item.label}" if kind or noun == "Item" else item.label
            within = " · ".join(filter(None, (found.within, own)))
            item.fields = list(self._group(found.single, path + ".", within, "", True))
            found.items.append(item)
            self.items[path] = item

    def _choices(self, fact: Schema, given: str) -> list[str]:
        if "boolean" in fact["type"]:
            return ["yes", "no"]
        if "integer" in fact["type"] and fact["maximum"] - fact["minimum"] < MOST_BUTTONS:
            return [str(number) for number in range(fact["minimum"], fact["maximum"] + 1)]
        modules = fact.get("x-modules", {})
        offered = (choice for choice in fact.get("enum", ()) if choice is not None)
        return [choice for choice in offered if choice == given or self._setup.allows(modules.get(choice))]
