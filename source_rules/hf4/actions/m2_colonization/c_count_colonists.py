"""The colonist limit (2Ca)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a3g_colonists import Census, count_colonists_in_conflict


class ColonistCount(Census):
    """So far, only the facts that Module 3 reads."""


count_colonists = Action(
    "count-colonists",
    "Check your colonist limit",
    ColonistCount,
    "3A3g War/Anarchy Colonist Limit",
    phrases=(
        "how many colonists may I have",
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
count_colonists.include(count_colonists_in_conflict)
