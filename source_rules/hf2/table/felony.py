"""Who may commit a felony, and what stops one (14.7, 20.2)."""

from kg.rules import Rules, define, fact, given, governs, mentioned, normal
from source_rules.hf2.gaps import base_gap
from source_rules.hf2.table.politics import Privileges, homeless, privilege_active
from source_rules.high_frontier import Government


class Felon(Privileges):
    felony_privilege: bool = fact(
        "Does your faction, or the politics, let you commit felonies now?",
        "Look it up in 2.3B and 8.6 of the base game, or on your crew card.",
        instead_of=("crew_card_felonies", "policy_felonies"),
    )
    crew_card_felonies: bool = fact("Does your crew card's privilege allow felonies?", "Read the card.")
    policy_felonies: bool = fact(
        "Does the current polity allow felonies?", "See 8.6 of the base game.", optional=True
    )


@governs(Felon).impossible
def felon_and_not(m: Felon) -> bool:
    """What you say of your right to commit felonies does not fit the crew card and polity that you give."""
    has_both = mentioned(m, "felony_privilege") and mentioned(m, "crew_card_felonies", "policy_felonies")
    return has_both and m.felony_privilege != (m.crew_card_felonies or m.policy_felonies)


class Felony(Felon):
    human_present: bool = normal(
        "Is your crew or a human colonist of yours there?", "Emancipated robots count as humans."
    )
    opposing_human: bool = fact(
        "Does the owner have a human there?",
        "Crew, a human colonist or an emancipated robot. Other robots do not count.",
    )


who_may_offend = base_gap(
    "Who may commit a felony", "2.3B", "14.7 Errata", "16.2 Promote", "20.6 Colonist Card"
)


@define("19.3A Privilege Loss", "14.2E The Most Important")
def privilege_lost(m: Felon) -> bool:
    """A Faction Privilege allows no felony while its Bernal is away from the start orbit."""
    return homeless(m)


def is_felon(m: Felon) -> bool:
    if mentioned(m, "crew_card_felonies", "policy_felonies") or not given(m, "felony_privilege"):
        return (who_may_offend.chart(lambda: m.crew_card_felonies) and privilege_active(m)) or by_policy(m)
    return who_may_offend.chart(lambda: m.felony_privilege) and (not privilege_lost(m) or by_policy(m))


def by_policy(m: Felon) -> bool:
    has_policy = m.politics is not Government.START or given(m, "policy_felonies")
    return has_policy and who_may_offend.chart(lambda: m.policy_felonies)


def felony_rules(deed: str, *clauses: str) -> Rules[Felony]:
    """deed: the start of a sentence, such as "Jumping a claim"."""
    rules: Rules[Felony] = Rules()

    @rules.forbid(
        *clauses,
        "20.2 Human and Robot",
        because=lambda m: f"{deed} is a felony, and the owner's human stops it.",
    )
    def defended(m: Felony) -> bool:
        """A felony needs the owner to have no human on the spot."""
        return m.opposing_human

    @rules.forbid(
        "14.7 Errata", *clauses, because=lambda m: f"{deed} is a felony, which needs a human of yours there."
    )
    def no_human_present(m: Felony) -> bool:
        """A felony is a free action done where your crew or a human colonist of yours is."""
        return not m.human_present

    @rules.forbid(*clauses, because=lambda m: f"{deed} is a felony, and nothing allows you felonies now.")
    def felonies_not_allowed(m: Felony) -> bool:
        """A felony is open only to a player who is allowed felonies."""
        return not is_felon(m)

    return rules
