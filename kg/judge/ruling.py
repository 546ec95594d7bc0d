"""Writing a hearing up as a ruling."""

from collections.abc import Iterable, Mapping
from operator import itemgetter
from typing import Any

from kg.errors import BadInput
from kg.graph.index import Index
from kg.judge.cells import Cell
from kg.judge.citations import MAX_CITATIONS, Citation, cite
from kg.judge.diagram import FALSE, TRUE, Node, OverBudget
from kg.judge.hearing import Hearing, Shown, Step, Table, hear
from kg.judge.questions import worth_asking
from kg.judge.remedies import remedies
from kg.judge.run import Outcome
from kg.judge.trace import Tracer, defeated, descend, reason, value_of
from kg.judge.values import plain
from kg.modules import mentioned

MAX_REFS = 4


def rule_on(index: Index, table: Table, facts: Mapping[str, Any]) -> dict[str, Any]:
    try:
        return Clerk(index, Hearing(table, facts)).write()
    except OverBudget:
        return Clerk(index, Hearing(table, facts, blunt=True)).write()


class Clerk:
    def __init__(self, index: Index, hearing: Hearing) -> None:
        self.index, self.hearing, self.cells = index, hearing, hearing.cells
        self.action = hearing.table.action

    def write(self) -> dict[str, Any]:
        with self.hearing.sitting():
            if not self.index.in_play(self.action.cite.id, self.hearing.table.setup):
                return self._not_in_play()
            if why := self.hearing.impossibility():
                raise BadInput(f"These facts cannot all be true. {why}")
            return self._in_full()

    def _in_full(self) -> dict[str, Any]:
        hearing, cells, verdict = self.hearing, self.cells, self.hearing.verdict
        hearing.show_figures()
        asked = worth_asking(hearing) if verdict == "needs-facts" else []
        doubts = (hearing.illegal.support | hearing.wanted) & cells.open if verdict == "undecidable" else 0
        points = list(cells.of(doubts))
        citations = cite(hearing, asked, list(dict.fromkeys(cell.gap for cell in points if cell.gap)))
        figures = [shown for shown in hearing.figures if shown.step is None]
        return self._ruling(verdict, self._summary(citations, asked), citations) | {
            "figures": self._values(figures),
            "questions": [self._question(cell) for cell in asked or points if cell.spec],
            "assumptions": [] if asked else [self._assumption(cell) for cell in hearing.leans_on()],
            "remedies": self._remedies() if verdict == "illegal" else [],
            "open_points": self._open_points(points),
            "provisional": self._provisional(doubts),
            "workings": self._workings(figures),
            "steps": self._steps(),
            "trace": self._trace(),
            "over_budget": hearing.run.strained,
        }

    def _ruling(self, verdict: str, summary: str, citations: list[Citation]) -> dict[str, Any]:
        own = self.action.cite
        if verdict != "illegal" and len(citations) < MAX_CITATIONS and all(c.id != own.id for c in citations):
            citations = [*citations, Citation(own.id, "applied", "This clause provides the move.")]
        changed = [citation.id for citation in citations if citation.id in self.index.changed]
        return {
            "ruleset": self.index.id,
            "action": self.action.id,
            "verdict": verdict,
            "summary": summary,
            "scope": f"{self.index.manifest.scope} {self.action.scope}".strip(),
            "citations": [self._citation(citation) for citation in citations],
            "figures": {},
            **{key: [] for key in ("questions", "assumptions", "remedies", "open_points")},
            "provisional": None,
            **{key: [] for key in ("workings", "steps", "trace")},
            "warnings": [
                f"Your copy of {id} differs from the version that this ruling was written for."
                for id in changed
            ],
            "over_budget": False,
        }

    def _not_in_play(self) -> dict[str, Any]:
        own, setup = self.action.cite.id, self.hearing.table.setup
        titles = {module.id: module.title for module in self.index.manifest.modules}
        names = mentioned(self.index.condition(own))
        out = [titles[name] for name in names if name not in setup.on]
        cause = f"without {' and '.join(out)}" if out else f"with {' and '.join(titles[n] for n in names)}"
        why = f"{own} is not in play {cause}, so there is no such move."
        bans = [ban.outcome for ban in self.hearing.docket.bans if ban.holds is TRUE]
        removals = [ban for ban in bans if "not " in (self.index.condition(ban.rule.cites[0].id) or "")]
        cited = [Citation(ban.rule.cites[0].id, "violated", reason(self.hearing, ban)) for ban in removals]
        return self._ruling("illegal", f"Illegal: {why}", [*cited, Citation(own, "violated", why)])

    def _summary(self, citations: list[Citation], asked: list[Cell]) -> str:
        verdict = self.hearing.verdict
        if asked:
            more = f" (and up to {len(asked) - 1} more)" if len(asked) > 1 else ""
            return f"It depends on a fact{more}: {self._prompt(asked[0])}"
        if not citations:
            return f"Legal: nothing that was checked forbids it ({self.action.cite.id})."
        first = citations[0]
        if verdict == "undecidable":
            return f"The book cannot settle this ({first.id}): {first.reason}"
        if verdict == "illegal" and self.hearing.violated()[0].holds is not TRUE:
            ids = [citation.id for citation in citations if citation.role == "violated"]
            return f"Illegal whatever the missing facts are: it breaks {' or '.join(ids)}."
        if first.role == "satisfied":
            return f"Legal, as it keeps to {first.id}: {first.reason}"
        return f"{verdict.capitalize()} under {first.id}: {first.reason}"

    def _citation(self, citation: Citation) -> dict[str, Any]:
        entry = {"ref": self._refs([citation.id])[0], "role": citation.role, "reason": citation.reason}
        return (
            entry | {"external": citation.gap.external} if citation.gap and citation.gap.external else entry
        )

    def _refs(self, ids: Iterable[str]) -> list[str]:
        return [f"{self.index.id}:{id}" for id in dict.fromkeys(ids)]

    def _prompt(self, cell: Cell) -> str:
        assert cell.spec is not None
        parts = cell.path.split(".")
        places = [
            f"{parts[i - 1].replace('_', ' ')}, item {int(p) + 1}" for i, p in enumerate(parts) if p.isdigit()
        ]
        return f"{cell.spec.label} ({'; '.join(places)})" if places else cell.spec.label

    def _question(self, cell: Cell) -> dict[str, Any]:
        assert cell.spec is not None
        roots = [ban.outcome for ban in self.hearing.docket.bans] + [s.outcome for s in self.hearing.figures]
        turning = [outcome for outcome in descend(roots, cell.bit) if outcome.rule.cites]
        ids = [cell.gap.cites[0].id] if cell.gap else []
        ids += [outcome.rule.cites[0].id for outcome in sorted(turning, key=lambda o: not o.own & cell.bit)]
        refs = self._refs(ids or [self.action.cite.id])[:MAX_REFS]
        question = {"fact": cell.path, "prompt": self._prompt(cell), "refs": refs, "help": cell.spec.help}
        return (
            question | {"suggestion": plain(cell.value)} if cell.gap and cell.value is not None else question
        )

    def _assumption(self, cell: Cell) -> dict[str, Any]:
        ids: list[str] = []

        def readers(outcome: Outcome) -> None:
            if outcome.reads & cell.bit and len(ids) < MAX_REFS:
                if outcome.own & cell.bit and outcome.rule.cites:
                    ids.append(outcome.rule.cites[0].id)
                for inner in outcome.beneath():
                    readers(inner)

        for ban in self.hearing.docket.bans:
            readers(ban.outcome)
        refs = self._refs(ids or [self.action.cite.id])
        return {"fact": cell.path, "value": plain(cell.value), "refs": refs, "prompt": self._prompt(cell)}

    def _remedies(self) -> list[dict[str, Any]]:
        return [
            {
                "change": remedy.change,
                "summary": remedy.summary + ("" if remedy.verdict == "legal" else " That may be enough."),
                "refs": self._refs(remedy.ids),
                "verdict": remedy.verdict,
            }
            for remedy in remedies(self.hearing)
        ]

    def _open_points(self, points: list[Cell]) -> list[dict[str, Any]]:
        return [
            {
                "refs": self._refs(cite.id for cite in gap.cites),
                "why": gap.why,
                "external": gap.external,
                "readings": [
                    {"reading": reading, "verdict": self._under(cell, side)}
                    for side, reading in enumerate(gap.readings or ())
                ],
            }
            for gap, cell in {cell.gap: cell for cell in points if cell.gap}.items()
        ]

    def _under(self, cell: Cell, side: int) -> str:
        """The verdict under one reading of an open point."""
        node = self.hearing.diagrams.rebuild(self.hearing.illegal, cell.bit, itemgetter(side))
        verdicts: dict[Node, str] = {TRUE: "illegal", FALSE: "legal"}
        return verdicts.get(node, "undecidable")

    def _provisional(self, doubts: int) -> dict[str, Any] | None:
        """What the ruling would be if the player confirmed every suggestion that bears on it."""
        for shown in self.hearing.figures:
            doubts |= shown.outcome.net.support & self.cells.open
        suggested = {cell.path: cell.value for cell in self.cells.of(doubts) if cell.value is not None}
        if not suggested:
            return None
        again = hear(self.hearing.table, {**self.hearing.facts, **suggested})
        with again.sitting():
            again.show_figures()
        figures = self._values(shown for shown in again.figures if shown.step is None)
        return {"change": plain(suggested), "verdict": again.verdict, "figures": figures}

    @staticmethod
    def _values(figures: Iterable[Shown]) -> dict[str, Any]:
        values = ((shown.figure.name, value_of(shown.outcome.net)) for shown in figures)
        return {name: value for name, value in values if value is not None}

    def _workings(self, figures: list[Shown]) -> list[dict[str, Any]]:
        tracer = Tracer(self.hearing, self.index.id)
        return [
            {
                "figure": shown.figure.name,
                "label": shown.figure.label,
                **tracer.draw(shown.outcome),
                "assumes": [cell.path for cell in self.cells.of(shown.outcome.reads & self.cells.assumed)],
            }
            for shown in figures
            if not shown.outcome.net.support
        ]

    def _steps(self) -> list[dict[str, Any]]:
        hearing = self.hearing
        rows: dict[Step, dict[str, Any]] = {
            step: {
                "label": hearing.run.attempt(step.label, step.subject) or f"Step {number}",
                "figures": [],
                "violations": [],
            }
            for number, step in enumerate(hearing.docket.steps, 1)
        }
        for figure, outcome, step in hearing.figures:
            if step and (value := value_of(outcome.net)) is not None:
                ref = self._refs([figure.rule.cites[0].id])[0]
                rows[step]["figures"].append(
                    {"figure": figure.name, "label": figure.label, "value": value, "ref": ref}
                )
        for outcome, place, holds in hearing.docket.bans:
            if place.step and holds is TRUE:
                ref = self._refs([outcome.rule.cites[0].id])[0]
                rows[place.step]["violations"].append({"ref": ref, "reason": reason(hearing, outcome)})
        return list(rows.values())

    def _trace(self) -> list[dict[str, Any]]:
        """Every ban that holds, may hold or was defeated, and every one that read a given fact."""
        tracer = Tracer(self.hearing, self.index.id)
        bans = [ban.outcome for ban in self.hearing.docket.bans]
        live = [ban for ban in bans if ban.net is not FALSE or defeated(ban)]
        passed = {ban.rule: ban for ban in bans if ban.raw is FALSE and ban.last & self.cells.given}
        return [
            tracer.draw(ban) for ban in (*sorted(live, key=lambda ban: ban.net is not TRUE), *passed.values())
        ]
