"""Counting therms (K5.1 to K5.5)."""

from kg.rules import Action, book, change, check, define, mentioned
from source_rules.hf3.actions.k_supports.k5_cooling_facts import Cooling, Occasion

cool = Action(
    "cool-card",
    "Cool a card: count the therms",
    Cooling,
    "K4 Operational Cards",
    phrases=(
        "do I have enough therms",
        "share one radiator between two cards",
        "use a radiator for the move and again for prospecting",
        "cool my robonaut twice in a turn",
        "afterburner cooling",
        "open-cycle cooling for a missile robonaut",
        "save unused therms for next turn",
        "lose a radiator in the middle of a move",
        "cool my promoted Bernal and a thruster",
        "combine two radiators",
    ),
    examples={"A second use": {"therms_needed": 2, "radiator_therms": 3, "spent_outside_movement": 2}},
)


@define("K5.2.1 Cooling Each Use", "K5.2 Therm Assignment")
def therms_required(m: Cooling) -> int:
    """A card and its supports are cooled again each time that it is used."""
    return m.therms_needed * m.uses


@therms_required.unless("K5.4.2 Industrialization Exception", "I10.4 Radiator and Cooling Exception")
def night_is_cold(m: Cooling) -> bool:
    """No card needs cooling to Industrialize."""
    return m.occasion is Occasion.INDUSTRIALIZE


@define("K5.1 Therm Production", "K5.6 Radiators")
def radiator_stock(m: Cooling) -> int:
    """Each radiator makes its therms once a turn, and again if it re-enters play."""
    return m.radiator_therms + m.replayed_therms


@radiator_stock.plus("K5.1.1 Radiator Flip")
def flipped(m: Cooling) -> int:
    """A radiator that flips to light loses the difference between its sides."""
    return -m.flipped_therms


@radiator_stock.plus("K5.2.1 Cooling Each Use", "K5.1 Therm Production", "K3.3 Sharing Supports")
def already_spent(m: Cooling) -> int:
    """A therm that was spent earlier in the turn is gone."""
    return -m.spent_outside_movement


@radiator_stock.plus("K5.4.1 Promoted Bernals", "K5.1 Therm Production")
def bernal_upkeep(m: Cooling) -> int:
    """A promoted Bernal's supports take their therms at the start of every turn."""
    return -m.spent_on_bernal


@already_spent.unless("K5.3 Cooling During Movement", "K5.3.1 Movement Therms")
def fresh_for_the_move(m: Cooling) -> bool:
    """For a move, every radiator makes its full therms again."""
    return m.in_movement()


bernal_upkeep.yields_to(fresh_for_the_move)


@radiator_stock.plus("K5.4.3 Losing Therms Mid-Use")
def lost(m: Cooling) -> int:
    """A radiator that leaves takes its therms along, and those that remain must cover the card."""
    return -m.lost_therms


@radiator_stock.plus(
    "K5.2.3 Radiators in the Support Chain", "K5.4.3 Losing Therms Mid-Use", "K3.4 Support Chains"
)
def outside_the_chain(m: Cooling) -> int:
    """A radiator that gave no therm at the start of a move is outside the chain, and cannot join it."""
    return -m.unassigned_therms if m.in_movement() else 0


@define("K5.1 Therm Production")
def therms_available(m: Cooling) -> int:
    """The therms at hand are those that the stack's radiators have left."""
    return max(radiator_stock(m), 0)


@therms_available.plus("K5.5 Afterburner Cooling", "H3.1.1 Afterburn")
def afterburn_therm(m: Cooling) -> int:
    """An afterburn, even a GW Thruster's, gives {afterburn_therms} therm in the move and again outside it."""
    return book.afterburn_therms if m.afterburned else 0


@afterburn_therm.unless("K5.5 Afterburner Cooling")
def afterburn_out_of_reach(m: Cooling) -> bool:
    """An afterburn cools only its thruster's chain."""
    return not m.in_thruster_chain


@afterburn_therm.unless("K5.5 Afterburner Cooling")
def afterburner_dead(m: Cooling) -> bool:
    """An afterburn's therm can be used only while its thruster is still operational.
    This is the editors' own addition."""
    return not m.thruster_operational


@define("K5.2 Therm Assignment")
def therms_left(m: Cooling) -> int:
    """Therms that are not spent remain for the rest of the turn, or of the move."""
    return max(therms_available(m) - therms_required(m), 0)


check(cool, "therms_required", "Therms needed", therms_required, says="The therms needed come to {}")
check(cool, "therms_available", "Therms available", therms_available, says="The therms available come to {}")
cool.show("therms_left", "Therms left", therms_left)


