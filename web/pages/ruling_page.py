"""The page of a move or a dispute: one question, or its ruling, or the fields that were opened."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from flask import Response, g, make_response, redirect, request

from kg.errors import BadInput, TooLarge
from kg.library import shelf_of
from kg.library.pages import Entry, prose_of
from web.current import library
from web.pages import copies, edits, explanation, planning
from web.pages.answers import UNKNOWN, Answers, spelled
from web.pages.forms import Field, Form
from web.pages.hits import snippet_blocks
from web.pages.judging import Json, Ruled, on_our_transcription, rule
from web.pages.layout import page
from web.pages.sentence import Marks

WHOLE_FORM = "*"
IN_THE_BOX = 3
MOST_LEANINGS = 15
LONGEST_COPIES = 6000
"""In characters. Past either limit the rest loads on demand, which keeps a long sheet's page small."""
VERDICTS = {
    "legal": "Legal",
    "illegal": "Illegal",
    "needs-facts": "Needs facts",
    "undecidable": "Undecidable",
}


class Leaning(NamedTuple):
    """An assumption, or a fact that was not checked."""

    field: Field
    assumed: str | None
    """The value as an address has it."""


def show(answers: Answers) -> Response:
    g.game = answers.game
    if edits.has_edits(request.args):
        return make_response(redirect(edits.address_after(answers, request.args), 303))
    try:
        answers = answers.checked()
        ruled = rule(answers)
    except TooLarge:
        raise
    except BadInput as error:
        return _refused(answers, str(error))
    g.game = ruled.move.game
    shown, numbers = on_our_transcription(ruled)
    marks = Marks(ruled, answers.sentence) if answers.sentence else None
    context: Json = {"ruled": ruled, "marks": marks, "at": edits.place(request.args.get("at", ""))}
    opened = request.args.get("edit", "")
    if opened and (editor := _editor(ruled, shown.ruling, opened)):
        return page("edit.html", **context, **editor)
    plan = planning.plan_of(ruled)
    question, is_stuck = (planning.question_of(plan, answers), False) if plan else _question(answers, shown)
    if question:
        answers = answers.adopting(_as_read(ruled, question["fact"]), [question["fact"]])
    form = Form(_visible(ruled.move, answers))
    context |= {
        "answers": answers,
        "form": form,
        "question": question,
        "suggestion": _suggestion(question, form),
        "is_a_list_as_read": _is_a_list_as_read(question, form, ruled.answers),
    }
    context |= planning.sources(form, (ruled.ruling | (plan or {}))["from_table"], ruled)
    if plan:
        return page("plan.html", **context, **_planned(plan, ruled, form))
    return page(
        "check.html",
        **context,
        **_explained(ruled, shown.ruling, numbers, form),
        **planning.aids(ruled, shown, question),
        stuck=is_stuck,
        snippet_blocks=snippet_blocks,
        blank=replace(ruled.move, texts={}, skip=()),
        other_mode=replace(ruled.move, strict=not answers.strict).url(),
    )


def _planned(plan: Json, ruled: Ruled, form: Form) -> Json:
    game, ruling = ruled.move.game, plan.get("ruling")
    is_too_far = plan["question"] == "tanks" and plan["verdict"] == "illegal"
    return {
        "plan": plan,
        "flights": planning.flights(plan, ruled),
        "leanings": _leanings(ruling, form)[:IN_THE_BOX] if ruling else [],
        "other_plans": planning.offers(ruled, ["turns"] * is_too_far),
        "prose": prose_of(game.index, game.played),
    }


def _visible(move: Answers, answers: Answers) -> Answers:
    """A dispute's move has "don't know" for what is about to be asked, which the player never said."""
    known = {path: text for path, text in move.texts.items() if text != UNKNOWN}
    return replace(move, texts=known | dict(answers.texts))


def _question(answers: Answers, shown: Ruled) -> tuple[Json | None, bool]:
    """The one to ask now, and whether it was passed over before and there is no going on without it."""
    questions = shown.ruling["questions"]
    for question in questions:
        if answers.texts.get(question["fact"]) != UNKNOWN and question["fact"] not in answers.skip:
            return question, False
    if shown.ruling["verdict"] != "needs-facts":
        return None, False
    return next(iter(questions or library().check(shown.move.move())["questions"]), None), True


def _as_read(ruled: Ruled, path: str) -> Answers:
    """The move, with a list whose reading is in doubt as it was read, for the player to confirm or mend."""
    answers = ruled.answers
    if answers.sentence and answers.shape(path) == "groups" and path not in answers.texts:
        try:
            return rule(answers.skipping(path)).move
        except BadInput:  # As it was read, no table could show it.
            pass
    return ruled.move


