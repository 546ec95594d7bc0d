"""Reading an action's facts from a move in plain words. What could be read two ways is left unread."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from kg.errors import BadInput
from kg.modules import Setup
from kg.rules.facts import NO_USUAL, Fact, Facts, declared, every_fact
from kg.rules.values import flatten, plain
from kg.search.keyword.postings import Stems
from kg.search.words import STOP_WORDS, fold, stem

# A dash straight after a word is a hyphen ("size-4"), not a sign. "2d6" and "H5.4" are words, not numbers.
NUMBER = r"(?:(?<![\w.])[-−+])?(?<![\w.])\d{1,9}(?:,\d{3})*(?: \d+/[1-9]\d*|/[1-9]\d*|\.\d+)?"
TOKEN = re.compile(rf"(?P<number>{NUMBER})(?![\d.]*\d|d\d)|[^\W_]+(?:['’.][^\W_]+)*|[,;.!?()]")
SPELLED_TEXT = "zero one two three four five six seven eight nine ten eleven twelve"
SPELLED = {word: str(number) for number, word in enumerate(SPELLED_TEXT.split())}
# What may stand between a fact's words and its value: "a size of only 4", "6 million emigrants".
LINKS = frozenset(map(stem, ("of", "is", "was", "are", "a", "an", "only", "just", "exactly")))
UNITS = frozenset(map(stem, ("million", "of")))
NEGATIONS = frozenset(map(stem, ("no", "not", "non", "without", "never", "isnt", "dont", "doesnt", "cant")))
# In "pays 4 WT" the number is an amount that changes hands, not the WT that the player has.
CHANGES = frozenset(map(stem, ("pay", "spend", "add", "plus", "lose", "gain", "collect", "bid", "give")))
# "2 hexes further" is a difference, not the whole.
COMPARISONS = frozenset(map(stem, ("more", "less", "fewer", "beyond", "further", "farther", "longer")))
# Whoever opens a sentence with one of these may be objecting to another's move.
OBJECTIONS = frozenset(map(stem, ("say", "insist", "argue", "object", "refuse", "think")))
ARTICLES = frozenset({"a", "an"})
SHARED_OUT = frozenset({"to", "on", "from"})
# A fact that goes by "at" is a target, which is not what one fires "with" or "from".
AIMED = frozenset({("at",), ("against",)})
MEANS = frozenset({"with", "from", "my"})
TIMES = {"once": "1", "twice": "2"}
DEALS = frozenset({"sell", "buy"})
DICE = stem("dice")
REACH = 3
# After these a number is a bound, not the value.
BOUNDS = frozenset({"than", "least", "most", "over", "under", "above", "below"})
# Shorter choices, such as "own" or "C", turn up by chance.
SHORTEST_BARE_CHOICE = 4
MOVER = "player"


class Token(NamedTuple):
    stem: str
    number: str | None
    is_possessive: bool = False
    is_plural: bool = False
    is_small: bool = False
    """Whether it is a stop word or punctuation."""


class Slot:
    def __init__(self, path: str, spec: Fact) -> None:
        self.path, self.spec = path, spec
        cues = [cue for said in spec.words or [spec.name] if (cue := Sentence(said).stems)]
        is_number = spec.kind in (int, Fraction)
        self.counted = [cue[1:] for cue in cues if is_number and cue[1:] and cue[0] in ARTICLES]
        """The things of which "a" is 1. Not every fact has them: "sell a card" is no hand of one."""
        self.cues = [cue[1:] if is_number and cue[1:] and cue[0] in ARTICLES else cue for cue in cues]
        self.is_change = any(cue[0] in CHANGES for cue in self.cues)
        self.needs_cue = spec.usually is not NO_USUAL
        """Whether a choice counts only beside a cue: it is rare, or another fact has the same choices."""


class Claim(NamedTuple):
    """A fact's claim to a value in the sentence. Claims that sort earlier are better."""

    rank: tuple[int, ...]
    path: str
    value: Any
    cue: range
    at: range


