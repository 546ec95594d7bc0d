"""Gold beads as money (3B5)."""

from kg.rules import Action, Choice, book, check, define, fact, given, mentioned, normal, rare, stated
from source_rules.hf4.table.player import AtBank, Funds, GoldBeads


class GoldUse(Choice):
    TO_AQUA = "to-aqua"
    FROM_AQUA = "from-aqua"
    PAY = "pay"
    KEEP = "keep"
    PRODUCE = "produce"
    CHANGE_STANDARD = "change-standard"


class Gold(Funds, GoldBeads, AtBank):
    use: GoldUse = fact(
        "What is done with the gold beads?",
        "Changed to or from Aqua; paid in an auction or for FINAO; kept after a trade or "
        "auction; produced at a "
        "Factory; or is your iso-standard to change?",
    )
    ever_had_thruster: bool = normal("Have you ever had a GW or TW thruster?", "It sets your iso-standard.")
    thruster_in_space: bool = normal("Do you have a GW thruster in space now?", "Needed to produce isotope.")
    matching_factory: bool = normal(
        "Is the Factory of that thruster's Spectral Type?", "Needed to produce it."
    )
    replaced_thruster: bool = fact(
        "Have you sold or lost your GW/TW thruster, and then bought a new one?",
        "Only for a change of iso-standard.",
    )
    keeps_givers_standard: bool = rare(
        "Are the beads used as the giver's isotope, not as yours?", "For beads from a trade or an auction."
    )
    price: int = fact("How much Aqua is owed?", "The bid or fee.", range=(0, 99), optional=True)
    stated_value: int = stated("How much Aqua are the beads exchanged for?", (0, 200))
    stated_change: int = stated("How much Aqua comes back as change?", (0, 200))


use_gold = Action(
    "use-gold",
    "Exchange, spend, keep or produce gold beads",
    Gold,
    "3B5 Isotope Monetization",
    phrases=(
        "exchange a gold bead for aqua",
        "buy isotope with 10 aqua",
        "pay for an auction with gold beads",
        "keep the isotope I got in a trade",
        "change my iso-standard",
        "produce isotope fuel without a GW thruster",
    ),
    examples={"Cashing in": {"use": "to-aqua", "gold_beads": 2}},
    assumes={"gold_beads": 1, "aqua": 0},
)
MONEY = (GoldUse.TO_AQUA, GoldUse.FROM_AQUA, GoldUse.PAY)


@use_gold.forbid("3B5 Isotope Monetization")
def no_isotope_source(m: Gold) -> bool:
    """Isotope is made only with a GW thruster in space, at a Factory of its Spectral Type."""
    return m.use is GoldUse.PRODUCE and not (
        m.ever_had_thruster and m.thruster_in_space and m.matching_factory
    )


@use_gold.forbid("3B5b Blue/Gold", "3B5 Isotope Monetization")
def away_from_bank(m: Gold) -> bool:
    """Gold beads are money only at your Bank."""
    return m.use in MONEY and not m.at_bank


@define("3B5b Blue/Gold")
def gold_value(m: Gold) -> int:
    """At your Bank, a gold bead and {aqua_per_bead} Aqua can be exchanged either way."""
    return book.aqua_per_bead * m.gold_beads


@define("3B5b Blue/Gold")
def gold_change(m: Gold) -> int:
    """A gold bead pays {aqua_per_bead} Aqua, and the rest comes back as change."""
    return gold_value(m) + m.aqua - m.price


check(use_gold, "value", "Worth in Aqua", gold_value, shown=lambda m: m.use in MONEY)
check(use_gold, "change", "Change in Aqua", gold_change, shown=lambda m: given(m, "price"))


@use_gold.forbid("3B5b Blue/Gold", because=lambda m: f"That pays {gold_value(m) + m.aqua} of {m.price} Aqua.")
def underpaid(m: Gold) -> bool:
    """The payment must cover the price."""
    return given(m, "price") and gold_change(m) < 0


@use_gold.forbid(
    "3B5b Blue/Gold", because=lambda m: f"That takes {gold_value(m)} Aqua, and you have {m.aqua}."
)
def too_poor_for_gold(m: Gold) -> bool:
    """Each gold bead is bought for {aqua_per_bead} Aqua."""
    return m.use is GoldUse.FROM_AQUA and mentioned(m, "aqua") and m.aqua < gold_value(m)


@use_gold.forbid("3B5c Gold Bead Bank")
def foreign_isotope(m: Gold) -> bool:
    """Beads from a trade or an auction turn into your own iso-standard as they leave your Bank."""
    return m.keeps_givers_standard


@use_gold.allow("3B5c Gold Bead Bank")
def becomes_yours(m: Gold) -> bool:
    """Beads that your Bank receives leave it as your own iso-standard."""
    return m.use is GoldUse.KEEP and m.ever_had_thruster


@use_gold.forbid("3B5d Debasement")
def debased(m: Gold) -> bool:
    """A player who never had a GW/TW thruster holds no gold beads, and changes any to Aqua at once."""
    return not m.ever_had_thruster and m.use in (GoldUse.KEEP, GoldUse.FROM_AQUA, GoldUse.PAY)


@use_gold.forbid("3B5e Iso-Standard")
def standard_fixed(m: Gold) -> bool:
    """An iso-standard changes only when you buy a GW/TW thruster after selling or losing the old one."""
    return m.use is GoldUse.CHANGE_STANDARD and not m.replaced_thruster


use_gold.explain(
    "gold_is_money",
    lambda m: m.use in MONEY,
    "At your Bank, a gold bead is worth {aqua_per_bead} Aqua, in an exchange or a payment.",
    "3B5b Blue/Gold",
)
