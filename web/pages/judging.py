"""From the answers in an address to a ruling, whether they are a move's or a dispute's."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from werkzeug.datastructures import MultiDict

from kg.errors import BadInput
from web.current import library
from web.pages.answers import UNKNOWN, Answers, Sentence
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

    @property
    def suggested(self) -> Json:
        """Our unconfirmed numbers. None is a part of a total from the table, which a part would set aside."""
        specs, provisional = self.move.action.specs, self.ruling["provisional"]
        totals = (specs[path] for path in self.ruling["from_table"] if path in specs)
        parts = {part for total in totals for part in total.instead_of}
        numbers = provisional["change"] if provisional else {}
        return {path: value for path, value in numbers.items() if path not in parts}

    def changed(self, facts: Mapping[str, Any]) -> Answers:
        return self.answers.adopting(self.move, facts).changed(facts)


def rule(answers: Answers) -> Ruled:
    if answers.sentence is None:
        ruling = library().check(answers.move())
        return Ruled(answers, _with_what_was_taken(answers, answers, ruling), ruling)
    reply = _reply(answers, answers.sentence)
    move, game = reply["move"], answers.game
    # The sentence may name a module too.
    if (move["with"], move["without"]) != (game.modules["with_"], game.modules["without"]):
        game = Game.of(game.id, MultiDict({key: ",".join(move[key]) for key in SETUP_KEYS if move[key]}))
    whole = Answers(game, answers.action, {}).changed(move["facts"])
    whole = replace(whole, skip=tuple(move.get("skip", ())))
    return Ruled(answers, _with_what_was_taken(whole, answers, reply["ruling"]), reply["ruling"], reply)


def _reply(answers: Answers, sentence: Sentence) -> Json:
    """A number that our transcription gives is not asked: it is shown with the verdict, to be confirmed."""
    dispute = answers.dispute(sentence)
    reply = library().ask(dispute)
    ruling = reply["ruling"]
    if ruling["verdict"] == "needs-facts" and ruling["provisional"]:
        asked = [question["fact"] for question in ruling["questions"]]
        if ours := [path for path in asked if path in ruling["provisional"]["change"]]:
            return library().ask(dispute | {"skip": [*answers.skip, *ours]})
    return reply


def _with_what_was_taken(move: Answers, answers: Answers, ruling: Json) -> Answers:
    taken = {path: answers.taken.texts[path] for path in ruling["from_table"] if path in answers.taken.texts}
    return replace(move, texts={**move.texts, **taken}, taken=Taken(), plan="")


def on_our_transcription(ruled: Ruled) -> tuple[Ruled, Json]:
    """Where only our unconfirmed numbers hold a ruling back: the ruling on them, and those numbers."""
    trial, numbers = ruled, dict[str, Any]()
    for _ in range(MOST_CHARTS):
        if trial.ruling["verdict"] != "undecidable" or not trial.suggested:
            break
        numbers |= trial.suggested
        try:
            trial = rule(ruled.changed(numbers))
        except BadInput:  # Our numbers and the player's cannot both be true.
            return ruled, {}
    return (ruled, {}) if trial.ruling["verdict"] == "undecidable" else (trial, numbers)
