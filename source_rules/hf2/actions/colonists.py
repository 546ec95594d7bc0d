"""Dirtsides, the limit on human colonists, and hostile recruiting (14.5A, 16.5, 19.4, 20.4)."""

from enum import StrEnum

from kg.judge import Action, Facts, define, fact, given, in_play
from source_rules.hf2.actions.claims import checked, stated
from source_rules.hf2.actions.operations import FinanceOperation, operation
from source_rules.hf2.actions.politics import Privileges, Robots
from source_rules.hf2.actions.privileges import Victim
from source_rules.hf2.actions.terms import Color, Government, Owner

BERNAL_FACTS = ("bernal_promoted", "bernal_at_home")


class Settlers(Privileges):
    humans_in_space: int = fact(
        "How many human colonists do you have in space?",
        "Before this move. Leave out your crew and all robots, emancipated or not.",
        range=(0, 20),
        words=("human", "humans"),
        module="colonist",
    )
    dirtside_hydration: int = fact(
        "What is your Bernal's dirtside hydration?",
        "Add up the water drops of the sites adjacent to it on which you have a factory.",
        range=(0, 40),
        optional=True,
        words=("hydration", "drops"),
        module="bernal",
    )
    dirtsides: list[int] = fact(
        "How many water drops has each dirtside?",
        "Instead of the total. Only your own factories on adjacent sites are dirtsides.",
        range=(0, 4),
        optional=True,
        module="bernal",
    )
    stated_human_limit: int = stated(
        "How many human colonists are you said to be allowed?", module="colonist"
    )


@define("19.4 Bernal Dirtside Hydration")
def hydration(m: Settlers) -> int:
    """Dirtside hydration is the sum of the water drops on all of a Bernal's dirtsides."""
    if given(m, "dirtsides"):
        return sum(m.dirtsides)
    # The total is asked for only once the Bernal has gone where dirtsides are to be expected.
    return m.dirtside_hydration if given(m, "dirtside_hydration") or not m.bernal_at_home else 0


