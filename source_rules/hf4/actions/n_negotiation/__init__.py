"""Negotiation (N)."""
