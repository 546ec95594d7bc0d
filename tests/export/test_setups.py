"""Each game with each of its modules out, and with all out. The summaries also with each pair out."""

from itertools import combinations

import pytest

from kg.export.assembly import assemble
from kg.export.book import Locator, Span, passages, plain
from kg.export.typesetter import anchor, scrubbed
from kg.library import shelf_of
from kg.modules import choose
from kg.trimming import trimmed_blocks

GAMES = ("hf2", "hf3", "hf4", "sc")


def setups(modules, pairs):
    names = [module.id for module in modules]
    sizes = (0, 1, 2, len(names)) if pairs else (0, 1, len(names))
    removals = (out for size in sizes for out in combinations(names, size))
    return {setup.on: setup for setup in (choose(modules, ["all"], out) for out in removals)}.values()


def spans(body):
    return (span for passage in passages(body) for cell in passage.cells for span in cell)


def links(book):
    for section in book.sections:
        yield from spans(section.body + section.summary)
        for aside in section.asides:
            yield from (*aside.lead, *spans(aside.body))
    for term in book.glossary:
        yield from (*term.see, *spans(term.body))
    yield from spans(book.front + book.back)
    yield from (locator for subject in book.subjects for locator in subject.locators)


def targets(book):
    return {link.anchor if isinstance(link, Locator) else link.target for link in links(book)} - {None}


def book_of(library, game, without):
    index = shelf_of(library).index(game)
    return assemble(index, choose(index.rulebook.modules, (), without))


def section(book, id):
    return next(section for section in book.sections if section.id == id)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("texts", ["library", "official"])
def test_no_setup_has_a_dead_link_or_loses_a_clause(request, texts, game):
    index = shelf_of(request.getfixturevalue(texts)).index(game)
    seen = set()
    for setup in setups(index.rulebook.modules, pairs=texts == "library"):
        book = assemble(index, setup)
        kept = [clause for clause in index.rulebook.clauses if index.in_play(clause.id, setup)]
        ids = {clause.id for clause in kept}
        assert [section.id for section in book.sections] == [clause.id for clause in kept], setup
        assert targets(book) <= {section.anchor for section in book.sections}, setup
        for clause, set_out in zip(kept, book.sections, strict=True):
            blocks = [block for block in trimmed_blocks(clause.blocks, setup) if block.text.strip()]
            assert len(blocks) == len(list(passages(set_out.body))), (setup, clause.id)
            if any(k.kind == "clause" and k.target not in ids for block in blocks for k in block.links):
                assert any("not in play" in (span.gloss or "") for span in spans(set_out.body)), clause.id
        seen |= ids
    assert seen == set(index.rulebook.by_id)


@pytest.mark.parametrize("game", GAMES)
def test_the_whole_book_keeps_every_word(official, game):
    index = shelf_of(official).index(game)
    for clause, set_out in zip(index.rulebook.clauses, assemble(index, None).sections, strict=True):
        said = " ".join(plain(cell) for passage in passages(set_out.body) for cell in passage.cells)
        assert said.split() == scrubbed(clause.text).split(), clause.id


def test_removing_a_module_removes_those_that_need_it_and_says_so(library):
    modules = dict(book_of(library, "hf4", ["module-1"]).cover.modules)
    assert "Futures (needs Module 1: Terawatt)" in modules["Left out"]


def test_a_rule_for_a_missing_module_stands_beside_the_clause_that_it_changes(library):
    def changes(without):
        asides = section(book_of(library, "hf3", without), "H1.5").asides
        return [aside for aside in asides if aside.kind == "change"]

    (change,) = changes(["freighter"])
    assert (change.label, change.lead[0]) == ("Without Freighters", Span("R2.3", "R2.3"))
    assert change.body
    assert changes(["combat"]) == []


def test_a_term_that_is_left_unused_goes(library):
    def terms(without):
        return {term.name for term in book_of(library, "hf3", without).glossary}

    assert "Dirtside" in terms(["combat"]) - terms(["bernal"])


def test_ids_that_differ_have_anchors_that_differ():
    ids = ["M1.5.1", "M1.5.1~2", "2.1(a)", "2.1a", "2.1_28_a"]
    assert len(set(map(anchor, ids))) == len(ids)


@pytest.mark.parametrize(
    ("without", "depths"), [(["colonist"], [1]), (["freighter"], [0]), (["freighter", "colonist"], [])]
)
def test_a_clause_of_two_modules_stays_with_either(library, without, depths):
    index = shelf_of(library).judge("hf2").index
    book = assemble(index, choose(index.rulebook.modules, [], without))
    assert [section.depth for section in book.sections if section.id == "18.5"] == depths


def test_a_reason_that_names_a_module_that_is_out_is_left_unsaid(library):
    def remarks(without):
        book = book_of(library, "hf3", without)
        return " ".join(plain(a.lead) for s in book.sections for a in s.asides if a.label == "Exception")

    assert "Bernal" in remarks(["combat"])
    assert "Bernal" not in remarks(["bernal"])
    assert "Kreutz Sungrazer" in remarks(["bernal"])
