"""The library that the request at hand is about."""

from flask import current_app

from kg.library import Library

LIBRARY = "tablejudge.library"


def library() -> Library:
    found: Library = current_app.extensions[LIBRARY]
    return found
