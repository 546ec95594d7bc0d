"""Seeded layouts, whole and mangled, never crash the parser, and never lose a line."""

import contextlib
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.errors import BadInput
from kg.manifest import read_manifest
from kg.parse import infer_manifest, parse_book
from kg.read import read
from tests.parse import invented, printing, unnumbered
from tests.parse.parsing import lost_words

INSERTS = (
    "", "7", "12 Barges and Beacons", "Barges and Beacons 13", "--- Page 3 ---", "SCENARIOS", "Spring Flood",
    "Credits", "Index", "Glossary", "Contents", "A. Load", "B. Sail", "E.1 Rest", "1. Roll.", "2. Add.",
    "(a) Then stop.", "1.1/2 A pilot is free.", "2:1 Harbour", "5-6 Players", "2024-2025", "SETUP: Deal.",
    "Appendix A", "Rules of", "THE", "Example: Ann sails.", "• A crate", "Cost\tMove", "[^1]: So.", "?", "“",
)  # fmt: skip
SETTINGS = (
    "{}",
    "{}",
    "{}",
    "<b>{}</b>",
    "<u>{}</u>",
    '<span style="font-size:18pt">{}</span>',
    "<h2>{}</h2>",
)


def holds_together(data, name):
    lines = read(data, name)
    with contextlib.suppress(BadInput):
        book = parse_book(lines, read_manifest(infer_manifest(lines, "book")))
        places = {clause.id: at for at, clause in enumerate(book.clauses)}
        assert len(places) == len(book.clauses)
        assert all(places[one.parent] < places[one.id] for one in book.clauses if one.parent)
        assert not lost_words(lines, book)
        return book


def mangled_lines(seed):
    """A book's printed lines, with strays put in, and a run of them moved as a mixed-up column is."""
    chance = random.Random(seed)
    if chance.random() < 0.5:
        data = unnumbered.pages(unnumbered.invent(seed, 6))
    else:
        data = printing.pages(invented.invent(chance.choice(list(invented.STYLES)), chapters=2))
    lines = data.decode().replace("\f", "").splitlines()
    for _ in range(chance.randint(0, 25)):
        lines.insert(chance.randint(0, len(lines)), chance.choice(INSERTS))
    start, length, to = chance.randrange(len(lines)), chance.randint(0, 20), chance.randrange(len(lines))
    moved, lines[start : start + length] = lines[start : start + length], []
    return lines[:to] + moved + lines[to:]


@pytest.mark.parametrize("seed", range(40))
def test_mangled_text(seed):
    holds_together("\n".join(mangled_lines(seed)).encode(), "book.txt")


@pytest.mark.parametrize("seed", range(40))
def test_a_mangled_page_made_from_a_pdf(seed):
    chance, placed = random.Random(seed), []
    for at, line in enumerate(mangled_lines(seed)):
        place = f"top:{40 + at % 30 * 15 + chance.choice((0, 0, 6))}pt;left:{50 + at // 30 % 2 * 300}pt"
        placed.append(
            f'<div style="{place}">{chance.choice(SETTINGS * (len(line) < 30) or ["{}"]).format(line)}</div>'
        )
    holds_together(f"<html><body>{''.join(placed)}".encode(), "book.html")


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*INSERTS, *unnumbered.STEPS]), max_size=25),
    st.sampled_from(["\n", "\n\n", "\n## "]),
)
def test_any_run_of_strays(lines, joint):
    holds_together(joint.join(["Barges", *lines]).encode(), "book.txt")
