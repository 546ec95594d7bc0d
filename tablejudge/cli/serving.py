"""serve."""

import re
import secrets
import threading
from contextlib import suppress

import click

from kg.errors import BadInput
from kg.library import Library, shelf_of
from tablejudge.cli.output import say, warn

PREFIX = re.compile(r"(?:/[\w~-][\w.~-]*)*", re.ASCII)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets the table's phones join.")
@click.option(
    "--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 picks a free one."
)
@click.option("--prefix", default="", metavar="PATH", help="Serve under a path, such as /rules.")
@click.option(
    "--proxy",
    metavar="ADDRESS",
    help="Trust X-Forwarded-* headers from the proxy at this address or host name.",
)
@click.option("--quiet", is_flag=True, help="Do not log requests.")
def serve(host: str, port: int, prefix: str, proxy: str | None, quiet: bool) -> None:
    """Run the site and the JSON API.

    \b
    Examples:
      tablejudge serve
      tablejudge serve --host 0.0.0.0 --port 8080
    """
    from web import server
    from web.app import create_app
    from web.request_log import RequestLog

    prefix = f"/{prefix.strip('/')}".rstrip("/")
    if not PREFIX.fullmatch(prefix):
        raise BadInput(f"{prefix[:80]!r} cannot be a prefix. Write a plain path, such as /rules.")
    library, token = Library(), secrets.token_urlsafe(16)
    for problem in library.rulesets()["problems"]:
        warn(f"Warning: {problem['detail']}")
    app = create_app(library, upload_token=token)
    log = RequestLog(app)
    with server.listen(host, port) as listener, suppress(KeyboardInterrupt):
        running = server.Server(app if quiet else log, listener, prefix, proxy)
        _announce(host, f"{listener.getsockname()[1]}{prefix}/", token)
        shelf_of(library).searcher.start()
        threading.Thread(target=shelf_of(library).warm_up, name="warm-up", daemon=True).start()
        running.run()
    log.close()


def _announce(host: str, port_and_path: str, token: str) -> None:
    local = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(host, host)
    address = f"http://{f'[{local}]' if ':' in local else local}:{port_and_path}"
    say(f"Tablejudge is at {address}", bold=True)
    click.echo(f"To add a rulebook from this browser: {address}upload?token={token}")
    if host == "0.0.0.0":
        _invite(port_and_path)
    say("Press Ctrl+C to stop.")


def _invite(port_and_path: str) -> None:
    import segno

    from web.server import network_addresses

    addresses = [f"http://{address}:{port_and_path}" for address in network_addresses()]
    if not addresses:
        say("This machine is on no network, so no other device can join.")
        return
    say(f"Others on this network can join at {' or '.join(addresses)}")
    segno.make_qr(addresses[0]).terminal(compact=True, border=2)


COMMANDS = [serve]
