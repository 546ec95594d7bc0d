"""What runs in the browser's service worker. offline/python.js calls it."""

import gc
import json
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from werkzeug.test import EnvironBuilder
from werkzeug.wrappers import Response

from kg.library import Library, shelf_of
from web.static_site.app import create_app

# Any sentence will do: it only has to bring the reader of disputes into memory.
SAMPLE = "can I move 3 with my oponent there?"


class Worker:
    def __init__(self, home: str, root: str, assets: str) -> None:
        """`root` is the site's address, with its last stroke."""
        self.library, self.root = Library(home), root
        self.app = create_app(self.library, assets)
        self.rulesets = [index.id for index in shelf_of(self.library).indexes()]
        self._patterns = {rule.rule for rule in self.app.url_map.iter_rules()}

    def warm_up(self) -> Iterator[float]:
        """Load all that a request could wait for, and give the share that is done.

        It pauses often, because a browser ends a service worker that stays busy for half a minute.
        """
        steps = [
            (step, ruleset)
            for ruleset in self.rulesets
            for step in (self._load_rules, self._load_search, self._load_words, self._load_pages)
        ]
        for name in self.app.jinja_env.list_templates():
            self.app.jinja_env.get_template(name)
        for done, (step, ruleset) in enumerate(steps):
            yield done / len(steps)
            step(ruleset)
        gc.collect()
        # Or each full collection walks through every rule and clause again.
        gc.freeze()

    def _load_rules(self, ruleset: str) -> None:
        self.library.coverage(ruleset)

    def _load_search(self, ruleset: str) -> None:
        self.library.search(SAMPLE, ruleset=ruleset)

    def _load_words(self, ruleset: str) -> None:
        self.library.actions(ruleset, SAMPLE)

    def _load_pages(self, ruleset: str) -> None:
        clauses = self.library.clauses(ruleset)["clauses"]
        actions = self.library.actions(ruleset)["actions"]
        for path in (
            *(clause["id"] for clause in clauses[:1]),
            *(f"ask?q=may+I&action={action['id']}" for action in actions[:1]),
        ):
            self._response("GET", f"{self.root}{ruleset}/{path}", [], b"")

    def respond(self, head: str, body: Any) -> tuple[str, bytes]:
        """Each head is JSON. The request's body is a JavaScript array of bytes."""
        response = self._response(**json.loads(head), body=body.to_bytes())
        reply = {"status": response.status_code, "headers": response.headers.to_wsgi_list()}
        return json.dumps(reply), response.get_data()

    def _response(self, method: str, url: str, headers: list[list[str]], body: bytes) -> Response:
        address = urlsplit(url)
        path = address.path.removeprefix(urlsplit(self.root).path).removesuffix("index.html")
        # A static host keeps each page in a folder, and so puts a stroke after its address.
        # Only a book's own address has one here.
        if "/" in path.rstrip("/") or f"/{path.rstrip('/')}" in self._patterns:
            path = path.rstrip("/")
        builder = EnvironBuilder(
            f"/{path}",
            base_url=self.root,
            query_string=address.query,
            method=method,
            headers=[(name, value) for name, value in headers],
            data=body,
        )
        return Response.from_app(self.app, builder.get_environ(), buffered=True)
