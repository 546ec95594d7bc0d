"""Counting, from example disputes, how often each fact comes up and which words come with it."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from benchmarks.cases import cases
from benchmarks.disputes.examples import ROOT, Example, all_facts, stated
from kg.disputes.reader import Reader
from kg.disputes.reading.sentence import places
from kg.disputes.words.associations import ANYWHERE, GUESS_WORTH, Learned
from kg.judge import Judge
from kg.rules.facts import unindexed

ROUNDS = 6
LEAST_COUNT = 0.1
CASE_WORTH = 0.1
"""A case is written to test a rule, so it says less than a dispute does about what players bring up."""
TITLE_WORTH = 0.3
FIRST_GUESS_ANYWHERE = 0.003

Frequency = dict[str, dict[str, int]]


def frequency(judge: Judge, found: Sequence[Example]) -> Frequency:
    moves = [(e["actions"][0], all_facts(e), 1.0) for e in found if e.get("actions")]
    moves += [(c["move"]["action"], c["move"].get("facts", {}), CASE_WORTH) for c in cases(judge.index.id)]
    totals: dict[str, float] = defaultdict(float)
    counts: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for id, facts, worth in moves:
        totals[id] += worth
        for path in {unindexed(path) for path in stated(judge.action(id), facts)}:
            counts[id][path] += worth
    shares = {
        id: {p: round(100 * n / (totals[id] + 0.5)) for p, n in sorted(counts[id].items())}
        for id in sorted(counts)
    }
    return {id: {path: share for path, share in row.items() if share} for id, row in shares.items()}


def learn(reader: Reader, found: Sequence[Example]) -> Learned:
    """Each word is shared out among its dispute's action and facts, again and again, as in IBM Model 1."""
    judge = reader.judge
    texts = [(e["text"], e["actions"][0], e.get("facts", {}), 1.0) for e in found if e.get("actions")]
    texts += [
        (c["title"], c["move"]["action"], c["move"].get("facts", {}), TITLE_WORTH)
        for c in cases(judge.index.id)
    ]
    samples = [(_stems(reader, text), _sources(judge, id, facts), worth) for text, id, facts, worth in texts]
    present: dict[str, float] = defaultdict(float)
    for _, sources, worth in samples:
        for source in sources:
            present[source] += worth
    guess, counts = reader.associations.guess, _no_counts()
    for _ in range(ROUNDS):
        before, counts = counts, _no_counts()
        for stems, sources, worth in samples:
            for word in stems:
                first = guess.get(word, {})
                chances = {
                    s: (before[s].get(word, 0) + GUESS_WORTH * first.get(s, 0)) / (present[s] + GUESS_WORTH)
                    + FIRST_GUESS_ANYWHERE * (1 if s == ANYWHERE else 0.3)
                    for s in sources
                }
                whole = sum(chances.values())
                for source, chance in chances.items():
                    counts[source][word] += worth * chance / whole
    return {
        source: (
            round(present[source], 1),
            {w: round(n, 1) for w, n in sorted(counts[source].items()) if n >= LEAST_COUNT},
        )
        for source in sorted(present)
    }


def _no_counts() -> dict[str, dict[str, float]]:
    return defaultdict(lambda: defaultdict(float))


def _stems(reader: Reader, text: str) -> list[str]:
    heard = reader.hear(text)
    return sorted({heard.sentence.tokens[at].stem for at in places(heard.wording)})


def _sources(judge: Judge, id: str, facts: dict[str, Any]) -> list[str]:
    return [ANYWHERE, f"action:{id}", *sorted({unindexed(path) for path in stated(judge.action(id), facts)})]


def write(judge: Judge, found: Sequence[Example]) -> None:
    folder = ROOT / "source_rules" / judge.index.id
    lines = [
        "# For each action, in how many of a hundred model-written disputes each fact comes up.",
        "# Written by `python -m benchmarks.disputes learn`.",
    ]
    for id, shares in frequency(judge, found).items():
        lines.append(f"{id} = {{ {', '.join(f'{json.dumps(path)} = {n}' for path, n in shares.items())} }}")
    (folder / "frequency.toml").write_text("\n".join(lines) + "\n", "utf-8")
    learned = learn(Reader(judge, {}, {}), found)
    rows = (
        f"{json.dumps(source)}:{json.dumps(row, separators=(',', ':'))}" for source, row in learned.items()
    )
    (folder / "words").mkdir(exist_ok=True)
    (folder / "words" / "learned.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
