"""What a clause's page says of its rules and numbers."""

from typing import Any

from web.current import library
from web.pages.game import Game

KINDS = {
    "ban": "Checked",
    "exception": "Exception",
    "definition": "Worked out",
    "term": "Added in",
    "allowance": "Cited",
}
"""In the order shown. A remedy is advice on one move, and says nothing about the clause."""


def rules_of(game: Game, id: str) -> dict[str, Any]:
    """Each sentence once, as a claim's check repeats that of its figure."""
    ruleset, modules = game.id, game.modules
    rules = library().rules(ruleset, id, **modules)["rules"]
    shown: dict[str, dict[str, Any]] = {}
    for kind, label in KINDS.items():
        for rule in rules:
            if rule["kind"] == kind:
                shown.setdefault(
                    rule["says"], rule | {"label": "Waived by a house rule" if "waived_by" in rule else label}
                )
    read = {parameter for rule in rules for parameter in rule["parameters"]}
    return {
        "rules": list(shown.values()),
        "parameters": [
            parameter
            for parameter in library().parameters(ruleset, **modules)["parameters"]
            if parameter["ref"] == f"{ruleset}:{id}" or parameter["id"] in read
        ],
    }
