"""Which open numbers get their thresholds, and the answer to "how much may I bid?"."""

from dataclasses import replace

from kg.judge import Judge
from kg.judge.move import Move, as_facts
from kg.judge.ruling import Ruling, Threshold
from kg.rules.values import flatten
from kg.table.file import Json

FEW_QUESTIONS = 3
"""With more left to ask, no one number is likely to settle the move."""


def for_open_numbers(judge: Judge, move: Move, ruling: Ruling) -> list[Threshold]:
    asked = [question["fact"] for question in ruling["questions"]]
    if ruling["verdict"] != "needs-facts" or ruling["over_budget"]:
        return []
    if len(asked) > FEW_QUESTIONS:
        facts = flatten(judge.action(move.action).facts, move.facts)
        asked = [path for path in asked if facts.get(path, ...) is None][:FEW_QUESTIONS]
    return [found for path in asked for found in judge.thresholds(move, ruling, path)]


def limit(judge: Judge, move: Move, path: str) -> Json:
    """The legal values of one number, or else the other facts that they turn on."""
    action = judge.action(move.action)
    # A total given as "don't know" would have its parts asked in its place.
    facts = {name: value for name, value in flatten(action.facts, move.facts).items() if name != path}
    facts |= {} if action.specs[path].instead_of else {path: None}
    table = {name: v for name, v in move.table.items() if name not in (path, *action.specs[path].instead_of)}
    move = replace(move, facts=as_facts(action, facts), table=table)
    ruling = judge.rule(move)
    found = judge.thresholds(move, ruling, path)
    questions = [] if found else [question for question in ruling["questions"] if question["fact"] != path]
    plan = {"question": "limit", "fact": path, "thresholds": found, "questions": questions}
    if not found:
        verdict = "undecidable" if ruling["verdict"] == "needs-facts" and not questions else ruling["verdict"]
        summaries = {
            "needs-facts": f"It depends on a fact: {questions[0]['prompt']}" if questions else "",
            "undecidable": "No value makes it surely legal.",
        }
        summary = summaries.get(verdict, f"That number does not decide it. {ruling['summary']}")
        return plan | {"verdict": verdict, "summary": summary, "citations": ruling["citations"]}
    edge = found[0]["most"] if found[0]["least"] is None else found[0]["least"]
    at_the_edge = judge.rule(replace(move, facts=as_facts(action, facts | {path: edge})))
    summary = " ".join(threshold["summary"] for threshold in found)
    return plan | {
        "verdict": "legal",
        "summary": summary,
        "citations": at_the_edge["citations"],
        "ruling": at_the_edge,
    }
