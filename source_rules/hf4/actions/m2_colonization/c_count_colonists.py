"""Keeping to the colonist limit (2Ca)."""

from kg.rules import Action, change, check, define, given, rare, stated
from source_rules.hf4.actions.m2_colonization.ca_housing import Housing, colonist_limit, housed
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.petitions import Plea, evaded
from source_rules.hf4.table.politics import war_or_anarchy


class Census(Housing):
    skips_exomigration: bool = rare("Do you decline to exomigrate?", "You leave a free berth empty.")
    stated_discards: int = stated("How many Colonists are to be Discarded?", (0, 11))


count_colonists = Action(
    "count-colonists",
    "Check your colonist limit",
    Census,
    "2Ca Colonist Limit",
    phrases=(
        "how many colonists may I have",
        "does a promoted bernal support two colonists",
        "colonist limit during the war",
        "do unanchored bernals count for colonists",
        "too many colonists after the war ends",
        "keep all my colonists in peacetime",
        "must I exomigrate after building a bernal",
    ),
    examples={
        "In War": {"politics": "war", "colonists_in_play": 2, "anchored_bernals": 1, "unanchored_bernals": 1}
    },
)
check(
    count_colonists,
    "colonist_limit",
    "Colonist limit",
    colonist_limit,
    needed=lambda m: not given(m, "stated_discards"),
)


@define("2Ca Colonist Limit", "3F4f Colonist Limits", "3A3g War/Anarchy Colonist Limit")
def excess(m: Census) -> int:
    """Colonists over the limit go to the bottom of the queue."""
    return max(0, housed(m) - colonist_limit(m))


check(
    count_colonists,
    "discards",
    "Colonists to Discard",
    excess,
    shown=lambda m: given(m, "colonists_in_play"),
)


@count_colonists.forbid(
    "2Ca Colonist Limit",
    "3A3g War/Anarchy Colonist Limit",
    "3F4f Colonist Limits",
    because=lambda m: f"You have {housed(m)} Colonists, and your Bernals house {colonist_limit(m)}.",
)
def overcrowded(m: Census) -> bool:
    """You may keep no more Colonists than your limit."""
    return given(m, "colonists_in_play") and not given(m, "stated_discards") and excess(m) > 0


@count_colonists.remedy(
    "2Ca Colonist Limit", "3F4f Colonist Limits", because=lambda m: f"Discard {excess(m)} of your Colonists."
)
def discard_some(m: Census) -> dict[str, object] | None:
    """Discard down to the limit."""
    return change(m, colonists_in_play=m.colonists_in_play - excess(m))


@count_colonists.forbid("2A6 Exomigration", "3A3g War/Anarchy Colonist Limit", "3F4f Colonist Limits")
def berth_left_empty(m: Census) -> bool:
    """Below your limit you must exomigrate, unless the war restriction blocks you."""
    if not m.skips_exomigration or housed(m) >= colonist_limit(m):
        return False
    return not war_or_anarchy(m) or evaded(Plea(m, Ideology.FREEDOM))
