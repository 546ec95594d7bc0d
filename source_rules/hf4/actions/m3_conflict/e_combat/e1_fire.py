"""Firing a weapon, from the right to fire through to what the shot does (3E1)."""

from kg.rules import Action, Rules, given
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import warfare
from source_rules.hf4.actions.m3_conflict.d_war.d1_vendettas import vendettas
from source_rules.hf4.actions.m3_conflict.d_war.d8_battles import battles
from source_rules.hf4.actions.m3_conflict.e_combat.e1_shots import Shot, Weapon
from source_rules.hf4.actions.m3_conflict.e_combat.e1_weapons import weapons
from source_rules.hf4.actions.m3_conflict.e_combat.e2_fire_values import (
    effects,
    fire_value,
    has_value,
    hits_with,
    results,
)
from source_rules.hf4.actions.m3_conflict.e_combat.e2d_hits import Fate, Impact, impacts
from source_rules.hf4.actions.m3_conflict.e_combat.e2j_ruins import ruins
from source_rules.hf4.actions.m3_conflict.e_combat.e3_arsenal import arsenal
from source_rules.hf4.table.blocs import Relation
from source_rules.hf4.table.combat import Effect, Target
from source_rules.hf4.table.politics import Politics


class Firing(Shot, Impact):
    def has(self, *effects: Effect) -> bool:
        return any(hits_with((self, effect)) for effect in effects)

    def has_strength(self) -> bool:
        return has_value(self)

    def strength(self) -> int:
        return fire_value(self)

    def bernal_hit(self, *, anchored: bool) -> bool:
        return self.target is (Target.ANCHORED_BERNAL if anchored else Target.UNANCHORED_BERNAL)


legend: Rules[Firing] = Rules()


@legend.impossible
def no_such_stone(m: Firing) -> bool:
    """Only a dropstone can be a frostline tank or a whole comet."""
    return (m.frostline or m.comet) and m.weapon is not Weapon.DROPSTONE


def explain_claim(effect: Effect, says: str, clause: str, fate: Fate | None = None) -> None:
    def claimed(m: Firing) -> bool:
        by_fate = given(m, "stated_factory") and m.stated_factory is fate
        return (by_fate or (given(m, "stated_effects") and effect in m.stated_effects)) and m.has(effect)

    legend.explain(f"{effect}_result", claimed, says, clause)


explain_claim(Effect.UNANCHOR, "An unanchor result knocks the Bernal loose.", "3E2e Unanchor")
explain_claim(Effect.ZAP, "A zap takes one card with less rad-hardness than the fire value.", "3E2f Zap")
explain_claim(
    Effect.DAMAGE, "A damage result puts a chit on an undamaged Factory.", "3E2g Damage", Fate.DAMAGED
)
explain_claim(
    Effect.DESTROY, "A destroy result removes the Factory and any Colony.", "3E2j Destroy", Fate.DESTROYED
)
explain_claim(
    Effect.CAPTURE, "A capture swaps the Factory's cube for one of yours.", "3E2k Capture", Fate.CAPTURED
)

fire = Action(
    "fire",
    "Fire a weapon",
    Firing,
    "3E1 Firing Procedure",
    phrases=(
        "fire my raygun at an adjacent rocket",
        "shoot with the factory gun",
        "storm a factory with a buggy",
        "kamikaze into an enemy bernal",
        "attack with a dropstone",
        "fire an antimatter bomb",
        "use beamed gray goo",
        "use a robonaut as a fighting mirror",
        "work out the fire value",
        "attack with marines or a biological warhead",
        "shoot at his freighter or outpost",
        "zap an enemy stack with my raygun",
        "ram a factory with my missile",
        "my shot destroys or damages the factory",
        "my FV is enough for collateral or glitch rolls",
    ),
    examples={
        "A raygun at a Rocket": {
            "weapon": "raygun",
            "target": "space",
            "range": "adjacent",
            "roll": 8,
            "isru": 3,
        }
    },
    scope="A frostline target's Zone is checked only if given. For a roll's effects, use firing-result.",
    assumes={"politics": Politics.WAR, "relation": Relation.ENEMY},
)
fire.include(battles)
fire.include(weapons)
fire.include(arsenal)
fire.include(vendettas)
fire.include(results)
fire.include(impacts)
fire.include(ruins)
fire.include(legend)
fire.show("effects", "Effects", effects, when=has_value)

firing_result = Action(
    "firing-result",
    "Look up what a shot does on the firing table",
    Firing,
    "3E2 Firing Results Table",
    phrases=(
        "what does this fire value do",
        "look up the firing results table",
        "did my shot hit",
        "is a 5 enough to damage a manned site",
        "which column does the target defend in",
        "what effect does my kamikaze roll have",
    ),
    examples={"A gun against a Site": {"weapon": "gun", "fire_value": 3, "target": "site", "manned": False}},
    scope="Whether the weapon may fire at all was not checked: for that, use fire.",
    assumes={"politics": Politics.WAR, "relation": Relation.ENEMY},
)
firing_result.include(warfare)
firing_result.include(results)
firing_result.include(impacts)
firing_result.include(ruins)
firing_result.include(legend)
firing_result.show(
    "effects",
    "Effects",
    effects,
    needed=lambda m: (
        not given(
            m, "stated_effects", "denied_effects", "stated_column", "stated_card_lost", "stated_factory"
        )
    ),
)
