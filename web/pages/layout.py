"""What every page has: the frame, its headers, and errors told as pages."""

from typing import Any

from flask import Response, g, render_template, request
from werkzeug.exceptions import HTTPException

from web.errors import detail
from web.pages.game import Game, recalled

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Vary": "Accept, Cookie",
}


def page(template: str, status: int = 200, **context: Any) -> Response:
    game: Game | None = g.get("game")
    root, ours = request.script_root, f"/{game.id}/" if game else None

    def href(path: str) -> str:
        """Our setup means nothing to another book, so only links within this one carry it."""
        return root + path + (game.query if game and ours and path.startswith(ours) else "")

    body = render_template(template, game=game, href=href, **context)
    return Response(body, status, HEADERS, mimetype="text/html")


def error_page(error: HTTPException) -> Response:
    g.setdefault("game", recalled())
    response = page("error.html", error.code or 500, name=error.name, detail=detail(error))
    response.headers.extend((key, value) for key, value in error.get_headers() if key != "Content-Type")
    return response
