"""Plant faults in books that the project does not ship, and count how many lint finds.

    python -m benchmarks.lint [FILE...] [--rounds N] [--seed N] [-v]

Faults are planted in a book's lines, so the parser meets them as it would a draft's. Whatever lint
reports on the untouched book is counted as a false alarm, although some of that is true.
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kg.editorial import lint
from kg.editorial.context import context_of
from kg.graph.index import Index
from kg.manifest import read_manifest
from kg.model import Block, Clause, Fault, FaultKind, Line, Link
from kg.parse import ids, infer_manifest, parse_book
from kg.read import read

OUTSIDE = Path(__file__).resolve().parents[2] / "shared" / "outside"
BOOKS = ("magic-cr.txt", "law-of-root.txt", "wca-regulations.md", "wfdf-beach.pdf")
PER_ROUND = 8
LONGEST_PARAGRAPH = 40


class Plant(NamedTuple):
    edits: dict[int, str]
    """New text, by a line's place."""
    at: set[str]
    """The clauses at which a report counts."""
    kinds: tuple[FaultKind, ...]
    meant: str | None = None


def parsed(lines: Sequence[Line]) -> Index:
    manifest = read_manifest(infer_manifest(lines, "book"))
    return Index.of(parse_book(lines, manifest), manifest)


class Planter:
    def __init__(self, lines: Sequence[Line], seed: int) -> None:
        self.lines, self.index, self.random = lines, parsed(lines), random.Random(seed)
        self.place = {line.number: at for at, line in reversed(list(enumerate(lines)))}
        self.clauses = self.index.rulebook.by_id

    def kinds(self) -> dict[str, Callable[[], Iterator[Plant]]]:
        return {
            "reference to nothing": self.dangling,
            "wrong target, named": lambda: self.astray(named=True),
            "wrong target, unnamed": lambda: self.astray(named=False),
            "ID used twice": lambda: self.renumbered(lambda before, _: before.id, "duplicate-id"),
            "ID out of sequence": lambda: self.renumbered(lambda _, c: self._free(c.id), "misnumbered"),
            "cycle of exceptions": self.cycles,
        }

    def dangling(self) -> Iterator[Plant]:
        for clause, block, link in self._references():
            if (free := self._free(link.target)) and (edits := self._swap(block.line, link.target, free)):
                yield Plant(edits, {clause.id}, ("dangling",), link.target)

    def astray(self, named: bool) -> Iterator[Plant]:
        """To a sibling. A reference is named if a word of its target's title stands next to it."""
        for clause, block, link in self._references():
            target, context = self.clauses[link.target], context_of(block, link)
            beside = {*context.words[:2], *context.title_name}
            title = context._replace(title=target.title).title_name
            others = [id for id in self._siblings(target) if id not in (target.id, clause.id)]
            if others and named == (not beside.isdisjoint(title)):
                edits = self._swap(block.line, target.id, self.random.choice(others))
                yield from [Plant(edits, {clause.id}, ("wrong-target",), target.id)] * bool(edits)

    def renumbered(self, new_id: Callable[[Clause, Clause], str | None], kind: FaultKind) -> Iterator[Plant]:
        for clause in self._shuffled():
            siblings = self._siblings(clause)
            at = siblings.index(clause.id)
            if 0 < at < len(siblings) - 1 and not self.index.children(clause.id):
                new = new_id(self.clauses[siblings[at - 1]], clause)
                if new and (edits := self._swap(clause.line, clause.id, new, reach=1)):
                    yield Plant(edits, {new, *siblings[at - 1 : at + 2]}, (kind,), clause.id)

    def cycles(self) -> Iterator[Plant]:
        ends = ((c, self._last_line(c)) for c in self._shuffled() if c.blocks and len(ids.key(c.id)) > 1)
        free = [(clause.id, at) for clause, at in ends if at is not None]
        while len(free) > 4:
            ring = [free.pop() for _ in range(self.random.randint(2, 4))]
            edits = {
                at: f"{self.lines[at].text} This is an exception to rule {loser}."
                for (_, at), (loser, _) in zip(ring, [*ring[1:], ring[0]], strict=True)
            }
            yield Plant(edits, {id for id, _ in ring}, ("contradiction",))

    def _shuffled(self) -> list[Clause]:
        return self.random.sample(list(self.clauses.values()), len(self.clauses))

    def _references(self) -> Iterator[tuple[Clause, Block, Link]]:
        for clause in self._shuffled():
            cited = [
                (block, link) for block in clause.blocks for link in block.links if link.kind == "clause"
            ]
            spelled = [
                (block, link) for block, link in cited if block.text[link.start : link.end] == link.target
            ]
            if spelled:
                yield clause, *self.random.choice(spelled)

    def _siblings(self, clause: Clause) -> list[str]:
        shape = ids.shape(clause.id)
        return [c.id for c in self.clauses.values() if c.parent == clause.parent and ids.shape(c.id) == shape]

    def _free(self, id: str) -> str | None:
        """An ID that no clause has, a little further on."""
        *_, last = ids.PART.finditer(id)
        if not last[0].isdigit() and len(last[0]) > 1:
            return None
        parts = (str(int(last[0]) + n) if last[0].isdigit() else chr(ord(last[0]) + n) for n in range(3, 16))
        spelled = (id[: last.start()] + part + id[last.end() :] for part in parts if part.isalnum())
        return next(
            (new for new in spelled if new not in self.clauses and ids.shape(new) == ids.shape(id)), None
        )

    def _swap(self, number: int, old: str, new: str, reach: int = LONGEST_PARAGRAPH) -> dict[int, str]:
        whole, start = re.compile(rf"(?<![\w.]){re.escape(old)}(?!\w|\.\w)"), self.place[number]
        for at, line in enumerate(self.lines[start : start + reach], start):
            if whole.search(line.text):
                return {at: whole.sub(new, line.text, count=1)}
        return {}

    def _last_line(self, clause: Clause) -> int | None:
        last, start = clause.blocks[-1], self.place[clause.blocks[-1].line]
        lines = enumerate(self.lines[start : start + LONGEST_PARAGRAPH], start)
        return next(
            (at for at, line in lines if last.text[-1] == "." and line.text.endswith(last.text[-12:])), None
        )

    def trial(
        self, plants: Iterator[Plant], known: set[tuple[str, str]]
    ) -> Iterator[tuple[Plant, Fault | None]]:
        """Several at once, each far from the others."""
        chosen: list[Plant] = []
        for plant in plants:
            if all(
                plant.at.isdisjoint(other.at) and plant.edits.keys().isdisjoint(other.edits)
                for other in chosen
            ):
                chosen.append(plant)
            if len(chosen) == PER_ROUND:
                break
        edits = {at: text for plant in chosen for at, text in plant.edits.items()}
        lines = [replace(line, text=edits.get(at, line.text)) for at, line in enumerate(self.lines)]
        faults = [fault for fault in lint(parsed(lines)) if (fault.at, fault.detail) not in known]
        for plant in chosen:
            yield plant, next((f for f in faults if f.at in plant.at and f.kind in plant.kinds), None)


