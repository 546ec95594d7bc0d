"""The facts of one attack and of what it is aimed at."""

from enum import StrEnum

from kg.rules import Choice, Facts, at_issue, fact, normal, option, rare, stated
from kg.rules.facts import Said
from source_rules.hf3.actions.i_operations.i10_parking import Track
from source_rules.hf3.table.card import Patent
from source_rules.hf3.table.exposure import Dose
from source_rules.hf3.table.felonies import Felony
from source_rules.hf3.table.modules import BERNAL_MODULE, COLONIST_MODULE, FREIGHTER_MODULE
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.politics import Politics
from source_rules.hf3.table.site import Markings
from source_rules.hf3.table.thruster_limits import MarkedThrust
from source_rules.hf3.table.weapons import Engagement, Fighter, Weapon
from source_rules.high_frontier import Government, Owner


class Mark(Choice):
    CARD = "card"
    HUMAN_CARD = "human-card"
    HEAVY_RADIATOR = "heavy-radiator"
    FFT = option("fft", "FFT")
    FREIGHTER = "freighter"
    BERNAL = option("bernal", module=BERNAL_MODULE)
    FACTORY = "factory"
    MOBILE_FACTORY = option("mobile-factory", module=FREIGHTER_MODULE)
    SPACE_COLONY = "space-colony"
    CLAIM_DISK = "claim-disk"


FIGURES = (Mark.FACTORY, Mark.MOBILE_FACTORY, Mark.SPACE_COLONY, Mark.CLAIM_DISK)


class Berth(StrEnum):
    CHOSEN_STACK = "chosen-stack"
    TOWED_WITH_IT = "towed-with-it"
    ANOTHER_STACK = "another-stack"


class Fate(StrEnum):
    UNHARMED = "unharmed"
    DECOMMISSIONED = "decommissioned"
    FLIPPED = "flipped-to-light"
    STOLEN = "stolen"
    CAPTURED = "captured"
    COLONY_CAPTURED = "only-the-colony-captured"


class Target(Facts):
    target: Mark = fact(
        "What is the target?",
        "Factory is a cube on a claim disk, and mobile-factory a small cube off one. Freighter is its card "
        "or its large cube. Bernal includes an Ersatz-Bernal.",
        usually=Mark.CARD,
    )
    rad_hardness: int = Patent.rad_hardness
    there_since_turn_began: bool = fact(
        "Has the target been on this same space since the active player's turn began?",
        "Say no if it arrived or entered play during this turn.",
    )
    stack: Berth = fact(
        "For a missile, in which stack is this card?",
        "Towed-with-it if it is in a Freighter that the chosen stack tows, or in the stack that tows it.",
        usually=Berth.CHOSEN_STACK,
    )
    in_rocket_stack: bool = fact(
        "Is the target in its owner's Rocket stack?", "It matters only for a missile shield."
    )
    on_another_space: bool = rare("Is the target on another space?", "Even an adjacent one.")
    third_player: bool = rare("Does the target belong to a third player?", "One who is not in this combat.")
    stated_outcome: Fate = fact(
        "What is said to become of the target?",
        "Give it to have it checked, with the roll or with a hit taken as made. Stolen is for an FFT, and "
        "captured for a cube or dome.",
        optional=True,
    )


class Soldier(StrEnum):
    NONE = "none"
    HEAVY_WATER_SURVIVALISTS = "heavy-water-survivalists"
    SECURITY_SYSTEM = "security-system"
    SOLDIER_CASTE = "soldier-caste"


class Shield(Choice):
    NONE = "none"
    MICROFISSION = option("n-6li-microfission", "N 6Li microfission")
    PROJECT_ORION = "project-orion"


class Garrison(Choice):
    NO_CARDS = "no-cards"
    ONLY_FFTS = option("only-ffts", "Only FFTs")
    CARDS = "cards"


def site_implied(said: Said) -> bool | None:
    """Factories and colonies stand only on sites."""
    pieces = (said.component, said.target, *(it.target for it in said.other_targets))
    return True if "factory" in pieces or "space-colony" in pieces else None


class Aim(Facts):
    weapon: Weapon = fact(
        "Which kind of attack is it?", "The symbol beside an ISRU rating. Everything else fires a raygun."
    )
    roll: int = fact(
        "What is rolled?",
        "The sum of the dice, before bonuses.",
        range=(1, 12),
        optional=True,
        words=("roll",),
    )
    on_site: bool = fact(
        "Is the combat on a site?", "A hexagon, and not a space in orbit.", follows=site_implied
    )


