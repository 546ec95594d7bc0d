"""What a decommission does to each kind of component (C)."""

from kg.rules import Rules, check, define, given, mentioned
from source_rules.hf3.actions.c_decommissions.c1_facts import (
    BARE_FIGURES,
    BERNALS,
    CHOICES,
    FATES,
    FIGURES,
    FREIGHTERS,
    SALABLE,
    SALES,
    WRECKS,
    Cause,
    Component,
    Fate,
    Loss,
)

loss: Rules[Loss] = Rules()


@define("C1 Voluntary versus Involuntary Decommissions")
def voluntary(m: Loss) -> bool:
    """A decommission is voluntary if you chose it, and not if an event, a roll or an opponent forced it."""
    return m.cause in CHOICES


check(
    loss,
    "voluntary",
    "Voluntary",
    voluntary,
    says=lambda m: (
        "You chose it, so it is voluntary" if voluntary(m) else "It is forced, so it is involuntary"
    ),
    shown=lambda m: m.cause is not Cause.FREE_ACTION,
)


@loss.impossible
def heavy_but_no_radiator(m: Loss) -> bool:
    """Only a radiator has a heavy side."""
    told = mentioned(m, "heavy") and mentioned(m, "component")
    return told and m.heavy and m.component is Component.PATENT_CARD


@define("C2.1 Cards")
def card_fate(m: Loss) -> Fate:
    """A decommissioned card returns to your hand."""
    return Fate.HAND


@define("C2.2 Figures", "B8 Figure")
def figure_fate(m: Loss) -> Fate:
    """A decommissioned figure returns to your supply."""
    return Fate.SUPPLY


@define("C2.2 Figures")
def leaves_outpost(m: Loss) -> bool:
    """A lost figure leaves its cards as an Outpost, unless a crash or the like takes them all."""
    return m.cause not in (*WRECKS, Cause.KREUTZ, Cause.STARSHIP_FUTURE, Cause.LAST_CARD_LEFT) and (
        m.carries_cards
    )


def is_carrier(m: Loss) -> bool:
    return m.component in (Component.ROCKET, *FREIGHTERS)


check(
    loss,
    "leaves_outpost",
    "Its cards become an Outpost",
    leaves_outpost,
    claim="stated_outpost",
    says=lambda m: f"{'Its other cards stay' if leaves_outpost(m) else 'No cards stay'} as an Outpost",
    when=is_carrier,
)


@loss.allow("R2.2 Dedicated Freighter")
def dedicated_cargo_stays(m: Loss) -> bool:
    """Without the Freighter module, the card in a decommissioned Freighter cube stays as an Outpost."""
    return m.component is Component.FREIGHTER_CUBE and leaves_outpost(m)


@loss.forbid("C3.1 Rocket Fuel")
def fuel_kept(m: Loss) -> bool:
    """A decommissioned Rocket loses all its fuel."""
    return m.keeps_fuel and m.component is Component.ROCKET


@card_fate.instead("C3.2 Discard FFTs", "B7 FFT", when=lambda m: m.component is Component.FFT)
def tank_discarded(m: Loss) -> Fate:
    """A decommissioned FFT leaves play, and never goes to a hand."""
    return Fate.OUT_OF_PLAY


@define("C3.3 Bernal and Ersatz-Bernal Immunity")
def indestructible(m: Loss) -> bool:
    """Nothing can decommission a Bernal or an Ersatz-Bernal."""
    return m.component in BERNALS


@define("C3.4 Promoted Bernal Protection")
def sheltered(m: Loss) -> bool:
    """Your promoted Bernal saves the cards on its space from radiation and solar flares."""
    return m.cause in (Cause.RADIATION, Cause.SOLAR_FLARE) and m.at_promoted_bernal


@sheltered.unless("K5.6.2 Bernal Protection Exception", "C3.4 Promoted Bernal Protection")
def radiator_unsheltered(m: Loss) -> bool:
    """A radiator in use gets no shelter from the Bernal."""
    return m.component is Component.RADIATOR and m.in_use


@define("L2.3 Pad Explosion", "L2.2 Glitch Event", module="bernal")
def passed_over(m: Loss) -> bool:
    """A Pad Explosion or a Glitch takes no card from your promoted Bernal's space."""
    return m.cause in (Cause.PAD_EXPLOSION, Cause.GLITCH) and m.at_promoted_bernal


