"""Plain text to paste elsewhere: a ruling for a forum, and a report of a wrong ruling or summary."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from typing import Any

from web.pages.answers import Answers
from web.pages.forms import Form


@cache
def release() -> str:
    return f"Tablejudge {version('tablejudge')}"


def for_a_forum(answers: Answers, form: Form, ruling: Mapping[str, Any], headline: str, link: str) -> str:
    game = answers.game
    modules = f" ({game.differences})" if game.manifest.modules else ""
    sections = {
        "Facts": form.said(),
        "Clauses": (f"{c['ref']} ({c['role']}): {c['reason']}" for c in ruling["citations"]),
        "Figures": (
            f"{working['label']}: {form.wording.value(working['value'])}" for working in ruling["workings"]
        ),
        "Assumed": (form[one["fact"]].saying(one["value"]) for one in ruling["assumptions"]),
        "Not checked": (form[one["fact"]].prompt for one in ruling["unchecked"] if one["weight"]),
        "Still to be answered": (form[question["fact"]].prompt for question in ruling["questions"]),
        "Remedies": (remedy["summary"] for remedy in ruling["remedies"]),
    }
    lines = [f"{game.manifest.title}{modules}: {answers.action.title}", headline]
    for heading, entries in sections.items():
        if items := [f"- {entry}" for entry in entries]:
            lines += ["", f"{heading}:", *items]
    return "\n".join(
        [*lines, "", *filter(None, [ruling["scope"]]), f"Unofficial ruling by {release()}: {link}"]
    )


def wrong_ruling(answers: Answers, ruling: Mapping[str, Any], link: str) -> str:
    lines = [
        f"Wrong ruling in {release()} ({answers.game.index.rulebook.text} text)",
        f"Ruling: {ruling['summary']}",
        f"Clauses: {', '.join(citation['ref'] for citation in ruling['citations'])}",
        f"Move: {json.dumps(answers.move(), ensure_ascii=False)}",
        f"Link: {link}",
        "What the book says instead, and where:",
    ]
    return "\n".join(lines) + "\n"


def wrong_summary(clause: Mapping[str, Any]) -> str:
    lines = [
        f"Wrong summary in {release()}",
        f"Clause: {clause['ref']} {clause['title']}",
        f"Summary: {clause['summary'] or clause['text']}",
        "What the book says instead:",
    ]
    return "\n".join(lines) + "\n"
