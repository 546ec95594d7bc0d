"""The Promote operation, and keeping a Bernal promoted (I13)."""

from kg.rules import Action, Choice, Rules, at_issue, change, fact, normal, option, rare
from source_rules.hf3.table.card import COLONISTS, Card, Patent
from source_rules.hf3.table.felonies import Felony, felony_rules
from source_rules.hf3.table.lab import Facility, Lab, serves_as_lab
from source_rules.hf3.table.modules import BERNAL_MODULE
from source_rules.hf3.table.performer import ScienceOperation, operation
from source_rules.hf3.table.player import Opponent, Player
from source_rules.hf3.table.politics import Politics
from source_rules.hf3.table.supports import Equipment, Lack, missing_support
from source_rules.high_frontier import Color, Owner, Zone

LAB_CARDS = (Card.FREIGHTER, Card.GW_THRUSTER, *COLONISTS)


class Beam(Choice):
    NONE = "none"
    OWN = "own"
    LENT = "lent"
    REFUSED = option("opponents-without-consent", "Opponent's without consent")


class BernalSupport(Equipment, Politics):
    push_factory: Beam = fact(
        "Does a factory on Mercury, Venus or Io beam power to the Bernal?",
        "It matters for solar supports. An opponent may lend theirs, and withdraw it on a later turn.",
        usually=Beam.NONE,
        module=BERNAL_MODULE,
    )
    magnetoshell: bool = rare(
        "Is the Magnetoshell Plasma Parachute in the Bernal's support chain?",
        "That is a generator.",
        module=BERNAL_MODULE,
    )


class Promotion(ScienceOperation, BernalSupport, Felony):
    card: Card = Patent.card
    lab: Lab = fact("The Lab, for any card but a Bernal")
    at_lab: bool = normal(
        "Is the card on the Lab's own space?", "A Bernal Lab is the Bernal, not its Dirtside."
    )
    permission: bool = Opponent.permission
    has_dirtside: bool = Player.has_dirtside
    in_hand: bool = rare("Is the card in your hand?", "And so not in play.")
    already_promoted: bool = rare("Is the card purple side up already?", "Before this operation.")
    cards_promoted: int = fact(
        "How many cards are promoted?", "In this one operation.", range=(1, 9), usually=1
    )


class Upkeep(BernalSupport):
    swapped_in_transfer: bool = rare(
        "Is the support replaced within one Cargo Transfer?",
        "So that another is in place when that free action ends.",
    )
    ersatz: bool = rare("Is it your Ersatz-Bernal?", "The second cylinder.")


promote = Action(
    "promote",
    "Promote a card to its purple side",
    Promotion,
    "I13 Promote Operation",
    phrases=(
        "promote a card",
        "flip my freighter to its purple side",
        "promote my Bernal",
        "upgrade a colonist at a lab",
        "promote at an opponent's lab",
        "does this count as a lab",
        "turn a GW thruster into a TW thruster",
    ),
    examples={
        "At an ordinary science site": {"card": "colonist", "lab": {"kind": "factory", "science": "science"}}
    },
    asks=("card", "bernal_at_home"),
)
keep_promoted = Action(
    "keep-bernal-promoted",
    "Keep a Bernal promoted",
    Upkeep,
    "I13.2.1 Support Requirement and Depromotion",
    phrases=(
        "does my Bernal stay promoted",
        "my Bernal lost its generator",
        "depromote a Bernal",
        "solar support for a Bernal in the Ceres zone",
        "swap the support of a promoted Bernal",
        "keep a solar Bernal running with a push factory",
    ),
    examples={
        "Solar power at Ceres": {
            "missing_support": "none",
            "solar_powered": True,
            "zone": "ceres",
            "player": "red",
        }
    },
    asks=("missing_support",),
    scope="Illegal here means that the Bernal turns back to its white side.",
)


@promote.forbid("I13 Promote Operation")
def no_purple_side(m: Promotion) -> bool:
    """Only Bernals, Freighters, GW Thrusters and Colonists have a purple side."""
    return m.card not in (*LAB_CARDS, Card.BERNAL)


@promote.forbid("I13 Promote Operation")
def not_one_card_in_play(m: Promotion) -> bool:
    """One operation promotes one card, which must be in play."""
    return m.in_hand or m.cards_promoted > 1


in_lab = promote.only(lambda m: m.card in LAB_CARDS)


@in_lab.allow("I13.1.2 Using Opponent's Labs", "D10 Promotion Operation")
def lab_lent(m: Promotion) -> bool:
    """An opponent's Lab may be used with their consent."""
    return m.lab.owner is Owner.OPPONENT and m.permission


@in_lab.allow("I13.1 Freighter, GW Thruster, & Colonist Promotion", "I13.1.1 Labs")
def promoted_in_lab(m: Promotion) -> bool:
    """A Freighter, GW Thruster or Colonist is promoted at a Lab, whatever the letters."""
    return m.at_lab and not not_a_lab(m) and m.lab.owner is Owner.YOU


@in_lab.allow("K4.1 Non-Operational Allowances")
def promoted_unsupported(m: Promotion) -> bool:
    """A card other than a Bernal need not be operational to be promoted."""
    return missing_support(m) is not Lack.NONE


