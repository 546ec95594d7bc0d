"""The ledger that keeps silence from reading as legal: what is done about each clause."""

import tomllib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from kg.errors import BadInput
from kg.graph.index import Index
from kg.rules.game import GameRules
from kg.rules.reach import deciding
from kg.rules.rules import Gap, Rule

STATUSES = ("enforced", "open", "nothing", "unlisted")
ENFORCEMENTS = ("in-full", "in-part", "only-cited")


def read_ledger(package: str | None) -> dict[str, dict[str, str]]:
    """The `open` and `nothing` tables of a game's ledger files, each from a clause ID to its reason."""
    ledger: dict[str, dict[str, str]] = {"open": {}, "nothing": {}}
    folder = files(package) / "ledger" if package else None
    for file in sorted(folder.iterdir(), key=str) if folder and folder.is_dir() else ():
        if file.name.endswith(".toml"):
            for status, reasons in tomllib.loads(file.read_text("utf-8")).items():
                if status not in ledger:
                    raise BadInput(f"The ledger file {file.name} has [{status}]; use [open] or [nothing].")
                ledger[status] |= reasons
    return ledger


def coverage(
    index: Index,
    game: GameRules,
    reach: Mapping[str, Sequence[Rule[Any, Any] | Gap]],
    ledger: Mapping[str, Mapping[str, str]],
) -> dict[str, Any]:
    """A clause that is enforced in part keeps the reason why the rest is open.

    Any clause that a rule cites has the status `enforced`, and its `enforcement` says how far.
    """
    enforced: set[str] = set()
    actions: defaultdict[str, dict[str, None]] = defaultdict(dict)
    gaps: dict[str, str] = {}
    for action, found in reach.items():
        for thing in found:
            for cite in thing.cites:
                actions[cite.id][action] = None
                if isinstance(thing, Gap):
                    gaps.setdefault(cite.id, thing.why)
                elif thing.kind != "remedy":
                    enforced.add(cite.id)
    decisive = {rule for action in game.actions.values() for rule in deciding(action, game.package)}
    deciding_clauses = {cite.id for rule in decisive for cite in rule.cites}
    rows = []
    for clause in index.rulebook.clauses:
        reason = ledger["open"].get(clause.id) or gaps.get(clause.id, "")
        status = "enforced" if clause.id in enforced else "open" if reason else "unlisted"
        if status == "unlisted" and clause.id in ledger["nothing"]:
            status, reason = "nothing", ledger["nothing"][clause.id]
        how_far = "only-cited" if clause.id not in deciding_clauses else "in-part" if reason else "in-full"
        rows.append(
            {
                "id": clause.id,
                "title": clause.title,
                "status": status,
                "enforcement": how_far if status == "enforced" else None,
                "reason": reason,
                "actions": [*actions[clause.id]],
            }
        )
    counts = Counter(row[field] for row in rows for field in ("status", "enforcement"))
    return {
        "ruleset": index.id,
        "counts": {status: counts[status] for status in STATUSES},
        "enforcement": {how_far: counts[how_far] for how_far in ENFORCEMENTS},
        "clauses": rows,
    }