@define("20.4 Maximum Human Colonists", "19.4 Bernal Dirtside Hydration")
def human_limit(m: Settlers) -> int:
    """You may have one human colonist, or with a promoted Bernal half its dirtside hydration,
    rounded down.
    """
    return max(1, hydration(m) // 2) if in_play("bernal") and m.bernal_promoted else 1


@human_limit.plus("19.3B Ersatz-Bernal")
def ersatz_berth(m: Settlers) -> int:
    """An Ersatz-Bernal makes room for one more human colonist."""
    return int(m.ersatz_bernal)


def over_the_limit(m: Settlers, humans: int) -> bool:
    """One human always fits, so nothing need be asked about the Bernal."""
    return humans != 1 and humans > human_limit(m)


class Between(StrEnum):
    NOTHING = "nothing"
    CRASH_HAZARD = "crash-hazard"
    BURN = "burn"
    INTERSECTION = "intersection"
    AEROBRAKE = "aerobrake"


class Neighbor(Facts):
    factory: Owner = fact(
        "Whose factory is on the site?", "A bare claim is nobody's factory.", usually=Owner.YOU
    )
    between: list[Between] = fact(
        "What lies between the Bernal and the site?",
        "Choose crash-hazard for a crash hazard space even if it is also a burn.",
        usually=(),
    )
    hydration: int = fact("How many water drops has the site?", "They are printed on it.", range=(0, 4))
    synodic_comet: bool = fact("Is it a synodic comet?", "Its hex has a colored border.", usually=False)
    bernal_landed: bool = fact(
        "Has the Bernal landed on it?", "As opposed to staying in orbit.", usually=False
    )


class Orbit(Privileges):
    sites: list[Neighbor] = fact(
        "Which sites are near the Bernal?", "List each one that might be a dirtside."
    )
    stated_dirtsides: int = stated("How many of them are claimed as dirtsides?")
    stated_dirtside_hydration: int = stated("What dirtside hydration is claimed?")
    stated_human_limit: int = stated(
        "How many human colonists are you said to be allowed?", module="colonist"
    )


count = Action(
    "count-dirtsides",
    "Count a Bernal's dirtsides and their hydration",
    Orbit,
    "14.5A Dirtside",
    phrases=(
        "is this factory a dirtside",
        "count my dirtside hydration",
        "use an opponent's factory as a dirtside",
        "is the site adjacent to my Bernal",
        "a synodic comet as a dirtside",
        "how many colonists does my Bernal support",
    ),
    examples={"Two sites on Mars": {"sites": [{"hydration": 4}, {"hydration": 3}], "bernal_promoted": True}},
    asks=("bernal_promoted",),
)


@define("14.5A Dirtside")
def is_dirtside(site: Neighbor) -> bool:
    """A dirtside is your own factory with at most crash hazards in between; on a synodic comet,
    the Bernal must land.
    """
    if site.factory is not Owner.YOU or (site.synodic_comet and not site.bernal_landed):
        return False
    return all(space in (Between.NOTHING, Between.CRASH_HAZARD) for space in site.between)


@define("14.5A Dirtside")
def dirtside_count(m: Orbit) -> int:
    """Only your own factories count, with no burn, intersection or aerobrake path in between."""
    return sum(is_dirtside(site) for site in m.sites)


@define("19.4 Bernal Dirtside Hydration", "14.5A Dirtside")
def total_drops(m: Orbit) -> int:
    """Dirtside hydration is the sum of the water drops on all of a Bernal's dirtsides."""
    return sum(site.hydration for site in m.sites if is_dirtside(site))


@define("20.4 Maximum Human Colonists", "19.4 Bernal Dirtside Hydration", "19.3 Moving Your Bernal")
def supported(m: Orbit) -> int:
    """A promoted Bernal supports half its hydration in humans; one is always allowed,
    and an Ersatz-Bernal adds one.
    """
    return (max(1, total_drops(m) // 2) if m.bernal_promoted else 1) + m.ersatz_bernal


checked(count, "dirtsides", "The number of dirtsides", dirtside_count, needed=True)
checked(count, "dirtside_hydration", "The dirtside hydration", total_drops)
checked(count, "human_limit", "The limit on human colonists", supported)

keep = Action(
    "keep-colonists",
    "Keep human colonists when the limit falls",
    Settlers,
    "20.4 Maximum Human Colonists",
    phrases=(
        "keep my colonists after the Bernal moves away",
        "must I decommission colonists over the limit",
        "my dirtside hydration falls",
        "how many humans may I have in space",
        "maximum human colonists",
        "lose a dirtside and keep the humans",
    ),
    examples={
        "The Bernal has left": {"humans_in_space": 3, "bernal_promoted": True, "dirtside_hydration": 0}
    },
    asks=BERNAL_FACTS,
)
checked(
    keep,
    "human_limit",
    "The limit on human colonists",
    human_limit,
    needed=lambda m: not given(m, "stated_human_limit") and m.humans_in_space == 0,
)


@keep.allow("20.4 Maximum Human Colonists")
def nobody_is_sent_home(m: Settlers) -> bool:
    """Colonists already in space stay when the limit falls; you just cannot boost more."""
    return m.humans_in_space > 0


class Button(StrEnum):
    GREEN = "green"
    ORANGE = "orange"
    PURPLE = "purple"
    RED = "red"
    WHITE = "white"
    GEAR = "gear"


class Poaching(Settlers, Victim, Robots, FinanceOperation):
    button: Button = fact(
        "What is the target's election button?", "Its color is the loyalty. Robots have a gear."
    )
    collocated: bool = fact(
        "Is one of your stacks on the target's space?",
        "Any stack; the card that performs may be elsewhere.",
        usually=True,
    )
    target_in_space: bool = fact(
        "Is the target in space?", "As opposed to in its owner's hand.", usually=True
    )
    target_is_crew: bool = fact("Is the target a crew card?", "A crew is no colonist.", usually=False)


poach = Action(
    "hostile-recruit",
    "Take an opponent's colonist by Hostile Recruit",
    Poaching,
    "16.5 Hostile Recruit",
    phrases=(
        "hostile recruit a colonist",
        "steal an opponent's colonist",
        "woo a colonist loyal to me",
        "press gang a colonist",
        "poach a robot as the emancipator",
        "take the colonist from his Bernal",
    ),
    examples={"A loyal colonist": {"player": "purple", "button": "purple", "humans_in_space": 0}},
    asks=BERNAL_FACTS,
)
poach.include(operation)
checked(poach, "human_limit", "The limit on human colonists", human_limit)


@poach.forbid("16.5 Hostile Recruit")
def at_war(m: Poaching) -> bool:
    """There is no hostile recruiting in War."""
    return m.politics is Government.WAR


@poach.forbid("16.5 Hostile Recruit")
def out_of_reach(m: Poaching) -> bool:
    """The target must be a colonist in space, on the same space as a stack of yours."""
    return m.target_is_crew or not m.target_in_space or not m.collocated


@define("20.3B Election Button", "16.3 Suffrage")
def loyal(m: Poaching) -> bool:
    """In peace a colonist is loyal to its button's color, and a robot to the Emancipator."""
    return m.emancipator is Owner.YOU if m.button is Button.GEAR else m.button.value == m.player.value


@poach.forbid(
    "16.5 Hostile Recruit",
    "20.3B Election Button",
    because=lambda m: f"The target has a {m.button} button, and is not loyal to you.",
)
def disloyal(m: Poaching) -> bool:
    """The target must be loyal to you."""
    return not loyal(m)


@disloyal.unless("14.4 New Space Government")
def press_gangs(m: Poaching) -> bool:
    """Under Press Gangs, Red may take any colonist, whatever its loyalty."""
    return m.politics is Government.PRESS_GANGS and m.player is Color.RED


@press_gangs.unless("19.5A Bernal Privilege")
def diplomatic_immunity(m: Poaching) -> bool:
    """With a promoted Bernal, Purple ignores Red's policy."""
    return m.purple_bernal_victim


@poach.forbid(
    "16.5 Hostile Recruit",
    "20.4 Maximum Human Colonists",
    because=lambda m: (
        f"You may have {human_limit(m)} human colonists in space, and already have {m.humans_in_space}."
    ),
)
def no_room_for_the_target(m: Poaching) -> bool:
    """A human target must fit within your limit; robots do not count."""
    return m.button is not Button.GEAR and over_the_limit(m, m.humans_in_space + 1)


@poach.allow("16.5 Hostile Recruit")
def changes_sides(m: Poaching) -> bool:
    """The colonist moves to your stack on that space."""
    return not disloyal(m)


poach.show("dirtside_hydration", "Dirtside hydration", hydration)
keep.show("dirtside_hydration", "Dirtside hydration", hydration)