@in_lab.forbid("I13.1.1 Labs", "I13.1 Freighter, GW Thruster, & Colonist Promotion")
def not_a_lab(m: Promotion) -> bool:
    """It takes a Lab: a factory on a TNO science site, or a promoted Bernal with a science Dirtside."""
    barren = at_issue(m, "has_dirtside") and not m.has_dirtside
    own_bernal = barren and m.lab.kind is Facility.BERNAL and m.lab.owner is Owner.YOU
    return own_bernal or not serves_as_lab(m, m.lab)


@in_lab.forbid("I13.1 Freighter, GW Thruster, & Colonist Promotion", "I13.1.1 Labs", "O2 Bernal Labs")
def away_from_the_lab(m: Promotion) -> bool:
    """The card must be on the Lab's space, and a Bernal's Dirtside is not the Lab."""
    return not m.at_lab


def hijacks(m: Promotion) -> bool:
    return m.lab.owner is Owner.OPPONENT and not m.permission


@in_lab.forbid("I13.1.2 Using Opponent's Labs", "D10 Promotion Operation", "B6.2 Humans Prevent")
def inhabited_lab_hijacked(m: Promotion) -> bool:
    """A Lab that is a Bernal or a Space Colony is human, so it cannot be hijacked."""
    colony = m.lab.kind is Facility.SPACE_COLONY and m.opponent_objects
    return hijacks(m) and (colony or m.lab.kind in (Facility.BERNAL, Facility.ERSATZ_BERNAL))


in_lab.include(
    felony_rules("Using an opponent's Lab without consent", "I13.1.2 Using Opponent's Labs"), when=hijacks
)


@in_lab.remedy("D10 Promotion Operation")
def ask_the_owner(m: Promotion) -> dict[str, object] | None:
    """Get the owner's consent."""
    return change(m, permission=True) if hijacks(m) else None


bernal = promote.only(lambda m: m.card is Card.BERNAL)


@bernal.allow("I13.2 Bernal Promotion")
def bernal_promoted(m: Promotion) -> bool:
    """A supported Bernal is promoted in its starting orbit or with a Dirtside, and needs no Lab."""
    return not bernal_adrift(m)


@promote.forbid("I13 Promote Operation")
def promoted_already(m: Promotion) -> bool:
    """A card that is purple side up cannot be promoted again."""
    return m.already_promoted or (m.card is Card.BERNAL and m.bernal_promoted)


@bernal.forbid("I13.2 Bernal Promotion")
def bernal_adrift(m: Promotion) -> bool:
    """A Bernal is promoted only in its starting orbit or with a Dirtside."""
    return not m.bernal_at_home and not m.has_dirtside


@keep_promoted.forbid("R3 Bernal Module")
def no_bernal_to_keep(m: Upkeep) -> bool:
    """Without the Bernal module there are no Bernals."""
    return True


supported: Rules[BernalSupport] = Rules()
bernal.include(supported)
keep_promoted.include(supported, when=lambda m: not m.ersatz)


@supported.allow("I13.2.2 Hampered Solar Supports")
def bright_enough(m: BernalSupport) -> bool:
    """A Bernal's solar supports work as far out as the Mars zone."""
    return m.solar_powered and not m.zone.beyond(Zone.MARS)


@supported.forbid("I13.2.1 Support Requirement and Depromotion")
def bernal_unsupported(m: BernalSupport) -> bool:
    """A Bernal is promoted only while its stack holds an operational support of the type shown."""
    return missing_support(m) is not Lack.NONE


@supported.forbid("Q2.6.1 Magnetoshell Plasma Parachute")
def magnetoshell_supports(m: BernalSupport) -> bool:
    """The Magnetoshell Plasma Parachute cannot support a Bernal."""
    return m.magnetoshell


@supported.forbid("I13.2.2 Hampered Solar Supports", "I13.2.1 Support Requirement and Depromotion")
def too_dim(m: BernalSupport) -> bool:
    """A Bernal's solar supports fail from the Ceres zone outwards."""
    return m.solar_powered and m.zone.beyond(Zone.MARS)


@too_dim.unless("I13.2.2.1 Push Factory Exception", "D7 Push Factory for Thrust and Support")
def beamed_sunlight(m: BernalSupport) -> bool:
    """With a push factory, yours or lent, a Bernal's solar supports work as far as the Saturn zone."""
    return m.push_factory in (Beam.OWN, Beam.LENT) and not m.zone.beyond(Zone.SATURN)


@too_dim.unless("Q2.9.2 Unionist People's Bernal")
def peoples_bernal(m: BernalSupport) -> bool:
    """Green's Bernal can use solar supports in every zone."""
    return m.player is Color.GREEN


@keep_promoted.allow("I13.2.3 Cargo Swap Clarification")
def support_exchanged(m: Upkeep) -> bool:
    """A Bernal stays promoted if it has a support when the Cargo Transfer ends."""
    return m.swapped_in_transfer


@bernal_unsupported.unless("I13.2.3 Cargo Swap Clarification")
def gap_within_a_transfer(m: BernalSupport) -> bool:
    """Being without a support in the middle of one Cargo Transfer does no harm."""
    return isinstance(m, Upkeep) and m.swapped_in_transfer


@keep_promoted.allow("Q2.9.1 Ersatz-Bernals", "B5 Ersatz Bernal")
def ersatz_needs_nothing(m: Upkeep) -> bool:
    """An Ersatz-Bernal is always promoted."""
    return m.ersatz


promote.include(operation)
