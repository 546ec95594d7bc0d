"""Ruling on a draft. Each fact in doubt is put to the judge as "don't know", so it is asked if it matters."""

from collections.abc import Collection

from kg.disputes.doubts import MISREAD, MISSED, Doubts, chance
from kg.disputes.draft import Draft
from kg.errors import ImpossibleFacts
from kg.judge import Judge
from kg.judge.move import Move
from kg.judge.ruling import Question, Ruling
from kg.rules.facts import unindexed
from kg.rules.values import takes_in_all

FIRM = ("legal", "illegal")
WORTH_CONFIRMING = 0.12
"""The least chance that a fact was misread, for it to be asked."""
WORTH_ASKING = 0.011
"""The least chance that a fact was said and not read, for it to be asked."""
PLAINLY_MISSED = 0.15
"""The same where every word is accounted for, or for a member of a list that was read."""
HINTED = 0.05
"""The least chance for a fact that one of its hints brings up, however rare it is."""
AFTER_EACH_SKIP = 1.5
"""Each "nothing unusual" raises these bars by this factor, so that a conversation stays short."""
SHORT_TEXT, WARINESS = 38, 2.8
"""Beyond this many tokens the bars fall, by this power. A long account has more in it to misread."""


class Questioning:
    def __init__(self, judge: Judge, draft: Draft, doubts: Doubts) -> None:
        self._judge, self._draft, self._doubts = judge, draft, doubts
        self._raised = AFTER_EACH_SKIP ** len(draft.skipped) / max(1, doubts.length / SHORT_TEXT) ** WARINESS
        self._urgency: dict[str, float] = {}
        self._unknown: list[str] = []

    def ruling(self) -> tuple[Move, Ruling]:
        """The ruling with every doubt as unknown, if that asks about one. Otherwise that on what was read."""
        draft = self._draft
        for read, signs in self._doubts.misread():
            if not read.is_sure or chance(MISREAD, signs) >= WORTH_CONFIRMING * self._raised:
                self._distrust(read.path)
        self._unknown += self._unheard()
        doubted = list(self._unknown)
        asking, wary = self._rule(unless_firm=bool(doubted))
        wary["questions"][:0] = [self._question(path, []) for path in self._stood_in_for(doubted, wary)]
        if not doubted or any(question["fact"] in doubted for question in wary["questions"]):
            return asking, self._in_order(wary)
        self._unknown = [path for path in self._unknown if path not in doubted]
        draft.by_parts.clear()
        move, ruling = self._rule()
        if ruling["verdict"] in FIRM and wary["verdict"] not in FIRM:
            wary["questions"] = self._gates(doubted, ruling) or wary["questions"]
            if any(draft.is_open(question["fact"]) for question in wary["questions"]):
                move, ruling = asking, wary
        return move, self._in_order(ruling)

    def _stood_in_for(self, doubted: Collection[str], wary: Ruling) -> list[str]:
        """What was read as a list or as a total's parts. Without it, the judge asks for totals."""
        draft, asked = self._draft, [question["fact"] for question in wary["questions"]]
        parts = {part for path in asked for part in draft.parts(path)}
        read = {draft.whole(one.path): one.path for one in draft.read}
        missing = (path for path in doubted if path in read and path not in asked)
        return [path for path in missing if path in parts or (asked and read[path] != path)]

    def _gates(self, doubted: Collection[str], ruling: Ruling) -> list[Question]:
        """A doubt can open a check that needs other facts. Whether it was raised at all is asked first."""
        refs = {entry["fact"]: entry["refs"] for entry in ruling["unchecked"]}
        specs, read = self._draft.action.specs, {one.path for one in self._draft.read}
        gates = (path for path in doubted if path in refs or (specs[path].optional and path in read))
        return [self._question(path, refs.get(path, [])) for path in gates]

    def _question(self, path: str, refs: list[str]) -> Question:
        action = self._draft.action
        spec, refs = action.specs[path], refs or [f"{self._judge.index.id}:{action.cite.id}"]
        return Question(fact=path, prompt=spec.label, help=spec.help, takes=takes_in_all(spec), refs=refs)

    def _distrust(self, path: str) -> bool:
        whole = self._draft.whole(path)
        is_new = self._draft.is_open(whole) and whole not in self._unknown
        if is_new:
            self._unknown.append(whole)
            self._urgency[whole] = 1
        return is_new

    def _rule(self, *, unless_firm: bool = False) -> tuple[Move, Ruling]:
        draft = self._draft
        while True:
            move = draft.move(self._unknown)
            try:
                ruling = self._judge.rule(move, explain_if_firm=not unless_firm)
            except ImpossibleFacts as error:
                if not self._blame_the_reading(error.facts):
                    raise
                continue
            asked = {question["fact"] for question in ruling["questions"]}
            totals = {path for path in asked.intersection(draft.skipped) if draft.has_parts_to_ask(path)}
            if totals <= draft.by_parts:
                return move, ruling
            draft.by_parts |= totals

    def _blame_the_reading(self, facts: Collection[str]) -> bool:
        """Facts that cannot all be true are asked again, or dropped. False if the player gave them all."""
        draft = self._draft
        suspects = [read for read in draft.read if read.path in facts or draft.whole(read.path) in facts]
        if not suspects and self._unknown:
            self._unknown.pop()  # Merely to bring a fact up can contradict an answer.
            return True
        if not [read for read in suspects if self._distrust(read.path)]:
            draft.read = [read for read in draft.read if read not in suspects]
        return bool(suspects)

    def _unheard(self) -> list[str]:
        draft = self._draft
        found: dict[str, None] = {}
        read_lists = {draft.whole(read.path) for read in draft.read}
        for path, signs in self._doubts.missed():
            whole, likelihood = draft.whole(path), max(chance(MISSED, signs), HINTED * signs.hinted)
            for name in (path, whole):
                self._urgency[name] = max(likelihood, self._urgency.get(name, 0))
            is_new = draft.is_open(whole) and whole not in self._unknown and whole not in draft.on_the_table
            is_settled = whole in read_lists or not (signs.spare_words or signs.hinted)
            bar = PLAINLY_MISSED if is_settled else WORTH_ASKING
            if likelihood >= bar * self._raised and is_new:
                found[whole] = None
        return [path for path in found if not draft.parts(path) or draft.has_a_fallback(path)]

    def _in_order(self, ruling: Ruling) -> Ruling:
        """The questions, with those first that the sentence seems to have answered, and none asked twice."""
        questions = [q for q in ruling["questions"] if q["fact"] not in self._draft.skipped]
        questions.sort(key=lambda question: -self._urgency.get(unindexed(question["fact"]), 0))
        for question in questions:
            if (suggestion := self._draft.suggestion(question["fact"])) is not None:
                question["suggestion"] = suggestion
        if ruling["verdict"] == "needs-facts":
            lead = "It depends on a fact" if questions else "There is no ruling without this"
            ruling["summary"] = f"{lead}: {(questions or ruling['questions'])[0]['prompt']}"
        ruling["questions"] = questions
        return ruling
