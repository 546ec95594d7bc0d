"""The operations (chapter I), and what they all need."""
