"""The list of moves, and a move's form with its ruling."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, g, make_response, redirect, request

from kg.errors import BadInput
from kg.library import shelf_of
from kg.library.pages import Entry, prose_of
from web.current import library
from web.pages import copies, explanation
from web.pages.answers import UNKNOWN, Answers
from web.pages.forms import Form
from web.pages.game import our_game
from web.pages.layout import page

ASKED_AT_ONCE = 3
VERDICTS = {
    "legal": "Legal",
    "illegal": "Illegal",
    "needs-facts": "Needs facts",
    "undecidable": "Undecidable",
}

routes = Blueprint("rulings", __name__)


@routes.get("/<ruleset>/check", strict_slashes=False)
def moves(ruleset: str) -> Response:
    game = our_game(ruleset)
    index, chapters = game.index, dict[str, list[Any]]()
    for action in shelf_of(library()).judge(game.id).by_id.values():
        if index.in_play(action.cite.id, game.setup):
            chapter = index.clause((*index.ancestors(action.cite.id), action.cite.id)[0])
            chapters.setdefault(chapter.title or chapter.id, []).append(action)
    return page("moves.html", chapters=chapters)


def _answers(ruleset: str, action: str) -> Answers:
    """A ruling link holds its own setup, whatever game its reader is playing."""
    answers = Answers.read(our_game(ruleset, remembered="v" not in request.args), action, request.args)
    g.game = answers.game
    return answers


@routes.post("/<ruleset>/check/<action>")
def answer(ruleset: str, action: str) -> Response:
    answers = _answers(ruleset, action).submitted(request.form)
    return make_response(redirect(answers.url(**_place(answers, request.form)), 303))


def _place(answers: Answers, form: Mapping[str, str]) -> dict[str, str]:
    """Where a player goes on after changing a list: at a route's buttons, or with the item still open."""
    added, _, kind = form.get("add", "").partition(":")
    path = added or form.get("drop", "").rpartition(".")[0]
    is_nested = any(part.isdigit() for part in path.split("."))
    if added and (is_nested or not kind):
        return {"open": f"{path}.{answers.length(path) - 1}"}
    if is_nested:
        return {"open": path}
    return {"_anchor": f"add-{path}"} if path else {}


@routes.get("/<ruleset>/check/<action>", strict_slashes=False)
def check(ruleset: str, action: str) -> Response:
    answers = _answers(ruleset, action)
    try:
        answers = answers.checked()
        ruling = library().check(answers.move())
    except BadInput as error:
        return _refused(answers, str(error))
    form, verdict = Form(answers), ruling["verdict"]
    link, recorded = answers.url(verdict=verdict, _external=True), request.args.get("verdict")
    questions = {question["fact"]: question for question in ruling["questions"]}
    fresh = [path for path in questions if answers.texts.get(path) != UNKNOWN]
    return page(
        "check.html",
        answers=answers,
        form=form,
        ruling=ruling,
        verdicts=VERDICTS,
        recorded=VERDICTS.get(recorded or "") if recorded != verdict else None,
        prose=prose_of(answers.game.index, answers.game.played),
        questions=questions,
        asked=form.take((fresh or list(questions))[:ASKED_AT_ONCE]),
        stuck=bool(questions) and not fresh,
        sums=explanation.sums(ruling["workings"]),
        chains=explanation.chains(ruling["trace"]),
        unsure=verdict == "illegal" and explanation.is_unsure(ruling["trace"]),
        beyond=_beyond(ruling["citations"]),
        opened=request.args.get("open", ""),
        blank=replace(answers, texts={}),
        other_mode=replace(answers, strict=not answers.strict).url(),
        link=link,
        forum=copies.for_a_forum(answers, form.said(), ruling, link),
        report=copies.wrong_ruling(answers, ruling, link),
    )


def _refused(answers: Answers, error: str) -> Response:
    """A fact with no field could never be corrected, so the form leaves it behind."""
    form = Form(answers)
    kept = replace(answers, texts={path: text for path, text in answers.texts.items() if form.has(path)})
    opened = next((path for path in sorted(kept.texts, key=len, reverse=True) if path in error), "")
    blank = replace(answers, texts={})
    return page("check.html", 400, answers=kept, form=form, error=error, opened=opened, blank=blank)


def _beyond(citations: list[dict[str, Any]]) -> dict[str, list[Entry]]:
    """Each clause of a companion book that fills a gap, with the clauses in it."""
    found = {}
    for ref in (citation["companion"]["ref"] for citation in citations if "companion" in citation):
        index, clause = shelf_of(library()).locate(ref)
        found[ref] = [prose_of(index, None).entry(id) for id in (clause.id, *index.children(clause.id))]
    return found
