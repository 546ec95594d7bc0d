"""Using a faction or Bernal privilege (Q2.2, Q2.9)."""

from kg.rules import Action, Choice, at_issue, fact, normal, option, rare
from source_rules.hf3.table.card import Patent
from source_rules.hf3.table.exposure import Roll
from source_rules.hf3.table.modules import BERNAL_MODULE
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.politics import Privileges, has_bernal_privilege, homeless, privilege_suspended
from source_rules.hf3.table.site import Markings
from source_rules.high_frontier import Color, Government


class Privilege(Choice):
    POWERSAT = "powersat"
    CYCLER = "cycler"
    SKUNKWORKS = "skunkworks"
    WAR_DECLARATION = "war-declaration"
    OTHER = "other-faction-privilege"
    BERNAL = option("bernal-privilege", module=BERNAL_MODULE)


class Use(Privileges):
    privilege: Privilege = fact(
        "Which privilege is used?",
        "Cycler is purple's way past Earth's radiation. War declaration is red's move from Anarchy to War.",
    )
    on_your_card: bool = normal(
        "Is it printed on your Crew or Bernal?",
        "Say yes too if a refinery's text gave it to you.",
        follows=lambda said: (
            not (
                said.privilege is Privilege.SKUNKWORKS
                and said.player in (Color.GREEN, Color.RED, Color.WHITE)
            )
        ),
    )
    crew_in_hand: bool = Player.crew_in_hand
    for_opponent: bool = rare("Is it used for another player?", "As part of a deal.")
    pushable: bool = Patent.pushable
    already_pushed: bool = rare(
        "For Powersat, does the spacecraft get another push as well?", "From a factory or Powersat."
    )
    earth_belt: bool = Markings.earth_belt
    after_rolling: bool = Roll.after_rolling
    start_of_turn: bool = normal(
        "For a war declaration, is it the start of your turn?", "Before you do anything else."
    )
    adjacent_war_space: bool = normal(
        "For a war declaration, is the War space next to the disk?", "One line away on the chart."
    )


use_privilege = Action(
    "use-privilege",
    "Use a faction or Bernal privilege",
    Use,
    "Q2.2 Crew Cards",
    phrases=(
        "use my faction privilege",
        "use my crew's special power during anarchy",
        "powersat bonus with my Bernal away from home",
        "purple ignores the radiation belts near Earth",
        "red moves the politics disk from anarchy to war",
        "does my privilege work with my crew in hand",
        "use my Bernal's promoted ability",
    ),
    examples={"Powersat in Anarchy": {"privilege": "powersat", "politics": "anarchy"}},
    assumes={"crew_in_hand": False, "earth_belt": True},
)
faction = use_privilege.only(lambda m: m.privilege is not Privilege.BERNAL)


@use_privilege.forbid("Q2.2 Crew Cards")
def not_yours(m: Use) -> bool:
    """You have only the privileges of your own cards: Cycler is purple's, Skunkworks orange's or purple's."""
    not_purple = m.privilege is Privilege.CYCLER and at_issue(m, "player") and m.player is not Color.PURPLE
    return not m.on_your_card or not_purple


@faction.allow("Q2.2 Crew Cards")
def privilege_works(m: Use) -> bool:
    """A faction privilege works with the Crew in hand or in play, outside Anarchy and War."""
    return not privilege_suspended(m)


@faction.forbid("B19.4 Faction Privilege Loss", "Q2.2 Crew Cards")
def lawless(m: Use) -> bool:
    """Faction privileges cannot be used in Anarchy or War."""
    return privilege_suspended(m)


@faction.forbid("Q2.2 Crew Cards")
def no_home(m: Use) -> bool:
    """Faction privileges need your Bernal or Ersatz-Bernal in your starting orbit."""
    return homeless(m)


@faction.allow("R3 Bernal Module")
def works_with_no_bernal(m: Use) -> bool:
    """Without the Bernal module, faction privileges need no Bernal."""
    return privilege_works(m)


