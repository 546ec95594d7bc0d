"""Seeded nonsense rulebooks with headings and no numbers, set in the ways that real ones are."""

import json
import random
import textwrap
from typing import NamedTuple

from tests.parse.printing import saved, typeset

THINGS = ("Barge", "Lantern", "Warden", "Caravan", "Beacon", "Ferry", "Garrison", "Windmill", "Scout")
TOPICS = ("Tolls", "Repairs", "Markets", "Weather", "Patrols", "Festivals", "Raids", "Supply")
SENTENCES = (
    "Each {} pays {} coins to the nearest harbour, or half as many in winter.",
    "A {} may move {} spaces along the river before it has to stop for the night.",
    "When the {} is unloaded, its owner draws {} cards and keeps one of them.",
    "No {} carries more than {} crates, whatever its owner has promised.",
)
STEPS = ("Roll the dice for the wind.", "Move your barge downstream.", "Pay the toll at the lock.")
TITLE = "Barges and Beacons"


class Section(NamedTuple):
    title: str
    depth: int
    paragraphs: list
    """Steps are paragraphs that open with their number."""


def invent(seed, count=10):
    chance = random.Random(seed)
    titles = chance.sample([f"{thing} {topic}" for thing in THINGS for topic in TOPICS], count)

    def paragraph():
        sentences = chance.choices(SENTENCES, k=chance.randint(1, 4))
        return " ".join(one.format(chance.choice(THINGS).lower(), chance.randint(2, 30)) for one in sentences)

    def section(at, title):
        steps = [f"{n}. {step}" for n, step in enumerate(STEPS, 1)] * (chance.random() < 0.4)
        cites = [f"For the rest, see {chance.choice([one for one in titles if one != title])}."]
        return Section(title, int(at % 3 > 0), [paragraph(), *steps, " ".join([paragraph(), *cites])])

    return [section(at, title) for at, title in enumerate(titles)]


def _set(book, heading, paragraph=str):
    return [line for one in book for line in (heading(one), *map(paragraph, one.paragraphs))]


def _capitals(section):
    return section.title if section.depth else section.title.upper()


def _printed_lines(book, width=60):
    return [line for text in _set(book, _capitals) for line in textwrap.wrap(text, width)]


def spaced(book):
    return "\n\n".join([TITLE, *_set(book, _capitals)]).encode()


def sentence_case(book):
    return "\n".join([TITLE, *_set(book, lambda one: one.title.capitalize())]).encode()


def underlined(book):
    lines = _set(book, lambda one: f"{one.title}\n{'=-'[one.depth] * len(one.title)}")
    return "\n\n".join([TITLE, *lines]).encode()


def run_in(book):
    sections = (f"{one.title.upper()}: " + "\n".join(one.paragraphs) for one in book)
    return "\n\n".join([TITLE, *sections]).encode()


def pages(book):
    """As copied out of a PDF: wrapped, with no blank lines, and a mark at the top of each page."""
    lines = [TITLE, *_printed_lines(book)]
    sheets = enumerate(("\n".join(lines[at : at + 31]) for at in range(0, len(lines), 31)), 1)
    return "".join(f"--- Page {number} ---\n{sheet}\n" for number, sheet in sheets).encode()


def markdown(book):
    contents = "\n".join(f"- [{one.title}](#here)" for one in book)
    sections = _set(book, lambda one: f"{'#' * (one.depth + 2)} {one.title}")
    return "\n\n".join([f"# {TITLE}", "## Contents", contents, *sections]).encode()


def _page(book, heading, sheet=""):
    body = "".join(_set(book, heading, lambda text: f"<p>{text}</p>"))
    return f"<html><style>{sheet}</style><h1>{TITLE}</h1>{body}".encode()


def bold_page(book):
    return _page(book, lambda one: f"<p><b>{_capitals(one)}</b></p>")


def styled_page(book):
    sheet = ".c0{font-size:20pt}.c1{text-decoration:underline}"
    return _page(book, lambda one: f'<p><span class="c{one.depth}">{one.title}</span></p>', sheet)


def converted_page(book):
    """As a converter from PDF writes it: an element for each printed line, with its place and size."""
    sizes = {_capitals(one): 18 - 3 * one.depth for one in book} | {TITLE: 30}
    placed = (
        f'<p style="top:{60 + at % 40 * 17}pt;left:80pt;font-size:{sizes.get(line, 12)}pt">{line}'
        for at, line in enumerate([TITLE, *_printed_lines(book)])
    )
    return f"<html><body>{''.join(placed)}".encode()


def word(book):
    """With no styles: the author has only changed the type."""
    import docx

    document = docx.Document()
    document.add_heading(TITLE, 0)
    for section in book:
        run = document.add_paragraph().add_run(section.title)
        run.underline, run.font.size = bool(section.depth), None if section.depth else docx.shared.Pt(16)
        for text in section.paragraphs:
            document.add_paragraph(text)
    return saved(document)


def pdf(book):
    source = """
    #set page(paper: "a5", columns: 2, numbering: "1")
    #set text(size: 8pt)
    #text(size: 20pt, sys.inputs.title)
    #for (title, depth, paragraphs) in json(bytes(sys.inputs.book)) {
      heading(level: 2 * depth + 1, title)
      for words in paragraphs { par(words) }
    }"""
    return typeset(source, title=TITLE, book=json.dumps(book))


FORMATS = {
    "spaced.txt": spaced,
    "sentence-case.txt": sentence_case,
    "underlined.txt": underlined,
    "run-in.txt": run_in,
    "pages.txt": pages,
    "markdown.md": markdown,
    "bold.html": bold_page,
    "styled.html": styled_page,
    "converted.html": converted_page,
    "word.docx": word,
    "columns.pdf": pdf,
}
FLAT = ("sentence-case.txt", "run-in.txt")
"""Those that set all headings alike."""