class Sentence:
    def __init__(self, text: str) -> None:
        self.tokens = [_token(match) for match in TOKEN.finditer(text)]
        self.stems = tuple(token.stem for token in self.tokens)

    def places(self, said: Stems) -> Iterator[range]:
        for start in (at for at, word in enumerate(self.stems) if word == said[0]):
            if self.stems[start : start + len(said)] == said:
                yield range(start, start + len(said))

    def is_negated(self, span: range) -> bool:
        return self.follows(span, NEGATIONS)

    def follows(self, span: range, words: frozenset[str]) -> bool:
        """Whether one of the words stands just before the span, in the same part of the sentence."""
        for word in reversed(self.stems[max(span.start - REACH, 0) : span.start]):
            if word in words:
                return True
            if not word.isalnum() or word in ("and", "but", "with"):
                break
        return False

    def gap(self, first: range, second: range, allowed: frozenset[str]) -> int | None:
        """How many words stand between the two, if only small ones do."""
        between = self.stems[first.stop : second.start]
        return len(between) if first.stop <= second.start and allowed.issuperset(between) else None

    def numbers(self, listed: bool) -> Iterator[tuple[range, Any]]:
        """Each number; or, for a list, each with those that follow it, as in "3, 4 and 6"."""
        for start, token in enumerate(self.tokens):
            if token.number is None or (start and self.stems[start - 1] in BOUNDS):
                continue
            end = start + 1
            if self.word(end) == "or" or (not listed and self._is_one_of_several(start)):
                continue
            for at in range(start + 1, len(self.tokens) if listed else 0):
                if self.tokens[at].number is not None:
                    end = at + 1
                elif self.stems[at] not in (",", "and", "a"):
                    break
            found = [each.number for each in self.tokens[start:end] if each.number is not None]
            yield range(start, end), tuple(found) if listed else found[0]

    def word(self, at: int) -> str:
        return self.stems[at] if 0 <= at < len(self.stems) else ""

    def is_number(self, at: int) -> bool:
        return 0 <= at < len(self.tokens) and self.tokens[at].number is not None

    def _is_one_of_several(self, start: int) -> bool:
        """As the first number is in "rolls 6 and 4" and in "3 to Red and 1 to Blue"."""
        for at in range(start + 2, len(self.tokens)):
            if self.is_number(at) and self.stems[at - 1] == "and":
                after = self.word(at + 1)
                if at == start + 2 and (not after or self.tokens[at + 1].is_small):
                    return True
                if after in SHARED_OUT and after in self.stems[start + 1 : min(start + REACH, at)]:
                    return True
        return False


