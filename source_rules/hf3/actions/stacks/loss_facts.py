"""What a player can say about a decommission (C)."""

from enum import StrEnum

from kg.rules import Facts, fact, in_play, stated
from source_rules.hf3.actions.stacks.humans import robots_are_human


class Component(StrEnum):
    PATENT_CARD = "patent-card"
    RADIATOR = "radiator"
    CREW = "crew"
    COLONIST = "colonist"
    ROBOT_COLONIST = "robot-colonist"
    FREIGHTER_CARD = "freighter-card"
    FFT = "fft"
    BERNAL = "bernal"
    ERSATZ_BERNAL = "ersatz-bernal"
    ROCKET = "rocket-figure"
    OUTPOST = "outpost"
    FREIGHTER_CUBE = "freighter-cube"
    FACTORY_CUBE = "large-cube-used-as-factory"
    SMALL_CUBE = "small-cube"
    CLAIM_DISK = "claim-disk"
    SPACE_COLONY = "space-colony"


class Cause(StrEnum):
    FREE_ACTION = "free-action"
    INDUSTRIALIZE = "industrialize"
    DIGITAL_SWAP = "digital-swap"
    FREE_MARKET = "free-market"
    SALE_TO_OPPONENT = "sale-to-opponents-bernal"
    STARSHIP_FUTURE = "starship-future"
    LAST_CARD_LEFT = "last-card-left"
    CRASH_HAZARD = "crash-hazard"
    EPIC_HAZARD = "epic-hazard"
    RADIATION = "radiation"
    SOLAR_FLARE = "solar-flare"
    GLITCH = "glitch"
    PAD_EXPLOSION = "pad-explosion"
    COMBAT = "combat"
    KREUTZ = "kreutz-sungrazer"


class Fate(StrEnum):
    HAND = "hand"
    DECK = "bottom-of-deck"
    SUPPLY = "supply"
    OUT_OF_PLAY = "out-of-play"
    LIGHT_SIDE = "flips-to-light"
    NEW_CUBE = "replaces-a-small-cube"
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
    heavy: bool = fact("Is the radiator on its heavy side?", "The end with more mass.", module="support")
    robots_emancipated: bool = fact("Have the robots been emancipated?", "By any player.", module="colonist")
    freighter_promoted: bool = fact(
        "Do you have a promoted Freighter card in play?",
        "It is purple side up, which makes all your cubes Mobile Factories.",
        module="freighter",
    )
    small_cubes: int = fact(
        "How many small cubes do you have on the map?",
        "On claims or not. It matters to a promoted Freighter.",
        range=(0, 6),
        module="freighter",
    )
    factory_on_claim: bool = fact(
        "Does a factory cube sit on the claim disk?", "One beside it does not count."
    )
    colony_on_factory: bool = fact("Does a Space Colony sit on the cube?", "A dome.", usually=False)
    crew_in_hand: bool = fact("Is your Crew card in your hand?", "It matters for removing a Space Colony.")
    marker_disk: bool = fact(
        "Does the disk mark a scored Future, or the isotope that you hold with no GW Thruster?",
        "Instead of a site.",
        usually=False,
    )
    carries_cards: bool = fact(
        "Does the Rocket or Freighter hold other cards?", "Leave out the Freighter card.", usually=True
    )
    at_promoted_bernal: bool = fact(
        "Is it on the space of your promoted Bernal or Ersatz-Bernal?",
        "It matters for radiation and events.",
        usually=False,
        module="bernal",
    )
    in_use: bool = fact(
        "Is the radiator in use?",
        "It cools the promoted Bernal's supports, or the activated thruster's chain during a move.",
        module="support and bernal",
    )
    stated_destination: Fate = stated("What does the player say becomes of it?")
    stated_outpost: bool = fact(
        "Are the stack's other cards left on the space as an Outpost?",
        "For a Rocket or Freighter. Give it to have it checked.",
        optional=True,
    )
    stated_voluntary: bool = stated("Does the player call the decommission voluntary?")
    keeps_fuel: bool = fact(
        "Does the player keep the fuel on the Rocket's fuel strip?", "In any form.", usually=False
    )
    keeps_other_half: bool = fact(
        "Does the player take off only one of the Freighter card and its cube?",
        "And leave the other where it is.",
        usually=False,
        module="freighter",
    )

    def is_human_colonist(self) -> bool:
        if self.component is Component.ROBOT_COLONIST:
            return robots_are_human(self.robots_emancipated)
        return self.component is Component.COLONIST

    def cubes_are_mobile(self) -> bool:
        return in_play("freighter") and self.freighter_promoted
