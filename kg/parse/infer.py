"""Write a first manifest for a book never seen, for its owner to correct."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from kg.manifest import NAME
from kg.model import Block, Clause, Line
from kg.modules import OPERATORS
from kg.parse.book import Draft, draft
from kg.parse.numbering import Numbering
from kg.parse.outline.contents_list import CONTENTS
from kg.parse.outline.titles import without_bracket
from kg.parse.wording import ends_sentence, is_title_case

# A heading that is a module's name, and no more: "Naval Module", "Module 2: Ships", "Optional Rules".
NAMES_MODULE = re.compile(
    r"(?:the )?(?P<name>(?P<stem>[\w'’/&-]+(?: [\w'’/&-]+){0,4}) (?:module|expansion|variant))(?: rules)?"
    r"|(?P<numbered>(?:module|expansion|variant) [0-9A-Z]{1,3})(?:(?::| [-–—]) .{1,60})?"
    r"|(?:module|expansion|variant|optional rule)(?::| [-–—]) (?P<after>.{1,50})"
    r"|(?P<group>(?:optional|advanced|tournament|solo|solitaire|expert|campaign)"
    r"(?= (?:rules?|game|play|mode)$)"
    r"|optional$|variants$)(?: \w+)?",
    re.IGNORECASE,
)
# Headings about modules, such as "Using a Module", name none.
ABOUT_MODULES = re.compile(
    r"\b(?:a|an|any|each|this|the|your|to|of the|using|adding|removing|choosing)$"
    r"|^(?:introduction|overview|about)\b",
    re.IGNORECASE,
)
OFF_BY_DEFAULT = re.compile(r"variant|optional|tournament|solo|solitaire|campaign", re.IGNORECASE)
# A bracket at either end of a title: "[Advanced] Supply", "Supply (Optional)".
TITLE_MARK = re.compile(r"^[(\[]([^()\[\]]{1,60})[)\]]|[(\[]([^()\[\]]{1,60})[)\]]$")
ONE_WORD_MARK = re.compile(r"(advanced|expert|solo|solitaire|tournament)(?: (?:game |rules )?only)?", re.I)
NOT_IN_NAME = re.compile(r"[^a-z0-9]+")
LONGEST_TITLE = 120
MOST_MODULES = 100

TEMPLATE = """\
# Worked out from the book. Correct anything here: the book is read again when this file changes,
# and your edits are kept when you add the book again.
id = {id}
title = {title}

[numbering]
# The shapes that IDs have: 1 is a number, A a capital and a a small letter, Roman numerals included.
# Take one out, and lines numbered that way stay text. Take the line out to have them worked out afresh.
forms = {forms}
# Labels that print only the last part of their ID, such as "a.", "(a)", "(i)", "1." or "Section 1".
items = {items}
# "parts": 4.11 comes after 4.10. "decimal": 4.11 is under 4.1. "hundreds": 201 is under 2.
levels = {levels}
# Whether item a of 4.2 is 4.2.a rather than 4.2a.
dotted = {dotted}
# Whether the rule that chapter B prints as 1.2 is B1.2.
prefixed = {prefixed}
# IDs that were taken for clauses and are not, such as "4.2~2".
not_clauses = []
# Regular expressions: IDs of other books; text that only looks like a reference; text to leave out.
external = []
not_references = []
strip = []