class FactReader:
    """For one action. A number needs its fact's `words` beside it, or else the fact's own name."""

    def __init__(self, facts: type[Facts]) -> None:
        self._facts = facts
        self._slots = list(_slots(facts, ""))
        kinds = Counter(spec.kind for _, spec in every_fact(facts))
        for slot in self._slots:
            slot.needs_cue |= kinds[slot.spec.kind] > 1

    def read(self, sentence: Sentence, setup: Setup | None = None) -> dict[str, Any]:
        slots = [slot for slot in self._slots if setup is None or setup.allows(slot.spec.module)]
        claims = [claim for slot in slots for claim in _claims(sentence, slot)]
        cues = [span for slot in slots for cue in slot.cues for span in sentence.places(cue)]
        claims += [claim for slot in slots for claim in _counts(sentence, slot, cues)]
        # "size 4 thrust 3" and "4 tanks 3 burns" each read whole in one direction only.
        fewer, settled = sorted((_settled(claims, backwards) for backwards in (0, 1)), key=len)
        if len(fewer) == len(settled):
            agreed = {(claim.path, claim.value) for claim in fewer}
            settled = [claim for claim in settled if (claim.path, claim.value) in agreed]
        values = defaultdict(set)
        for claim in settled:
            values[claim.path].add(claim.value)
        sure = (path for path, found in values.items() if len(found) == 1 and None not in found)
        return dict(self._checked((path, values[path].pop()) for path in sure))

    def _checked(self, values: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
        for path, value in values:
            try:
                yield path, plain(flatten(self._facts, {path: value})[path])
            except BadInput:
                continue


def _slots(group: type[Facts], prefix: str) -> Iterator[Slot]:
    """A list of groups, such as a route, is too much to read from a sentence."""
    for name, spec in declared(group).items():
        if spec.shape == "group":
            yield from _slots(spec.kind, f"{prefix}{name}.")
        elif spec.kind in (int, Fraction) or (
            spec.shape in ("truth", "choice") and (spec.words or name == MOVER)
        ):
            yield Slot(prefix + name, spec)


def _claims(sentence: Sentence, slot: Slot) -> Iterator[Claim]:
    spec = slot.spec
    cues = [span for cue in slot.cues for span in sentence.places(cue)]
    if spec.shape == "truth":
        yield from (
            Claim((2, -len(cue), 0, 0), slot.path, not sentence.is_negated(cue), cue, cue) for cue in cues
        )
    elif spec.shape == "choice":
        yield from _choices(sentence, slot, cues)
    elif cues:
        for at, value in sentence.numbers(listed=spec.shape == "list"):
            yield from _beside(sentence, slot, cues, at, value)


def _counts(sentence: Sentence, slot: Slot, cues: Sequence[range]) -> Iterator[Claim]:
    """Reads "a pivot" as 1, "pivot twice" as 2 and "no pivots" as 0. `cues` are those of every fact."""
    named = (span for thing in slot.counted for span in sentence.places(thing))
    spans = [span for span in named if not any(set(span) < set(cue) for cue in cues)]
    for span in spans:
        at = range(span.start - 1, span.start)
        # In "2 steps a burn" the article means "per". In "2 burns a pivot" the 2 is accounted for.
        is_rate = sentence.is_number(at.start - 2) and not (
            sentence.tokens[at.start - 1].is_small or any(at.start - 1 in cue for cue in cues)
        )
        if times := TIMES.get(sentence.word(span.stop)):
            yield Claim((2, -len(span), 0, 0), slot.path, times if len(spans) == 1 else None, span, span)
        elif sentence.word(at.start) == "no" and len(spans) == 1:
            yield Claim((2, -len(span), 0, 0), slot.path, "0", span, at)
        elif sentence.word(at.start) in ARTICLES and not is_rate and not sentence.is_negated(at):
            # A thing named twice has no sure total, and None keeps any other count from standing.
            yield Claim((2, -len(span), 0, 0), slot.path, "1" if len(spans) == 1 else None, span, at)


def _choices(sentence: Sentence, slot: Slot, cues: Sequence[range]) -> Iterator[Claim]:
    for choice in slot.spec.kind:
        said = Sentence(choice.value).stems
        for at in sentence.places(said) if said else ():
            if sentence.is_negated(at):
                continue
            yield from _beside(sentence, slot, cues, at, choice.value)
            if slot.spec.name == MOVER:
                if at.start == 0 and not (sentence.tokens[0].is_possessive or sentence.word(1) in OBJECTIONS):
                    yield Claim((2, 0, 0, 0), slot.path, choice.value, at, at)
            elif AIMED.intersection(slot.cues) and sentence.follows(at, MEANS):
                continue
            elif at in cues or (not slot.needs_cue and len(choice.value) >= SHORTEST_BARE_CHOICE):
                yield Claim((3, -len(at), 0, 0), slot.path, choice.value, at, at)


def _beside(sentence: Sentence, slot: Slot, cues: Sequence[range], at: range, value: Any) -> Iterator[Claim]:
    for cue in cues:
        for side, gap in enumerate((sentence.gap(cue, at, LINKS), sentence.gap(at, cue, UNITS))):
            if gap is not None and not _is_other_number(sentence, slot, cue, at):
                yield Claim((side, -len(cue), gap, not slot.spec.words), slot.path, value, cue, at)


def _is_other_number(sentence: Sentence, slot: Slot, cue: range, at: range) -> bool:
    """Whether what stands beside the fact's words is, for all that, not its value."""
    if at.start < cue.start:
        is_amount = not slot.is_change and sentence.follows(at, CHANGES)
        is_price = sentence.word(at.start - 1) == "for" and not DEALS.isdisjoint(sentence.stems)
        return is_amount or (is_price and not slot.spec.words) or sentence.word(cue.stop) in COMPARISONS
    is_plural = sentence.tokens[cue.stop - 1].is_plural
    is_counted = sentence.stems[cue.start : cue.stop] in slot.counted
    # In turn: "4 burns of 1 step", "burn 2 tanks", "rolls 2 dice" and "without paying 1".
    return (
        (is_plural and sentence.is_number(cue.start - 1) and sentence.word(cue.stop) == "of")
        or (is_counted and not is_plural and sentence.word(at.stop) != "time")
        or sentence.word(at.stop) == DICE
        or (sentence.word(cue.start) in CHANGES and sentence.word(cue.start - 1) in NEGATIONS)
    )


def _settled(claims: Sequence[Claim], backwards: int) -> list[Claim]:
    """Each word serves one fact. Where two have an equal claim to it, neither gets it."""
    ranked = sorted(claims, key=lambda c: (c.rank[0] ^ backwards if c.rank[0] < 2 else c.rank[0], c.rank[1:]))
    taken: set[int] = set()
    settled = []
    for claim in ranked:
        used = {*claim.cue, *claim.at}
        if taken.isdisjoint(used):
            taken |= used
            if all(o.path == claim.path for o in claims if (o.rank, o.at) == (claim.rank, claim.at)):
                settled.append(claim)
    return settled


def _token(match: re.Match[str]) -> Token:
    if number := match["number"]:
        return Token(number, number.replace(",", ""))
    word = fold(match[0]) or match[0]
    is_small = word in STOP_WORDS or not word[0].isalnum()
    return Token(stem(word), SPELLED.get(word), match[0].endswith(("'s", "’s")), word.endswith("s"), is_small)