def _is_a_list_as_read(question: Json | None, form: Form, answers: Answers) -> bool:
    """Whether the question's items come from the sentence, and the player has yet to touch them."""
    if not question or not answers.sentence or question["fact"] in answers.texts:
        return False
    return bool(form[question["fact"]].items) and _suggestion(question, form) is None


def _suggestion(question: Json | None, form: Form) -> str | None:
    if not question or question.get("suggestion") is None or "properties" in form[question["fact"]].single:
        return None
    return spelled(question["suggestion"])


def _explained(ruled: Ruled, ruling: Json, numbers: Json, form: Form) -> dict[str, Any]:
    """ruling: the one to show, which is on our unconfirmed `numbers` if there are any."""
    verdict, recorded = ruled.ruling["verdict"], request.args.get("verdict", "")
    link = ruled.move.url(verdict=verdict, _external=True)
    headline = ruling["summary"] + " This is on our transcription, not yet confirmed." * bool(numbers)
    leanings = _leanings(ruling, form)
    unconfirmed = numbers or ruled.suggested
    game, in_full = ruled.move.game, "full" in request.args
    forum = copies.for_a_forum(ruled.move, form, ruling, headline, link)
    report = copies.wrong_ruling(ruled.move, ruled.ruling, link)
    has_copies = in_full or len(forum + report) <= LONGEST_COPIES
    return {
        "ruling": ruling,
        "verdicts": VERDICTS,
        "headline": headline,
        "is_provisional": bool(numbers),
        "is_partial": ruling["verdict"] == "legal"
        and any(one.assumed is None and one.field.path in ruled.move.skip for one in leanings),
        "unconfirmed": unconfirmed,
        "recorded": VERDICTS.get(recorded) if recorded != verdict else None,
        "prose": prose_of(game.index, game.played),
        "weightiest": leanings[:IN_THE_BOX],
        "lighter": leanings[IN_THE_BOX : None if in_full else MOST_LEANINGS],
        "more_leanings": len(leanings[IN_THE_BOX:]),
        "in_full": in_full,
        "sums": explanation.sums(ruling["workings"]),
        "chains": explanation.chains(ruling["trace"]),
        "unsure": ruling["verdict"] == "illegal" and explanation.is_unsure(ruling["trace"]),
        "beyond": _beyond(ruling["citations"]),
        "link": link,
        "forum": has_copies and forum,
        "report": has_copies and report,
    }


def _leanings(ruling: Json, form: Form) -> list[Leaning]:
    """Weightiest first. A figure that nobody claimed weighs nothing, and is left to the long form."""
    found = sorted((*ruling["assumptions"], *ruling["unchecked"]), key=lambda one: -one["weight"])
    return [
        Leaning(form[one["fact"]], spelled(one["value"]) if "value" in one else None)
        for one in found
        if one["weight"]
    ]


def _editor(ruled: Ruled, ruling: Json, opened: str) -> Json | None:
    answers = ruled.answers.adopting(ruled.move, [opened])
    form = Form(_visible(ruled.move, answers))
    fields = _opened(form, opened, [question["fact"] for question in ruling["questions"]])
    return fields and fields | {"answers": answers, "form": form, "back": ruled.answers.url()}


def _opened(form: Form, opened: str, disputed: Collection[str]) -> Json | None:
    """The whole form, one item of a list, or one fact."""
    if opened == WHOLE_FORM:
        return {"sections": form.sections(form.fields, disputed)}
    if item := form.items.get(opened):
        return {"item": item, "sections": form.sections(item.fields, disputed)}
    return {"field": form[opened]} if opened in form else None


def _refused(answers: Answers, error: str) -> Response:
    """A fact with no field could never be corrected, so the form leaves it behind."""
    form = Form(answers)
    texts = {path: text for path, text in answers.texts.items() if path in form}
    kept = replace(answers, texts=texts, skip=tuple(path for path in answers.skip if path in form))
    fields = [form[path] for path in sorted(texts, key=lambda path: path not in error)]
    # A list that is half built may not fit the other facts yet, and must stay open to be finished.
    opened = request.args.get("edit", "")
    editor = _opened(form, opened, ())
    return page(
        "edit.html",
        200 if editor else 400,
        **(editor or {"sections": form.sections(fields, ())}),
        answers=kept,
        form=form,
        at=edits.place(request.args.get("at", "")),
        error=form.in_words(error),
        back=kept.url() if editor else replace(answers, texts={}, skip=()).url(),
        is_refused=not editor,
    )


def _beyond(citations: list[Json]) -> dict[str, list[Entry]]:
    """Each clause of a companion book that fills a gap, with the clauses in it."""
    found = {}
    for ref in (citation["companion"]["ref"] for citation in citations if "companion" in citation):
        index, clause = shelf_of(library()).locate(ref)
        found[ref] = [prose_of(index, None).entry(id) for id in (clause.id, *index.children(clause.id))]
    return found
