"""What Colonization changes in combat (14.7, 17.0, 19.2, 20.3B, 20.5A, 21.2A)."""

from enum import StrEnum

from kg.rules import (
    Action,
    Choice,
    Facts,
    at_issue,
    book,
    check,
    define,
    fact,
    given,
    governs,
    on_request,
    option,
    rare,
    stated,
)
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.card import NEVER_WHITE, CardAtRisk, CardSide
from source_rules.hf2.table.craft import OneStack, StarshipEngine
from source_rules.hf2.table.modules import COLONISTS, FOOTFALLS
from source_rules.hf2.table.politics import Privileges, Robots, counts_as_human, homeless, privilege_suspended
from source_rules.hf2.table.site import OnSite
from source_rules.hf2.table.terms import Card, Side, Stack
from source_rules.high_frontier import Government, Owner


class Attacker(Facts):
    moves_later: bool = rare("Will any of your units move after the attack?", "Later this turn.")
    loyal_colonist: bool = rare(
        "Does a colonist attack whose button is the defender's color?",
        "One that takes part.",
        module=COLONISTS,
    )

    def only_declares(self) -> bool:
        return False


class Attack(Attacker, Privileges):
    footfall: bool = rare("Is a Footfall under way?", "Announced in the last 12 years.", module=FOOTFALLS)
    declares_war: bool = rare("Are you declaring War by your privilege?", "As opposed to attacking.")
    start_of_turn: bool = fact("Is it the very start of your turn?", "Before any move or operation.")

    def only_declares(self) -> bool:
        return self.declares_war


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
    asks=("politics",),
)


@governs(Attacker).forbid("17.0 Spacecraft Move")
def attacks_early(m: Attacker) -> bool:
    """You attack only once all your units have moved."""
    return m.moves_later and not m.only_declares()


@attack.forbid("14.7 Errata")
def declares_late(m: Attack) -> bool:
    """War is declared at the start of your turn."""
    return m.declares_war and not m.start_of_turn


@attack.forbid("19.3A Privilege Loss", "14.7 Errata")
def declares_from_afar(m: Attack) -> bool:
    """War is declared by a Faction Privilege, which is off while your Bernal is away from its start orbit."""
    return m.declares_war and homeless(m)


@attack.forbid("14.2E The Most Important", "14.7 Errata")
def declares_in_unrest(m: Attack) -> bool:
    """War is declared by a Faction Privilege, and in War or Anarchy only Red has one."""
    return m.declares_war and at_issue(m, "politics") and privilege_suspended(m)


@governs(Attacker).forbid("20.3B Election Button")
def attacks_its_own_side(m: Attacker) -> bool:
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


class Fighter(Choice):
    CREW = "crew"
    ROBONAUT = "robonaut"
    BLACK_CARD = option("black-card", "black card")
    WHITE_CARD = option("white-card", "white card")


class Fire(OneStack, OnSite, CardSide, StarshipEngine, CardAtRisk, Attacker, Robots):
    stated_role: Role = stated("What is it said to fight as?")
    card_lost: bool = rare("Is that card damaged or captured?", "By this attack.")
    stated_counts_as: Fighter = stated("What is that card said to count as in a buggy fight?")
    buggy_isru: int = fact(
        "What is the ISRU of the outpost's buggy?",
        "Leave it out if there is no buggy.",
        range=(0, 4),
        optional=True,
    )
    stated_net_thrust: int = stated("What modified thrust is claimed for the outpost?", (0, 99))
    thruster_as_raygun: bool = rare("Is a thruster fired as a raygun?", "One with no raygun icon.")
    stated_cube_swapped: bool = stated(
        "Is a captured cube swapped for one of the victor's color?", module="freighter"
    )
    result_disputed: bool = rare("Is the dispute about the rolls or the damage?", "How the shot is resolved.")

    def is_lost(self) -> bool:
        return self.card_lost

    def is_purple(self) -> bool:
        return self.side is Side.PURPLE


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
    asks=("starship",),
    assumes={"side": Side.WHITE, "card": Card.THRUSTER, "emancipator": Owner.NOBODY},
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
    return Fighter.WHITE_CARD if m.side is Side.WHITE and m.card not in NEVER_WHITE else Fighter.BLACK_CARD


@fire.allow("21.1 Gigawatt Thruster Deck")
def never_white(m: Fire) -> bool:
    """A GW thruster has no white side, so it counts as a black card."""
    return given(m, "stated_counts_as") and m.card is Card.GW_THRUSTER


@define("14.7 Errata")
def outpost_thrust(m: Fire) -> int:
    """An outpost on a site has thrust {outpost_thrust} less its buggy's ISRU; any other has 0."""
    return book.outpost_thrust - m.buggy_isru if given(m, "buggy_isru") and m.on_site else 0


@define("18.4 Freighter Movement")
def changes_color(m: Fire) -> bool:
    """A captured cube is swapped for one of the victor's, but a Bernal is never captured."""
    return not (at_issue(m, "stack") and m.stack is Stack.BERNAL)


def about_something_else(m: Fire) -> bool:
    return (
        m.thruster_as_raygun
        or m.result_disputed
        or given(m, "stated_counts_as", "stated_net_thrust", "stated_cube_swapped")
    )


check(fire, "role", "The unit's role", role, needed=lambda m: not about_something_else(m))
check(fire, "counts_as", "What the card counts as in a buggy fight", counts_as, shown=on_request)
check(
    fire,
    "net_thrust",
    "The outpost's modified thrust",
    outpost_thrust,
    when=lambda m: m.stack is Stack.OUTPOST,
)
check(fire, "cube_swapped", "Is the cube swapped?", changes_color, shown=on_request)


def is_starship(m: Fire) -> bool:
    """Every TW thruster is a starship's."""
    return (m.side is Side.PURPLE and m.card is Card.GW_THRUSTER) or m.starship


@fire.allow("21.2A Starship Thrusters")
def starship_fires(m: Fire) -> bool:
    """A starship may fire as a raygun."""
    return m.thruster_as_raygun and is_starship(m)


@fire.forbid("21.2A Starship Thrusters")
def no_raygun(m: Fire) -> bool:
    """Only a starship's thruster serves as a raygun."""
    return m.thruster_as_raygun and not is_starship(m)


left_to_base(
    fire,
    "How an attack is resolved",
    "8.4",
    "17.0 Spacecraft Move",
    "18.4 Freighter Movement",
    when=lambda m: m.result_disputed or (given(m, "stated_net_thrust") and m.stack is not Stack.OUTPOST),
)
