"""Installed outside the checkout, with only what it declares, it does all three jobs."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from benchmarks.serving import serving

ROOT = Path(__file__).resolve().parents[2]
UV = (sys.executable, "-m", "uv", "--quiet")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_searches_rules_and_exports(tmp_path, monkeypatch, source):
    monkeypatch.chdir(tmp_path)
    if source == "wheel":
        subprocess.run([*UV, "build", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
        [package] = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"tablejudge @ git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    subprocess.run([*UV, "venv", "--python", sys.executable, "env"], check=True)
    subprocess.run([*UV, "pip", "install", "--python", "env", package], check=True)
    command, home = (
        str(tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "tablejudge"),
        tmp_path / "home",
    )
    monkeypatch.setenv("TABLEJUDGE_HOME", str(home))

    def run(*arguments, input=b""):
        return subprocess.run([command, *arguments], input=input, capture_output=True).stdout

    assert b"hf3:H5.4" in run("search", "factory assisted landing")
    move = b"{ruleset: hf3, action: land, facts: {site.size: 4, net_thrust: 3}}"
    assert b"Illegal under H5.1" in run("check", "-", input=move)
    assert run("export", "sc", "--with", "default", "--format", "pdf").startswith(b"%PDF")
    assert b"true" in run("sparql", "ASK { hf4:3D4c a tj:Clause }")
    with serving(home, [command, "serve", "--port", "0", "--quiet"]) as server:
        for path in ("/hf3/H5.4", "/static/site.css", "/query", "/api/v1/docs"):
            assert urlopen(server.url + path).status == 200
