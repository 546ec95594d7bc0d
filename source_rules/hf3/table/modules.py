"""What leaves the game with each module (R). A choice or fact that names one is illegal without it."""

from kg.rules import Gap, Needs, Rules

SUPPORT_MODULE = Needs(
    "support",
    "R1 Support Module",
    says="Without the Support module there are no generators, reactors or radiators.",
)
FREIGHTER_MODULE = Needs(
    "freighter",
    "R2 Freighter Module",
    says="Without the Freighter module there are no Freighter cards, Mobile Factories or Digital Swaps.",
)
BERNAL_MODULE = Needs("bernal", "R3 Bernal Module", says="Without the Bernal module there are no Bernals.")
COLONIST_MODULE = Needs(
    "colonist", "R4 Colonist Module", says="Without the Colonist module there are no Colonists."
)
GW_MODULE = Needs(
    "gw-thruster",
    "R5 GW Thruster Module",
    says="Without the GW Thruster module there are no GW Thrusters and no isotope fuel.",
)
COMBAT_MODULE = Needs(
    "combat", "R6 Combat Module", says="Without the Combat module there is no combat, and no kamikaze run."
)
ENDGAME_MODULE = Needs(
    "endgame",
    "R7 Endgame Module",
    says="Without the Endgame module there are no Futures and no Epic Hazards.",
)


needs_colonists: Rules[object] = Rules()


@needs_colonists.forbid("R4 Colonist Module")
def no_colonists_at_all(move: object) -> bool:
    """Without the Colonist module there is no Colonist deck, and so no such operation."""
    return True


needs_endgame: Rules[object] = Rules()


@needs_endgame.forbid("R7 Endgame Module")
def no_futures(move: object) -> bool:
    """Without the Endgame module there are no Futures and no Epic Hazards."""
    return True


needs_combat: Rules[object] = Rules()


@needs_combat.forbid("R6 Combat Module")
def no_combat(m: object) -> bool:
    """Without the Combat module nobody can declare combat, even in War."""
    return True


yellow_abilities = Gap(
    "R7 Endgame Module",
    why="Without the Endgame module the yellow sides are used, and the book gives only the orange abilities.",
    external="the card",
)
orange_ability: Rules[object] = Rules()


@orange_ability.forbid("R7 Endgame Module")
def not_on_the_yellow_side(m: object) -> bool:
    """Without the Endgame module, a Glory or Venture allows only what its yellow side says."""
    return yellow_abilities()


needs_freighters: Rules[object] = Rules()


@needs_freighters.forbid("R2 Freighter Module")
def no_freighters_at_all(move: object) -> bool:
    """Without the Freighter module there are no Mobile Factories, and no Digital Swap."""
    return True
