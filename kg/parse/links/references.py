"""Find the references that a text makes by ID, and resolve them against the book's clauses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from typing import Literal, NamedTuple

from kg.model import Block, Clause, Link, Note, Origin, Term
from kg.parse import ids
from kg.parse.links import patterns
from kg.parse.links.restarted_numbers import Runs
from kg.parse.numbering import Numbering

LOOK_BEHIND = 24
LONGEST_RANGE = 40
FURTHEST_MISS = 20
"""A number further than this past the last of its kind is a name, such as B612, and no broken reference."""
INLINE_LETTERS = frozenset("abcdefgh")


class Cue(IntEnum):
    """How strongly the words around a number say that it is a reference."""

    NONE = 0
    PREPOSITION = 1
    BRACKET = 2
    POINTER = 3
    KEYWORD = 4


class Target(NamedTuple):
    id: str
    kind: Literal["clause", "external", "dangling"]


class Linker:
    def __init__(
        self, clauses: Iterable[Clause], numbering: Numbering, title: str = "", origin: Origin = "printed"
    ) -> None:
        self.origin = origin
        self.numbering = numbering
        self.title = title.casefold()
        self.clauses = {clause.id: clause for clause in clauses}
        self.by_key: dict[ids.Key, str] = {}
        self.children: dict[str | None, list[str]] = defaultdict(list)
        self.place: dict[str, int] = {}
        self.highest: dict[str, int] = defaultdict(int)
        for id, clause in self.clauses.items():
            self.by_key.setdefault(ids.key(id), id)
            self.place[id] = len(self.children[clause.parent])
            self.children[clause.parent].append(id)
            form = ids.shape(id)
            self.highest[form] = max(self.highest[form], _last_number(id))
        self.chapters = {parts[0] for parts in self.by_key if parts}
        # Rule 4, Section 2, Article 1 is cited as (4-2-1). Elsewhere those are a unit's factors.
        self.names_levels = any(" " in style for style in numbering.items or ())
        self.runs = Runs(self.clauses.values())
        if numbering.prefixed:
            for id in self.clauses:
                self.by_key.setdefault(ids.key(id)[1:] or ids.key(id), id)
                self.highest[ids.shape(id)[1:]] = self.highest[ids.shape(id)]

    def clause(self, clause: Clause) -> Clause:
        """The clause with links in its text and notes, and the references of its title."""
        in_title = (replace(link, start=0, end=0) for link in self.links(clause.title, clause.id))
        return replace(
            clause,
            blocks=self.blocks(clause.blocks, clause.id),
            notes=tuple(self._note(note, clause.id) for note in clause.notes),
            cites=(*in_title, *clause.cites),
        )

    def term(self, term: Term) -> Term:
        return replace(term, blocks=self.blocks(term.blocks))

    def blocks(self, blocks: Iterable[Block], source: str | None = None) -> tuple[Block, ...]:
        linked = ((block, self.links(block.text, source)) for block in blocks)
        return tuple(replace(block, links=links) if links else block for block, links in linked)

    def resolve(self, id: str) -> Target | None:
        """What an ID names when it is known to be a reference."""
        if id in self.clauses:
            return Target(id, "clause")
        if ids.REPEAT not in id and ids.key(id) in self.by_key:
            return Target(self.by_key[ids.key(id)], "clause")
        return Target(id, "external") if self._is_external(id) else None

    def links(self, text: str, source: str | None = None) -> tuple[Link, ...]:
        barred = {
            at
            for pattern in self.numbering.not_references
            for m in pattern.finditer(text)
            for at in range(*m.span())
        }
        found: list[Link] = []
        at = 0
        while match := patterns.CITED.search(text, at):
            at = match.end()
            if match.start() not in barred and (series := self._series(text, *match.span())):
                found += series
                at = series[-1].end
        aimed = ((link, self._nearest(link, text, source)) for link in found)
        return tuple(
            Link(link.start, link.end, id, link.kind, self.origin) for link, id in aimed if id != source
        )

    def _nearest(self, link: Link, text: str, source: str | None) -> str:
        """Where the numbers start again, a clause cites those of its own part of the book."""
        if source is None or link.kind != "clause":
            return link.target
        if self.numbering.prefixed and text[link.start].isdigit():
            return self.by_key.get((*ids.key(source)[:1], *ids.key(link.target)[1:]), link.target)
        return self.runs.twin(link.target, source)

    def _note(self, note: Note, source: str) -> Note:
        # Footnotes are comment, and often quote another book's numbers.
        return note if note.kind == "footnote" else Note(note.kind, *self.blocks([note.block], source))

    def _series(self, text: str, start: int, end: int) -> list[Link]:
        """One reference, with the rest of the list or range that it opens."""
        cue = _cue(text, start, end)
        end, id = self._deepened(text, end, text[start:end], cue)
        target = self._target(text, start, end, id, cue)
        if target is None:
            return []
        series = [Link(start, end, *target)]
        while (joint := patterns.JOINT.match(text, series[-1].end)) and (
            member := self._member(text, joint.end(), id, cue, is_range=bool(joint["range"]))
        ):
            id, link = member
            series += self._range(series.pop(), link) if joint["range"] else [link]
        other = patterns.OTHER_BOOK.match(text, series[-1].end)
        if other and not (other["name"].casefold() in self.title or self.numbering.external):
            return [replace(link, kind="external") for link in series]
        return series

    def _deepened(self, text: str, end: int, id: str, cue: Cue) -> tuple[int, str]:
        while more := patterns.DEEPER.match(text, end):
            parts = (*ids.key(id), *ids.PART.findall(more[more.lastindex or 0]))
            deeper = self.by_key.get(parts)
            is_pointed = cue >= (Cue.BRACKET if self.names_levels else Cue.POINTER)
            hyphened = deeper and ("-" in deeper or (is_pointed and "." not in text[end - 3 : end]))
            if not deeper or (more[1] and not hyphened) or (more["stroked"] and text[end] not in deeper):
                break
            end, id = more.end(), deeper
        return end, id

    def _member(self, text: str, at: int, last: str, cue: Cue, is_range: bool) -> tuple[str, Link] | None:
        """The next member of a list: a whole ID, or a last part that replaces that of the one before."""
        whole = patterns.CITED.match(text, at)
        is_single = len(ids.PART.findall(last)) == 1
        if whole and (is_single or len(ids.PART.findall(whole[0])) > 1):
            closes = patterns.ENDS_MEMBER.match(text, whole.end())
            handed_on = cue if is_single and closes else min(cue, Cue.POINTER) if closes else Cue.NONE
            barred = any(pattern.match(text, at) for pattern in self.numbering.not_references)
            target = None if barred else self._target(text, at, whole.end(), whole[0], handed_on, listed=True)
            return (whole[0], Link(at, whole.end(), *target)) if target else None
        tail = patterns.LAST_PART.match(text, at)
        if tail and not is_single and (id := _with_last_part(last, tail["bracketed"] or tail["bare"])):
            is_marked = not tail[0].isdigit() and tail[0] != "I"
            if (is_marked or patterns.ENDS_MEMBER.match(text, tail.end())) and (
                (target := self.resolve(id)) and (is_marked or is_range or "." not in last)
            ):
                return id, Link(at, tail.end(), *target)
        if whole and cue is Cue.BRACKET and text[whole.end() : whole.end() + 1] == ")" and whole[0].isalpha():
            target = self.resolve(whole[0])
            return (whole[0], Link(at, whole.end(), *target)) if target else None
        return None

    def _range(self, first: Link, last: Link) -> list[Link]:
        if first.kind == last.kind == "clause":
            between = self._siblings_between(first.target, last.target)
        else:
            between = list(_counted_between(first.target, last.target)) if first.kind == last.kind else []
        members = [first, *(replace(last, target=id) for id in between), last]
        return [replace(link, start=first.start, end=last.end) for link in members]

    def _siblings_between(self, first: str, last: str) -> list[str]:
        parent, start, end = self.clauses[first].parent, self.place[first] + 1, self.place[last]
        fits = parent == self.clauses[last].parent and end - start <= LONGEST_RANGE
        return self.children[parent][start:end] if fits else []

    def _target(
        self, text: str, start: int, end: int, id: str, cue: Cue, listed: bool = False
    ) -> Target | None:
        parts = ids.PART.findall(id)
        if cue < Cue.KEYWORD and (len(parts) == 1 or id.isalpha()):
            return self._word_target(text, start, id, cue)
        if cue < Cue.POINTER and _is_quantity(text, start, end, listed):
            return None
        known = self.resolve(id)
        if known and (
            known.kind == "clause" or not patterns.DICE_OR_FACTOR.fullmatch(id) or id[-1] not in "xX"
        ):
            spelled_alike = ids.shape(id) in self.highest or known.kind == "external"
            return known if spelled_alike or cue >= Cue.BRACKET or len(parts) > 2 else None
        return None if patterns.DICE_OR_FACTOR.fullmatch(id) else self._near_miss(id, cue)

    def _word_target(self, text: str, start: int, id: str, cue: Cue) -> Target | None:
        """A lone letter or number is a reference only in brackets or after a word that points."""
        if cue < Cue.BRACKET or not (target := self.resolve(id)):
            return None
        ends = patterns.ENDS_MEMBER.match(text, start + len(id))
        if not id.isdigit():
            opens_list = text[start - 1 : start] == "(" and not text[: start - 1].strip()
            return target if ends and not opens_list else None
        if target.kind != "clause" or not ends:
            return None
        # "setup (5)" cites the chapter on setup, but "fifteen (15)" cites nothing.
        named = {word[:4] for word in patterns.LAST_WORDS.findall(self.clauses[target.id].title.casefold())}
        before = patterns.LAST_WORDS.findall(text[max(0, start - LOOK_BEHIND) : start].casefold())[-2:]
        return (
            target
            if cue is Cue.POINTER or any(word[:4] in named - {"the", "and"} for word in before)
            else None
        )

    def _near_miss(self, id: str, cue: Cue) -> Target | None:
        """An ID that is no clause: a lettered point inside one, a broken reference, or another book's."""
        parts, form = ids.key(id), ids.shape(id)
        holder = next((self.by_key[above] for above in ids.above(parts) if above in self.by_key), None)
        if holder and not self.children.get(holder):
            rest = parts[len(ids.key(holder)) :]
            if id.endswith(")") or (len(parts) > 2 and INLINE_LETTERS.issuperset(rest)):
                return Target(holder, "clause")
        if id.isalpha() and len(parts) > 1:
            return None
        is_decimal = form == "1.1"
        if cue < (Cue.BRACKET if is_decimal else Cue.PREPOSITION if len(parts) < 3 else Cue.NONE):
            return None
        if form not in self.highest and not (holder and cue >= Cue.POINTER):
            return None
        if _last_number(id) > self.highest.get(form, 0) + FURTHEST_MISS or parts[0] == "0":
            return None
        is_ours = parts[0] in self.chapters or len(parts) == 1 or bool(self.numbering.external)
        return Target(id, "dangling" if is_ours else "external")

    def _is_external(self, id: str) -> bool:
        return any(pattern.fullmatch(id) for pattern in self.numbering.external)


