"""Why nothing fits, or why what fits best is not among the hits."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kg.graph.index import Index
from kg.modules import Setup, mentioned
from kg.search.query.absent import spoken_of
from kg.search.query.ids import Ids, id_like
from kg.search.ranking.blending import Fit, fit
from kg.search.ranking.book import Reading

# A clause that is out of play is pointed to when it scores this many times the best that is in play.
CLEARLY_BETTER = 1.3
# A topic of an absent book is pointed to when it is this share of what the query says.
MAIN_TOPIC = 0.3
OWN_TITLE = 0.7


class Notice(NamedTuple):
    text: str | None = None
    elsewhere: Sequence[tuple[Index, str]] = ()
    """The clauses that it speaks of."""
    needs: Sequence[str] = ()
    """The modules that would bring the first of them into play."""


def explain(
    readings: Sequence[Reading],
    named: Sequence[tuple[Reading, str]],
    found: Fit,
    library: Callable[[], Sequence[Index]],
) -> Notice:
    """`named` are the clauses that the query has IDs for, and `found` how well the hits fit."""
    for reading, id in named:
        if not reading.book.index.in_play(id, reading.setup):
            return _out_of_play(reading, id, "is out of play in this setup")
    if named:
        return Notice()
    reasons = (_unknown_id(readings, library), _absent_book(readings), _module_off(readings))
    return next((notice for notices in reasons for notice in notices), None) or Notice(
        _plain(readings, found)
    )


def id_note(readings: Sequence[Reading], named: Sequence[tuple[Reading, str]]) -> str | None:
    """What the books say of their own numbering, where a clause was sought by it."""
    sought = [reading for reading, _ in named] or [
        r for r in readings[:1] if len(readings) == 1 and id_like(r.typed)
    ]
    return " ".join(dict.fromkeys(r.book.id_note for r in sought if r.book.id_note)) or None


def _unknown_id(readings: Sequence[Reading], library: Callable[[], Sequence[Index]]) -> Iterator[Notice]:
    if not readings or not (typed := id_like(readings[0].query.text)):
        return
    searched = {reading.book.name for reading in readings}
    others = [
        (index, id)
        for index in library()
        if index.id not in searched and (id := Ids(index).whole(readings[0].query.text))
    ]
    absent = [
        f"{typed} is in {each.title}{_of(reading, readings)}, which is not at hand."
        for reading in readings
        for each in reading.book.absent
        if each.ids.fullmatch(typed)
    ]
    if not (absent or others):
        return
    said = absent or [f"{readings[0].book.title} has no clause {typed}."]
    if others:
        titles = " and ".join(index.manifest.short or index.rulebook.title for index, _ in others)
        said.append(f"That ID {'also ' * bool(absent)}belongs to {titles}.")
    yield Notice(" ".join(said), others)


def _absent_book(readings: Sequence[Reading]) -> Iterator[Notice]:
    for reading in readings:
        # A companion may be the very book, and among several games another may have the topic.
        if reading.book.index.companions:
            continue
        for each in reading.book.absent:
            where = f"{each.title}{_of(reading, readings)}, which is not at hand"
            for name in spoken_of(reading.typed, each.names):
                about = "that" if name in each.title else f"“{name}”"
                yield Notice(f"The rules for {about} are in {where}.")
            for topic in spoken_of(reading.query.text, each.topics) if len(readings) == 1 else ():
                if reading.share_of(topic) >= MAIN_TOPIC and not _has_own_rule(reading):
                    yield Notice(f"The main rule on “{topic}” is in {where}. Clauses here only add to it.")


def _has_own_rule(reading: Reading) -> bool:
    """Whether the best clause's title is about what the query says."""
    scores = reading.in_play(reading.match.scores)
    title = reading.book.index.rulebook.clauses[scores.index(max(scores))].title
    return len(reading.query.parts) > 1 and reading.share_of(title) >= OWN_TITLE


def _module_off(readings: Sequence[Reading]) -> Iterator[Notice]:
    for reading in readings:
        if reading.setup is None or not reading.query.parts or reading.query.phrases:
            continue
        whole = reading.book.corpus.match(reading.query, None)
        best = reading.book.index.rulebook.clauses[whole.scores.index(max(whole.scores))].id
        shown = max(max(other.in_play(other.match.scores)) for other in readings)
        is_better = max(whole.scores) > CLEARLY_BETTER * shown and fit(whole, None) is Fit.GOOD
        if is_better and _needed(reading.book.index, best, reading.setup):
            yield _out_of_play(reading, best, "fits best, but is out of play in this setup")


def _out_of_play(reading: Reading, id: str, says: str) -> Notice:
    book, index = reading.book, reading.book.index
    needs = _needed(index, id, reading.setup) if reading.setup else []
    why = f"it needs {book.worded(' and '.join(needs))}" if needs else None
    why = why or f"it applies only to a game {book.worded(index.condition(id))}"
    return Notice(f"{index.id}:{id} {says}: {why}.", [(index, id)], needs)


def _needed(index: Index, id: str, setup: Setup) -> list[str]:
    """Modules that are off and would bring the clause into play: one if that is enough, else all."""
    off = [name for name in mentioned(index.condition(id)) if name not in setup.on]
    choices = [] if index.in_play(id, setup) else [*([name] for name in off), off]
    return next((names for names in choices if index.in_play(id, Setup(setup.on.union(names)))), [])


def _of(reading: Reading, readings: Sequence[Reading]) -> str:
    return f" ({reading.book.title})" if len(readings) > 1 else ""


def _plain(readings: Sequence[Reading], found: Fit) -> str | None:
    if found is Fit.GOOD:
        unquoted = any(reading.is_unquoted for reading in readings)
        return "No clause has the words in quotation marks. These come closest." if unquoted else None
    if found is Fit.LOOSE:
        return "No clause fits well. These come closest."
    if any(reading.query.phrases for reading in readings):
        return "No clause has those exact words. Try them without the quotation marks."
    said = "No clause fits. Try other words, or a clause's ID."
    if (
        len(readings) == 1
        and readings[0].query.parts
        and (missing := readings[0].book.index.manifest.missing)
    ):
        said += f" The answer may be in what is not at hand: {missing}."
    return said