def measure(path: Path, rounds: int, seed: int, verbose: bool = False) -> dict[str, Counter[str]]:
    planter = Planter(read(path.read_bytes(), path.name), seed)
    alarms = lint(planter.index)
    known = {(fault.at, fault.detail) for fault in alarms}
    tallies = {"untouched": Counter(clauses=len(planter.clauses), alarms=len(alarms))}
    for fault in alarms if verbose else ():
        print(f"  alarm at {fault.at}: {fault.detail}")
    for name, plants in planter.kinds().items():
        tally = tallies[name] = Counter()
        for plant, found in (pair for _ in range(rounds) for pair in planter.trial(plants(), known)):
            tally.update(planted=1, found=bool(found), mended=bool(found and found.meant == plant.meant))
            if verbose and not found:
                print(f"  missed, {name}, for {plant.meant} at {sorted(plant.at)}")
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=[OUTSIDE / name for name in BOOKS])
    parser.add_argument("--rounds", type=int, default=3, help=f"each plants {PER_ROUND} of every kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("-v", "--verbose", action="store_true", help="list the alarms and the misses")
    args = parser.parse_args()
    totals: dict[str, Counter[str]] = {}
    for path in args.files:
        print(path.name)
        tallies = measure(path, args.rounds, args.seed, args.verbose)
        _print(tallies)
        totals = {name: totals.get(name, Counter()) + tally for name, tally in tallies.items()}
    print("all")
    _print(totals)


def _print(tallies: dict[str, Counter[str]]) -> None:
    for name, tally in tallies.items():
        if name == "untouched":
            print(f"  {name:24}{tally['alarms']} alarms in {tally['clauses']:,} clauses")
        else:
            mended = f", {tally['mended']} with the right fix" if tally["mended"] else ""
            print(f"  {name:24}{tally['found']} of {tally['planted']} found{mended}")


if __name__ == "__main__":
    main()
