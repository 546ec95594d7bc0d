"""One attack with a raygun, missile or buggy (J2.2 to J2.4, J3, J4, J5.2, J5.3)."""

from kg.rules import Action, Gap, at_issue, check, define, given, mentioned
from source_rules.hf3.actions.j_combat.j2_attack_facts import FIGURES, Fate, Garrison, Mark, Shield, Shot
from source_rules.hf3.actions.j_combat.j2_damage import entrenched
from source_rules.hf3.actions.j_combat.j3_attack_rolls import roll_rules
from source_rules.hf3.actions.j_combat.j5_breakthrough import ground_speed
from source_rules.hf3.table.modules import needs_combat
from source_rules.hf3.table.thruster_limits import marked_thrust
from source_rules.hf3.table.weapons import Component, Weapon, can_attack, roles
from source_rules.high_frontier import Government, Owner

fire = Action(
    "fire",
    "Fire a raygun or missile, or attack with a buggy",
    Shot,
    "J2 Combat Procedure",
    phrases=(
        "shoot a card with my raygun",
        "fire a missile at a stack",
        "does my attack roll beat its rad-hardness",
        "entrenchment bonus for a card on a site",
        "capture a factory with a buggy",
        "steal a fuel tank with a buggy",
        "destroy a factory or colony in combat",
        "my factory or Bernal fires back",
        "does Project Orion protect against missiles",
    ),
    examples={
        "A raygun against an entrenched card": {
            "weapon": "raygun",
            "roll": 5,
            "rad_hardness": 3,
            "on_site": True,
            "there_since_turn_began": True,
            "stated_outcome": "decommissioned",
        },
        "A buggy takes a factory": {
            "weapon": "buggy",
            "roll": 7,
            "target": "factory",
            "opposing_cards": "no-cards",
            "opposing_human": False,
        },
    },
    scope="The combat was taken to be properly declared. Entrenchment counts only if you brought it up.",
    asks=("opposing_human",),
    assumes={"politics": Government.WAR},
)
fire.include(roll_rules("J3.1 Attack Procedure"), when=lambda m: m.weapon is Weapon.RAYGUN)
fire.include(roll_rules("J4.1 Attack Procedure"), when=lambda m: m.weapon is Weapon.MISSILE)
fire.include(roll_rules("J5.2.1 Buggy Targets and Rolls"), when=lambda m: m.weapon is Weapon.BUGGY)
fire.include(roles)
fire.include(needs_combat)
raygun = fire.only(lambda m: m.weapon is Weapon.RAYGUN)
missile = fire.only(lambda m: m.weapon is Weapon.MISSILE)
buggy = fire.only(lambda m: m.weapon is Weapon.BUGGY)


@fire.forbid("J2.3 Attack Types", because=lambda m: f"That component has no {m.weapon} to attack with.")
def lacks_the_weapon(m: Shot) -> bool:
    """An ISRU card attacks with the symbols that it shows, and everything else as a raygun."""
    if m.component is Component.ISRU_CARD:
        return given(m, "symbols") and m.weapon not in m.symbols
    return m.weapon is not Weapon.RAYGUN


@fire.forbid(
    "J2.3 Attack Types",
    "J2.9 Combat Steps in Brief",
    because=lambda m: f"A {m.weapon} attacks in its own step, and this is the {m.step} step.",
)
def wrong_step(m: Shot) -> bool:
    """Each kind of attack is made in its own step."""
    return given(m, "step") and m.step is not m.weapon


@fire.forbid("J2.2 Attack-Capable Components", "B16 Mobile Factory")
def freighter_not_promoted(m: Shot) -> bool:
    """A Freighter, or a cube off a claim, attacks only while your Freighter card is promoted."""
    mobile = m.component in (Component.MOBILE_FACTORY, Component.PROMOTED_FREIGHTER)
    return mobile and mentioned(m, "freighter_promoted") and not m.freighter_promoted


@fire.impossible
def card_among_no_cards(m: Shot) -> bool:
    """A card that is attacked is one of the opponent's cards on the space."""
    if not (mentioned(m, "target") and mentioned(m, "opposing_cards")) or m.target in FIGURES:
        return False
    return m.opposing_cards is Garrison.NO_CARDS


@fire.forbid("J2.4 Attackable Components")
def out_of_reach(m: Shot) -> bool:
    """A target must be on the combat's space, and belong to one of its two players."""
    return any(it.on_another_space or it.third_player for it in m.targets())


