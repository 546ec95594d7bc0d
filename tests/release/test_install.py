"""Installed outside the checkout, with only what it declares, it does every job."""

import gzip
import json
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
def test_an_install_searches_rules_exports_and_builds_the_site(tmp_path, monkeypatch, source):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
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
    dispute = "can my rocket land on a size 3 site with net thrust 5"
    settled = json.loads(run("ask", dispute, "--ruleset", "hf3", "--json"))
    assert (settled["action"], settled["ruling"]["verdict"]) == ("land", "legal")
    assert b"Wrote" in run("site", "site", "--ruleset", "sc")
    assert (tmp_path / "site/sc/3.5.1/index.html").is_file()
    [assets] = (pack.parent for pack in tmp_path.glob("site/static/*/python.bin"))
    assert (assets / "offline/service.js").is_file()
    listing = gzip.decompress((assets / "python.bin").read_bytes()).partition(b"\n")[0]
    packed = {"code/flask/app.py", "code/web/templates/base.html", "code/source_rules/sc/ruleset.toml"}
    assert packed <= set(dict(json.loads(listing)))
    assert run("export", "sc", "--with", "default", "--format", "pdf").startswith(b"%PDF")
    assert b"true" in run("sparql", "ASK { hf4:3D4c a tj:Clause }")
    with serving(home, [command, "serve", "--port", "0", "--quiet"]) as server:
        for path in ("/hf3/H5.4", "/static/site.css", "/query", "/api/v1/docs"):
            assert urlopen(server.url + path).status == 200
