"""What the words around a reference say of its target."""

import re
from typing import NamedTuple

from kg.model import Block, Link
from kg.parse.links.patterns import KEYWORDS
from kg.search.words import stems

Name = tuple[str, ...]
"""The stems of a few words in a row."""

POINTER = rf"(?:(?:see|also|per|cf\.|{KEYWORDS})s? |§ ?){{0,3}}$"
OPENS_BRACKET = re.compile(rf"(?<=[\w”\"’]) ?\({POINTER}", re.IGNORECASE)
LEADS_IN = re.compile(
    rf"[ (\[]{{0,2}}(?:(?:as )?(?:described|defined|specified) in )?{POINTER}", re.IGNORECASE
)
TITLE_AFTER = re.compile(
    r",? \(?[“\"](?P<quoted>[^“”\"]{3,80}?)[.,;]?[”\"]| \((?P<bracketed>[A-Z][^()]{2,60})\)"
)
BREAK = re.compile(r"[.;:!?][”\")]{0,2} |[)\]\t]")
PHRASE_BREAK = re.compile(r"[,(]| (?:and|or) ")
# In "A, unless 4.2 applies" the words of A say nothing of 4.2, which holds some other case.
TURNS_AWAY = re.compile(
    r"\b(?:unless|except(?: as| in| under| for)?|subject to|despite|notwithstanding)$", re.I
)
REACH = 300
LONGEST_NAME = 5
NEAREST_WORDS = 12
QUOTED_WORDS = 6


class Context(NamedTuple):
    words: Name = ()
    """Of the sentence that leads up to it, the nearest first."""
    names: tuple[Name, ...] = ()
    """Where it stands in brackets: each run of words that ends at the bracket, the longest first."""
    quote: str = ""
    title: str = ""
    """What follows it in quotes or brackets."""

    @property
    def title_name(self) -> Name:
        return stems(self.title)


def context_of(block: Block, link: Link) -> Context:
    before = block.text[max(0, link.start - REACH) : link.start]
    tail = max(0, len(before) - 60)
    bracket = OPENS_BRACKET.search(before, tail)
    lead_in = bracket or LEADS_IN.search(before, tail)
    *earlier, sentence = BREAK.split(before[: lead_in.start() if lead_in else None].rstrip(" ."))
    if len(stems(sentence)) < 2 and earlier and not bracket:
        sentence = earlier[-1]
    if TURNS_AWAY.search(sentence):
        sentence = ""
    phrase = stems(PHRASE_BREAK.split(sentence)[-1])[-LONGEST_NAME:] if bracket else ()
    after = TITLE_AFTER.match(block.text, link.end)
    return Context(
        words=tuple(word for word in reversed(stems(sentence)) if word.isalpha())[:NEAREST_WORDS],
        names=tuple(phrase[at:] for at in range(len(phrase))),
        quote=" ".join(sentence.split()[-QUOTED_WORDS:]).rstrip(".,"),
        title=after[after.lastgroup or 0] if after else "",
    )
