"""What a game needs to write its rules. docs/rules.md is the guide."""

from kg.judge import (
    Action,
    Facts,
    Gap,
    Rule,
    Rules,
    at_issue,
    change,
    check,
    define,
    fact,
    given,
    in_play,
    stated,
)

__all__ = [
    "Action",
    "Facts",
    "Gap",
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
