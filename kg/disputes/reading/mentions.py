"""Each place where a sentence speaks of a fact, once rival readings and negations are settled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from kg.disputes.reading.sentence import Sentence, hull, places
from kg.disputes.words.patterns import Match
from kg.disputes.words.vocabulary import HINT, NEGATIVE, READ, ActionWords, Cue
from kg.rules.actions import Action

SURE_NEGATION, POSSIBLE_NEGATION = 3, 6
"""How many words may stand between a negation and what it negates."""
OWNERS = frozenset({"my", "their"})
MOST_RIVALS = 12


@dataclass(frozen=True)
class Mention:
    path: str
    value: Any
    """HINT where no value can be told, and None where the words say only that nothing is unusual."""
    used: int
    context: int
    captured: int
    is_number: bool
    is_written: bool
    is_sure: bool
    repeats: int = 1
    negator: int = 0
    is_reported: bool = False

    @property
    def bits(self) -> int:
        return self.used | self.negator

    @property
    def weight(self) -> int:
        return 4 * self.used.bit_count() + 3 * self.context.bit_count() + self.is_written + self.is_sure


def mentions(
    sentence: Sentence, action: Action[Any], words: ActionWords, idle: Sequence[int]
) -> list[Mention]:
    found = [
        mention
        for pattern, cue in words.lookup.near(sentence.forms)
        for match in sentence.matches(pattern)
        if (mention := _mention(action, cue, match))
    ]
    valued = [mention for mention in found if mention.value is not HINT]
    numbers = _assigned([m for m in _fullest(valued, idle) if m.is_number])
    # A number that went to another fact leaves the words beside it free again.
    kept = _fullest(numbers + [m for m in valued if not m.is_number], idle)
    taken = 0
    for mention in kept:
        taken |= mention.used
    meaningless = 0
    for bits in idle:
        meaningless |= bits
    hints = [m for m in found if m.value is HINT and m.used & ~taken & ~meaningless]
    return [_qualified(sentence, action, m, taken, meaningless) for m in kept] + hints


def _mention(action: Action[Any], cue: Cue, match: Match) -> Mention | None:
    spec, value, repeats = action.specs[cue.path], cue.value, 1
    if value is READ or value is NEGATIVE:
        value = match.repeats if match.value is None else match.value
    if match.repeats is not None and (cue.value not in (READ, NEGATIVE) or match.value is not None):
        repeats = int(match.repeats)
    is_number = cue.value in (READ, NEGATIVE) and spec.range is not None
    if is_number and spec.range:
        if type(value) not in (int, Fraction) or not match.captured:
            return None
        value = value * repeats if spec.shape == "number" and repeats != 1 else value
        value = -abs(value) if cue.value is NEGATIVE else value
        if not spec.range[0] <= value <= spec.range[1] or (spec.kind is int and value.denominator != 1):
            return Mention(cue.path, HINT, match.used, match.context, 0, False, cue.is_written, False)
        value = spec.kind(value)
    if value is None:
        return None
    return Mention(
        cue.path,
        value,
        match.used,
        match.context,
        match.captured,
        is_number,
        cue.is_written,
        cue.is_sure,
        repeats,
    )


def _fullest(found: Sequence[Mention], idle: Sequence[int]) -> list[Mention]:
    """A mention gives way to one that holds all its words and more: "burn" to "lander burn"."""
    best: dict[tuple[str, Any, int], Mention] = {}
    for mention in found:
        key = (mention.path, mention.value, mention.used)
        if key not in best or mention.weight > best[key].weight:
            best[key] = mention
    return [
        m
        for m in best.values()
        if not any(m.used & ~bits == 0 for bits in idle)
        and not any(_swallows(other, m) for other in best.values())
    ]


def _swallows(other: Mention, mention: Mention) -> bool:
    if mention.used & ~other.used:
        return False
    if other.used == mention.used:
        more = other.context.bit_count() > mention.context.bit_count()
        rivals = other.path == mention.path or bool(other.captured & mention.captured)
        return (more and rivals) or (other.is_written and not mention.is_written)
    # The words that tell which number it is may say something themselves, as "paying" or "missile bases" do.
    return other.path == mention.path or not other.is_number or mention.is_number


def _assigned(numbers: list[Mention]) -> list[Mention]:
    """The most that can be read with each number and each cue serving once. A tie is unsure."""
    kept: list[Mention] = []
    for rivals in _connected(numbers):
        if len(rivals) == 1:
            kept += rivals
            continue
        ways = list(_ways(sorted(rivals, key=lambda mention: -mention.weight)[:MOST_RIVALS], ()))
        most = max(map(_worth, ways))
        best = [way for way in ways if _worth(way) == most]
        for mention in best[0]:
            agreed = all(any((m.path, m.value) == (mention.path, mention.value) for m in way) for way in best)
            kept.append(mention if agreed else replace(mention, is_sure=False))
        read = {mention.path for mention in best[0]}
        kept += [replace(m, value=HINT) for way in best[1:] for m in way if m.path not in read]
    return kept


def _worth(way: Sequence[Mention]) -> tuple[int, int]:
    """How many numbers it reads, and then how fully and how closely."""
    numbers, weights = 0, {}
    for mention in way:
        numbers |= mention.captured
        weights[mention.used] = (
            mention.weight - (hull(mention.used) & ~mention.used & ~mention.context).bit_count()
        )
    return numbers.bit_count(), sum(weights.values())


def _clash(first: Mention, second: Mention) -> bool:
    """The very same words may give two facts, where the vocabulary says so of both."""
    if first.used == second.used and first.is_written and second.is_written and first.path != second.path:
        return False
    return bool(first.used & second.used)


def _connected(numbers: list[Mention]) -> list[list[Mention]]:
    groups: list[list[Mention]] = []
    for mention in numbers:
        touching = [group for group in groups if any(_clash(mention, other) for other in group)]
        groups = [group for group in groups if group not in touching]
        groups.append([*(other for group in touching for other in group), mention])
    return groups


def _ways(rivals: Sequence[Mention], chosen: tuple[Mention, ...]) -> Iterator[tuple[Mention, ...]]:
    if not rivals:
        yield chosen
        return
    first, rest = rivals[0], rivals[1:]
    free = [mention for mention in rest if not _clash(first, mention)]
    yield from _ways(free, (*chosen, first))
    if len(free) < len(rest):
        yield from _ways(rest, chosen)


def _qualified(sentence: Sentence, action: Action[Any], mention: Mention, taken: int, idle: int) -> Mention:
    """The mention as negations, bounds and reported speech leave it."""
    if mention.value is HINT:
        return mention
    own = mention.used | mention.context
    if not (mention.captured or mention.used) & ~sentence.reported:
        # A figure in another player's mouth is as often the objection as it is the claim to be ruled on.
        is_sure = mention.is_sure and not action.specs[mention.path].is_claim
        mention = replace(mention, is_reported=True, is_sure=is_sure)
    if mention.is_number and action.specs[mention.path].shape == "number":
        at = next(places(mention.captured))
        is_amount = sentence.changes_hands(at, own) and not action.specs[mention.path].is_claim
        if is_amount or sentence.is_hedged(at, own) or sentence.has_a_spare_partner(at, taken):
            return replace(mention, is_sure=False)
    negator, distance = _negation(sentence, own, taken, idle)
    if negator is None or distance > POSSIBLE_NEGATION:
        return replace(mention, is_sure=False) if sentence.is_set_aside(own) else mention
    if distance > SURE_NEGATION:
        return replace(mention, is_sure=False)
    mention = replace(mention, negator=1 << negator)
    spec = action.specs[mention.path]
    if spec.shape == "truth":
        return replace(mention, value=not mention.value)
    if mention.is_number:
        return replace(mention, is_sure=False) if distance else replace(mention, value=None)
    usual = action.usual(mention.path)
    is_plain = spec.shape in ("choice", "number") and spec.usually is usual and isinstance(usual, spec.kind)
    return replace(mention, value=None if is_plain and usual != mention.value else HINT)


def _negation(sentence: Sentence, own: int, taken: int, idle: int) -> tuple[int | None, int]:
    """The negation that bears on these tokens, and how many words stand between."""
    if own & sentence.negators:
        return None, 0
    for inside in places(hull(own) & sentence.negators & ~idle & ~taken):
        if sentence.clause(inside) & (own >> inside << inside):
            return inside, 0
    first = next(places(own))
    at = sentence.negator_before(first)
    if at is None or idle >> at & 1:
        return None, 0
    between = [place for place in range(at + 1, first) if not sentence.tokens[place].is_filler]
    # In "no colony or factory" it reaches both, and in "no factory on Mars" only the first.
    if between and sentence.is_alternative(first):
        return at, 0
    if taken >> at & 1:
        return None, 0
    others = [
        place for place in between if taken >> place & 1 and OWNERS.isdisjoint(sentence.tokens[place].forms)
    ]
    if not others:
        return at, len(between)
    # In "not a promoted Bernal" either word may be what is denied.
    return (at, POSSIBLE_NEGATION) if len(others) == len(between) else (None, 0)
