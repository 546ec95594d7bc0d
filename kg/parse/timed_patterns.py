"""A user's regular expressions, which run against a clock. Nothing can interrupt those of `re`."""

import time
from collections.abc import Callable, Iterator
from typing import Any

from kg.errors import BadInput

FIRST_ALLOWANCE = 2.0
"""In seconds of processor time. It grows with each use, so that a long book alone never uses it up."""
FOR_EACH_USE = 50e-6
FOR_EACH_CHARACTER = 2e-6


class TimedPattern:
    """Has the methods of `re.Pattern`, which raise BadInput once the pattern has had its time."""

    def __init__(self, source: str, where: str) -> None:
        import regex

        try:
            self._compiled = regex.compile(source)
        except regex.error as error:
            raise BadInput(f"{where} is no regular expression: {error}.") from error
        self._where, self._seconds_left = where, FIRST_ALLOWANCE

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._compiled, name)
        return (lambda *arguments: self._timed(member, arguments)) if callable(member) else member

    def _timed(self, method: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        length = sum(len(argument) for argument in arguments if isinstance(argument, str))
        self._seconds_left += FOR_EACH_USE + FOR_EACH_CHARACTER * length
        start = time.thread_time()
        try:
            found = method(*arguments, timeout=max(self._seconds_left, 0))
            return iter(list(found)) if isinstance(found, Iterator) else found
        except (TimeoutError, MemoryError) as error:
            raise BadInput(
                f"{self._where} takes too long. A repeat inside a repeat, as in (a+)+, is the usual cause."
            ) from error
        finally:
            self._seconds_left -= time.thread_time() - start
