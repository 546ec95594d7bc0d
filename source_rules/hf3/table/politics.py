"""The Politics disk, who is in power, and when privileges work (B19, Q2.2, Q2.9)."""

from kg.rules import ASK, Facts, Gap, at_issue, define, fact, given, governs, in_play, mentioned, normal, rare
from kg.rules.facts import Said
from source_rules.hf3.table.modules import BERNAL_MODULE
from source_rules.high_frontier import Color, Government, Owner

SPACE_COLORS = {
    Government.CAPITALISM: Color.ORANGE,
    Government.ANTI_NUKE: Color.GREEN,
    Government.EGALITARIANISM: Color.GREEN,
    Government.PALEOCONSERVATISM: Color.WHITE,
    Government.NATIONALISM: Color.WHITE,
    Government.PRESS_GANGS: Color.RED,
}
LAWLESS = (Government.ANARCHY, Government.WAR)


def war_implied(said: Said) -> object:
    """A kamikaze needs War. A landing turns on that, while a flight is mostly about its route."""
    if not said.kamikaze:
        return None
    return ASK if said.route is None else Government.WAR


class Politics(Facts):
    player: Color = fact("Which color are you?", "The color of the player who makes the move.")
    politics: Government = fact(
        "Where is the Politics disk?",
        "Its space on the Space Government chart. Start is the center, with no policy.",
        follows=war_implied,
        usually=Government.START,
        words=("politics", "policy"),
    )


class Power(Politics):
    in_power: Owner = fact(
        "Who is in power?",
        "The player whose color matches the space under the Politics disk.",
        instead_of=("politics",),
    )


def promotion_implied(said: Said) -> object:
    """A Bernal's own triangle and its privilege come with promotion, and Dirtsides count only after it."""
    if said.thruster_on == "bernal-card":
        return True
    if (said.performer_at_bernal or said.starts_at_bernal) and not said.ersatz_bernal:
        return True if said.module_on("bernal") else None
    return ASK if said.dirtside_hydration else None


class Bernals(Facts):
    bernal_at_home: bool = normal(
        "Is your Bernal in its starting orbit?",
        "That is the seven-pointed star of your color.",
        module="bernal",
    )
    bernal_promoted: bool = rare(
        "Is your Bernal promoted?",
        "Its card is purple side up.",
        module=BERNAL_MODULE,
        follows=promotion_implied,
    )
    ersatz_bernal: bool = rare(
        "Is your Ersatz-Bernal in play?",
        "Your second cylinder stands in your starting orbit.",
        follows=lambda said: said.place == "ersatz-bernal",
        module=BERNAL_MODULE,
    )


class Privileges(Politics, Bernals):
    """What decides whether your faction's and your Bernal's privileges work."""


start_space_is_yours = Gap(
    "B19.1 Colored Space",
    why="The book does not give the color of the center space. Look at the chart and say who is in power.",
    external="the Space Government chart",
)


def shows_the_ruler(m: Power) -> bool:
    return mentioned(m, "politics") and mentioned(m, "player") and m.politics in SPACE_COLORS


@define("B19.1 Colored Space", "B19 Politics Disk")
def is_in_power(m: Power) -> bool:
    """You are in power while the Politics disk is on a space of your color."""
    if at_issue(m, "politics") and m.politics in LAWLESS:
        return False
    if given(m, "in_power") and not shows_the_ruler(m):
        return m.in_power is Owner.YOU
    if m.politics is Government.START:
        return start_space_is_yours()
    return m.politics in SPACE_COLORS and SPACE_COLORS[m.politics] is m.player


@governs(Power).forbid(
    "B19.1 Colored Space",
    because=lambda m: f"That space puts {SPACE_COLORS[m.politics]} in power, and you are {m.player}.",
)
def wrong_ruler(m: Power) -> bool:
    """The player in power is the one whose color is under the Politics disk."""
    return mentioned(m, "in_power") and shows_the_ruler(m) and (m.in_power is Owner.YOU) != is_in_power(m)


@define("B19.4 Faction Privilege Loss", "Q2.2 Crew Cards")
def privilege_suspended(m: Politics) -> bool:
    """Faction privileges cannot be used in Anarchy or War."""
    return m.politics in LAWLESS


@define("Q2.2 Crew Cards", "B11 Home Orbit")
def homeless(m: Privileges) -> bool:
    """Faction privileges lapse unless your starting orbit holds your Bernal or Ersatz-Bernal."""
    return not m.bernal_at_home and not m.ersatz_bernal


@homeless.unless("R3 Bernal Module")
def no_bernal_needed(m: Privileges) -> bool:
    """Without the Bernal module, faction privileges need no Bernal."""
    return True


@define("Q2.2 Crew Cards")
def privilege_active(m: Privileges) -> bool:
    """A faction privilege works from hand or from play, given peace and a Bernal in your starting orbit."""
    return not privilege_suspended(m) and not homeless(m)


@define("Q2.9.1 Ersatz-Bernals", "B5 Ersatz Bernal")
def ersatz_counts_as_promoted(m: Privileges) -> bool:
    """An Ersatz-Bernal counts as a promoted Bernal, privilege included."""
    return m.ersatz_bernal


@define("B2 Bernal")
def has_bernal_privilege(m: Privileges) -> bool:
    """A promoted Bernal gives its faction's Bernal privilege."""
    return m.bernal_promoted or ersatz_counts_as_promoted(m)


def ignores_policy(m: Privileges) -> bool:
    """For an exception under Q2.9.4 to the rule of a policy."""
    return holds_bernal_of(m, Color.PURPLE)


def holds_bernal_of(m: Privileges, color: Color) -> bool:
    """Whether you have the privilege of that color's promoted Bernal."""
    return in_play("bernal") and has_bernal_privilege(m) and m.player is color
