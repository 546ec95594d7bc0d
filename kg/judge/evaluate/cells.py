"""The facts and open points of one move as rules come to read them: given, assumed or unknown."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kg.judge.evaluate.context import Context
from kg.judge.evaluate.diagram import Diagrams, Node
from kg.rules.facts import ASK, NO_USUAL, Fact, Said, unindexed
from kg.rules.rules import Gap

MAX_NUMBERS = 12
"""A number with more possible values is never tried value by value. Two dice have eleven."""


@dataclass(eq=False, slots=True)
class Cell:
    path: str
    spec: Fact | None
    bit: int
    known: bool = False
    value: Any = None
    """What is given or assumed; for a number from a chart, our suggestion."""
    gap: Gap | None = None
    node: Node | None = None


class Cells:
    def __init__(self, context: Context, facts: Mapping[str, Any], diagrams: Diagrams) -> None:
        self.facts = facts
        """By path. None is "don't know", and a list of groups is its length."""
        self.found: dict[Hashable, Cell] = {}
        self.given = self.assumed = self.open = 0
        self.unusual = 0
        """Given, and not at a usual value: what the player took the trouble to say."""
        self.shut = 0
        """Left out, so that a gate stayed shut."""
        self.passed_over = 0
        """Those of `shut` whose gate strict mode would open."""
        self.claims = self.skipped = 0
        self._context, self._diagrams, self._assume = context, diagrams, not context.strict
        self._asks = context.action.never_assumed(facts)
        self._by_bit: list[Cell] = []
        self._mentioned: set[str] | None = None

    def of(self, bits: int) -> Iterator[Cell]:
        while bits:
            lowest = bits & -bits
            yield self._by_bit[lowest.bit_length() - 1]
            bits ^= lowest

    def mentions(self, path: str) -> bool:
        """Whether the fact, or any in its group, is given."""
        if self._mentioned is None:
            given = [path.split(".") for path, value in self.facts.items() if value is not None]
            self._mentioned = {".".join(parts[:end]) for parts in given for end in range(1, len(parts) + 1)}
        return path in self._mentioned

    def is_left_out(self, path: str) -> bool:
        """Whether the fact is left out of a move that allows assumptions."""
        return self._assume and path not in self.facts

    def make(self, path: str, spec: Fact) -> Cell:
        if spec.shape == "group":
            cell = self.found[path] = Cell(path, spec, 0, True, spec.kind(path + "."))
            return cell
        cell = self.found[path] = Cell(path, spec, 1 << len(self._by_bit))
        self._by_bit.append(cell)
        self.claims |= cell.bit if spec.is_claim else 0
        value = self.facts.get(path)
        if value is not None:
            if spec.shape == "groups":
                value = tuple(spec.kind(f"{path}.{index}.") for index in range(value))
            cell.known, cell.value = True, value
            self.given |= cell.bit
            self.unusual |= cell.bit if value != self._context.action.usual(path) else 0
        elif (usual := self._assumed(path, spec)) is not NO_USUAL:
            cell.known, cell.value = True, usual
            self.assumed |= cell.bit
        elif path in self._context.skip:
            self.skipped |= cell.bit
        return cell

    def _assumed(self, path: str, spec: Fact) -> Any:
        """The value to assume, or NO_USUAL."""
        context = self._context
        if not self._assume or path in self.facts:
            return NO_USUAL
        is_skipped, follows = path in context.skip, None
        if spec.follows:
            follows = spec.follows(
                Said(context.action.facts, self.facts, context.setup, path[: -len(spec.name)])
            )
        if follows is not None and follows is not ASK:
            return spec.typed(follows)
        if not is_skipped and (follows is ASK or (self._asks and unindexed(path) in self._asks)):
            return NO_USUAL
        return context.action.usual(path)

    def gap(self, gap: Gap) -> Cell:
        if gap not in self.found:
            cell = self._new(gap, "", None, gap)
            cell.node = self._diagrams.variable(cell.bit, (True, False))
        return self.found[gap]

    def chart(self, fact: Cell, gap: Gap, suggestion: Any) -> Cell:
        """The open point that stands for a fact which only the player's components can give."""
        cell = self.found.get(fact)
        if cell is None:
            cell = self._new(fact, fact.path, fact.spec, gap)
            cell.value = suggestion
        return cell

    def variable(self, cell: Cell) -> Node | None:
        """A choice among the fact's values, where they are few enough to try."""
        if cell.node is None and cell.spec and (values := values_of(cell.spec)):
            cell.node = self._diagrams.variable(cell.bit, values)
        return cell.node

    def _new(self, key: Hashable, path: str, spec: Fact | None, gap: Gap | None = None) -> Cell:
        cell = self.found[key] = Cell(path, spec, 1 << len(self._by_bit), gap=gap)
        self._by_bit.append(cell)
        self.open |= cell.bit if gap else 0
        return cell


def values_of(spec: Fact) -> Sequence[Any]:
    """All that a fact can be, where that is few enough to try."""
    if spec.shape == "truth":
        return (False, True)
    if spec.shape == "choice" and not spec.is_name:
        return tuple(spec.kind)
    if spec.shape == "number" and spec.kind is int and spec.range:
        values = range(spec.range[0], spec.range[1] + 1)
        return values if len(values) <= MAX_NUMBERS else ()
    return ()
