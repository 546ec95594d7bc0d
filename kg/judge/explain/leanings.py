"""Finding all that a verdict leans on: the facts that it assumes, and the checks that it did not make."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from kg.judge.evaluate.cells import Cell, values_of
from kg.judge.evaluate.diagram import FALSE, TRUE, OverBudget
from kg.judge.evaluate.evaluation import Evaluation, Finding, Findings
from kg.rules.facts import NO_USUAL, unindexed

GATES_BUDGET = 6_000
"""Past this much work, every shut gate is listed without finding out whether it matters."""
MAX_PINNING_ROUNDS = 12
# Added to how often a fact arises: for one that a rule weighs together with what the player said.
NEAR_WHAT_WAS_SAID = 10


class Leaning(NamedTuple):
    cell: Cell
    value: Any = None
    weight: int = 0


def assumptions(evaluation: Evaluation) -> list[Leaning]:
    """Each assumed fact that alone could overturn the verdict; for "illegal", enough to make it certain."""
    cells, bans = evaluation.cells, evaluation.findings.bans
    suspects = evaluation.reads & cells.assumed
    for ban in bans:
        if ban.holds is TRUE:
            suspects &= ban.reads
    found = [Leaning(cell, cell.value) for cell in cells.of(suspects) if _overturns(evaluation, cell)]
    if evaluation.verdict == "illegal":
        return _weighed(evaluation, found + _together(evaluation, found))
    return _weighed(evaluation, [one for one in found if _exists(evaluation, one.cell)])


def _exists(evaluation: Evaluation, cell: Cell) -> bool:
    """To take it that a module's thing is absent assumes nothing while that module is off."""
    needs = cell.spec.needs if cell.spec else None
    return needs is None or evaluation.context.setup.allows(needs.condition)


def unchecked(evaluation: Evaluation) -> list[Leaning]:
    """The facts that were left out or skipped, behind which a check that could change the verdict waits."""
    cells = evaluation.cells
    shut = evaluation.reads & cells.shut
    if evaluation.verdict == "illegal":
        for ban in evaluation.violated():
            shut &= ban.reads if ban.holds is TRUE else shut
        shut &= ~cells.claims
    bits = shut & cells.claims | _that_matter(evaluation, shut & ~cells.claims) | evaluation.waived
    return _weighed(evaluation, map(Leaning, cells.of(bits)))


def clauses_reading(evaluation: Evaluation, cell: Cell) -> list[str]:
    """The clauses of the rules that read the fact for a ban."""
    bit = cell.bit
    waiting = [ban.outcome for ban in evaluation.findings.bans if ban.outcome.reads & bit]
    for outcome in waiting:
        waiting += [inner for inner in outcome.beneath() if inner.reads & bit and inner not in waiting]
    return [outcome.rule.cites[0].id for outcome in waiting if outcome.own & bit and outcome.rule.cites]


def _overturns(evaluation: Evaluation, cell: Cell) -> bool:
    try:
        again = evaluation.doubting(cell.bit)
        return evaluation.any_ban(again) is not evaluation.illegal
    except (OverBudget, RecursionError):
        evaluation.run.over_budget = True
        return True


def _that_matter(evaluation: Evaluation, gates: int) -> int:
    """All the gates are opened at once, since one check often stands behind two of them."""
    if not gates:
        return 0
    budget = evaluation.diagrams.budget
    evaluation.diagrams.budget = min(budget, GATES_BUDGET)
    try:
        again = evaluation.doubting(0, opened=~evaluation.cells.claims)
    except (OverBudget, RecursionError):
        return gates
    finally:
        evaluation.diagrams.budget = budget
    return gates & _newly_in_doubt(evaluation, again)


def _newly_in_doubt(evaluation: Evaluation, again: Findings) -> int:
    if evaluation.verdict == "illegal" and any(ban.holds is TRUE for ban in again.bans):
        return 0
    before = {(ban.outcome.rule, ban.place.subject): ban.holds for ban in evaluation.findings.bans}
    bits = 0
    for ban in again.bans:
        if ban.holds is not before.get((ban.outcome.rule, ban.place.subject), FALSE):
            bits |= ban.reads
    for node in again.unlisted:
        bits |= node.support
    return bits


