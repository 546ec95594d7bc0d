"""Ending the game, controlling planets and scoring them (2.5)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, Rules, at_issue, check, define, fact, stated
from source_rules.sc.table.pieces import LAST_TURN, Planet, counted
from source_rules.sc.table.totals import by_total, given_twice, show_limit

POINTS = {Planet.TERRAN: 3, Planet.SUB_TERRAN: 1}


class Ending(Facts):
    turn: int = fact(
        "Which turn has just been played?", "See the record sheets.", range=(1, 99), words=("turn",)
    )
    everyone_has_played: bool = fact(
        "Has every player finished that turn?", "The last in turn order too.", usually=True
    )


end_game = Action(
    "end-game",
    "End the game",
    Ending,
    "2.5.1 Game End",
    phrases=(
        "end the game now",
        "is the game over",
        "stop playing and declare a winner",
        "finish after turn 44",
        "call the game early",
        "how many turns the game lasts",
    ),
    examples={"Stopping after turn 40": {"turn": 40}},
)


show_limit(end_game, "last_turn", "Last turn", LAST_TURN, "2.5.1 Game End")


@end_game.forbid(
    "2.5.1 Game End",
    "3.1.1 Order and Number",
    because=lambda m: f"The game ends after turn {LAST_TURN}, not after turn {m.turn}.",
)
def wrong_last_turn(m: Ending) -> bool:
    """The game ends after turn 44."""
    return m.turn != LAST_TURN


@end_game.forbid("3.1.1 Order and Number", "2.5.1 Game End")
def turns_outstanding(m: Ending) -> bool:
    """Every player gets all 44 turns before the game ends."""
    return not m.everyone_has_played


@end_game.allow("2.5.1 Game End", "3.1.1 Order and Number", "6.1.4 Ten Production Turns")
def game_over(m: Ending) -> bool:
    """Once everyone has played turn 44, the planets are scored, with no production turn first."""
    return m.turn == LAST_TURN and m.everyone_has_played


class Settlers(StrEnum):
    NOBODY = "nobody"
    YOURS = "your-colony"
    ENEMY = "enemy-colony"
    CONQUERED = "colony-you-conquered"
    LOST = "your-colony-held-by-a-conqueror"


class Presence(StrEnum):
    NONE = "none"
    UNARMED = "scout-or-transport"
    WARSHIP = "warship"


class Holding(Facts):
    occupant: Settlers = fact("Whose colony is on the planet?", "Say nobody for an unoccupied planet.")
    planet: Planet = fact("What type is the planet?", "It is on the star card.")
    own_ships: Presence = fact("What ships of yours are in its star hex?", "Say warship if there is any.")
    colony_in_hex: bool = fact(
        "Do you have a colony on another planet of that star?", "In the same star hex.", usually=False
    )
    enemy_ships: bool = fact("Are enemy ships in the star hex?", "Ships of any kind.", usually=False)
    guarded: bool = fact(
        "If your colony was conquered, does its conqueror still have a warship there?",
        "Scouts and transports are not warships.",
        usually=True,
    )


def _ship_present(h: Holding) -> bool:
    """A claim that rests on a neighboring colony need not say that it has no ship behind it."""
    return (at_issue(h, "own_ships") or not h.colony_in_hex) and h.own_ships is not Presence.NONE


@define("4.4.6 Liberation")
def liberated(h: Holding) -> bool:
    """A conquered colony is its founder's again once no warship of a conqueror guards it."""
    return h.occupant is Settlers.LOST and not h.guarded


@define("2.5.2 Controlling a Planet")
def controlled(h: Holding) -> bool:
    """A planet is yours by your colony, by a conquest that your warship guards, or, if it is empty, by your
    ship in the hex or by your colony there with no enemy ship present."""
    if h.occupant is Settlers.NOBODY:
        return _ship_present(h) or (h.colony_in_hex and not h.enemy_ships)
    return (
        h.occupant is Settlers.YOURS
        or liberated(h)
        or (h.occupant is Settlers.CONQUERED and h.own_ships is Presence.WARSHIP)
    )


@define("2.5.1 Game End")
def planet_points(h: Holding) -> int:
    """A Terran planet that you control scores 3, and a sub-Terran one 1."""
    return POINTS.get(h.planet, 0) if controlled(h) else 0


holding: Rules[Holding] = Rules()


@holding.allow("2.5.3 Planets That Do Not Score")
def worthless(h: Holding) -> bool:
    """Minimal-Terran and barren planets score nothing."""
    return h.planet not in POINTS


@holding.allow("4.4.1 Taking Control", "2.5.2 Controlling a Planet")
def lost_to_a_conqueror(h: Holding) -> bool:
    """A conquered colony counts for its conqueror, not for its founder."""
    return h.occupant is Settlers.LOST and h.guarded


class PlanetClaim(Holding):
    stated_controlled: bool = fact(
        "Is the planet claimed as yours?", "No, if the claim is that you do not control it.", usually=True
    )
    stated_vp: int = stated("How many points are claimed for it?", (0, 999))


