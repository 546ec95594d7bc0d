"""What a hit does to Factories, Colonies and Sites (3E2g to 3E2m, 3E7)."""

from kg.rules import Action, Rules, book, check, define, fact, given, on_request, rare
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import warfare
from source_rules.hf4.actions.m3_conflict.e_combat.e2d_hits import (
    Fate,
    Impact,
    Link,
    card_named,
    glitched_out,
    impacts,
    zapped,
)
from source_rules.hf4.table.combat import Effect, FireValue
from source_rules.hf4.table.factory import price_with
from source_rules.hf4.table.modules import MODULE_2

ruins: Rules[Impact] = Rules()


@define("3D7g Dropstone Movement", "3E6d Modifiers")
def explodes(m: Impact) -> bool:
    """A frostline dropstone that damages or destroys busts the Site and removes all that is on it."""
    return m.frostline and m.has(Effect.DAMAGE, Effect.DESTROY)


@define("3F2g New Venus")
def comet_impact(m: Impact) -> bool:
    """A whole comet busts the Site and destroys all its Tokens, with no roll."""
    return m.comet


@define("3D7g Dropstone Movement")
def site_busted(m: Impact) -> bool:
    """Only a frostline dropstone or a whole comet busts a Site."""
    return explodes(m) or comet_impact(m)


@define("3E2j Destroy", "3E7b Destroy")
def destroyed(m: Impact) -> bool:
    """A destroy result removes the Factory and any Colony, and adjusts the Exploitation Track."""
    return m.has(Effect.DESTROY) or site_busted(m)


@define("3E2k Capture", "3E7a Capture")
def captured(m: Impact) -> bool:
    """A capture swaps the cube for one of yours, if you have one, and leaves the Exploitation Track alone."""
    return m.has(Effect.CAPTURE) and m.spare_cube


@define("3E2g Damage", "3E7c Damage")
def damaged(m: Impact) -> bool:
    """A damage result puts a chit on an undamaged Factory, and does no more to a damaged one."""
    return m.has(Effect.DAMAGE)


@destroyed.unless("3D8f LEO and Submarine")
def submarine_spared(m: Impact) -> bool:
    """A Submarine Factory or Colony cannot be attacked."""
    return m.submarine and not site_busted(m)


captured.yields_to(submarine_spared)
damaged.yields_to(submarine_spared)


@define("3E7 Factory Damage")
def factory(m: Impact) -> Fate:
    """A Factory can be damaged, destroyed or captured, each only by that effect."""
    if captured(m):
        return Fate.CAPTURED
    if destroyed(m):
        return Fate.DESTROYED
    return Fate.DAMAGED if damaged(m) or m.already_damaged else Fate.UNHARMED


@define("3E2j Destroy", "3E7b Destroy", "3E7c Damage")
def colony_lost(m: Impact) -> bool:
    """A Colony falls with its destroyed Factory, and outlives damage or capture."""
    return m.colony_on_factory and destroyed(m)


@define("3E2m Genocide")
def genocide(m: Impact) -> bool:
    """Removing a dome from a Site or an Anchored Bernal in combat is genocide."""
    if colony_lost(m):
        return True
    if not (m.bernal_hit(anchored=True) and (card_named(m) or given(m, "stated_genocide"))):
        return False
    if card_named(m) and m.bernal_card and (zapped(m) if m.has(Effect.ZAP) else glitched_out(m)):
        return True
    return m.has(Effect.UNANCHOR) and m.free_dirtsides == 0


@define("3E7b Destroy", "3E2k Capture", "3E7c Damage")
def track_adjusted(m: Impact) -> bool:
    """Only a destroyed Factory moves the Exploitation Track."""
    return destroyed(m)


@define("3E7b Destroy", "I7d Exploitation Track")
def stock_price(m: Impact) -> int:
    """The stock price follows the Factories of that type that are left: {empty_track_price} with none."""
    return book.empty_track_price if m.last_of_type else price_with(m.same_letter)


@define("3E2k Capture")
def tanks_seized(m: Impact) -> bool:
    """A capture takes all enemy FTs on the Site."""
    return m.has(Effect.CAPTURE)


@ruins.forbid("3E2k Capture", "3E8 Maverick")
def plunder(m: Impact) -> bool:
    """A capture changes only the cube; the enemy cards there are Decommissioned."""
    return m.keeps_cards or m.takes_claim


@define("3E7i A Space Elevator", "3E2j Destroy")
def elevator_lost(m: Impact) -> bool:
    """A Space Elevator falls with its last attached Factory, except the one at Earth."""
    return m.elevator is Link.OTHER and not m.other_factories and destroyed(m)


check(ruins, "factory", "The Factory", factory, shown=on_request)
check(ruins, "colony_lost", "The Colony is removed", colony_lost, shown=lambda m: m.colony_on_factory)
check(ruins, "genocide", "It is genocide", genocide, shown=genocide)
check(ruins, "track_adjusted", "The Exploitation Track moves", track_adjusted, shown=on_request)
check(ruins, "site_busted", "The Site is busted", site_busted, shown=lambda m: m.frostline or m.comet)
check(ruins, "tanks_seized", "The FTs are seized", tanks_seized, shown=on_request)
check(
    ruins,
    "elevator_lost",
    "The Elevator falls",
    elevator_lost,
    shown=lambda m: m.elevator is not Link.NONE,
)
check(
    ruins,
    "stock_price",
    "Stock price",
    stock_price,
    says="The stock price is {}",
    shown=lambda m: m.last_of_type,
)


class Hit(Impact, FireValue):
    effect: Effect = fact("Which effect is applied?", "One icon of the firing table at a time.")
    anchored_bernal: bool = rare("Is the target an Anchored Bernal?", "It has a dome.", module=MODULE_2)
    unanchored_bernal: bool = rare(
        "Is the target a Bernal that is already unanchored?", "No dome.", module=MODULE_2
    )

    def has(self, *effects: Effect) -> bool:
        return self.effect in effects

    def has_strength(self) -> bool:
        return given(self, "fire_value")

    def strength(self) -> int:
        return self.fire_value

    def bernal_hit(self, *, anchored: bool) -> bool:
        return self.anchored_bernal if anchored else self.unanchored_bernal


apply_hit = Action(
    "apply-hit",
    "Apply a zap, overload, glitch, damage, destroy or capture",
    Hit,
    "3E2 Firing Results Table",
    phrases=(
        "zap a card",
        "how many glitch rolls for an overload",
        "collateral roll against my cards",
        "capture an enemy factory",
        "what happens when a factory is destroyed",
        "damage a factory that is already damaged",
        "does the space elevator fall",
        "frostline dropstone explodes the site",
        "unanchor result on a bernal that is already loose",
    ),
    examples={"A zap": {"effect": "zap", "fire_value": 6, "rad_hardness": 6}},
)


@apply_hit.impossible
def two_states(m: Hit) -> bool:
    """A Bernal is either Anchored or unanchored."""
    return m.anchored_bernal and m.unanchored_bernal


apply_hit.include(warfare)
apply_hit.include(impacts)
apply_hit.include(ruins)
apply_hit.show(
    "factory",
    "The Factory",
    factory,
    when=lambda m: m.has(Effect.DAMAGE, Effect.DESTROY, Effect.CAPTURE),
    needed=True,
)
