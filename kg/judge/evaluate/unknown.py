"""Stand-ins for values with too many possibilities to try one by one."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NoReturn

from kg.rules.evaluator import EVALUATOR

Bound = int | Fraction | float


class Stuck(BaseException):
    """A rule cannot go on without these facts. Not an Exception, so that no rule can swallow it."""

    def __init__(self, sources: int) -> None:
        self.sources = sources


@dataclass(frozen=True, slots=True)
class Blocked:
    """The result of a rule that got stuck and gives neither a truth nor a number."""

    sources: int


class Unknown:
    """A number of which only the bounds are known.

    Arithmetic carries the bounds along. A comparison that they do not settle is tried both ways,
    as if nothing tied it to other comparisons: that may ask for a number that could not matter,
    but never gives a firm verdict that some value would overturn.
    """

    __slots__ = ("high", "low", "sources")

    def __init__(self, sources: int, low: Bound = -math.inf, high: Bound = math.inf) -> None:
        self.sources, self.low, self.high = sources, low, high

    def _made(self, other: Any, low: Bound, high: Bound) -> Any:
        sources = self.sources | (other.sources if type(other) is Unknown else 0)
        return low if low == high else Unknown(sources, low, high)

    def __add__(self, other: Any) -> Any:
        low, high = bounds(other)
        return self._made(other, self.low + low, self.high + high)

    def __neg__(self) -> Any:
        return Unknown(self.sources, -self.high, -self.low)

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __mul__(self, other: Any) -> Any:
        ends = [a * b if a and b else 0 for a in (self.low, self.high) for b in bounds(other)]
        return self._made(other, min(ends), max(ends))

    __radd__ = __add__
    __rmul__ = __mul__

    def __truediv__(self, other: Any) -> Any:
        return self._anything(other) if type(other) is Unknown else self * (1 / Fraction(other))

    def __floordiv__(self, other: Any) -> Any:
        return math.floor(self / other)

    def _rounded(self, rounding: Callable[[Any], int]) -> Any:
        low, high = (end if math.isinf(end) else rounding(end) for end in (self.low, self.high))
        return self._made(None, low, high)

    def __floor__(self) -> Any:
        return self._rounded(math.floor)

    def __ceil__(self) -> Any:
        return self._rounded(math.ceil)

    def __abs__(self) -> Any:
        return Unknown(self.sources, max(0, self.low, -self.high), max(-self.low, self.high))

    def _anything(self, other: Any) -> Any:
        return self._made(other, -math.inf, math.inf)

    __mod__ = __rmod__ = __rtruediv__ = __rfloordiv__ = _anything

    def _compare(self, other: Any, always: bool, never: bool) -> bool:
        if always or never:
            return always
        return EVALUATOR.get().guess(self.sources | (other.sources if type(other) is Unknown else 0))

    def __lt__(self, other: Any) -> bool:
        low, high = bounds(other)
        return self._compare(other, self.high < low, self.low >= high)

    def __gt__(self, other: Any) -> bool:
        low, high = bounds(other)
        return self._compare(other, self.low > high, self.high <= low)

    def __le__(self, other: Any) -> bool:
        return not self > other

    def __ge__(self, other: Any) -> bool:
        return not self < other

    def __eq__(self, other: object) -> bool:
        low, high = bounds(other)
        return self._compare(other, False, self.high < low or self.low > high)

    def __bool__(self) -> bool:
        return self != 0

    def _stuck(self, *_: Any) -> NoReturn:
        raise Stuck(self.sources)

    __hash__ = __index__ = __int__ = __float__ = __str__ = __format__ = __round__ = _stuck


class UnknownList:
    """A list of names that was not given. Asking whether it holds one is tried both ways."""

    __slots__ = ("sources",)

    def __init__(self, sources: int) -> None:
        self.sources = sources

    def __contains__(self, _: object) -> bool:
        return EVALUATOR.get().guess(self.sources)

    def _stuck(self, *_: Any) -> NoReturn:
        raise Stuck(self.sources)

    __iter__ = __len__ = __getitem__ = __eq__ = __hash__ = __str__ = __format__ = count = index = _stuck


def bounds(number: Any) -> tuple[Bound, Bound]:
    return (number.low, number.high) if type(number) is Unknown else (number, number)
