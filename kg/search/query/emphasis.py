"""How much each word of a query counts. A long question is mostly story, with the point in a few words."""

import re
from collections import defaultdict
from math import log10

from kg.search.query.english import uses
from kg.search.words import STOP_WORDS, stem, stems, words

SENTENCE = re.compile(r".+?(?:[.?!]+(?=\s|$)|$)")
# How people introduce a question, and thank for the answer.
CHATTER_TEXT = """
    hi hello hey folks guys everyone thanks thank advance sorry apologies question ask answer wonder
    curious confused unsure sure clarify clarification explain help understand newbie noob dumb stupid silly
    quick obvious probably maybe perhaps apparently basically think thought believe assume guess suppose
    seem feel sense mean meant know knew remember realize notice say said tell told argue argument disagree
    correct right wrong true rulebook rule manual forum thread video read find anybody somebody anything
    thing stuff kind sort bit lot way like want try yesterday tonight night friend buddy wife husband group
    allow able possible legal still even ever already now though however since well yes etc let im ive
"""
CHATTER = frozenset(stems(CHATTER_TEXT))
CHATTER_WEIGHT = 0.4
# A book that uses an everyday word only once does not make it a telling one. Counts are powers of ten.
EVERYDAY_USES = 7.5
EVERYDAY_PENALTY = 0.2
STORY_WEIGHT = 0.8
REPEAT_POWER = 0.5


def emphasis(text: str) -> dict[str, float]:
    """For each stem. The sentence that asks counts for more than the rest, and so does a repeated word."""
    sentences = SENTENCE.findall(text)
    asks = any(sentence.endswith("?") for sentence in sentences)
    said: dict[str, list[float]] = defaultdict(list)
    for sentence in sentences:
        share = STORY_WEIGHT if asks and not sentence.endswith("?") else 1.0
        for word in words(sentence):
            if word not in STOP_WORDS:
                said[stem(word)].append(share * _telling(word))
    return {each: max(weights) * len(weights) ** REPEAT_POWER for each, weights in said.items()}


def _telling(word: str) -> float:
    if stem(word) in CHATTER:
        return CHATTER_WEIGHT
    return 1 - EVERYDAY_PENALTY * max(log10(uses(word) + 1) - EVERYDAY_USES, 0)
