"""Claiming a Venture, and what each one gives (M2)."""

from enum import StrEnum

from kg.rules import Action, Facts, book, check, count, define, fact, given, mentioned, normal, rare, stated
from source_rules.hf3.actions.m_glories.m0_claiming import Award, award, orange_side_up
from source_rules.hf3.table.modules import FREIGHTER_MODULE, orange_ability
from source_rules.hf3.table.player import Purse, funds, money_at_issue
from source_rules.hf3.table.politics import LAWLESS, Politics
from source_rules.high_frontier import Government, Spectral


class Venture(StrEnum):
    PRINTING = "space-3d-printing"
    ELEVATOR = "space-elevator"
    PHARMACY = "space-pharmacy"
    TOURISM = "space-tourism"


PREREQUISITES = {
    Venture.PRINTING: ("M2.2 Space 3D Printing Venture", Spectral.M),
    Venture.ELEVATOR: ("M2.3 Space Elevator Venture", Spectral.C),
    Venture.PHARMACY: ("M2.4 Space Pharmacy Venture", Spectral.S),
    Venture.TOURISM: ("M2.5 Space Tourism Venture", Spectral.V),
}


class Bid(Purse, Award):
    venture: Venture = fact(
        "Which Venture is claimed?", "3D Printing is M, Elevator C, Pharmacy S, Tourism V."
    )
    claims: int = fact(
        "How many claims do you have now on sites of that Venture's letter?",
        "With or without factories. Or list the letters of all your claims.",
        range=(0, 9),
        instead_of=("claim_letters",),
        words=("claims",),
    )
    claim_letters: list[Spectral] = fact("Which letter does each of your claimed sites have?", "One each.")
    earlier_claims: int = count(
        "How many such claims did you hold at one time earlier?", "Only if you have since lost some.", 9
    )
    payment_deferred: bool = rare(
        "Do you only set the card aside, to pay for it later?", "It gives nothing until then."
    )
    paid: int = stated("How many WT are paid for it?", (0, 99), words=("pay", "pays"))


claim_venture = Action(
    "claim-venture",
    "Claim a Venture",
    Bid,
    "M2 Ventures",
    phrases=(
        "claim a venture card",
        "take Space Tourism with three V claims",
        "claim the Space Elevator with my C sites",
        "buy Space Pharmacy or 3D Printing",
        "pay for a venture later",
        "claim a venture after losing one of the claims",
        "take a venture that another player qualified for first",
    ),
    examples={"Three C claims for the Elevator": {"venture": "space-elevator", "claims": 3}},
)
claim_venture.include(award)
orange = claim_venture.only(lambda m: orange_side_up(m))


@define("M2.1 Ventures in General")
def claims_listed(m: Bid) -> int:
    """Only claims on sites of the Venture's letter count."""
    return list(m.claim_letters).count(PREREQUISITES[m.venture][1])


def claims_now(m: Bid) -> int:
    return m.claims if given(m, "claims") and not mentioned(m, "claim_letters") else claims_listed(m)


@claim_venture.impossible
def claims_miscounted(m: Bid) -> bool:
    """The claims that count are those listed with the Venture's letter."""
    return mentioned(m, "claims") and mentioned(m, "claim_letters") and m.claims != claims_listed(m)


def owing(m: Bid) -> str:
    return " The card waits for you, and gives nothing until you pay." if m.payment_deferred else ""


def require(venture: Venture, clause: str, letter: Spectral) -> None:
    rules = orange.only(lambda m: m.venture is venture)

    def terms() -> str:
        return f"It takes claims on {book['venture_claims', venture]} {letter} sites"

    @rules.allow(
        clause,
        "G9 Claim Glory or Venture",
        "M2.1 Ventures in General",
        because=lambda m: (
            f"{terms()} and {book.venture_price} WT, and you were the first to have those claims.{owing(m)}"
        ),
    )
    def first_there(m: Bid) -> bool:
        """The first player to hold the claims may take the Venture."""
        return not too_few_claims(m) and not m.opponent_first

    @rules.forbid(clause, because=lambda m: f"{terms()}, and you have {claims_now(m)}.")
    def too_few_claims(m: Bid) -> bool:
        """A Venture needs its number of claims on sites of its letter."""
        return claims_now(m) < book["venture_claims", venture] and not held_earlier(m)

    @rules.allow("M2.1 Ventures in General")
    def held_earlier(m: Bid) -> bool:
        """Once you were first to hold the claims, losing them does not cost you the Venture."""
        return m.earlier_claims >= book["venture_claims", venture]

    @rules.forbid("M2.1 Ventures in General", clause)
    def second_there(m: Bid) -> bool:
        """Only the first player to hold the claims can ever take the Venture, paid for yet or not."""
        return m.opponent_first


for name, prerequisite in PREREQUISITES.items():
    require(name, *prerequisite)


@define("M2.1 Ventures in General")
def price(m: Bid) -> int:
    """A Venture costs {venture_price} WT, which you may put off paying."""
    return 0 if m.payment_deferred else book.venture_price