control_planet = Action(
    "control-planet",
    "Claim control of a planet for scoring",
    PlanetClaim,
    "2.5.2 Controlling a Planet",
    phrases=(
        "count an empty planet as mine at the end",
        "who controls this planet for victory",
        "claim an unoccupied planet with a scout",
        "score a conquered planet",
        "score my colony with enemy ships in the hex",
        "claim the second planet of my star",
    ),
    examples={"A scout over an empty planet": {"occupant": "nobody", "own_ships": "scout-or-transport"}},
)
control_planet.include(holding)


@control_planet.forbid(
    "2.5.2 Controlling a Planet",
    because=lambda m: f"You {'do' if controlled(m) else 'do not'} control this planet. {controlled.says}",
)
def wrong_control(m: PlanetClaim) -> bool:
    """A planet is controlled by a colony, a guarded conquest or, if empty, a ship or a colony at its star."""
    return m.stated_controlled != controlled(m)


control_planet.show("controlled", "Controlled", controlled)
check(control_planet, "vp", "Points", planet_points)


class Tally(Facts):
    vp: int = fact(
        "How many points do you have?",
        "Or give your planets instead, to have them added up.",
        range=(0, 999),
        instead_of=("terran", "sub_terran", "other_planets", "planets"),
    )
    terran: int = fact(
        "How many Terran planets do you control beyond dispute?",
        "Leave out any that you list under planets.",
        range=(0, 99),
        usually=0,
        words=("terran",),
    )
    sub_terran: int = fact(
        "How many sub-Terran planets do you control beyond dispute?",
        "Leave out any that you list under planets.",
        range=(0, 99),
        usually=0,
        words=("sub-terran",),
    )
    other_planets: int = fact(
        "How many minimal-Terran and barren planets do you control?",
        "Both kinds together, mineral-rich or not.",
        range=(0, 99),
        usually=0,
        words=("barren", "minimal-terran"),
    )
    planets: list[Holding] = fact(
        "Which further planets might be yours?", "One entry a planet, to have its control judged.", usually=[]
    )
    stated_vp: int = stated("How many points are claimed?", (0, 999))
    claims_win: bool = fact("Do you claim to have won?", "As the sole winner.", usually=False)
    opponent_vp: int = fact(
        "How many points does your best opponent have?",
        "Or give that player's planets instead.",
        range=(0, 999),
        instead_of=("opponent_terran", "opponent_sub_terran"),
    )
    opponent_terran: int = fact(
        "How many Terran planets does that opponent control?", "At the end.", range=(0, 99), usually=0
    )
    opponent_sub_terran: int = fact(
        "How many sub-Terran planets does that opponent control?", "At the end.", range=(0, 99), usually=0
    )


score = Action(
    "score",
    "Score the game",
    Tally,
    "2.5.1 Game End",
    phrases=(
        "add up my victory points",
        "final score for terran and sub-terran planets",
        "who wins the game",
        "we are tied on points",
        "count barren planets toward victory",
        "claim the win with the most planets",
    ),
    examples={"Seven planets": {"terran": 3, "sub_terran": 2, "other_planets": 2, "stated_vp": 13}},
)
listed = score.each(lambda m: m.planets, label=lambda h: f"A {h.planet} planet")
listed.include(holding)
listed.show("controlled", "Controlled", controlled)
listed.show("vp", "Points", planet_points)


def _worth(terran: int, sub_terran: int) -> int:
    return POINTS[Planet.TERRAN] * terran + POINTS[Planet.SUB_TERRAN] * sub_terran


def _total(m: Tally) -> str:
    return f"Terran planets at 3 and sub-Terran ones at 1 make {counted(points(m), 'point')}."


@define("2.5.1 Game End", because=_total)
def points(m: Tally) -> int:
    """Each Terran planet that you control scores 3, each sub-Terran one 1, and the rest nothing."""
    if by_total(m, "vp"):
        return m.vp
    return _worth(m.terran, m.sub_terran) + sum(planet_points(h) for h in m.planets)


@score.forbid(
    "2.5.1 Game End",
    because=lambda m: f"Those planets make {counted(_worth(m.terran, m.sub_terran), 'point')}, not {m.vp}.",
)
def total_disagrees(m: Tally) -> bool:
    """A score given beside the counts of planets is their sum."""
    return given_twice(m, "vp") and not m.planets and m.vp != _worth(m.terran, m.sub_terran)


@define("2.5.1 Game End")
def opponent_points(m: Tally) -> int:
    """The opponent scores in the same way."""
    if by_total(m, "opponent_vp"):
        return m.opponent_vp
    return _worth(m.opponent_terran, m.opponent_sub_terran)


check(score, "vp", "Points", points, needed=True)
score.show("opponent_vp", "Opponent's points", opponent_points)


@score.allow("2.5.3 Planets That Do Not Score")
def some_are_worthless(m: Tally) -> bool:
    """Minimal-Terran and barren planets score nothing."""
    return m.other_planets != 0


tiebreak = Gap(
    "2.5.1 Game End",
    why="The most points win, and the book has no tiebreaker.",
    readings=("The tie goes to you.", "The tie does not go to you."),
)


@score.forbid(
    "2.5.1 Game End",
    because=lambda m: f"With {counted(points(m), 'point')} against {opponent_points(m)}, you do not win.",
)
def outscored(m: Tally) -> bool:
    """The player with the most points wins."""
    if not m.claims_win:
        return False
    return not tiebreak() if points(m) == opponent_points(m) else points(m) < opponent_points(m)
