"""From lines or summaries to clauses. See docs/numbering.md and docs/summaries.md."""

from kg.parse.summary import parse_summary

__all__ = ["parse_summary"]
