"""The facts and open points of one move as rules come to read them: given, assumed or unknown."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kg.judge.diagram import Diagrams, Node
from kg.judge.facts import NO_USUAL, Fact, unindexed
from kg.judge.rules import Gap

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
    def __init__(
        self, facts: Mapping[str, Any], diagrams: Diagrams, *, assume: bool, asks: frozenset[str]
    ) -> None:
        self.facts = facts
        """By path. None is "don't know", and a list of groups is its length."""
        self.found: dict[Hashable, Cell] = {}
        self.given = self.assumed = self.open = 0
        self.unusual = 0
        """Given, and not at a usual value: what the player took the trouble to say."""
        self._diagrams, self._assume, self._asks = diagrams, assume, asks
        self._by_bit: list[Cell] = []

    def of(self, bits: int) -> Iterator[Cell]:
        while bits:
            lowest = bits & -bits
            yield self._by_bit[lowest.bit_length() - 1]
            bits ^= lowest

    def mentions(self, path: str) -> bool:
        """Whether the fact, or any in its group, is given."""
        inside = path + "."
        return any(
            value is not None and (name == path or name.startswith(inside))
            for name, value in self.facts.items()
        )

    def passed_over(self, path: str) -> bool:
        """Whether the fact is left out of a move that allows assumptions."""
        return self._assume and path not in self.facts

    def make(self, path: str, spec: Fact) -> Cell:
        if spec.shape == "group":
            cell = self.found[path] = Cell(path, spec, 0, True, spec.kind(path + "."))
            return cell
        cell = self._new(path, path, spec)
        value = self.facts.get(path)
        if value is not None:
            if spec.shape == "groups":
                value = tuple(spec.kind(f"{path}.{index}.") for index in range(value))
            cell.known, cell.value = True, value
            self.given |= cell.bit
            self.unusual |= cell.bit if value != _usual(spec) else 0
        elif self._is_assumed(path, spec):
            cell.known, cell.value = True, _usual(spec)
            self.assumed |= cell.bit
        return cell

    def _is_assumed(self, path: str, spec: Fact) -> bool:
        if spec.usually is NO_USUAL or not self._assume or path in self.facts:
            return False
        return not self._asks or unindexed(path) not in self._asks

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
        if cell.node is None and cell.spec and (values := _values(cell.spec)):
            cell.node = self._diagrams.variable(cell.bit, values)
        return cell.node

    def _new(self, key: Hashable, path: str, spec: Fact | None, gap: Gap | None = None) -> Cell:
        cell = self.found[key] = Cell(path, spec, 1 << len(self._by_bit), gap=gap)
        self._by_bit.append(cell)
        self.open |= cell.bit if gap else 0
        return cell


def _usual(spec: Fact) -> Any:
    if isinstance(spec.usually, list):
        return tuple(spec.usually)
    return (
        spec.kind(spec.usually) if spec.shape == "number" and spec.usually is not NO_USUAL else spec.usually
    )


def _values(spec: Fact) -> Sequence[Any]:
    if spec.shape == "truth":
        return (False, True)
    if spec.shape == "choice" and not spec.is_name:
        return tuple(spec.kind)
    if spec.shape == "number" and spec.kind is int and spec.range:
        values = range(spec.range[0], spec.range[1] + 1)
        return values if len(values) <= MAX_NUMBERS else ()
    return ()
