"""What each effect of the firing table does (3E2d to 3E2k, 3E7, 3E9c)."""

from enum import StrEnum

from kg.judge import Action, Facts, Gap, define, fact, given

from .claims import check, claimed, count, normal, on_request, rare
from .terms import Effect


class Fate(StrEnum):
    UNHARMED = "unharmed"
    DAMAGED = "damaged"
    DESTROYED = "destroyed"
    CAPTURED = "captured"


class Link(StrEnum):
    NONE = "none"
    EARTH = "earth-elevator"
    OTHER = "other-elevator"


class Hit(Facts):
    effect: Effect = fact("Which effect is applied?", "One icon of the firing table at a time.")
    fire_value: int = fact(
        "What was the fire value?", "For a zap or an overload.", range=(1, 30), words=("fire value",)
    )
    rad_hardness: int = fact(
        "What is the rad-hardness of the card in question?",
        "The target's.",
        range=(0, 11),
        optional=True,
        words=("rad-hardness",),
    )
    rolls: list[int] = fact("What do the Glitch Rolls show?", "For collateral or overload.", range=(1, 6))
    stated_card_lost: bool = claimed("Is that card said to be Decommissioned?")
    cards_zapped: int = count("How many cards does the zap take?", "From one shot.", 9, usually=1)
    firer_chooses: bool = normal("Does the firer choose the zapped card?", "Not its owner.")
    anchored_bernal: bool = rare("Is that card an Anchored Bernal?", "It has a dome.", module="module-2")
    unanchored_bernal: bool = rare(
        "Is the target a Bernal that is already unanchored?", "No dome.", module="module-2"
    )
    glitched: bool = rare("Has the Stack a Glitch already?", "A red disk.")
    humans: bool = rare("Are Humans in the targeted Stack?", "They do not stop an overload.")
    stated_glitch_rolls: int = claimed("How many Glitch Rolls are made?", (0, 30))
    stated_glitch_placed: bool = claimed("Is a Glitch disk placed?")
    damaged: bool = rare("Is the Factory damaged already?", "It has a damage chit.")
    submarine: bool = rare("Is it a Submarine Factory or Colony?", "Under the surface.")
    colony: bool = rare("Is there a Colony on the Site?", "A dome.")
    spare_cube: bool = normal("Can the firer supply a cube?", "For a capture, within the cube limit.")
    frostline: bool = rare("Is the hit from a frostline dropstone?", "A tank of water.")
    comet: bool = rare(
        "Is it a whole comet, by New Venus or Footfall?", "It needs no roll.", module="futures"
    )
    stated_factory: Fate = claimed("What is said to become of the Factory?")
    stated_colony_lost: bool = claimed("Is the Colony said to be removed?")
    stated_genocide: bool = claimed("Is it said to be genocide?")
    stated_track_adjusted: bool = claimed("Is the Exploitation Track adjusted?")
    last_of_type: bool = rare("Was it the last Factory of its Spectral Type?", "Of any player.")
    stated_stock_price: int = claimed("What is that type's stock price afterwards?", (1, 12))
    stated_site_busted: bool = claimed("Is the Site said to be busted?")
    stated_tanks_seized: bool = claimed("Does the firer take the enemy FTs on the Site?")
    keeps_cards: bool = rare("Does either player keep the enemy cards on a captured Site?", "In play.")
    takes_claim: bool = rare("Does the captor also replace the Claim or the dome?", "Besides the cube.")
    elevator: Link = fact("Is a Space Elevator attached?", "The one at Earth, or another.", usually=Link.NONE)
    other_factories: int = count("How many other Factories stay attached to it?", "After the hit.", 4)
    stated_elevator_lost: bool = claimed("Is the Space Elevator said to be removed?")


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

# Cards


@define(
    "3E2f Zap",
    because=lambda m: (
        f"A zap of {m.fire_value} takes only a card with less rad-hardness; this has {m.rad_hardness}."
    ),
)
def zapped(m: Hit) -> bool:
    """A zap Decommissions one card whose rad-hardness is less than the fire value."""
    return m.rad_hardness < m.fire_value


