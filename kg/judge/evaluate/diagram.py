"""Reduced ordered decision diagrams: what a rule gives for every value of what is unknown."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from kg.errors import RuleError
from kg.judge.evaluate.unknown import Blocked, Unknown

LEAF = 1 << 30


class OverBudget(BaseException):
    """Not an Exception, so that nothing inside a rule can swallow it."""


class Node:
    """A leaf with a value, or a choice on the variable `rank` with a kid for each of its values."""

    __slots__ = ("_leaves", "kids", "rank", "support", "value")

    def __init__(self, rank: int, kids: tuple["Node", ...], support: int, value: Any = None) -> None:
        self.rank = rank
        self.kids = kids
        self.support = support
        """One bit for each fact or open point that can change the value."""
        self.value = value
        self._leaves: tuple[Node, ...] = ()

    @property
    def leaves(self) -> tuple["Node", ...]:
        if not self.kids:
            return (self,)
        if not self._leaves:
            self._leaves = tuple(dict.fromkeys(leaf for kid in self.kids for leaf in kid.leaves))
        return self._leaves


TRUE, FALSE, OPEN = (Node(LEAF, (), 0, value) for value in (True, False, None))


class Diagrams:
    """Makes nodes so that equal functions are the same object, and counts the work."""

    def __init__(self, budget: float) -> None:
        self.budget = budget
        self.sources: list[int] = []
        """For each variable, the facts or open points that it stands for."""
        self._made: dict[Hashable, Node] = {}

    def spend(self, work: int) -> None:
        self.budget -= work
        if self.budget < 0:
            raise OverBudget

    def leaf(self, value: Any) -> Node:
        if value is True:
            return TRUE
        if value is False:
            return FALSE
        if value is None:
            return OPEN
        kind = type(value)
        key: Any = (kind, value.sources, value.low, value.high) if kind is Unknown else (kind, value)
        key = value.args if kind is RuleError else key
        if (node := self._made.get(key)) is None:
            support = value.sources if kind is Unknown or kind is Blocked else 0
            node = self._made[key] = Node(LEAF, (), support, value)
        return node

    def variable(self, sources: int, values: Sequence[Any]) -> Node:
        self.sources.append(sources)
        return self.branch(len(self.sources) - 1, tuple(map(self.leaf, values)))

    def branch(self, rank: int, kids: tuple[Node, ...]) -> Node:
        if kids.count(kids[0]) == len(kids):
            return kids[0]
        if (node := self._made.get((rank, kids))) is None:
            support = self.sources[rank]
            for kid in kids:
                support |= kid.support
            node = self._made[rank, kids] = Node(rank, kids, support)
        return node

    def switch(self, on: Node, cases: Mapping[Node, Node]) -> Node:
        """The diagram that follows `cases[leaf]` wherever `on` gives that leaf."""
        if not on.kids:
            return cases[on]
        picked = [cases[leaf] for leaf in on.leaves]
        if picked.count(picked[0]) == len(picked):
            return picked[0]
        key = (on, *picked)
        if (node := self._made.get(key)) is None:
            top = on
            for case in picked:
                if case.rank < top.rank:
                    top = case
            rank, width = top.rank, len(top.kids)
            self.spend(width)
            if on.rank == rank and all(case.rank != rank for case in picked):
                kids = [self.switch(kid, cases) for kid in on.kids]
            else:
                pairs = list(zip(on.leaves, picked, strict=True))
                kids = [
                    self.switch(
                        on.kids[i] if on.rank == rank else on,
                        {leaf: case.kids[i] if case.rank == rank else case for leaf, case in pairs},
                    )
                    for i in range(width)
                ]
            node = self._made[key] = self.branch(rank, tuple(kids))
        return node

    def choose(self, test: Node, then: Node, otherwise: Node) -> Node:
        if not test.kids:
            return then if test is TRUE else otherwise
        return self.switch(test, {TRUE: then, FALSE: otherwise})

    def map(self, node: Node, change: Callable[[Any], Any]) -> Node:
        return self.switch(node, {leaf: self.leaf(change(leaf.value)) for leaf in node.leaves})

    def join(self, combine: Callable[[Any, Any], Any], left: Node, right: Node) -> Node:
        if not left.kids and not right.kids:
            return self.leaf(combine(left.value, right.value))
        done: dict[tuple[Node, Node], Node] = {}

        def go(a: Node, b: Node) -> Node:
            if (node := done.get((a, b))) is None:
                rank = min(a.rank, b.rank)
                if rank == LEAF:
                    node = self.leaf(combine(a.value, b.value))
                else:
                    width = len(a.kids if a.rank == rank else b.kids)
                    self.spend(width)
                    ours = a.kids if a.rank == rank else (a,) * width
                    theirs = b.kids if b.rank == rank else (b,) * width
                    node = self.branch(rank, tuple(map(go, ours, theirs)))
                done[a, b] = node
            return node

        return go(left, right)

    def any_of(self, nodes: Sequence[Node]) -> Node:
        if TRUE in nodes:
            return TRUE
        result = FALSE
        # Bottom up, so that each step rebuilds only the top of the diagram.
        for node in sorted(nodes, key=lambda node: -node.rank):
            result = self.choose(node, TRUE, result)
        return result

    def all_of(self, nodes: Sequence[Node]) -> Node:
        result = TRUE
        for node in nodes:
            result = self.choose(node, result, FALSE)
        return result

    def rebuild(
        self, node: Node, bits: int, settle: Callable[[tuple[Node, ...]], Node], *, shared: bool = False
    ) -> Node:
        """Take out the variables that stand for nothing but `bits`, making one node of each one's kids.

        shared: also take out those that stand for other facts as well.
        """
        done: dict[Node, Node] = {}

        def go(at: Node) -> Node:
            if not at.kids or not at.support & bits:
                return at
            if at not in done:
                kids = tuple(map(go, at.kids))
                sources = self.sources[at.rank]
                goes = sources & bits if shared else not sources & ~bits
                done[at] = settle(kids) if goes else self.branch(at.rank, kids)
            return done[at]

        return go(node)

    def agreed(self, nodes: tuple[Node, ...]) -> Node:
        """Their value where they all agree, and OPEN elsewhere."""
        result = nodes[0]
        for node in nodes[1:]:
            result = self.join(lambda a, b: a if a is b else None, result, node)
        return result
