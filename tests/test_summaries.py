"""The summaries hold to the publishers' books, and the project copies none of them. See docs/summaries.md."""

import re
from pathlib import Path

import pytest

from kg.library import shelf_of
from kg.library.games import installed_games
from kg.parse import parse_book
from kg.parse.outline.labels import NUMBER_WORDS
from kg.parse.summaries.misprints import corrected
from kg.read import read

ROOT = Path(__file__).resolve().parents[1]
NUMBER = re.compile(r"(?<![A-Za-z\d]{2})\d+(?:,\d{3})*(?:\.\d+)?")
MODULE_NAME = re.compile(r"Modules? \d(?: & \d)?")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
SPELLED = {word: str(n) for words in (NUMBER_WORDS, ORDINALS) for n, word in enumerate(words, 1)} | {
    "zero": "0"
}
# Each book's game, its file, and how its IDs open.
BOOKS = {
    "hf4-core": ("hf4", "fourth-edition/core.txt", "[A-O]"),
    "hf4-module-1": ("hf4", "fourth-edition/module-1.txt", "1"),
    "hf4-module-2": ("hf4", "fourth-edition/module-2.txt", "2"),
    "hf4-module-3": ("hf4", "rulebooks/hf4.txt", "3"),
    "hf3": ("hf3", "rulebooks/hf3.txt", ""),
    "hf2": ("hf2", "rulebooks/hf2.txt", ""),
    "sc": ("sc", "rulebooks/sc.txt", ""),
}
RUN = 10
NOT_OURS = re.compile(r"\.(?!ci$|gitignore$).*|__pycache__|build|dist|.*\.egg-info|uv\.lock")


@pytest.fixture(scope="module", params=BOOKS)
def books(request, shared, library):
    """One book's summaries by ID, and its official text with nothing laid over it but the misprints."""
    game, file, opening = BOOKS[request.param]
    summary = shelf_of(library).index(game).rulebook
    lines = read((shared / file).read_bytes(), Path(file).name)
    ours = {id: clause for id, clause in summary.by_id.items() if re.match(opening, id)}
    beside = [clause for clause in summary.clauses if clause.id not in ours]
    return ours, corrected(parse_book(lines, installed_games()[game].manifest, beside), summary)[0]


def numbers(block):
    """Those of the rule itself: no part of a reference, or of a module's name."""
    text = block.text
    for link in block.links:
        text = text[: link.start] + " " * (link.end - link.start) + text[link.end :]
    return {number.replace(",", "") for number in NUMBER.findall(MODULE_NAME.sub("", text))}


def test_the_ids_match_one_for_one(books):
    summary, book = books
    assert list(summary) == list(book.by_id)


def test_each_number_is_kept_or_waived(books):
    summary, book = books
    lost = {}
    for clause in book.clauses:
        ours = summary[clause.id]
        kept = {*ours.waived, *NUMBER.findall(ours.title)}
        for block in (*ours.blocks, *(note.block for note in ours.notes)):
            kept |= numbers(block) | {SPELLED.get(word) for word in re.findall("[a-z]+", block.text.lower())}
        lost[clause.id] = {number for block in clause.blocks for number in numbers(block)} - kept
    assert {id: found for id, found in lost.items() if found} == {}


def test_each_reference_is_kept_or_waived(books):
    summary, book = books
    lost = {}
    for clause in book.clauses:
        ours = summary[clause.id]
        kept = {*ours.waived, *ours.changes, *(edge.target for edge in (*ours.links(), *ours.exception_to))}
        printed = {k.target for block in clause.blocks for k in block.links if k.origin != "detected"}
        lost[clause.id] = printed - kept
    assert {id: found for id, found in lost.items() if found} == {}


def test_each_waiver_gives_its_reason():
    lines = (
        line
        for file in ROOT.glob("source_rules/*/clauses/*.md")
        for line in file.read_text("utf-8").split("\n")
    )
    assert [line for line in lines if "*Waived:*" in line and not line.rstrip(".").endswith(")")] == []


def word_runs(file):
    words = re.findall(r"[a-z]{2,}", file.read_text("utf-8", "ignore").lower())
    return zip(*(words[start:] for start in range(RUN)), strict=False)


def project_files(folder):
    for path in folder.iterdir():
        if not NOT_OURS.fullmatch(path.name):
            yield from project_files(path) if path.is_dir() else [path]


def test_no_file_shares_ten_words_in_a_row_with_a_book(shared):
    kinds = ("rulebooks/*.txt", "fourth-edition/*.txt", "outside/*.txt", "outside/*.md")
    books = [book for kind in kinds for book in shared.glob(kind)]
    printed = {hash(run) for book in books for run in word_runs(book)}
    copied = [
        f"{file.relative_to(ROOT)}: {' '.join(run)}"
        for file in project_files(ROOT)
        for run in word_runs(file)
        if hash(run) in printed
    ]
    assert copied == []
