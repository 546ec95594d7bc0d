"""The third stage: references, exceptions, defined terms and module conditions."""
