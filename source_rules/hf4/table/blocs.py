"""Loyalists and Independents, allies and enemies, and propaganda (3B2c, 3Cb, 3Cc)."""

from typing import Any

from kg.rules import ASK, Choice, at_issue, define, fact, given, governs, mentioned, rare
from source_rules.hf4.table.assembly import IDEOLOGY_OF, Ideology, InIdeology
from source_rules.hf4.table.modules import MODULE_3
from source_rules.hf4.table.player import Color, Player
from source_rules.hf4.table.politics import Times


class Bloc(Choice):
    LOYALIST = "loyalist"
    INDEPENDENCE = "independence"


class Relation(Choice):
    ALLY = "ally"
    ENEMY = "enemy"
    FORMER_ALLY = "former-ally"


class Defection(Choice):
    NEVER = "never"
    EARLIER = "earlier"
    THIS_TURN = "this-turn"
    FORCED = "forced"


LOYALIST_COLORS = (Color.PURPLE, Color.YELLOW, Color.WHITE)
LOYALIST_IDEOLOGIES = tuple(IDEOLOGY_OF[color] for color in LOYALIST_COLORS)


def side(began_loyalist: bool, flipped: bool) -> Bloc:
    return Bloc.LOYALIST if began_loyalist != flipped else Bloc.INDEPENDENCE


def changed_sides(color: Color | None, bloc: Bloc | None) -> bool:
    return color is not None and bloc is not None and bloc is not side(color in LOYALIST_COLORS, False)


def implied_defection(said: Any) -> object:
    """A player's bloc is what the chit of their color shows, so another bloc means that it was flipped."""
    if said.relation is Relation.FORMER_ALLY and said.sneak_attack:
        return ASK
    own_chit = said.player is not None and said.ideology is IDEOLOGY_OF[said.player]
    flipped = own_chit and (said.flipped or changed_sides(said.player, said.propaganda))
    return Defection.EARLIER if flipped or changed_sides(said.player, said.bloc) else None


class Situation(Times, Player):
    bloc: Bloc = fact(
        "Which bloc are you in now?",
        "See the propaganda chit in the Ideology of your color, or just give your color.",
        instead_of=("player",),
        module="module-3 or futures",
    )
    defection: Defection = fact(
        "Have you changed blocs since the game began?",
        "Earlier or this-turn if you flipped your own chit; forced if another player flipped it.",
        usually=Defection.NEVER,
        follows=implied_defection,
        words=("defected",),
        module="module-3",
    )


class Rivals(Situation):
    relation: Relation = fact(
        "Is the other player your ally or your enemy?",
        "As things stand now: allies are in one bloc, and a former ally is in the bloc that you left. "
        "You may give both colors instead.",
        instead_of=("opponent", "opponent_bloc"),
        module="module-3",
    )
    opponent: Color = fact(
        "Which color is the other player?", "See their playmat.", optional=True, words=("against",)
    )
    opponent_bloc: Bloc = fact(
        "Which bloc is the other player in?",
        "See the propaganda chit of their color.",
        instead_of=("opponent",),
        module="module-3",
    )
    opponent_defected: bool = rare(
        "Has the other player changed blocs?",
        "Their chit has been flipped.",
        follows=lambda said: changed_sides(said.opponent, said.opponent_bloc),
        module=MODULE_3,
    )


class Chit(InIdeology):
    propaganda: Bloc = fact(
        "Which bloc does that Ideology's propaganda show now?",
        "Or just name the Ideology.",
        instead_of=("ideology",),
        module="module-3",
    )
    flipped: bool = rare(
        "Is that chit on its other side?", "It no longer lies as it did at setup.", module=MODULE_3
    )


@governs(Situation).impossible
def bloc_against_color(m: Situation) -> bool:
    """That bloc is not the one that your color and your defection give."""
    stated_twice = all(mentioned(m, name) for name in ("bloc", "player", "defection"))
    return stated_twice and m.defection is Defection.NEVER and changed_sides(m.player, m.bloc)


@governs(Rivals).impossible
def relation_against_blocs(m: Rivals) -> bool:
    """Players of one bloc are allies, and those of opposite blocs are enemies."""
    mine = mentioned(m, "bloc") or (mentioned(m, "player") and mentioned(m, "defection"))
    theirs = mentioned(m, "opponent_bloc") or (mentioned(m, "opponent") and mentioned(m, "opponent_defected"))
    if not (mentioned(m, "relation") and mine and theirs):
        return False
    own = (
        m.bloc
        if mentioned(m, "bloc")
        else side(m.player in LOYALIST_COLORS, m.defection is not Defection.NEVER)
    )
    return (own is other_bloc(m)) != (m.relation is Relation.ALLY)


@governs(Chit).forbid("3A2f Propaganda Chits")
def no_centrist_chit(m: Chit) -> bool:
    """Centrist has no propaganda chit."""
    return (
        at_issue(m, "ideology")
        and (mentioned(m, "propaganda") or m.flipped)
        and m.ideology is Ideology.CENTRIST
    )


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