def _cue(text: str, start: int, end: int) -> Cue:
    behind = max(0, start - LOOK_BEHIND)
    if patterns.AFTER_KEYWORD.search(text, behind, start):
        return Cue.KEYWORD
    if patterns.AFTER_POINTER.search(text, behind, start):
        return Cue.POINTER
    if text.endswith(("(", "["), 0, start) or (
        text.endswith((", ", "; "), 0, start) and text.startswith(")", end) and not text[start].isalpha()
    ):
        return Cue.BRACKET
    return Cue.PREPOSITION if patterns.AFTER_PREPOSITION.search(text, behind, start) else Cue.NONE


def _is_quantity(text: str, start: int, end: int, listed: bool) -> bool:
    if not text[start].isdigit() or ids.shape(text[start:end]) != "1.1":
        return False
    behind = max(0, start - LOOK_BEHIND)
    measured = not listed and patterns.AFTER_MEASURE.search(text, behind, start)
    charted = patterns.AFTER_FIGURE.search(text, behind, start) or patterns.BEFORE_FIGURE.match(text, end)
    return bool(measured or charted or patterns.BEFORE_UNIT.match(text, end))


def _last_number(id: str) -> int:
    return next((int(part) for part in reversed(ids.PART.findall(ids.printed(id))) if part.isdigit()), 0)


def _with_last_part(id: str, part: str) -> str | None:
    """The ID with a later last part of the same kind."""
    *_, old = ids.PART.finditer(id)
    values = (ids.roman(old[0]), ids.roman(part)) if max(len(part), len(old[0])) > 1 else (None, None)
    later = (len(part), part) > (len(old[0]), old[0]) or (values[1] or 0) > (values[0] or 0)
    return (
        id[: old.start()] + part + id[old.end() :] if later and ids.kind(part) == ids.kind(old[0]) else None
    )


def _counted_between(first: str, last: str) -> Iterator[str]:
    """The middle of a range in a book that is not at hand, where counting is all that we can do."""
    (*_, low), (*_, high) = ids.PART.finditer(first), ids.PART.finditer(last)
    stem = first[: low.start()]
    if stem != last[: high.start()] or ids.kind(low[0]) != ids.kind(high[0]):
        return
    if low[0].isdigit() and int(high[0]) - int(low[0]) <= LONGEST_RANGE:
        yield from (f"{stem}{number}" for number in range(int(low[0]) + 1, int(high[0])))
    elif len(low[0]) == len(high[0]) == 1:
        yield from (stem + chr(code) + first[low.end() :] for code in range(ord(low[0]) + 1, ord(high[0])))
