"""A stack: what it holds, and the cards that may not leave it (G1, J4.3)."""

from kg.rules import ASK, Choice, Facts, Rules, count, fact, governs, normal, option, rare
from kg.rules.facts import Said
from source_rules.hf3.table.modules import BERNAL_MODULE, COLONIST_MODULE, COMBAT_MODULE, FREIGHTER_MODULE
from source_rules.hf3.table.terms import Stack


def craft_implied(said: Said) -> object:
    """Only a Freighter has cargo cards and only a Bernal its own triangle."""
    if said.thruster_on in ("cargo-card", "bernal-card"):
        return Stack.FREIGHTER if said.thruster_on == "cargo-card" else Stack.BERNAL
    return ASK if said.tmp or said.zone_limit or said.fission_gcr_ability else None


class Cargo(Choice):
    CARDS = "cards"
    FFTS = option("ffts", "FFTs")
    TOWED_CUBE = "towed-cube"
    BERNAL_CARD = option("bernal-card", module=BERNAL_MODULE)
    FREIGHTER_CARD = option("freighter-card", module=FREIGHTER_MODULE)


class Contents(Facts):
    craft: Stack = fact(
        "Which spacecraft or stack is it?",
        "A towed cube moves as part of the Rocket or Bernal that tows it.",
        usually=Stack.ROCKET,
        follows=craft_implied,
    )
    cargo_mass: int = fact(
        "What is the total mass of that cargo?",
        "An FFT has mass 1. Leave out a Freighter's own card.",
        range=(0, 60),
        words=("mass",),
    )
    colocated: bool = normal(
        "Is it all on one space?",
        "The cards, cubes and stacks of this move. Adjacent, or in hand, is not enough.",
    )
    humans_aboard: bool = rare(
        "Is a human aboard?",
        "Crew, a human Colonist, an emancipated robot or a Bernal.",
        follows=lambda said: True if said.craft is Stack.BERNAL else None,
    )
    missile_aboard: bool = fact(
        "Is a card with a missile symbol aboard?", "It is beside the ISRU rating.", module="combat"
    )
    keeps_fuel: bool = rare(
        "Does the player keep the fuel that leaves the fuel strip?",
        "Dumped, or in a Rocket that is given up. Say no if it was turned into FFTs first.",
    )
    moves_this_turn: bool = rare("Does the card or spacecraft move this turn?", "Besides this operation.")
    on_lander_burn: bool = rare("Is the spacecraft on a Lander Burn?", "A pink lander.")
    utility_fog: bool = rare(
        "Is the Utility Fog Halbonaut on the space?", "A Colonist card.", module=COLONIST_MODULE
    )
    new_attica: bool = rare(
        "Are the New Attica Secessionists on the space of the combat?", "Anyone's.", module=COLONIST_MODULE
    )


class Kamikaze(Facts):
    kamikaze: bool = rare(
        "Is the stack on a kamikaze run?",
        "It uses kamikaze movement this turn. For anything but the move, say yes once it has reached the "
        "site or its Lander Burns.",
        words=("kamikaze",),
        module=COMBAT_MODULE,
    )


class Exchange(Kamikaze):
    """A move that may put a card into a stack, or take one out, by choice."""

    def changes_cards(self) -> bool:
        return True


@governs(Exchange).forbid("J4.3 Kamikaze Movement")
def kamikaze_stack_opened(m: Exchange) -> bool:
    """No card joins or leaves a kamikaze stack by choice once it descends.
    This is the editors' own addition."""
    return m.kamikaze and m.changes_cards()


class Shipment(Exchange):
    cargo: Cargo = fact(
        "What leaves the stack?",
        "Cards covers Crew, Colonists and patents. Name the Bernal or Freighter card if it is among them.",
        usually=Cargo.CARDS,
    )

    def takes(self, cargo: Cargo) -> bool:
        return self.cargo is cargo


shipment: Rules[Shipment] = Rules()


@shipment.forbid("G1 Cargo Transfer Actions")
def bernal_card_moved(m: Shipment) -> bool:
    """Your Bernal card never leaves the Bernal stack."""
    return m.takes(Cargo.BERNAL_CARD)


@shipment.forbid("G1 Cargo Transfer Actions")
def freighter_card_moved(m: Shipment) -> bool:
    """Your Freighter card cannot be transferred out of its stack, though the whole cube can be towed."""
    return m.takes(Cargo.FREIGHTER_CARD)


class Freighter(Facts):
    load_limit: int = fact(
        "What is the Freighter's load limit?",
        "It is printed on the Freighter card.",
        range=(0, 40),
        words=("load limit",),
        module="freighter",
    )
    load_aboard: int = count(
        "How much mass does the Freighter already carry?",
        "Beforehand. Leave out the Freighter card itself.",
        40,
        module=FREIGHTER_MODULE,
    )
