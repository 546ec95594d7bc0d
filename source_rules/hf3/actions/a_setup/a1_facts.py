"""What a player can say about the set-up (A)."""

from enum import StrEnum

from kg.rules import Choice, Facts, fact, given, normal, option, rare, stated
from source_rules.hf3.table.card import Side
from source_rules.hf3.table.fuel_strip import Fuel


class Part(Choice):
    POLITICS_AND_SUNSPOT = "politics-and-sunspot"
    LUNA = "luna"
    FACTIONS = "factions"
    PIECES = "pieces"
    STARTING_WT = option("starting-wt", "Starting WT")
    CREW_AND_BERNAL = "crew-and-bernal"
    DECKS = "decks"
    EXPLOITATION_TRACKS = "exploitation-tracks"
    TURN_ORDER = "turn-order"
    GLORIES_AND_VENTURES = "glories-and-ventures"


class Piece(StrEnum):
    LARGE_CUBE = "large-cube"
    ROCKET = "rocket"
    SMALL_CUBE = "small-cube"
    DOME = "dome"
    RING = "ring"
    CLAIM_DISK = "claim-disk"
    CYLINDER = "cylinder"


COUNTED = ("starting_wt", "decks", "dry_mass", "pieces", "wet_mass_indicators", "glories", "ventures")
DECKS_BY_MODULE = {"support": 3, "freighter": 1, "colonist": 1, "gw-thruster": 1}


class CrewStart(Choice):
    BERNAL = "bernal"
    HAND = "hand"
    LEO = option("leo", "LEO")


class GlorySide(StrEnum):
    ORANGE = "orange"
    YELLOW = "yellow"


class Module(Choice):
    SUPPORT = "support"
    FREIGHTER = "freighter"
    BERNAL = "bernal"
    COLONIST = "colonist"
    GW_THRUSTER = option("gw-thruster", "GW thruster")
    COMBAT = "combat"
    ENDGAME = "endgame"


class SetUp(Facts):
    part: Part = fact(
        "Which part of the set-up is in question?",
        "Or just give what is disputed. Every fact that you give is checked.",
        instead_of=(*(f"stated_{name}" for name in COUNTED), "crew_starts_in", "glory_side", "modules_kept"),
    )
    stated_starting_wt: int = stated("How many WT does each player start with?", (0, 99), words=("wt",))
    disks_on_start: bool = normal(
        "Are the Politics and Sunspot disks on their start spaces?", "One blue disk each."
    )
    luna_sites_busted: int = fact(
        "How many Luna sites have a busted disk?",
        "A blue disk marks a site as busted.",
        range=(0, 2),
        usually=2,
    )
    crews_dealt_at_random: bool = normal(
        "Were the Crew cards and their sides dealt at random?", "Say no if players chose."
    )
    shared_privilege: bool = rare(
        "Do two players keep Crews with the same faction privilege?", "Say no if you redeal."
    )
    bernal_side: Side = fact("Which side of each Bernal is up?", "At the start.", usually=Side.WHITE)
    piece: Piece = fact("Which kind of piece is counted?", "Of one player's color.")
    stated_pieces: int = stated("How many of that piece does each player take?", (0, 99))
    stated_wet_mass_indicators: int = stated(
        "How many Wet Mass Indicators are taken for each spacecraft?", (0, 99)
    )
    crew_starts_in: CrewStart = fact("Where is each Crew card put?", "At the start.", optional=True)
    bernals_in_starting_orbits: bool = normal(
        "Is each Bernal on the star of its color?", "That is its starting orbit.", module="bernal"
    )
    stated_dry_mass: int = Fuel.stated_dry_mass
    stated_decks: int = stated("How many patent decks are laid out?", (0, 99), words=("decks",))
    decks_shuffled: bool = normal("Is each deck shuffled on its own?", "One deck a category.")
    purple_side_up: bool = rare("Does a deck lie purple side up?", "Look at its top card.")
    tracks_on_start: bool = normal("Are all five exploitation tracks on start?", "One blue disk each.")
    turn_order_changes: bool = rare(
        "Is the turn order changed once play has begun?", "Such as by rotating it each round."
    )
    glory_side: GlorySide = fact("Which side of the Glories and Ventures is up?", "Its color.", optional=True)
    stated_glories: int = stated("How many Glory cards are laid out?", (0, 99))
    stated_ventures: int = stated("How many Venture cards are laid out?", (0, 99))
    modules_kept: list[Module] = fact(
        "Which modules do the players want to keep?", "List them all to have the mix checked.", optional=True
    )

    def asks_about(self, part: Part | None) -> bool:
        return given(self, "part") and self.part is part
