"""`tablejudge serve`, with one more route that does nothing but answer: the baseline for HTTP."""

from typing import Any
from unittest.mock import patch

from flask import Flask

from tablejudge.cli import main
from web.app import create_app


def with_bare_route(*args: Any, **kwargs: Any) -> Flask:
    app = create_app(*args, **kwargs)
    app.add_url_rule("/bare", "bare", lambda: {"hello": "world"})
    return app


if __name__ == "__main__":
    with patch("web.app.create_app", with_bare_route):
        main(["serve", "--port", "0", "--quiet"])
