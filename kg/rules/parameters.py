"""The book's prices and limits: data in a game's `parameters.toml`, which rules read by name."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kg.errors import BadInput
from kg.rules.evaluator import EVALUATOR

LATER = "later."
"""The group of parameters that are 0 as the book is printed, and 1 for a change in a later version."""
PLACEHOLDER = re.compile(r"\{([a-z][\w.-]*)\}")


@dataclass(frozen=True)
class Parameter:
    id: str
    title: str
    clause: str
    value: int


def read_parameters(text: str) -> Iterator[Parameter]:
    """Each line is `id = [value, clause, title]`. Those under a heading `[group]` are `group.id`."""
    for name, entry in tomllib.loads(text).items():
        rows = (
            {f"{name}.{key}": row for key, row in entry.items()} if isinstance(entry, dict) else {name: entry}
        )
        for id, row in rows.items():
            match row:
                case [int(value), str(clause), str(title)] if not isinstance(value, bool):
                    yield Parameter(id, title, clause, value)
                case _:
                    raise BadInput(f'Write the parameter {id} as [whole number, "clause ID", "title"].')


class _Book:
    """The parameters of the game being ruled on, with any house rules applied. Read them inside a rule."""

    def __getattr__(self, id: str) -> int:
        if id.startswith("_"):
            raise AttributeError(id)
        return EVALUATOR.get().parameter(id)

    def __getitem__(self, group_and_key: tuple[str, object]) -> int:
        """One of a group, as in `book["ship_price", m.ship]`."""
        return EVALUATOR.get().parameter("{}.{}".format(*group_and_key))


book = _Book()


def filled_in(sentence: str, parameters: Mapping[str, int]) -> str:
    """A rule's sentence, with the value in place of each `{parameter}` that it names."""
    if "{" not in sentence:
        return sentence
    return PLACEHOLDER.sub(lambda found: str(parameters.get(found[1], found[0])), sentence)
