"""A player aid as HTML, Markdown or PDF."""

from collections.abc import Iterator, Sequence

from kg.export.aid.assembly import assemble_aid
from kg.export.aid.sheet import Aid, Entry
from kg.export.markdown import escaped
from kg.graph.index import Index
from kg.modules import Setup


def write_aid(index: Index, setup: Setup | None, format: str, paper: str) -> bytes:
    aid = assemble_aid(index, setup)
    if format == "pdf":
        from kg.export.pdf import write_pdf

        return write_pdf(lambda: aid, paper)
    if format == "html":
        from kg.export.html import write_aid_html

        return write_aid_html(aid, paper)
    return ("\n\n".join(_markdown(aid)) + "\n").encode()


def _markdown(aid: Aid) -> Iterator[str]:
    yield f"# {escaped(aid.title)}: player aid"
    yield from map(escaped, (aid.notice, *aid.setup))
    for part in aid.parts:
        yield f"## {part.title}"
        rows = [
            (f"**{escaped(entry.name)}**", _words(entry), escaped(entry.clause)) for entry in part.entries
        ]
        yield _table([("What", "Rule", "Clause"), *rows])
    for chart in aid.charts:
        yield f"## {escaped(chart.title)} ({escaped(chart.clause)})"
        yield _table([[escaped(cell) for cell in row] for row in chart.rows])
        yield escaped(chart.caveat)
    yield escaped(aid.credits)


def _words(entry: Entry) -> str:
    text = "".join(
        f"**{words.text}** (book: {words.book_value})" if words.book_value else escaped(words.text)
        for words in entry.words
    )
    return f"{text} *{entry.house_rules}*" if entry.house_rules else text


def _table(rows: Sequence[Sequence[str]]) -> str:
    head, *rest = rows
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rest))
