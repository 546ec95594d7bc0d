"""Saying which house rules decided a ruling, and what the book alone would have given."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from kg.errors import BadInput, ImpossibleFacts, RuleError
from kg.graph.index import Index
from kg.judge.evaluate.context import Context
from kg.judge.evaluate.diagram import FALSE, TRUE, OverBudget
from kg.judge.evaluate.evaluation import Evaluation
from kg.judge.explain.trace import value_of
from kg.judge.house_rules import Settled, evaluated, settled, under
from kg.judge.ruling import BookAlone, Cited, Role, Ruling
from kg.layers.changes import MADE_PREFIX, collisions
from kg.layers.layer import HouseRule, described, rules_of
from kg.layers.targets import Targets
from kg.rules.actions import Action
from kg.rules.facts import unindexed
from kg.rules.rules import Gap, Rule

Writer = Callable[[Context, Mapping[str, Any]], Ruling]

MOST_WEIGHED = 24
"""Past this many house rules that bear on one move, all are cited without trying the move without each."""
MOST_CITATIONS = 10
MOST_FIGURES = 2
AS_BY_THE_BOOK = {
    "legal": "is legal",
    "illegal": "is illegal",
    "needs-facts": "turns on a further fact",
    "undecidable": "is undecidable",
}


class Result(NamedTuple):
    """What a house rule must change, to be cited."""

    verdict: str
    figures: tuple[tuple[str, Any], ...]
    broken: frozenset[str]
    open_points: frozenset[str]


class HouseRuling:
    """book: the move's context without its layers. reach: the rules that its action can come to."""

    def __init__(
        self, index: Index, book: Context, facts: Mapping[str, Any], reach: Sequence[Rule[Any, Any] | Gap]
    ) -> None:
        self._index, self._book, self._facts = index, book, facts
        self._rules = list(rules_of(book.setup.layers))
        self._reach = {thing.id for thing in reach}

    def write(self, writer: Writer) -> Ruling:
        try:
            move = self._under(self._rules)
            ruling, evaluation = writer(move.context, move.facts), evaluated(move)
        except RuleError as error:
            writer(self._book, self._facts)  # If the book's rules fail by themselves, that is the error.
            raise BadInput(f"The house rules leave a rule of the book unable to work. {error}") from error
        met = _conditions_met(evaluation)
        bearing = [rule for rule in self._rules if rule in met or self._bears(rule, move, evaluation)]
        deciding = self._deciding(bearing, evaluation) if bearing else []
        ruling["layers"] = [{"id": layer.id, "title": layer.title} for layer in self._book.setup.layers]
        ruling["collisions"] = list(self._collisions(bearing, met, evaluation))
        ruling["warnings"] += [*ruling["collisions"], *self._not_applied(evaluation)]
        ruling["book_alone"] = None
        # The book's wording of a ruling does not fit a rule that stands for a house rule.
        opens_with_ours = any(f"/{MADE_PREFIX}" in c.get("rule", "") for c in ruling["citations"][:1])
        ruling["citations"] = [c for c in ruling["citations"] if f"/{MADE_PREFIX}" not in c.get("rule", "")]
        if deciding:
            self._tell(ruling, deciding, evaluation, writer, opens_with_ours)
        cited = {citation["ref"].partition(":")[2] for citation in ruling["citations"]}
        cited.update(*map(self._index.ancestors, list(cited)))
        notes = [rule for rule in self._rules if rule.clause in cited and not rule.changes_rulings]
        ruling["house_rules"] = [
            described(rule, self._index.id) | {"applied": rule in deciding} for rule in (*deciding, *notes)
        ]
        return ruling

    def _under(self, rules: Sequence[HouseRule]) -> Settled:
        return settled(under(self._index, self._book, rules), self._facts, rules)

    def _bears(self, rule: HouseRule, move: Settled, evaluation: Evaluation) -> bool:
        return (
            rule in move.by
            or not self._reach.isdisjoint(rule.waives)
            or not evaluation.run.parameters_read.keys().isdisjoint(rule.sets)
        )

    def _deciding(self, bearing: list[HouseRule], evaluation: Evaluation) -> list[HouseRule]:
        """Those without which the result would differ, the ones that change the verdict first."""
        if len(bearing) > MOST_WEIGHED:
            return bearing[::-1]
        result = result_of(evaluation)
        without = {rule: self._try([other for other in self._rules if other is not rule]) for rule in bearing}
        found = [rule for rule in reversed(bearing) if without[rule] != result]
        if self._try(found[::-1]) != result:
            # Two that do the same each hide the other, so take out only what can go together.
            kept = list(self._rules)
            for rule in (rule for rule in bearing if rule not in found):
                if self._try(fewer := [other for other in kept if other is not rule]) == result:
                    kept = fewer
            found = [rule for rule in reversed(bearing) if rule in kept]
        return sorted(found, key=lambda rule: (without[rule] or result).verdict == result.verdict)

    def _try(self, rules: Sequence[HouseRule]) -> Result | None:
        try:
            return result_of(evaluated(self._under(rules)))
        except RuleError:
            return None

    def _collisions(
        self, bearing: list[HouseRule], met: Mapping[HouseRule, bool], evaluation: Evaluation
    ) -> Iterator[str]:
        """Those that this move comes to."""
        rules = [rule for rule in self._rules if rule.settles or rule in bearing]
        for earlier, later, about, says in collisions(self._index, rules):
            if about == self._book.action.id:
                is_met = met.get(earlier, False) and met.get(later, False)
            else:
                is_settled = later.settles and later.settles.point == about and later in bearing
                is_met = about in evaluation.run.parameters_read or bool(is_settled)
            if is_met:
                yield says

    def _not_applied(self, evaluation: Evaluation) -> Iterator[str]:
        """House rules for an action that is only a step of this move, such as a flight's landing."""
        action, targets = self._book.action, Targets(self._index)
        covered = {rule.clause for rule in self._rules if action.id in rule.actions}
        for rule in (rule for rule in self._rules if rule.clause not in covered):
            for other in map(targets.action, rule.actions):
                if _has_as_a_step(evaluation, other, targets):
                    yield (
                        f"Our {rule.noun} on {rule.clause} was not applied, as it is written for "
                        f"“{other.title}” and not for “{action.title}”. Check it yourselves: {rule.text}"
                    )
                    break

    def _tell(
        self,
        ruling: Ruling,
        deciding: list[HouseRule],
        evaluation: Evaluation,
        writer: Writer,
        opens_with_ours: bool,
    ) -> None:
        try:
            book = writer(self._book, self._facts)
        except ImpossibleFacts as error:
            book = {**ruling, "verdict": "illegal", "summary": str(error), "figures": {}, "citations": []}
        ruling["book_alone"] = BookAlone(
            verdict=book["verdict"], summary=book["summary"], figures=book["figures"]
        )
        made = evaluation.context.house_rules
        broken = {
            made.get(ban.outcome.rule) for ban in evaluation.violated() if evaluation.verdict == "illegal"
        }
        ours = [self._citation(rule, _role(rule, rule in broken)) for rule in deciding]
        still = {(c["ref"], c["role"]) for c in ruling["citations"]}
        lifted = [
            c
            for c in book["citations"]
            if c["role"] == "violated"
            and (c["ref"], "violated") not in still
            and evaluation.verdict != "illegal"
        ]
        # What is said of a clause whose ban was lifted was written for a move that keeps to it.
        gone = {c["ref"] for c in lifted}
        rest = [c for c in ruling["citations"] if c["ref"] not in gone]
        if broken - {None}:  # What the book permits is beside the point.
            rest = [c for c in rest if c["role"] == "violated"]
        overridden: list[Cited] = [{**c, "role": "overridden"} for c in lifted]
        is_firm = ruling["verdict"] in ("legal", "illegal")
        leads = is_firm and (book["verdict"] != ruling["verdict"] or broken - {None} or opens_with_ours)
        ours = sorted(ours, key=lambda citation: citation["role"] != "violated")[: MOST_CITATIONS - 1]
        rest = [*overridden, *rest][: MOST_CITATIONS - len(ours)]
        ruling["citations"] = [*ours, *rest] if leads else [*rest[:1], *ours, *rest[1:]]
        first = next((rule for rule in deciding if rule in broken), deciding[0])
        if ruling["verdict"] != "needs-facts":
            ruling["summary"] = _summary(ruling, book, first, bool(leads))

    def _citation(self, rule: HouseRule, role: Role) -> Cited:
        ref = f"{self._index.id}:{rule.clause}"
        return Cited(ref=ref, role=role, reason=f"{rule.label}: {rule.in_full}", layer=rule.layer)


