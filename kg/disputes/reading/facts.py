"""Reading one action's facts from a sentence. What could be read two ways is marked as unsure."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kg.disputes.reading.mentions import Mention, mentions
from kg.disputes.reading.sentence import Sentence, hull, places
from kg.disputes.words.vocabulary import HINT, ActionWords, flatten_one
from kg.errors import BadInput
from kg.rules.actions import Action
from kg.rules.facts import MAX_ITEMS, unindexed


@dataclass(frozen=True)
class Read:
    """One fact as it was read. `bits` are its tokens."""

    path: str
    value: Any
    bits: int
    is_sure: bool = True
    is_reported: bool = False
    context: int = 0
    """Tokens that had to be there, and stay free for other facts."""


@dataclass
class Reading:
    action: Action[Any]
    read: list[Read] = field(default_factory=list)
    hinted: dict[str, int] = field(default_factory=dict)
    """Facts that were brought up with no value that could be read, each with its tokens."""
    used: int = 0
    """Every token that gave a fact."""

    def hint(self, path: str, bits: int) -> None:
        self.hinted[path] = self.hinted.get(path, 0) | bits


def read_facts(sentence: Sentence, action: Action[Any], words: ActionWords, idle: Sequence[int]) -> Reading:
    """idle: sayings that mean nothing, within which no fact is read."""
    reading = Reading(action)
    by_path: dict[str, list[Mention]] = defaultdict(list)
    for mention in mentions(sentence, action, words, idle):
        if mention.value is HINT:
            reading.hint(mention.path, mention.bits)
        elif mention.value is None:
            reading.used |= mention.bits
        else:
            by_path[mention.path].append(mention)
    lists = [path for path, spec in action.specs.items() if spec.shape == "groups"] if by_path else []
    for path in lists:
        inside = [by_path.pop(name) for name in list(by_path) if name.startswith(path + ".")]
        if inside and path in words.items:
            by_path.pop(path, None)
            reading.read += _items(sentence, action, path, words, [m for found in inside for m in found])
        else:
            for found in inside:
                reading.hint(found[0].path, found[0].bits)
    for path, found in by_path.items():
        reading.read.append(_one_value(action, path, found, words))
    reading.read = _without_doubles(action, [read for read in reading.read if _fits(reading, read)])
    for read in reading.read:
        reading.used |= read.bits
        reading.hinted.pop(read.path, None)
    return reading


def _one_value(action: Action[Any], path: str, found: list[Mention], words: ActionWords) -> Read:
    own = [mention for mention in found if not mention.is_reported] or found
    own = [mention for mention in own if mention.is_sure] or own
    bits, is_sure = 0, all(mention.is_sure for mention in own)
    for mention in own:
        bits |= mention.bits
    if action.specs[path].shape == "list":
        items = [m.value for m in _apart(own) if m.value != () for _ in range(m.repeats)]
        return Read(path, tuple(dict.fromkeys(items) if path in words.sets else items), bits, is_sure)
    if path in words.sums:
        return Read(path, sum(mention.value for mention in _apart(own)), bits, is_sure)
    best = max(own, key=lambda mention: mention.weight)
    rivals = [m for m in own if m.value != best.value and (not m.used & best.used or m.weight == best.weight)]
    return Read(
        path,
        best.value,
        best.bits if rivals else bits,
        is_sure and not rivals,
        best.is_reported,
        best.context,
    )


def _apart(found: Sequence[Mention]) -> list[Mention]:
    """In the sentence's order, and only the fullest of those that overlap."""
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda mention: -mention.weight):
        if not any(mention.used & other.used for other in kept):
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.used & -mention.used)


def _items(
    sentence: Sentence, action: Action[Any], path: str, words: ActionWords, found: list[Mention]
) -> Iterator[Read]:
    """Each mention of the head member is an item, and every other member goes to the nearest item."""
    head = words.items[path]
    heads = _apart([m for m in found if m.path == f"{path}.{head}"])
    heads = [m for m in heads if not m.is_reported] or heads
    if path in words.sets:
        heads = list({m.value: m for m in reversed(heads)}.values())[::-1]
    items: list[dict[str, Mention]] = [{m.path: m} for m in heads]
    for mention in sorted(found, key=lambda mention: -mention.weight):
        if mention.path == f"{path}.{head}":
            continue
        if not items:
            items.append({})
        kinds = words.kinds.get(mention.path)
        fitting = [
            item
            for item in items
            if not kinds or (f"{path}.{head}" in item and item[f"{path}.{head}"].value in kinds)
        ]
        if not fitting:
            continue
        near = min(fitting, key=lambda item: _distance(sentence, mention, item, f"{path}.{head}"))
        if action.specs[mention.path].shape == "list":
            held = near.get(mention.path)
            values = () if mention.value == () else (mention.value,)
            near[mention.path] = replace(mention, value=(*(held.value if held else ()), *values))
        near.setdefault(mention.path, mention)
    index = 0
    for item in items:
        first = item.get(f"{path}.{head}")
        for _ in range(min(first.repeats, MAX_ITEMS) if first else 1):
            for name, m in item.items():
                yield Read(
                    f"{path}.{index}{name.removeprefix(path)}", m.value, m.bits, m.is_sure, context=m.context
                )
            index += 1


def _distance(
    sentence: Sentence, mention: Mention, item: dict[str, Mention], head: str
) -> tuple[bool, bool, int]:
    if head not in item:
        return False, False, 0
    both = mention.used | item[head].used
    between = (hull(both) & ~hull(mention.used) & ~hull(item[head].used)).bit_count()
    in_one_clause = sentence.clause(next(places(mention.used))) & item[head].used
    return not in_one_clause, mention.path in item, between


def _fits(reading: Reading, read: Read) -> bool:
    """A sum or a list may come to more than the fact can be."""
    if not isinstance(read.value, tuple) and type(read.value) is not int:
        return True
    name = unindexed(read.path)
    try:
        flatten_one(reading.action, name, read.value)
    except BadInput:
        reading.hint(name, read.bits)
        return False
    return True


def _without_doubles(action: Action[Any], found: list[Read]) -> list[Read]:
    """Words read both as a total and as its parts count once, as whichever takes in more of them."""
    for total in [read for read in found if read.path in action.specs and action.specs[read.path].instead_of]:
        group = total.path[: total.path.rfind(".") + 1]
        names = [group + part for part in action.specs[total.path].instead_of]
        parts = [r for r in found if any(r.path == name or r.path.startswith(name + ".") for name in names)]
        bits = 0
        for part in parts:
            bits |= part.bits
        if bits & total.bits:
            losers = [total] if bits.bit_count() > total.bits.bit_count() else parts
            found = [read for read in found if read not in losers]
    return found
