"""The second stage: find which lines open clauses, and what stands outside them."""
