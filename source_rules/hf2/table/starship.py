"""An interstellar ship, and the marks on its passengers (24.1 to 24.5)."""

from fractions import Fraction

from kg.rules import ASK, Facts, fact, rare


class InStarship(Facts):
    in_starship: bool = rare(
        "Is this aboard a starship?",
        "It is on the Interstellar Map. A privilege is taken to be used before the launch.",
        module="interstellar",
        follows=lambda said: said.module_on("interstellar") and said.privilege is None,
    )


class Beehive(Facts):
    beehive: bool = rare(
        "Is the ship a beehive ark?",
        "A comet with an engine.",
        follows=lambda said: True if said.event == "runaway-ecology" else None,
    )


class DeadStop(Facts):
    dead_stop: bool = fact("Is the ship at a dead stop there?", "See the Speed Track.")


class Speed(Facts):
    speed: Fraction = fact(
        "What speed does the Speed Track show?",
        "0, 1/2, 1 and so on: before a brake, but after the turn's impulses.",
        range=(0, 9),
        words=("speed",),
    )


class Protium(Facts):
    protium: bool = rare("Have you the Protium Fusion breakthrough?", "A disk is on its spot.")


class RobotsFreed(Facts):
    robots_emancipated: bool = fact("Are the robots emancipated?", "A suffrage has succeeded.")


class InVats(Facts):
    in_vats: bool = rare("Is the card in the vats?", "That is your hand.")


class Stress(Facts):
    stress: int = fact(
        "How many stress disks has the passenger?",
        "Before this move. For a mutiny, with the disk for the operation just done.",
        range=(0, 9),
        words=("stress",),
    )


class Badges(Facts):
    badges: int = fact(
        "How many badges are printed on the passenger?",
        "In its green border.",
        range=(0, 9),
        words=("badges",),
        follows=lambda said: ASK if said.stated_rerolls else None,
    )
