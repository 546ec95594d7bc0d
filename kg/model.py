"""A parsed rulebook, as frozen data. IDs are bare here; a ref is `ruleset:ID`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

Origin = Literal["printed", "detected", "curated", "derived"]
"""Whether the book states an edge by ID, the parser found it, a reader recorded it, or a rule has it."""

FaultKind = Literal[
    "dangling", "wrong-target", "duplicate-id", "misnumbered", "contradiction", "arithmetic", "truncated"
]

AidPart = Literal[
    "turn", "operations", "free", "movement", "combat", "production", "events", "politics", "prices",
    "scoring", "missed",
]  # fmt: skip
"""The parts of a player aid, in the order in which they are printed."""


class Ref(NamedTuple):
    ruleset: str
    id: str

    def __str__(self) -> str:
        return f"{self.ruleset}:{self.id}"


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a file as a reader hands it to the parser: clean text, and what its format knew."""

    number: int
    """Counted from 1, in the file where it has lines, else in reading order."""
    text: str
    """Empty for a paragraph break. A table row has tabs between its cells."""
    kind: Literal["text", "heading", "item", "row", "noise"] = "text"
    """An item's bullet is removed and its number is kept. Noise is a running head or page number."""
    depth: int = 0
    """A heading's level, an item's nesting, or a text line's indentation."""
    whole: bool = False
    """The format marks paragraphs, so this line is a whole one and never a hard wrap."""
    bold: int = 0
    """How many opening characters are bold, which often marks a run-in title."""
    size: float = 0
    """The size of its type in points, where the format tells."""
    stressed: bool = False
    """All of it is underlined, or is set off by a style sheet."""


@dataclass(frozen=True, slots=True)
class Link:
    """A reference, as offsets into a block's text. A range gives several links with one span."""

    start: int
    end: int
    target: str
    kind: Literal["clause", "external", "dangling"] = "clause"
    origin: Origin = "printed"
    misprint: str | None = None
    """What the book prints, where the link goes to what was meant."""


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words of a summary that belong to a module, as offsets into a block's text."""

    start: int
    end: int
    condition: str
    otherwise: str = ""
    """What stands in their place when the condition does not hold."""


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, list item, subheading or table row of plain text."""

    text: str
    kind: Literal["paragraph", "item", "heading", "row"] = "paragraph"
    """Rows that follow each other are one table. Cells are separated by tabs; the first row heads it."""
    depth: int = 0
    links: tuple[Link, ...] = ()
    condition: str | None = None
    line: int = 0
    phrases: tuple[Phrase, ...] = ()


@dataclass(frozen=True, slots=True)
class Note:
    """A tip, example or remark that belongs to a clause but is not its rule."""

    kind: str
    """example, tip, reminder, note, unclear, footnote, or the book's own label in lower case."""
    block: Block


@dataclass(frozen=True, slots=True)
class Override:
    """The clause that holds this is an exception to `target`."""

    target: str
    reason: str = ""
    origin: Origin = "curated"


@dataclass(frozen=True, slots=True)
class AidLine:
    """What the player aid says of a clause, as `Name: text`, with `$parameter` in place of each number."""

    part: AidPart
    block: Block


@dataclass(frozen=True, slots=True)
class Clause:
    id: str
    title: str
    """Empty where the book gives none."""
    parent: str | None = None
    blocks: tuple[Block, ...] = ()
    notes: tuple[Note, ...] = ()
    condition: str | None = None
    """Its own module condition. Its ancestors' conditions apply too."""
    exception_to: tuple[Override, ...] = ()
    changes: tuple[str, ...] = ()
    """For a rule that applies because a module is out: the clauses that it changes."""
    cites: tuple[Link, ...] = ()
    """References with no span in the blocks: printed in the title, made by name, or curated."""
    questions: tuple[str, ...] = ()
    waived: tuple[str, ...] = ()
    """In a summary: the book's numbers and references that it leaves out on purpose."""
    printed_conditions: tuple[tuple[str, str], ...] = ()
    """In a summary: the opening words of a printed paragraph, and that paragraph's condition."""
    aid: tuple[AidLine, ...] = ()
    """In a summary: its lines on the player aid."""
    summary: "Clause | None" = None
    """Our summary, when this is the official text laid over it."""
    line: int = 0
    imprint: str = field(default="", compare=False)
    """A digest of all that is printed from its number to the next, however it was cut into blocks."""

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)

    def links(self) -> Iterator[Link]:
        for block in (*self.blocks, *(note.block for note in self.notes)):
            yield from block.links
        yield from self.cites


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    blocks: tuple[Block, ...] = ()
    defined_in: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    condition: str | None = None
    questions: tuple[str, ...] = ()
    line: int = 0
    source: Literal["summary", "official"] = "official"
    """Whose words its blocks hold."""

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)


@dataclass(frozen=True, slots=True)
class Fault:
    """A mistake in the book itself."""

    at: str
    kind: FaultKind
    detail: str
    meant: str | None = None
    origin: Origin = "detected"
    line: int = 0
    printed: str | None = None
    """The misprinted reference, where the fault is one."""


@dataclass(frozen=True, slots=True)
class Noise:
    """A line that is kept out of the text, and why: page number, running head, contents, repeat."""

    line: int
    reason: str


@dataclass(frozen=True, slots=True)
class Module:
    id: str
    title: str
    default: bool = True
    """False for a variant, which is off until asked for."""
    needs: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    """How the book names the module in a bracket after a title, or in a paragraph's label."""
    clauses: tuple[str, ...] = ()
    """In a book that the user added: the clauses that belong to it, each with its children."""


@dataclass(frozen=True)
class Rulebook:
    id: str
    title: str
    text: Literal["summary", "official"]
    clauses: tuple[Clause, ...]
    """In reading order."""
    modules: tuple[Module, ...] = ()
    terms: tuple[Term, ...] = ()
    front: tuple[Block, ...] = ()
    back: tuple[Block, ...] = ()
    faults: tuple[Fault, ...] = ()
    """Those that reading the book turned up, and the curated ones. Lint finds more."""
    noise: tuple[Noise, ...] = ()
    credits: str = ""
    doubts: tuple[str, ...] = ()
    """What the parser was unsure of, in sentences for the user."""
    stand_ins: frozenset[str] = frozenset()
    """In an official text: the clauses that the user's files lack, which keep their summaries."""

    def source(self, clause: Clause) -> Literal["summary", "official"]:
        """Whose words it holds."""
        return "summary" if clause.id in self.stand_ins else self.text

    @property
    def has_aid(self) -> bool:
        return any((clause.summary or clause).aid for clause in self.clauses)

    @cached_property
    def by_id(self) -> Mapping[str, Clause]:
        return {clause.id: clause for clause in self.clauses}
