"""The pages that the host serves on a first visit, before the browser can run Python."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from flask import Flask

from kg.errors import BadInput
from kg.library import Library, shelf_of
from web.pages.layout import page
from web.static_site.app import SERVERS_ONLY, create_app
from web.static_site.folders import MARKER

ROOT = "/root-of-the-site"
"""Pages are rendered under this path, which then gives way to a relative one."""
ORIGIN = "http://localhost"
BOOK_PAGES = ("", "glossary", "check")
# What every system can name a folder. A page with another name waits for Python, through 404.html.
FOLDER_NAME = re.compile(r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)\b)\w(?:[\w .,'()~-]{0,100}[\w)])?", re.ASCII)


def prerendered(library: Library, assets: str) -> Iterator[tuple[str, bytes]]:
    """Each file by its path. A page is the `index.html` of a folder, which any host serves."""
    written: set[str] = set()
    app = create_app(library, assets)
    client = app.test_client(use_cookies=False)
    for path in _reading_paths(library):
        if _is_free(path, written):
            response = client.get(f"/{quote(path)}", base_url=ORIGIN + ROOT)
            if response.status_code >= 500:
                raise BadInput(f"The page /{path} cannot be rendered: {response.status}.")
            if response.status_code == 200:
                yield _file(path, response.text, written)
    with app.test_request_context(base_url=ORIGIN + ROOT):
        waiting = page("waiting.html", indexes=shelf_of(library).indexes()).get_data(as_text=True)
        yield "404.html", page("lost.html", assets=assets, marker=MARKER).get_data()
    for path in _other_paths(app, library):
        if _is_free(path, written):
            yield _file(path, waiting, written)


def _reading_paths(library: Library) -> Iterator[str]:
    yield ""
    for index in shelf_of(library).indexes():
        terms = (f"glossary/{term.name}" for term in index.rulebook.terms)
        yield from (f"{index.id}/{path}" for path in (*BOOK_PAGES, *index.rulebook.by_id, *terms))


def _other_paths(app: Flask, library: Library) -> Iterator[str]:
    """Of every page that is named by no more than a ruleset and an action, as shared links are."""
    shelf = shelf_of(library)
    for rule in app.url_map.iter_rules():
        if "GET" in (rule.methods or ()) and rule.arguments <= {"ruleset", "action"}:
            for index in shelf.indexes():
                for action in shelf.judge(index.id).by_id or [""]:
                    path = rule.rule[1:].replace("<ruleset>", index.id).replace("<action>", action)
                    if path not in SERVERS_ONLY:
                        yield path


def _is_free(path: str, written: set[str]) -> bool:
    """Some disks take two names that differ only in case for one."""
    folders = path.rstrip("/").split("/") if path else []
    return path.rstrip("/").casefold() not in written and all(map(FOLDER_NAME.fullmatch, folders))


def _file(path: str, html: str, written: set[str]) -> tuple[str, bytes]:
    folders = path.rstrip("/").split("/") if path else []
    written.add("/".join(folders).casefold())
    up = "/".join([".."] * len(folders)) or "."
    return "/".join([*folders, "index.html"]), html.replace(ORIGIN + ROOT, up).replace(ROOT, up).encode()
