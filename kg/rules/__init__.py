"""The names with which a game writes its rules. docs/rules.md is the guide."""

from kg.rules.actions import Action, Rules, governs
from kg.rules.choices import Choice, Needs, option
from kg.rules.claims import check, on_request, stated, total
from kg.rules.facts import ASK, Facts, at_issue, change, count, fact, given, mentioned, normal, rare
from kg.rules.parameters import book
from kg.rules.rules import Gap, Rule, define, in_play

__all__ = [
    "ASK",
    "Action",
    "Choice",
    "Facts",
    "Gap",
    "Needs",
    "Rule",
    "Rules",
    "at_issue",
    "book",
    "change",
    "check",
    "count",
    "define",
    "fact",
    "given",
    "governs",
    "in_play",
    "mentioned",
    "normal",
    "on_request",
    "option",
    "rare",
    "stated",
    "total",
]
