"""What a player can say about a deal (D)."""

from enum import StrEnum

from kg.rules import fact, stated
from source_rules.hf3.actions.money import Purse
from source_rules.hf3.actions.operations.colonist_limit import (
    Household,
)
from source_rules.hf3.actions.politics import Privileges
from source_rules.hf3.actions.terms import Card, Moment


class Item(StrEnum):
    WT = "wt"
    STACK_CARD = "stack-card"
    HAND_CARD = "hand-card"
    CLAIM_DISK = "claim-disk"
    FACTORY = "factory"
    SPACE_COLONY = "space-colony"
    MOBILE_FACTORY = "mobile-factory-off-claim"
    LARGE_CUBE = "large-cube"
    POWERSAT = "powersat"
    CYCLER = "cycler"
    OTHER_PRIVILEGE = "other-privilege"
    PUSH = "push-factory-thrust"
    SOLAR_SUPPORT = "push-factory-support"
    ASSISTANCE = "factory-assisted-landing-or-lift-off"
    FACTORY_REFUEL = "factory-refuel"
    LAB = "lab-for-promotion"
    MARKET = "bernal-for-free-market"
    PRODUCTION = "factory-for-et-production"
    DIRTSIDE = "factory-as-dirtside"
    FUTURE = "component-for-a-future"
    PROMISE = "promise"


PIECES = (Item.CLAIM_DISK, Item.FACTORY, Item.SPACE_COLONY)
CARDS = (Item.STACK_CARD, Item.HAND_CARD)
GOODS = (Item.WT, *CARDS, *PIECES)


class Spare(StrEnum):
    IN_SUPPLY = "in-supply"
    NONE = "none"
    FREED_ON_OWN_TURN = "freed-on-own-turn"
    FREED_OUT_OF_TURN = "freed-out-of-turn"


class Promise(StrEnum):
    KEPT = "kept"
    BROKEN_SAME_TURN = "broken-same-turn"
    BROKEN_LATER_TURN = "broken-later-turn"


class Receiver(Household):
    has_gw_thruster: bool = fact(
        "Do they have a GW Thruster in play?", "Either side counts.", usually=False, module="gw-thruster"
    )
    spare_piece: Spare = fact(
        "Do they have the disks, cubes or domes to replace yours?",
        "A piece is freed by decommissioning it from the map, or by a cube swap. Own turn is the receiver's.",
        usually=Spare.IN_SUPPLY,
    )


class Trade(Purse, Privileges):
    item: Item = fact(
        "What do you give or lend?",
        "You are the giver. Check each item of a deal on its own. A factory is on a claim.",
    )
    card: Card = fact("What kind of card is it?", "If a card changes hands.", usually=Card.THRUSTER)
    amount: int = stated("How many WT are given?", (0, 999))
    moment: Moment = fact("When does it change hands?", "Seen from the giver.", usually=Moment.OWN_TURN)
    permission: bool = fact("Do both players agree?", "A deal needs both.", usually=True)
    promise: Promise = fact(
        "Is a promise in the deal broken?",
        "Same-turn means that it could be carried out in the turn in which the deal was made.",
        usually=Promise.KEPT,
    )
    colocated: bool = fact(
        "Does the card stay on its space?",
        "Yes if it joins a stack on the same space, or starts a new Outpost there.",
        usually=True,
    )
    crew_serves_receiver: bool = fact(
        "Does the other player take control of your Crew, or benefit from it?",
        "Such as by using its operation, thruster or ISRU. Merely carrying it does not count.",
        usually=False,
    )
    other_isotope: bool = fact(
        "Is it isotope of another letter than the receiver's GW Thruster in play?",
        "Compare the letter of the site that made it.",
        usually=False,
        module="gw-thruster",
    )
    just_traded: bool = fact(
        "Was this card traded from a hand since its original owner's last turn began?",
        "Say no once that player's next turn has started.",
        usually=False,
    )
    rest_of_pile_kept: bool = fact(
        "Do you keep a piece of yours that lies above or below the traded one?",
        "A dome sits on a cube, and a cube on a claim disk. Other players' pieces do not count.",
        usually=False,
    )
    pushable: bool = fact("Does the thruster to be pushed show the push icon?", "See its card.", usually=True)
    push_factory: bool = fact(
        "Is your lent factory on Mercury, Venus or Io?", "Those sites show the push icon.", usually=True
    )
    receiver: Receiver = fact("The other player (answer as if you were they)")

    def hands_over(self, *cards: Card) -> bool:
        return self.item is Item.STACK_CARD and self.card in cards