def tally(m: Cooling) -> str:
    return f"Cooling needed: {therms_required(m)}. Cooling available: {therms_available(m)}."


@cool.impossible
def therms_from_nothing(m: Cooling) -> bool:
    """With no radiator in the stack, radiators show no therms."""
    told = mentioned(m, "radiators") and mentioned(m, "radiator_therms")
    return told and m.radiators == 0 and m.radiator_therms > 0


@cool.forbid("H1.2 No Double Moves")
def cooled_for_two_moves(m: Cooling) -> bool:
    """A radiator flies, and so cools a move, only once in a round."""
    return m.in_movement() and m.uses > 1


@cool.forbid("K5.1 Therm Production")
def therms_hoarded(m: Cooling) -> bool:
    """Therms do not carry over between turns, and cool only cards in their radiator's stack."""
    return (m.saved_therms > 0 or m.other_stack_therms > 0) and overheats(m)


@cool.forbid("K5.3.1 Movement Therms", "K5.3 Cooling During Movement")
def pools_mixed(m: Cooling) -> bool:
    """A move's therms are never combined with those of the rest of the turn."""
    return m.borrowed_therms > 0 and overheats(m)


bernal = cool.only(lambda m: m.occasion is Occasion.PROMOTED_BERNAL)


@bernal.forbid("K5.4.1 Promoted Bernals", "I13.2.1 Support Requirement")
def bernal_overheats(m: Cooling) -> bool:
    """A promoted Bernal whose supports are not cooled at the start of a turn is depromoted."""
    return overheats(m)


@cool.forbid("K5.2.1 Cooling Each Use", "K5 Cooling", "K4 Operational Cards", because=tally)
def overheats(m: Cooling) -> bool:
    """Each use of a card spends its therms from radiators in its own stack."""
    return therms_required(m) > therms_available(m)


@cool.forbid("K5.3.1 Movement Therms")
def passenger_cooled(m: Cooling) -> bool:
    """A move's therms cool only the activated thruster and its support chain."""
    return m.in_movement() and not m.in_thruster_chain


@cool.remedy("K5.5 Afterburner Cooling")
def afterburn(m: Cooling) -> dict[str, object] | None:
    """If the thruster can afterburn, do so for one more therm."""
    return change(m, afterburned=True) if m.in_movement() and not m.afterburned else None


@cool.allow("K5.5 Afterburner Cooling")
def open_cycle(m: Cooling) -> bool:
    """An afterburn gives its thruster's chain one therm in the move, and one more outside it."""
    return afterburn_therm(m) > 0


@cool.allow("K5.4.3 Losing Therms Mid-Use")
def loss_covered(m: Cooling) -> bool:
    """The radiators that remain in the chain may cover for a lost one with their unspent therms."""
    return m.lost_therms > 0 and not overheats(m)


@cool.allow("K5.1.1 Radiator Flip", "K5.4.3 Losing Therms Mid-Use")
def flip_survived(m: Cooling) -> bool:
    """A radiator that flips to light loses the difference between its sides, and keeps the rest."""
    return m.flipped_therms > 0 and not overheats(m)


@cool.allow("K5.1 Therm Production")
def fresh_set(m: Cooling) -> bool:
    """A radiator that leaves play and comes back makes a new set of therms."""
    return m.replayed_therms > 0


@cool.allow("K5.3 Cooling During Movement", "K5.3.1 Movement Therms")
def move_counted_apart(m: Cooling) -> bool:
    """A move has therms of its own, so a radiator can cool it and something else in the same turn."""
    return m.in_movement() or m.spent_on_movement > 0


@bernal.allow("K5.4.1 Promoted Bernals")
def bernal_cooled(m: Cooling) -> bool:
    """A promoted Bernal stays promoted while its supports get their therms each turn."""
    return not overheats(m)


@cool.allow("K5.2.1 Cooling Each Use", "K5.2.2 Splitting and Pooling Therms", because=tally)
def cooled(m: Cooling) -> bool:
    """Therms may be split between cards and pooled from several radiators, so long as there are enough."""
    return not overheats(m)


@cool.allow("K3.4.1 Necessary Parts Only", "K5.2.3 Radiators in the Support Chain")
def radiators_pooled(m: Cooling) -> bool:
    """Several radiators may cool one card, and each that gives a therm joins its support chain."""
    return m.radiators > 1


@cool.allow("Q2.8.2 Magnetocaloric Refrigerator")
def cools_its_own_supports(m: Cooling) -> bool:
    """The Magnetocaloric Refrigerator may cool the supports that power it."""
    return m.refrigerator


@cool.allow("R1 Support Module")
def no_cooling_needed(m: Cooling) -> bool:
    """Without the Support module no card needs cooling."""
    return True
