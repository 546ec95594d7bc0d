"""The facts of one attack and of what it is aimed at."""

from enum import StrEnum

from kg.rules import Facts, at_issue, fact, stated
from source_rules.hf3.actions.combat.weapons import Engagement, Fighter, Weapon
from source_rules.hf3.actions.operations.exploitation import Track
from source_rules.hf3.actions.terms import Government, Owner


class Mark(StrEnum):
    CARD = "card"
    HUMAN_CARD = "human-card"
    HEAVY_RADIATOR = "heavy-radiator"
    FFT = "fft"
    FREIGHTER = "freighter"
    BERNAL = "bernal"
    FACTORY = "factory"
    MOBILE_FACTORY = "mobile-factory"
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
    rad_hardness: int = fact(
        "What is the target's rad-hardness?",
        "As printed, with any card's bonus but before entrenchment. For a Mobile Factory, give its owner's "
        "Freighter card's. Not needed for factories, colonies and FFTs, or against buggies.",
        range=(0, 11),
        words=("rad-hardness", "rad hardness"),
    )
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
    on_another_space: bool = fact("Is the target on another space?", "Even an adjacent one.", usually=False)
    third_player: bool = fact(
        "Does the target belong to a third player?", "One who is not in this combat.", usually=False
    )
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


class Shield(StrEnum):
    NONE = "none"
    MICROFISSION = "n-6li-microfission"
    PROJECT_ORION = "project-orion"


class Garrison(StrEnum):
    NO_CARDS = "no-cards"
    ONLY_FFTS = "only-ffts"
    CARDS = "cards"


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
    on_site: bool = fact("Is the combat on a site?", "A hexagon, and not a space in orbit.")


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
    already_attacked: bool = fact(
        "Has this component already made this kind of attack in this combat?",
        "An attack with another of its symbols does not count.",
        usually=False,
    )
    ahead_of_defender: bool = fact(
        "Is it your turn, and are you firing before the other player has fired in this step?",
        "Say no if they have finished or have nothing to fire.",
        usually=False,
    )
    two_dice_card: bool = fact(
        "Does the attacking card say that it rolls 2d6?", "Some rayguns do.", usually=False
    )
    colonist: Soldier = fact(
        "Is the attacking card itself one of these Colonists?",
        "One that is merely in the stack gives nothing.",
        usually=Soldier.NONE,
        module="colonist",
    )
    stacks_targeted: int = fact(
        "At how many stacks is one missile aimed?",
        "Count a towed Freighter and the stack towing it as one.",
        range=(0, 5),
        usually=1,
    )
    one_roll_for_all: bool = fact(
        "Is the missile's one roll applied to the whole stack and all the opponent's cubes and domes?",
        "Say no if some are spared, or if each gets a roll of its own.",
        usually=True,
    )
    missile_kept: bool = stated(
        "Does the fired missile, or any of its supports, stay in play after the step?"
    )
    missile_shield: Shield = fact(
        "Does the target's owner have one of these cards on the space?", "In any stack.", usually=Shield.NONE
    )
    shield_operational: bool = fact("Is that card operational?", "It has its supports.", usually=True)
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
    net_thrust: int = fact(
        "For the check, what net thrust does your stack's thruster give?",
        "Give 0 if it has no working thruster, or is an Outpost.",
        range=(0, 30),
    )
    buggy_isru: list[int] = fact(
        "For the check, what are the ISRU ratings of that stack's operational buggies?",
        "One number for each buggy. They count only on a site.",
        range=(0, 4),
    )
    stated_check_thrust: int = stated("What thrust do you claim in the breakthrough check?", (0, 40))
    in_nominated_stack: bool = fact(
        "Is the buggy in the stack that you nominated?", "For the breakthrough check.", usually=True
    )
    opposing_human: bool = fact(
        "For a buggy, does the opponent have a human on the space?",
        "Crew, a human Colonist, an emancipated robot, a Bernal or a Space Colony.",
    )
    opposing_cards: Garrison = fact(
        "For a buggy, which cards does the opponent have on the space?",
        "In any stack, operational or not. A Freighter or Bernal is a card.",
    )
    colony_on_factory: bool = fact(
        "Does the opponent's Space Colony sit on the factory?", "Their dome, not yours.", usually=False
    )
    freighter_promoted: bool = fact(
        "Is your own Freighter card promoted?", "For capturing a Mobile Factory.", module="freighter"
    )
    pieces_at_hand: bool = fact(
        "For a capture, do you have the disk, cube or dome to put in its place?",
        "From your supply, or taken back from the map.",
        usually=True,
    )
    new_attica: Owner = fact(
        "Whose New Attica Secessionists are on the space?", "If any.", usually=Owner.NOBODY, module="colonist"
    )
    outside_attica_stack: bool = fact(
        "Is their owner's piece in this attack outside the Secessionists' stack?",
        "That is the attacking piece if they are yours, and the target if they are the opponent's.",
        module="colonist",
    )
    politics: Government = fact("Where is the Politics disk?", "Its space.", usually=Government.WAR)
    stated_hit: bool = fact(
        "Is the attack said to succeed?",
        "Against the first target. With an outcome and no roll, the hit is taken as made.",
        optional=True,
    )
    stated_dice: int = stated("How many dice are rolled?", (0, 9), words=("dice",))
    stated_total: int = stated("What is the roll said to come to, with its bonus?", (0, 99))
    stated_defense: int = stated("What number is the roll said to have to exceed?", (0, 99))
    stated_losses: int = stated("How many of the targets are said to be decommissioned?", (0, 99))


class Shot(Aim, Target, Fighter, Circumstances, Track):
    def targets(self) -> list[Target]:
        return [self, *self.other_targets]

    def factory_is_unguarded(self) -> bool:
        """With no card beside a factory, the only human there can be a colony on it."""
        bare = at_issue(self, "opposing_cards") and self.opposing_cards is not Garrison.CARDS
        return self.target is Mark.FACTORY and bare

    def has_colony(self) -> bool:
        implied = not at_issue(self, "colony_on_factory") and at_issue(self, "opposing_human")
        return self.colony_on_factory or (implied and self.factory_is_unguarded() and self.opposing_human)

    def faces_a_human(self) -> bool:
        if self.colony_on_factory:
            return True
        return (at_issue(self, "opposing_human") or not self.factory_is_unguarded()) and self.opposing_human


Aimed = tuple[Shot, Target]
