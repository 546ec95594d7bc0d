import os
import re
import subprocess
import sys
from importlib.resources import files

import pypdfium2
import pyshacl
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from rdflib import Graph

from kg.errors import BadInput, Busy, TooLarge
from kg.export import FORMATS, pdf
from kg.export.selection import select
from kg.graph.triples import EMAIL
from kg.library import shelf_of
from kg.library.reading import setup_of
from kg.manifest import read_manifest
from kg.parse import infer_manifest, parse_book
from kg.read import read
from tests.export.awkward import ADDRESS, LOOKS_LIKE_MARKUP

TABLES = [("hf2", ["bernal"]), ("hf3", ["combat", "freighter"]), ("hf4", ["module-1"]), ("sc", [])]
DIGEST = """
import hashlib, sys
from kg.library import Library
for format in sys.argv[2:]:
    print(hashlib.sha256(Library(sys.argv[1]).export("sc", format, with_=["default"])).hexdigest())
"""


def page_of(data, format):
    return BeautifulSoup(MarkdownIt().render(data.decode()) if format == "md" else data, "html.parser")


def shown(data, format):
    """The words that a reader sees."""
    if format == "pdf":
        text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data))
    else:
        text = page_of(data, format).get_text()
    return " ".join(text.split())


@pytest.mark.parametrize("format", ["html", "md", "pdf"])
def test_text_that_looks_like_markup_stays_text(awkward, format):
    text = shown(awkward.export("awkward", format), format)
    assert [words for words in LOOKS_LIKE_MARKUP if words not in text] == []
    assert "Made by Kim Oar." in text
    assert "Send them to [address removed]" in text
    assert "no such clause" in text


@pytest.mark.parametrize("format", ["html", "md", "ttl", "jsonld"])
def test_an_export_has_the_credits_and_no_address(awkward, official, format):
    assert ADDRESS.encode() not in awkward.export("awkward", format)
    text = official.export("hf2", format).decode()
    assert "Phil Eklund" in text
    assert not EMAIL.search(text.replace("\\", ""))


def test_the_same_input_gives_the_same_bytes_in_any_process(library):
    def digests(seed):
        command = [sys.executable, "-c", DIGEST, str(library.home), *FORMATS]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}).split()

    first = digests("1")
    assert len(set(first)) == len(FORMATS)
    assert first == digests("2")


@pytest.mark.parametrize("format", ["html", "md"])
def test_every_link_leads_to_a_place_in_the_same_file(official, format):
    page = page_of(official.export("hf4", format, without=["module-1"]), format)
    places = [tag["id"] for tag in page.select("[id]")]
    assert len(places) == len(set(places))
    assert {link["href"] for link in page.select("a[href]")} <= {f"#{place}" for place in places}
    assert [tag for tag in page.select("[src], link[href]") if tag.get("href") != "data:,"] == []


@pytest.mark.parametrize(("game", "without"), TABLES)
@pytest.mark.parametrize("texts", ["library", "official"])
def test_markdown_parses_back_to_the_same_clauses(request, texts, game, without):
    def facts(book):
        return [(c.id, c.title, c.parent, c.text.split()) for c in book.clauses if "address" not in c.text]

    library = request.getfixturevalue(texts)
    index = shelf_of(library).index(game)
    kept = select(index, setup_of(index, (), without))
    lines = read(library.export(game, "md", without=without), "book.md")
    again = parse_book(lines, read_manifest(infer_manifest(lines, "book")))
    assert list(again.by_id) == list(kept.by_id)
    assert facts(again) == [row for row in facts(kept) if not EMAIL.search(" ".join(row[3]))]


@pytest.mark.parametrize(("format", "syntax"), [("ttl", "turtle"), ("jsonld", "json-ld")])
def test_graphs_pass_the_shapes(official, format, syntax):
    graph = Graph().parse(data=official.export("hf2", format, without=["bernal"]), format=syntax)
    shapes = Graph().parse(data=(files("kg.graph") / "shapes.ttl").read_text("utf-8"), format="turtle")
    conforms, _, report = pyshacl.validate(graph, shacl_graph=shapes)
    assert conforms, report
    assert len(graph) > 1000


def test_a_pdf_has_a_title_page_bookmarks_running_heads_and_an_index(library):
    document = pypdfium2.PdfDocument(library.export("hf4", "pdf", without=["module-1"], paper="letter"))
    pages = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
    bookmarks = [mark.get_title() for mark in document.get_toc()]
    assert document[0].get_size() == (612, 792)
    assert "Futures (needs Module 1: Terawatt)" in pages[0]
    assert "Phil Eklund" in pages[0]
    assert {"Contents", "3D8 Combat", "Glossary", "Index"} <= {
        title.partition(" (")[0] for title in bookmarks
    }
    assert any(re.search(r"\b3A\w* – 3A\w+", page) for page in pages)


def test_a_pdf_is_refused_while_the_limit_is_reached(awkward, monkeypatch):
    def one_more(document):
        return awkward.export("awkward", "pdf")

    with monkeypatch.context() as patched, pytest.raises(Busy, match="limit of 2 PDF exports"):
        patched.setattr(pdf, "_compiled", one_more)
        one_more(None)
    assert awkward.export("awkward", "pdf").startswith(b"%PDF")


def test_a_slow_pdf_is_stopped(awkward, monkeypatch):
    monkeypatch.setattr(pdf, "SECONDS", 0.001)
    with pytest.raises(TooLarge, match="Export HTML instead"):
        awkward.export("awkward", "pdf")


@pytest.mark.parametrize(
    ("options", "message"),
    [({"format": "docx"}, "no format"), ({"paper": "a5"}, "no paper"), ({"without": ["oars"]}, "no module")],
)
def test_a_bad_option_is_named(library, options, message):
    with pytest.raises(BadInput, match=message):
        library.export("sc", **options)
