"""Colonists in War and peace: limits, exomigration and desertion (3A3g, 3C3f, 3D5a, 3D5d, 3F4f)."""

from kg.rules import (
    Action,
    Rules,
    at_issue,
    book,
    change,
    check,
    count,
    define,
    fact,
    given,
    governs,
    mentioned,
    rare,
    stated,
)
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.blocs import Chit, hostile
from source_rules.hf4.table.modules import MODULE_3
from source_rules.hf4.table.petitions import Petitioner, Plea, evaded, restrict
from source_rules.hf4.table.politics import war_or_anarchy


class Housing(Petitioner):
    colonists_in_play: int = fact(
        "How many Colonists do you have?",
        "Count them before any exomigration, prisoners included.",
        range=(0, 11),
        optional=True,
        words=("colonists in play", "colonists out"),
    )
    anchored_bernals: int = fact(
        "How many Anchored Bernals do you have?", "Promoted ones too.", range=(0, 2), words=("anchored",)
    )
    unanchored_bernals: int = count(
        "How many unanchored Bernals do you have?",
        "Promoted ones too.",
        2,
        follows=lambda said: said.promoted_unanchored,
    )
    promoted_anchored: int = count("How many of the Anchored ones are promoted?", "Purple side up.", 2)
    promoted_unanchored: int = count("How many of the unanchored ones are promoted?", "Purple side up.", 2)
    prisoners: int = count(
        "How many of those Colonists are your prisoners?", "They carry a POW chit.", 9, module=MODULE_3
    )
    stated_colonist_limit: int = stated("What is your colonist limit said to be?", (0, 11))


@governs(Housing).impossible
def too_many_bernals(m: Housing) -> bool:
    """A player has two Bernals at most, and the promoted ones are counted among them."""
    anchored = m.anchored_bernals if mentioned(m, "anchored_bernals") else m.promoted_anchored
    promoted_fit = m.promoted_anchored <= anchored and m.promoted_unanchored <= m.unanchored_bernals
    return anchored + m.unanchored_bernals > 2 or not promoted_fit


def berths_in(bernals: int, promoted: int) -> int:
    return book.colonists_per_bernal * bernals + book.colonists_per_promotion * promoted


@define("3A3g War/Anarchy Colonist Limit")
def colonist_limit(m: Housing) -> int:
    """Each Anchored Bernal houses {colonists_per_bernal} Colonist, and {colonists_per_promotion} more if
    promoted; in War or Anarchy unanchored ones do too."""
    return berths_in(m.anchored_bernals, m.promoted_anchored)


@colonist_limit.plus("3A3g War/Anarchy Colonist Limit")
def wartime_berths(m: Housing) -> int:
    """In War or Anarchy, unanchored Bernals count as well."""
    berths = berths_in(m.unanchored_bernals, m.promoted_unanchored)
    return berths if berths and war_or_anarchy(m) else 0


@define("3D9d POWs")
def prisoners(m: Housing) -> int:
    """Prisoners do not count against the colonist limit."""
    return m.prisoners


def housed(m: Housing) -> int:
    return m.colonists_in_play - prisoners(m)


class Census(Housing):
    skips_exomigration: bool = rare("Do you decline to exomigrate?", "You leave a free berth empty.")
    stated_discards: int = stated("How many Colonists are to be Discarded?", (0, 11))


count_colonists_in_conflict: Rules[Census] = Rules()
check(count_colonists_in_conflict, "colonist_limit", "Colonist limit", colonist_limit, needed=True)


@define("3F4f Colonist Limits", "3A3g War/Anarchy Colonist Limit")
def excess(m: Census) -> int:
    """Colonists over the limit go to the bottom of the queue."""
    return max(0, housed(m) - colonist_limit(m))


check(
    count_colonists_in_conflict,
    "discards",
    "Colonists to Discard",
    excess,
    shown=lambda m: given(m, "colonists_in_play"),
)