@apply_hit.forbid("3E2f Zap")
def bad_zap(m: Hit) -> bool:
    """A zap takes one card, which the firer chooses."""
    return m.effect is Effect.ZAP and (m.cards_zapped > 1 or not m.firer_chooses)


@define("3E2d Overload")
def overload_rolls(m: Hit) -> int:
    """An overload makes as many Glitch Rolls as its fire value, Humans or not, and places no Glitch."""
    return m.fire_value if m.effect is Effect.OVERLOAD else 0


@overload_rolls.plus("3E2i Collateral")
def collateral_roll(m: Hit) -> int:
    """Collateral makes one Glitch Roll."""
    return 1 if m.effect is Effect.COLLATERAL else 0


@define("3E2d Overload", "3E2i Collateral")
def glitched_out(m: Hit) -> bool:
    """A Glitch Roll Decommissions each card whose rad-hardness it matches, so one above 6 is safe."""
    return m.effect in ROLLED and m.rad_hardness <= 6 and m.rad_hardness in m.rolls


ROLLED = (Effect.OVERLOAD, Effect.COLLATERAL)
on_zap = apply_hit.each(lambda m: [m] if m.effect is Effect.ZAP else [])
on_other = apply_hit.each(lambda m: [m] if m.effect is not Effect.ZAP else [])


def card_named(m: Hit) -> bool:
    return given(m, "rad_hardness")


check(on_zap, "card_lost", "The card is lost", zapped, when=card_named, needed=card_named)
check(on_other, "card_lost", "The card is lost", glitched_out, when=card_named)
check(apply_hit, "glitch_rolls", "Glitch Rolls", overload_rolls, when=lambda m: m.effect in ROLLED)


@apply_hit.allow("3E2d Overload")
def humans_no_help(m: Hit) -> bool:
    """Neither Humans nor a Glitch disk change an overload."""
    return m.effect is Effect.OVERLOAD and (m.humans or m.glitched)


@define("3E9c Redundant Unanchor", "3E2e Unanchor")
def loose_already(m: Hit) -> bool:
    """An unanchor result gives an unanchored Bernal a Glitch, unless it has one."""
    return m.effect is Effect.UNANCHOR and m.unanchored_bernal and not m.glitched


@define("3E2h Glitch", "3E2d Overload")
def glitch_placed(m: Hit) -> bool:
    """A glitch result puts a Glitch on each enemy Stack; an overload places none."""
    return m.effect is Effect.GLITCH or loose_already(m)


check(
    apply_hit,
    "glitch_placed",
    "A Glitch is placed",
    glitch_placed,
    when=lambda m: m.effect in (Effect.GLITCH, Effect.UNANCHOR),
)

# Factories and Colonies


@define("3D7g Dropstone Movement", "3E6d Modifiers")
def explodes(m: Hit) -> bool:
    """A frostline dropstone that damages or destroys busts the Site and removes all that is on it."""
    return m.frostline and m.effect in (Effect.DAMAGE, Effect.DESTROY)


@define("3F2g New Venus")
def comet_impact(m: Hit) -> bool:
    """A whole comet busts the Site and destroys all its Tokens, with no roll."""
    return m.comet


@define("3D7g Dropstone Movement")
def site_busted(m: Hit) -> bool:
    """Only a frostline dropstone or a whole comet busts a Site."""
    return explodes(m) or comet_impact(m)


@define("3E2j Destroy", "3E7b Destroy")
def destroyed(m: Hit) -> bool:
    """A destroy result removes the Factory and any Colony, and adjusts the Exploitation Track."""
    return m.effect is Effect.DESTROY or site_busted(m)


@define("3E2k Capture", "3E7a Capture")
def captured(m: Hit) -> bool:
    """A capture swaps the cube for one of yours, if you have one, and leaves the Exploitation Track alone."""
    return m.effect is Effect.CAPTURE and m.spare_cube


