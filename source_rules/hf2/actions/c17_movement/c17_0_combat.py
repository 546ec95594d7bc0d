"""What Colonization changes in combat (14.7, 17.0, 19.2, 20.3B, 20.5A, 21.2A)."""

from enum import StrEnum

from kg.rules import Action, Facts, check, define, fact, given, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.politics import Robots, counts_as_human
from source_rules.hf2.table.terms import Card, Government, Owner, Side, Stack


class Attack(Facts):
    politics: Government = fact(
        "Where is the political disk?", "Start stands for any peaceful spot with no policy."
    )
    moves_later: bool = fact(
        "Will any of your units move after the attack?", "Later this turn.", usually=False
    )
    footfall: bool = fact(
        "Is a Footfall under way?",
        "It was announced in the last 12 years.",
        usually=False,
        module="colonist and endgame",
    )
    loyal_colonist: bool = fact(
        "Does a colonist attack whose button is the defender's color?",
        "One that takes part in the attack.",
        usually=False,
        module="colonist",
    )
    declares_war: bool = fact(
        "Are you declaring War by your privilege?", "As opposed to attacking.", usually=False
    )
    start_of_turn: bool = fact("Is it the very start of your turn?", "Before any move or operation.")


attack = Action(
    "declare-combat",
    "Attack, or declare War",
    Attack,
    "17.0 Spacecraft Move",
    phrases=(
        "attack an opponent's stack",
        "start combat and then move another craft",
        "declare war in the middle of my turn",
        "attack during a footfall",
        "attack with a colonist loyal to the defender",
        "open fire in peacetime",
    ),
    examples={"A move after the attack": {"politics": "war", "moves_later": True}},
)


@attack.forbid("17.0 Spacecraft Move")
def attacks_early(m: Attack) -> bool:
    """You attack only once all your units have moved."""
    return m.moves_later and not m.declares_war


@attack.forbid("14.7 Errata")
def declares_late(m: Attack) -> bool:
    """War is declared at the start of your turn."""
    return m.declares_war and not m.start_of_turn


@attack.forbid("20.3B Election Button")
def attacks_its_own_side(m: Attack) -> bool:
    """A colonist never attacks the faction of its button, even in War."""
    return m.loyal_colonist


@attack.allow("20.5A Colonist Futures")
def open_season(m: Attack) -> bool:
    """During a Footfall's 12 years, combat is allowed in any politics."""
    return m.footfall


@attack.allow("17.0 Spacecraft Move")
def attacks_in_war(m: Attack) -> bool:
    """Nothing here bars an attack in War once all your units have moved."""
    return m.politics is Government.WAR and not m.declares_war


left_to_base(
    attack,
    "Who may attack outside War",
    "8.4 and 8.6",
    "17.0 Spacecraft Move",
    "14.4 New Space Government",
    when=lambda m: not m.declares_war and not open_season(m) and m.politics is not Government.WAR,
)


class Role(StrEnum):
    FACTORY = "factory"
    ROCKET = "rocket"
    OUTPOST = "outpost"


class Fighter(StrEnum):
    CREW = "crew"
    ROBONAUT = "robonaut"
    BLACK_CARD = "black-card"
    WHITE_CARD = "white-card"


class Fire(Robots):
    stack: Stack = fact("Which unit is in question?", "The one whose role or thrust is disputed.")
    on_site: bool = fact("Is it on a site?", "As opposed to in orbit.")
    stated_role: Role = stated("What is it said to fight as?")
    card: Card = fact(
        "Which card is in question?", "The target, or one in a buggy fight.", usually=Card.THRUSTER
    )
    side: Side = fact("Which side of it is up?", "Its color.", usually=Side.WHITE)
    card_lost: bool = fact("Is that card damaged or captured?", "By this attack.", usually=False)
    stated_counts_as: Fighter = stated("What is that card said to count as in a buggy fight?")
    emancipator: Owner = fact(
        "Who has emancipated the robots?",
        "Nobody, until a Suffrage Operation succeeds.",
        usually=Owner.NOBODY,
        module="colonist",
    )
    buggy_isru: int = fact(
        "What is the ISRU of the outpost's buggy?",
        "Leave it out if there is no buggy.",
        range=(0, 4),
        optional=True,
    )
    stated_net_thrust: int = stated("What modified thrust is claimed for the outpost?", (0, 99))
    thruster_as_raygun: bool = fact(
        "Is a thruster fired as a raygun?", "One with no raygun icon.", usually=False
    )
    starship: bool = fact(
        "Is that thruster a starship's?",
        "Any TW thruster, a GW thruster with zero fuel consumption, or the promoted "
        "Beam-Rider or Antiproton Sail.",
        module="gw-thruster",
    )
    stated_cube_swapped: bool = stated(
        "Is a captured cube swapped for one of the victor's color?", module="freighter"
    )
    result_disputed: bool = fact(
        "Is the dispute about the rolls or the damage?", "How the shot is resolved.", usually=False
    )


