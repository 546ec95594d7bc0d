"""A book, search included, or a player aid, as one HTML file that needs nothing else."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from kg.export.aid.sheet import Aid
from kg.export.book import Book

TEMPLATES = Path(__file__).with_name("templates")


def write_html(book: Book, paper: str) -> bytes:
    style = f"{_text('book.css')}@page {{ size: {paper}; margin: 20mm 18mm; }}\n"
    script = _text("search.js")
    # Should any markup ever get through, the browser will still run and fetch nothing else.
    policy = f"default-src 'none'; img-src data:; style-src '{_hash(style)}'; script-src '{_hash(script)}'"
    return _template("book.html").render(book=book, style=style, script=script, policy=policy).encode()


def write_aid_html(aid: Aid, paper: str) -> bytes:
    style = f"{_text('aid.css')}@page {{ size: {paper}; margin: 13mm; }}\n"
    policy = f"default-src 'none'; img-src data:; style-src '{_hash(style)}'"
    return _template("aid.html").render(aid=aid, style=style, policy=policy).encode()


@cache
def _template(name: str) -> Template:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(name)


def _text(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
