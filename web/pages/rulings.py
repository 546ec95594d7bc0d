"""The list of moves, and a move's form with its ruling."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, g, make_response, redirect, request

from kg.errors import BadInput
from kg.library import shelf_of
from web.current import library
from web.pages import copies, explanation
from web.pages.answers import UNKNOWN, Answers
from web.pages.forms import Form
from web.pages.game import our_game
from web.pages.layout import page
from web.pages.prose import prose_of

ASKED_AT_ONCE = 3
VERDICTS = {
    "legal": "Legal",
    "illegal": "Illegal",
    "needs-facts": "Needs facts",
    "undecidable": "Undecidable",
}

routes = Blueprint("rulings", __name__)


@routes.get("/<ruleset>/check")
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
    edited = request.form.get("add", "").partition(":")[0] or request.form.get("drop", "").rpartition(".")[0]
    return make_response(redirect(answers.url(_anchor=f"add-{edited}" if edited else None), 303))


@routes.get("/<ruleset>/check/<action>")
def check(ruleset: str, action: str) -> Response:
    answers = _answers(ruleset, action)
    try:
        answers = answers.checked()
        ruling = library().check(answers.move())
    except BadInput as error:
        return page("check.html", 400, answers=answers, form=Form(answers), error=str(error))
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
        blank=replace(answers, texts={}),
        other_mode=replace(answers, strict=not answers.strict).url(),
        link=link,
        forum=copies.for_a_forum(answers, form.said(), ruling, link),
        report=copies.wrong_ruling(answers, ruling, link),
    )
