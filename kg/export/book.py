"""An export before it has a format: every choice of what to say is made, and nothing is markup."""

from collections.abc import Iterator
from typing import Literal, NamedTuple


class Span(NamedTuple):
    text: str
    target: str | None = None
    """The anchor of a section of this book."""
    gloss: str | None = None
    """What the reader must know of a reference, such as that it is not in play."""


Text = tuple[Span, ...]


class Passage(NamedTuple):
    kind: Literal["paragraph", "item", "heading", "row"]
    cells: tuple[Text, ...]
    """Only a row has more than one."""
    depth: int = 0
    modules: str = ""
    """In the whole book: the modules to which it belongs, in words."""


class Group(NamedTuple):
    """Passages of one kind that follow each other. Rows make a table, and are all as wide."""

    kind: Literal["paragraph", "item", "heading", "row"]
    passages: tuple[Passage, ...]


Body = tuple[Group, ...]
AsideKind = Literal["example", "note", "footnote", "change", "remark"]
"""A change is a rule from elsewhere that applies here. A remark is the export's own pointer."""


class Aside(NamedTuple):
    """Something set apart under a clause."""

    kind: AsideKind
    label: str
    lead: Text = ()
    body: Body = ()
    modules: str = ""


class Section(NamedTuple):
    id: str
    anchor: str
    title: str
    depth: int
    modules: str
    body: Body
    asides: tuple[Aside, ...]
    summary: Body
    """Ours, where the body is the official text."""
    questions: tuple[str, ...]


class Definition(NamedTuple):
    name: str
    modules: str
    aliases: tuple[str, ...]
    body: Body
    see: Text


class Locator(NamedTuple):
    id: str
    anchor: str
    main: bool
    """The clause defines the subject, or has it as its title."""


class Subject(NamedTuple):
    name: str
    locators: tuple[Locator, ...]


class Cover(NamedTuple):
    title: str
    wording: str
    """Whose words these are, in a few words for every page."""
    scope: str
    modules: tuple[tuple[str, tuple[str, ...]], ...]
    """Headings such as `In play`, each with its modules."""
    notices: tuple[str, ...]
    credits: str


class Book(NamedTuple):
    cover: Cover
    front: Body
    sections: tuple[Section, ...]
    glossary: tuple[Definition, ...]
    back: Body
    subjects: tuple[Subject, ...]
    house_rules: Body = ()

    @property
    def contents(self) -> tuple[Section, ...]:
        """Chapters and their titled sections."""
        return tuple(s for s in self.sections if s.depth == 0 or (s.depth == 1 and s.title))


def passages(body: Body) -> Iterator[Passage]:
    return (passage for group in body for passage in group.passages)


def plain(text: Text) -> str:
    return "".join(span.text for span in text)