class Circumstances(Engagement):
    other_targets: list[Target] = fact(
        "What else is this same attack rolled against?",
        "For a missile, the rest of the stack and the opponent's cubes and domes.",
        usually=(),
    )
    symbols: list[Weapon] = fact(
        "Which symbols does the ISRU card show?", "Give them to have the weapon checked.", optional=True
    )
    step: Weapon = stated("Which step of the combat is it?")
    already_attacked: bool = rare(
        "Has this component already made this kind of attack in this combat?",
        "An attack with another of its symbols does not count.",
    )
    ahead_of_defender: bool = rare(
        "Is it your turn, and are you firing before the other player has fired in this step?",
        "Say no if they have finished or have nothing to fire.",
    )
    two_dice_card: bool = rare("Does the attacking card say that it rolls 2d6?", "Some rayguns do.")
    colonist: Soldier = fact(
        "Is the attacking card itself one of these Colonists?",
        "One that is merely in the stack gives nothing.",
        usually=Soldier.NONE,
        module=COLONIST_MODULE,
    )
    stacks_targeted: int = fact(
        "At how many stacks is one missile aimed?",
        "Count a towed Freighter and the stack towing it as one.",
        range=(0, 5),
        usually=1,
    )
    one_roll_for_all: bool = normal(
        "Is the missile's one roll applied to the whole stack and all the opponent's cubes and domes?",
        "Say no if some are spared, or if each gets a roll of its own.",
    )
    missile_kept: bool = stated(
        "Does the fired missile, or any of its supports, stay in play after the step?"
    )
    missile_shield: Shield = fact(
        "Does the target's owner have one of these cards on the space?", "In any stack.", usually=Shield.NONE
    )
    shield_operational: bool = normal("Is that card operational?", "It has its supports.")
    check_won_by: Owner = fact(
        "For a buggy, who had the higher thrust in the breakthrough check?",
        "Nobody on a tie.",
        usually=Owner.YOU,
    )
    opponent_thrust: int = fact(
        "For a buggy, what thrust did the opponent have in the check?",
        "Give it to have the check worked out. An Outpost or a player with no stack has 0.",
        range=(0, 30),
        optional=True,
    )
    buggy_isru: list[int] = fact(
        "For the check, what are the ISRU ratings of that stack's operational buggies?",
        "One number for each buggy. They count only on a site.",
        range=(0, 4),
    )
    stated_check_thrust: int = stated("What thrust do you claim in the breakthrough check?", (0, 40))
    in_nominated_stack: bool = normal(
        "Is the buggy in the stack that you nominated?", "For the breakthrough check."
    )
    opposing_human: bool = Felony.opposing_human
    opposing_cards: Garrison = fact(
        "For a buggy, which cards does the opponent have on the space?",
        "In any stack, operational or not. A Freighter or Bernal is a card.",
    )
    colony_on_factory: bool = Markings.colony_on_factory
    colony_captured: bool = rare(
        "Is that Space Colony yours, from an earlier capture?",
        "Then it no longer guards the factory under it.",
        follows=lambda said: True if said.colony_on_factory and said.opposing_human is False else None,
    )
    freighter_promoted: bool = Player.freighter_promoted
    pieces_at_hand: bool = normal(
        "For a capture, do you have the disk, cube or dome to put in its place?",
        "From your supply, or taken back from the map.",
    )
    new_attica: Owner = fact(
        "Whose New Attica Secessionists are on the space?",
        "If any.",
        usually=Owner.NOBODY,
        module=COLONIST_MODULE,
    )
    outside_attica_stack: bool = fact(
        "Is their owner's piece in this attack outside the Secessionists' stack?",
        "That is the attacking piece if they are yours, and the target if they are the opponent's.",
        module="colonist",
    )
    politics: Government = Politics.politics
    stated_hit: bool = Dose.stated_hit
    stated_dice: int = stated("How many dice are rolled?", (0, 9), words=("dice",))
    stated_total: int = stated("What is the roll said to come to, with its bonus?", (0, 99))
    stated_defense: int = stated("What number is the roll said to have to exceed?", (0, 99))
    stated_losses: int = stated("How many of the targets are said to be decommissioned?", (0, 99))


class Shot(Aim, Target, Fighter, Circumstances, MarkedThrust, Track):
    def targets(self) -> list[Target]:
        return [self, *self.other_targets]

    def factory_is_unguarded(self) -> bool:
        """With no card beside a factory, the only human there can be a colony on it."""
        bare = at_issue(self, "opposing_cards") and self.opposing_cards is not Garrison.CARDS
        return self.target is Mark.FACTORY and bare

    def faces_a_colony(self) -> bool:
        return self.colony_on_factory and not self.colony_captured

    def faces_a_human(self) -> bool:
        if self.faces_a_colony():
            return True
        return (at_issue(self, "opposing_human") or not self.factory_is_unguarded()) and self.opposing_human


Aimed = tuple[Shot, Target]
