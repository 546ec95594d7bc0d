"""One turn of the conversation about a dispute: read it, pick the move, and rule or ask."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kg.disputes.dispute import Dispute
from kg.disputes.doubts import Doubts
from kg.disputes.draft import Draft, as_json
from kg.disputes.questioning import FIRM, Questioning
from kg.disputes.reader import Heard, Reader
from kg.disputes.reading.sentence import hull, places
from kg.disputes.routing import Candidate, rank, with_reading
from kg.errors import BadInput
from kg.layers.setups import setup_for
from kg.rules.values import plain

Json = dict[str, Any]

OTHER_ACTIONS = 4
TOO_CLOSE = 2.0
NEAR_THE_BEST = 3.0
MOST_OFFERED = 3


class Referee:
    """Threads may share one."""

    def __init__(self, reader: Reader) -> None:
        self.reader, self.judge = reader, reader.judge

    def ask(self, dispute: Dispute, hits: Sequence[Mapping[str, Any]]) -> Json:
        """hits: the clauses that search finds for the text."""
        heard = self.reader.hear(dispute.text)
        dispute = _with_modules_said(dispute, heard)
        ranked = self._ranked(dispute, heard, hits)
        chosen = self._chosen(dispute, heard, ranked)
        others = [one.action for one in ranked if not chosen or one.action != chosen.action][:OTHER_ACTIONS]
        others = [] if heard.is_beyond_the_book else others
        reply: Json = {
            "action": None,
            "other_actions": [{"id": id, "title": self.judge.by_id[id].title} for id in others],
            "read": [],
            "unread": [],
            "move": None,
            "ruling": None,
            "hits": list(hits),
        }
        if chosen is None or chosen.reading is None:
            return reply | {"unread": list(_phrases(heard, heard.content))}
        draft = Draft(chosen.reading, dispute, self.reader.frequency.get(chosen.action, {}))
        doubts = Doubts(self.reader, heard, draft)
        move, ruling = Questioning(self.judge, draft, doubts).ruling()
        withdrawn = chosen.reading.used & ~draft.used
        accounted = _accounted(heard, chosen) & ~withdrawn | doubts.explained | doubts.naming
        return reply | {
            "action": chosen.action,
            "read": [
                {
                    "fact": read.path,
                    "value": plain(read.value),
                    "span": heard.sentence.span(_first_run(read.bits, heard)),
                }
                for read in draft.read
            ],
            "unread": list(_phrases(heard, heard.content & ~accounted)),
            "move": as_json(move),
            "ruling": ruling,
        }

    def offers(self, dispute: Dispute, hits: Sequence[Mapping[str, Any]]) -> list[Json]:
        """Every action, best first, with whether it fits and the facts that are surely read for it."""
        heard = self.reader.hear(dispute.text)
        ranked = self._ranked(dispute, heard, hits)
        headings = {heading["id"]: heading for heading in self.judge.actions()}
        least = ranked[0].score - NEAR_THE_BEST
        offers = []
        for place, one in enumerate(ranked):
            reading = one.reading or self.reader.read(heard, self.judge.by_id[one.action])
            facts = {read.path: plain(read.value) for read in reading.read if read.is_sure}
            fits = place < MOST_OFFERED and one.fits and one.score >= least and not heard.is_no_move
            offers.append(headings[one.action] | {"facts": facts, "fits": fits})
        return offers

    def _ranked(self, dispute: Dispute, heard: Heard, hits: Sequence[Mapping[str, Any]]) -> list[Candidate]:
        setup = setup_for(self.judge.index, dispute.with_, dispute.without)
        return rank(self.reader, heard, setup, [hit["id"] for hit in hits])

    def _chosen(self, dispute: Dispute, heard: Heard, ranked: Sequence[Candidate]) -> Candidate | None:
        if dispute.action:
            id = self.judge.action(dispute.action).id
            picked = next(one for one in ranked if one.action == id)
            return picked if picked.reading else with_reading(self.reader, heard, picked)
        best = ranked[0]
        if heard.is_beyond_the_book or not best.fits:
            return None
        # A look-up puts no move forward, but one in a book that is not at hand is told so.
        if heard.is_no_move:
            is_absent = best.evidence.named and self._verdict_as_read(dispute, best) == "undecidable"
            return best if is_absent else None
        # The player picks, if a close rival accounts for other words and would be ruled otherwise.
        for rival in ranked[1:2]:
            if best.score - rival.score < TOO_CLOSE and _accounted(heard, rival) & ~_accounted(heard, best):
                verdict = self._verdict_as_read(dispute, rival)
                if verdict in FIRM and verdict != self._verdict_as_read(dispute, best):
                    return None
        return best

    def _verdict_as_read(self, dispute: Dispute, candidate: Candidate) -> str | None:
        assert candidate.reading is not None
        draft = Draft(candidate.reading, replace(dispute, answers={}, skip=()), {})
        try:
            return self.judge.rule(draft.move(()), explain_if_firm=False)["verdict"]
        except BadInput:
            return None


def _accounted(heard: Heard, candidate: Candidate) -> int:
    """The words that give the action a fact, or name it."""
    bits = candidate.reading.used if candidate.reading else 0
    for action, naming in heard.actions:
        bits |= naming if action == candidate.action else 0
    return bits & heard.content


def _with_modules_said(dispute: Dispute, heard: Heard) -> Dispute:
    named = {*dispute.with_, *dispute.without}
    with_, without = (
        tuple(dict.fromkeys(m for m, _ in said if m not in named)) for said in (heard.with_, heard.without)
    )
    return replace(
        dispute,
        with_=dispute.with_ + tuple(m for m in with_ if m not in without),
        without=dispute.without + without,
    )


def _first_run(bits: int, heard: Heard) -> int:
    """Of words that are said in several parts of the sentence, those of the first part."""
    return bits & heard.sentence.clause(next(places(bits)))


def _phrases(heard: Heard, bits: int) -> Iterator[Json]:
    """Unread words in phrases: small words between two of them belong to the phrase."""
    sentence, run = heard.sentence, 0
    for at in (*places(bits), None):
        between = 0 if at is None else hull(run | 1 << at) & ~hull(run) & ~(1 << at)
        if run and (
            at is None or between & heard.content or between.bit_count() > 2 or not sentence.clause(at) & run
        ):
            start, end = sentence.span(run)
            yield {"text": sentence.text[start:end], "span": [start, end]}
            run = 0
        run |= 0 if at is None else 1 << at
