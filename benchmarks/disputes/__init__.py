"""Measuring the reader of typed disputes, and teaching it from the examples in tests/disputes."""
