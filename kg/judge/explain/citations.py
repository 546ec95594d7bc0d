"""Choosing the few clauses that decided a ruling, most decisive first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kg.judge.evaluate.cells import Cell
from kg.judge.evaluate.context import Context
from kg.judge.evaluate.diagram import FALSE, TRUE
from kg.judge.evaluate.evaluation import Evaluation, Finding
from kg.judge.evaluate.outcome import Outcome
from kg.judge.explain.trace import defeated, descend, held, reason
from kg.judge.ruling import Role
from kg.rules.rules import Gap, Rule

MAX_CITATIONS = 8

# How decisive each kind of finding is. What lies beneath a finding counts a little less than it.
DECIDING, DEFEAT, ALLOWED, CLOSE, FIGURE, SATISFIED, NEAR_MISS = 100, 90, 80, 70, 60, 50, 30
CLOSE_BANS = 2
"""This many satisfied bans rank above the figures."""


class Citation(NamedTuple):
    id: str
    role: Role
    reason: str
    gap: Gap | None = None
    rule: str = ""
    reads: int = 0


class Candidate(NamedTuple):
    weight: float
    role: Role
    source: Outcome | Gap
    prefix: str = ""


def cite(evaluation: Evaluation, asked: Sequence[Cell], gaps: Sequence[Gap]) -> list[Citation]:
    weighing = Weighing(evaluation)
    if evaluation.verdict == "illegal":
        weighing.violations()
    elif evaluation.verdict == "legal":
        weighing.grounds(ALLOWED)
        weighing.satisfactions()
    else:
        weighing.doubts(asked, gaps)
        weighing.grounds(FIGURE)
    weighing.figures()
    return weighing.best()


def clauses_in_play(context: Context, source: Rule[Any, Any] | Gap) -> list[str]:
    """The clauses of a rule or gap, but for further ones in the book of a module that is not in play."""
    first, *further = (cite.id for cite in source.cites)
    names_the_missing_module = isinstance(source, Rule) and source.outlives_clause
    left_out = () if names_the_missing_module else context.books_left_out
    return [first, *(id for id in further if not any(book.holds(id) for book in left_out))]


class Weighing:
    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.cells = evaluation, evaluation.cells
        self.found: list[Candidate] = []
        self._seen: dict[Outcome, float] = {}

    def violations(self) -> None:
        for ban in self.evaluation.violated():
            self._add(DECIDING, "violated", ban.outcome)
            self._beneath(ban.outcome, ALLOWED, DEFEAT)
        for ban in self.evaluation.findings.bans:
            if defeated(ban.outcome):
                self._beneath(ban.outcome, NEAR_MISS, SATISFIED)
        self._allowances(SATISFIED)

    def grounds(self, weight: float) -> None:
        """What lets the move through: the exceptions that defeat a ban, and the permissions."""
        for ban in self.evaluation.findings.bans:
            if ban.holds is FALSE and ban.outcome.raw is not FALSE:
                # An exception that holds only by assumption is why the ban is beside the point, no more.
                told = any(e.net is TRUE and e.reads & self.cells.given for e in ban.outcome.exceptions)
                top = weight + DEFEAT - ALLOWED if told or ban.outcome.raw is TRUE else NEAR_MISS
                self._beneath(ban.outcome, min(top, CLOSE) - 5, top)
        self._allowances(weight)

    def _allowances(self, weight: float) -> None:
        for rule, place in self.evaluation.findings.allowances:
            if place.guard is TRUE:
                outcome = self.evaluation.run.evaluate(rule, place.subject)
                if outcome.net is TRUE:
                    self._add(weight, "applied", outcome)
                if outcome.raw is TRUE:
                    self._beneath(outcome, weight - 15, weight)

    def satisfactions(self) -> None:
        """The bans that the move passed, by how much of what the player said they alone looked at."""
        bans = self.evaluation.findings.bans
        passed = [ban for ban in bans if ban.outcome.raw is FALSE and not ban.outcome.rule.outlives_clause]
        read = [list(self.cells.of(ban.outcome.reads & self.cells.given)) for ban in passed]
        readers = Counter(cell for cells in read for cell in cells)
        scored = [(self._bearing(ban, cells, readers), ban) for ban, cells in zip(passed, read, strict=True)]
        ranked = sorted((pair for pair in scored if pair[0] > 0), key=lambda pair: -pair[0])
        for place, (score, ban) in enumerate(ranked):
            weight = CLOSE if place < CLOSE_BANS else SATISFIED if score >= 0.5 else NEAR_MISS
            self._add(weight, "satisfied", ban.outcome)
            self._beneath(ban.outcome, weight - 12, max(weight, FIGURE) + 5)

    def _bearing(self, ban: Finding, read: Iterable[Cell], readers: Counter[Cell]) -> float:
        score = sum((1 if cell.bit & self.cells.unusual else 0.5) / readers[cell] for cell in read)
        return score / 4 if ban.outcome.last & self.cells.assumed else score

    def doubts(self, asked: Sequence[Cell], gaps: Sequence[Gap]) -> None:
        self.found += [Candidate(DECIDING, "gap", gap) for gap in gaps]
        roots = [ban.outcome for ban in self.evaluation.findings.bans if ban.holds is not FALSE]
        roots += [shown.outcome for shown in self.evaluation.figures if shown.figure.needed]
        for place, bits in enumerate([cell.bit for cell in asked[:MAX_CITATIONS]] or [self.cells.open]):
            for outcome in descend(roots, bits):
                near = outcome in roots or outcome.own & bits
                self._add((DEFEAT if near else CLOSE) - place, "applied", outcome)
                self._beneath(outcome, SATISFIED, CLOSE)

    def figures(self) -> None:
        for shown in self.evaluation.figures:
            outcome = shown.outcome
            weight = FIGURE - 3 * (shown.step is not None)
            if shown.figure.needed:
                weight = ALLOWED - 2
            if shown.figure.needed or held(outcome.net) or defeated(outcome):
                self._add(weight, "applied", outcome)
            self._beneath(outcome, weight - 1, weight + 5)

    def _beneath(self, outcome: Outcome, weight: float, defeat: float) -> None:
        """Weigh what an outcome rests on: `defeat` for exceptions at work, `weight` for the rest."""
        if not (outcome.used or outcome.terms or outcome.exceptions):
            return
        if self._seen.get(outcome, -1) >= weight + defeat:
            return
        self._seen[outcome] = weight + defeat
        told = self.cells.unusual
        for exception in outcome.exceptions:
            if exception.net is TRUE and outcome.raw is not outcome.net:
                self._add(defeat + 1, "exception", exception)
                self._add(defeat - (0 if outcome.rule.kind == "exception" else 3), "overridden", outcome)
            elif exception.raw is FALSE and exception.reads & told & ~outcome.own and outcome.net is TRUE:
                self._add(NEAR_MISS + weight / 5, "applied", exception, "This does not help here: ")
            self._beneath(exception, weight - 1 if held(exception.raw) else NEAR_MISS, defeat)
        for inner in (*outcome.used, *outcome.terms):
            if held(inner.net):
                self._add(weight if inner.reads & told else weight - 20, "applied", inner)
            elif inner.last & told and not inner.net.support and inner.rule.kind != "term":
                self._add(weight - 10, "applied", inner)
            self._beneath(inner, weight - 1, defeat - 1)
        for replacement in (outcome.replaced or {}).values():
            self._beneath(replacement, weight - 1, defeat - 1)

    def _add(self, weight: float, role: Role, outcome: Outcome, prefix: str = "") -> None:
        if outcome.rule.cites and self.evaluation.context.is_on(outcome.rule):
            self.found.append(Candidate(weight, role, outcome, prefix))

    def best(self) -> list[Citation]:
        # A rule's further clauses say the same thing, so they come a little after its first.
        ranked = [
            (found.weight - 4 * bool(place), id, found)
            for found in self.found
            for place, id in enumerate(
                clauses_in_play(
                    self.evaluation.context,
                    found.source if isinstance(found.source, Gap) else found.source.rule,
                )
            )
        ]
        best: dict[str, Citation] = {}
        for weight, id, (_, role, source, prefix) in sorted(ranked, key=lambda row: -row[0]):
            if len(best) == MAX_CITATIONS or (weight < NEAR_MISS + 5 and len(best) >= MAX_CITATIONS // 2):
                break
            if id in best:
                continue
            if isinstance(source, Gap):
                best[id] = Citation(id, role, source.why, source)
            else:
                said = prefix + reason(self.evaluation, source)
                best[id] = Citation(id, role, said, None, source.rule.id, source.reads)
        return list(best.values())
