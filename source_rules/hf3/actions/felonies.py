"""Who may commit a felony, and who can stop one (B6)."""

from kg.rules import Rules, define, fact
from source_rules.hf3.actions.politics import Privileges, privilege_active
from source_rules.hf3.actions.terms import Government


class Felon(Privileges):
    """Enough for Murder, which needs no other human and cannot be stopped."""

    felony_privilege: bool = fact(
        "Does your Crew card allow felonies?",
        "Some red and green Crew cards say so in their colored band.",
        usually=False,
    )
    felony_card: bool = fact(
        "Does a Colonist's text allow you felonies here?",
        "Read the card, for example the Botany Bay Convicts.",
        usually=False,
        module="colonist",
    )


class Felony(Felon):
    """A Claim Jump or a Hijack."""

    human_present: bool = fact(
        "Do you have a human on that space?",
        "Crew, a human Colonist, an emancipated robot, a Bernal or a Space Colony.",
    )
    opposing_human: bool = fact(
        "Does any opponent have a human on that space?",
        "Any opponent counts, and so do Space Colonies and Bernals.",
        usually=False,
    )
    opponent_objects: bool = fact(
        "Does the owner of that human choose to stop you?", "They may let it pass.", usually=True
    )


felony_grounds: Rules[Felon] = Rules()
"""What allows a felony, cited wherever a move relies on one."""


@felony_grounds.allow("B19.2 Anarchy")
def anarchy_allows_felonies(m: Felon) -> bool:
    """In Anarchy every player may commit felonies."""
    return m.politics is Government.ANARCHY


@felony_grounds.allow("B19.3 War", "O1 Felonies in War")
def war_allows_felonies(m: Felon) -> bool:
    """In War every player may commit felonies, though the chart does not say so."""
    return m.politics is Government.WAR


@felony_grounds.allow("Q2.11.4 Botany Bay Convicts")
def colonist_allows_felonies(m: Felon) -> bool:
    """A Colonist's own text may allow felonies."""
    return m.felony_card


@define("B6 Felony")
def allows_felonies(m: Felon) -> bool:
    """Felonies are open to all in Anarchy and War, and otherwise only by a card that allows them."""
    return (
        anarchy_allows_felonies(m)
        or war_allows_felonies(m)
        or (m.felony_privilege and privilege_active(m))
        or colonist_allows_felonies(m)
    )


def felony_rules(deed: str, *clauses: str) -> Rules[Felony]:
    """The conditions of B6 for one Claim Jump or Hijack, cited under its own clauses too.

    deed: the start of a sentence, such as "Using an opponent's factory without consent".
    """
    rules: Rules[Felony] = Rules()

    @rules.forbid(
        *clauses, "B6 Felony", because=lambda m: f"{deed} is a felony, and nothing allows you felonies now."
    )
    def felonies_not_allowed(m: Felony) -> bool:
        """A felony needs Anarchy, War or a working ability that allows felonies."""
        return not allows_felonies(m)

    @rules.forbid(
        "B6.1 Humans Required",
        *clauses,
        because=lambda m: f"{deed} is a felony, which needs a human of yours on the space.",
    )
    def no_human_present(m: Felony) -> bool:
        """A felony needs a human of yours on the space."""
        return not m.human_present

    @rules.forbid("B6.2 Humans Prevent", *clauses)
    def stopped_by_a_human(m: Felony) -> bool:
        """Any opponent with a human on the space may stop the felony, which then costs you nothing."""
        return m.opposing_human and m.opponent_objects

    @rules.allow(
        *clauses,
        "B6 Felony",
        because=lambda m: f"{deed} is a felony that you may commit: your human is there and nobody stops it.",
    )
    def felony_committed(m: Felony) -> bool:
        """A felon with a human on the space may act unless an opposing human stops it."""
        return allows_felonies(m) and not no_human_present(m) and not stopped_by_a_human(m)

    rules.include(felony_grounds, when=felony_committed)
    return rules
