"""English text as words and stems. Books and queries are read by the same functions."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

# An ID such as H5.4 or 14.5B stays one word. A hyphen splits, so "lift-off" is "lift off".
WORD = re.compile(r"[^\W_]+(?:(?:(?<=\d)\.(?=\d)|['’](?=[^\W\d_]))[^\W_]+)*")
CONTRACTION = re.compile(r"['’](?:s|d|m|re|ll|ve)$|['’]")
BRITISH = re.compile(r"(?<=\w{3})(?:is(?=(?:e[dsr]?|ing|ations?)$)|our(?=(?:s|ed|ing)?$)|ence(?=s?$))")
AMERICAN = {"is": "iz", "our": "or", "ence": "ense"}

# Particles (off, out, up, over) are kept: "lift off" and "run out" turn on them.
STOP_TEXT = """
    a about actually also am an and any anyone are arent as at be because been being but by can cannot cant
    could did didnt do does doesnt doing dont either exactly for from get gets getting got had happen happens
    has have having he her here him his how i if in into is isnt it its just may me might much must my no nor
    not of ok okay on onto or our please really shall she should so some someone something such than that the
    their them then there these they this those to too us very was we were what whats when where whether which
    while who whom whose why will with wont would you your
"""
STOP_WORDS = frozenset(STOP_TEXT.split())

# Forms that a stemmer cannot bring together, each with the word that stands for it.
IRREGULAR_TEXT = """
    began:begin begun:begin bought:buy broke:break broken:break brought:bring built:build burnt:burn
    caught:catch chose:choose chosen:choose dealt:deal dice:die drawn:draw drew:draw flew:fly flown:fly
    fought:fight found:find gave:give given:give gone:go goes:go grew:grow grown:grow held:hold hidden:hide
    kept:keep lost:lose made:make paid:pay ran:run shot:shoot sold:sell spent:spend stole:steal stolen:steal
    taken:take took:take went:go won:win grey:gray disc:disk discs:disk
    zero:0 two:2 three:3 four:4 five:5 six:6 seven:7 eight:8 nine:9 ten:10 eleven:11 twelve:12
"""
IRREGULAR = dict(pair.split(":") for pair in IRREGULAR_TEXT.split())

REMEMBERED_WORDS = 1 << 15


@lru_cache(maxsize=REMEMBERED_WORDS)
def fold(word: str) -> str:
    """Without case, accents or an apostrophe."""
    word = CONTRACTION.sub("", word.casefold())
    return word if word.isascii() else "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word)))


@lru_cache(maxsize=REMEMBERED_WORDS)
def stem(folded: str) -> str:
    spelled = BRITISH.sub(lambda ending: AMERICAN[ending[0]], IRREGULAR.get(folded, folded))
    # A stemmer must not be shared by threads, and costs next to nothing to make.
    return str(snowballstemmer.stemmer("english").stemWord(spelled))


def words(text: str) -> list[str]:
    return list(filter(None, map(fold, WORD.findall(text))))


def stems(text: str) -> tuple[str, ...]:
    """Those of the words that carry meaning."""
    return tuple([stem(word) for word in words(text) if word not in STOP_WORDS])
