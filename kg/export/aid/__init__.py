"""A player aid: the summaries' `Aid` lines for one setup, with its numbers. See docs/export.md."""
