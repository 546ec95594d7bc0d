"""Felonies: Claim Jumping and prospecting Luna (3A3a, 3Da, 3E8a)."""

from kg.rules import Gap, Rules, change, check, define, fact, given, stated
from source_rules.hf4.table.blocs import Defection, enemies
from source_rules.hf4.table.bribes import BribePrice
from source_rules.hf4.table.factory import Mobile
from source_rules.hf4.table.humans import Felony, felonies, law_abiding
from source_rules.hf4.table.player import Color, Consent
from source_rules.hf4.table.politics import REPUBLIC, core_anarchy, core_anarchy_rule, war_or_anarchy
from source_rules.hf4.table.site import Lunar


class Crime(Felony, BribePrice):
    """A Felony, as Module 3 sees it."""


crimes: Rules[Crime] = Rules()
crimes.include(felonies)


@law_abiding.unless("3A3a Felonious", "3Da Combat & Felonies")
def lawless_times(m: Felony) -> bool:
    """In War or Anarchy every player is Felonious."""
    return war_or_anarchy(m) or (core_anarchy(m) and not core_anarchy_rule())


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


invitation_in_peace = Gap(
    "3E8a Mobile Factories",
    why="3E8a speaks only of an ally's Claim; a deal with the other bloc in peace is left to G6a of the "
    "core book, which is not at hand.",
    external="G6a",
)


@claim_jump_in_conflict.allow("3E8a Mobile Factories")
def invited(m: Jump) -> bool:
    """A Mobile Factory may land on an ally's Claim by negotiation, in War or peace."""
    if not (m.mobile_factory and m.permission):
        return False
    return not enemies(m) or (not war_or_anarchy(m) and invitation_in_peace())


claim_jump_in_conflict.include(crimes, when=lambda m: not invited(m))


@claim_jump_in_conflict.forbid("3E8a Mobile Factories")
def uninvited(m: Jump) -> bool:
    """A Mobile Factory jumps a Claim by landing on it, where you are allowed that Felony."""
    return m.mobile_factory and not invited(m) and (law_abiding(m) or against_an_ally(m))


class ProspectedSite(Lunar):
    roll: int = stated("What does the prospecting die show?", (1, 6))


class Prospecting(Crime, Consent):
    site: ProspectedSite = fact("The Site")


prospect_in_conflict: Rules[Prospecting] = Rules()


@define("3D War or Anarchy")
def trespass(m: Prospecting) -> bool:
    """Prospecting Luna without the 1st Player's leave is a Felony."""
    return m.site.luna and not m.permission


@trespass.unless("3F5a Space Republic")
def free_luna(m: Prospecting) -> bool:
    """In a Space Republic, Luna can be prospected without anyone's leave."""
    return m.politics in REPUBLIC


prospect_in_conflict.include(crimes, when=trespass)


@prospect_in_conflict.forbid("3D War or Anarchy")
def luna_forbidden(m: Prospecting) -> bool:
    """Prospecting Luna without the 1st Player's leave is a Felony, so you must be allowed one against her."""
    return trespass(m) and (law_abiding(m) or against_an_ally(m))


core_prospecting = Gap(
    "3A3 Core", why="Prospecting itself is in I6 of the core book, which is not at hand.", external="I6"
)


@prospect_in_conflict.forbid("3A3 Core")
def bad_prospect(m: Prospecting) -> bool:
    """Module 3 leaves prospecting itself as it is."""
    return (not m.site.luna or given(m.site, "roll")) and core_prospecting()


@prospect_in_conflict.remedy("3D War or Anarchy")
def ask_her(m: Prospecting) -> dict[str, object] | None:
    """Get the 1st Player's permission."""
    return change(m, permission=True)
