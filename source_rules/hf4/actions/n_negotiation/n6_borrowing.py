"""Using an opponent's Factory or Claim: by consent, by the Law or by a Felony (N6, O5f)."""

from kg.rules import Rules, at_issue, change, define
from source_rules.hf4.actions.m3_conflict.a_changes.a3a_felonies import Crime, against_an_ally, crimes
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.blocs import enemies
from source_rules.hf4.table.humans import defended, law_abiding
from source_rules.hf4.table.laws import Laws, in_force
from source_rules.hf4.table.petitions import Envoy
from source_rules.hf4.table.player import Consent
from source_rules.hf4.table.politics import war_or_anarchy


class Borrowing(Consent, Laws, Crime, Envoy):
    """An On-Site Operation that may use what an opponent owns."""

    def uses_their_factory(self) -> bool:
        return False

    def uses_their_claim(self) -> bool:
        return False

    def meets_their_colony(self) -> bool:
        return False


borrowing: Rules[Borrowing] = Rules()


@define("N6 Negotiated On-Site")
def uninvited(m: Borrowing) -> bool:
    """An opponent's Claim or Factory serves your On-Site Operation if its owner agrees."""
    return (m.uses_their_factory() or m.uses_their_claim()) and not m.permission


@uninvited.unless("O5f Freedom To Roam")
def free_to_roam(m: Borrowing) -> bool:
    """Under the individuality Law, an opponent's Factory serves as your own, with no permission."""
    return m.uses_their_factory() and in_force(m, Ideology.INDIVIDUALITY)


@borrowing.forbid("N6 Negotiated On-Site", "N6a Felonious")
def no_consent(m: Borrowing) -> bool:
    """Without the owner's consent it takes a Felony, with a Human of yours there and none of theirs."""
    return uninvited(m)


@no_consent.unless("N6a Felonious")
def hijack(m: Borrowing) -> bool:
    """If you may commit a Felony, and only you have Humans there, you need no consent."""
    if law_abiding(m) or against_an_ally(m) or m.meets_their_colony() or defended(m):
        return False
    return m.human_present


borrowing.include(crimes, when=uninvited)


@borrowing.allow("N6 Negotiated On-Site")
def lent(m: Borrowing) -> bool:
    """With its owner's consent, you may use an opponent's Claim or Factory."""
    return (m.uses_their_factory() or m.uses_their_claim()) and m.permission


@borrowing.forbid("3D5c No Enemy Negotiation")
def lent_by_an_enemy(m: Borrowing) -> bool:
    """In War or Anarchy, an enemy's consent is a deal, which needs a petition in honor."""
    if not (lent(m) and at_issue(m, "honor_petition")):
        return False
    return not m.honor_petition and war_or_anarchy(m) and enemies(m)


@borrowing.remedy("N6 Negotiated On-Site")
def ask_for_it(m: Borrowing) -> dict[str, object] | None:
    """Get the owner's permission."""
    return change(m, permission=True) if no_consent(m) else None