check(claim_venture, "cost", "Cost (WT)", price, says="The Venture costs {} WT now")


@claim_venture.forbid(
    "M2.1 Ventures in General",
    because=lambda m: f"It costs {book.venture_price} WT, and you have {funds(m)}.",
)
def cannot_pay(m: Bid) -> bool:
    """You must be able to pay for the Venture."""
    return money_at_issue(m) and funds(m) < price(m)


class Earnings(Facts):
    ventures: list[Venture] = fact("Which Ventures do you hold?", "List the cards in front of you.")
    unpaid: list[Venture] = fact("Which of them are not yet paid for?", "They lie sideways.", usually=())
    et_productions: int = fact(
        "How many ET Production operations did you perform this turn?", "Count each.", range=(0, 9)
    )
    digital_swaps: int = count(
        "How many Digital Swap operations did you perform this turn?",
        "Count each.",
        9,
        module=FREIGHTER_MODULE,
    )
    researched: bool = fact(
        "Did you perform a Research operation this turn?", "A Recruit, or bidding in an auction, is not one."
    )
    politics: Government = Politics.politics
    end_of_turn: bool = normal("Is it collected at the end of your own turn?", "Not earlier.")
    stated_income: int = stated("How many WT are collected?", (0, 99), words=("collect", "takes"))

    def holds(self, venture: Venture) -> bool:
        return venture in self.ventures and venture not in self.unpaid


collect = Action(
    "venture-income",
    "Collect a Venture's WT",
    Earnings,
    "M2.1 Ventures in General",
    phrases=(
        "collect my venture income at the end of the turn",
        "does Space Tourism pay during anarchy",
        "Space Pharmacy WT after a research",
        "3D Printing bonus for each ET production",
        "get WT from a venture I have not paid for",
        "how much do my ventures earn",
    ),
    examples={"Tourism in War": {"ventures": ["space-tourism"], "politics": "war", "stated_income": 1}},
    asks=("politics",),
)
collect.include(orange_ability)
paying = collect.only(lambda m: orange_side_up(m))


@define("M2.1 Ventures in General")
def income(m: Earnings) -> int:
    """Each Venture that is claimed and paid for gives its ability."""
    return 0


@income.plus("M2.2 Space 3D Printing Venture")
def printing(m: Earnings) -> int:
    """Space 3D Printing pays {venture_income} WT for each ET Production and Digital Swap of the turn."""
    return book.venture_income * (m.et_productions + m.digital_swaps) if m.holds(Venture.PRINTING) else 0


@income.plus("M2.4 Space Pharmacy Venture")
def pharmacy(m: Earnings) -> int:
    """Space Pharmacy pays {venture_income} WT in a turn in which you performed Research."""
    return book.venture_income * (m.holds(Venture.PHARMACY) and m.researched)


@income.plus("M2.5 Space Tourism Venture")
def tourism(m: Earnings) -> int:
    """Space Tourism pays {venture_income} WT a turn, except in Anarchy and War."""
    return book.venture_income * (m.holds(Venture.TOURISM) and m.politics not in LAWLESS)


@paying.allow("M2.2 Space 3D Printing Venture")
def printing_in_question(m: Earnings) -> bool:
    """Space 3D Printing pays {venture_income} WT for each ET Production and Digital Swap of the turn."""
    return m.holds(Venture.PRINTING)


@paying.allow("M2.4 Space Pharmacy Venture")
def pharmacy_in_question(m: Earnings) -> bool:
    """Space Pharmacy pays {venture_income} WT in a turn  with a Research, and not for a Recruit."""
    return m.holds(Venture.PHARMACY)


@paying.allow("M2.5 Space Tourism Venture")
def tourism_in_question(m: Earnings) -> bool:
    """Space Tourism pays {venture_income} WT a turn, except in Anarchy and War."""
    return m.holds(Venture.TOURISM)


check(paying, "income", "WT collected", income, says="Your Ventures pay {} WT", needed=True)


DRY_SPELLS = {
    Venture.PRINTING: "Space 3D Printing pays only for an ET Production or a Digital Swap.",
    Venture.ELEVATOR: "The Space Elevator gives no WT.",
    Venture.PHARMACY: "Space Pharmacy pays only in a turn in which you performed Research.",
    Venture.TOURISM: "Space Tourism does not pay in Anarchy or War.",
}


def why_nothing(m: Earnings) -> str:
    causes = (DRY_SPELLS[it] if m.holds(it) else "An unpaid Venture gives nothing." for it in m.ventures)
    return " ".join(["Your Ventures pay nothing this turn.", *dict.fromkeys(causes)])


@paying.forbid("M2.1 Ventures in General", because=why_nothing)
def nothing_to_collect(m: Earnings) -> bool:
    """Your Ventures pay nothing this turn."""
    return not given(m, "stated_income") and income(m) == 0


@paying.forbid("M2 Ventures")
def collected_early(m: Earnings) -> bool:
    """Ventures pay at the end of your own turn."""
    return not m.end_of_turn
