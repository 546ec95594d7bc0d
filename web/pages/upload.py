"""Adding a book from a browser. Only `serve` offers this, to whoever has the token that it prints."""

import hashlib
import hmac
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, current_app, g, make_response, redirect, request, url_for

from kg.errors import BadInput, TablejudgeError
from web.api.problems import as_http
from web.current import library
from web.pages.game import recalled
from web.pages.layout import page

COOKIE = "tablejudge-upload"
MAX_UPLOAD = 64_000_000

routes = Blueprint("upload", __name__)


def may_upload() -> bool:
    return _matches(request.cookies.get(COOKIE), current_app.config["UPLOAD_TOKEN"])


def _matches(given: str | None, secret: str | None) -> bool:
    return bool(given and secret and hmac.compare_digest(given.encode(), secret.encode()))


def _form_key() -> str:
    """Another site can make a browser send its cookie, but cannot read this from our page."""
    return hmac.new(current_app.config["UPLOAD_TOKEN"].encode(), b"form", hashlib.sha256).hexdigest()


@routes.before_request
def _guard() -> Response | None:
    g.game = recalled()
    token = request.args.get("token")
    if request.method == "GET" and token and _matches(token, current_app.config["UPLOAD_TOKEN"]):
        # The token leaves the address at once, so that it is not copied or passed on with it.
        response = make_response(redirect(url_for("upload.form"), 303))
        response.set_cookie(
            COOKIE,
            token,
            path=request.script_root or "/",
            httponly=True,
            samesite="Lax",
            secure=request.is_secure,
        )
        return response
    if not may_upload():
        abort(403, "To add a book, open the address with the token that `tablejudge serve` printed.")
    return None


@routes.get("/upload")
def form() -> Response:
    return _page()


@routes.post("/upload")
def add() -> Response:
    origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
    is_ours = site == "same-origin" if site else origin is None or _host(origin) == request.host
    if not is_ours:
        abort(403, "This request came from another site, so nothing was added.")
    request.max_content_length = MAX_UPLOAD
    if not _matches(request.form.get("key"), _form_key()):
        abort(403, "This form is not the one that this server gave out. Open the upload page again.")
    file = request.files.get("file")
    try:
        if file is None or not file.filename:
            raise BadInput("Choose a file to add.")
        name, host = (request.form.get(key, "").strip() or None for key in ("as", "companion_of"))
        return _page(added=library().add(file.filename, data=file.read(), as_=name, companion_of=host))
    except TablejudgeError as error:
        return _page(as_http(error).code or 400, error=str(error))


def _host(origin: str) -> str:
    try:
        return urlsplit(origin).netloc
    except ValueError:
        return ""


def _page(status: int = 200, **outcome: object) -> Response:
    return page("upload.html", status, key=_form_key(), limit=MAX_UPLOAD, **library().rulesets(), **outcome)
