"""What small words say, though stems leave them out: what a text denies, and what kind of thing it asks."""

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
QUESTION_KINDS = re.compile(
    r"""\b(?: (?P<outcome> what\s+(?:happens?|if|do\s+(?:I|we)\s+do) ) | (?P<amount> how\s+(?:many|much) ) )\b
        | ^\W*(?: (?P<who> who ) | (?P<where> where ) | (?P<when> when\s+(?:do|does|can|is|are) ) )\b""",
    re.IGNORECASE | re.VERBOSE,
)


def denied(text: str) -> list[str]:
    """The stem of the first word that matters after each denial."""
    found = []
    for rest in DENIAL.findall(text):
        said = (stem(word) for word in words(rest) if word not in STOP_WORDS)
        found += [each for each in said if each not in IDLE][:1]
    return found


def denial(stem: str) -> str:
    """How a denied word is indexed, beside the word itself."""
    return f"¬{stem}"


def question_kinds(text: str) -> list[str]:
    """As they are indexed."""
    return [f"?{found.lastgroup}" for found in QUESTION_KINDS.finditer(text)]
