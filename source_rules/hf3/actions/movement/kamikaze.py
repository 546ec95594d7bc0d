"""What a kamikaze run must promise (J4.3). Its benefits are beside the rules that they relax."""

from kg.judge import Rules, at_issue
from source_rules.hf3.actions.movement.crossing import Visitor
from source_rules.hf3.actions.movement.spacecraft import Piece
from source_rules.hf3.actions.terms import Government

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
