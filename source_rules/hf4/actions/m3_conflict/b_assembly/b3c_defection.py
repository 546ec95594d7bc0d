"""Defecting to the other bloc (3B3c)."""

from kg.rules import Action, book, check, define, fact, given, rare, stated
from source_rules.hf4.actions.m3_conflict.b_assembly.b3_propaganda import chits
from source_rules.hf4.table.assembly import OwnExtremist
from source_rules.hf4.table.blocs import Relation
from source_rules.hf4.table.politics import WARTIME, Politics, Times, war_or_anarchy
from source_rules.hf4.table.turn import OwnTurn, Timing


class Defecting(OwnTurn, Times, Timing, OwnExtremist):
    forced: bool = rare("Is the chit flipped by an enemy's attack?", "Not by your own choice.")
    uncolonized_factories: int = fact(
        "How many of your Factories have no Colony?", "Before the flip.", range=(0, 9), words=("factories",)
    )
    stated_factories_forfeited: int = stated("How many Factories do you give up?", (0, 9))
    forfeits_colonized: bool = rare("Does the Factory given up have a Colony?", "A dome on its Site.")
    recipient: Relation = stated("Who gets the Factory, as the blocs stand after the flip?")
    last_of_bloc: bool = rare("Are all players, or all six chits, then in one bloc?", "After your flip.")
    stated_war_ends: bool = stated("Is the War said to end with this Turn?")

    def is_by_choice(self) -> bool:
        return not self.forced


defect = Action(
    "defect",
    "Defect to the other bloc",
    Defecting,
    "3B3c Defection",
    phrases=(
        "defect to the other side",
        "flip my own extremist propaganda",
        "switch blocs",
        "do I lose a factory for changing sides",
        "capitulate to end the war",
        "I was forced to surrender",
    ),
    examples={"With a Factory to lose": {"has_extremist": True, "uncolonized_factories": 2}},
    assumes={"politics": Politics.WAR},
    asks=("has_extremist",),
)
defect.include(chits)


@defect.forbid("3Ae Modified Future Wars")
def no_defection(m: Defecting) -> bool:
    """This variant has neither extremists nor combat, so nobody defects."""
    return True


@defect.forbid("3B3c Defection", "3B2b Extremist Disgraced")
def nothing_to_flip(m: Defecting) -> bool:
    """You defect by flipping the chit that your extremist stands on, so you can do it only once."""
    return not m.forced and not m.has_extremist


@defect.forbid("3B3c Defection")
def out_of_turn(m: Defecting) -> bool:
    """Defecting is a free action on your own Turn."""
    return not m.forced and not m.own_turn


@defect.forbid("3B3a Victorious Attack")
def forced_in_peace(m: Defecting) -> bool:
    """Only a victorious attack in War or Anarchy forces a defection."""
    return m.forced and not war_or_anarchy(m)


@define("3B3c Defection")
def forfeit(m: Defecting) -> int:
    """A willing defector gives up {factories_forfeited} uncolonized Factory, if any; a forced one none."""
    return 0 if m.forced else min(m.uncolonized_factories, book.factories_forfeited)


@defect.forbid("3B3c Defection")
def colony_forfeited(m: Defecting) -> bool:
    """The Factory given up is one without a Colony."""
    return m.forfeits_colonized


@defect.forbid("3B3c Defection")
def wrong_recipient(m: Defecting) -> bool:
    """The Factory goes to one of your enemies."""
    return given(m, "recipient") and m.recipient is Relation.ALLY


@define("3B3c Defection", "3F4 War End")
def capitulation(m: Defecting) -> bool:
    """A defection that leaves everyone in one bloc ends the War with that Turn, in the defector's defeat."""
    return m.last_of_bloc and m.politics in WARTIME


check(defect, "factories_forfeited", "Factories given up", forfeit)
check(defect, "war_ends", "The War ends", capitulation, shown=lambda m: m.last_of_bloc)


defect.explain(
    "changes_sides",
    lambda m: not m.forced,
    "While your extremist is on its chit, you may flip it as a free action. "
    "That costs an uncolonized Factory, if you have one.",
    "3B3c Defection",
)
