"""The political assembly: Ideologies, the Active Law and delegates (O, 3B2)."""

from kg.rules import Choice, Facts, Rules, count, define, fact, normal, rare
from source_rules.hf4.table.modules import INTRIGUE
from source_rules.hf4.table.player import Color
from source_rules.hf4.table.politics import (
    EMPIRE,
    UNREST,
    Times,
    core_anarchy,
    war_or_anarchy,
)


class Ideology(Choice):
    FREEDOM = "freedom"
    UNITY = "unity"
    HONOR = "honor"
    EQUALITY = "equality"
    INDIVIDUALITY = "individuality"
    AUTHORITY = "authority"
    CENTRIST = "centrist"


IDEOLOGY_OF = {
    Color.RED: Ideology.FREEDOM,
    Color.YELLOW: Ideology.UNITY,
    Color.WHITE: Ideology.HONOR,
    Color.GREEN: Ideology.EQUALITY,
    Color.GRAY: Ideology.INDIVIDUALITY,
    Color.PURPLE: Ideology.AUTHORITY,
}


class ActiveLaw(Facts):
    active_law: Ideology = fact(
        "Where is the Active Law?",
        "The Ideology with the gold star. Without Module 0, choose centrist.",
        usually=Ideology.CENTRIST,
    )


class Module0(Facts):
    module_0: bool = rare(
        "Is Module 0 used?",
        "The political assembly.",
        follows=lambda said: (
            said.module_on("module-3 or futures")
            or bool(said.active_law or said.ideology or said.own_delegates)
            or None
        ),
    )


class InIdeology(Facts):
    ideology: Ideology = fact(
        "Which Ideology is it?", "Where the delegate or chit sits, or the one that the Colonist's card shows."
    )


class Colored(Facts):
    color: Color = fact("Which color is the delegate?", "The color of the cube.", optional=True)


class Corruptible(Facts):
    corrupt: bool = rare("Is the delegate corrupt?", "A bribe disk lies under the cube.", module=INTRIGUE)


class OnChit(Facts):
    extremist: bool = rare(
        "Is the delegate there an extremist?", "It stands on top of the propaganda chit.", module=INTRIGUE
    )


class OwnExtremist(Facts):
    has_extremist: bool = normal(
        "Is your own extremist still on its propaganda chit?",
        "It sits in the Ideology of your color. If you list delegates, it counts only when listed or said.",
        optional=True,
        module="module-3",
    )


class OwnDelegates(Facts):
    own_delegates: int = count(
        "How many delegates do you have?",
        "Corrupt ones too. For a genocide, leave out your extremist.",
        follows=lambda said: said.corrupt_delegates,
    )


assembly: Rules[Times] = Rules()


@assembly.forbid("3F4c Dissolution", "3F5b Space Empire")
def dissolved(m: Times) -> bool:
    """After a Loyalist victory there is no assembly: no Laws, delegates or propaganda."""
    return m.politics in EMPIRE


@define("3C3b Remove Star Token", "3C4a Both Suspend")
def laws_void(m: Times) -> bool:
    """From the moment that War or Anarchy breaks out, no Law can be active or lobbied."""
    return not core_anarchy(m) and (war_or_anarchy(m) or m.politics in UNREST)
