"""The judge, and the names with which a game writes its rules. docs/rules.md is the guide."""

from kg.judge.claims import check, stated
from kg.judge.facts import Facts, at_issue, change, fact, given
from kg.judge.judge import Judge
from kg.judge.rules import Action, Gap, Rule, Rules, define, in_play

__all__ = [
    "Action",
    "Facts",
    "Gap",
    "Judge",
    "Rule",
    "Rules",
    "at_issue",
    "change",
    "check",
    "define",
    "fact",
    "given",
    "in_play",
    "stated",
]
