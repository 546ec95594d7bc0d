"""Reading an action's facts from a move in plain words."""

import re
from typing import Any

from kg.judge.facts import every_fact
from kg.judge.rules import Action


def read_facts(text: str, action: Action[Any]) -> dict[str, Any]:
    found = {}
    for path, spec in every_fact(action.facts):
        for word in spec.words if spec.shape == "number" else ():
            if match := re.search(rf"\b{re.escape(word)} (\d+)", text, re.IGNORECASE):
                found[path] = int(match[1])
    return found
