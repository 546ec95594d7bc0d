"""The read-only site for any WSGI server, as in `waitress-serve tablejudge.wsgi:app`."""

from web.app import create_app

__all__ = ["app", "application"]

app = application = create_app()
