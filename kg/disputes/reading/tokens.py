"""A dispute's text as tokens, each with all the forms under which a pattern may find it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from kg.search.words import fold, stem

NUMBER, COUNT = "#", "%"
# A dash straight after a word is a hyphen ("size-4"), not a sign. "2d6", "L2" and "H5.4" are words.
TOKEN = re.compile(
    r"(?P<word>\d?d6\b|[A-Z]\d+(?:\.\d+)*[a-z]?\b|l[1-5]\b|\d+(?:st|nd|rd|th)\b|3d\b|w/o\b"
    r"|[^\W\d_¼-¾⅓⅔]+(?:['’][^\W\d_]+)*)"
    r"|(?P<number>(?:(?<![\w)])[-−+])?(?:(?:\d{1,6} ?)?[¼-¾⅓⅔]"
    r"|[1-9]\d{0,2},\d{3}(?!\d)|\d{1,6}(?: \d/[1-9]\d?|/[1-9]\d?|\.\d{1,6})?))"
    r"|(?P<mark>[,;.!?:()\n]+|\s[-–—]+\s|[+&=]|->|→)"
)
SIGNS = str.maketrans({",": None, "−": "-", "½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅓": " 1/3", "⅔": " 2/3"})
UNITS = """
    zero one two three four five six seven eight nine ten eleven twelve
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen
"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SPELLED = {word: Fraction(n) for n, word in enumerate(UNITS.split())}
SPELLED |= {word: Fraction(20 + 10 * n) for n, word in enumerate(TENS.split())}
SPELLED |= {
    "half": Fraction(1, 2),
    "quarter": Fraction(1, 4),
    "dozen": Fraction(12),
    "hundred": Fraction(100),
}
COUNTS = dict.fromkeys(("a", "an", "another", "single", "lone", "once"), 1)
COUNTS |= dict.fromkeys(("both", "pair", "couple", "twice"), 2) | {"no": 0, "thrice": 3}
FILLERS = frozenset(
    {
        "a",
        "an",
        "the",
        "only",
        "just",
        "exactly",
        "still",
        "already",
        "even",
        "actually",
        "any",
        "also",
        "=",
        ":",
    }
)
# The verb inside a contraction is a token of its own, which a pattern may name or pass over.
CONTRACTED = dict.fromkeys(("ive", "weve", "theyve"), "have")
CONTRACTED |= dict.fromkeys(("im", "hes", "shes", "theyre", "thats", "theres", "its"), "is")
# What else a word stands for. An apostrophe is gone by now, typed or not.
ALSO = {
    **dict.fromkeys(("im", "ive", "id", "ill", "we", "weve", "me", "us", "myself"), "i"),
    **dict.fromkeys(("mine", "our", "ours"), "my"),
    **dict.fromkeys(("isnt", "arent", "wasnt", "werent", "dont", "doesnt", "didnt", "aint", "wont"), "not"),
    **dict.fromkeys(("hasnt", "havent", "hadnt", "never", "non"), "not"),
    **dict.fromkeys(("has", "had"), "have"),
    **dict.fromkeys(("are", "was", "were", "am", "be", "been", "="), "is"),
    "w": "with",
    "w/o": "without",
    "&": "and",
    "+": "plus",
    "->": "then",
    "→": "then",
    "thru": "through",
    "1st": "first",
    "2nd": "second",
    "3rd": "third",
    "4th": "fourth",
    "said": "say",
    "did": "do",
}


@dataclass(slots=True)
class Token:
    word: str
    """In small letters and with its spelling mended. For a mark, the mark."""
    stem: str
    forms: set[str]
    start: int
    end: int
    number: Fraction | None = None
    count: Fraction | int | None = None
    is_break: bool = False
    is_filler: bool = False
    is_possessive: bool = False


def form_of(word: str) -> str:
    """What a pattern's word looks for: its stem; or, written as `=word`, just that form."""
    return word.casefold() if word[0] in "=+" else stem(fold(word))


def tokenize(text: str, mend: Callable[[str], tuple[str, ...]]) -> list[Token]:
    """mend: a word as it was meant, which may be two."""
    tokens: list[Token] = []
    for match in TOKEN.finditer(text):
        for token in _tokens(match, mend):
            joined = tokens and _joined_number(tokens, token)
            tokens.append(joined or token)
    return tokens


def _tokens(match: re.Match[str], mend: Callable[[str], tuple[str, ...]]) -> Iterator[Token]:
    start, end = match.span()
    typed = match[0].strip() or "."
    if match["number"]:
        whole, _, part = typed.translate(SIGNS).lstrip("+-").strip().partition(" ")
        size = Fraction(whole) + Fraction(part.strip() or 0)
        token = _number(-size if typed[0] in "-−" else size, typed, start, end)
        yield token
    elif match["mark"] and typed not in (*ALSO, ":"):
        mark = "?" if "?" in typed else "," if typed[0] in ",()-–—" else "."
        yield Token(mark, mark, set(), start, end, is_break=True)
    else:
        folded = typed.casefold() if match["mark"] or "/" in typed else fold(typed)
        for word in (folded,) if folded in ALSO or folded in SPELLED else mend(folded):
            yield _word(word, typed, start, end)
        if verb := CONTRACTED.get(typed.casefold().replace("’", "").replace("'", "")):
            yield Token(verb, stem(verb), {stem(verb)}, start, end, is_filler=True)


def _word(word: str, typed: str, start: int, end: int) -> Token:
    if word in SPELLED:
        return _number(SPELLED[word], word, start, end)
    stemmed = stem(ALSO.get(word, word))
    token = Token(word, stemmed, {stem(word), stemmed, f"={word}"}, start, end, is_filler=word in FILLERS)
    token.is_possessive = typed.casefold().endswith(("'s", "’s"))
    if word in COUNTS:
        token.count = COUNTS[word]
        token.forms.add(COUNT)
    return token


def _number(value: Fraction, word: str, start: int, end: int) -> Token:
    forms = {
        NUMBER,
        COUNT,
        str(value),
        f"={word}",
        *([stem(word)] if word.isalpha() else ["+"] * (word[0] == "+")),
    }
    return Token(word, NUMBER, forms, start, end, value, value)


def _joined_number(before: list[Token], token: Token) -> Token | None:
    """Reads "twenty one", "minus two" and "eight and a half" as one number, taking the rest off `before`."""
    last, value, taken = before[-1], token.number, 1
    if value is None:
        return None
    if last.word in TENS.split() and token.word.isalpha() and value in range(1, 10):
        value += SPELLED[last.word]
    elif last.word in ("minus", "negative") and value > 0:
        value = -value
    elif (
        token.word == "half"
        and [t.word for t in before[-2:]] == ["and", "a"]
        and before[-3:-2]
        and before[-3].number
    ):
        value, taken = value + before[-3].number, 3
    else:
        return None
    start = before[-taken].start
    del before[-taken:]
    return _number(value, str(value), start, token.end)