@use_privilege.forbid("D6 Faction Privileges")
def not_for_loan(m: Use) -> bool:
    """Only the Powersat and Cycler privileges can serve another player."""
    return m.for_opponent and m.privilege not in (Privilege.POWERSAT, Privilege.CYCLER)


@use_privilege.allow("D6 Faction Privileges")
def lent(m: Use) -> bool:
    """Powersat and Cycler may serve another player."""
    return m.for_opponent and not not_for_loan(m)


powersat = use_privilege.only(lambda m: m.privilege is Privilege.POWERSAT)


@powersat.allow("Q2.2.1 ESA Space Unionists")
def pushes(m: Use) -> bool:
    """Powersat adds {powersat_push} to the net thrust of a pushable thruster."""
    return not push_wasted(m)


@powersat.forbid("Q2.2.1 ESA Space Unionists", "H3.1.5 Beamed Power Modifier")
def push_wasted(m: Use) -> bool:
    """Powersat helps only a pushable thruster that gets no other push."""
    return m.already_pushed or not m.pushable


cycler = use_privilege.only(lambda m: m.privilege is Privilege.CYCLER)


@cycler.allow("Q2.2.3 United Nations Cosmonauts")
def belts_ignored(m: Use) -> bool:
    """Cycler spares a spacecraft the radiation rolls near Earth."""
    return not cycler_misused(m)


@cycler.forbid("Q2.2.3 United Nations Cosmonauts")
def cycler_misused(m: Use) -> bool:
    """Cycler covers only the hazards near Earth, before the roll, with purple's Bernal at home."""
    return not m.earth_belt or m.after_rolling or homeless(m)


war = use_privilege.only(lambda m: m.privilege is Privilege.WAR_DECLARATION)


@lawless.unless("Q2.2.4 PRC Taikonauts")
def survives_anarchy(m: Use) -> bool:
    """Red's war declaration is not lost in Anarchy."""
    return m.privilege is Privilege.WAR_DECLARATION and m.politics is Government.ANARCHY


@war.forbid("Q2.2.4 PRC Taikonauts", "G Free Actions")
def war_misdeclared(m: Use) -> bool:
    """Only red, at the start of their turn, moves the disk from Anarchy to an adjacent War space."""
    in_order = m.politics is Government.ANARCHY and m.start_of_turn and m.adjacent_war_space
    return not in_order or m.player is not Color.RED


bernal = use_privilege.only(lambda m: m.privilege is Privilege.BERNAL)


@bernal.forbid("Q2.9 Bernal Privileges", "B2 Bernal")
def bernal_not_promoted(m: Use) -> bool:
    """A Bernal privilege needs a promoted Bernal or an Ersatz-Bernal."""
    return not has_bernal_privilege(m)


@bernal.allow("Q2.9 Bernal Privileges")
def bernal_privilege_works(m: Use) -> bool:
    """A promoted Bernal's privilege works wherever it is, in Anarchy and War too."""
    return has_bernal_privilege(m)


def bernal_of(color: Color, clause: str, says: str) -> None:
    """Say what one color's Bernal privilege is."""
    bernal.explain(
        "held",
        lambda m: at_issue(m, "player") and m.player is color and has_bernal_privilege(m),
        says,
        clause,
    )


bernal_of(Color.GREEN, "Q2.9.2 Unionist", "Green's Bernal can use solar supports in every zone.")
bernal_of(Color.ORANGE, "Q2.9.3 Private Enterprise", "Any Colonist at orange's Bernal may sell a card.")
bernal_of(Color.PURPLE, "Q2.9.4 Multinational", "Purple may ignore policies, and is safe from them.")
bernal_of(Color.RED, "Q2.9.5 Socialist", "Red's Rocket or Freighter that starts there has a free pivot.")
bernal_of(Color.WHITE, "Q2.9.6 National", "Any Colonist at white's Bernal may Research.")
