"""What a site asks of a spacecraft, and what a kamikaze run must promise (J4.3)."""

from kg.judge import Rules, at_issue, fact
from source_rules.hf3.actions.felonies import Felony
from source_rules.hf3.actions.movement.spacecraft import Piece
from source_rules.hf3.actions.movement.thrust import Thrust
from source_rules.hf3.actions.terms import Government, Sector


class Visitor(Thrust, Felony):
    freighter_promoted: bool = fact(
        "Is your Freighter card promoted?", "It is purple side up.", usually=False, module="freighter"
    )
    sunspot: Sector = fact("In which section is the Sunspot Cycle disk?", "Red, blue or yellow.")
    starship: bool = fact(
        "Is the activated thruster a starship's?",
        "A beehive or a small green triangle is beside it.",
        usually=False,
    )
    kamikaze: bool = fact(
        "Is this a kamikaze run?",
        "You promise to attack on the site, and lose the whole stack after the missile step.",
        usually=False,
        words=("kamikaze",),
        module="combat",
    )
    missile_aboard: bool = fact(
        "Is a card with a missile symbol aboard?", "It is beside the ISRU rating.", module="combat"
    )
    human_aboard: bool = fact(
        "Is a human aboard the spacecraft?", "It matters when you hijack a factory.", usually=False
    )

    def is_mobile_factory(self) -> bool:
        return self.craft is Piece.MOBILE_FACTORY or (
            self.craft is Piece.FREIGHTER and self.freighter_promoted
        )


kamikaze: Rules[Visitor] = Rules()


@kamikaze.forbid("J4.3 Kamikaze Movement")
def bernal_kamikaze(m: Visitor) -> bool:
    """A Bernal cannot make a kamikaze run."""
    return m.kamikaze and m.craft is Piece.BERNAL


@kamikaze.forbid("J4.3 Kamikaze Movement")
def no_missile(m: Visitor) -> bool:
    """A kamikaze needs a missile card aboard, which a Mobile Factory cannot carry."""
    return m.kamikaze and (m.craft is Piece.MOBILE_FACTORY or not m.missile_aboard)


@kamikaze.forbid("J4.3 Kamikaze Movement", "J1.3 War-Time Requirement")
def no_war(m: Visitor) -> bool:
    """A kamikaze must declare combat on the site, and that takes War."""
    return m.kamikaze and at_issue(m, "politics") and m.politics is not Government.WAR


@kamikaze.forbid("R6 Combat Module")
def no_combat(m: Visitor) -> bool:
    """Without the Combat module there are no kamikaze runs."""
    return m.kamikaze
