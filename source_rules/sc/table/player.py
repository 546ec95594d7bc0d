"""The technologies that a player owns, and what follows from them (3.3.5, 6.6)."""

from collections.abc import Callable

from kg.rules import ASK, Choice, Facts, fact, governs, mentioned, option
from kg.rules.facts import Said
from source_rules.sc.charts import chart


class Technology(Choice):
    SPEED_3 = "speed-3"
    SPEED_4 = "speed-4"
    SPEED_5 = "speed-5"
    SPEED_6 = "speed-6"
    SPEED_7 = "speed-7"
    SPEED_8 = "speed-8"
    MISSILE_BASE = "missile-base"
    FIGHTER = "fighter"
    ADVANCED_MISSILE_BASE = "advanced-missile-base"
    DEATH_STAR = "death-star"
    IMPROVED_WEAPONRY = "improved-ship-weaponry"
    PLANET_SHIELD = "planet-shield"
    CET = option("controlled-environment-technology", "Controlled Environment Technology")
    INDUSTRY = "industrial-technology"
    IMPROVED_INDUSTRY = "improved-industrial-technology"
    UNLIMITED_RANGE = "unlimited-ship-range"
    UNLIMITED_COMMUNICATIONS = "unlimited-ship-communications"
    ROBOTIC_INDUSTRY = "robotic-industry"


INDUSTRIES = (Technology.ROBOTIC_INDUSTRY, Technology.IMPROVED_INDUSTRY, Technology.INDUSTRY)


def _bought_on_a_sheet(said: Said) -> object:
    """Whoever buys an item whose technology is not on the sheet is not taken to own nothing."""
    items = (p.item for colony in said.colonies or () for p in colony.purchases if p.item)
    needed = {chart("prices")["item"][item].get("needs") for item in items} - {None}
    return ASK if needed and needed - {p.technology for p in said.research} else None


class Player(Facts):
    technologies: list[Technology] = fact(
        "Which technologies do you own?",
        "Only those fully paid for before this turn.",
        usually=[],
        follows=_bought_on_a_sheet,
    )


def owning(technology: Technology) -> Callable[[Said], bool | None]:
    """As `follows`, for a fact that says whether one technology is owned."""
    return lambda said: None if said.technologies is None else technology in said.technologies


def best_speed(technologies: tuple[Technology, ...] | list[Technology]) -> int | None:
    return max((int(t.removeprefix("speed-")) for t in technologies if t.startswith("speed-")), default=None)


SHORTCUTS = {
    "cet": Technology.CET,
    "unlimited_range": Technology.UNLIMITED_RANGE,
    "unlimited_communications": Technology.UNLIMITED_COMMUNICATIONS,
}

shortcuts = governs(Player).each(lambda m: [(m, name) for name in SHORTCUTS if hasattr(type(m), name)])


@shortcuts.impossible
def owned_and_not_owned(shortcut: tuple[Player, str]) -> bool:
    """A technology is owned exactly when it is among the technologies listed."""
    m, name = shortcut
    return (
        mentioned(m, "technologies")
        and mentioned(m, name)
        and getattr(m, name) != (SHORTCUTS[name] in m.technologies)
    )
