"""The judge: it evaluates a move under a game's rules, and explains the result as a ruling."""

from kg.judge.judge import Judge

__all__ = ["Judge"]
