"""Removing a delegate: by martial law, in a purge, or to free its cube (O5d, K2e, I7f)."""

from kg.rules import Action, normal, rare
from source_rules.hf4.actions.m3_conflict.d_war.d2d_removing_delegates import (
    Removal,
    Removing,
    remove_delegate_in_conflict,
)
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.laws import Laws, in_force
from source_rules.hf4.table.politics import Politics


class DelegateRemoval(Removing, Laws):
    after_fundraise: bool = normal("Is it right after the vote tally of your fundraise?", "For martial law.")
    removed_this_turn: bool = rare("Have you used martial law already in this Turn?", "Before this.")


remove_delegate = Action(
    "remove-delegate",
    "Remove a delegate: martial law, a purge, an oust or reclaiming its cube",
    DelegateRemoval,
    "O2a Delegates",
    phrases=(
        "discard an opponent's delegate under martial law",
        "purge roll removes delegates",
        "decommission my own delegate to get the cube back",
        "oust a corrupt delegate and take the bribe",
        "whistleblow after flipping propaganda",
        "use martial law on an extremist",
        "blackmail a delegate",
    ),
    examples={
        "Martial law with no fundraise": {"cause": "martial-law", "after_fundraise": False},
        "A purged extremist": {"cause": "purge", "extremist": True},
    },
    assumes={"politics": Politics.PEACE, "active_law": Ideology.AUTHORITY},
    asks=("corrupt",),
)
martial_law = remove_delegate.only(lambda m: m.cause is Removal.MARTIAL_LAW)


@martial_law.forbid("O5d Martial Law")
def no_authority(m: DelegateRemoval) -> bool:
    """Martial law needs the authority Law, active or lobbied."""
    return not in_force(m, Ideology.AUTHORITY)


@martial_law.forbid("O5d Martial Law")
def martial_law_abused(m: DelegateRemoval) -> bool:
    """Martial law Discards one opposing delegate, once in a Turn, right after the tally of your fundraise."""
    return m.removed > 1 or m.removed_this_turn or not m.after_fundraise


@martial_law.allow("O5d Martial Law")
def martial_discard(m: DelegateRemoval) -> bool:
    """After your fundraise's vote tally, even one that has just brought authority in, you may Discard an
    opponent's delegate."""
    return m.after_fundraise


@remove_delegate.forbid("K2e Anarchy Event", "Oe Anarchy", module="not module-3")
def purge_miscounted(m: DelegateRemoval) -> bool:
    """A Purge Roll takes one delegate of each color from the Ideology rolled, and none from any other."""
    return m.cause is Removal.PURGE and m.removed != int(m.in_that_ideology)


@remove_delegate.allow("G6 Voluntary Discard", "I7f Cube Limit", module="not module-3")
def taken_back(m: DelegateRemoval) -> bool:
    """You may Discard a delegate of yours to your Reserve, and a vote tally follows."""
    return m.cause is Removal.TAKE_BACK


remove_delegate.include(remove_delegate_in_conflict)
