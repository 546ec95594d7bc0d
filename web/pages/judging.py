"""From the answers in an address to a ruling, whether they are a move's or a dispute's."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from werkzeug.datastructures import MultiDict

from kg.errors import BadInput
from web.current import library
from web.pages.answers import UNKNOWN, Answers
from web.pages.game import SETUP_KEYS, Game
from web.pages.taken import Taken

Json = dict[str, Any]

MOST_CHARTS = 4
"""One confirmed number may bring up another, as a fuel strip's class does its steps."""


@dataclass(frozen=True)
class Ruled:
    answers: Answers
    move: Answers
    """All its facts: those from our table as well, and in a dispute those that were read."""
    ruling: Json
    reply: Json = field(default_factory=dict)
    """For a dispute, all that `Library.ask` gave."""

    @property
    def own(self) -> Answers:
        """The move with the facts that the player gave, and none of the table's."""
        said = {path: text for path, text in self.move.texts.items() if text != UNKNOWN}
        return replace(
            self.move, texts={p: text for p, text in said.items() if p not in self.ruling["from_table"]}
        )

    def changed(self, facts: Mapping[str, Any]) -> Answers:
        return self.answers.adopting(self.move, facts).changed(facts)


def rule(answers: Answers) -> Ruled:
    if answers.sentence is None:
        ruling = library().check(answers.move())
        return Ruled(answers, _with_what_was_taken(answers, answers, ruling), ruling)
    reply = library().ask(answers.dispute(answers.sentence))
    move, game = reply["move"], answers.game
    # The sentence may name a module too.
    if (move["with"], move["without"]) != (game.modules["with_"], game.modules["without"]):
        game = Game.of(game.id, MultiDict({key: ",".join(move[key]) for key in SETUP_KEYS if move[key]}))
    whole = Answers(game, answers.action, {}).changed(move["facts"])
    whole = replace(whole, skip=tuple(move.get("skip", ())))
    return Ruled(answers, _with_what_was_taken(whole, answers, reply["ruling"]), reply["ruling"], reply)


def _with_what_was_taken(move: Answers, answers: Answers, ruling: Json) -> Answers:
    taken = {path: answers.taken.texts[path] for path in ruling["from_table"] if path in answers.taken.texts}
    return replace(move, texts={**move.texts, **taken}, taken=Taken(), plan="")


def on_our_transcription(ruled: Ruled) -> tuple[Ruled, Json]:
    """Where only our unconfirmed numbers hold a ruling back: the ruling on them, and those numbers."""
    trial, numbers = ruled, dict[str, Any]()
    for _ in range(MOST_CHARTS):
        if trial.ruling["verdict"] != "undecidable" or not trial.ruling["provisional"]:
            break
        numbers |= trial.ruling["provisional"]["change"]
        try:
            trial = rule(ruled.changed(numbers))
        except BadInput:  # Our numbers and the player's cannot both be true.
            return ruled, {}
    return (ruled, {}) if trial.ruling["verdict"] == "undecidable" else (trial, numbers)
