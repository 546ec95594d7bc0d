"""Moving a table to another phone, by a link, its QR code or a file."""

from flask import request
from markupsafe import Markup

from kg.library.tables import Table, read_table, unpacked
from web.pages.table.visit import Reply, Visit, game_of

LONGEST_SCANNED = 2000
"""A longer link makes a code too dense for a phone to read off a screen."""


def share(visit: Visit) -> Reply:
    """The table is in the link's fragment, which a browser sends to no server."""
    import segno

    link = f"{visit.form.get('here', '')}{game_of(visit.table).query}#table={visit.table.packed()}"
    code = segno.make_qr(link, error="L") if len(link.encode()) <= LONGEST_SCANNED else None
    return visit.html("share", link=link, code=code and Markup(code.svg_inline(omitsize=True, light="#fff")))


def open_table(visit: Visit) -> Reply:
    file = request.files.get("file")
    table = read_table(file.read()) if file else unpacked(visit.form.get("packed", ""))
    incoming = read_table(table.text(), visit.addressed.id)
    if visit.form.get("table") and visit.form["table"] != incoming.text():
        return visit.html("replace", incoming=incoming, ours=game_of(incoming))
    return _opened(incoming)


def replace_table(visit: Visit) -> Reply:
    return _opened(read_table(visit.form.get("incoming", ""), visit.addressed.id))


def _opened(table: Table) -> Reply:
    return {"table": table.text(), "go": game_of(table).url("table.show")}
