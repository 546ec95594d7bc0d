"""Layers: house rules, errata and standing rulings, as data. docs/house-rules.md is the guide."""
