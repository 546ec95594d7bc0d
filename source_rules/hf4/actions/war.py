"""What most moves turn on: the state of politics, the blocs and faction weapons."""

from typing import Any, TypeVar

from kg.rules import Facts, Gap, Rule, Rules, define, fact, given, in_play
from kg.rules.facts import NO_USUAL

from .shorthand import rare
from .terms import (
    EMPIRE,
    IDEOLOGY_OF,
    LOYALIST_COLORS,
    LOYALIST_IDEOLOGIES,
    Bloc,
    Color,
    Defection,
    Home,
    Ideology,
    Politics,
    Relation,
)


def politics_fact(usually: object = NO_USUAL) -> Any:
    return fact(
        "Is it peace, Anarchy or War?",
        "A Space Republic follows an Independence victory, and a Space Empire a Loyalist one. "
        "For Anarchy during a truce, choose anarchy.",
        usually=usually,
        words=("during", "in"),
    )


def relation_fact(usually: object = NO_USUAL) -> Any:
    return fact(
        "Is the other player your ally or your enemy?",
        "As things stand now: allies are in one bloc, and a former ally is in the bloc that you left. "
        "You may give both colors instead.",
        usually=usually,
        instead_of=("opponent", "opponent_bloc"),
    )


class Times(Facts):
    politics: Politics = politics_fact()
    began_this_turn: bool = rare(
        "Did that state of politics begin only in this very Turn?",
        "Yes in the Turn in which War or Anarchy breaks out, a truce is declared or the War is won.",
    )


class Situation(Times):
    player: Color = fact("Which color are you?", "The color of your playmat.", words=("player", "I am"))
    bloc: Bloc = fact(
        "Which bloc are you in now?",
        "See the propaganda chit in the Ideology of your color, or just give your color.",
        instead_of=("player",),
    )
    defection: Defection = fact(
        "Have you changed blocs since the game began?",
        "Earlier or this-turn if you flipped your own chit; forced if another player flipped it.",
        usually=Defection.NEVER,
        words=("defected",),
    )


class Faction(Situation):
    home: Home = fact(
        "Do you have a Home Bernal Anchored?",
        "One that has been unanchored counts as none, as does a Bernal Anchored anywhere else.",
        usually=Home.HOME_BERNAL,
        module="module-2",
    )


F = TypeVar("F", bound=Faction)


class Rivals(Situation):
    relation: Relation = relation_fact()
    opponent: Color = fact(
        "Which color is the other player?", "See their playmat.", optional=True, words=("against",)
    )
    opponent_bloc: Bloc = fact(
        "Which bloc is the other player in?",
        "See the propaganda chit of their color.",
        instead_of=("opponent",),
    )
    opponent_defected: bool = rare("Has the other player changed blocs?", "Their chit has been flipped.")


class Chit(Facts):
    ideology: Ideology = fact(
        "Which Ideology is it?", "The one where the delegate sits, or that the Colonist's card shows."
    )
    propaganda: Bloc = fact(
        "Which bloc does that Ideology's propaganda show now?",
        "Or just name the Ideology.",
        instead_of=("ideology",),
    )
    flipped: bool = rare("Is that chit on its other side?", "It no longer lies as it did at setup.")


# War, Anarchy and the variants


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


chapter_3f: Rules[Facts] = Rules()


@chapter_3f.forbid("3Ad Age of Piracy")
def chapter_unused(m: Facts) -> bool:
    """The Age of Piracy has no War to pause or win, and no ET Home Bernals."""
    return True


warfare: Rules[Facts] = Rules()


@warfare.forbid("3Ae Modified Future Wars")
def no_combat(m: Facts) -> bool:
    """This variant is played without combat."""
    return True


futures_among_pirates = Gap(
    "3Ad Age of Piracy",
    "3F2 Futures & Combat",
    why="The Age of Piracy drops 3F for its ET Home Bernals and postwar rules, but 3F also holds "
    "what Futures do to combat.",
    readings=("Futures still bear on combat.", "All of 3F is dropped, so they do not."),
)


