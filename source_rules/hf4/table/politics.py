"""Peace, Anarchy and War, and the season (K1, K2e, 3D)."""

from typing import Any

from kg.rules import Choice, Facts, define, fact, in_play, option, rare
from source_rules.hf4.table.modules import MODULE_3, WARS
from source_rules.high_frontier import Sector


class Politics(Choice):
    PEACE = "peace"
    ANARCHY = "anarchy"
    WAR = option("war", module=WARS)
    ANARCHY_IN_WAR = option("anarchy-in-war", "Anarchy during War", module=WARS)
    TRUCE = option("truce", module=MODULE_3)
    REPUBLIC = option("space-republic", "Space Republic", module=MODULE_3)
    EMPIRE = option("space-empire", "Space Empire", module=MODULE_3)
    ANARCHY_IN_REPUBLIC = option("anarchy-in-republic", "Anarchy in a Space Republic", module=MODULE_3)
    ANARCHY_IN_EMPIRE = option("anarchy-in-empire", "Anarchy in a Space Empire", module=MODULE_3)


WARTIME = (Politics.WAR, Politics.ANARCHY_IN_WAR)
REPUBLIC = (Politics.REPUBLIC, Politics.ANARCHY_IN_REPUBLIC)
EMPIRE = (Politics.EMPIRE, Politics.ANARCHY_IN_EMPIRE)
POSTWAR = (*REPUBLIC, *EMPIRE)
ANARCHY = (
    Politics.ANARCHY,
    Politics.ANARCHY_IN_WAR,
    Politics.ANARCHY_IN_REPUBLIC,
    Politics.ANARCHY_IN_EMPIRE,
)
UNREST = (Politics.WAR, *ANARCHY)


def usual_politics(said: Any) -> Politics | None:
    """Without Module 3 it is peace, unless a Felony or a privilege is what the move is about."""
    turns_on_it = said.human_present is not None or said.ability or said.felony
    return None if turns_on_it or said.module_on("module-3") else Politics.PEACE


class Times(Facts):
    politics: Politics = fact(
        "Is it peace, Anarchy or War?",
        "Just before the move. A Space Republic follows an Independence victory, and a Space Empire a "
        "Loyalist one. For Anarchy during a truce, choose anarchy.",
        words=("during", "in"),
        follows=usual_politics,
    )
    began_this_turn: bool = rare(
        "Did that state of politics begin only in this very Turn?",
        "Yes in the Turn in which War or Anarchy breaks out, a truce is declared or the War is won.",
        module="module-3",
    )


class Season(Facts):
    sunspot: Sector = fact(
        "In which season is the Sunspot Cube?",
        "The color of its spot on the Sunspot Cycle.",
        words=("season",),
        follows=lambda said: Sector.BLUE if said.whole_move.politics in ANARCHY else None,
    )


# Module 3's war effects. Without that module these rules are off, so read `politics` itself.


@define("3D War or Anarchy")
def war_or_anarchy(m: Times) -> bool:
    """The war effects hold during War and during Anarchy."""
    return m.politics is not Politics.PEACE


@war_or_anarchy.unless("3F3 Truce")
def truce_holds(m: Times) -> bool:
    """A truce suspends the war effects until the next War or Anarchy."""
    return m.politics is Politics.TRUCE


@truce_holds.unless("3F3 Truce")
def truce_just_declared(m: Times) -> bool:
    """The war effects last to the end of the Turn in which a truce is declared."""
    return m.began_this_turn


@war_or_anarchy.unless("3F4 War End")
def war_won(m: Times) -> bool:
    """The war effects stop once a bloc has won the War."""
    return m.politics in (Politics.REPUBLIC, Politics.EMPIRE)


@war_won.unless("3F4 War End")
def war_just_won(m: Times) -> bool:
    """The war effects last to the end of the Turn in which the War is won."""
    return m.began_this_turn


@war_or_anarchy.unless("3Cd War Effects", "3C3 What Happens")
def not_yet(m: Times) -> bool:
    """The war effects begin only with the Turn after the outbreak."""
    return m.politics in (Politics.WAR, Politics.ANARCHY) and m.began_this_turn


@war_or_anarchy.unless("3Ad Age of Piracy")
def piracy_age(m: Times) -> bool:
    """The Age of Piracy has no blocs, War or restrictions, but keeps weapons, dislodging and combat."""
    return True


@war_or_anarchy.unless("3F5a Space Republic")
def republican_anarchy(m: Times) -> bool:
    """Anarchy in a Space Republic follows the core rule, without Module 3."""
    return m.politics is Politics.ANARCHY_IN_REPUBLIC


@war_or_anarchy.unless("3F5b Space Empire", "3Ad Age of Piracy")
def imperial_anarchy(m: Times) -> bool:
    """Anarchy in a Space Empire is played as the Age of Piracy."""
    return m.politics is Politics.ANARCHY_IN_EMPIRE


def age_of_piracy(m: Times) -> bool:
    return piracy_age(m) or imperial_anarchy(m)


def core_anarchy(m: Times) -> bool:
    """Anarchy that Module 3 leaves to the core book."""
    if in_play("age-of-piracy") and m.politics is Politics.ANARCHY:
        return True
    return m.politics in (Politics.ANARCHY_IN_REPUBLIC, Politics.ANARCHY_IN_EMPIRE)
