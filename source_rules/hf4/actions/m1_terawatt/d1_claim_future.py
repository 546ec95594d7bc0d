"""Completing a Future (1D1)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.f_postwar.f2_futures import Completion, claim_future_in_conflict
from source_rules.hf4.table.politics import Politics


class FutureClaim(Completion):
    """So far, only the facts that Module 3 reads."""


claim_future = Action(
    "claim-future",
    "Complete a Future",
    FutureClaim,
    "3F2 Futures & Combat",
    phrases=(
        "complete a casus belli future",
        "does secession start the war",
        "claim the footfall future",
        "finish new venus with a comet",
        "a second casus belli",
        "claim a future star",
    ),
    examples={"Secession": {"future": "secession"}},
    scope="What each Future itself requires is in Module 1 (1D).",
    assumes={"politics": Politics.PEACE, "bribe_paid": True},
)
claim_future.include(claim_future_in_conflict)
