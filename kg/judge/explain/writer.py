"""Writing an evaluation up as a ruling."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from operator import itemgetter
from typing import Any

from kg.graph.index import Index
from kg.judge import ruling
from kg.judge.evaluate.cells import Cell
from kg.judge.evaluate.context import Context
from kg.judge.evaluate.diagram import FALSE, TRUE, Node, OverBudget
from kg.judge.evaluate.evaluation import Evaluation, Shown, Step, evaluate
from kg.judge.explain import leanings
from kg.judge.explain.citations import MAX_CITATIONS, Citation, cite
from kg.judge.explain.headline import headline, under_later_versions
from kg.judge.explain.questions import worth_asking
from kg.judge.explain.remedies import remedies
from kg.judge.explain.trace import Tracer, defeated, descend, reason, value_of
from kg.judge.ruling import Ruling, Verdict
from kg.modules import mentioned
from kg.rules.facts import prompt_for
from kg.rules.parameters import LATER
from kg.rules.values import plain, takes_in_all

MAX_REFS = 4


def rule_on(index: Index, context: Context, facts: Mapping[str, Any]) -> Ruling:
    try:
        return RulingWriter(index, Evaluation(context, facts)).write()
    except (OverBudget, RecursionError):
        return RulingWriter(index, Evaluation(context, facts, coarse=True)).write()


def _prompt(cell: Cell) -> str:
    assert cell.spec is not None
    return prompt_for(cell.path, cell.spec)


class RulingWriter:
    def __init__(self, index: Index, evaluation: Evaluation) -> None:
        self.index, self.evaluation, self.cells = index, evaluation, evaluation.cells
        self.action = evaluation.context.action

    def write(self) -> Ruling:
        with self.evaluation.evaluating():
            if not self.index.in_play(self.action.cite.id, self.evaluation.context.setup):
                return self._not_in_play()
            if error := self.evaluation.impossibility():
                raise error
            if (
                self.evaluation.verdict in ("legal", "illegal")
                and not self.evaluation.context.explain_if_firm
            ):
                return self._ruling(self.evaluation.verdict, "", [])
            return self._in_full()

    def _in_full(self) -> Ruling:
        evaluation, cells, verdict = self.evaluation, self.cells, self.evaluation.verdict
        evaluation.show_figures()
        asked = worth_asking(evaluation) if verdict == "needs-facts" else []
        doubts = (
            (evaluation.illegal.support | evaluation.wanted) & cells.open if verdict == "undecidable" else 0
        )
        points = list(cells.of(doubts))
        citations = cite(evaluation, asked, list(dict.fromkeys(cell.gap for cell in points if cell.gap)))
        figures = [shown for shown in evaluation.figures if shown.step is None]
        later = (
            [] if asked else self._later_versions(list(evaluation.run.parameters_read), self._values(figures))
        )
        assumed = [] if asked else leanings.assumptions(evaluation)
        listed = {leaning.cell for leaning in assumed}
        unchecked = [] if asked else [one for one in leanings.unchecked(evaluation) if one.cell not in listed]
        summary = headline(evaluation, citations, [_prompt(cell) for cell in asked]) + under_later_versions(
            verdict, later
        )
        return {
            **self._ruling(verdict, summary, citations),
            "figures": self._values(figures),
            "questions": [self._question(cell) for cell in asked or points if cell.spec],
            "assumptions": [{**self._leaning(one), "value": plain(one.value)} for one in assumed],
            "unchecked": [self._leaning(one) for one in unchecked],
            "remedies": self._remedies() if verdict == "illegal" else [],
            "open_points": self._open_points(points),
            "provisional": self._provisional(doubts),
            "later_versions": later,
            "workings": self._workings(figures),
            "steps": self._steps(),
            "trace": self._trace(),
            "over_budget": evaluation.run.over_budget,
        }

    def _ruling(self, verdict: Verdict, summary: str, citations: list[Citation]) -> Ruling:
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
            "questions": [],
            "assumptions": [],
            "unchecked": [],
            "remedies": [],
            "thresholds": [],
            "from_table": [],
            "after": {},
            "open_points": [],
            "provisional": None,
            "later_versions": [],
            "workings": [],
            "steps": [],
            "trace": [],
            "warnings": [
                f"Your copy of {id} differs from the version that this ruling was written for."
                for id in changed
            ],
            "over_budget": False,
        }

    def _not_in_play(self) -> Ruling:
        own, setup = self.action.cite.id, self.evaluation.context.setup
        titles = {module.id: module.title for module in self.index.manifest.modules}
        names = mentioned(self.index.condition(own))
        out = [titles[name] for name in names if name not in setup.on]
        cause = f"without {' and '.join(out)}" if out else f"with {' and '.join(titles[n] for n in names)}"
        why = f"{own} is not in play {cause}, so there is no such move."
        bans = [ban.outcome for ban in self.evaluation.findings.bans if ban.holds is TRUE]
        removals = [ban for ban in bans if "not " in (self.index.condition(ban.rule.cites[0].id) or "")]
        cited = [Citation(ban.rule.cites[0].id, "violated", reason(self.evaluation, ban)) for ban in removals]
        return self._ruling("illegal", f"Illegal: {why}", [*cited, Citation(own, "violated", why)])

    def _citation(self, citation: Citation) -> ruling.Cited:
        entry = ruling.Cited(ref=self._refs([citation.id])[0], role=citation.role, reason=citation.reason)
        if citation.rule:
            entry["rule"] = citation.rule
        if citation.gap and citation.gap.external:
            entry["external"] = citation.gap.external
        return entry

    def _refs(self, ids: Iterable[str]) -> list[str]:
        return [f"{self.index.id}:{id}" for id in dict.fromkeys(ids)]

    def _question(self, cell: Cell) -> ruling.Question:
        assert cell.spec is not None
        roots = [ban.outcome for ban in self.evaluation.findings.bans] + [
            s.outcome for s in self.evaluation.figures
        ]
        turning = [outcome for outcome in descend(roots, cell.bit) if outcome.rule.cites]
        ids = [cell.gap.cites[0].id] if cell.gap else []
        ids += [outcome.rule.cites[0].id for outcome in sorted(turning, key=lambda o: not o.own & cell.bit)]
        refs = self._refs(ids or [self.action.cite.id])[:MAX_REFS]
        question = ruling.Question(
            fact=cell.path,
            prompt=_prompt(cell),
            refs=refs,
            help=cell.spec.help,
            takes=takes_in_all(cell.spec),
        )
        if cell.gap and cell.value is not None:
            question["suggestion"] = plain(cell.value)
        return question

    def _leaning(self, leaning: leanings.Leaning) -> ruling.Unchecked:
        cell = leaning.cell
        refs = self._refs(leanings.clauses_reading(self.evaluation, cell) or [self.action.cite.id])[:MAX_REFS]
        return {"fact": cell.path, "prompt": _prompt(cell), "refs": refs, "weight": leaning.weight}

    def _remedies(self) -> list[ruling.Remedy]:
        return [
            {
                "change": dict(remedy.change),
                "summary": remedy.summary + ("" if remedy.verdict == "legal" else " That may be enough."),
                "refs": self._refs(remedy.ids),
                "verdict": remedy.verdict,
            }
            for remedy in remedies(self.evaluation)
        ]

    def _open_points(self, points: list[Cell]) -> list[ruling.OpenPoint]:
        return [
            {
                "id": gap.id,
                "facts": [point.path for point in points if point.gap is gap and point.spec],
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

    def _under(self, cell: Cell, side: int) -> Verdict:
        """The verdict under one reading of an open point."""
        node = self.evaluation.diagrams.rebuild(self.evaluation.illegal, cell.bit, itemgetter(side))
        verdicts: dict[Node, Verdict] = {TRUE: "illegal", FALSE: "legal"}
        return verdicts.get(node, "undecidable")

    def _provisional(self, doubts: int) -> ruling.Provisional | None:
        """What the ruling would be if the player confirmed every suggestion that bears on it."""
        for shown in self.evaluation.figures:
            doubts |= shown.outcome.net.support & self.cells.open
        suggested = {cell.path: cell.value for cell in self.cells.of(doubts) if cell.value is not None}
        if not suggested:
            return None
        again = evaluate(self.evaluation.context, {**self.evaluation.facts, **suggested})
        return {"change": plain(suggested), "verdict": again.verdict, "figures": self._figures_of(again)}

    def _later_versions(self, read: Iterable[str], figures: Mapping[str, Any]) -> list[ruling.LaterVersion]:
        """Each change in a later version of the book under which the verdict or a figure would differ."""
        context, found = self.evaluation.context, []
        for id in (id for id in read if id.startswith(LATER) and not context.parameters[id]):
            again = evaluate(
                replace(context, parameters={**context.parameters, id: 1}), self.evaluation.facts
            )
            changed = {name: v for name, v in self._figures_of(again).items() if v != figures.get(name)}
            if again.verdict != self.evaluation.verdict or changed:
                parameter = context.described[id]
                ref = self._refs([parameter.clause])[0]
                found.append(
                    ruling.LaterVersion(
                        ref=ref, change=parameter.title, verdict=again.verdict, figures=changed
                    )
                )
        return found

    def _figures_of(self, evaluation: Evaluation) -> dict[str, Any]:
        with evaluation.evaluating():
            evaluation.show_figures()
        return self._values(shown for shown in evaluation.figures if shown.step is None)

    @staticmethod
    def _values(figures: Iterable[Shown]) -> dict[str, Any]:
        values = ((shown.figure.name, value_of(shown.outcome.net)) for shown in figures)
        return {name: value for name, value in values if value is not None}

    def _workings(self, figures: list[Shown]) -> list[dict[str, Any]]:
        tracer = Tracer(self.evaluation, self.index.id)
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

    def _steps(self) -> list[ruling.Step]:
        evaluation = self.evaluation
        rows: dict[Step, ruling.Step] = {
            step: {
                "label": evaluation.run.attempt(step.label, step.subject) or f"Step {number}",
                "figures": [],
                "violations": [],
            }
            for number, step in enumerate(evaluation.findings.steps, 1)
        }
        for figure, outcome, step in evaluation.figures:
            if step and (value := value_of(outcome.net)) is not None:
                ref = self._refs([figure.rule.cites[0].id])[0]
                rows[step]["figures"].append(
                    {"figure": figure.name, "label": figure.label, "value": value, "ref": ref}
                )
        for outcome, place, holds in evaluation.findings.bans:
            if place.step and holds is TRUE:
                ref = self._refs([outcome.rule.cites[0].id])[0]
                rows[place.step]["violations"].append({"ref": ref, "reason": reason(evaluation, outcome)})
        return list(rows.values())

    def _trace(self) -> list[dict[str, Any]]:
        """Every ban that holds, may hold or was defeated, and every one that read a given fact."""
        tracer = Tracer(self.evaluation, self.index.id)
        bans = [ban.outcome for ban in self.evaluation.findings.bans]
        live = [ban for ban in bans if ban.net is not FALSE or defeated(ban)]
        passed = {ban.rule: ban for ban in bans if ban.raw is FALSE and ban.last & self.cells.given}
        return [
            tracer.draw(ban) for ban in (*sorted(live, key=lambda ban: ban.net is not TRUE), *passed.values())
        ]