@fire.forbid("J2.4 Attackable Components")
def aims_at_a_claim(m: Shot) -> bool:
    """No kind of attack can be aimed at a claim disk."""
    return any(it.target is Mark.CLAIM_DISK for it in m.targets())


attica_in_war = Gap(
    "Q2.11.15 New Attica Secessionists",
    why="The book does not say whether the Secessionists' limits on a combat also hold during War.",
    readings=("The limits hold in every combat on their space.", "They hold only outside War."),
)


@fire.forbid("Q2.11.15 New Attica Secessionists", module="colonist")
def outside_the_secession(m: Shot) -> bool:
    """On their owner's side, only the cards in the Secessionists' stack attack or are attacked."""
    if m.new_attica is Owner.NOBODY or not m.outside_attica_stack:
        return False
    return m.politics is not Government.WAR or attica_in_war()


@fire.forbid("J1.3 War-Time Requirement")
def fires_in_peace(m: Shot) -> bool:
    """There is no combat outside War, except on the space of the New Attica Secessionists."""
    return m.politics is not Government.WAR and m.new_attica is Owner.NOBODY


@raygun.allow("J3.1 Attack Procedure", "J3 Raygun Step")
def raygun_fires(m: Shot) -> bool:
    """Each raygun fires once at one card or cube, and decommissions it by beating its rad-hardness."""
    return (not given(m, "roll") or at_issue(m, "ahead_of_defender")) and can_attack(m)


@raygun.forbid("J3 Raygun Step", "J2.2 Attack-Capable Components")
def raygun_fires_again(m: Shot) -> bool:
    """A raygun fires once in a combat, even a promoted Freighter that is also a starship."""
    return m.already_attacked


@raygun.forbid("J3 Raygun Step", "J2.9 Combat Steps in Brief", "J2.1 Attacker and Defender")
def raygun_too_early(m: Shot) -> bool:
    """The active player is the Attacker, whose rayguns fire after the Defender's."""
    return m.ahead_of_defender


@raygun.forbid("J3.1 Attack Procedure")
def raygun_misaimed(m: Shot) -> bool:
    """A raygun takes a single card or factory cube as its target, and never a Space Colony."""
    return len(m.targets()) > 1 or m.target is Mark.SPACE_COLONY


@missile.allow("J4.1 Attack Procedure", "J4 Missile Step")
def missile_fires(m: Shot) -> bool:
    """A missile makes one roll against a whole stack and all the opponent's cubes and domes there."""
    return (not given(m, "roll", "missile_kept") or at_issue(m, "ahead_of_defender")) and can_attack(m)


@missile.forbid("J4 Missile Step", "J4.2 One-Use Missiles")
def missile_fires_again(m: Shot) -> bool:
    """A missile card attacks once."""
    return m.already_attacked


@missile.forbid("J4 Missile Step", "J2.9 Combat Steps in Brief", "J2.1 Attacker and Defender")
def missile_too_early(m: Shot) -> bool:
    """The active player is the Attacker, whose missiles fire after the Defender's."""
    return m.ahead_of_defender


@missile.forbid(
    "J4.1 Attack Procedure", because=lambda m: f"A missile hits 1 stack, not {m.stacks_targeted}."
)
def several_stacks(m: Shot) -> bool:
    """A missile is aimed at one stack."""
    return m.stacks_targeted > 1


@missile.forbid("J4.1 Attack Procedure")
def blast_divided(m: Shot) -> bool:
    """A missile's one roll applies to the whole stack and to every cube and dome of the opponent there."""
    return not m.one_roll_for_all


@missile.forbid("J4.2 One-Use Missiles")
def missile_reused(m: Shot) -> bool:
    """A fired missile is decommissioned with its whole support chain, hit or miss."""
    return given(m, "missile_kept") and m.missile_kept


@missile.allow("J4.2 One-Use Missiles")
def missile_spent(m: Shot) -> bool:
    """A fired missile is decommissioned with its whole support chain, hit or miss."""
    return given(m, "missile_kept") and not m.missile_kept


@missile.allow("Q2.3.2 n-6Li Microfission")
def microfission_present(m: Shot) -> bool:
    """The n-6Li Microfission shields only the Rocket stack, and only while operational."""
    return m.missile_shield is Shield.MICROFISSION


@missile.allow("Q2.7.4 Project Orion")
def orion_present(m: Shot) -> bool:
    """Project Orion shields only the Rocket stack, and only while operational."""
    return m.missile_shield is Shield.PROJECT_ORION


