"""`tablejudge serve` as a process, on loopback."""

import signal
import socket
import subprocess
import sys
from urllib.request import Request, urlopen

from benchmarks.load import mixed
from benchmarks.serving import SERVE, serving
from tablejudge.cli import serving as serve_command


def test_many_clients_get_no_error_and_the_rulings_of_one(library):
    with serving(library.home) as server:
        errors, different, _ = mixed(server, library, clients=16, count=400)
    assert (errors, different) == ([], 0)


def test_it_serves_under_a_prefix_behind_a_proxy_logs_and_stops_cleanly(library, capfd):
    command = [*SERVE[:-1], "--prefix", "/rules", "--proxy", "127.0.0.1"]
    with serving(library.home, command) as server:
        forwarded = {"X-Forwarded-Host": "club.example", "X-Forwarded-Proto": "https"}
        page = urlopen(Request(f"{server.url}/hf3/check/land?f.net_thrust=3", headers=forwarded)).read()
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
