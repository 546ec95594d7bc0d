"""Measure the reader of typed disputes, or teach it.

    python -m benchmarks.disputes play [GAME...] [--file FILE]... [-v]   whole conversations
    python -m benchmarks.disputes read [GAME...] [--file FILE]... [-v]   facts read, missed and misread
    python -m benchmarks.disputes learn [GAME...]                        write learned.json, frequency.toml
    python -m benchmarks.disputes fit [GAME...]                          weigh routing and doubts

Without --file it takes tests/disputes/examples, and reads each with associations learned from the others.
The patterns were written with those examples at hand, so only fresh disputes give a true score.
"""

import argparse
import statistics
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks.cases import GAMES
from benchmarks.disputes import learning
from benchmarks.disputes.examples import Example, examples, read_examples, stated
from benchmarks.disputes.playing import Played, play
from kg.disputes import Referee
from kg.disputes.dispute import read_dispute
from kg.disputes.reader import Reader
from kg.library import Library, shelf_of
from kg.library.disputes import closest
from kg.library.shelf import Shelf
from kg.rules.facts import unindexed
from kg.rules.values import plain

FOLDS = 4


def readers(shelf: Shelf, game: str, files: Sequence[Path]) -> Iterator[tuple[Reader, list[Example]]]:
    """Each reader with the disputes to try on it."""
    judge = shelf.judge(game)
    if files:
        yield Reader(judge), [example for example in read_examples(files) if example["ruleset"] == game]
        return
    found, untaught = examples(game), Reader(judge, {}, {})
    for fold in range(FOLDS):
        rest = [example for place, example in enumerate(found) if place % FOLDS != fold]
        yield (
            Reader(judge, learning.learn(untaught, rest), learning.frequency(judge, rest)),
            found[fold::FOLDS],
        )


def conversations(shelf: Shelf, reader: Reader, found: Sequence[Example]) -> Iterator[Played]:
    referee = Referee(reader)
    for example in found:
        hits: list[Any] = []

        def ask(fields: dict[str, Any], hits: list[Any] = hits) -> dict[str, Any]:
            dispute = read_dispute(fields)
            hits[:] = hits or closest(shelf, dispute)
            return referee.ask(dispute, hits)

        yield play(ask, example)


def score(name: str, played: Sequence[Played]) -> str:
    right, wrong = sum(p.is_right for p in played), sum(p.is_wrongly_firm for p in played)
    routed = sum(p.first.get("action") in p.example.get("actions", [None]) for p in played)
    return (
        f"{name}: right {right}/{len(played)} ({right / len(played):.1%}), "
        f"wrongly firm {wrong} ({wrong / len(played):.1%}), "
        f"mean questions {statistics.mean(len(p.asked) for p in played):.2f}, "
        f"first move fair {routed / len(played):.0%}"
    )


def describe(played: Played) -> str:
    example, last = played.example, played.last
    kind = "WRONG" if played.is_wrongly_firm else "long" if played.is_right else "unsettled"
    return (
        f"{kind} {example['id']}: "
        f"{played.verdict}, expected {played.expected}\n  {example['text']}\n"
        f"  meant {example.get('actions')} {example.get('facts')} {example.get('answers', '')}\n"
        f"  got {last.get('action')} {(last.get('move') or {}).get('facts')} after {played.asked}\n"
        f"  {(last.get('ruling') or {}).get('summary', '')[:160]}"
    )


def compare(reader: Reader, example: Example, tally: Counter[str]) -> str | None:
    """How the facts read under the example's own action differ from those that it states."""
    action = reader.judge.action(example["actions"][0])
    meant = {
        p: v
        for p, v in stated(action, example.get("facts", {})).items()
        if action.specs[unindexed(p)].shape != "groups"
    }
    read = {
        one.path: one for one in reader.read(reader.hear(example["text"]), action).read if one.value != ()
    }
    missed = {p: plain(v) for p, v in meant.items() if p not in read and v != action.usual(p)}
    wrong = {
        p: plain(r.value) for p, r in read.items() if r.is_sure and r.value != meant.get(p, action.usual(p))
    }
    misread = {p: f"{v}, not {plain(meant[p])}" for p, v in wrong.items() if p in meant}
    extra = {p: v for p, v in wrong.items() if p not in meant}
    unsure = {p: plain(r.value) for p, r in read.items() if not r.is_sure}
    kinds = {"missed": missed, "misread": misread, "extra": extra, "unsure": unsure}
    tally.update({"stated": len(meant)} | {kind: len(facts) for kind, facts in kinds.items()})
    faults = "; ".join(f"{kind} {facts}" for kind, facts in kinds.items() if facts)
    return faults and f"{action.id}: {example['text']}\n    {faults}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=("play", "read", "learn", "fit"))
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument(
        "--file", type=Path, action="append", default=[], help="disputes in place of the examples"
    )
    parser.add_argument(
        "-v", "--verbose", action="count", default=0, help="list the misses; twice, long talks too"
    )
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        shelf = shelf_of(Library(home))
        if args.job == "fit":
            from benchmarks.disputes.fitting import fit

            print(fit(shelf, [pair for game in args.games for pair in readers(shelf, game, args.file)]))
        for game in args.games if args.job == "learn" else ():
            learning.write(shelf.judge(game), examples(game))
        for game in args.games if args.job == "read" else ():
            reader, tally = Reader(shelf.judge(game)), Counter[str]()
            found = (
                [e for e in read_examples(args.file) if e["ruleset"] == game] if args.file else examples(game)
            )
            faults = [compare(reader, example, tally) for example in found if example.get("actions")]
            print(*filter(None, faults if args.verbose else ()), f"{game}: {dict(tally)}", sep="\n")
        everything: list[Played] = []
        for game in args.games if args.job == "play" else ():
            played = [
                p
                for reader, found in readers(shelf, game, args.file)
                for p in conversations(shelf, reader, found)
            ]
            for one in played if args.verbose else ():
                if not one.is_right or (args.verbose > 1 and len(one.asked) > 3):
                    print(describe(one))
            everything += played
            print(*[score(game, played)] if played else [], end="\n" if played else "")
        if everything and len(args.games) > 1:
            print(score("all", everything))


if __name__ == "__main__":
    main()