# A module is a part of the rules that a game can do without. Its clauses take their children with them.
# default = false makes it a variant, needs = ["other"] ties it to another module, and marks are the
# words that name it in a bracket after a title or at the start of a paragraph.
"""
MODULE = "[[module]]\nid = {id}\ntitle = {title}\ndefault = {default}\nclauses = {clauses}\nmarks = {marks}\n"


@dataclass(slots=True)
class _Found:
    title: str
    default: bool
    mark: str
    clauses: list[str] = field(default_factory=list)


def infer_manifest(lines: Sequence[Line], id: str) -> str:
    cut = draft(lines, Numbering())
    numbering = cut.outline.numbering
    head = TEMPLATE.format(
        id=_toml(id),
        title=_toml(_title(cut) or id),
        forms=_toml(sorted(cut.outline.forms, key=lambda form: (len(form), form))),
        items=_toml(list(numbering.items or ())),
        levels=_toml(numbering.levels),
        dotted=_toml(numbering.dotted),
        prefixed=_toml(numbering.prefixed),
    )
    modules = [_table(name, found) for name, found in _modules(cut).items()]
    example = _table("naval", _Found("Naval Module", True, "Naval Module", [cut.clauses[-1].id]))
    return head + ("\n".join(modules) or "".join(f"# {line}\n" for line in example.splitlines()))


def _title(cut: Draft) -> str:
    lines = [line for line in cut.sheet.lines[: cut.outline.heads[0].label.index] if line.text]
    lines = [line for line in lines if line.kind != "noise" and not CONTENTS.fullmatch(line.text)]
    if not lines:
        return ""
    first = next((line for line in lines[:3] if line.kind == "heading"), lines[0])
    title, after = first.text, lines[lines.index(first) + 1 :][:1]
    if after and title.rpartition(" ")[2].casefold() in ("of", "for", "the", "and"):
        title += f" {after[0].text}"
    is_title = len(title) <= LONGEST_TITLE and (is_title_case(title) or not ends_sentence(title))
    return " ".join(title.split()) if is_title else ""


def _modules(cut: Draft) -> dict[str, _Found]:
    modules: dict[str, _Found] = {}
    within: dict[str | None, set[str]] = {None: set()}
    for clause, heading in _under_headings(cut):
        title, bracket = without_bracket(clause.title)
        within[clause.id] = set(within[clause.parent])
        for name, found in _named((heading, title, bracket[1:-1], *_marks(clause.title))):
            if name not in within[clause.id] and (name in modules or len(modules) < MOST_MODULES):
                modules.setdefault(name, found).clauses.append(clause.id)
                within[clause.id].add(name)
    return modules


def _marks(title: str) -> Iterator[str]:
    """What the brackets of a title say, worded as a module's heading."""
    for bracket in TITLE_MARK.finditer(title):
        mark = bracket[1] or bracket[2]
        yield f"{word[1]} Rules" if (word := ONE_WORD_MARK.fullmatch(mark)) else mark


def _under_headings(cut: Draft) -> Iterator[tuple[Clause, str]]:
    """Each clause, with the last unnumbered heading that stood directly above a chapter."""
    heading = ""
    above: Sequence[Block] = ()
    for clause in cut.clauses:
        if clause.parent is None:
            loose = [block.text for block in above[-2:] if _is_heading(block)]
            heading = loose[-1] if loose else heading
        yield clause, heading
        above = clause.blocks


def _is_heading(block: Block) -> bool:
    return block.kind == "heading" or (is_title_case(block.text) and not ends_sentence(block.text))


def _named(headings: Iterable[str]) -> Iterator[tuple[str, _Found]]:
    for heading in headings:
        match = NAMES_MODULE.fullmatch(heading) if len(heading) < LONGEST_TITLE else None
        if not match or ABOUT_MODULES.search(match["stem"] or ""):
            continue
        words = match["stem"] or match["numbered"] or match["after"] or match["group"]
        name = NOT_IN_NAME.sub("-", words.casefold().replace("'", "").replace("’", ""))[:40].strip("-")
        if NAME.fullmatch(name) and name not in OPERATORS | {"all", "default"}:
            title = heading.title() if heading.isupper() else heading[0].upper() + heading[1:]
            mark = match["name"] or match["numbered"] or words
            yield name, _Found(title, not OFF_BY_DEFAULT.search(heading), mark)


def _table(name: str, found: _Found) -> str:
    values = {"id": name, "title": found.title, "default": found.default, "clauses": found.clauses}
    return MODULE.format(marks=_toml([found.mark]), **{key: _toml(value) for key, value in values.items()})


def _toml(value: object) -> str:
    """JSON spells texts, lists and truth values as TOML does, save for one control character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
