"""A ruling, set out for a person: the verdict and why, then what to do about it."""

import json
from collections.abc import Iterator
from typing import Any

from tablejudge.cli.output import Json, heading, say, section, table

VERDICTS = {
    "legal": ("LEGAL", "green"),
    "illegal": ("ILLEGAL", "red"),
    "needs-facts": ("NEEDS FACTS", "yellow"),
    "undecidable": ("UNDECIDABLE", "magenta"),
    None: ("NO VERDICT", None),
}


def describe_ruling(ruling: Json) -> None:
    word, colour = VERDICTS[ruling["verdict"]]
    say(f"{word}  {ruling['ruleset']} {ruling['action']}", bold=True, fg=colour)
    say(ruling["summary"])
    for warning in ruling.get("warnings", ()):
        say(warning, fg="yellow")
    section(
        "Closest clauses", ((hit["ref"], hit["title"] or hit["snippet"]) for hit in ruling.get("closest", ()))
    )
    section("Citations", ((cited["ref"], cited["role"], cited["reason"]) for cited in ruling["citations"]))
    _house_rules(ruling)
    _companions(ruling["citations"])
    _figures(ruling.get("workings", []), ruling["figures"])
    section("Steps", ((step["label"], _step(step)) for step in ruling.get("steps", ())))
    section("Readings", _readings(ruling.get("open_points", [])))
    section("Open points", ((point["id"],) for point in ruling.get("open_points", ())))
    later = ruling.get("later_versions", ())
    section("In a later version", ((one["ref"], one["verdict"], one["change"]) for one in later))
    section("Questions", ((asked["fact"], _question(asked)) for asked in ruling["questions"]))
    if guess := ruling.get("provisional"):
        heading("Unconfirmed numbers")
        say(f"If yours agree ({_facts(guess['change'])}), the verdict is {guess['verdict']}.", 2)
    section(
        "Assumed", ((_facts({one["fact"]: one["value"]}), one["prompt"]) for one in ruling["assumptions"])
    )
    section("Not checked", ((one["fact"], one["prompt"]) for one in ruling["unchecked"] if one["weight"]))
    section("Remedies", ([f"{one['summary']} ({_facts(one['change'])})"] for one in ruling["remedies"]))
    section("Thresholds", ((one["fact"], one["summary"]) for one in ruling.get("thresholds", ())))
    section("From the table", ([fact] for fact in ruling.get("from_table", ())))
    section("After the move", ([_facts({fact: value})] for fact, value in ruling.get("after", {}).items()))
    if ruling["scope"]:
        say()
        say(ruling["scope"], dim=True)


def describe_plan(plan: Json) -> None:
    say(plan["summary"], bold=True)
    section("Turns", ((at, turn["summary"]) for at, turn in enumerate(plan.get("turns", ()), 1)))
    section("Options", ((one["id"], one["status"], one["reason"]) for one in plan.get("options", ())))
    section("Citations", ((cited["ref"], cited["role"], cited["reason"]) for cited in plan["citations"]))
    section("Questions", ((asked["fact"], _question(asked)) for asked in plan["questions"]))


def _house_rules(ruling: Json) -> None:
    notes = (rule for rule in ruling.get("house_rules", ()) if not rule["applied"])
    section("Also", ((rule["ref"], f"{rule['label']}: {rule['text']}") for rule in notes))
    if book := ruling.get("book_alone"):
        heading("By the book alone")
        say(book["summary"], 2)


def _companions(citations: list[Json]) -> None:
    for clause in {c["companion"]["ref"]: c["companion"] for c in citations if "companion" in c}.values():
        heading(f"{clause['ref']} {clause['title']}")
        say(clause["text"], 2)


def _figures(workings: list[Json], figures: Json) -> None:
    if figures:
        heading("Figures")
    terms = {working["figure"]: working.get("children", []) for working in workings}
    for name, value in figures.items():
        say(_facts({name: value}), 2)
        added = (term for term in terms.get(name, []) if term["kind"] == "term")
        table(((shown(term["value"]), term["ref"], term["says"]) for term in added), indent=4)


def _step(step: Json) -> str:
    counted = [figure for figure in step["figures"] if figure["value"]]
    figures = ", ".join(f"{figure['label']}: {shown(figure['value'])}" for figure in counted)
    return " ".join(
        [figures and f"{figures}.", *(f"Breaks {broken['ref']}." for broken in step["violations"])]
    )


def _readings(points: list[Json]) -> Iterator[tuple[str, str]]:
    return ((one["verdict"], one["reading"]) for point in points for one in point["readings"])


def _question(asked: Json) -> str:
    suggestion = f" Suggested: {shown(asked['suggestion'])}." if "suggestion" in asked else ""
    return f"{asked['prompt']}{suggestion} ({', '.join(asked['refs'])})"


def _facts(facts: Json) -> str:
    """As they would stand in a move file."""
    return ", ".join(f"{name}: {shown(value)}" for name, value in facts.items())


def shown(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
