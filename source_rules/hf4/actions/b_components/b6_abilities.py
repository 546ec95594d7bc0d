"""Using a privilege, a Law or an Ability (B2g, B6a, O5)."""

from kg.rules import Action, Choice, book, check, define, fact, given, in_play, option
from source_rules.hf4.actions.m3_conflict.c_outbreak.c4_abilities import Ability, Use, use_ability_in_conflict
from source_rules.hf4.table.card import Cooled, Supported, is_supported, overheats
from source_rules.hf4.table.faction import Privilege, Privileged, privilege_idle, privilege_locked
from source_rules.hf4.table.laws import Laws, in_force
from source_rules.hf4.table.player import Earning
from source_rules.hf4.table.politics import UNREST, Politics


class AbilityUse(Use, Laws, Supported, Cooled):
    """Module 3's facts, with those of Laws and cards."""


use_ability = Action(
    "use-ability",
    "Use a faction privilege, faction weapon, Law or Ability",
    AbilityUse,
    "B6a Faction Privilege",
    phrases=(
        "use my faction privilege during anarchy",
        "does a card's ability work without its supports",
        "use a law that is not active",
        "does the active law still work in anarchy",
        "use my faction privilege during the war",
        "is my faction weapon locked without a home bernal",
        "my card says during anarchy, does it work in war",
        "collect the profit of my ET home bernal",
        "use my home bernal ability",
    ),
    examples={"A privilege in Anarchy": {"ability": "faction-privilege", "politics": "anarchy"}},
    asks=("active_law",),
)


@use_ability.forbid("B2g Ability & Restrictions", "J2e Abilities")
def card_idle(m: AbilityUse) -> bool:
    """A card's Ability works only while the card is Operational."""
    return m.ability is Ability.CARD and (not is_supported(m) or overheats(m))


@use_ability.forbid("B6a Faction Privilege", "K2e Anarchy Event", module="not module-3")
def privilege_replaced(m: AbilityUse) -> bool:
    """In Anarchy or War, your faction privilege is replaced by Felonious."""
    return m.ability is Ability.PRIVILEGE and privilege_idle(m)


@use_ability.forbid("B6a Faction Privilege", "2A7a Faction Privileges", module="not module-3")
def privilege_not_unlocked(m: AbilityUse) -> bool:
    """With Module 2, a faction privilege works only while you have a Home Bernal."""
    return m.ability is Ability.PRIVILEGE and privilege_locked(m)


@use_ability.forbid("K2e Anarchy Event", module="not module-3")
def no_anarchy(m: AbilityUse) -> bool:
    """What works during Anarchy stops when the Sunspot Cube leaves season blue."""
    return m.ability is Ability.ANARCHY and m.politics not in UNREST


@use_ability.forbid("O5 Laws", "O3b Activation", "K2e Anarchy Event")
def law_not_in_force(m: AbilityUse) -> bool:
    """A Law can be used only while it is active, outside Anarchy and War, or when you have lobbied it."""
    if m.ability is not Ability.LAW:
        return False
    return not in_force(m, m.law) if given(m, "law") else m.politics in UNREST and not in_play("module-3")


use_ability.include(use_ability_in_conflict)


class Occasion(Choice):
    BOOST = option("boost", "Any player boosts")
    CLAIM = option("claim", "Any player places a Claim by prospecting")
    FACTORY = option("factory", "Any player builds a Factory")
    CLAIM_JUMP = option("claim-jump", "Any player jumps a Claim")


class Bonus(Earning, Privileged):
    occasion: Occasion = fact("What is the bonus taken for?", "Your own deeds count too.")
    times: int = fact(
        "How many Claims, Factories or boosts is that?",
        "One boost is one Operation, however many cards.",
        range=(1, 20),
        usually=1,
    )


collect_bonus = Action(
    "collect-bonus",
    "Collect Launch Fees or Taxes",
    Bonus,
    "B6a Faction Privilege",
    phrases=(
        "collect launch fees when someone boosts",
        "take taxes for a new claim or factory",
        "do I get launch fees for my own boost",
        "do I get taxes for a claim jump",
        "launch fees for each card boosted",
    ),
    examples={"A Claim Jump": {"privilege": "taxes", "occasion": "claim-jump"}},
    assumes={"politics": Politics.PEACE},
    asks=("privilege",),
)


@define("B6a Faction Privilege")
def bonus(m: Bonus) -> int:
    """Launch Fees pay {launch_fee} Aqua for anyone's boost, of however many cards. Taxes pay {tax} for each
    new Claim or Factory, but not for a Claim Jump."""
    if m.occasion is Occasion.BOOST:
        return book.launch_fee * m.times if m.privilege is Privilege.LAUNCH_FEES else 0
    taxed = m.privilege is Privilege.TAXES and m.occasion is not Occasion.CLAIM_JUMP
    return book.tax * m.times if taxed else 0


@bonus.unless("B6a Faction Privilege", "K2e Anarchy Event")
def privilege_off(m: Bonus) -> bool:
    """A privilege pays nothing in Anarchy or War, or while it is locked."""
    return privilege_idle(m) or privilege_locked(m)


check(collect_bonus, "income", "Bonus in Aqua", bonus)


@collect_bonus.forbid("B6a Faction Privilege")
def nothing_due(m: Bonus) -> bool:
    """Only working Launch Fees pay for a boost, and working Taxes for a prospected Claim or a Factory."""
    return not given(m, "stated_income") and bonus(m) == 0