fire = Action(
    "fire",
    "Resolve an attack",
    Fire,
    "17.0 Spacecraft Move",
    phrases=(
        "fire a raygun or missile",
        "does my cube defend as a factory or a rocket",
        "capture a Bernal",
        "use my starship as a raygun",
        "buggy combat against an outpost",
        "roll for combat damage",
        "capture a mobile factory",
    ),
    examples={"A cube in orbit": {"stack": "freighter", "on_site": False, "stated_role": "factory"}},
)


@define("17.0 Spacecraft Move", "18.4 Freighter Movement", "19.2 Bernal Stack")
def role(m: Fire) -> Role:
    """Any unit but an outpost fights as a factory on a site, and as a rocket off one."""
    if m.stack is Stack.OUTPOST:
        return Role.OUTPOST
    return Role.FACTORY if m.on_site else Role.ROCKET


@define("17.0 Spacecraft Move")
def counts_as(m: Fire) -> Fighter:
    """In a buggy fight humans are crew, unemancipated robots are robonauts, and purple cards are black."""
    if counts_as_human(m.card, m):
        return Fighter.CREW
    if m.card in (Card.ROBONAUT, Card.ROBOT_COLONIST):
        return Fighter.ROBONAUT
    return Fighter.WHITE_CARD if m.side is Side.WHITE else Fighter.BLACK_CARD


@define("14.7 Errata")
def outpost_thrust(m: Fire) -> int:
    """An outpost on a site has thrust 4 less its buggy's ISRU; any other has 0."""
    return 4 - m.buggy_isru if given(m, "buggy_isru") and m.on_site else 0


@define("18.4 Freighter Movement")
def changes_color(m: Fire) -> bool:
    """A captured cube is swapped for one of the victor's."""
    return True


def about_something_else(m: Fire) -> bool:
    return (
        m.thruster_as_raygun
        or m.result_disputed
        or given(m, "stated_counts_as", "stated_net_thrust", "stated_cube_swapped")
    )


check(fire, "role", "The unit's role", role, needed=lambda m: not about_something_else(m))
check(
    fire,
    "counts_as",
    "What the card counts as in a buggy fight",
    counts_as,
    shown=lambda m: given(m, "stated_counts_as"),
)
check(
    fire,
    "net_thrust",
    "The outpost's modified thrust",
    outpost_thrust,
    shown=lambda m: m.stack is Stack.OUTPOST,
)
check(
    fire,
    "cube_swapped",
    "Is the cube swapped?",
    changes_color,
    shown=lambda m: given(m, "stated_cube_swapped"),
)


@fire.forbid("19.2 Bernal Stack")
def harms_a_bernal(m: Fire) -> bool:
    """A Bernal Card is neither damaged nor captured, though the cards with it can be."""
    return m.card_lost and m.card is Card.BERNAL


@fire.allow("21.2A Starship Thrusters")
def starship_fires(m: Fire) -> bool:
    """A starship may fire as a raygun."""
    return m.thruster_as_raygun and m.starship


@fire.forbid("21.2A Starship Thrusters")
def no_raygun(m: Fire) -> bool:
    """Only a starship's thruster serves as a raygun."""
    return m.thruster_as_raygun and not m.starship


left_to_base(
    fire,
    "How an attack is resolved",
    "8.4",
    "17.0 Spacecraft Move",
    "18.4 Freighter Movement",
    when=lambda m: m.result_disputed,
)
