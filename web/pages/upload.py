"""Adding, restoring and removing books. Only `serve` offers this, to whoever has the token it prints."""

import hashlib
import hmac
import secrets
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, current_app, g, make_response, redirect, request, url_for

from kg.errors import BadInput, TablejudgeError
from kg.library import shelf_of
from web.current import library
from web.errors import as_http
from web.pages.game import recalled
from web.pages.layout import page

COOKIE = "tablejudge-upload"
MAX_UPLOAD = 64_000_000
WAITING = "tablejudge.uploads"
MOST_WAITING = 3

routes = Blueprint("upload", __name__)


class Upload(NamedTuple):
    """A file that is held in memory until it is saved, since a browser cannot fill in a file field again."""

    id: str
    name: str
    data: bytes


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
    """The form's first step is `preview`. With no step a book is saved at once, unless clauses would go."""
    _check_form()
    upload = None
    try:
        upload = _upload()
        book = _added(upload, request.form.get("step"))
    except TablejudgeError as error:
        return _refused(error, upload=upload)
    if not book["saved"]:
        return _page(book=book, upload=upload)
    _waiting().pop(upload.id, None)
    return _page(book=book, done="Updated" if book["replaced"] else "Added")


@routes.post("/upload/restore")
def restore() -> Response:
    _check_form()
    try:
        return _page(
            book=library().restore(request.form["ruleset"], request.form["version"]), done="Restored"
        )
    except TablejudgeError as error:
        return _refused(error)


@routes.post("/upload/remove")
def remove() -> Response:
    """It asks first."""
    _check_form()
    name, book = request.form["ruleset"], request.form.get("book") or None
    try:
        if request.form.get("step") != "remove":
            held = {"id": name, "versions": []} if ":" in name else library().versions(name)
            return _page(removing=held | {"book": book})
        return _page(removed=library().remove(name, book=book) | {"book": book})
    except TablejudgeError as error:
        return _refused(error)


def _check_form() -> None:
    origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
    is_ours = site == "same-origin" if site else origin is None or _host(origin) == request.host
    if not is_ours:
        abort(403, "This request came from another site, so nothing was changed.")
    request.max_content_length = MAX_UPLOAD
    if not _matches(request.form.get("key"), _form_key()):
        abort(403, "This form is not the one that this server gave out. Open the upload page again.")


def _waiting() -> dict[str, Upload]:
    found: dict[str, Upload] = current_app.extensions.setdefault(WAITING, {})
    return found


def _upload() -> Upload:
    """The file that was just chosen, or else the one that the form was last sent with."""
    waiting, file, held = _waiting(), request.files.get("file"), request.form.get("upload", "")
    if file is not None and file.filename:
        upload = Upload(secrets.token_hex(16), file.filename, file.read())
        waiting[upload.id] = upload
        for oldest in list(waiting)[:-MOST_WAITING]:
            waiting.pop(oldest, None)
        return upload
    if kept := waiting.get(held):
        return kept
    raise BadInput("That file is no longer waiting. Choose it again." if held else "Choose a file to add.")


def _added(upload: Upload, step: str | None) -> dict[str, Any]:
    name, host = (request.form.get(key, "").strip() or None for key in ("as", "companion_of"))
    if host and not name and _is_book_of(upload, host):
        host = None

    def confirm(book: dict[str, Any]) -> bool:
        return step == "save" or (step is None and not book["lost"])

    return library().add(upload.name, data=upload.data, as_=name, companion_of=host, confirm=confirm)


def _is_book_of(upload: Upload, game: str) -> bool:
    """People pick the game for its own rulebook too, which is then no companion."""
    from kg.library.adding import read_file, recognised

    found = recognised(shelf_of(library()), read_file(Path(upload.name), upload.data).lines)
    return found is not None and found.game.id == game


def _host(origin: str) -> str:
    try:
        return urlsplit(origin).netloc
    except ValueError:
        return ""


def _refused(error: TablejudgeError, **outcome: object) -> Response:
    return _page(as_http(error).code or 400, error=str(error), **outcome)


def _page(status: int = 200, **outcome: object) -> Response:
    listed = library().rulesets()
    described = {ruleset["id"]: ruleset for ruleset in listed["rulesets"]}
    problems = {problem["id"]: problem["detail"] for problem in listed["problems"]}
    added = [
        described.get(id, {"title": id}) | library().versions(id) | {"problem": problems.get(id)}
        for id in shelf_of(library()).store.names()
    ]
    context = {"key": _form_key(), "limit": MAX_UPLOAD, "rulesets": listed["rulesets"], "added": added}
    return page("upload.html", status, **context, **outcome)
