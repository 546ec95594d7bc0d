"""Detect which clause overrides which, from the words around a reference."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kg.model import Block, Clause, Override
from kg.parse.links.patterns import KEYWORDS

# What may stand between the words that tell and the reference: "to the limit in rule (".
TO_REFERENCE = r"(?:[^.;()]|\.(?=\w)){0,70}(?:\((?:see |per )?(?:rules? )?)?$"
WINS = re.compile(
    r"\b(?:exceptions? to|overrid(?:es?|ing)|overrul(?:es?|ing)|supersed(?:es?|ing)|"
    r"(?:precedence|priority|prevails?) over|notwithstanding|despite|in spite of|contrary to|"
    r"derogation from|exempt from|not subject to|"
    r"(?:instead of|regardless of|ignor(?:es?|ing)|disregard(?:s|ing)?|replaces)"
    rf"(?= (?:the )?(?:(?:{KEYWORDS})s? |§ ?)?$))" + TO_REFERENCE,
    re.IGNORECASE,
)
LOSES = re.compile(
    r"\b(?:exceptions?(?! to)|except(?:ing)?|unless|but see|but also see|save (?:as|where|for)|"
    r"exc(?=:)(?:[^.;()\]]{1,60}; (?=$))?|"
    rf"(?<!not )subject to(?= (?:(?:{KEYWORDS})s? |§ ?)?$)|"
    r"(?:overridden|superseded|overruled|modified) by)(?!\w)" + TO_REFERENCE,
    re.IGNORECASE,
)
LOSES_AFTER = re.compile(r"\)? (?:overrides|supersedes|takes precedence|is an exception)\b")
WINS_AFTER = re.compile(
    r"\)? (?:(?:does|do|shall|will) not apply|notwithstanding|is (?:ignored|suspended|waived))\b"
)
OPENS_EXCEPTION = re.compile(
    r"(?:exceptions?[:.]|as an exception\b|however,|this is an exception\b(?! to))", re.IGNORECASE
)
TITLED_EXCEPTION = re.compile(r"\bexceptions?$", re.IGNORECASE)
SENTENCE_END = re.compile(r"[.;] (?=[A-Z(])")
REACH = 120
LONGEST_REASON = 200


def with_exceptions(clauses: Sequence[Clause]) -> list[Clause]:
    found: dict[str, dict[str, Override]] = defaultdict(dict)
    for clause in clauses:
        for winner, loser, reason in stated(clause):
            if winner != loser and winner not in found[loser]:
                found[winner].setdefault(loser, Override(loser, reason, "detected"))
    return [replace(c, exception_to=tuple(found[c.id].values())) if found[c.id] else c for c in clauses]


def stated(clause: Clause) -> Iterator[tuple[str, str, str]]:
    """Each exception that a clause states, as the winner, the loser and the sentence that says so."""
    names_loser = False
    for block in clause.blocks:
        for link in (link for link in block.links if link.kind == "clause"):
            behind = max(0, link.start - REACH)
            wins, loses = (words.search(block.text, behind, link.start) for words in (WINS, LOSES))
            if WINS_AFTER.match(block.text, link.end) or (
                wins and not LOSES_AFTER.match(block.text, link.end)
            ):
                names_loser = True
                yield clause.id, link.target, _sentence(block, link.start)
            elif loses or LOSES_AFTER.match(block.text, link.end):
                yield link.target, clause.id, _sentence(block, link.start)
    opens = clause.blocks and OPENS_EXCEPTION.match(clause.blocks[0].text)
    if clause.parent and not names_loser and (opens or TITLED_EXCEPTION.search(clause.title)):
        yield clause.id, clause.parent, _sentence(clause.blocks[0], 0) if clause.blocks else ""


def _sentence(block: Block, at: int) -> str:
    earliest = max(0, at - LONGEST_REASON)
    start = max((end.end() for end in SENTENCE_END.finditer(block.text, earliest, at + 1)), default=earliest)
    end = SENTENCE_END.search(block.text, at, at + LONGEST_REASON)
    return block.text[start : end.start() + 1 if end else at + LONGEST_REASON].strip()
