"""The games that packages ship, found through the entry-point group `tablejudge.games`."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from kg.errors import BadInput
from kg.manifest import Manifest, read_manifest
from kg.model import Rulebook

GROUP = "tablejudge.games"


@dataclass(frozen=True)
class Game:
    """Nothing is read or imported until it is asked for, so a broken game harms only itself."""

    id: str
    package: str

    @cached_property
    def folder(self) -> Path:
        try:
            spec = find_spec(self.package)
        except Exception as error:  # Finding a package runs its parents, which are other people's code.
            raise BadInput(f"The game {self.id} cannot be loaded from {self.package}: {error}") from error
        if spec is None or not spec.submodule_search_locations:
            raise BadInput(f"The game {self.id} names {self.package}, which is not an installed package.")
        return Path(next(iter(spec.submodule_search_locations)))

    @cached_property
    def manifest(self) -> Manifest:
        manifest = read_manifest(self.text("ruleset.toml"), f"{self.package}'s ruleset.toml")
        if manifest.id != self.id:
            raise BadInput(f"The entry point {self.id} names a game whose id is {manifest.id}.")
        return manifest

    def text(self, name: str) -> str:
        """One of the game's files, or nothing where it has no such file."""
        try:
            return (self.folder / name).read_text("utf-8")
        except FileNotFoundError:
            return ""
        except (OSError, UnicodeError) as error:
            raise BadInput(f"The game {self.id} has a {name} that cannot be read: {error}") from error

    def chapters(self) -> list[str]:
        return [self.text(f"clauses/{file.name}") for file in sorted(self.folder.glob("clauses/*.md"))]

    def layers(self) -> dict[str, str]:
        return {
            file.stem: self.text(f"layers/{file.name}") for file in sorted(self.folder.glob("layers/*.toml"))
        }

    def sources(self) -> list[str]:
        """All that its summary is built from."""
        names = ("ruleset.toml", "glossary.md", "parameters.toml")
        return [*map(self.text, names), *self.chapters(), self._code_digest()]

    def _code_digest(self) -> str:
        """Of its rules, and of the files beside it that the games of one package share."""
        shared = self.folder.parent.glob("*.py") if "." in self.package else ()
        digest = hashlib.sha256()
        for file in sorted([*self.folder.rglob("*.py"), *shared]):
            with suppress(OSError):
                digest.update(file.read_bytes())
        return digest.hexdigest()

    def summary(self) -> Rulebook:
        """With the exceptions that its rules implement. This imports the rules, so its index is cached."""
        from kg.graph.catalog import rules_if_sound
        from kg.graph.derived import with_derived_exceptions

        return with_derived_exceptions(self.written_summary(), rules_if_sound(self.package))

    def written_summary(self) -> Rulebook:
        from kg.parse import parse_summary

        return parse_summary(self.manifest, self.chapters(), self.text("glossary.md"))


def installed_games() -> dict[str, Game]:
    """In the order of their names. Of two games with one name, the first on the path is kept."""
    games: dict[str, Game] = {}
    for point in entry_points(group=GROUP):
        games.setdefault(point.name, Game(point.name, point.value.partition(":")[0].strip()))
    return dict(sorted(games.items()))
