"""Declaring an attack, and the order of fire (3D8a to 3D8e)."""

from kg.rules import Action, Rules, book, check, define, fact, normal, rare, stated
from source_rules.hf4.actions.m3_conflict.d_war.d8_battles import Battle, Range, battles, piracy_toll
from source_rules.hf4.table.blocs import Defection, Relation, enemies
from source_rules.hf4.table.bribes import BribePrice, bribe_unpaid, bribery
from source_rules.hf4.table.combat import Role
from source_rules.hf4.table.faction import cite_lock, has_weapon
from source_rules.hf4.table.glitches import RollClaimed
from source_rules.hf4.table.player import Color
from source_rules.hf4.table.politics import Politics, age_of_piracy


class Attack(Battle, RollClaimed, BribePrice):
    raygun: bool = fact("Does the attacker fire at least one raygun?", "A robonaut or Crew with that icon.")
    jammers: bool = rare("Do you use jammers?", "Red's faction weapon.", words=("jammers",))
    crew_or_bernal: bool = normal("Does your Crew or an Anchored Bernal take part?", "Needed for jammers.")
    sneak_attack: bool = rare("Is it a sneak attack?", "On a former ally, to fire first.", words=("sneak",))
    stated_first: Role = stated("Who is said to fire first?")
    spaces: int = fact("How many Spaces does this one attack target?", "At once.", range=(1, 5), usually=1)
    space_attacked: bool = rare("Have you attacked that Space already in this Turn?", "In an earlier battle.")
    switches_target: bool = rare(
        "Do you switch to another Space after choosing this one?", "After a Glitch Roll, say."
    )
    spares_some: bool = rare("Is any enemy Token in that Space left out?", "Of any enemy player.")
    moves_later: bool = rare(
        "Is any of your movement left for after the attack?", "Of any Stack, in this Turn."
    )


attacks: Rules[Attack] = Rules()
attacks.include(battles)


@attacks.forbid("3D8a Combat Sequence", "3D8 Combat")
def still_moving(m: Attack) -> bool:
    """Combat comes after all movement."""
    return m.moves_later


@attacks.forbid("3D8 Combat", "3E1d Range")
def too_far(m: Attack) -> bool:
    """Combat is between Colocated or Adjacent Stacks."""
    return m.range is Range.FARTHER


@attacks.forbid("3D8a Combat Sequence")
def second_attack(m: Attack) -> bool:
    """A Space can be attacked only once in a Turn."""
    return m.space_attacked


@attacks.forbid("3D8b Choosing Defending Space", "3D8a Combat Sequence", "3D8e Combat Order")
def split_attack(m: Attack) -> bool:
    """An attack is on the single Space that you chose."""
    return m.spaces > 1 or m.switches_target


@attacks.forbid("3D8b Choosing Defending Space", "3D8c Attackers & Defenders", "3D8g Total War")
def partial_attack(m: Attack) -> bool:
    """All enemy Tokens in the defending Space take part."""
    return m.spares_some


@define("3D8d Glitch Trigger", "3D8a Combat Sequence")
def glitch_roll(m: Attack) -> bool:
    """Combat triggers a Glitch Roll for every glitched Stack on either side, before anyone fires."""
    return m.glitched


@attacks.forbid("3D6a Player Red")
def no_jammers(m: Attack) -> bool:
    """Jammers are Red's faction weapon, for a Crew or Anchored Bernal that attacks."""
    return m.jammers and not jamming(m)


cite_lock(attacks, no_jammers, Color.RED)


@attacks.forbid("3B3c Defection", "3D1a Sneak Attack")
def no_treachery(m: Attack) -> bool:
    """You make a sneak attack on a former ally, in the Turn in which you defect of your own will."""
    if not m.sneak_attack:
        return False
    return m.role is Role.DEFENDER or m.defection is not Defection.THIS_TURN or not enemies(m)


