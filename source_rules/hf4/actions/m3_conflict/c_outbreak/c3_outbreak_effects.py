"""What happens when War or Anarchy breaks out (3C3)."""

from kg.rules import Choice, Rules, check, define, fact, given, in_play, normal, option, rare, stated
from source_rules.hf4.table.modules import WARS
from source_rules.hf4.table.politics import POSTWAR, REPUBLIC, WARTIME, Politics, Times


class Upheaval(Choice):
    INSPIRATION = "inspiration"
    GLITCH = "glitch"
    PAD_EXPLOSION = "pad-explosion"
    SOLAR_FLARE = "solar-flare"
    BUDGET_CUTS = "budget-cuts"
    ANARCHY = "anarchy"
    WAR = option("war", module=WARS)


class Event(Times):
    event: Upheaval = fact(
        "Which event is it, or is it War?", "Or give the Event Roll.", instead_of=("roll",)
    )
    roll: int = fact("What does the Event Roll show?", "One die.", range=(1, 6), words=("roll",))
    stated_purge: bool = stated("Is a Purge Roll made?")
    first_player_rolls: bool = normal("Does the 1st Player make the Purge Roll?", "One die.")
    stated_star_moves: bool = stated(
        "Are the blocs formed and the star moved to the War/Anarchy slot?", module="module-3"
    )
    stated_combat_optional: bool = stated("Is combat said to be optional afterwards?", module="module-3")
    effects_at_once: bool = rare(
        "Are the war effects applied before this Turn ends?", "Restrictions or combat.", module="module-3"
    )
    outlasts_blue: bool = rare("Is Anarchy kept after Season Blue ends?", "See the Sunspot Cycle.")
    ends_war: bool = rare(
        "Is the War said to end with the Anarchy or the Season?",
        "Without truce or victory.",
        module="module-3",
    )

    def is_war(self) -> bool:
        return given(self, "event") and self.event is Upheaval.WAR

    def is_core_anarchy(self) -> bool:
        return self.politics in REPUBLIC or in_play("age-of-piracy")


event_in_conflict: Rules[Event] = Rules()


@event_in_conflict.forbid("3Ca One War Only", "3F4a War Is Over")
def second_war(m: Event) -> bool:
    """Once a bloc has won, War never breaks out again."""
    return m.is_war() and m.politics in POSTWAR


@event_in_conflict.forbid("3C1 War Outbreak Roll", "3C2 Casus Belli")
def already_at_war(m: Event) -> bool:
    """Neither a roll nor a casus belli starts a War that is already being fought."""
    return m.is_war() and m.politics in WARTIME


@event_in_conflict.forbid("3Ad Age of Piracy")
def pirate_war(m: Event) -> bool:
    """War never breaks out in the Age of Piracy."""
    return m.is_war()


@event_in_conflict.allow("3F5a Space Republic")
def republican_event(m: Event) -> bool:
    """Anarchy in a Space Republic or the Age of Piracy is played by the core rules."""
    return m.is_core_anarchy()


@define("3C3 What Happens", "3C3b Remove Star Token")
def star_moves(m: Event) -> bool:
    """The blocs form and the star leaves at once; Anarchy during War brings only the purge."""
    return m.politics not in (*WARTIME, Politics.EMPIRE)


star_moves.yields_to(republican_event)


@define("3C3 What Happens", "3C4 What Is the Difference")
def combat_optional(m: Event) -> bool:
    """Combat is mandatory in War, but Anarchy makes it optional, even during War."""
    return not m.is_war()


@combat_optional.instead("3Ac Piracy Variant", when=lambda m: True)
def pirates_choose(m: Event) -> bool:
    """In the Piracy variant, combat is never mandatory."""
    return True


@combat_optional.instead("3Ae Modified Future Wars", when=lambda m: True)
def nobody_fights(m: Event) -> bool:
    """This variant has no combat, so none is mandatory."""
    return True


check(event_in_conflict, "star_moves", "The star moves", star_moves)
check(
    event_in_conflict,
    "combat_optional",
    "Combat is optional",
    combat_optional,
    when=lambda m: m.politics not in REPUBLIC or given(m, "stated_combat_optional"),
    needed=lambda m: m.politics not in REPUBLIC,
)


@event_in_conflict.forbid("3C3c Purge Roll")
def wrong_roller(m: Event) -> bool:
    """The 1st Player makes the Purge Roll."""
    return not m.first_player_rolls


@event_in_conflict.forbid("3C3 What Happens", "3Cd War Effects")
def hasty(m: Event) -> bool:
    """The war effects begin only when the Turn ends."""
    return m.effects_at_once


@event_in_conflict.forbid("3C4 What Is the Difference")
def wrong_ending(m: Event) -> bool:
    """Anarchy ends with Season Blue, and War only by truce or victory."""
    return m.outlasts_blue or m.ends_war
