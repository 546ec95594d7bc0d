"""Which things on the table a move is about, and so what the table can tell it."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from kg.rules.actions import Action
from kg.rules.facts import unindexed
from kg.rules.values import plain
from kg.table.file import GAME, PLAYER, Json, Key, Table
from kg.table.kept import Kept, Kind

FIRST_PLAYER = "Player 1"
COLOR, POSITION = "player", "position"
CRAFT, SITE = "craft", "site"
OWNED_BY, NOT_OWNED_BY = "player:", "not:"
"""Before a player's name, in a fact that says whose a thing is."""


class Subject(NamedTuple):
    """A thing that a move is about, and where the move has its facts."""

    kind: Kind
    key: Key
    prefix: str


class Scene:
    def __init__(
        self,
        kept: Kept,
        table: Table,
        action: Action[Any],
        facts: Mapping[str, Any],
        picks: Mapping[str, str],
    ) -> None:
        """facts: the move's own, flattened. picks: the names of things that it is about, by kind."""
        self.kept, self.table, self.action, self.picks = kept, table, action, picks
        self.facts: Json = plain(dict(facts))

    @cached_property
    def player(self) -> str:
        table, color = self.table, self.facts.get(COLOR)
        colors = {name: table.things[Key(PLAYER, name)].get(COLOR) for name in table.names(PLAYER)}
        meant = table.key(PLAYER, self.picks.get(PLAYER) or table.mover or next(iter(colors), "")).name
        if not color or colors.get(meant) == color:
            return meant or FIRST_PLAYER
        of_that_color = next((name for name in colors if colors[name] == color), "")
        return of_that_color or (not colors.get(meant) and meant) or table.key(PLAYER, color.title()).name

    @cached_property
    def subjects(self) -> list[Subject]:
        found = []
        for kind in self.kept.kinds.values():
            owner = self.player if kind.owned else ""
            for prefix, name in self._named(kind):
                if name or kind.id == GAME:
                    found.append(Subject(kind, self.table.key(kind.id, name, owner), prefix))
        return found

    def _named(self, kind: Kind) -> Iterator[tuple[str, str]]:
        if kind.id in (GAME, PLAYER):
            yield "", self.player if kind.id == PLAYER else ""
        elif (listed := kind.listed_by.get(self.action.id)) and listed not in self.facts:
            yield from ((f"{listed}.{at}.", name) for at, name in enumerate(self._known(kind)))
        else:
            yield from ((prefix, self._name(kind, prefix)) for prefix in self._prefixes(kind))

    def _known(self, kind: Kind) -> list[str]:
        return self.table.names(kind.id, self.player if kind.owned else "")

    def _prefixes(self, kind: Kind) -> list[str]:
        found = [""] if kind.actions is None or self.action.id in kind.actions else []
        for group in (name for name in kind.within if name in self.action.specs):
            if self.action.specs[group].shape == "group":
                found.append(f"{group}.")
            elif self.action.specs[group].shape == "groups":
                items = (f"{group}.{at}." for at in range(self.facts.get(group) or 0))
                found += [item for item in items if self.facts.get(f"{item}kind", kind.id) == kind.id]
        return found

    def pickable(self, kind: Kind) -> str | None:
        """The place of the one that a player can pick by name: the move's own, or where its route ends."""
        places = [p for p in self._prefixes(kind) if not re.search(r"\d", p) or f"{p}kind" in self.facts]
        places = [place for place in places if not self._is_the_start(place)]
        return places[-1] if places and kind.id not in (GAME, PLAYER) else None

    def _is_the_start(self, prefix: str) -> bool:
        return prefix == "route.0." and self.facts["route"] > 1

    def _name(self, kind: Kind, prefix: str) -> str:
        said = next(filter(None, (self.facts.get(prefix + name) for name in kind.named_by)), "")
        is_pickable = prefix == self.pickable(kind)
        if said or (is_pickable and self.picks.get(kind.id)):
            return str(said or self.picks[kind.id])
        # Whoever describes a site and names none may mean any.
        is_at_the_craft = self._is_the_start(prefix) or (is_pickable and self.action.id in kind.at_the_craft)
        if kind.id == SITE and is_at_the_craft:
            craft = self.table.key(CRAFT, self._name(self.kept.kinds[CRAFT], ""), self.player)
            position = str(self.table.things.get(craft, {}).get(POSITION) or "")
            return position if self._could_be(kind, position, prefix) else ""
        return kind.usual_name

    def _could_be(self, kind: Kind, name: str, prefix: str) -> bool:
        """Whether nothing that the move says is printed otherwise on that thing."""
        known = self.table.things.get(self.table.key(kind.id, name), {})
        printed = (fact for fact in known if fact not in kind.whose)
        return all(self.facts.get(prefix + fact) in (None, known[fact]) for fact in printed)

    def offered(self) -> Json:
        """What the table knows, by fact name, as a move's `table` takes it."""
        offered: Json = {}
        for subject in self.subjects:
            offered |= {subject.prefix + name: value for name, value in self._facts_of(subject).items()}
        if self.player.casefold() in self.kept.colors:
            offered.setdefault(COLOR, self.player.casefold())
        for path, key in self.chart_rows(offered):
            value = self.table.things.get(key, {}).get(path.rpartition(".")[2])
            offered |= {} if value is None else {path: value}
        return {path: v for path, v in offered.items() if self.kept.means_the_same(self.action, path)}

    def _facts_of(self, subject: Subject) -> Json:
        kind, key, prefix = subject
        stored = self.table.things.get(key, {})
        facts = {name: stored[name] for name in kind.facts if stored.get(name) is not None}
        for name, sources in kind.follows_from.items():
            said = {source: self.facts.get(prefix + source) for source in sources}
            kept = {source: stored.get(source, said[source]) for source in sources if source in kind.facts}
            if any(value and value != kept.get(source) for source, value in said.items()):
                facts.pop(name, None)
        for name in list(facts):
            # The parts stay true from move to move, and a total may not.
            spec = self.action.specs.get(unindexed(prefix + name))
            if spec and not facts.keys().isdisjoint(spec.instead_of[:1]):
                del facts[name]
        facts |= {name: self._as_seen(facts[name]) for name in kind.whose if name in facts}
        named = dict.fromkeys(kind.named_by[:1], key.name) if key.name != kind.usual_name else {}
        return {name: value for name, value in (named | facts).items() if value is not None}

    def _as_seen(self, owner: Any) -> Any:
        if str(owner).startswith(OWNED_BY):
            return "you" if owner == OWNED_BY + self.player else "opponent"
        if str(owner).startswith(NOT_OWNED_BY):
            return "opponent" if owner == NOT_OWNED_BY + self.player else None
        return owner

    def as_kept(self, owner: Any) -> Any:
        return {"you": OWNED_BY + self.player, "opponent": NOT_OWNED_BY + self.player}.get(owner, owner)

    def chart_rows(self, offered: Mapping[str, Any]) -> Iterator[tuple[str, Key]]:
        """Each fact of the move that is read off a chart, with its row."""
        known = {**offered, **self.facts}
        for prefix in sorted({path[: path.rfind(".") + 1] for path in known}):
            for chart in self.kept.charts.values():
                for name, by in chart.facts.items():
                    if by and known.get(prefix + by[0]) and unindexed(prefix + name) in self.action.specs:
                        row = (f"{one}={known[prefix + one]}" for one in by if known.get(prefix + one))
                        yield prefix + name, Key(chart.id, ", ".join(row))


def picks_in(text: str, kept: Kept, table: Table) -> dict[str, str]:
    """The player who acts in a sentence, and the last thing of each kind that it names."""
    from kg.disputes.reading.speakers import mover_in
    from kg.disputes.reading.tokens import tokenize

    players = {color: color.title() for color in kept.colors}
    colors = {name: table.things[Key(PLAYER, name)].get(COLOR) for name in table.names(PLAYER)}
    players |= {str(color): name for name, color in colors.items() if color}
    players |= {name.casefold(): name for name in table.names(PLAYER) if name.isalpha()}
    mover = players.get(mover_in(tokenize(text, lambda word: (word,)), players))
    picks = {PLAYER: mover} if mover else {}
    for kind in kept.kinds.values():
        owner = (mover or table.mover) if kind.owned else ""
        if kind.id not in (GAME, PLAYER) and not kind.usual_name:
            found = {
                match.end(): name
                for name in sorted(table.names(kind.id, owner), key=len)
                for match in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE)
            }
            picks |= {kind.id: found[max(found)]} if found else {}
    return picks