@define("L2.2 Glitch Event")
def guards_itself(m: Loss) -> bool:
    """A Glitch takes no human and no cube, since each protects its own space."""
    guards = m.component in (Component.CREW, Component.SPACE_COLONY, Component.SMALL_CUBE, *FREIGHTERS)
    return m.cause is Cause.GLITCH and (guards or m.is_human_colonist())


@define("H6.2 Radiation Hazards", "L2.4 Solar Flare", "H6.1 Crash Hazards", "C2.2 Figures")
def holds_no_cards(m: Loss) -> bool:
    """Hazards, flares and Glitches strike cards and spacecraft, and never a claim disk or a dome."""
    if m.cause is Cause.LAST_CARD_LEFT:
        return m.component in BARE_FIGURES
    strikes_cards = m.cause in (Cause.CRASH_HAZARD, Cause.RADIATION, Cause.SOLAR_FLARE, Cause.GLITCH)
    return strikes_cards and m.component in (Component.CLAIM_DISK, Component.SPACE_COLONY)


def spared(m: Loss) -> bool:
    return holds_no_cards(m) or indestructible(m) or sheltered(m) or passed_over(m) or guards_itself(m)


@loss.forbid("C3.5 Freighter Figure/Card Decommission")
def half_a_freighter(m: Loss) -> bool:
    """The Freighter card and its large cube are decommissioned together."""
    return m.keeps_other_half and m.component in FREIGHTERS and not resurrected(m)


@card_fate.instead(
    "C3.6 Promoted Freighter Immunity",
    when=lambda m: m.is_freighter() and m.freighter_promoted and m.small_cubes > 0,
)
def resurrected(m: Loss) -> Fate:
    """A promoted Freighter must return in the place of one of your small cubes, leaving its cargo behind."""
    return Fate.NEW_CUBE


figure_fate.yields_to(resurrected)


@card_fate.instead(
    "C3.7 Radiator Immunity",
    "K5.6.1.1 Radiator Decommissions",
    when=lambda m: m.component is Component.RADIATOR and m.heavy,
)
def radiator_turns_light(m: Loss) -> Fate:
    """A heavy radiator turns to its light side instead of leaving play."""
    return Fate.LIGHT_SIDE


@radiator_turns_light.unless("C3.7 Radiator Immunity", "K5.6.1.1 Radiator Decommissions")
def radiator_lost_whole(m: Loss) -> bool:
    """A Crash Hazard, an Epic Hazard or a sale takes a heavy radiator whole."""
    return m.cause in (*WRECKS, *SALES)


@card_fate.instead(
    "C3.8 Human Colonists to the Deck", when=lambda m: m.cause not in SALES and m.is_human_colonist()
)
def colonist_to_deck(m: Loss) -> Fate:
    """A human Colonist, emancipated robots included, goes to the bottom of the Colonist deck."""
    return Fate.DECK


@colonist_to_deck.unless("P2.3 GW Thruster Futures")
def bound_for_the_stars(m: Loss) -> bool:
    """Colonists who leave on a starship Future return to your hand."""
    return m.cause is Cause.STARSHIP_FUTURE


@card_fate.instead(
    "I6.2 Free Market from Map to LEO",
    "I6.3 Free Market from Map to Bernal",
    when=lambda m: m.cause is Cause.FREE_MARKET and m.component in SALABLE and not resurrected(m),
)
def sold(m: Loss) -> Fate:
    """A card sold in LEO or to your own Bernal goes to the bottom of its deck."""
    return Fate.DECK


def fate_in_words(m: Loss) -> str:
    return f"{FATES[destination(m)]}."


@define("C2 Decommissions in General", "C Decommissions", because=fate_in_words)
def destination(m: Loss) -> Fate:
    """Cards return to your hand and figures to your supply, with the exceptions of C3."""
    if spared(m):
        return Fate.UNHARMED
    return figure_fate(m) if m.component in FIGURES else card_fate(m)


def misdirected(m: Loss) -> bool:
    return given(m, "stated_destination") and m.stated_destination is not destination(m)


@loss.forbid("C2 Decommissions in General", "C2.1 Cards", because=fate_in_words)
def card_misdirected(m: Loss) -> bool:
    """A decommissioned card returns to your hand, unless C3 says otherwise."""
    return m.component not in FIGURES and not spared(m) and misdirected(m)


@loss.forbid("C2.2 Figures", because=fate_in_words)
def figure_misdirected(m: Loss) -> bool:
    """A decommissioned figure returns to your supply, unless C3 says otherwise."""
    return m.component in FIGURES and not spared(m) and misdirected(m)
