"""The vote tally and the final vote (O3, O6a)."""

from kg.rules import Action, book, check, count, define, fact, given, rare, stated
from source_rules.hf4.table.assembly import ActiveLaw, Ideology, InIdeology, assembly, laws_void
from source_rules.hf4.table.politics import ANARCHY, Politics, Times


class Votes(InIdeology):
    delegates: int = fact("How many delegates are there?", "Of all colors.", range=(0, 42))
    legacy_votes: int = count("How many Seniority Disks are there?", "On its round spot.", 7)


class Tally(ActiveLaw, Times):
    votes: list[Votes] = fact("Which Ideologies hold votes?", "One entry for each. Any left out is empty.")
    final_vote: bool = rare("Is it the final vote?", "After the last Seniority Disk is placed.")
    stated_new_law: Ideology = stated("Where is the gold star put, or left?")


vote_tally = Action(
    "vote-tally",
    "Hold a vote tally",
    Tally,
    "O3a Vote Tally",
    phrases=(
        "hold a vote tally",
        "move the gold star on a tie",
        "must the active law change",
        "do seniority disks count as votes",
        "who wins the final vote",
    ),
    examples={
        "Outvoted": {
            "active_law": "centrist",
            "votes": [{"ideology": "honor", "delegates": 2}, {"ideology": "centrist", "delegates": 1}],
            "stated_new_law": "centrist",
        }
    },
    assumes={"politics": Politics.PEACE},
    asks=("active_law",),
)
vote_tally.include(assembly)


@define("O6a Final Vote", "O6 12-Year Legacy")
def legacy_counts(m: Tally) -> bool:
    """Seniority Disks count as votes in the final vote, and only then."""
    return m.final_vote


def leaders(m: Tally) -> list[Ideology]:
    counts = dict.fromkeys(Ideology, 0)
    for entry in m.votes:
        legacy = entry.legacy_votes if entry.legacy_votes and legacy_counts(m) else 0
        counts[entry.ideology] += entry.delegates + legacy
    most = max(counts.values())
    if most == 0 and book["later", "empty_assembly_is_centrist"]:
        return [Ideology.CENTRIST]
    return [ideology for ideology, votes in counts.items() if votes == most]


@define("O3a Vote Tally", "O3 Law Activation")
def new_law(m: Tally) -> Ideology:
    """The Active Law must go to an Ideology with the most votes. In a tie the active player chooses, and
    may leave it if it is in the tie."""
    tied = leaders(m)
    return m.active_law if len(tied) > 1 and m.active_law in tied else tied[0]


check(
    vote_tally,
    "new_law",
    "Active Law",
    new_law,
    also_right=lambda m, law: law in leaders(m),
    needed=lambda m: not given(m, "stated_new_law"),
)


@vote_tally.allow("K2e Anarchy Event")
def star_moves_in_anarchy(m: Tally) -> bool:
    """In Anarchy the Active Law has no effect, but it still moves."""
    return m.politics in ANARCHY and not laws_void(m)


@vote_tally.forbid("3C3b Remove Star Token")
def no_tally(m: Tally) -> bool:
    """In War or Anarchy there is no Active Law and no vote tally."""
    return laws_void(m)
