"""What most moves turn on: the state of politics, the blocs, faction abilities and vendettas."""

from kg.judge import Facts, define, fact, given

from .terms import EMPIRE, LOYALIST_COLOURS, UNREST, Bloc, Colour, Home, Politics, Relation


class Times(Facts):
    politics: Politics = fact(
        "Is it peace, Anarchy or War?",
        "A Space Republic follows an Independence victory, and a Space Empire a Loyalist one. "
        "For Anarchy during a truce, choose anarchy.",
        words=("during", "in"),
    )


class Situation(Times):
    player: Colour = fact("Which colour are you?", "The colour of your playmat.", words=("player", "I am"))
    bloc: Bloc = fact(
        "Which bloc are you in?",
        "See the propaganda chit in the Ideology of your colour, or just give your colour.",
        instead_of=("player", "defected"),
    )
    defected: bool = fact(
        "Have you changed blocs since the game began?",
        "The propaganda chit of your colour is no longer on its starting side.",
        usually=False,
        words=("defected",),
    )


class Faction(Situation):
    home: Home = fact(
        "Do you have a Home Bernal Anchored?",
        "One that has been unanchored counts as none.",
        usually=Home.HOME_BERNAL,
        module="module-2",
    )


class Rivals(Situation):
    relation: Relation = fact(
        "Is the other player your ally or your enemy?",
        "Allies are in one bloc. You may give both colours instead.",
        instead_of=("opponent", "opponent_bloc"),
    )
    opponent: Colour = fact("Which colour is the other player?", "See their playmat.", words=("against",))
    opponent_bloc: Bloc = fact(
        "Which bloc is the other player in?",
        "See the propaganda chit of their colour.",
        instead_of=("opponent", "opponent_defected"),
    )
    opponent_defected: bool = fact(
        "Has the other player changed blocs?", "Their propaganda chit has been flipped.", usually=False
    )


class Bribes(Facts):
    bribes: int = fact(
        "How many bribes do you hold?",
        "Count the black disks in your Reserves before paying.",
        range=(0, 20),
        optional=True,
        words=("bribes",),
    )
    heroism_chits: int = fact(
        "How many heroism chits could you spend?", "Each can stand in for a bribe.", range=(0, 11), usually=0
    )


class Vendetta(Bribes):
    bribe_paid: bool = fact(
        "Is the victim paid a bribe?",
        "A heroism chit will do. You may say how many bribes you hold instead.",
        instead_of=("bribes", "heroism_chits"),
        words=("bribe",),
    )


# War, Anarchy and the variants


@define("3D War or Anarchy")
def war_or_anarchy(m: Times) -> bool:
    """The war effects hold during War and during Anarchy."""
    return m.politics in UNREST


@war_or_anarchy.unless("3Ad Age of Piracy")
def piracy_age(m: Times) -> bool:
    """The Age of Piracy has no blocs, War or restrictions, and keeps only weapons, dislodging and combat."""
    return True


@war_or_anarchy.unless("3F5a Space Republic")
def republican_anarchy(m: Times) -> bool:
    """Anarchy in a Space Republic follows the core rule, without Module 3."""
    return m.politics is Politics.ANARCHY_IN_REPUBLIC


@war_or_anarchy.unless("3F5b Space Empire")
def imperial_anarchy(m: Times) -> bool:
    """Anarchy in a Space Empire is played as the Age of Piracy."""
    return m.politics is Politics.ANARCHY_IN_EMPIRE


def age_of_piracy(m: Times) -> bool:
    return piracy_age(m) or imperial_anarchy(m)


# Blocs


def side_of(colour: Colour, defected: bool) -> Bloc:
    return Bloc.LOYALIST if (colour in LOYALIST_COLOURS) != defected else Bloc.INDEPENDENCE


@define("3B2c Your Bloc", "3Cb Determine Your Bloc", "3C3a Bloc Assignment")
def own_bloc(m: Situation) -> Bloc:
    """Purple, Yellow and White begin as Loyalists, the rest as Independents; each follows their chit."""
    return m.bloc if given(m, "bloc") else side_of(m.player, m.defected)


def other_bloc(m: Rivals) -> Bloc:
    return m.opponent_bloc if given(m, "opponent_bloc") else side_of(m.opponent, m.opponent_defected)


@define("3Cc Allies and Enemies")
def enemies(m: Rivals) -> bool:
    """Players of opposite blocs are enemies, and those of one bloc are allies."""
    return m.relation is Relation.ENEMY if given(m, "relation") else own_bloc(m) is not other_bloc(m)


# Faction privileges and weapons


@define("3A3h Faction Privilege/Weapon Locked", "3D6 Faction Weapons")
def no_home(m: Faction) -> bool:
    """Without an Anchored Home Bernal, both the faction privilege and the faction weapon are locked."""
    return m.home is Home.NONE or (m.home is Home.ET_HOME_BERNAL and m.politics in EMPIRE)


@define("3D6 Faction Weapons", "3C4f Both Swap")
def weapons_idle(m: Faction) -> bool:
    """A faction weapon works only during War or Anarchy."""
    return not war_or_anarchy(m)


@weapons_idle.unless("3F1b Faction Privilege & Faction Weapon Unlocked")
def et_home(m: Faction) -> bool:
    """An ET Home Bernal unlocks the faction privilege and the faction weapon at all times."""
    return m.home is Home.ET_HOME_BERNAL


weapons_idle.yields_to(piracy_age, imperial_anarchy)


def weapon_locked(m: Faction) -> bool:
    return no_home(m) or weapons_idle(m)


def has_weapon(m: Faction, colour: Colour) -> bool:
    """The player is of this colour, and their faction weapon works."""
    return m.player is colour and not weapon_locked(m)


# Bribes and vendettas


@define("3B1 Bribes")
def bribes_to_spend(m: Bribes) -> int:
    """A player spends the bribes in their Reserves."""
    return m.bribes if given(m, "bribes") else 0


@bribes_to_spend.plus("3B1a Heroism")
def heroism(m: Bribes) -> int:
    """A heroism chit can be spent as a bribe."""
    return m.heroism_chits


def short_of_bribes(m: Bribes, cost: int) -> bool:
    return given(m, "bribes") and bribes_to_spend(m) < cost


@define("3D1 Vendetta")
def bribe_unpaid(m: Vendetta) -> bool:
    """A vendetta costs one bribe, paid to its victim."""
    if given(m, "bribe_paid"):
        return not m.bribe_paid or short_of_bribes(m, 1)
    return bribes_to_spend(m) < 1
