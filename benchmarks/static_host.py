"""A static host on a loopback port, and a phone that visits it: for the static site's tests and benchmark."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from run import BROWSERS

SUB_PATH = "/our/games"
PATIENCE_MS = 240_000


class Host(ThreadingHTTPServer):
    """As GitHub Pages does, it serves a folder under a path, with its 404.html for what it lacks."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}/"
        self.is_reachable = True
        self.served: list[Path] = []


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def handle(self) -> None:
        if self.server.is_reachable:
            with suppress(ConnectionError):
                super().handle()

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        inside = path.removeprefix(SUB_PATH) if path.startswith(f"{SUB_PATH}/") else "/outside"
        found = super().translate_path(inside)
        self.server.served.append(Path(found))
        return found

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND:
            self.error_message_format = (
                (self.server.folder / "404.html").read_text("utf-8").replace("%", "%%")
            )
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def phone(profile: Path, offline: bool = False) -> Iterator[Page]:
    """A browser from its start to its end. What it stores stays in `profile`."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            profile,
            executable_path=next(filter(None, map(shutil.which, BROWSERS)), None),
            viewport={"width": 375, "height": 667},
            has_touch=True,
            is_mobile=True,
            offline=offline,
        ) as context,
    ):
        context.set_default_timeout(PATIENCE_MS)
        yield context.pages[0]
