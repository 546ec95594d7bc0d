"""From lines or summaries to clauses. See docs/adding-a-book.md and docs/summaries.md."""

from kg.parse.book import parse_book
from kg.parse.infer import infer_manifest
from kg.parse.summaries.overlay import overlay
from kg.parse.summaries.recognise import recognise
from kg.parse.summaries.summary import parse_summary

__all__ = ["infer_manifest", "overlay", "parse_book", "parse_summary", "recognise"]
