"""The Politics disk, who is in power, and when privileges work (B19, Q2.2, Q2.9)."""

from kg.rules import Facts, Gap, at_issue, define, fact, given, in_play
from source_rules.hf3.actions.terms import Color, Government, Owner

SPACE_COLORS = {
    Government.CAPITALISM: Color.ORANGE,
    Government.ANTI_NUKE: Color.GREEN,
    Government.EGALITARIANISM: Color.GREEN,
    Government.PALEOCONSERVATISM: Color.WHITE,
    Government.NATIONALISM: Color.WHITE,
    Government.PRESS_GANGS: Color.RED,
}
LAWLESS = (Government.ANARCHY, Government.WAR)


class Politics(Facts):
    player: Color = fact("Which color are you?", "The color of the player who makes the move.")
    politics: Government = fact(
        "Where is the Politics disk?",
        "Its space on the Space Government chart. Start is the center, with no policy.",
        usually=Government.START,
        words=("politics", "policy"),
    )


class Power(Politics):
    in_power: Owner = fact(
        "Who is in power?",
        "The player whose color matches the space under the Politics disk.",
        instead_of=("politics",),
    )


class Bernals(Facts):
    bernal_at_home: bool = fact(
        "Is your Bernal in its starting orbit?",
        "That is the seven-pointed star of your color.",
        usually=True,
        module="bernal",
    )
    bernal_promoted: bool = fact(
        "Is your Bernal promoted?", "Its card is purple side up.", usually=False, module="bernal"
    )
    ersatz_bernal: bool = fact(
        "Is your Ersatz-Bernal in play?",
        "Your second cylinder stands in your starting orbit.",
        usually=False,
        module="bernal",
    )


class Privileges(Politics, Bernals):
    """What decides whether your faction's and your Bernal's privileges work."""


start_space_is_yours = Gap(
    "B19.1 Colored Space",
    why="The book does not give the color of the center space. Look at the chart and say who is in power.",
    external="the Space Government chart",
)


@define("B19.1 Colored Space", "B19 Politics Disk")
def is_in_power(m: Power) -> bool:
    """You are in power while the Politics disk is on a space of your color."""
    if at_issue(m, "politics") and m.politics in LAWLESS:
        return False
    if given(m, "in_power"):
        return m.in_power is Owner.YOU
    if m.politics is Government.START:
        return start_space_is_yours()
    return m.politics in SPACE_COLORS and SPACE_COLORS[m.politics] is m.player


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