def _conditions_met(evaluation: Evaluation) -> dict[HouseRule, bool]:
    """Each `forbid` and `allow` that the move may meet, with whether it surely does."""
    with evaluation.evaluating():
        try:
            tests = [
                (rule, evaluation.run.evaluate(made, evaluation.move).raw)
                for made, rule in evaluation.context.house_rules.items()
            ]
        except (OverBudget, RecursionError):
            return dict.fromkeys(evaluation.context.house_rules.values(), False)
    return {rule: holds is TRUE for rule, holds in tests if holds is not FALSE}


def _has_as_a_step(evaluation: Evaluation, other: Action[Any], targets: Targets) -> bool:
    """Whether a ban of that action's clause looked at a list's item for a fact that the action has too."""
    names = {path.rpartition(".")[2] for path in other.specs}
    return any(
        unindexed(cell.path) != cell.path and cell.path.rpartition(".")[2] in names
        for ban in evaluation.findings.bans
        if ban.place.step and targets.is_within(ban.outcome.rule.cites[0].id, other.cite.id)
        for cell in evaluation.cells.of(ban.reads)
    )


def _role(rule: HouseRule, is_broken: bool) -> Role:
    return "violated" if is_broken else "exception" if rule.waives or rule.allows else "applied"


def _summary(ruling: Ruling, book: Ruling, rule: HouseRule, leads: bool) -> str:
    text = rule.text + ("" if rule.text.endswith((".", "!", "?")) else ".")
    ours = f"{rule.noun} on {rule.clause}"
    is_same = book["verdict"] == ruling["verdict"]
    by_the_book = f"By the book alone it {AS_BY_THE_BOOK[book['verdict']]}{' too' * is_same}."
    if leads:
        opening = f"{ruling['verdict'].capitalize()} under our {ours}: {text}"
        return f"{opening} {by_the_book}"
    labels = {working["figure"]: working["label"] for working in book["workings"]}
    differences = [
        f"{labels.get(name, name.replace('_', ' '))}: {value}"
        for name, value in book["figures"].items()
        if ruling["figures"].get(name) != value
    ]
    opening = f"{ruling['summary']} Our {ours} applies: {text}"
    if is_same and differences:
        return f"{opening} The book alone gives “{'; '.join(differences[:MOST_FIGURES])}”."
    return f"{opening} {by_the_book}"


def result_of(evaluation: Evaluation) -> Result:
    figures = tuple((shown.figure.name, value_of(shown.outcome.net)) for shown in evaluation.figures)
    broken = evaluation.violated() if evaluation.verdict == "illegal" else []
    doubts = evaluation.illegal.support | evaluation.wanted if evaluation.verdict == "undecidable" else 0
    points = frozenset(cell.gap.id for cell in evaluation.cells.of(doubts) if cell.gap)
    return Result(evaluation.verdict, figures, frozenset(ban.outcome.rule.id for ban in broken), points)
