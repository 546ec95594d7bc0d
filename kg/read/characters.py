"""One spelling for characters that look alike, and none for those that cannot be seen."""

import re
import unicodedata

SOFT_HYPHEN = "\u00ad"
INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|"  # A terminal's colours.
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    r"\ud800-\udfff\ufeff\ufffc\ufffe\uffff]"
)
LIGATURE_OR_WIDE = re.compile(r"[\ufb00-\ufb06\uff01-\uff5e]")
HYPHEN = re.compile(r"[\u2010\u2011]")
SPACES = re.compile(r"\s+")
RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def plain(text: str) -> str:
    """Quotes and dashes stay as printed: they are the book's own, and are quoted back to the reader."""
    text = INVISIBLE.sub("", text)
    if text.isascii():
        return text
    text = LIGATURE_OR_WIDE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    return unicodedata.normalize("NFC", HYPHEN.sub("-", text))


def tidy(text: str) -> str:
    """Plain characters on one line, with single spaces."""
    return SPACES.sub(" ", plain(text)).strip()


def raised(text: str) -> str:
    """Superscript digits stay raised, or footnote 2 after rule 4.1 would read as rule 4.12."""
    return text.translate(RAISED_DIGITS)
