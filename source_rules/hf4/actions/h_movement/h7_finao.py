"""Paying to skip a Hazard Roll (H7e)."""

from kg.rules import Action
from source_rules.hf4.actions.h_movement.h7_hazard_roll import Skipping, skipping
from source_rules.hf4.actions.m3_conflict.d_war.d5e_finao import Finao, pay_finao_in_conflict


class FinaoPayment(Finao, Skipping):
    """A payment of FINAO, with what Module 3 adds to it."""


pay_finao = Action(
    "pay-finao",
    "Pay FINAO to skip a hazard roll",
    FinaoPayment,
    "H7e FINAO Exception",
    phrases=(
        "pay FINAO",
        "failure is not an option during the war",
        "pay the programmers to skip a hazard roll",
        "is FINAO doubled",
        "pay for a hazard with a gold bead",
        "avoid the crash roll by paying aqua",
    ),
    examples={
        "Gray pays in gold": {"politics": "war", "player": "gray", "isotope_produced": True, "gold_beads": 1}
    },
)
pay_finao.include(pay_finao_in_conflict)
pay_finao.include(skipping)
