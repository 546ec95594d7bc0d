"""Tell tips, examples and footnotes from the rule, and find the clause that each belongs to."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from kg.model import Block, Note

KINDS = (
    r"examples?(?: of play)?|tips?|hint|reminders?|remember|easily missed|unclear|footnote|comment(?:ary)?|"
    r"optional(?= \()|(?:[a-z]{1,12}(?:['’]s)? )?notes?"
)
ANCHOR = r"\[(?P<{}>[0-9A-Z][0-9A-Za-z.]{{0,15}})(?:, ?[0-9A-Za-z.]{{1,15}}){{0,6}}\]"
# A numbered or titled example keeps those words: "Example 2:", "Example Mission to Mars:".
NOTE = re.compile(
    rf"\*{{0,3}}(?=[A-Z])(?P<kind>(?i:{KINDS}))"
    r"(?:(?<=[eE])(?P<name> (?:\d{1,2}|[A-Z][\w ]{1,40}))(?=:))?"
    rf"(?: {ANCHOR.format('anchor')})?(?: (?P<aside>\([^()]{{1,60}}\)))?(?::|\.(?= [A-Z])| [-–—]) *"
)
CLOSING_ANCHOR = re.compile(rf" {ANCHOR.format('anchor')}$")
OWN_LABEL = re.compile(r"(?P<kind>[A-Z][a-z]{1,15}(?: [a-z]{1,15})?)(?: (?P<aside>\([^()]{1,60}\)))?: ")
FOOTNOTE = re.compile(r"\[\^?(\w{1,8})\]:? ?")


def split_notes(
    blocks: Iterable[Block], own: str, find: Callable[[str], str | None]
) -> tuple[list[Block], list[tuple[str, Note]]]:
    """The rule's blocks, and each note with its clause: the one that it is anchored to, else `own`."""
    text: list[Block] = []
    notes: list[tuple[str, Note]] = []
    for block in blocks:
        closing = CLOSING_ANCHOR.search(block.text, max(0, len(block.text) - 60))
        anchor = find(closing["anchor"]) if closing else None
        label = NOTE.match(block.text) or (OWN_LABEL.match(block.text) if anchor else None)
        if not label or block.kind in ("heading", "row") or label.end() == len(block.text):
            text.append(block)
            continue
        found = label.groupdict()
        anchor = anchor or (find(found["anchor"]) if found.get("anchor") else None)
        lost_anchor = f"[{found['anchor']}]" if found.get("anchor") and not anchor else None
        name = f"{found['name'].strip()}:" if found.get("name") else None
        words = " ".join(filter(None, (name, lost_anchor, found["aside"], block.text[label.end() :])))
        kind = found["kind"].casefold()
        note = Note(kind.removesuffix("s"), replace(block, text=words, kind="paragraph", depth=0))
        notes.append((anchor or own, note))
    return text, notes


def split_footnotes(
    blocks: Iterable[Block], owners: Mapping[str, str]
) -> tuple[list[Block], list[tuple[str, Note]]]:
    """Take out the footnotes whose marks stand in a clause. `owners` maps a mark to that clause."""
    rest: list[Block] = []
    notes: list[tuple[str, Note]] = []
    owner = None
    for block in blocks:
        opening = FOOTNOTE.match(block.text)
        if opening or block.kind == "heading":
            owner = owners.get(opening[1]) if opening else None
        if owner is None:
            rest.append(block)
        elif words := block.text[opening.end() if opening else 0 :]:
            notes.append((owner, Note("footnote", replace(block, text=words))))
    return rest, notes
