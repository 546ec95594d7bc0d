"""Running the application on waitress."""

import ipaddress
import logging
import signal
import socket
import sys
from typing import Any
from wsgiref.types import WSGIApplication

import ifaddr
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from kg.errors import BadInput
from web.pages.upload import MAX_UPLOAD

# More than SPARQL and PDF exports can hold between them, running or waiting, so rulings always find one.
THREADS = 20
CONNECTIONS = 500
# A ruling waits this long for a thread that is busy with an export, each time that it reads or writes.
SWITCH_SECONDS = 0.001
FORWARDED = "x-forwarded-for x-forwarded-host x-forwarded-proto x-forwarded-port"

Server = BaseWSGIServer | MultiSocketServer


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise BadInput(
            f"Cannot listen on {host} port {port}: {reason}. Choose another --port or --host."
        ) from error


def create(app: WSGIApplication, listener: socket.socket, prefix: str, proxy: str | None) -> Server:
    """Its `run` serves until interrupted or terminated, and then lets the requests under way finish."""
    # waitress warns of every request that has to wait for a thread.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    sys.setswitchinterval(SWITCH_SECONDS)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    trust: dict[str, Any] = {"trusted_proxy": proxy, "trusted_proxy_headers": FORWARDED} if proxy else {}
    return create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        max_request_body_size=MAX_UPLOAD,
        url_prefix=prefix,
        ident="Tablejudge",
        **trust,
    )


def network_addresses() -> list[str]:
    """This machine's own IPv4 addresses, read from its interfaces, with the likeliest for a home first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    addresses = (ipaddress.IPv4Address(text) for text in dict.fromkeys(found))
    reachable = [address for address in addresses if not (address.is_loopback or address.is_link_local)]
    # Routers hand out 192.168.x.x and 10.x.x.x; 172.x.x.x is most often a container's bridge.
    return [
        str(address) for address in sorted(reachable, key=lambda a: (a.packed[0] != 192, a.packed[0] != 10))
    ]
