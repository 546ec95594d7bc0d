"""`tablejudge serve` as a process, on loopback."""

import mimetypes
import os
import re
import signal
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.request import Request, urlopen

import pytest

from benchmarks.load import mixed
from benchmarks.serving import SERVE, serving
from tablejudge.cli import serving as serve_command
from web.app import create_app


def test_many_clients_get_no_error_and_the_rulings_of_one(library):
    with serving(library.home) as server:
        errors, different, _ = mixed(server, library, clients=16, count=400)
    assert (errors, different) == ([], 0)


def test_it_serves_under_a_prefix_behind_a_proxy_logs_and_stops_cleanly(library, capfd):
    command = [*SERVE[:-1], "--prefix", "/rules", "--proxy", "localhost"]
    with serving(library.home, command) as server:
        forwarded = {"X-Forwarded-Host": "club.example", "X-Forwarded-Proto": "https"}
        page = urlopen(
            Request(f"{server.url}/hf3/check/land?f.net_thrust=3&f.site.size=4", headers=forwarded)
        ).read()
        assert b"https://club.example/rules/hf3/check/land?" in page
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(20) == 0
    assert "GET /rules/hf3/check/land 200" in capfd.readouterr().err


def test_a_running_server_picks_up_a_new_book(own_library, hostile):
    with serving(own_library.home) as server:
        own_library.add("tin.txt", data=hostile)
        assert urlopen(f"{server.url}/api/v1/rulesets/tin/clauses/2.1").status == 200


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run(
            [sys.executable, "-m", "tablejudge", "serve", "--port", port], capture_output=True, text=True
        )
    assert (done.returncode, port in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_the_table_is_invited_with_an_address_and_a_code(monkeypatch, capsys):
    monkeypatch.setattr("web.server.network_addresses", lambda: ["192.0.2.7"])
    serve_command._announce("0.0.0.0", "8000/", "token")
    said = capsys.readouterr().out
    assert "http://192.0.2.7:8000/" in said
    assert said.count("█") > 50


def test_scripts_are_scripts_whatever_the_system_says(library):
    mimetypes.add_type("text/plain", ".js")
    assert create_app(library).test_client().get("/static/forms.js").mimetype == "text/javascript"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_pdf_under_way_is_finished_before_the_server_stops(library, stop):
    """A terminal sends Ctrl+C to the whole process group, so the server is given one of its own."""
    own_group = [sys.executable, "-c", "import os, sys; os.setsid(); os.execv(sys.argv[1], sys.argv[1:])"]
    with serving(library.home, [*own_group, *SERVE]) as server:
        connection = HTTPConnection(server.url.removeprefix("http://"), timeout=120)
        connection.request("GET", "/api/v1/rulesets/sc/export?format=pdf")
        urlopen(f"{server.url}/healthz").close()
        time.sleep(1)
        os.killpg(server.process.pid, stop)
        reply = connection.getresponse()
        assert (reply.status, reply.read()[-5:]) == (200, b"%%EOF")
        assert server.process.wait(20) == 0


def test_a_proxy_that_is_no_address_is_named(library):
    done = subprocess.run([*SERVE, "--proxy", "a..b"], capture_output=True, text=True, timeout=60)
    assert (done.returncode, "'a..b' is not an address" in done.stderr) == (2, True)


def test_the_documented_buffers_hold_a_long_production_sheet(client):
    colony = {"population": 40, "factories": 9, "planet": "terran", "purchases": 2}
    colony |= {
        f"purchases.{n}.{fact}": v for n in (0, 1) for fact, v in (("item", "corvette"), ("quantity", 2))
    }
    facts = {f"f.colonies.{n}.{fact}": value for n in range(30) for fact, value in colony.items()}
    address = client.post("/sc/check/production-turn", query_string={"f.colonies": 30, **facts}).location
    docs = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    sizes = re.findall(r"(?:proxy_buffer_size|large_client_header_buffers \d+) (\d+)k", docs)
    assert [4096 < len(address) < int(size) * 1024 for size in sizes] == [True, True]