@define("3E2g Damage", "3E7c Damage")
def damaged(m: Hit) -> bool:
    """A damage result puts a chit on an undamaged Factory, and does no more to a damaged one."""
    return m.effect is Effect.DAMAGE


@destroyed.unless("3D8f LEO and Submarine")
def under_water(m: Hit) -> bool:
    """A Submarine Factory or Colony cannot be attacked."""
    return m.submarine and not site_busted(m)


captured.yields_to(under_water)
damaged.yields_to(under_water)


@define("3E7 Factory Damage")
def factory(m: Hit) -> Fate:
    """A Factory can be damaged, destroyed or captured, each only by that effect."""
    if destroyed(m):
        return Fate.DESTROYED
    if captured(m):
        return Fate.CAPTURED
    return Fate.DAMAGED if damaged(m) or m.damaged else Fate.UNHARMED


@define("3E2j Destroy", "3E7b Destroy", "3E7c Damage")
def colony_lost(m: Hit) -> bool:
    """A Colony falls with its destroyed Factory, and outlives damage or capture."""
    return m.colony and destroyed(m)


@define("3E2m Genocide")
def genocide(m: Hit) -> bool:
    """Removing a dome from a Site or an Anchored Bernal in combat is genocide."""
    return colony_lost(m) or (
        m.anchored_bernal and (zapped(m) if m.effect is Effect.ZAP else glitched_out(m))
    )


@define("3E7b Destroy", "3E2k Capture", "3E7c Damage")
def track_adjusted(m: Hit) -> bool:
    """Only a destroyed Factory moves the Exploitation Track."""
    return destroyed(m)


core_track = Gap(
    "3E7b Destroy",
    why="The steps of the Exploitation Track are in the core game, which is not at hand.",
    external="I7",
)


@apply_hit.forbid("3E7b Destroy")
def wrong_price(m: Hit) -> bool:
    """With no Factory of a Spectral Type left, its stock price is 10."""
    if not given(m, "stated_stock_price"):
        return False
    return m.stated_stock_price != empty_price(m) if m.last_of_type else core_track()


@define("3E7b Destroy")
def empty_price(m: Hit) -> int:
    """With no Factory of a Spectral Type left, its stock price is 10."""
    return 10


@define("3E2k Capture")
def tanks_seized(m: Hit) -> bool:
    """A capture takes all enemy FTs on the Site."""
    return m.effect is Effect.CAPTURE


@apply_hit.forbid("3E2k Capture", "3E8 Maverick")
def plunder(m: Hit) -> bool:
    """A capture changes only the cube; the enemy cards there are Decommissioned."""
    return m.effect is Effect.CAPTURE and (m.keeps_cards or m.takes_claim)


@define("3E7i A Space Elevator", "3E2j Destroy")
def elevator_lost(m: Hit) -> bool:
    """A Space Elevator falls with its last attached Factory, except the one at Earth."""
    return m.elevator is Link.OTHER and not m.other_factories and destroyed(m)


def hits_factory(m: Hit) -> bool:
    return m.effect in (Effect.DAMAGE, Effect.DESTROY, Effect.CAPTURE)


check(apply_hit, "factory", "The Factory", factory, when=hits_factory, needed=hits_factory)
check(apply_hit, "colony_lost", "The Colony is removed", colony_lost, when=lambda m: m.colony)
check(apply_hit, "genocide", "It is genocide", genocide, when=lambda m: m.colony or m.anchored_bernal)
check(apply_hit, "track_adjusted", "The Exploitation Track moves", track_adjusted, when=on_request)
check(apply_hit, "site_busted", "The Site is busted", site_busted, when=lambda m: m.frostline or m.comet)
check(apply_hit, "tanks_seized", "The FTs are seized", tanks_seized, when=on_request)
check(
    apply_hit,
    "elevator_lost",
    "The Elevator falls",
    elevator_lost,
    when=lambda m: m.elevator is not Link.NONE,
)
apply_hit.show("stock_price", "Stock price", empty_price, when=lambda m: m.last_of_type)
