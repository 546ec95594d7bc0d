"""The real books in ../shared: the four official texts, and those that Tablejudge has never seen."""

import html
import tomllib

import pytest

from kg.library import digests, shelf_of
from kg.parse import ids, parse_book, recognise
from kg.parse.wording import squash
from kg.read import read
from tests.parse.parsing import cited, lost_words, parse
from tests.parse.printing import saved, typeset

GAMES = ("hf4", "hf3", "hf2", "sc")
OUTSIDE = ("law-of-root", "magic-cr", "wca-regulations", "wfdf-beach")


def key(shared, game):
    return tomllib.loads((shared / "key" / game / "structure.toml").read_text("utf-8"))


def own_text(clause):
    return squash(" ".join([clause["title"], clause["text"], *(note["text"] for note in clause["notes"])]))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("text", ["library", "official"])
def test_clauses_titles_and_links_are_those_of_the_key(request, shared, text, game):
    library, right = request.getfixturevalue(text), key(shared, game)
    found = {clause["id"] for clause in library.clauses(game)["clauses"]}
    assert found.issuperset(right["clauses"])
    # That key is of Module 3 alone, and what it cites in the other books of the edition are clauses too.
    elsewhere = {id for id in found if game == "hf4" and not id.startswith("3")}
    assert (found - elsewhere).isdisjoint(right["not_clauses"])

    def listed(id, field):
        clause = library.clause(f"{game}:{id}")
        cites = {ref.removeprefix(f"{game}:") for ref in clause["references"]} & elsewhere
        return {ref.removeprefix(f"{game}:") for ref in clause[field]} | (
            cites if field == "external" else set()
        )

    for row in right["title"]:
        assert squash(library.clause(f"{game}:{row['id']}")["title"]) == squash(row["title"])
    for table, field in (
        ("reference", "references"),
        ("external", "external"),
        ("exception", "exception_to"),
    ):
        assert [
            row for row in right[table] if listed(row["from"], field).isdisjoint(row["to"].split("|"))
        ] == []
    for row in right["not_reference"]:
        assert row["text"] not in listed(row["from"], "references") | listed(row["from"], "external")


@pytest.mark.parametrize("game", GAMES)
def test_official_clauses_end_where_the_key_says(official, shared, game):
    for row in key(shared, game)["contains"]:
        assert squash(row["words"]) in own_text(official.clause(f"{game}:{row['id']}"))
        if "not_in" in row:
            assert squash(row["words"]) not in own_text(official.clause(f"{game}:{row['not_in']}"))


@pytest.mark.parametrize("game", GAMES)
def test_an_official_text_raises_no_doubt_and_loses_no_line(official, game):
    ruleset = shelf_of(official).ruleset(game)
    assert (ruleset.index().rulebook.doubts, ruleset.index().changed) == ((), frozenset())
    lines = ruleset.lines()
    assert not lost_words(lines, parse_book(lines, ruleset.manifest), ruleset.manifest)


@pytest.mark.parametrize("game", GAMES)
def test_an_official_text_is_read_without_its_manifest(shared, game):
    found = parse((shared / "rulebooks" / f"{game}.txt").read_bytes())
    assert found.by_id.keys() >= set(key(shared, game)["clauses"])


def as_word(paragraphs):
    import docx

    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    return saved(document)


def as_pdf(paragraphs):
    source = (
        '#set page(columns: 2, numbering: "1")\n#for words in sys.inputs.book.split("\\n") { par(words) }'
    )
    return typeset(source, book="\n".join(paragraphs))


CONVERTERS = {
    "rules.md": lambda paragraphs: "\n\n".join(["# Rules", *paragraphs]).encode(),
    "rules.html": lambda paragraphs: "".join(f"<p>{html.escape(one)}</p>" for one in paragraphs).encode(),
    "rules.docx": as_word,
    "rules.pdf": as_pdf,
}


@pytest.mark.parametrize("name", CONVERTERS)
def test_an_official_text_is_recognised_unchanged_in_another_format(library, shared, name):
    shelf = shelf_of(library)
    paragraphs = [line for line in (shared / "rulebooks" / "hf4.txt").read_text("utf-8").splitlines() if line]
    lines = read(CONVERTERS[name](paragraphs), name)
    assert recognise(lines, [(index.manifest, index.rulebook) for index in shelf.indexes()]) == "hf4"
    game = shelf.games["hf4"]
    books = [book for book in game.manifest.books if book.id == "module-3"]
    assert not any(digests.differences(game.text(digests.FILE), parse_book(lines, game.manifest), books))


@pytest.mark.parametrize("name", OUTSIDE)
def test_an_outside_book(shared, name):
    right = tomllib.loads((shared / "outside" / f"{name}.toml").read_text("utf-8"))
    data = (shared / "outside" / right["file"]).read_bytes()
    book = parse(data, right["file"])
    # That sample's count leaves out the headings of the articles, which we keep as clauses.
    numbered = [clause for clause in book.clauses if not ids.is_named(clause.id)]
    counted = [clause for clause in numbered if clause.parent or name != "wca-regulations"]
    assert len(counted) == right["clause_count"]
    assert book.by_id.keys() >= set(right["clauses"])
    assert [row for row in right["contains"] if row["words"] not in book.by_id[row["id"]].text] == []
    assert [row for row in right["reference"] if row["to"] not in cited(book.by_id[row["from"]])] == []
    assert not lost_words(read(data, right["file"]), book)
