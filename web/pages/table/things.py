"""The things on a table and their facts, in the words and fields that a player sees."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from kg.errors import BadInput
from kg.library.pages import Action, flatten, plain
from kg.library.tables import GAME, NOT_OWNED_BY, OWNED_BY, PLAYER, POSITION, Fact, Judge, Key, Table, kept_by
from web.pages.answers import spelled
from web.pages.game import Game
from web.pages.wording import GAMES_KEPT, NAMES, wording_of


class Line(NamedTuple):
    name: str
    label: str
    shown: str
    text: str
    """As a field has it."""
    choices: dict[str, str]
    """Each with its label. With none, the value is typed."""


@dataclass(frozen=True)
class Declared:
    action: Action[Any]
    path: str

    def spec(self) -> Fact:
        return self.action.specs[self.path]


@lru_cache(GAMES_KEPT)
def _declared(judge: Judge) -> dict[tuple[str, str], Declared]:
    """For each kind of thing and each of its facts, an action that has it, and so can check a value."""
    kept, found = kept_by(judge.package), dict[tuple[str, str], Declared]()
    for action in judge.by_id.values():
        for path, spec in action.specs.items():
            group = path.rpartition(".")[0]
            kinds = [
                kind.id
                for kind in kept.kinds.values()
                if spec.name in kind.facts
                and (group in kind.within if group else kind.actions is None or action.id in kind.actions)
            ]
            chart = kept.chart_of(action, path)
            for kind in (*kinds, *([chart.id] if chart else [])):
                found.setdefault((kind, spec.name), Declared(action, path))
    return found


class Describer:
    def __init__(self, judge: Judge, game: Game, table: Table) -> None:
        self._kept, self._table = kept_by(judge.package), table
        self._declared, self._wording = _declared(judge), wording_of(game)

    def title(self, key: Key) -> str:
        if chart := self._kept.charts.get(key.kind):
            row = (part.partition("=") for part in key.name.split(", "))
            return f"{chart.title} at " + ", ".join(
                f"{self.name(n)} {self._wording.value(v)}" for n, _, v in row
            )
        if key.kind == GAME:
            return "The game"
        return self._wording.title(key.name) if self.is_named_by_the_game(key) else key.name

    def is_named_by_the_game(self, key: Key) -> bool:
        """As a craft and a technology are, and a colony is not."""
        kind = self._kept.kinds.get(key.kind)
        return not kind or key.kind == GAME or (bool(kind.named_by) and "name" not in kind.named_by)

    def name(self, fact: str) -> str:
        return NAMES.get(fact) or self._wording.name(fact)

    def lines(self, key: Key, facts: dict[str, Any]) -> list[Line]:
        return [self._line(key, name, value) for name, value in facts.items()]

    def fields(self, key: Key) -> list[Line]:
        """Those that it has, and then those that it could have."""
        kind = self._kept.kinds.get(key.kind)
        facts = self._table.things.get(key, {})
        others = [name for name in (kind.facts if kind else ()) if name not in facts]
        return [
            line
            for line in self.lines(key, facts | dict.fromkeys(others))
            if line.text or self._is_typed(key, line.name)
        ]

    def _is_typed(self, key: Key, name: str) -> bool:
        declared = self._declared.get((key.kind, name))
        return name == POSITION or (declared is not None and declared.spec().shape != "groups")

    def _line(self, key: Key, name: str, value: Any) -> Line:
        choices, text = self._choices(key, name), "" if value is None else spelled(value)
        if isinstance(value, list) and any(isinstance(item, dict) for item in value):
            shown = f"{len(value)} listed"
            return Line(name, self.name(name), shown, shown, {shown: shown})
        if text.startswith(NOT_OWNED_BY):
            choices[text] = f"An opponent of {text.removeprefix(NOT_OWNED_BY)}"
        shown = text if name == POSITION else choices.get(text) or self._wording.value(value)
        is_number = text[:1].isdigit() and not choices and "," not in text
        return Line(name, self.name(name), shown if text else "", shown if is_number else text, choices)

    def _choices(self, key: Key, name: str) -> dict[str, str]:
        declared, kind = self._declared.get((key.kind, name)), self._kept.kinds.get(key.kind)
        if kind and name in kind.whose:
            return {"nobody": "Nobody"} | {OWNED_BY + player: player for player in self._table.names(PLAYER)}
        if declared and declared.spec().shape == "truth":
            return {"yes": "Yes", "no": "No"}
        if declared and declared.spec().shape == "choice":
            return {
                one.value: self._wording.value(getattr(one, "label", "") or one.value)
                for one in declared.spec().kind
            }
        return {}

    def read(self, key: Key, line: Line, text: str) -> Any:
        """A field's text as the value to keep."""
        if not text:
            return None
        if line.name == POSITION:
            return self._table.key("site", text).name
        kind, declared = self._kept.kinds.get(key.kind), self._declared.get((key.kind, line.name))
        if kind and line.name in kind.whose and text in line.choices:
            return text
        if declared is None:
            raise BadInput(
                f"This Tablejudge does not know the fact {line.name[:80]!r}, so it can only forget it."
            )
        group, dot, name = declared.path.rpartition(".")
        parts = [
            f"{part}.0" if self._is_list(declared, group, at) else part
            for at, part in enumerate(group.split("."))
        ]
        path = ".".join(parts) + dot + name
        try:
            return plain(flatten(declared.action.facts, {path: text})[path])
        except BadInput as error:
            raise BadInput(str(error).replace(path, self._wording.title(line.label), 1)) from error

    @staticmethod
    def _is_list(declared: Declared, group: str, at: int) -> bool:
        return bool(group) and declared.action.specs[".".join(group.split(".")[: at + 1])].shape == "groups"
