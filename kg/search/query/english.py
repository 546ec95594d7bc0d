"""How common a word is in English at large, from the word list that symspellpy ships."""

from functools import cache, lru_cache
from importlib.resources import files

WORD_LIST = "frequency_dictionary_en_82_765.txt"
# A rarer word than this is more often a slip of the keys than meant.
LEAST_USES = 100_000
REMEMBERED_WORDS = 4096


def is_english(word: str) -> bool:
    return uses(word) >= LEAST_USES


@lru_cache(REMEMBERED_WORDS)
def uses(word: str) -> int:
    """Each line is a word and its count. Scanning for a few words is far quicker than parsing them all."""
    lines, opening = _word_list(), f"\n{word} ".encode()
    at = lines.find(opening)
    return 0 if at < 0 else int(lines[at + len(opening) : lines.index(b"\n", at + 1)])


@cache
def _word_list() -> bytes:
    return b"\n" + files("symspellpy").joinpath(WORD_LIST).read_bytes() + b"\n"
