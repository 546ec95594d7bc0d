"""Felonies and Claim Jumps in War or Anarchy (3A3a, 3Da, 3E8a)."""

from kg.rules import Rules, check, define
from source_rules.hf4.table.blocs import Defection, enemies
from source_rules.hf4.table.bribes import BribePrice
from source_rules.hf4.table.factory import Mobile
from source_rules.hf4.table.humans import Felony, felonies, law_abiding
from source_rules.hf4.table.player import Color, Consent
from source_rules.hf4.table.politics import core_anarchy, war_or_anarchy


class Crime(Felony, BribePrice):
    """A Felony, as Module 3 sees it."""


crimes: Rules[Crime] = Rules()
crimes.include(felonies)


@law_abiding.unless("3A3a Felonious", "3Da Combat & Felonies")
def lawless_times(m: Felony) -> bool:
    """In War or Anarchy every player is Felonious."""
    return war_or_anarchy(m) or core_anarchy(m)


@crimes.forbid("3A3a Felonious", "3A3 Core", "3Da Combat & Felonies")
def against_an_ally(m: Crime) -> bool:
    """In War or Anarchy, Felonies are allowed against enemies but not allies."""
    return war_or_anarchy(m) and not enemies(m)


@against_an_ally.unless("3A3a Felonious")
def purple(m: Crime) -> bool:
    """Player Purple may commit Felonies even against allies."""
    return m.player is Color.PURPLE


@crimes.allow("3Da Combat & Felonies", "3A3a Felonious", "3C4e Both Allow")
def against_an_enemy(m: Crime) -> bool:
    """In War or Anarchy everyone may commit Felonies against enemies."""
    return war_or_anarchy(m) and enemies(m)


@crimes.allow("3B3c Defection")
def against_old_friends(m: Crime) -> bool:
    """A defector may commit Felonies against former allies in that very Turn, with no bribe."""
    return m.defection is Defection.THIS_TURN and against_an_enemy(m)


@crimes.allow("3D1 Vendetta")
def felony_is_free(m: Crime) -> bool:
    """A Felony is no vendetta, and never costs a bribe."""
    return war_or_anarchy(m) and not against_an_ally(m)


@define("3A3a Felonious", "3D1 Vendetta")
def felony_bribes(m: Crime) -> int:
    """A Felony is no vendetta, and never costs a bribe."""
    return 0


check(crimes, "bribe_cost", "Cost in bribes", felony_bribes)

commit_felony_in_conflict: Rules[Crime] = Rules()
commit_felony_in_conflict.include(crimes)


class Jump(Crime, Consent, Mobile):
    def needs_a_human(self) -> bool:
        return not self.mobile_factory


claim_jump_in_conflict: Rules[Jump] = Rules()


@claim_jump_in_conflict.allow("3E8a Mobile Factories", "N6 Negotiated On-Site")
def invited(m: Jump) -> bool:
    """A Mobile Factory may land by negotiation on an ally's Claim, and in peace on anyone's."""
    if not (m.mobile_factory and m.permission):
        return False
    return not (war_or_anarchy(m) and enemies(m))


claim_jump_in_conflict.include(crimes, when=lambda m: not invited(m))


@claim_jump_in_conflict.forbid("3E8a Mobile Factories")
def uninvited(m: Jump) -> bool:
    """A Mobile Factory jumps a Claim by landing on it, where you are allowed that Felony."""
    return m.mobile_factory and not invited(m) and (law_abiding(m) or against_an_ally(m))
