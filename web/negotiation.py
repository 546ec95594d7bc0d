"""Choosing a format from the request's `Accept`."""

from collections.abc import Iterable

from flask import request
from werkzeug.datastructures import MIMEAccept


def best_accepted(offers: Iterable[str]) -> str | None:
    """Parameters such as `charset` are ignored, as everything is UTF-8. No `Accept` takes the first."""
    ranges = [(media_type.partition(";")[0], quality) for media_type, quality in request.accept_mimetypes]
    return MIMEAccept(ranges or [("*/*", 1)]).best_match(list(offers))
