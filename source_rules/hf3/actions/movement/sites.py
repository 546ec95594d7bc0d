"""A site as the map shows it (B21), with suggestions for one that is picked by name."""

import tomllib
from enum import StrEnum
from importlib.resources import files
from typing import Any

from kg.rules import Facts, Gap, at_issue, define, fact, given
from source_rules.hf3.actions.terms import Owner

SITES = tomllib.loads((files(__package__) / "sites.toml").read_text("utf-8"))
SiteName = StrEnum("SiteName", [(name, name) for name in SITES])  # type: ignore[misc]

HERMES = ("Hermes A", "Hermes B")
KREUTZ = "Kreutz Sungrazer"


class Border(StrEnum):
    NONE = "none"
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"


class Assist(StrEnum):
    IF_NEEDED = "if-needed"
    ALWAYS = "yes"
    NEVER = "no"


class Site(Facts):
    size: int = fact("What size is the site?", "The large number on it.", range=(1, 11), words=("size",))
    name: SiteName = fact(
        "Which site is it?",
        "Pick it to have its size suggested, and its own rules applied. Leave it out if it is not listed.",
        optional=True,
    )
    factory: Owner = fact(
        "Whose Industrialized Factory is on the site?",
        "That is a cube on a claim disk.",
        usually=Owner.NOBODY,
    )
    permission: bool = fact("Does the factory's owner let you use it?", "For an opponent's factory.")
    factory_assist: Assist = fact(
        "Do you use factory assistance?",
        "If-needed uses it only where nothing else would do.",
        usually=Assist.IF_NEEDED,
    )
    claimed: bool = fact(
        "Is there a claim disk on the site?",
        "Any player's, but not a busted disk. It matters to a Mobile Factory or promoted Freighter.",
        module="freighter",
    )
    aerostat: bool = fact("Is it an aerostat?", "Its name says so.", usually=False, words=("aerostat",))
    comet_color: Border = fact(
        "Has the site a colored border?", "That marks a Synodic Comet.", usually=Border.NONE
    )
    path_enters_site: bool = fact(
        "Does the aerobrake path lead right into the site?",
        "Some dotted paths only pass nearby.",
        usually=True,
    )

    def named(self) -> str:
        return str(self.name) if given(self, "name") else ""

    def listed(self, column: str) -> Any:
        return SITES.get(self.named(), {}).get(column)

    def is_aerostat(self) -> bool:
        return self.aerostat or "aerostat" in self.named().casefold()

    def factory_owner(self) -> Owner:
        """Whoever asks for an assist, or for leave to use one, has told us that there is a factory."""
        if at_issue(self, "factory"):
            return self.factory
        if at_issue(self, "permission"):
            return Owner.OPPONENT
        return Owner.YOU if self.factory_assist is Assist.ALWAYS else self.factory

    def border(self) -> Border:
        # The book itself gives these three their color (Q1.3, Q1.4).
        if self.named() in (*HERMES, KREUTZ):
            return Border(self.listed("comet"))
        if not self.listed("comet"):
            return self.comet_color
        return the_map.chart(lambda: self.comet_color, Border(self.listed("comet")))


the_map = Gap(
    "B21 Site",
    why="The book does not list the sites, and our list is a fan's copy. Confirm it against your map.",
    external="the map",
)


@define("B21 Site")
def size_on_the_map(site: Site) -> int:
    """A site's size is the large number on it."""
    return the_map.chart(lambda: site.size, int(site.listed("size")))


def size_of(site: Site) -> int:
    return size_on_the_map(site) if site.named() and not given(site, "size") else site.size
