"""The glossary, the contents and the editions page."""

import pytest

from kg.export.usage import Glossary
from kg.model import Block, Term
from web.app import create_app

TERMS = Glossary(
    (
        Term("Round", (Block("One turn for each player."),)),
        Term("Turn", (Block("A player's moves."),)),
        Term("Scrap", (Block("To take a card out of play."),)),
        Term("Cube, Large", (Block("A marker."),)),
    )
)


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Round the total up.", []),
        ("Halve it and round down.", []),
        ("The owner turns it over.", []),
        ("You may turn one card.", []),
        ("Each bids in turn.", []),
        ("After three turns the round ends.", ["turns", "round"]),
        ("On each turn a card is drawn.", ["turn"]),
        ("You may scrap the large cube.", ["scrap", "large cube"]),
    ],
)
def test_a_term_is_linked_only_in_its_own_sense(text, linked):
    assert [text[use.start : use.end] for use in TERMS.find(text)] == linked


def test_the_glossary_has_letters_and_a_filter(visit):
    page = visit("/hf3/glossary")
    letters = {link.text: page.select_one(link["href"]) for link in page.select(".letters a")}
    assert letters["B"].h3.text.startswith("B")
    names = [term["data-names"] for term in visit("/hf3/glossary?q=THRUST").select(".definition")]
    assert len(names) > 2
    assert all("thrust" in name for name in names)
    assert not visit("/hf3/glossary?q=zzz").select_one("#no-terms").has_attr("hidden")


def test_glossary_entries_say_whose_words_they_hold(visit, official):
    assert all("Unofficial summary" in term.text for term in visit("/sc/glossary").select(".definition"))
    page = create_app(official).test_client().get("/hf3/glossary").text
    assert "Official text" in page
    assert page.count("Unofficial summary") > 0
    assert b"model-written entry" in official.export("hf3", "md")


def test_the_contents_go_as_deep_as_the_book(visit):
    assert visit("/hf3/").select_one('#_contents details details details a[href="#H5.4.1"]')


def test_counterparts_are_gathered_by_edition(visit):
    page = visit("/hf2/14.7/editions")
    assert len(page.select(".editions .clause")) > 20
    assert len(page.select(".editions article")) <= 3
    assert visit("/hf2/14.7").select_one('article a[href="/hf2/14.7/editions"]')
