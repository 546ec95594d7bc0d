"""The words that a text denies: "without a factory" is not about having one."""

import re

from kg.search.words import STOP_WORDS, stem, words

# A plain "not" is left out: "may not land" and "can I land?" are about the same thing.
DENIAL = re.compile(
    r"""\b(?: without | no(?!\s+(?:one|more|longer|matter)\b) | lack(?:s|ing)? | non
            | (?:not|don['’]?t|doesn['’]?t)\s+(?:have|need) | ha(?:s|ve)n['’]?t\s+got )
        [\s-]+ (?=([^.,;:?!()]{1,40}))""",
    re.IGNORECASE | re.VERBOSE,
)
IDLE = frozenset({"need", "use", "own"})
MARK = "¬"


def denied(text: str) -> list[str]:
    """The stem of the first word that matters after each denial."""
    found = []
    for rest in DENIAL.findall(text):
        said = (stem(word) for word in words(rest) if word not in STOP_WORDS)
        found += [each for each in said if each not in IDLE][:1]
    return found


def marked(stem: str) -> str:
    """How a denied word is indexed, beside the word itself."""
    return MARK + stem
