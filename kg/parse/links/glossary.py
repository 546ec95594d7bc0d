"""Find a book's terms: in a glossary, in numbered definitions, and in sentences that define a word."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from kg.model import Block, Clause, Line, Term
from kg.parse.cleanup.paragraphs import Paragraphs
from kg.parse.wording import BRACKET, BULLET, GLOSSARY, WORD, is_title_case, squash

RUN_IN = re.compile(
    r"[\"“]?(?P<name>[^\W\d_][^.:\t“”\"]{0,50}?)[\"”]?(?::|\t| [-–—=]|—|(?P<stop>\.))\s*(?=\S)"
)
DEFINES = re.compile(
    r"(?:[\"“](?P<quoted>[^\"“”]{1,50})[\"”]|(?<!\w)['‘](?P<single>[^'‘’]{1,50})['’])"
    r"(?: \([^()]{1,40}\))? (?:means|shall mean|is defined as|refers to|is short for)\b"
)
QUOTED_NAME = re.compile(r"[\"“]([^\"“”]{1,50})[\"”]")
LONGEST_NAME = 8
"""In words."""


def glossary_terms(indices: Sequence[int], paragraphs: Paragraphs) -> tuple[list[Term], list[int]]:
    """The terms on these lines, and the lines before the first of them."""
    lines = paragraphs.lines
    printed = [index for index in indices if lines[index].text and lines[index].kind != "noise"]
    layouts = [dict(layout(printed, paragraphs)) for layout in (_marked, _own_lines, _run_ins)]
    entries = layouts[0] if len(layouts[0]) > 1 else max(layouts, key=_plausibility)
    starts = [at for at, index in enumerate(printed) if index in entries]
    terms = []
    for start, end in zip(starts, [*starts[1:], len(printed)], strict=False):
        names, opening = entries[printed[start]]
        name, *aliases = names.split(" | ")
        blocks = tuple(paragraphs.blocks(printed[start:end], opening))
        terms.append(Term(name, blocks, aliases=tuple(aliases), line=lines[printed[start]].number))
    return terms, printed[: starts[0]] if starts else printed


Entries = Iterator[tuple[int, tuple[str, str]]]


def _marked(printed: list[int], paragraphs: Paragraphs) -> Entries:
    """The format shows the terms: as headings, in bold, or in a table's first column."""
    lines = [(index, paragraphs.lines[index]) for index in printed]
    if sum(line.kind == "heading" for _, line in lines) > 1:
        yield from ((index, (line.text, "")) for index, line in lines if line.kind == "heading")
        return
    for index, line in lines:
        end = line.bold or (line.text.find("\t") if line.text.count("\t") == 1 else 0)
        if 0 < end <= 60 and (name := line.text[:end].strip(" .:–—-")):
            yield index, (name, line.text[end:].lstrip(" \t.:–—-"))


def _own_lines(printed: list[int], paragraphs: Paragraphs) -> Entries:
    for before, index in zip([None, *printed], printed, strict=False):
        line = paragraphs.lines[index]
        is_wrap = before is not None and before == index - 1 and paragraphs.continues(before, index)
        if line.kind in ("text", "heading") and not is_wrap and _is_name(line, paragraphs, index):
            yield index, (line.text.rstrip(","), "")


def _is_name(line: Line, paragraphs: Paragraphs, index: int) -> bool:
    name = line.text.split(" | ")[0]
    if line.text[-1] in ".:;!" or name.startswith("See ") or ":" in name or ". " in name or name[0] in "(•-":
        return False
    follows_closely = not line.whole and index > 0 and bool(paragraphs.lines[index - 1].text)
    after = paragraphs.lines[index + 1].text if index + 1 < len(paragraphs.lines) else ""
    is_last_of_list = follows_closely and not after
    words = WORD.findall(BRACKET.sub("", name))
    is_phrase = len(words) <= 4 and name[0].isupper() and after[:1].isupper()
    return not is_last_of_list and len(words) <= LONGEST_NAME and (is_title_case(name) or is_phrase)


def _run_ins(printed: list[int], paragraphs: Paragraphs) -> Entries:
    for before, index in zip([None, *printed], printed, strict=False):
        text = paragraphs.lines[index].text
        bullet = BULLET.match(text)
        entry = RUN_IN.match(text, bullet.end() if bullet else 0)
        if not entry or len(entry["name"].split()) > (4 if entry["stop"] else LONGEST_NAME - 2):
            continue
        is_wrap = (
            before is not None
            and paragraphs.continues(before, index)
            and paragraphs.lines[before].text[-1] != "."
        )
        if not is_wrap and entry["name"].casefold() not in ("example", "exception", "note", "see also"):
            yield index, (entry["name"].strip(), text[entry.end() :])


def _plausibility(entries: dict[int, tuple[str, str]]) -> int:
    """How many names follow the one before in alphabetical order, and how many there are."""
    names = [name.casefold() for name, _ in entries.values()]
    return len(names) + sum(a <= b for a, b in pairwise(names))


def with_definitions(terms: Sequence[Term], clauses: Sequence[Clause]) -> tuple[Term, ...]:
    """The glossary's terms and those that clauses define. The first definition of a name holds."""
    known: dict[str, Term] = {}
    kept: list[Term] = []
    for term in terms:
        cited = (link.target for block in term.blocks for link in block.links if link.kind == "clause")
        kept.append(replace(term, defined_in=tuple(cited)[:1]))
        known.setdefault(squash(term.name), term)
    for term in _defined(clauses):
        if known.setdefault(squash(term.name), term) is term and squash(term.name):
            kept.append(term)
    return tuple(kept)


def _defined(clauses: Sequence[Clause]) -> Iterator[Term]:
    glossaries = {clause.id for clause in clauses if GLOSSARY.fullmatch(clause.title)}
    for clause in clauses:
        if clause.parent in glossaries and clause.title and clause.blocks:
            name, *aliases = QUOTED_NAME.findall(clause.title) or [clause.title]
            yield Term(name, clause.blocks[:1], (clause.id,), tuple(aliases), line=clause.line)
        for block in clause.blocks:
            yield from _defined_in_block(
                block,
                clause.id,
                clause.id in glossaries or (clause.parent in glossaries and not clause.title),
            )


def _defined_in_block(block: Block, id: str, in_glossary: bool) -> Iterator[Term]:
    names = [found["quoted"] or found["single"] for found in DEFINES.finditer(block.text)][:8]
    entry = RUN_IN.match(block.text) if in_glossary and not names else None
    if entry and not entry["stop"] and len(entry["name"].split()) <= 4:
        names = [entry["name"]]
    return (Term(name.strip(" ,."), (block,), (id,), line=block.line) for name in names)
