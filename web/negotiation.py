"""Choosing a format from the request's `Accept`."""

from collections.abc import Iterable
from functools import lru_cache

from flask import request
from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header


def best_accepted(offers: Iterable[str]) -> str | None:
    """Parameters such as `charset` are ignored, as everything is UTF-8. No `Accept` takes the first."""
    return _best(request.headers.get("Accept"), tuple(offers))


@lru_cache(maxsize=64)
def _best(header: str | None, offers: tuple[str, ...]) -> str | None:
    ranges = [(kind.partition(";")[0], quality) for kind, quality in parse_accept_header(header, MIMEAccept)]
    return MIMEAccept(ranges or [("*/*", 1)]).best_match(offers)
