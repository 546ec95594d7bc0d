"""What a player can say about a deal (D)."""

from enum import StrEnum

from kg.rules import Choice, fact, normal, option, rare, stated
from source_rules.hf3.table.card import Card, Patent
from source_rules.hf3.table.colonist_limit import Deal, Recipient
from source_rules.hf3.table.modules import BERNAL_MODULE, ENDGAME_MODULE, FREIGHTER_MODULE
from source_rules.hf3.table.player import Opponent, Purse
from source_rules.hf3.table.politics import Privileges
from source_rules.hf3.table.stack import Contents, Exchange
from source_rules.hf3.table.terms import Moment
from source_rules.hf3.table.turn import FreeAction


class Item(Choice):
    WT = option("wt", "WT")
    STACK_CARD = "stack-card"
    HAND_CARD = "hand-card"
    CLAIM_DISK = "claim-disk"
    FACTORY = "factory"
    SPACE_COLONY = "space-colony"
    MOBILE_FACTORY = option("mobile-factory-off-claim", module=FREIGHTER_MODULE)
    LARGE_CUBE = "large-cube"
    POWERSAT = "powersat"
    CYCLER = "cycler"
    OTHER_PRIVILEGE = "other-privilege"
    PUSH = "push-factory-thrust"
    SOLAR_SUPPORT = option("push-factory-support", module=BERNAL_MODULE)
    ASSISTANCE = "factory-assisted-landing-or-lift-off"
    FACTORY_REFUEL = "factory-refuel"
    LAB = "lab-for-promotion"
    MARKET = option("bernal-for-free-market", module=BERNAL_MODULE)
    PRODUCTION = option("factory-for-et-production", "Factory for ET production")
    DIRTSIDE = option("factory-as-dirtside", module=BERNAL_MODULE)
    FUTURE = option("component-for-a-future", module=ENDGAME_MODULE)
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


class Receiver(Recipient):
    spare_piece: Spare = fact(
        "Do they have the disks, cubes or domes to replace yours?",
        "A piece is freed by decommissioning it from the map, or by a cube swap. Own turn is the receiver's.",
        usually=Spare.IN_SUPPLY,
    )


class Trade(Purse, Privileges, Exchange, Deal):
    item: Item = fact(
        "What do you give or lend?",
        "You are the giver. Check each item of a deal on its own. A factory is on a claim.",
    )
    card: Card = Patent.card
    amount: int = stated("How many WT are given?", (0, 999))
    moment: Moment = FreeAction.moment
    permission: bool = Opponent.permission
    promise: Promise = fact(
        "Is a promise in the deal broken?",
        "Same-turn means that it could be carried out in the turn in which the deal was made.",
        usually=Promise.KEPT,
    )
    colocated: bool = Contents.colocated
    crew_serves_receiver: bool = rare(
        "Does the other player take control of your Crew, or benefit from it?",
        "Such as by using its operation, thruster or ISRU. Merely carrying it does not count.",
    )
    just_traded: bool = rare(
        "Was this card traded from a hand since its original owner's last turn began?",
        "Say no once that player's next turn has started.",
    )
    rest_of_pile_kept: bool = rare(
        "Do you keep a piece of yours that lies above or below the traded one?",
        "A dome sits on a cube, and a cube on a claim disk. Other players' pieces do not count.",
    )
    pushable: bool = Patent.pushable
    push_factory: bool = normal(
        "Is your lent factory on Mercury, Venus or Io?", "Those sites show the push icon."
    )
    receiver: Receiver = fact("The other player (answer as if you were they)")

    def hands_over(self, *cards: Card) -> bool:
        return self.item is Item.STACK_CARD and self.card in cards

    def changes_cards(self) -> bool:
        return self.item is Item.STACK_CARD
