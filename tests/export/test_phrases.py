"""Words inside a summary's sentence that leave with their module."""

import re
from itertools import combinations

import pytest

from kg.errors import BadInput
from kg.export.selection import select
from kg.library import shelf_of
from kg.manifest import read_manifest
from kg.modules import choose
from kg.parse.summaries.summary import parse_summary
from kg.trimming import trimmed_blocks

MANIFEST = read_manifest(
    'id = "harbour"\ntitle = "Harbour"\n[numbering]\nforms = ["1.1"]\n'
    '[[module]]\nid = "tugs"\n[[module]]\nid = "cranes"\n'
)
FLEET = "Move {a barge, [if tugs] a tug or [if cranes] a crane}."
BROKEN_SENTENCE = re.compile(r"  | [,.;:)]|[,;:(][,.;)]|^[ ,.]|\. [a-z]|\.\.|\w\(|^$")


def read(source, *without):
    book = parse_summary(MANIFEST, [f"## 1.1 Moving\n\n{source}\n\n## 1.2 Towing\n\nTow one barge."])
    [block] = trimmed_blocks(book.clauses[0].blocks, choose(MANIFEST.modules, (), without))
    return block


@pytest.mark.parametrize(
    ("source", "without", "reads"),
    [
        (FLEET, [], "Move a barge, a tug or a crane."),
        (FLEET, ["tugs"], "Move a barge or a crane."),
        (FLEET, ["cranes"], "Move a barge or a tug."),
        (FLEET, ["tugs", "cranes"], "Move a barge."),
        ("{[if tugs] Tugs, barges and ferries} float.", ["tugs"], "Barges and ferries float."),
        ("Move a barge{if tugs: or tug}.", ["tugs"], "Move a barge."),
        ("Use {if tugs:a tug//oars}.", ["tugs"], "Use oars."),
        ("Use {if tugs:a tug//oars}.", [], "Use a tug."),
        ("Sail.{if tugs: Tow{if cranes: or lift} one.} Stop.", ["cranes"], "Sail. Tow one. Stop."),
        ("Sail.{if tugs: Tow{if cranes: or lift} one.} Stop.", ["tugs"], "Sail. Stop."),
    ],
)
def test_a_sentence_reads_as_if_the_module_did_not_exist(source, without, reads):
    assert read(source, *without).text == reads


def test_links_move_with_their_words_and_leave_with_them():
    block = read("{if tugs:Tugs (1.1) tow. }See 1.2.", "tugs")
    assert [(block.text[link.start : link.end], link.target) for link in block.links] == [("1.2", "1.2")]


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("Move{if tugs: a tug.", "brace is not closed"),
        ("Move{if tug: a tug}.", "no module 'tug'"),
        ("Move {a barge}.", "Write braces as"),
        ("Move [if tugs] a tug.", "must open its paragraph"),
        ("Move {if tugs:a tug//{if cranes:a crane}}.", "after // cannot hold braces"),
    ],
)
def test_an_authoring_mistake_is_named(source, says):
    with pytest.raises(BadInput, match=says):
        read(source)


@pytest.mark.parametrize("game", ["hf4", "hf3", "hf2"])
def test_no_setup_leaves_a_broken_sentence(library, game):
    index, broken = shelf_of(library).index(game), set()
    book = index.rulebook
    owned = [(index.condition(c.id), (*c.blocks, *(n.block for n in c.notes))) for c in book.clauses]
    owned += [(term.condition, term.blocks) for term in book.terms]
    owned = [(condition, [block for block in blocks if block.phrases]) for condition, blocks in owned]
    names = [module.id for module in book.modules]
    outs = (out for size in range(len(names) + 1) for out in combinations(names, size))
    for setup in {choose(book.modules, ["all"], out) for out in outs}:
        for block in (block for condition, blocks in owned if setup.allows(condition) for block in blocks):
            allowed = len(BROKEN_SENTENCE.findall(block.text))
            texts = (kept.text for kept in trimmed_blocks([block], setup))
            broken |= {text for text in texts if len(BROKEN_SENTENCE.findall(text)) > allowed}
    assert sorted(broken) == []


@pytest.mark.parametrize(
    ("game", "module", "word"),
    [
        ("hf3", "bernal", "Bernal|Dirtside"),
        ("hf3", "colonist", "Colonist"),
        ("hf3", "freighter", "Mobile Factor"),
        ("hf3", "gw-thruster", "GW"),
        ("hf3", "endgame", "Futures"),
        ("hf2", "bernal", "Bernal|Dirtside"),
    ],
)
def test_the_text_in_play_hardly_names_a_module_that_is_out(library, game, module, word):
    index = shelf_of(library).index(game)
    book = select(index, choose(index.rulebook.modules, (), [module]))
    text = " ".join(entry.text for entry in (*book.clauses, *book.terms))
    assert len(re.findall(word, text, re.IGNORECASE)) <= 3


@pytest.mark.parametrize("format", ["md", "ttl"])
def test_editorial_notes_can_be_left_out(library, format):
    index = shelf_of(library).index("sc")
    notes = {note.kind: note.block.text[:30] for clause in index.rulebook.clauses for note in clause.notes}
    full, plain = (library.export("sc", format, editorial_notes=kept).decode() for kept in (True, False))
    assert (notes["unclear"] in full, notes["unclear"] in plain) == (True, False)
    assert notes["example"] in plain
