"""Where the turn and the Sunspot Cycle stand, and when a free action may be taken (F, G, L)."""

from kg.rules import ASK, Facts, Rules, at_issue, change, fact, governs, rare
from source_rules.hf3.table.stack import Contents
from source_rules.hf3.table.terms import Moment
from source_rules.high_frontier import Sector


class FreeAction(Facts):
    moment: Moment = fact(
        "When is it done?",
        "Your own turn is any time in it outside a move or a combat, before or after operations.",
        usually=Moment.OWN_TURN,
    )
    down_to_two_outposts: bool = rare(
        "Is it done as another player's turn ends, to get back to two Outposts?",
        "After a deal or a lost Freighter left you with more.",
    )

    def sheds_outposts(self) -> bool:
        """Whether an action of this kind can leave fewer Outposts, or make way for one that does."""
        return False


in_turn: Rules[FreeAction] = Rules()


@in_turn.forbid("G Free Actions", "F Player Turn")
def out_of_turn(m: FreeAction) -> bool:
    """Free actions are taken only on your own turn."""
    return m.moment is Moment.OPPONENTS_TURN


@out_of_turn.unless("G1.2 Create Rocket/Outpost")
def tidies_outposts(m: FreeAction) -> bool:
    """With more than two Outposts as another's turn ends, you take free actions then to meet the limit."""
    return m.down_to_two_outposts and m.sheds_outposts()


@in_turn.allow("G Free Actions", "F Player Turn")
def any_number(m: FreeAction) -> bool:
    """On your turn you may take any number of free actions, in any order."""
    return at_issue(m, "moment") and m.moment is Moment.OWN_TURN


@in_turn.remedy("G Free Actions")
def wait(m: FreeAction) -> dict[str, object] | None:
    """Do it on your own turn, outside any move or combat."""
    return None if m.moment is Moment.OWN_TURN else change(m, moment=Moment.OWN_TURN)


between_moves: Rules[FreeAction] = Rules()


@between_moves.forbid("G Free Actions", "H1.3 No Free Actions")
def in_mid_move(m: FreeAction) -> bool:
    """While a spacecraft is moving, the only free action is Jettison."""
    return m.moment is Moment.DURING_MOVEMENT


outside_combat: Rules[FreeAction] = Rules()


@outside_combat.forbid("G Free Actions", "J2.10 Free Actions and Combat")
def in_combat(m: FreeAction) -> bool:
    """This free action cannot be taken during combat. This is the editors' own addition."""
    return m.moment is Moment.DURING_COMBAT


free_action: Rules[FreeAction] = Rules()
for timing in (in_turn, between_moves, outside_combat):
    free_action.include(timing)


class Drop(FreeAction):
    """A free action that may leave cargo behind as a new Outpost, which is a Jettison by any name."""

    on_lander_burn: bool = Contents.on_lander_burn

    def drops_cargo(self) -> bool:
        raise NotImplementedError


drop = governs(Drop)


@drop.allow("G2 Jettison Cargo/Fuel", "H1.3 No Free Actions", "G Free Actions")
def jettisoned_under_way(m: Drop) -> bool:
    """Leaving cargo behind is a Jettison, the one free action that may be taken during a move."""
    return m.moment is Moment.DURING_MOVEMENT and m.drops_cargo()


@drop.forbid("G2.1 Jettison and Lander Burns", "H5.2 Lander Burns")
def cargo_on_lander_burn(m: Drop) -> bool:
    """Cargo cannot be jettisoned on a Lander Burn. This is the editors' own addition."""
    return m.on_lander_burn and m.drops_cargo()


@drop.remedy("G2.1 Jettison and Lander Burns")
def drop_it_earlier(m: Drop) -> dict[str, object] | None:
    """Jettison on a space before or after the Lander Burn."""
    return change(m, on_lander_burn=False) if cargo_on_lander_burn(m) else None


class SunspotCycle(Facts):
    sunspot: Sector = fact("In which section is the Sunspot Cycle disk?", "Red, blue or yellow.")
    crosses_event_line: bool = rare(
        "Does the Sunspot disk cross an event line?",
        "A red line.",
        follows=lambda said: None if said.rolls_event is None else ASK,
    )
