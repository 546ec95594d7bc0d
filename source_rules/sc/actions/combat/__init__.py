"""Battles, attacks on colonies, and conquest."""
