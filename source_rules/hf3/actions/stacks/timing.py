"""When a free action may be taken (G)."""

from kg.rules import Facts, Rules, at_issue, change, fact
from source_rules.hf3.actions.terms import Moment


class FreeAction(Facts):
    moment: Moment = fact(
        "When is it done?",
        "Own-turn is any time in your turn outside a move or a combat, before or after operations.",
        usually=Moment.OWN_TURN,
    )
    down_to_two_outposts: bool = fact(
        "Is it done as another player's turn ends, to get back to two Outposts?",
        "After a deal or a lost Freighter left you with more.",
        usually=False,
    )


in_turn: Rules[FreeAction] = Rules()


@in_turn.forbid("G Free Actions", "F Player Turn")
def out_of_turn(m: FreeAction) -> bool:
    """Free actions are taken only on your own turn."""
    return m.moment is Moment.OPPONENTS_TURN


@out_of_turn.unless("G1.2 Create Rocket/Outpost")
def tidies_outposts(m: FreeAction) -> bool:
    """With more than two Outposts as another's turn ends, you take free actions then to meet the limit."""
    return m.down_to_two_outposts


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


free_action: Rules[FreeAction] = Rules()
free_action.include(in_turn)
free_action.include(between_moves)


@free_action.forbid("G Free Actions", "J2.10 Free Actions and Combat")
def in_combat(m: FreeAction) -> bool:
    """This free action cannot be taken during combat."""
    return m.moment is Moment.DURING_COMBAT
