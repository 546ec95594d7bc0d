"""Reading: the whole book, a clause, the glossary, and one rule across editions."""

from typing import Any

from flask import Blueprint, Response, abort, redirect, request

from kg.errors import NotFound, nearest
from kg.library import shelf_of
from kg.library.pages import (
    FORMATS,
    Clause,
    Entry,
    Index,
    Prose,
    clause_graph,
    clause_path,
    glossary_by_letter,
    prose_of,
)
from web.current import library
from web.negotiation import best_accepted
from web.pages.clause_rules import rules_of
from web.pages.game import Game, our_game
from web.pages.layout import page
from web.pages.neighbours import neighbours

NEGOTIATED = {"text/html": "html", "text/turtle": "ttl", "application/ld+json": "jsonld"}
MOST_UNFOLDED = 3
"""An edition with more counterparts than this shows each folded, under its title."""

routes = Blueprint("reading", __name__)


def reader(game: Game) -> Prose:
    return prose_of(game.index, game.setup)


@routes.get("/<ruleset>/")
def book(ruleset: str) -> Response:
    prose = reader(our_game(ruleset))
    entries = {id: prose.entry(id) for id in prose.anchors}
    titled = {id: entry for id, entry in entries.items() if entry.title}
    sections_of = {id: [titled[c] for c in prose.index.children(id) if c in titled] for id in entries}
    return page("book.html", prose=prose, entries=entries, sections_of=sections_of)


@routes.get("/<ruleset>/<clause:id>", strict_slashes=False)
def clause(ruleset: str, id: str) -> Response:
    game = our_game(ruleset)
    index, found = shelf_of(library()).locate(f"{game.id}:{id}")
    if index.id != game.id:
        abort(redirect(request.script_root + clause_path(f"{index.id}:{found.id}")))
    accepted = best_accepted(NEGOTIATED) or "text/html"
    format = request.args.get("format") or NEGOTIATED[accepted]
    if format != "html":
        body = clause_graph(index, game.setup, found.id, format)
        return Response(body, content_type=FORMATS[format], headers={"Vary": "Accept"})
    prose = reader(game)
    if "preview" in request.args:
        return page("preview.html", prose=prose, entry=prose.entry(found.id))
    around = _surroundings(prose, found) | rules_of(game, found.id)
    return page("clause.html", prose=prose, entry=prose.entry(found.id), **around)


def _surroundings(prose: Prose, clause: Clause) -> dict[str, Any]:
    index, id = prose.index, clause.id
    ref, judge = f"{index.id}:{id}", shelf_of(library()).judge(index.id)
    order = [other for other in index.rulebook.by_id if other in prose.anchors or other == id]
    place = order.index(id)
    return {
        "clause": library().clause(ref),
        "summary": prose.played(clause.summary.blocks) if clause.summary else (),
        "left_out": prose.left_out(clause),
        "exceptions": _exceptions(prose, id),
        "faults": [fault for fault in library().lint(index.id)["faults"] if fault["at"] == id],
        "actions": [judge.by_id[action] for action in judge.governed_by(id)],
        "editions": library().compare(ref)["editions"],
        "map": neighbours(prose, id),
        "previous": order[place - 1] if place else None,
        "next": next(iter(order[place + 1 :]), None),
    }


def _exceptions(prose: Prose, id: str) -> list[tuple[Entry, str]]:
    """The clauses in play that override or change this one, each with the reason if one is recorded."""
    index = prose.index
    others = (other for other in (*index.changed_by(id), *index.excepted_by(id)) if other in prose.anchors)
    return [
        (prose.entry(other), " ".join(o.reason for o in index.clause(other).exception_to if o.target == id))
        for other in dict.fromkeys(others)
    ]


@routes.get("/<ruleset>/<clause:id>/editions")
def editions(ruleset: str, id: str) -> Response:
    game = our_game(ruleset)
    compared = library().compare(f"{game.id}:{id}")
    index, entry = _whole(compared["ref"])
    editions: dict[Index, dict[tuple[bool, str], list[Entry]]] = {}
    for row in compared["editions"]:
        other, counterpart = _whole(row["ref"])
        editions.setdefault(other, {}).setdefault((row["changed"], row["note"]), []).append(counterpart)
    return page(
        "editions.html",
        index=index,
        entry=entry,
        editions=editions,
        within=compared["within"],
        most_unfolded=MOST_UNFOLDED,
    )


def _whole(ref: str) -> tuple[Index, Entry]:
    index, found = shelf_of(library()).locate(ref)
    return index, prose_of(index, None).entry(found.id)


@routes.get("/<ruleset>/glossary")
def glossary(ruleset: str) -> Response:
    game = our_game(ruleset)
    typed = request.args.get("q", "")
    letters = glossary_by_letter(game.index, game.setup, typed)
    return page("glossary.html", prose=reader(game), letters=letters, typed=typed)


@routes.get("/<ruleset>/glossary/<path:name>")
def term(ruleset: str, name: str) -> Response:
    game = our_game(ruleset)
    terms = {term.name.casefold(): term for term in game.index.rulebook.terms}
    found = terms.get(name.casefold())
    if found is None:
        raise NotFound(f"{game.id} has no term {name[:80]!r}.{nearest(name, terms)}")
    if "preview" in request.args:
        return page("preview.html", prose=reader(game), term=found)
    return page("term.html", prose=reader(game), term=found)
