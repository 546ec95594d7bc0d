"""What a player can say about a decommission (C)."""

from kg.rules import Choice, Facts, at_issue, fact, in_play, normal, option, rare, stated
from source_rules.hf3.table.card import Patent
from source_rules.hf3.table.humans import robots_are_human
from source_rules.hf3.table.modules import (
    BERNAL_MODULE,
    COLONIST_MODULE,
    COMBAT_MODULE,
    ENDGAME_MODULE,
    FREIGHTER_MODULE,
    SUPPORT_MODULE,
)
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.site import Markings
from source_rules.hf3.table.stack import Contents


class Component(Choice):
    PATENT_CARD = "patent-card"
    RADIATOR = option("radiator", module=SUPPORT_MODULE)
    CREW = "crew"
    COLONIST = option("colonist", module=COLONIST_MODULE)
    ROBOT_COLONIST = option("robot-colonist", module=COLONIST_MODULE)
    FREIGHTER_CARD = option("freighter-card", module=FREIGHTER_MODULE)
    FFT = option("fft", "FFT")
    BERNAL = option("bernal", module=BERNAL_MODULE)
    ERSATZ_BERNAL = option("ersatz-bernal", module=BERNAL_MODULE)
    ROCKET = "rocket-figure"
    OUTPOST = "outpost"
    FREIGHTER_CUBE = "freighter-cube"
    FACTORY_CUBE = "large-cube-used-as-factory"
    SMALL_CUBE = "small-cube"
    CLAIM_DISK = "claim-disk"
    SPACE_COLONY = "space-colony"


class Cause(Choice):
    FREE_ACTION = "free-action"
    INDUSTRIALIZE = "industrialize"
    DIGITAL_SWAP = option("digital-swap", module=FREIGHTER_MODULE)
    FREE_MARKET = "free-market"
    SALE_TO_OPPONENT = option("sale-to-opponents-bernal", "Sale to opponent's Bernal", module=BERNAL_MODULE)
    STARSHIP_FUTURE = option("starship-future", module=ENDGAME_MODULE)
    LAST_CARD_LEFT = "last-card-left"
    CRASH_HAZARD = "crash-hazard"
    EPIC_HAZARD = option("epic-hazard", module=ENDGAME_MODULE)
    RADIATION = "radiation"
    SOLAR_FLARE = "solar-flare"
    GLITCH = "glitch"
    PAD_EXPLOSION = "pad-explosion"
    COMBAT = option("combat", module=COMBAT_MODULE)
    KREUTZ = "kreutz-sungrazer"


class Fate(Choice):
    HAND = option("hand", "your hand")
    DECK = option("bottom-of-deck", "the bottom of its deck")
    SUPPLY = "supply"
    OUT_OF_PLAY = option("out-of-play", "out of play")
    LIGHT_SIDE = option("flips-to-light", "its light side")
    NEW_CUBE = option("replaces-a-small-cube", "the place of a small cube")
    UNHARMED = "unharmed"


FATES = {
    Fate.HAND: "It returns to your hand",
    Fate.DECK: "It goes to the bottom of its patent deck",
    Fate.SUPPLY: "It returns to your supply",
    Fate.OUT_OF_PLAY: "It just leaves play",
    Fate.LIGHT_SIDE: "It stays in play, turned to its light side",
    Fate.NEW_CUBE: "It stays in play, with the large cube in the place of a small one",
    Fate.UNHARMED: "It stays in play unharmed",
}
SALES = (Cause.FREE_MARKET, Cause.SALE_TO_OPPONENT)
CHOICES = (Cause.FREE_ACTION, Cause.INDUSTRIALIZE, Cause.DIGITAL_SWAP, *SALES, Cause.STARSHIP_FUTURE)
WRECKS = (Cause.CRASH_HAZARD, Cause.EPIC_HAZARD)
SALABLE = (Component.PATENT_CARD, Component.RADIATOR, Component.ROBOT_COLONIST, Component.FREIGHTER_CARD)
BERNALS = (Component.BERNAL, Component.ERSATZ_BERNAL)
FREIGHTERS = (Component.FREIGHTER_CARD, Component.FREIGHTER_CUBE)
BARE_FIGURES = (Component.FACTORY_CUBE, Component.SMALL_CUBE, Component.CLAIM_DISK, Component.SPACE_COLONY)
FIGURES = (Component.ROCKET, Component.OUTPOST, Component.FREIGHTER_CUBE, *BARE_FIGURES)


class Loss(Facts):
    component: Component = fact(
        "What is decommissioned?",
        "Patent-card is any thruster, robonaut, refinery, generator or reactor. Colonist is a non-robot one. "
        "Small-cube is a factory, mobile or not. Outpost is the stack with its cards.",
    )
    cause: Cause = fact(
        "Why is it decommissioned?",
        "Crash-hazard covers aerobrakes and factory assistance. Last-card-left is for the figure of an "
        "emptied stack, and starship-future for a Rocket that leaves by a Sol exit.",
        usually=Cause.FREE_ACTION,
    )
    heavy: bool = Patent.heavy
    robots_emancipated: bool = Player.robots_emancipated
    freighter_promoted: bool = Player.freighter_promoted
    small_cubes: int = fact(
        "How many small cubes do you have on the map?",
        "On claims or not. It matters to a promoted Freighter.",
        range=(0, 6),
        module="freighter",
    )
    factory_on_claim: bool = Markings.factory_on_claim
    colony_on_factory: bool = Markings.colony_on_factory
    crew_in_hand: bool = Player.crew_in_hand
    marker_disk: bool = rare(
        "Does the disk mark a scored Future, or the isotope that you hold with no GW Thruster?",
        "Instead of a site.",
    )
    carries_cards: bool = normal(
        "Does the Rocket or Freighter hold other cards?", "Leave out the Freighter card."
    )
    at_promoted_bernal: bool = rare(
        "Is it on the space of your promoted Bernal or Ersatz-Bernal?",
        "It matters for radiation and events.",
        module=BERNAL_MODULE,
    )
    in_use: bool = Patent.in_use
    stated_destination: Fate = stated("What does the player say becomes of it?")
    stated_outpost: bool = fact(
        "Are the stack's other cards left on the space as an Outpost?",
        "For a Rocket or Freighter. Give it to have it checked.",
        optional=True,
    )
    stated_voluntary: bool = stated("Does the player call the decommission voluntary?")
    keeps_fuel: bool = Contents.keeps_fuel
    keeps_other_half: bool = rare(
        "Does the player take off only one of the Freighter card and its cube?",
        "And leave the other where it is.",
        module=FREIGHTER_MODULE,
    )

    def is_human_colonist(self) -> bool:
        if self.component is Component.ROBOT_COLONIST:
            return robots_are_human(self.robots_emancipated)
        return self.component is Component.COLONIST

    def is_freighter(self) -> bool:
        """Once the card is promoted, a large cube on a claim is still the Freighter."""
        parked = self.component is Component.FACTORY_CUBE and at_issue(self, "freighter_promoted")
        return parked or self.component in FREIGHTERS

    def cubes_are_mobile(self) -> bool:
        return in_play("freighter") and self.freighter_promoted
