"""Running the application on waitress."""

import ctypes
import gc
import ipaddress
import logging
import signal
import socket
import sys
import time
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

import ifaddr
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server

from kg.errors import BadInput
from web.pages.upload import MAX_UPLOAD

# More than SPARQL and PDF exports can hold between them, running or waiting, so rulings always find one.
THREADS = 20
CONNECTIONS = 500
# A ruling waits this long for a thread that is busy with an export, each time that it reads or writes.
SWITCH_SECONDS = 0.001
# A ruling makes thousands of objects that live until it ends, so Python's 700 would look them over in vain.
COLLECT_AFTER = 10_000
FORWARDED = "x-forwarded-for x-forwarded-host x-forwarded-proto x-forwarded-port"
# Longer than the slowest request, a PDF export, may take.
DRAIN_SECONDS = 130
TICK_SECONDS = 0.2
M_ARENA_MAX, M_MMAP_THRESHOLD = -8, -3


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise BadInput(
            f"Cannot listen on {host} port {port}: {reason}. Choose another --port or --host."
        ) from error


class Server:
    def __init__(self, app: WSGIApplication, listener: socket.socket, prefix: str, proxy: str | None) -> None:
        # waitress warns of every request that has to wait for a thread.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        sys.setswitchinterval(SWITCH_SECONDS)
        gc.set_threshold(COLLECT_AFTER)
        _share_memory_between_threads()
        trust: dict[str, Any] = {}
        if proxy:
            trust = {"trusted_proxy": _address_of(proxy, listener), "trusted_proxy_headers": FORWARDED}
        self._sockets: dict[int, Any] = {}
        self._signals = 0
        self._waitress = create_server(
            app,
            map=self._sockets,
            sockets=[listener],
            threads=THREADS,
            connection_limit=CONNECTIONS,
            max_request_body_size=MAX_UPLOAD,
            url_prefix=prefix,
            ident="Tablejudge",
            **trust,
        )
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self._signalled)

    def run(self) -> None:
        """Serve until Ctrl+C or SIGTERM, then answer the requests under way. A second signal cuts that short.

        waitress's own `run` stops sending at once, and so drops them.
        """
        while not self._signals:
            self._poll()
        for each in self._sockets.values():
            each.accepting = False
        deadline = time.monotonic() + DRAIN_SECONDS
        while self._signals == 1 and self._is_answering() and time.monotonic() < deadline:
            self._poll()

    def _poll(self) -> None:
        wasyncore.loop(TICK_SECONDS, map=self._sockets, count=1)

    def _is_answering(self) -> bool:
        channels = (each for each in self._sockets.values() if isinstance(each, HTTPChannel))
        return any(channel.request or channel.requests or channel.total_outbufs_len for channel in channels)

    def _signalled(self, number: int, frame: object) -> None:
        self._signals += 1


def _address_of(proxy: str, listener: socket.socket) -> str:
    """waitress compares addresses as text, so a name such as `localhost` would never match."""
    if proxy == "*":
        return proxy
    try:
        return str(socket.getaddrinfo(proxy, None, listener.family)[0][4][0])
    except (OSError, UnicodeError) as error:
        raise BadInput(f"--proxy {proxy[:80]!r} is not an address that can reach this --host.") from error


def _share_memory_between_threads() -> None:
    """glibc gives each thread a heap of its own, and keeps large freed blocks, so memory creeps up."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # musl does neither, and has no mallopt.
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(M_ARENA_MAX, 1)
            mallopt(M_MMAP_THRESHOLD, 1 << 20)


def network_addresses() -> list[str]:
    """This machine's own IPv4 addresses, read from its interfaces, with the likeliest for a home first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    addresses = (ipaddress.IPv4Address(text) for text in dict.fromkeys(found))
    reachable = [address for address in addresses if not (address.is_loopback or address.is_link_local)]
    # Routers hand out 192.168.x.x and 10.x.x.x; 172.x.x.x is most often a container's bridge.
    return [
        str(address) for address in sorted(reachable, key=lambda a: (a.packed[0] != 192, a.packed[0] != 10))
    ]
