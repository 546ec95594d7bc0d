"""The health check."""

from typing import Any

from kg.library import shelf_of
from web.api import replies
from web.api.parameters import blueprint
from web.current import library

routes = blueprint("health", prefix=None)


@routes.get("/healthz", responses={200: replies.Health})
def health() -> dict[str, Any]:
    """Say that the service is up, and how it searches."""
    return shelf_of(library()).searcher.status()
