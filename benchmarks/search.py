"""How often search finds the right clause, beside plain FTS5, and how often a move finds its action.

    python -m benchmarks.search                      # our own queries, in tests/search/queries
    python -m benchmarks.search --key ../shared/key --books ../shared/rulebooks
    python -m benchmarks.search --key tests/search/forum   # long questions
    python -m benchmarks.search --quiz ../shared/outside/wfdf-beach.questions.toml

The library in TABLEJUDGE_HOME is not touched. With TABLEJUDGE_SEARCH=keyword the model is left out.
"""

import argparse
import os
import re
import sqlite3
import tempfile
import tomllib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

from benchmarks.cases import GAMES, cases
from kg.library import Library, shelf_of
from kg.search.meaning.loading import MODE_VARIABLE, switched_off

OWN = Path(__file__).resolve().parents[1] / "tests" / "search" / "queries"
FORUM = OWN.with_name("forum")
TOP = 3

Finder = Callable[[str, str], list[str]]
"""From a ruleset and a text to IDs, best first."""


class Trial(NamedTuple):
    ruleset: str
    text: str
    answers: Sequence[str]
    within: int = TOP

    def passes(self, find: Finder) -> bool:
        return not set(self.answers).isdisjoint(find(self.ruleset, self.text)[: self.within])


def queries(folder: Path = OWN) -> list[Trial]:
    """An ID must come first, and any other query have a right clause in the top three."""
    return [
        Trial(game, row["text"], "|".join(row["answers"]).split("|"), 1 if row.get("kind") == "id" else TOP)
        for game, row in _rows(folder, "queries.toml", "query")
    ]


def moves(folder: Path) -> list[Trial]:
    """The key's moves in plain words, each with the action of the case that encodes it."""
    actions = {case["id"]: case["move"]["action"] for game in GAMES for case in cases(game)}
    rows = _rows(folder, "cases.toml", "case")
    return [Trial(game, row["move"], [actions[row["id"]]]) for game, row in rows if row["id"] in actions]


def _rows(folder: Path, name: str, table: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for game in GAMES:
        for file in filter(Path.exists, (folder / game / name, folder / f"{game}.{name}")):
            yield from ((game, row) for row in tomllib.loads(file.read_text("utf-8")).get(table, []))


def searching(library: Library) -> Finder:
    return lambda game, text: [hit["id"] for hit in library.search(text, ruleset=game, limit=TOP)["hits"]]


def routing(library: Library) -> Finder:
    return lambda game, text: [action["id"] for action in library.actions(game, text)["actions"]]


def plain_fts5(library: Library) -> Finder:
    """The baseline: any of the query's words in a clause's ID, title or text, stemmed and ranked by BM25."""
    database = sqlite3.connect(":memory:")
    for game in GAMES:
        database.execute(f"CREATE VIRTUAL TABLE {game} USING fts5(id, title, text, tokenize=porter)")
        clauses = shelf_of(library).index(game).rulebook.clauses
        database.executemany(
            f"INSERT INTO {game} VALUES (?, ?, ?)", [(c.id, c.title, c.text) for c in clauses]
        )

    def find(game: str, text: str) -> list[str]:
        words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", text))
        found = database.execute(f"SELECT id FROM {game} WHERE {game} MATCH ? ORDER BY rank", (words,))
        return [id for (id,) in found]

    return find


def show(label: str, trials: Sequence[Trial], find: Finder, verbose: bool) -> None:
    if not trials:
        return
    missed = [trial for trial in trials if not trial.passes(find)]
    cells = ""
    for game in GAMES:
        tried, failed = (sum(trial.ruleset == game for trial in group) for group in (trials, missed))
        cells += f"{f'{tried - failed}/{tried}':>9}"
    print(f"{label:42}{cells}{1 - len(missed) / len(trials):8.1%}")
    for game, text, answers, _ in missed if verbose else ():
        print(f"    {game} {text!r}: {find(game, text)[:TOP]}, not {'|'.join(answers)}")


def measure(label: str, library: Library, folder: Path, verbose: bool) -> None:
    ids = [trial for trial in queries(folder) if trial.within == 1]
    worded = [trial for trial in queries(folder) if trial.within == TOP]

    def show_mode(mode: str) -> None:
        show(f"{label}, {mode}: ID first", ids, searching(library), verbose)
        show(f"{label}, {mode}: top 3", worded, searching(library), verbose)
        show(f"{label}, {mode}: action in top 3", moves(folder), routing(library), verbose)

    show(f"{label}, plain FTS5: top 3", worded, plain_fts5(library), verbose=False)
    _in_each_mode(library, show_mode)


def measure_quiz(library: Library, file: Path) -> None:
    """Questions on a book that is added. A parent or child of the labelled rule counts as right."""
    quiz = tomllib.loads(file.read_text("utf-8"))
    library.add(file.with_name(quiz["book"]), as_="quiz")
    index = shelf_of(library).index("quiz")
    trials = []
    for row in quiz["query"]:
        family = [
            each for id in row["answers"] for each in (*index.ancestors(id)[-1:], id, *index.children(id))
        ]
        trials.append(Trial("quiz", row["text"], family))

    def show_mode(mode: str) -> None:
        for label, part in (("odd", trials[::2]), ("even", trials[1::2]), ("all", trials)):
            right = sum(trial.passes(searching(library)) for trial in part)
            print(f"{mode}, {label} questions: {right}/{len(part)} {right / len(part):.1%}")

    _in_each_mode(library, show_mode)


def _in_each_mode(library: Library, show_mode: Callable[[str], None]) -> None:
    with patch.dict(os.environ, {MODE_VARIABLE: "keyword"}):
        show_mode("keyword")
    if not switched_off():
        shelf_of(library).searcher.build(lambda step: None)
        show_mode("hybrid")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--key", type=Path, default=OWN, help="a folder of queries for each game")
    parser.add_argument("--books", type=Path, help="a folder of official texts, to measure with them too")
    parser.add_argument("--quiz", type=Path, help="a file of questions that names a book beside it")
    parser.add_argument("-v", "--verbose", action="store_true", help="list the misses")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        library = Library(home)
        if args.quiz:
            measure_quiz(library, args.quiz)
            return
        print(" " * 42 + "".join(f"{game:>9}" for game in GAMES))
        measure("summaries", library, args.key, args.verbose)
        if args.books:
            for book in sorted(args.books.glob("*.txt")):
                library.add(book)
            measure("official", library, args.key, args.verbose)


if __name__ == "__main__":
    main()
