"""Players' words for the book's words: a game's synonyms.toml, and the talk of any table."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from kg.errors import BadInput
from kg.search.keyword.postings import Stems
from kg.search.words import stem, stems, words

Entry = tuple[Stems, Stems]
"""What a player says, small words included, and the book's words for it."""


class Synonyms:
    def __init__(self, text: str = "", source: str = "synonyms.toml") -> None:
        self._by_opening: dict[str, list[Entry]] = defaultdict(list)
        self.words: set[str] = set()
        """Slang is rightly spelled, though the book lacks it."""
        for meant, sayings in (*_table_talk(), *read_synonyms(text, source)):
            for saying in map(words, sayings):
                self._by_opening[stem(saying[0])].append((tuple(map(stem, saying)), stems(meant)))
                self.words.update(saying)

    def within(self, said: Sequence[str]) -> Iterator[tuple[range, Stems]]:
        """Where a saying stands among a query's stems, and what it means."""
        for start, opening in enumerate(said):
            for saying, meant in self._by_opening.get(opening, ()):
                if tuple(said[start : start + len(saying)]) == saying:
                    yield range(start, start + len(saying)), meant


def read_synonyms(text: str, source: str) -> list[tuple[str, list[str]]]:
    try:
        table = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadInput(f"{source} is not valid TOML: {error}") from error
    for meant, sayings in table.items():
        listed = isinstance(sayings, list) and all(isinstance(s, str) and stems(s) for s in sayings)
        if not (listed and stems(meant)):
            raise BadInput(f'{source}: write {meant!r} as "the book\'s words" = ["a saying", "another"].')
    return list(table.items())


@cache
def _table_talk() -> list[tuple[str, list[str]]]:
    file = Path(__file__).with_name("table_talk.toml")
    return read_synonyms(file.read_text("utf-8"), file.name)
