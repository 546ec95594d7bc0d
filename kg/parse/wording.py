"""What a line of a book looks like: a title, the end of a sentence, the heading of a glossary."""

import hashlib
import re
import unicodedata

from kg.model import Line

BULLET = re.compile(r"(?:[•◦▪‣●○■□➢►·]\s?|[-*–]\s)\s{0,8}")
BRACKET = re.compile(r" ?[(\[][^()\[\]]{0,120}[)\]]")
WORD = re.compile(r"[^\W\d_][\w'’-]*")
NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
ENDS_SENTENCE = re.compile(r"[.:;!?][\"”’')\]*]{0,3}(?: \[\w{1,6}\])?$|[;,] (?:and|or|and/or)$")
SMALL_WORDS = frozenset((
    "a", "an", "and", "as", "at", "but", "by", "de", "during", "for", "from", "if", "in", "into", "is", "la",
    "not", "of", "off", "on", "onto", "or", "out", "over", "own", "per", "than", "that", "the", "through",
    "to", "up", "upon", "versus", "via", "vs", "with", "within", "without", "your",
))  # fmt: skip
GLOSSARY = re.compile(
    r"(?:glossary|definitions|terminology|(?:key|game|defined) terms|interpretation)"
    r"(?: (?:of|and|&) [\w ]{1,30})?[.:]?",
    re.IGNORECASE,
)
BACK_MATTER = re.compile(
    r"(?:(?:game |design )?credits|(?:alphabetical |rules )?index|acknowledge?ments?|colophon|bibliography|"
    r"(?:legal )?(?:licen[cs]e|notices?)|(?:designer|developer|player)(?:['’]s|s['’]|s)? notes|afterword|"
    r"(?:foot|end)notes|change ?log|(?:version|revision) history|(?:quick )?reference(?: sheet| guide)?|"
    r"faq|errata|(?:extended |comprehensive )?examples? of play|summary(?: of [^.]{1,80})?)[.:]?",
    re.IGNORECASE,
)
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
# File formats change spacing, quotes, accents and hyphenation. Letters, digits and signs carry the rule.
MEANINGFUL = re.compile(r"[a-z0-9]+|(?<!\w)[+-](?=\d)")
LONGEST_TITLE = 110
LONGEST_LOOSE_HEADING = 70


def squash(text: str) -> str:
    """Only the letters and digits, for comparing two printings of the same words."""
    return NOT_ALPHANUMERIC.sub("", text.casefold())


def digest(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).casefold().translate(DASHES)
    return hashlib.sha256("".join(MEANINGFUL.findall(plain)).encode()).hexdigest()[:10]


def ends_sentence(text: str) -> bool:
    return bool(ENDS_SENTENCE.search(text, max(0, len(text) - 14)))


def is_title_case(text: str) -> bool:
    """Capitals or Title Case, whatever its brackets hold."""
    if len(text) > LONGEST_TITLE:
        return False
    words = WORD.findall(BRACKET.sub("", text))
    return bool(words) and not words[0].islower() and all(not w.islower() or w in SMALL_WORDS for w in words)


def is_heading(line: Line) -> bool:
    """Marked as one by its format, or a short line in Title Case that is no sentence."""
    if line.kind != "text":
        return line.kind == "heading"
    text = line.text
    is_short = 0 < len(text) <= LONGEST_LOOSE_HEADING and text[-1] not in ".,;:" and text[0].isalpha()
    return is_short and (line.bold >= len(text) or is_title_case(text))


def opens_matter(line: Line) -> bool:
    """The unnumbered heading of a glossary, an index, the credits or the like."""
    text = line.text
    return (
        line.kind in ("text", "heading")
        and text[:1].isupper()
        and bool(GLOSSARY.fullmatch(text) or BACK_MATTER.fullmatch(text))
    )
