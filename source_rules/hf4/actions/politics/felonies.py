"""Felonies: Claim Jumping and prospecting Luna (3A3a, 3Da, 3E8a)."""

from kg.rules import Action, Facts, Gap, Rules, change, check, define, fact, given, stated

from ..shorthand import normal, rare
from ..terms import REPUBLIC, Color, Defection
from ..war import Rivals, core_anarchy, core_anarchy_rule, enemies, war_or_anarchy


class Felony(Rivals):
    felony_privilege: bool = rare(
        "Does a privilege or a card make you Felonious in peacetime?", "It says so, and is not locked."
    )
    stated_bribe_cost: int = stated("How many bribes is the Felony said to cost?", (0, 9))


felonies: Rules[Felony] = Rules()


@felonies.forbid("3A3a Felonious", "3Da Combat & Felonies")
def law_abiding(m: Felony) -> bool:
    """Module 3 allows Felonies only in War or Anarchy; in peace you need the Felonious privilege."""
    if war_or_anarchy(m) or m.felony_privilege:
        return False
    return not core_anarchy(m) or core_anarchy_rule()


@felonies.forbid("3A3a Felonious", "3A3 Core", "3Da Combat & Felonies")
def against_an_ally(m: Felony) -> bool:
    """In War or Anarchy, Felonies are allowed against enemies but not allies."""
    return war_or_anarchy(m) and not enemies(m)


@against_an_ally.unless("3A3a Felonious")
def purple(m: Felony) -> bool:
    """Player Purple may commit Felonies even against allies."""
    return m.player is Color.PURPLE


@felonies.allow("3Da Combat & Felonies", "3A3a Felonious", "3C4e Both Allow")
def against_an_enemy(m: Felony) -> bool:
    """In War or Anarchy everyone may commit Felonies against enemies."""
    return war_or_anarchy(m) and enemies(m)


@felonies.allow("3B3c Defection")
def against_old_friends(m: Felony) -> bool:
    """A defector may commit Felonies against former allies in that very Turn, with no bribe."""
    return m.defection is Defection.THIS_TURN and against_an_enemy(m)


@felonies.allow("3D1 Vendetta")
def no_vendetta(m: Felony) -> bool:
    """A Felony is no vendetta, and never costs a bribe."""
    return war_or_anarchy(m) and not against_an_ally(m)


@define("3D1 Vendetta")
def felony_bribes(m: Felony) -> int:
    """A Felony is no vendetta, and never costs a bribe."""
    return 0


check(felonies, "bribe_cost", "Cost in bribes", felony_bribes)

commit_felony = Action(
    "commit-felony",
    "Commit a Felony",
    Felony,
    "3A3a Felonious",
    phrases=(
        "commit a felony",
        "felony against my ally",
        "steal water from an enemy during anarchy",
        "does a felony cost a bribe",
        "hijack or murder in wartime",
        "use an opponent's factory without asking",
    ),
    examples={"Purple against an ally": {"politics": "anarchy", "player": "purple", "opponent": "white"}},
)
commit_felony.include(felonies)


class Jump(Felony):
    mobile_factory: bool = rare(
        "Is it a Mobile Factory landing on the Claim?", "A promoted Freighter.", module="module-1"
    )
    permission: bool = rare("Does the Claim's owner agree to the landing?", "By negotiation.")


claim_jump = Action(
    "claim-jump",
    "Claim Jump, or land a Mobile Factory on another's Claim",
    Jump,
    "3Da Combat & Felonies",
    phrases=(
        "claim jump an enemy",
        "take over an opponent's claim during the war",
        "land my mobile factory on an enemy claim",
        "land a promoted freighter on my ally's claim",
        "jump my ally's claim",
        "replace his claim disk with mine",
    ),
    examples={"A Mobile Factory": {"politics": "war", "relation": "enemy", "mobile_factory": True}},
)


invitation_in_peace = Gap(
    "3E8a Mobile Factories",
    why="3E8a speaks only of an ally's Claim; a deal with the other bloc in peace is left to G6a of the "
    "core book, which is not at hand.",
    external="G6a",
)


@claim_jump.allow("3E8a Mobile Factories")
def invited(m: Jump) -> bool:
    """A Mobile Factory may land on an ally's Claim by negotiation, in War or peace."""
    if not (m.mobile_factory and m.permission):
        return False
    return not enemies(m) or (not war_or_anarchy(m) and invitation_in_peace())


claim_jump.include(felonies, when=lambda m: not invited(m))


@claim_jump.forbid("3E8a Mobile Factories")
def uninvited(m: Jump) -> bool:
    """A Mobile Factory jumps a Claim by landing on it, where you are allowed that Felony."""
    return m.mobile_factory and not invited(m) and (law_abiding(m) or against_an_ally(m))


class Site(Facts):
    luna: bool = normal("Is the Site on Luna?", "Module 3 bears on prospecting nowhere else.")
    roll: int = stated("What does the prospecting die show?", (1, 6))


class Prospecting(Felony):
    site: Site = fact("The Site")
    permission: bool = fact(
        "Does the 1st Player agree?",
        "Yes too if that is you. She is the other player in the questions below.",
    )


prospect = Action(
    "prospect",
    "Prospect Luna",
    Prospecting,
    "3D War or Anarchy",
    phrases=(
        "prospect luna without permission",
        "prospect the moon during the war",
        "the first player refuses to let me prospect",
        "prospect luna in a space republic",
        "make a prospecting roll",
        "stake a claim on luna",
    ),
    examples={"An enemy 1st Player": {"politics": "war", "relation": "enemy", "permission": False}},
)


@define("3D War or Anarchy")
def trespass(m: Prospecting) -> bool:
    """Prospecting Luna without the 1st Player's leave is a Felony."""
    return m.site.luna and not m.permission


@trespass.unless("3F5a Space Republic")
def free_luna(m: Prospecting) -> bool:
    """In a Space Republic, Luna can be prospected without anyone's leave."""
    return m.politics in REPUBLIC


prospect.include(felonies, when=trespass)


@prospect.forbid("3D War or Anarchy")
def luna_forbidden(m: Prospecting) -> bool:
    """Prospecting Luna without the 1st Player's leave is a Felony, so you must be allowed one against her."""
    return trespass(m) and (law_abiding(m) or against_an_ally(m))


core_prospecting = Gap(
    "3A3 Core", why="Prospecting itself is in I6 of the core book, which is not at hand.", external="I6"
)


@prospect.forbid("3A3 Core")
def bad_prospect(m: Prospecting) -> bool:
    """Module 3 leaves prospecting itself as it is."""
    return (not m.site.luna or given(m.site, "roll")) and core_prospecting()


@prospect.remedy("3D War or Anarchy")
def ask_her(m: Prospecting) -> dict[str, object] | None:
    """Get the 1st Player's permission."""
    return change(m, permission=True)
