"""Write a first manifest for a book never seen, for its owner to correct."""

import json
from collections.abc import Sequence

from kg.model import Line
from kg.parse.book import Draft, draft
from kg.parse.guessed_modules import Guess, guessed_modules
from kg.parse.numbering import LATEST_REVISION, Numbering
from kg.parse.outline.contents_list import CONTENTS
from kg.parse.wording import ends_sentence, is_title_case, squash

LONGEST_TITLE = 120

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
# Whether a heading with no number opens a clause. With forms = [], the book is read by its headings alone.
headings = true
# How numbers are told from text. Changing it may change the book's IDs.
revision = {revision}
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


def infer_manifest(lines: Sequence[Line], id: str) -> str:
    cut = draft(lines, Numbering(headings=True, revision=LATEST_REVISION))
    numbering = cut.outline.numbering
    head = TEMPLATE.format(
        id=_toml(id),
        title=_toml(_title(cut) or id),
        forms=_toml(sorted(cut.outline.forms, key=lambda form: (len(form), form))),
        items=_toml(list(numbering.items or ())),
        levels=_toml(numbering.levels),
        dotted=_toml(numbering.dotted),
        prefixed=_toml(numbering.prefixed),
        revision=numbering.revision,
    )
    modules = [_table(name, found) for name, found in guessed_modules(cut).items()]
    example = _table("naval", Guess("Naval Module", True, "Naval Module", [cut.clauses[-1].id]))
    return head + ("\n".join(modules) or "".join(f"# {line}\n" for line in example.splitlines()))


def _title(cut: Draft) -> str:
    lines = [line for line in cut.sheet.lines[: cut.outline.heads[0].label.index] if line.text]
    lines = [line for line in lines if line.kind != "noise" and not _says_contents(line.text)]
    if not lines:
        return ""
    first = next((line for line in lines[:3] if line.kind == "heading"), lines[0])
    title, after = first.text, lines[lines.index(first) + 1 :][:1]
    if after and title.rpartition(" ")[2].casefold() in ("of", "for", "the", "and"):
        title += f" {after[0].text}"
    is_title = len(title) <= LONGEST_TITLE and (is_title_case(title) or not ends_sentence(title))
    return " ".join(title.split()) if is_title else ""


def _says_contents(text: str) -> bool:
    return bool(CONTENTS.fullmatch(text)) or squash(text).endswith("tableofcontents")


def _table(name: str, found: Guess) -> str:
    values = {"id": name, "title": found.title, "default": found.default, "clauses": found.clauses}
    return MODULE.format(marks=_toml([found.mark]), **{key: _toml(value) for key, value in values.items()})


def _toml(value: object) -> str:
    """JSON spells texts, lists and truth values as TOML does, save for one control character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
