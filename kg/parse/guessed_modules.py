"""Guess a book's modules from its headings. In doubt there is none, since a wrong one hides rules."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from kg.manifest import NAME
from kg.model import Block, Clause
from kg.modules import OPERATORS
from kg.parse import ids
from kg.parse.book import Draft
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
# "Expansion" is also a thing that players do. The add-on is spoken of as something that one owns or uses.
ADD_ON = re.compile(
    r"\b(?:this|(?:with|without|using|use|have|own|add|adding|playing|requires?)"
    r" the(?: [\w'’-]+){1,4}) expansion\b"
    r"(?! (?:phase|step|action|segment|card|round)s?\b)"
    r"|\bexpansion (?:adds|introduces|includes|requires|set)\b",
    re.IGNORECASE,
)
# Under such a chapter, a module's name heads the list of its pieces. Its rules are elsewhere.
INVENTORY = re.compile(
    r"(?:\w+ ){0,2}(?:components?|contents|equipment|pieces|inventory)(?: \w+)?", re.IGNORECASE
)
LONGEST_TITLE = 120
MOST_MODULES = 100


@dataclass(slots=True)
class Guess:
    title: str
    default: bool
    mark: str
    clauses: list[str] = field(default_factory=list)


def guessed_modules(cut: Draft) -> dict[str, Guess]:
    modules: dict[str, Guess] = {}
    within: dict[str | None, set[str]] = {None: set()}
    unfit = _unfit(cut)
    add_ons = _add_ons(cut.clauses)
    for clause, heading in _under_headings(cut):
        title, bracket = without_bracket(clause.title)
        is_phase = title.casefold().endswith(" expansion") and clause.id not in add_ons
        own = () if clause.id in unfit or is_phase else (title,)
        within[clause.id] = set(within[clause.parent])
        for name, found in _named((heading, *own, bracket[1:-1], *_marks(clause.title))):
            if name not in within[clause.id] and (name in modules or len(modules) < MOST_MODULES):
                modules.setdefault(name, found).clauses.append(clause.id)
                within[clause.id].add(name)
    return modules


def _unfit(cut: Draft) -> set[str]:
    """The clauses that hold less than their titles promise, or whose end the book does not show."""
    inventories: set[str | None] = set()
    for clause in cut.clauses:
        if clause.parent in inventories or INVENTORY.fullmatch(clause.title):
            inventories.add(clause.id)
    parents = {clause.parent for clause in cut.clauses}
    return {
        clause.id
        for clause, head, after in zip(cut.clauses, cut.outline.heads, [*cut.clauses[1:], None], strict=True)
        if clause.parent in inventories
        or (
            after
            and ids.is_named(clause.id)
            and clause.id not in parents
            and not (head.label.is_heading and clause.blocks and ids.is_named(after.id))
        )
    }


def _add_ons(clauses: Sequence[Clause]) -> set[str]:
    """The clauses about an expansion, by their own words, by their place, or by how others name them."""
    said = [(clause, found[0].casefold()) for clause in clauses for found in ADD_ON.finditer(clause.text)]
    phrases = " | ".join({words for _, words in said})
    about = {id for clause, _ in said for id in (clause.id, clause.parent) if id}
    groups = {clause.id for clause in clauses if clause.title.casefold().endswith(("expansions", "modules"))}
    titles = ((clause, without_bracket(clause.title)[0].casefold()) for clause in clauses)
    return {
        clause.id
        for clause, title in titles
        if title.endswith(" expansion")
        and (clause.id in about or clause.parent in groups or title in phrases)
    }


def _marks(title: str) -> Iterator[str]:
    """What the brackets of a title say, worded as a module's heading."""
    for bracket in TITLE_MARK.finditer(title):
        mark = bracket[1] or bracket[2]
        yield f"{word[1]} Rules" if (word := ONE_WORD_MARK.fullmatch(mark)) else mark


def _under_headings(cut: Draft) -> Iterator[tuple[Clause, str]]:
    """Each clause, with the last unnumbered heading that stood directly above a chapter."""
    heading = ""
    above: Sequence[Block] = ()
    for clause, after in zip(cut.clauses, [*cut.clauses[1:], None], strict=True):
        if ids.is_named(clause.id):
            yield clause, ""
            # With a few words of its own, such a heading is a clause too.
            heading, above = clause.title if after and after.parent is None else "", ()
            continue
        if clause.parent is None:
            loose = [block.text for block in above[-2:] if _is_heading(block)]
            heading = loose[-1] if loose else heading
        yield clause, heading
        above = clause.blocks


def _is_heading(block: Block) -> bool:
    return block.kind == "heading" or (is_title_case(block.text) and not ends_sentence(block.text))


def _named(headings: Iterable[str]) -> Iterator[tuple[str, Guess]]:
    for heading in headings:
        match = NAMES_MODULE.fullmatch(heading) if len(heading) < LONGEST_TITLE else None
        if not match or ABOUT_MODULES.search(match["stem"] or ""):
            continue
        words = match["stem"] or match["numbered"] or match["after"] or match["group"]
        name = NOT_IN_NAME.sub("-", words.casefold().replace("'", "").replace("’", ""))[:40].strip("-")
        if NAME.fullmatch(name) and name not in OPERATORS | {"all", "default"}:
            title = heading.title() if heading.isupper() else heading[0].upper() + heading[1:]
            mark = match["name"] or match["numbered"] or words
            yield name, Guess(title, not OFF_BY_DEFAULT.search(heading), mark)
