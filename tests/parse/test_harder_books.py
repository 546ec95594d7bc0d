"""The real books that are hardest to read. Each has a model-labelled sample of what is right."""

import tomllib

import pytest

from kg.manifest import read_manifest
from kg.parse import infer_manifest, parse_book
from kg.parse.wording import squash
from kg.read import read
from tests.parse.parsing import cited, lost_words

BOOKS = (
    "barbarossa-berlin", "catan", "conquistador", "here-i-stand", "magic-realm", "ogre", "paths-of-glory",
    "shattered-world", "twilight-struggle", "usau",
)  # fmt: skip


@pytest.mark.parametrize("name", BOOKS)
def test_a_harder_book(shared, name):
    folder = shared / "outside" / "harder"
    right = tomllib.loads((folder / f"{name}.toml").read_text("utf-8"))
    lines = read((folder / right["file"]).read_bytes(), right["file"])
    book = parse_book(lines, read_manifest(infer_manifest(lines, "book")))
    titles = {squash(clause.title) for clause in book.clauses}
    clauses = [id in book.by_id for id in right["clauses"]]
    headings = [squash(title) in titles for title in right.get("headings", [])]
    texts = [squash(row["words"]) in _words(book, row["id"]) for row in right.get("contains", [])]
    links = [row["to"] in cited(book.by_id[row["from"]]) for row in right.get("reference", [])]
    for found in (clauses, headings, clauses + texts + links):
        assert sum(found) >= 0.9 * len(found)
    assert book.by_id.keys().isdisjoint(right.get("not_clauses", []))
    outside = sum(len(block.text) for block in (*book.front, *book.back))
    assert outside < 0.07 * sum(len(line.text) for line in lines)
    assert not lost_words(lines, book)


def _words(book, id):
    clause = book.by_id[id]
    return squash(" ".join([clause.title, clause.text, *(note.block.text for note in clause.notes)]))
