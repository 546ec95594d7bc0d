"""Playing disputes as an honest but lazy player, who answers what is asked and volunteers nothing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from benchmarks.disputes.examples import Example
from kg.errors import BadInput

PATIENCE = 8
FIRM = ("legal", "illegal")

Json = dict[str, Any]
Ask = Callable[[Json], Json]


@dataclass
class Played:
    example: Example
    first: Json = field(default_factory=dict)
    last: Json = field(default_factory=dict)
    asked: list[str] = field(default_factory=list)
    """Each question. One that was skipped ends in "?", and a change of move starts with ">"."""

    @property
    def expected(self) -> str:
        return str(self.example.get("then", self.example["verdict"]))

    @property
    def verdict(self) -> str | None:
        return (self.last.get("ruling") or {}).get("verdict") if self.last else "refused"

    @property
    def is_right(self) -> bool:
        return self.verdict == self.expected or (self.expected == "undecidable" and self.verdict is None)

    @property
    def is_wrongly_firm(self) -> bool:
        return self.verdict in FIRM and not self.is_right


def play(ask: Ask, example: Example) -> Played:
    """Offered the wrong move, the player picks the right one if it is among the first two others."""
    dispute: Json = {key: example[key] for key in ("ruleset", "text", "with", "without") if key in example}
    played = Played(example, first=_reply(ask, dispute))
    fair = example.get("actions", [played.first.get("action")])
    offered = [action["id"] for action in played.first.get("other_actions", [])[:2]]
    picked, is_fair = next((id for id in fair if id in offered), None), played.first.get("action") in fair
    if is_fair or not picked:
        _converse(ask, dispute, played)
    if picked and (not is_fair or (played.verdict == "needs-facts" and picked == fair[0])):
        played.asked.append(f">{picked}")
        _converse(ask, dispute | {"action": picked}, played)
    return played


def _converse(ask: Ask, dispute: Json, played: Played) -> None:
    known = _dotted(played.example.get("facts", {})) | _dotted(played.example.get("answers", {}))
    answers: Json = {}
    skip: list[str] = []
    while True:
        played.last = _reply(ask, dispute | {"answers": answers, "skip": skip})
        questions = (played.last.get("ruling") or {}).get("questions", [])
        fact = next(
            (q["fact"] for q in questions if q["fact"] not in skip and not _about(q["fact"], answers)), None
        )
        if fact is None or played.verdict in FIRM or len(played.asked) >= PATIENCE:
            return
        answers |= (answer := _about(fact, known))
        skip += [] if answer else [fact]
        played.asked.append(fact if answer else f"{fact}?")


def _reply(ask: Ask, dispute: Json) -> Json:
    try:
        return ask(dispute)
    except BadInput:
        return {}


def _about(fact: str, known: Mapping[str, Any]) -> Json:
    return {k: v for k, v in known.items() if v is not None and (k == fact or k.startswith(fact + "."))}


def _dotted(value: Any, path: str = "") -> Json:
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        value = dict(enumerate(value))
    if not isinstance(value, dict):
        return {path: value}
    return {
        k: v for key, item in value.items() for k, v in _dotted(item, f"{path}.{key}".lstrip(".")).items()
    }
