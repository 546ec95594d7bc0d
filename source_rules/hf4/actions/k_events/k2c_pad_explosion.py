"""The pad explosion, and the insurance against it (K2c, O5g)."""

from kg.rules import Action, check, count, define, mentioned, normal, rare, stated
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.card import CardKind, Massive, OfKind, Side, Sided
from source_rules.hf4.table.factory import Mobile
from source_rules.hf4.table.laws import Laws, in_force
from source_rules.hf4.table.politics import Politics

IMMUNE = (CardKind.CREW, CardKind.COLONIST, CardKind.ROBOT_COLONIST, CardKind.BERNAL)


class PadExplosion(Massive, OfKind, Sided, Laws, Mobile):
    other_mass: int = count(
        "What is the greatest Mass among your other White-Side patents in LEO?",
        "In any Stack there, Bernals aside. 0 if there is none.",
        30,
    )
    in_leo: bool = normal("Is the card in LEO?", "In your LEO Stack, or any other Stack there.")
    card_lost: bool = normal("Is this the card that is Decommissioned?", "No if you say that it is spared.")
    centrist_delegate: bool = rare("Have you a delegate in centrist?", "For the insurance.")
    stated_insurance: int = stated("How much Aqua is taken as insurance?", (0, 30))


pad_explosion = Action(
    "pad-explosion",
    "Resolve a pad explosion, and its insurance",
    PadExplosion,
    "K2c Pad Explosion",
    phrases=(
        "which card do I lose in a pad explosion",
        "space debris hits my crew or a black card",
        "is my rocket in LEO safe from the pad explosion",
        "collect mishap insurance",
        "give up a lighter card to the explosion",
    ),
    examples={"A lighter card": {"mass": 2, "other_mass": 4}},
    assumes={"politics": Politics.PEACE, "side": Side.WHITE, "card": CardKind.THRUSTER},
)


@define("K2c Pad Explosion")
def safe_from_debris(m: PadExplosion) -> bool:
    """Only cards in LEO are at risk, and never a Crew, Colonist, Bernal, Black-Side or Purple-Side."""
    return not m.in_leo or m.side is not Side.WHITE or m.card in IMMUNE


@pad_explosion.forbid("K2c Pad Explosion")
def immune_card_lost(m: PadExplosion) -> bool:
    """Only cards in LEO are at risk, and never a Crew, Colonist, Bernal, Black-Side or Purple-Side."""
    return m.card_lost and safe_from_debris(m)


@pad_explosion.forbid(
    "K2c Pad Explosion",
    because=lambda m: (
        f"You lose your heaviest card: this one has Mass {m.mass}, and the other {m.other_mass}."
    ),
)
def wrong_card_lost(m: PadExplosion) -> bool:
    """You lose your card of highest Mass in LEO, and choose only in a tie."""
    if safe_from_debris(m):
        return False
    return m.other_mass > 0 and m.mass < m.other_mass if m.card_lost else m.mass > m.other_mass


@pad_explosion.allow("K2c Pad Explosion")
def rightly_lost(m: PadExplosion) -> bool:
    """You lose your White-Side card of highest Mass in LEO. Crew, Colonists and Bernals are immune."""
    return not (immune_card_lost(m) or wrong_card_lost(m))


@define("K2c Pad Explosion")
def mass_lost(m: PadExplosion) -> int:
    """You lose your White-Side card of highest Mass in LEO. Crew, Colonists and Bernals are immune."""
    return m.mass if m.card_lost else 0


pad_explosion.show("mass_lost", "Mass lost", mass_lost, needed=True)


@define("O5g Mishap Insurance")
def insurance(m: PadExplosion) -> int:
    """With a centrist delegate while that Law is active, or by lobbying it, you get the lost card's Mass
    in Aqua."""
    lobbied = mentioned(m, "lobbied") and m.lobbied is Ideology.CENTRIST
    return (
        m.mass if (m.centrist_delegate or lobbied) and m.card_lost and in_force(m, Ideology.CENTRIST) else 0
    )


check(
    pad_explosion,
    "insurance",
    "Insurance in Aqua",
    insurance,
    shown=lambda m: mentioned(m, "centrist_delegate", "lobbied"),
)
