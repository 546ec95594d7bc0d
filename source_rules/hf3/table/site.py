"""A site as the map shows it (B21), with suggestions for one that is picked by name."""

import tomllib
from enum import StrEnum
from importlib.resources import files
from typing import Any

from kg.rules import Choice, Facts, Gap, define, fact, given, governs, mentioned, option, rare
from kg.rules.facts import Said
from source_rules.hf3.table.card import NEPTUNE_MODIFIER
from source_rules.hf3.table.modules import ENDGAME_MODULE
from source_rules.high_frontier import Owner, Spectral, Zone

SITES = tomllib.loads((files(__package__) / "sites.toml").read_text("utf-8"))
SiteName = StrEnum("SiteName", [(name, name) for name in SITES])  # type: ignore[misc]

HERMES = ("Hermes A", "Hermes B")
KREUTZ = "Kreutz Sungrazer"


class Border(StrEnum):
    NONE = "none"
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"


LUNA = ("Aristarchus plateau", "Crater Shackleton polar rim")
SIZES_IN_THE_BOOK = ("Phobos", "Mars: Arsia Mons caves")


class Science(Choice):
    NONE = "none"
    SCIENCE = "science"
    TNO_SCIENCE = option("tno-science", "TNO science")


def is_aerostat(name: str | None) -> bool:
    return "aerostat" in (name or "").casefold()


def has_atmosphere(name: str | None) -> bool:
    return is_aerostat(name) or (name or "").startswith(("Mars:", "Titan:"))


def is_push_site(name: str) -> bool:
    return name.startswith(("Mercury:", "Venus ", "Io:"))


def comet_implied(said: Said) -> bool | None:
    """A site that is picked by name may be a known comet."""
    name = said.name or (said.site and said.site.name)
    return True if SITES.get(name, {}).get("comet") else None


def factory_implied(said: Said) -> Owner | None:
    """Whoever asks for an assist, or for leave to use one, has told us that there is a factory."""
    if said.claimed is False:
        return Owner.NOBODY
    if said.permission is not None:
        return Owner.OPPONENT
    return Owner.YOU if said.factory_assist == "yes" else None


def colony_implied(said: Said) -> bool:
    """With no card beside a factory that is attacked, the only human there can be a colony on it."""
    bare = said.target == "factory" and said.opposing_cards in ("no-cards", "only-ffts")
    return bool(bare and said.opposing_human)


class Markings(Facts):
    """What is printed on a site or stands on it."""

    size: int = fact("What size is the site?", "The large number on it.", range=(1, 11), words=("size",))
    spectral_type: Spectral = fact("Which letter is on the site?", "Its spectral type.")
    science: Science = fact("Which microscope does the site show?", "One with a star is TNO science.")
    comet_color: Border = fact(
        "Has the site a colored border?", "That marks a Synodic Comet.", usually=Border.NONE
    )
    synodic_comet: bool = fact(
        "Is the site a Synodic Comet?",
        "It has a red, blue or yellow border.",
        follows=comet_implied,
    )
    claim: Owner = fact("Whose claim disk is on the site?", "A busted site has nobody's.")
    busted: bool = rare("Is the site busted?", "It has a blue disk.")
    destroyed: bool = rare(
        "Was the site destroyed by a failed Epic Hazard?", "It has a black disk.", module=ENDGAME_MODULE
    )
    factory: Owner = fact(
        "Whose Industrialized Factory is on the site?",
        "That is a cube on a claim disk. One beside the disk is none.",
        follows=factory_implied,
    )
    factory_on_claim: bool = rare(
        "Does a factory cube already sit on the claim disk?", "A cube beside the disk does not count."
    )
    colony_on_factory: bool = rare("Does a Space Colony sit on the cube?", "A dome.", follows=colony_implied)
    founds_colony: bool = rare(
        "Does a human become a Space Colony there?", "On a factory of yours that has none."
    )
    zone: Zone = fact(
        "In which heliocentric zone is it?", "The rings around the Sun. For a move, where it starts."
    )
    solar_modifier: int = fact(
        "What modifier does the map give for that zone?",
        "It is printed by each heliocentric zone. For a move, take the one where it starts.",
        range=(NEPTUNE_MODIFIER, 2),
        words=("solar modifier", "zone modifier"),
    )
    earth_belt: bool = fact(
        "Is it one of the 8 radiation hazards near Earth?", "It matters to purple's privilege."
    )


class NamedSite(Facts):
    name: SiteName = fact(
        "Which site is it?",
        "Its size and letter are then suggested, and its own rules applied. Leave it out if not listed.",
        optional=True,
    )

    def named(self) -> str:
        return str(self.name) if given(self, "name") else ""

    def listed(self, column: str) -> Any:
        return SITES.get(self.named(), {}).get(column)


class OnAClaim(Facts):
    """A move that needs a claim disk on its site."""

    site: NamedSite = fact("The site")


@governs(OnAClaim).forbid("A2 Moon Treaty")
def claim_on_luna(m: OnAClaim) -> bool:
    """Both Luna sites are busted from the start, so neither holds a claim or a factory."""
    return m.site.named() in LUNA


class SizedSite(NamedSite):
    size: int = Markings.size


class LetteredSite(NamedSite):
    spectral_type: Spectral = Markings.spectral_type


class BorderedSite(NamedSite):
    comet_color: Border = Markings.comet_color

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
def size_on_the_map(site: SizedSite) -> int:
    """A site's size is the large number on it."""
    return the_map.chart(lambda: site.size, int(site.listed("size")))


@define("M2.3 Space Elevator Venture")
def size_in_the_book(site: SizedSite) -> int:
    """Phobos is size 2, and the Arsia Mons caves are size 10."""
    return int(site.listed("size"))


def size_of(site: SizedSite) -> int:
    if not site.named() or mentioned(site, "size"):
        return site.size
    return size_in_the_book(site) if site.named() in SIZES_IN_THE_BOOK else size_on_the_map(site)


@define("B21 Site")
def letter_on_the_map(site: LetteredSite) -> Spectral:
    """A site's spectral type is the letter on it."""
    return the_map.chart(lambda: site.spectral_type, Spectral(site.listed("spectral_type")))


def letter_of(site: LetteredSite) -> Spectral:
    return (
        letter_on_the_map(site)
        if site.named() and not mentioned(site, "spectral_type")
        else site.spectral_type
    )


class Sunlit(Facts):
    zone: Zone = Markings.zone
    solar_modifier: int = Markings.solar_modifier


@governs(Sunlit).impossible
def modifier_of_another_zone(m: Sunlit) -> bool:
    """The modifier of the Neptune zone is -6."""
    told = mentioned(m, "zone") and mentioned(m, "solar_modifier")
    return told and m.zone is Zone.NEPTUNE and m.solar_modifier != NEPTUNE_MODIFIER