def futures_count() -> bool:
    return not in_play("age-of-piracy") or futures_among_pirates()


core_anarchy_rule = Gap(
    "3F5a Space Republic",
    "3A3 Core",
    why="This Anarchy is played by K2e of the core book, which is not at hand.",
    external="K2e",
)


def core_anarchy(m: Times) -> bool:
    """Anarchy that Module 3 leaves to the core book."""
    if in_play("age-of-piracy") and m.politics is Politics.ANARCHY:
        return True
    return m.politics in (Politics.ANARCHY_IN_REPUBLIC, Politics.ANARCHY_IN_EMPIRE)


# Blocs


def side(began_loyalist: bool, flipped: bool) -> Bloc:
    return Bloc.LOYALIST if began_loyalist != flipped else Bloc.INDEPENDENCE


@define("3B2c Your Bloc", "3Cb Determine Your Bloc", "3C3a Bloc Assignment")
def own_bloc(m: Situation) -> Bloc:
    """Purple, Yellow and White begin as Loyalists, the rest as Independents; each follows their chit."""
    if given(m, "bloc"):
        return m.bloc
    return side(m.player in LOYALIST_COLORS, m.defection is not Defection.NEVER)


def other_bloc(m: Rivals) -> Bloc:
    if given(m, "opponent_bloc"):
        return m.opponent_bloc
    return side(m.opponent in LOYALIST_COLORS, m.opponent_defected)


@define("3Cc Allies and Enemies")
def enemies(m: Rivals) -> bool:
    """Players of opposite blocs are enemies, and those of one bloc are allies."""
    return m.relation is not Relation.ALLY if given(m, "relation") else own_bloc(m) is not other_bloc(m)


def hostile(chit: Chit, m: Situation) -> bool:
    """The Ideology's propaganda shows the other bloc. Centrist has no chit."""
    if given(chit, "propaganda"):
        return chit.propaganda is not own_bloc(m)
    if chit.ideology is Ideology.CENTRIST:
        return False
    # A defection is the flip of this very chit, whether or not the player says so again.
    if m.defection is not Defection.NEVER and chit.ideology is IDEOLOGY_OF[m.player]:
        return False
    return side(chit.ideology in LOYALIST_IDEOLOGIES, chit.flipped) is not own_bloc(m)


# Faction privileges and weapons


@define("3A3h Faction Privilege/Weapon Locked", "3D6 Faction Weapons")
def no_home(m: Faction) -> bool:
    """Without an Anchored Home Bernal, both the faction privilege and the faction weapon are locked."""
    return m.home is Home.NONE or (
        m.home is Home.ET_HOME_BERNAL and (in_play("age-of-piracy") or m.politics in EMPIRE)
    )


@define("3D6 Faction Weapons", "3C4f Both Swap")
def weapons_idle(m: Faction) -> bool:
    """A faction weapon works only during War or Anarchy."""
    return not war_or_anarchy(m)


@weapons_idle.unless("3F1b Faction Privilege & Faction Weapon Unlocked")
def et_home(m: Faction) -> bool:
    """An ET Home Bernal unlocks the faction privilege and the faction weapon at all times."""
    return m.home is Home.ET_HOME_BERNAL


weapons_idle.yields_to(piracy_age, imperial_anarchy)


def has_weapon(m: Faction, color: Color) -> bool:
    """The player is of this color, and their faction weapon works."""
    return m.player is color and not (no_home(m) or weapons_idle(m))


def cite_lock(rules: Rules[F], ban: Rule[F, bool], color: Color) -> None:
    """Say why a ban stands against the very color whose faction weapon would lift it."""

    @rules.forbid("3A3h Faction Privilege/Weapon Locked", "3D6 Faction Weapons")
    def weapon_locked(m: F) -> bool:
        """Without an Anchored Home Bernal, your faction weapon is locked."""
        return no_home(m) and ban(m) and m.player is color
