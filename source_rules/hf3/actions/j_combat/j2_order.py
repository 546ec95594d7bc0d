"""The order of a combat, and what else may be done during one (J2.1, J2.9, J2.10)."""

from enum import StrEnum
from itertools import pairwise

from kg.rules import Action, Facts, fact
from source_rules.hf3.table.modules import needs_combat
from source_rules.hf3.table.weapons import Engagement, Weapon, roles


class Volley(Facts):
    weapon: Weapon = fact("Which kind of attack is it?", "Factories, colonies and Bernals fire rayguns.")
    active_player: bool = fact(
        "Is it made by the player whose turn it is?",
        "That is the Attacker. In an interception it is the player who was moving.",
    )


class Volleys(Engagement):
    attacks: list[Volley] = fact("Which attacks are made, in order?", "One entry for each attack or group.")

    def backward_steps(self) -> bool:
        steps = [list(Weapon).index(volley.weapon) for volley in self.attacks]
        return any(first > second for first, second in pairwise(steps))

    def defender_follows(self, weapon: Weapon) -> bool:
        sides = [volley.active_player for volley in self.attacks if volley.weapon is weapon]
        return any(first and not second for first, second in pairwise(sides))


order = Action(
    "combat-order",
    "See who fires first",
    Volleys,
    "J2.9 Combat Steps in Brief",
    phrases=(
        "who shoots first in combat",
        "order of rayguns, missiles and buggies",
        "does the defender fire before the attacker",
        "who is the attacker in an interception",
        "fight a second round of combat",
        "launch missiles before the rayguns",
    ),
    examples={
        "The Attacker opens fire": {
            "attacks": [
                {"weapon": "raygun", "active_player": True},
                {"weapon": "raygun", "active_player": False},
            ]
        }
    },
    scope="Only the order was checked, and not each attack.",
)


@order.allow("J2.9 Combat Steps in Brief", "J2.1 Attacker and Defender", "J3 Raygun Step", "J4 Missile Step")
def in_order(m: Volleys) -> bool:
    """Rayguns, missiles and buggies come once each, and the active player fires second in the first two."""
    return not steps_out_of_order(m)


@order.forbid("J2.9 Combat Steps in Brief")
def steps_out_of_order(m: Volleys) -> bool:
    """Rayguns come first, then missiles, then buggies, and no step is repeated."""
    return m.backward_steps()


@order.forbid("J3 Raygun Step", "J2.9 Combat Steps in Brief", "J2.1 Attacker and Defender")
def attackers_rayguns_first(m: Volleys) -> bool:
    """The Defender, whose turn it is not, fires all rayguns before the Attacker fires any."""
    return m.defender_follows(Weapon.RAYGUN)


@order.forbid("J4 Missile Step", "J2.9 Combat Steps in Brief", "J2.1 Attacker and Defender")
def attackers_missiles_first(m: Volleys) -> bool:
    """The Defender, whose turn it is not, fires all missiles before the Attacker fires any."""
    return m.defender_follows(Weapon.MISSILE)


@order.forbid("J5 Buggy Step", "J5.1.3 Comparison")
def both_use_buggies(m: Volleys) -> bool:
    """Only one player attacks with buggies."""
    return len({volley.active_player for volley in m.attacks if volley.weapon is Weapon.BUGGY}) > 1


order.include(roles)
order.include(needs_combat)


class Interlude(StrEnum):
    JETTISON = "jettison"
    DECOMMISSION_FIGURE = "decommission-a-disk-cube-or-dome"
    DECOMMISSION_CARD = "decommission-a-card"
    TRANSFER_CARGO = "transfer-cargo"
    OTHER = "other-free-action"


class Stage(StrEnum):
    RAYGUN_STEP = "raygun-step"
    MISSILE_STEP = "missile-step"
    BREAKTHROUGH_CHECK = "breakthrough-check"
    BUGGY_ATTACKS = "buggy-attacks"
    BUGGY_CAPTURE = "buggy-capture"


class Interruption(Facts):
    free_action: Interlude = fact("Which free action is taken?", "After the combat has been declared.")
    stage: Stage = fact("At what point of the combat?", "Buggy-capture is after a buggy has hit a cube.")
    spare_piece: bool = fact(
        "For a capture, does your supply still hold the piece that you need?",
        "The disk, cube or dome that replaces the captured one.",
    )


interrupt = Action(
    "act-in-combat",
    "Take a free action during a combat",
    Interruption,
    "J2.10 Free Actions and Combat",
    phrases=(
        "take a free action in the middle of combat",
        "move cards to another stack before the missiles hit",
        "jettison cargo during the breakthrough check",
        "decommission a card to save it during a battle",
        "take back a cube to replace a captured factory",
        "dump fuel during combat",
    ),
    examples={"Dodging a missile": {"free_action": "transfer-cargo", "stage": "missile-step"}},
    scope="Only the timing was checked, and not the free action itself.",
)
interrupt.include(needs_combat)


@interrupt.forbid("J2.10 Free Actions and Combat", "G Free Actions")
def acts_in_combat(m: Interruption) -> bool:
    """No free action may be taken while a combat lasts. This is the editors' own addition."""
    return True


@acts_in_combat.unless("J5.1.2 Calculate Thrust")
def lightens_for_the_check(m: Interruption) -> bool:
    """Either player may jettison cargo or fuel for the breakthrough check."""
    return m.free_action is Interlude.JETTISON and m.stage is Stage.BREAKTHROUGH_CHECK


@acts_in_combat.unless("J5.3 Buggy Capture")
def frees_a_piece(m: Interruption) -> bool:
    """You may take back a figure for a capture, but only when your supply has none."""
    capturing = m.free_action is Interlude.DECOMMISSION_FIGURE and m.stage is Stage.BUGGY_CAPTURE
    return capturing and not m.spare_piece
