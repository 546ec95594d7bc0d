"""An invented book in each format, with a contents list before it and an index after it."""

import html
import io
import json
import re
import textwrap
from typing import NamedTuple

from tests.parse.invented import CHART

PREFACE = "These rules were made up for testing, and nobody should try to play them."
TYPST = """
#let book = json(bytes(sys.inputs.book))
#set page(paper: "a5", margin: 14mm, columns: book.columns, numbering: "1", header: emph(book.title))
#set text(size: 7.5pt, hyphenate: true)
#set par(justify: book.columns > 1)
#for (kind, label, title, words, depth) in book.parts {
  if kind == "heading" { heading(level: depth + 1, (label + " " + title).trim()) }
  else if kind == "entry" { block[#label #title #box(width: 1fr, repeat[.]) #words] }
  else if kind == "bullet" { list(words) }
  else if kind == "chart" { block(breakable: false, table(columns: 3, ..book.chart.flatten())) }
  else { pad(left: depth * 4pt, par[#if title == "" { label } else { strong(label + " " + title) } #words]) }
}
"""


class Part(NamedTuple):
    kind: str
    label: str = ""
    title: str = ""
    words: str = ""
    depth: int = 0

    @property
    def text(self):
        return " ".join(filter(None, self[1:4]))


def parts(book):
    yield Part("heading", title=book.title)
    yield Part("text", words=PREFACE)
    if book.contents:
        yield Part("heading", title="Contents")
    for at, rule in enumerate(book.contents):
        yield Part("entry", rule.label, rule.title, str(2 + at // 3), rule.depth)
    for rule in book.rules:
        rest = rule.paragraphs
        if rule.is_heading:
            yield Part("heading", rule.label, rule.title, depth=rule.depth)
        else:
            yield Part("text", rule.label, rule.title and f"{rule.title}.", rest[0], rule.depth)
            rest = rest[1:]
        yield from (Part("text", words=words, depth=rule.depth) for words in rest)
        yield from (Part("bullet", words=words, depth=rule.depth) for words in rule.bullets)
        yield from [Part("chart")] * rule.has_chart
    yield Part("heading", title="Index")
    yield from (Part("text", words=f"{title}, {id}") for title, id in book.index)


def _text(part):
    if part.kind == "chart":
        return "\n".join("   ".join(row) for row in CHART)
    return f"• {part.words}" if part.kind == "bullet" else part.text


def text(book):
    return "\n\n".join(map(_text, parts(book))).encode()


def _wrapped(book, width):
    return [
        line for part in parts(book) for row in _text(part).split("\n") for line in textwrap.wrap(row, width)
    ]


def pages(book, width=64, height=45):
    """As copied out of a PDF: wrapped, with no blank lines, and a foot and a head between pages."""
    lines = _wrapped(book, width)
    sheets = ("\n".join(lines[at : at + height]) for at in range(0, len(lines), height))
    return "".join(f"{sheet}\n{n}\n\f{book.title} Rules\n" for n, sheet in enumerate(sheets, 1)).encode()


def indented(book):
    def fill(part):
        margin = "   " * part.depth
        hang = margin + " " * (len(part.label) + bool(part.label))
        rows = _text(part).split("\n")
        return "\n".join(
            textwrap.fill(row, 78, initial_indent=margin, subsequent_indent=hang) for row in rows
        )

    return "\n\n".join(map(fill, parts(book))).encode()


def markdown(book):
    def write(part):
        if part.kind == "heading":
            return f"{'#' * (part.depth + 1)} {part.text}"
        if part.kind == "chart":
            return "\n".join(f"| {' | '.join(row)} |" for row in (CHART[0], ["---"] * 3, *CHART[1:]))
        if part.kind in ("bullet", "entry"):
            return f"- {part.text}"
        return f"**{part.label} {part.title}** {part.words}" if part.title else part.text

    return "\n\n".join(map(write, parts(book))).encode()


def web_page(book):
    def write(part):
        if part.kind == "heading":
            return f"<h{part.depth + 1}>{part.text}</h{part.depth + 1}>"
        if part.kind == "chart":
            return f"<table>{''.join('<tr><td>' + '<td>'.join(row) for row in CHART)}</table>"
        if part.kind == "bullet":
            return f"<ul><li>{part.words}</ul>"
        return f"<p><b>{part.label} {part.title}</b> {part.words}</p>"

    return f"<!doctype html><nav>1.1 Home</nav>{''.join(map(write, parts(book)))}".encode()


def converted_page(book):
    """As a converter from PDF writes it: an element for each printed line."""
    lines = pages(book).decode().replace("\f", "").splitlines()
    style = "position:absolute;top:{}px;left:80px"
    placed = (
        f'<p style="{style.format(60 + at % 47 * 17)}">{html.escape(s)}</p>' for at, s in enumerate(lines)
    )
    return f"<html><body>{''.join(placed)}</body></html>".encode()


def pdf(book, columns=2):
    source = {"title": book.title, "columns": columns, "chart": CHART, "parts": list(parts(book))}
    return typeset(TYPST, book=json.dumps(source))


def typeset(source, **inputs):
    import typst

    return typst.compile(source.encode(), sys_inputs=inputs, ignore_system_fonts=True)


def word(book):
    """No rule's number is in the text: Word would count them."""
    import docx

    document = docx.Document()
    number = add_numbering(document, [label for label, _, _ in book.levels])
    for part in parts(book):
        if part.kind == "chart":
            for row, cells in zip(document.add_table(len(CHART), 3).rows, CHART, strict=True):
                for cell, value in zip(row.cells, cells, strict=True):
                    cell.text = value
        elif part.kind == "entry":
            document.add_paragraph("\t".join(part[1:4]))
        elif part.kind == "heading":
            number(document.add_heading(part.title, part.depth + 1), part.depth if part.label else None)
        else:
            paragraph = document.add_paragraph(style="List Bullet" if part.kind == "bullet" else None)
            paragraph.add_run(part.title).bold = True
            paragraph.add_run(f" {part.words}")
            number(paragraph, part.depth if part.label else None)
    return saved(document)


def add_numbering(document, labels):
    """Define a list from labels such as "{0}.{1:a}", and return a function that puts a paragraph in it."""
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls

    formats = {"a": "lowerLetter", "A": "upperLetter", "I": "upperRoman", "01": "decimalZero"}
    levels = ""
    for at, label in enumerate(labels):
        own = re.search(rf"{{{at}:?(\w*)}}", label)[1]
        pattern = re.sub(r"{(\d):?\w*}", lambda count: f"%{int(count[1]) + 1}", label)
        levels += (
            f'<w:lvl w:ilvl="{at}"><w:start w:val="1"/><w:numFmt w:val="{formats.get(own, "decimal")}"/>'
            f'<w:lvlText w:val="{pattern}"/></w:lvl>'
        )
    root = document.part.numbering_part.element
    root.insert(0, parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="90">{levels}</w:abstractNum>'))
    id = root.add_num(90).numId

    def number(paragraph, level):
        if level is not None:
            properties = paragraph._p.get_or_add_pPr().get_or_add_numPr()
            properties.get_or_add_numId().val, properties.get_or_add_ilvl().val = id, level

    return number


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


FORMATS = {
    "text.txt": text,
    "pages.txt": pages,
    "indented.txt": indented,
    "markdown.md": markdown,
    "web.html": web_page,
    "converted.html": converted_page,
    "columns.pdf": pdf,
    "word.docx": word,
}