@fire.allow("J2.5 Entrenchment")
def not_entrenched(m: Shot) -> bool:
    """This target is not entrenched: that takes a card, on a site, there since the turn began."""
    raised = at_issue(m, "there_since_turn_began") and m.weapon is not Weapon.BUGGY
    return raised and not entrenched((m, m))


@buggy.allow("J5.2 Buggy Attacks", "J5.2.1 Buggy Targets and Rolls")
def buggy_attacks(m: Shot) -> bool:
    """The winner of the breakthrough check attacks once with each buggy in the nominated stack."""
    return not given(m, "roll") and not no_breakthrough(m)


@buggy.forbid("J5.1.3 Comparison", "J5.2 Buggy Attacks", "J5 Buggy Step")
def no_breakthrough(m: Shot) -> bool:
    """Only the winner of the breakthrough check attacks with buggies, and on a tie nobody does."""
    return m.check_won_by is not Owner.YOU


@define("J5.1.2.1 Buggy Site Calculation", "J5.1.2 Calculate Thrust")
def check_thrust(m: Shot) -> int:
    """The check uses net thrust or, on a site, {buggy_thrust} less the lowest buggy ISRU if higher."""
    return max(marked_thrust(m), ground_speed(m.buggy_isru)) if drives(m) else marked_thrust(m)


def drives(m: Shot) -> bool:
    return (at_issue(m, "on_site") or at_issue(m, "buggy_isru")) and m.on_site


def check_in_question(m: Shot) -> bool:
    return given(m, "opponent_thrust", "stated_check_thrust")


check(
    buggy,
    "check_thrust",
    "Thrust in the check",
    check_thrust,
    says="Your thrust is {}",
    when=check_in_question,
)


@buggy.forbid(
    "J5.1.3 Comparison",
    because=lambda m: f"Your thrust of {check_thrust(m)} does not beat their {m.opponent_thrust}.",
)
def outrun(m: Shot) -> bool:
    """Buggies attack only with the higher thrust in the breakthrough check."""
    if not given(m, "opponent_thrust") or (drives(m) and ground_speed(m.buggy_isru) > m.opponent_thrust):
        return False
    return marked_thrust(m) <= m.opponent_thrust


@buggy.forbid("J5.2 Buggy Attacks")
def buggy_left_behind(m: Shot) -> bool:
    """Only the buggies in the nominated stack attack, once each. This is the editors' own addition."""
    return not m.in_nominated_stack or m.already_attacked


@buggy.forbid("J5.2.1 Buggy Targets and Rolls")
def buggy_has_several_targets(m: Shot) -> bool:
    """A buggy has a single target."""
    return len(m.targets()) > 1


@buggy.forbid("J5.2.1 Buggy Targets and Rolls")
def cube_is_guarded(m: Shot) -> bool:
    """A buggy cannot go for a cube while the opponent has a card there, operational or not."""
    return m.target in FIGURES and m.opposing_cards is not Garrison.NO_CARDS


@cube_is_guarded.unless("J2.6 Combat and FFTs", "J5.2.1 Buggy Targets and Rolls")
def guarded_only_by_fuel(m: Shot) -> bool:
    """FFTs do not guard a cube against buggies."""
    return m.opposing_cards is Garrison.ONLY_FFTS


def takes_a_figure(m: Shot) -> bool:
    return m.target in FIGURES and not (given(m, "stated_outcome") and m.stated_outcome is Fate.UNHARMED)


@buggy.forbid("J5.3 Buggy Capture")
def nothing_to_place(m: Shot) -> bool:
    """A capture needs pieces of your own. With none in your supply, you may take some back from the map."""
    return not m.pieces_at_hand and takes_a_figure(m)


@buggy.forbid("J5.3.3 Mobile Factory")
def cannot_hold_a_mobile_factory(m: Shot) -> bool:
    """You capture a Mobile Factory off a claim only if your own Freighter is promoted."""
    return m.target is Mark.MOBILE_FACTORY and takes_a_figure(m) and not m.freighter_promoted


@fire.allow("J2.2 Attack-Capable Components", "J2.3 Attack Types")
def weapon_in_question(m: Shot) -> bool:
    """An ISRU card attacks once with each symbol, and other components that can attack are rayguns."""
    raised = m.component is not Component.ISRU_CARD or given(m, "symbols")
    return raised and can_attack(m) and not lacks_the_weapon(m)
