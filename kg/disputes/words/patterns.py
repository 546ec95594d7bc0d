"""Patterns of words, such as `my ~ (factory|plant)`. docs/words.md describes the notation."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from kg.disputes.reading.tokens import COUNT, NUMBER, Token, form_of
from kg.errors import BadInput

PIECE = re.compile(r"~~|[()\[\]{}|#%$~!^,?]|[@=<]?[^\W_]+(?:_[^\W_]+)*>?|\+")
CLOSERS = {"(": ")", "[": "]", "{": "}"}
SHORT_GAP, LONG_GAP = 3, 40

Kind = Literal["words", "all", "either", "context", "not", "gap", "number", "count", "value", "edge", "role"]


@dataclass(frozen=True, eq=False)
class Node:
    kind: Kind
    parts: tuple["Node", ...] = ()
    forms: frozenset[str] = frozenset()
    """For `words`: any one of these. For `edge`: the mark, if only one will do."""
    most: int = 0
    value: Any = None

    @cached_property
    def needs(self) -> tuple[frozenset[str], ...]:
        """A sentence that matches has some form from each of these sets."""
        if self.kind in ("words", "number", "count", "role"):
            return (self.forms,)
        if self.kind in ("all", "context", "value"):
            return tuple(need for part in self.parts for need in part.needs)
        if self.kind == "either" and all(part.needs for part in self.parts):
            return (frozenset().union(*(min(part.needs, key=_commonness) for part in self.parts)),)
        return ()

    @cached_property
    def opens(self) -> frozenset[str] | None:
        """The forms with which a match can start, or None if any can."""
        if self.kind in ("words", "number", "count", "role"):
            return self.forms
        if self.kind == "either":
            sets = [part.opens for part in self.parts]
            return None if None in sets else frozenset().union(*filter(None, sets))
        if self.kind in ("all", "context", "value"):
            forms: frozenset[str] = frozenset()
            for part in self.parts:
                optional = part.kind == "either" and part.parts[-1] is NOTHING
                opens = part.parts[0].opens if optional else frozenset() if part.kind == "not" else part.opens
                if opens is None:
                    return None
                forms |= opens
                if not optional and part.kind != "not":
                    return forms
        return None

    def words(self) -> Iterator[str]:
        if self.kind == "words":
            yield from self.forms
        elif self.kind != "not":
            yield from (form for part in self.parts for form in part.words())


NOTHING = Node("all")


def _commonness(forms: frozenset[str]) -> float:
    """Short words turn up by chance, so a set of long ones is the better thing to look a pattern up by."""
    return sum(1 / len(form) ** 3 for form in forms) + (NUMBER in forms or COUNT in forms)


class Match(NamedTuple):
    """Each `int` is a set of tokens, one bit for each."""

    used: int = 0
    context: int = 0
    captured: int = 0
    value: Any = None
    repeats: Any = None
    """What `%` read, where the value came from elsewhere."""


NO_MATCH = Match()


@dataclass(frozen=True, eq=False)
class Pattern:
    root: Node
    not_after: Node | None = None

    @cached_property
    def anchor(self) -> frozenset[str]:
        return min(self.root.needs, key=_commonness)

    def matches(self, tokens: list[Token], forms: frozenset[str]) -> list[Match]:
        """The fullest match from each place, and of those the nearest. forms: all that the tokens have."""
        for need in self.root.needs:
            if need.isdisjoint(forms):
                return []
        opens, found = self.root.opens, []
        starts = [at for at, token in enumerate(tokens) if opens is None or not opens.isdisjoint(token.forms)]
        for start in starts:
            ends = _advance(self.root, tokens, start, NO_MATCH)
            if ends and not self._is_barred(tokens, start):
                found.append(max(ends, key=lambda end: (end[1].used.bit_count(), -end[0]))[1])
        return found

    def _is_barred(self, tokens: list[Token], start: int) -> bool:
        if self.not_after is None:
            return False
        ends = (
            end
            for at in range(max(start - 5, 0), start)
            for end, _ in _advance(self.not_after, tokens, at, Match())
        )
        return any(end <= start and all(token.is_filler for token in tokens[end:start]) for end in ends)


def _advance(node: Node, tokens: list[Token], at: int, so_far: Match) -> list[tuple[int, Match]]:
    """Each way in which the node matches from here: where it ends, and the match with it added."""
    kind = node.kind
    if kind in ("words", "number", "count"):
        while at < len(tokens):
            token = tokens[at]
            if not node.forms.isdisjoint(token.forms):
                return [(at + 1, _took(node, token, 1 << at, so_far))]
            if not (token.is_filler and (so_far.used or so_far.context)):
                break
            at += 1
        return []
    if kind == "all":
        states = [(at, so_far)]
        for part in node.parts:
            if len(states) == 1:
                states = _advance(part, tokens, *states[0])
            else:
                states = [after for place, match in states for after in _advance(part, tokens, place, match)]
            if not states:
                break
        return states
    if kind == "either":
        # Most alternatives cannot start with the word that stands here, and are not tried.
        forms = tokens[at].forms if at < len(tokens) and not tokens[at].is_filler else None
        tried = (p for p in node.parts if forms is None or p.opens is None or not p.opens.isdisjoint(forms))
        return [after for part in tried for after in _advance(part, tokens, at, so_far)]
    if kind == "gap":
        stop = at
        while stop < min(len(tokens), at + node.most) and (
            node.most == LONG_GAP or not tokens[stop].is_break
        ):
            stop += 1
        return [(place, so_far) for place in range(at, stop + 1)]
    if kind == "edge":
        if at < len(tokens) and tokens[at].is_break and (not node.forms or tokens[at].word in node.forms):
            return [(at + 1, so_far)]
        return [(at, so_far)] if not node.forms and at in (0, len(tokens)) else []
    if kind == "role":
        return [(at, so_far)] if at < len(tokens) and not node.forms.isdisjoint(tokens[at].forms) else []
    ends = _advance(node.parts[0], tokens, at, so_far)
    if kind == "not":
        return [] if ends else [(at, so_far)]
    if kind == "context":
        return [(end, _as_context(so_far, match)) for end, match in ends]
    return [
        (end, m._replace(value=node.value, captured=m.captured | m.used & ~so_far.used)) for end, m in ends
    ]


def _took(node: Node, token: Token, bit: int, match: Match) -> Match:
    used, context, captured, value, repeats = match
    if node.kind == "number":
        return Match(used | bit, context, captured | bit, token.number, repeats)
    if node.kind == "count":
        return Match(used | bit, context, captured | bit, value, token.count)
    return Match(used | bit, context, captured, value, repeats)


def _as_context(before: Match, after: Match) -> Match:
    return before._replace(context=after.context | after.used & ~before.used)


class Parser:
    """terms: what each `@name` stands for."""

    def __init__(self, terms: Mapping[str, str]) -> None:
        self._terms = terms
        self._parsed: dict[str, Node] = {}

    def pattern(self, text: str, values: Node | None = None) -> Pattern:
        root = self.node(text, values)
        not_after = None
        if root.kind == "all" and root.parts and root.parts[0].kind == "not":
            not_after, root = root.parts[0].parts[0], Node("all", root.parts[1:])
        if not root.needs:
            raise BadInput(f"The pattern {text!r} needs at least one word that is not optional.")
        return Pattern(root, not_after)

    def node(self, text: str, values: Node | None = None) -> Node:
        pieces = PIECE.findall(text.replace("'", ""))[::-1]
        node = self._either(pieces, text, values)
        if pieces:
            raise BadInput(f"The pattern {text!r} has a stray {pieces[-1]!r}.")
        return node

    def _either(self, pieces: list[str], text: str, values: Node | None) -> Node:
        options = []
        while True:
            parts = []
            while pieces and pieces[-1] not in ("|", *CLOSERS.values()):
                parts.append(self._single(pieces, text, values))
            options.append(parts[0] if len(parts) == 1 else Node("all", tuple(parts)))
            if pieces[-1:] != ["|"]:
                return either(options)
            pieces.pop()

    def _single(self, pieces: list[str], text: str, values: Node | None) -> Node:
        piece = pieces.pop()
        if piece in CLOSERS:
            inner = self._either(pieces, text, values)
            if pieces[-1:] != [CLOSERS[piece]]:
                raise BadInput(f"The pattern {text!r} lacks a {CLOSERS[piece]!r}.")
            pieces.pop()
            if piece == "[":
                return Node("either", (inner, NOTHING))
            return Node("context", (inner,)) if piece == "{" else inner
        if piece == "!" and pieces:
            return Node("not", (self._single(pieces, text, values),))
        if piece == "$":
            if values is None:
                raise BadInput(f"The pattern {text!r} has a $, but its fact is no choice.")
            return values
        if piece.startswith("<"):
            return Node("role", forms=frozenset({piece}))
        if piece.startswith("@"):
            return self._term(piece[1:], text)
        return SIGNS.get(piece) or Node("words", forms=frozenset({form_of(piece)}))

    def _term(self, name: str, text: str) -> Node:
        if name not in self._terms:
            raise BadInput(f"The pattern {text!r} uses @{name}, which is not among the terms.")
        if name not in self._parsed:
            self._parsed[name] = self.node(self._terms[name])
        return self._parsed[name]


SIGNS = {
    "#": Node("number", forms=frozenset({NUMBER})),
    "%": Node("count", forms=frozenset({COUNT})),
    "~": Node("gap", most=SHORT_GAP),
    "~~": Node("gap", most=LONG_GAP),
    "^": Node("edge"),
    ",": Node("edge", forms=frozenset({","})),
    "?": Node("edge", forms=frozenset({"?"})),
}


def either(options: list[Node]) -> Node:
    """Single words are merged into one set, which is matched in one step."""
    words = [option.forms for option in options if option.kind == "words"]
    merged = [Node("words", forms=frozenset().union(*words))] if words else []
    merged += [option for option in options if option.kind != "words"]
    return merged[0] if len(merged) == 1 else Node("either", tuple(merged))
