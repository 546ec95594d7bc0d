"""Errors as HTTP statuses, each with a sentence that names its cause."""

from flask import request
from werkzeug import exceptions as http

from kg.errors import Busy, NotFound, TablejudgeError, TooLarge

RETRY_SECONDS = 2


def as_http(error: TablejudgeError) -> http.HTTPException:
    if isinstance(error, Busy):
        return http.TooManyRequests(str(error), retry_after=RETRY_SECONDS)
    if isinstance(error, NotFound):
        return http.NotFound(str(error))
    if isinstance(error, TooLarge):
        return http.RequestEntityTooLarge(str(error))
    return http.BadRequest(str(error))


def detail(error: http.HTTPException) -> str | None:
    """Werkzeug's stock sentences name neither the limit nor the address."""
    if error.description != type(error).description:
        return error.description
    match error:
        case http.RequestEntityTooLarge():
            return f"The request's body is larger than the limit of {request.max_content_length:,} bytes."
        case http.NotFound():
            return f"There is nothing at {request.path[:200]}."
        case http.MethodNotAllowed(valid_methods=methods):
            return (
                f"{request.path[:200]} takes {', '.join(sorted(methods or ()))}, not {request.method[:20]}."
            )
    return error.description
