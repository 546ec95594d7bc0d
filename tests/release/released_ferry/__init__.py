"""The example game's rules as they were first released. Never edit actions.py."""
