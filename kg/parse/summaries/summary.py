"""Read a game's own-words summaries, and name each authoring mistake. See docs/summaries.md."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal, TypeVar, cast, get_args

from kg.errors import BadInput, nearest
from kg.manifest import Manifest
from kg.model import AidLine, AidPart, Block, Clause, Fault, FaultKind, Link, Note, Override, Rulebook, Term
from kg.modules import compile_condition, mentioned
from kg.parse import ids
from kg.parse.links.references import Linker
from kg.parse.numbering import numbering_of
from kg.parse.summaries.markdown import Entry, Piece, entries
from kg.parse.summaries.phrases import read_phrases

CONDITION = re.compile(r"\[if ([^\]]*)\] *")
NOTE = re.compile(r"([A-Z][a-z]+): *(.*)")
NOTE_KINDS = ("Example", "Tip", "Reminder", "Note", "Unclear")
ID_AND_REASON = re.compile(r"(\S+)(?: +\((.*)\)\.?)?")
MISPRINT = re.compile(r"(.+?) +(?:->|→) +(\S+)(?: +\((.*)\)\.?)?")
FAULT = re.compile(r"(\S+) +(?:\[([^\]]+)\] *)?(.+)")
LIST_COMMA = re.compile(r", +")
CLAUSE_LINES = (
    "Module", "Exception to", "Changes", "In the book", "External", "Misprint", "Fault", "Waived", "Aid", "Q",
)  # fmt: skip
TERM_LINES = ("Defined in", "Also", "Module", "Q")
MISTAKES_SHOWN = 12

T = TypeVar("T")


def parse_summary(manifest: Manifest, chapters: Sequence[str], glossary: str = "") -> Rulebook:
    return _Reading(manifest).book(chapters, glossary)


def _labelled(note: Note) -> Block:
    """A glossary entry has no notes, so each is a paragraph that opens with its kind."""
    label = f"{note.kind.capitalize()}: "
    moved = (replace(p, start=p.start + len(label), end=p.end + len(label)) for p in note.block.phrases)
    return replace(note.block, text=label + note.block.text, phrases=tuple(moved))


class _Reading:
    """One pass over the files, which gathers every mistake so that an author can mend them together."""

    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self.numbering = numbering_of(manifest)
        self.linker = Linker((), self.numbering)
        self.faults: list[Fault] = []
        self.mistakes: list[str] = []
        self.file = ""

    def book(self, chapters: Sequence[str], glossary: str) -> Rulebook:
        outline = list(self._outline(chapters))
        self.linker = Linker((clause for _, _, clause in outline), self.numbering, origin="curated")
        clauses = []
        for self.file, entry, clause in outline:
            clauses.append(self.linker.clause(self._clause(entry, clause)))
        self.file = "glossary.md"
        terms = [self.linker.term(self._term(entry)) for entry in entries(glossary) if entry.level > 1]
        if self.mistakes:
            unshown = len(self.mistakes) - MISTAKES_SHOWN
            rest = [f"There are {unshown} more."] if unshown > 0 else []
            raise BadInput("\n".join(self.mistakes[:MISTAKES_SHOWN] + rest))
        return Rulebook(
            self.manifest.id,
            self.manifest.title,
            "summary",
            tuple(clauses),
            modules=self.manifest.modules,
            terms=tuple(terms),
            faults=tuple(self.faults),
            credits=self.manifest.credits,
        )

    @contextmanager
    def _at(self, line: int, entry: Entry) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            under = f", under {entry.heading[:40]!r}" if entry.heading and line != entry.line else ""
            self.mistakes.append(f"{self.manifest.id}, {self.file}, line {line}{under}: {error}")

    def _outline(self, chapters: Sequence[str]) -> Iterator[tuple[str, Entry, Clause]]:
        latest: dict[ids.Key, str] = {}
        uses: dict[str, int] = {}
        for number, chapter in enumerate(chapters, 1):
            self.file = f"clauses file {number}"
            for entry in entries(chapter):
                with self._at(entry.line, entry):
                    id, title = self._heading(entry, uses)
                    path = ids.path(id, self.numbering.levels or "parts")
                    parent = next((latest[above] for above in ids.above(path) if above in latest), None)
                    latest[path] = id
                    yield self.file, entry, Clause(id, title, parent, line=entry.line)

    def _heading(self, entry: Entry, uses: dict[str, int]) -> tuple[str, str]:
        id, _, title = entry.heading.partition(" ")
        forms = self.numbering.forms
        if not id:
            raise BadInput("Text stands above the first clause. Open a clause with '## ID Title'.")
        if not ids.key(id) or id.endswith(".") or (forms and ids.shape(id) not in forms):
            like = f" This book's IDs have the forms {', '.join(forms)}." if forms else ""
            raise BadInput(f"{id[:40]!r} is not a clause ID.{like}")
        if (expected := ids.unused(ids.printed(id), uses)) != id:
            raise BadInput(f"This use of {ids.printed(id)} must be written {expected}.")
        if not title.strip():
            raise BadInput(f"{id} has no title.")
        return id, title.strip()

    def _clause(self, entry: Entry, clause: Clause) -> Clause:
        lines = self._named(entry, CLAUSE_LINES)
        blocks, notes = self._body(entry)
        self.faults += self._each(entry, lines["Misprint"], lambda text: self._misprint(clause.id, text))
        self.faults += self._each(entry, lines["Fault"], lambda text: self._fault(clause.id, text))
        changes = self._each(entry, lines["Changes"], self._clause_ids)
        return replace(
            clause,
            blocks=tuple(blocks),
            notes=tuple(notes),
            condition=self._module(entry, lines["Module"]),
            exception_to=self._each(entry, lines["Exception to"], self._override),
            changes=tuple(id for listed in changes for id in listed),
            cites=tuple(Link(0, 0, piece.text, "external", "curated") for piece in lines["External"]),
            questions=tuple(piece.text for piece in lines["Q"]),
            waived=tuple(
                name for piece in lines["Waived"] for name in LIST_COMMA.split(piece.text.split(" (")[0])
            ),
            printed_conditions=self._each(entry, lines["In the book"], self._printed_condition),
            aid=self._each(entry, lines["Aid"], self._aid_line),
        )

    def _term(self, entry: Entry) -> Term:
        lines = self._named(entry, TERM_LINES)
        blocks, notes = self._body(entry)
        remarks = (_labelled(note) for note in notes)
        defined = self._each(entry, lines["Defined in"], self._clause_ids)
        return Term(
            entry.heading,
            (*blocks, *remarks),
            defined_in=tuple(id for listed in defined for id in listed),
            aliases=tuple(name for piece in lines["Also"] for name in LIST_COMMA.split(piece.text)),
            condition=self._module(entry, lines["Module"]),
            questions=tuple(piece.text for piece in lines["Q"]),
            line=entry.line,
            source="summary",
        )

    def _named(self, entry: Entry, names: Sequence[str]) -> dict[str, list[Piece]]:
        lines: dict[str, list[Piece]] = {name: [] for name in names}
        for piece in (piece for piece in entry.pieces if piece.kind == "named"):
            if piece.name in lines and piece.text:
                lines[piece.name].append(piece)
                continue
            with self._at(piece.line, entry):
                if piece.name in lines:
                    raise BadInput(f"The {piece.name} line is empty.")
                raise BadInput(f"There is no line named {piece.name!r}.{nearest(piece.name, names)}")
        return lines

    def _each(self, entry: Entry, pieces: list[Piece], read: Callable[[str], T]) -> tuple[T, ...]:
        values = []
        for piece in pieces:
            with self._at(piece.line, entry):
                values.append(read(piece.text))
        return tuple(values)

    def _body(self, entry: Entry) -> tuple[list[Block], list[Note]]:
        blocks, notes = [], []
        for piece in (piece for piece in entry.pieces if piece.kind != "named"):
            with self._at(piece.line, entry):
                condition, text = self._opening_condition(piece.text)
                if piece.kind != "quote":
                    kind = cast(Literal["paragraph", "item", "row"], piece.kind)
                    blocks.append(replace(self._block(text, condition, piece), kind=kind, depth=piece.depth))
                elif (note := NOTE.match(text)) and note[1] in NOTE_KINDS:
                    later, text = self._opening_condition(note[2])
                    notes.append(Note(note[1].lower(), self._block(text, condition or later, piece)))
                else:
                    raise BadInput(f"A note opens with its kind and a colon: {', '.join(NOTE_KINDS)}.")
        return blocks, notes

    def _block(self, source: str, condition: str | None, piece: Piece) -> Block:
        text, phrases = read_phrases(source, self._condition)
        if CONDITION.search(text):
            raise BadInput("[if ...] must open its paragraph, item or note, or a member of a list in braces.")
        return Block(text, condition=condition, line=piece.line, phrases=phrases)

    def _module(self, entry: Entry, pieces: list[Piece]) -> str | None:
        for piece in pieces[1:]:
            with self._at(piece.line, entry):
                raise BadInput("There is a second Module line. Join the two conditions with 'and' or 'or'.")
        return next(iter(self._each(entry, pieces[:1], self._condition)), None)

    def _opening_condition(self, text: str) -> tuple[str | None, str]:
        opening = CONDITION.match(text)
        return (self._condition(opening[1]), text[opening.end() :]) if opening else (None, text)

    def _condition(self, condition: str) -> str:
        compile_condition(condition)
        known = [module.id for module in self.manifest.modules]
        for name in (name for name in mentioned(condition) if name not in known):
            raise BadInput(f"There is no module {name[:40]!r}.{nearest(name, known)}")
        return condition.strip()

    def _printed_condition(self, text: str) -> tuple[str, str]:
        condition, words = self._opening_condition(text)
        if not condition or not words:
            raise BadInput("Write this line as: [if CONDITION] the paragraph's opening words.")
        return words, condition

    def _aid_line(self, text: str) -> AidLine:
        part, _, rest = text.partition(" ")
        if part not in get_args(AidPart):
            raise BadInput(f"The aid has no part {part[:40]!r}.{nearest(part, get_args(AidPart))}")
        condition, rest = self._opening_condition(rest)
        words, phrases = read_phrases(rest, self._condition)
        if ": " not in words or CONDITION.search(words):
            raise BadInput("Write this line as: PART [if CONDITION] Name: what to do.")
        block = Block(words, links=self.linker.links(words), condition=condition, phrases=phrases)
        return AidLine(cast(AidPart, part), block)

    def _clause_ids(self, text: str) -> list[str]:
        return [self._id(id) for id in LIST_COMMA.split(text)]

    def _id(self, id: str, or_external: bool = False) -> str:
        target = self.linker.resolve(id)
        if target is None or (target.kind == "external" and not or_external):
            raise BadInput(f"There is no clause {id[:40]!r}.{nearest(id, self.linker.clauses)}")
        return target.id

    def _override(self, text: str) -> Override:
        if not (line := ID_AND_REASON.fullmatch(text)):
            raise BadInput("Write this line as: ID (why), with one ID a line.")
        return Override(self._id(line[1], or_external=True), line[2] or "")

    def _misprint(self, at: str, text: str) -> Fault:
        if not (line := MISPRINT.fullmatch(text)):
            raise BadInput("Write this line as: PRINTED -> MEANT (why).")
        printed, meant = line[1], self._id(line[2], or_external=True)
        # K1e leads to K1 if that has no items, since its points may be lettered in its text.
        holder = printed[:-1] if printed[-1].islower() and not self.linker.children.get(printed[:-1]) else ""
        leads_somewhere = self.linker.resolve(printed) or holder in self.linker.clauses
        kind: FaultKind = "wrong-target" if leads_somewhere else "dangling"
        why = f" ({line[3]})" if line[3] else ""
        return Fault(
            at, kind, f"The book prints {printed} and means {meant}{why}.", meant, "curated", 0, printed
        )

    def _fault(self, at: str, text: str) -> Fault:
        if not (line := FAULT.fullmatch(text)):
            raise BadInput("Write this line as: KIND [ID] What is wrong.")
        if line[1] not in get_args(FaultKind):
            raise BadInput(f"There is no kind of fault {line[1]!r}.{nearest(line[1], get_args(FaultKind))}")
        meant = self._id(line[2], or_external=True) if line[2] else None
        return Fault(at, cast(FaultKind, line[1]), line[3], meant, "curated")