@attacks.forbid("3D1a Sneak Attack", "3Ad Age of Piracy", "3F5b Space Empire")
def nobody_to_betray(m: Attack) -> bool:
    """The Age of Piracy has no blocs to defect from, and so no sneak attacks."""
    return m.sneak_attack and age_of_piracy(m)


@define("3D1a Sneak Attack", "3B3c Defection", "3D1 Vendetta")
def sneak_bribe(m: Attack) -> bool:
    """A sneak attack is a vendetta, and costs a bribe."""
    return m.sneak_attack


@sneak_bribe.unless("3D6f Player Purple")
def war_crimes(m: Attack) -> bool:
    """Purple's War Crimes make a sneak attack free."""
    return has_weapon(m, Color.PURPLE)


@attacks.forbid("3B3c Defection", "3D1a Sneak Attack", "3D1 Vendetta")
def unpaid_sneak(m: Attack) -> bool:
    """A sneak attack costs a bribe, paid to the victim."""
    return sneak_bribe(m) and bribe_unpaid(m)


@define("3D1a Sneak Attack", "3D1 Vendetta")
def attack_bribes(m: Attack) -> int:
    """A sneak attack or an act of piracy costs {vendetta_bribes} bribe; any other attack is free."""
    return book.vendetta_bribes if sneak_bribe(m) or piracy_toll(m) else 0


@define("3D6a Player Red")
def jamming(m: Attack) -> bool:
    """Red's jammers let an attacking Crew or Anchored Bernal fire first."""
    return m.jammers and m.role is Role.ATTACKER and m.crew_or_bernal and has_weapon(m, Color.RED)


@define("3E3a Raygun")
def beam_first(m: Attack) -> bool:
    """One raygun lets all the attacker's weapons fire first."""
    return m.raygun


@define("3D8e Combat Order")
def first(m: Attack) -> Role:
    """The defender fires first, unless the attacker uses a raygun, jammers or a sneak attack."""
    return Role.ATTACKER if jamming(m) or m.sneak_attack or beam_first(m) else Role.DEFENDER


check(attacks, "bribe_cost", "Cost in bribes", attack_bribes)
check(attacks, "glitch_roll", "A Glitch Roll comes first", glitch_roll, shown=glitch_roll)

declare_combat = Action(
    "declare-combat",
    "Attack a Space",
    Attack,
    "3D8 Combat",
    phrases=(
        "attack an enemy stack",
        "can I attack my ally",
        "start a battle in LEO",
        "sneak attack after defecting",
        "attack in peacetime as a pirate",
        "attack the same space twice",
        "attack his freighter, outpost or factory",
        "attack without paying a bribe",
    ),
    examples={"No raygun": {"politics": "war", "relation": "enemy", "raygun": False}},
    asks=("politics", "relation"),
    assumes={"politics": Politics.WAR, "relation": Relation.ENEMY},
)
declare_combat.include(attacks)
check(declare_combat, "first", "First to fire", first)

combat_order = Action(
    "combat-order",
    "See who fires first",
    Attack,
    "3D8e Combat Order",
    phrases=(
        "who fires first",
        "does the defender shoot before me",
        "use jammers to shoot first",
        "my raygun gives me the first shot",
        "order of fire in a battle",
        "resolve glitches before the firing",
    ),
    examples={"Red's jammers": {"player": "red", "jammers": True}},
    assumes={"politics": Politics.WAR, "relation": Relation.ENEMY},
)
combat_order.include(attacks)
check(combat_order, "first", "First to fire", first, needed=lambda m: not m.glitched)


attacks.explain(
    "sneak_attack",
    lambda m: m.sneak_attack,
    "In the Turn that you defect, a sneak attack on a former ally fires first.",
    "3B3c Defection",
    "3D1a Sneak Attack",
)
declare_combat.explain(
    "enemies_fight",
    lambda m: m.politics is Politics.WAR and enemies(m),
    "In War, enemies who are Colocated or Adjacent may fight.",
    "3D8 Combat",
    "3Da Combat & Felonies",
)
attacks.include(bribery, when=lambda m: bool(m.heroism_chits and attack_bribes(m)))
