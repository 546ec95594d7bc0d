"""Words inside a summary's sentence that belong to a module. See docs/summaries.md."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from kg.errors import BadInput
from kg.model import Phrase

INNERMOST = re.compile(r"\{([^{}]*)\}")
CONDITIONAL = re.compile(r"if ([^:]*):(.*?)(?://(.*))?")
JOINT = re.compile(r"(,? (?:and|or|nor) |, )")
MEMBER = re.compile(r"(?:\[if ([^\]]*)\] )?(.*)")
# A joint inside a member's own condition does not separate members.
OUTSIDE_CONDITIONS = re.compile(JOINT.pattern + r"(?![^\[]*\])")

Checked = Callable[[str], str]


def read_phrases(source: str, checked: Checked) -> tuple[str, tuple[Phrase, ...]]:
    """The text as the whole book has it, and its phrases. `checked` refuses a condition that is wrong."""
    phrases: list[Phrase] = []
    while braces := INNERMOST.search(source):
        at = braces.start()
        if conditional := CONDITIONAL.fullmatch(braces[1]):
            text, opening = conditional[2], 1 + conditional.start(2)
            phrases = [_moved(p, -opening) if p.start > at else p for p in phrases]
            if any(phrase.end > at + len(text) for phrase in phrases):
                raise BadInput("The words after // cannot hold braces.")
            found = [Phrase(0, len(text), checked(conditional[1]), conditional[3] or "")]
        elif any(phrase.start > at for phrase in phrases):
            raise BadInput("A list in braces cannot hold other braces.")
        else:
            text, found = _read_list(braces[1], checked)
        if not text or not found:
            raise BadInput("Write braces as {if CONDITION:words} or as {one, [if CONDITION] two or three}.")
        phrases += (_moved(phrase, at) for phrase in found)
        source = source[:at] + text + source[braces.end() :]
    if "{" in source or "}" in source:
        raise BadInput("A brace is not closed, or not opened.")
    return source, tuple(phrases)


def _moved(phrase: Phrase, by: int) -> Phrase:
    return replace(phrase, start=phrase.start + by, end=phrase.end + by)


def _read_list(source: str, checked: Checked) -> tuple[str, list[Phrase]]:
    split = OUTSIDE_CONDITIONS.split(source)
    members = [member for part in split[::2] if (member := MEMBER.fullmatch(part))]
    conditions = [member[1] and checked(member[1]) for member in members]
    joints = ["", *split[1::2]]
    last_joint = " " + joints[-1].lstrip(", ") if joints[-1] != ", " else ", "
    text, phrases = "", list[Phrase]()
    for place, (joint, member) in enumerate(zip(joints, members, strict=True)):
        start, middle = len(text), len(text) + len(joint)
        text += joint + member[2]
        if joint:
            phrases += _joint_phrases(start, middle, conditions[:place], conditions[place + 1 :], last_joint)
        if condition := conditions[place]:
            phrases.append(Phrase(start, len(text), condition))
    return text, phrases


def _joint_phrases(
    start: int, end: int, before: list[str | None], after: list[str | None], last_joint: str
) -> Iterator[Phrase]:
    """A comma becomes the list's `or` when its member ends the list, and goes when that opens it."""
    if after and all(after):
        yield Phrase(start, end, _any_of(after), last_joint)
    if all(before):
        yield Phrase(start, end, _any_of(before))


def _any_of(conditions: list[str | None]) -> str:
    return " or ".join(f"({condition})" for condition in conditions)
