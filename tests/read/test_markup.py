"""Markdown and HTML."""

import pytest

from kg.read import read


def shown(source, name):
    return [(line.kind, line.text) for line in read(source.encode(), name) if line.text]


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("## 1.1 Wind {#wind}", [("heading", "1.1 Wind")]),
        ("1.1 See [rule 2](#two), *not* `3`.", [("text", "1.1 See rule 2, not 3.")]),
        ("# A\n\n1. One\n1. Two", [("heading", "A"), ("item", "1. One"), ("item", "2. Two")]),
        ("- 4a) Sit.\n    - 4a1) Stay.", [("item", "4a) Sit."), ("item", "4a1) Stay.")]),
        ("| Hex | Cost |\n|---|---|\n| Wood | 2 |", [("row", "Hex\tCost"), ("row", "Wood\t2")]),
        ("**1.1** Score 2*3*4.\n1.2 Stop.", [("text", "1.1 Score 2*3*4."), ("text", "1.2 Stop.")]),
        ("**1.1** A kite that is\ntangled falls.", [("text", "1.1 A kite that is tangled falls.")]),
        ("---\ntitle: Kites\n---\n1.1 ~~Old~~ New", [("heading", "Kites"), ("text", "1.1 New")]),
        ("**1.1** Give <player> a card.", [("text", "1.1 Give <player> a card.")]),
    ],
)
def test_markdown(source, lines):
    assert shown(source, "rules.md") == lines


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("<nav>1.1 Home</nav><script>1.2</script><p>1.1 Go &amp; see", [("text", "1.1 Go & see")]),
        ("<ol start=4><li>Go<ol type=a><li>Run</ol></ol>", [("item", "4. Go"), ("item", "a. Run")]),
        (
            "<style>li:before{content:counters(n,'.')}</style><ol><li>Go<ol><li>Run</ol></ol>",
            [("item", "1. Go"), ("item", "1.1. Run")],
        ),
        ("<p>4.1<sup>2</sup> Go", [("text", "4.1² Go")]),
        ("<p>1.1 Go.<br>1.2 Stop.", [("text", "1.1 Go."), ("text", "1.2 Stop.")]),
        (
            "<table><tr><th colspan=2>Hex<th>Cost<tr><td>a<td>b<td>2",
            [("row", "Hex\t\tCost"), ("row", "a\tb\t2")],
        ),
        (
            "<table><tr><td>1.1<td>A table may only lay the rules out on the page.</table>",
            [("text", "1.1 A table may only lay the rules out on the page.")],
        ),
        (
            '<p style="top:10px;left:5px">1.1</p><p style="top:10px;left:40px">Kites are tan\u00ad</p>'
            '<p style="top:24px;left:40px">gled here.</p>',
            [("text", "1.1 Kites are tangled"), ("text", "here.")],
        ),
    ],
)
def test_html(source, lines):
    assert shown(f"<html>{source}", "rules.html") == lines


def test_content_decides_the_format_and_not_the_name():
    assert shown("<!doctype html><h1>Kites</h1>", "rules.txt") == [("heading", "Kites")]
    assert shown("1.1 Keep 3 < 4.", "rules.pdf") == [("text", "1.1 Keep 3 < 4.")]
