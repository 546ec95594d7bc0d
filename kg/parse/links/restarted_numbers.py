"""Books whose numbers start again, such as a basic and an advanced game that each have a 1.1."""

from collections.abc import Iterable

from kg.model import Clause
from kg.parse import ids


class Runs:
    """A run ends where one of its chapters is printed again."""

    def __init__(self, clauses: Iterable[Clause]) -> None:
        self._run_of: dict[str, int] = {}
        self._ids: list[dict[str, str]] = [{}]
        for clause in clauses:
            printed = ids.printed(clause.id)
            is_chapter = clause.parent is None or self._is_division(clause.parent, printed)
            if printed in self._ids[-1] and is_chapter:
                self._ids.append({})
            self._ids[-1].setdefault(printed, clause.id)
            self._run_of[clause.id] = len(self._ids) - 1

    def twin(self, target: str, source: str) -> str:
        """The clause that is printed like `target` in the run of `source`, if there is one."""
        return self._ids[self._run_of.get(source, 0)].get(target, target)

    @staticmethod
    def _is_division(parent: str, child: str) -> bool:
        return ids.key(parent)[:1] != ids.key(child)[:1]