@count_colonists_in_conflict.forbid(
    "3A3g War/Anarchy Colonist Limit",
    "3F4f Colonist Limits",
    because=lambda m: f"You have {housed(m)} Colonists, and your Bernals house {colonist_limit(m)}.",
)
def overcrowded(m: Census) -> bool:
    """You may keep no more Colonists than your limit."""
    return given(m, "colonists_in_play") and not given(m, "stated_discards") and excess(m) > 0


@count_colonists_in_conflict.remedy(
    "3F4f Colonist Limits", because=lambda m: f"Discard {excess(m)} of your Colonists."
)
def discard_some(m: Census) -> dict[str, object] | None:
    """Discard down to the limit."""
    return change(m, colonists_in_play=m.colonists_in_play - excess(m))


@count_colonists_in_conflict.forbid("3A3g War/Anarchy Colonist Limit", "3F4f Colonist Limits")
def berth_left_empty(m: Census) -> bool:
    """Below your limit you must exomigrate, unless the war restriction blocks you."""
    if not m.skips_exomigration or housed(m) >= colonist_limit(m):
        return False
    return not war_or_anarchy(m) or evaded(Plea(m, Ideology.FREEDOM))


class Exomigration(Housing):
    arrivals: int = fact("How many Colonists exomigrate?", "Drawn from the queue.", range=(1, 4), usually=1)
    deserted_this_turn: bool = rare(
        "Does it replace one who deserted in this Turn?", "An enemy Colonist.", module=MODULE_3
    )


exomigrate_in_conflict: Rules[Exomigration] = Rules()


@restrict(exomigrate_in_conflict, Ideology.FREEDOM, "3D5a No Exomigration", "3A3g War/Anarchy Colonist Limit")
def borders_closed(m: Exomigration) -> bool:
    """In War or Anarchy, exomigration needs a petition in freedom."""
    return war_or_anarchy(m)


@exomigrate_in_conflict.forbid(
    "3A3g War/Anarchy Colonist Limit",
    "3D5a No Exomigration",
    because=lambda m: f"That makes {housed(m) + m.arrivals} Colonists, and the limit is {colonist_limit(m)}.",
)
def no_berth(m: Exomigration) -> bool:
    """You may exomigrate only up to your colonist limit."""
    return at_issue(m, "colonists_in_play") and housed(m) + m.arrivals > colonist_limit(m)


@exomigrate_in_conflict.forbid("3C3f Desertion")
def too_soon(m: Exomigration) -> bool:
    """A Colonist who deserts in your Turn is replaced only in your next."""
    return m.deserted_this_turn


check(exomigrate_in_conflict, "colonist_limit", "Colonist limit", colonist_limit)


class Loyalty(Chit, Petitioner):
    crew: bool = rare("Is the card your Crew?", "Not a Colonist.")


keep_colonist = Action(
    "keep-colonist",
    "Keep a Colonist who may side with the enemy",
    Loyalty,
    "3D5d No Enemy Colonists",
    phrases=(
        "does my colonist desert",
        "keep an enemy colonist at the end of my turn",
        "my colonist's ideology is in the other bloc",
        "hold on to a loyalist colonist as an independent",
        "can my crew desert",
        "discard a colonist after the propaganda flips",
    ),
    examples={"A deserter": {"politics": "war", "player": "red", "ideology": "unity", "delegates": []}},
)


@restrict(keep_colonist, Ideology.HONOR, "3D5d No Enemy Colonists", "3C3f Desertion")
def deserts(m: Loyalty) -> bool:
    """A Colonist of the enemy bloc is Discarded as your Turn ends, unless you petition honor that Turn."""
    return war_or_anarchy(m) and hostile(m, m)


@deserts.unless("3Cc Allies and Enemies")
def loyal_crew(m: Loyalty) -> bool:
    """Your Crew never deserts."""
    return m.crew


keep_colonist.explain(
    "loyal_colonist",
    lambda m: not m.crew and war_or_anarchy(m) and not hostile(m, m),
    "A Colonist stays while its Ideology's propaganda shows your bloc.",
    "3C3f Desertion",
    "3D5d No Enemy Colonists",
)