def _together(evaluation: Evaluation, alone: list[Leaning]) -> list[Leaning]:
    """What else must be pinned for the move to be illegal in strict mode."""
    cells, pinned = evaluation.cells, sum(leaning.cell.bit for leaning in alone)

    def loose(ban: Finding) -> int:
        return ban.reads & (cells.assumed | cells.passed_over) & ~pinned

    bans = evaluation.violated()
    if bans and bans[0].holds is TRUE:
        bans = [min(bans, key=lambda ban: loose(ban).bit_count())]
    if not any(map(loose, bans)):
        return []
    context = replace(evaluation.context, strict=True, only=frozenset(ban.outcome.rule for ban in bans))
    facts = {**evaluation.facts, **_as_facts(alone)}
    added: list[Leaning] = []
    try:
        for _ in range(MAX_PINNING_ROUNDS):
            strict = Evaluation(context, facts | _as_facts(added))
            more = [] if strict.verdict == "illegal" else _next_pins(evaluation, strict)
            if not more:
                return added
            added += more
    except (OverBudget, RecursionError):
        pass
    read = 0
    for ban in bans:
        read |= loose(ban) & cells.assumed
    return [Leaning(cell, cell.value) for cell in cells.of(read)]


def _next_pins(evaluation: Evaluation, strict: Evaluation) -> list[Leaning]:
    cells = evaluation.cells
    bits = strict.illegal.support or strict.reads
    unknown = [c for c in strict.cells.of(bits) if c.spec and not c.gap and c.path not in strict.facts]
    ours = [cells.found.get(cell.path) or cells.make(cell.path, cell.spec) for cell in unknown if cell.spec]
    if assumed := [Leaning(cell, cell.value) for cell in ours if cell.bit & cells.assumed]:
        return assumed
    # A gate that stayed shut took the fact to be in order, so name a value of it that is.
    for cell in sorted(ours, key=lambda cell: not cell.bit & cells.passed_over):
        if (value := _harmless_value(strict, cell)) is not None:
            return [Leaning(cell, value)]
    return []


def _harmless_value(strict: Evaluation, cell: Cell) -> Any:
    spec = cell.spec
    assert spec is not None
    if (usual := strict.context.action.usual(cell.path)) is not NO_USUAL:
        return usual
    ends = (
        [spec.kind(min(max(n, spec.range[0]), spec.range[1])) for n in (0, spec.range[1])]
        if spec.range
        else []
    )
    values = [()] if spec.shape in ("list", "groups") else [*ends, *values_of(spec)]
    for value in dict.fromkeys(values):
        verdict = Evaluation(strict.context, {**strict.facts, **_as_facts([Leaning(cell, value)])}).verdict
        if verdict in ("illegal", "needs-facts"):
            return value
    return None


def _as_facts(leanings: Iterable[Leaning]) -> dict[str, Any]:
    """A list of groups is given by its length."""
    return {c.path: len(value) if c.spec and c.spec.shape == "groups" else value for c, value, _ in leanings}


def _weighed(evaluation: Evaluation, leanings: Iterable[Leaning]) -> list[Leaning]:
    """Weightiest first. A figure that nobody claimed is in no doubt, so it weighs nothing."""
    cells, frequency = evaluation.cells, evaluation.context.frequency
    near = 0
    leanings = list(leanings)
    for ban in evaluation.findings.bans if leanings else ():
        near |= ban.outcome.reads if ban.outcome.reads & cells.unusual else 0

    def weighed(leaning: Leaning) -> Leaning:
        cell = leaning.cell
        weight = 1 + frequency.get(unindexed(cell.path), 0) + NEAR_WHAT_WAS_SAID * bool(cell.bit & near)
        return leaning._replace(weight=0 if cell.bit & cells.claims else weight)

    return sorted(map(weighed, leanings), key=lambda leaning: -leaning.weight)
