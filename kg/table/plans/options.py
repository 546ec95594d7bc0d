"""What a player can do now: each operation and free action, ruled on from the table alone."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from kg.judge import Judge
from kg.judge.move import Move
from kg.judge.ruling import Ruling
from kg.layers.setups import setup_for
from kg.table.file import Json
from kg.table.kept import kept_by

STATUSES = {"legal": "open", "illegal": "closed"}


def options(judge: Judge, setup: Move, known: Callable[[Move], Json]) -> Json:
    """setup: a move, for its modules. known: what the table says of a move."""
    kept, on = kept_by(judge.package), setup_for(judge.index, setup.with_, setup.without)
    kinds = dict.fromkeys(kept.operations, "operation") | dict.fromkeys(kept.free_actions, "free-action")
    found = []
    for id, kind in kinds.items():
        if judge.index.in_play((action := judge.by_id[id]).cite.id, on):
            move = Move(setup.ruleset, id, setup.with_, setup.without)
            ruling = judge.rule(replace(move, table=known(move)))
            found.append({"id": id, "title": action.title, "kind": kind} | _standing(ruling))
    counts = Counter(one["status"] for one in found)
    summary = (
        f"{counts['open']} open, {counts['closed']} closed, and {counts['depends']} that depend on a fact."
    )
    plan = {"question": "options", "verdict": "legal", "summary": summary, "citations": [], "questions": []}
    return plan | {"options": found}


def _standing(ruling: Ruling) -> Json:
    status = STATUSES.get(ruling["verdict"], "depends")
    question = next(iter(ruling["questions"]), None) if status == "depends" else None
    return {
        "status": status,
        "reason": question["prompt"] if question else ruling["summary"],
        "refs": question["refs"][:1]
        if question
        else [citation["ref"] for citation in ruling["citations"][:1]],
        "fact": question["fact"] if question else None,
        "from_table": ruling["from_table"],
    }
