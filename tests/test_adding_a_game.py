"""The manual's invented game, installed as an outside package and run as the page says."""

import json
import os
import re
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).resolve().parents[1]
FERRY = ROOT / "examples" / "ferry"
PAGE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
COMMAND = Path(sysconfig.get_path("scripts")) / "tablejudge"


def blocks(*languages):
    found = re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.S | re.M)
    return [text for language, text in found if language in languages]


@pytest.fixture(scope="module")
def tablejudge(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    # uv has this build backend built in, so nothing is fetched.
    install = [find_uv_bin(), "pip", "install", "--offline", "--no-cache", "--python", sys.executable]
    subprocess.run([*install, "--target", folder / "site", FERRY], check=True)
    (folder / "move.yaml").write_text(blocks("yaml")[0], "utf-8")

    def run(*words, installed=True):
        path = str(folder / "site") if installed else ""
        env = os.environ | {"PYTHONPATH": path, "TABLEJUDGE_HOME": str(folder / "home"), "COLUMNS": "200"}
        return subprocess.run([COMMAND, *words], cwd=folder, env=env, capture_output=True, encoding="utf-8")

    return run


@pytest.mark.parametrize(
    "example", blocks("console")[0].split("$ tablejudge ")[1:], ids=lambda e: e.split()[0]
)
def test_the_pages_commands_print_what_it_shows(tablejudge, example):
    command, *lines = example.splitlines()
    done = tablejudge(*shlex.split(command))
    assert [line for line in lines if line not in done.stdout] == [], done.stderr


def test_a_ruling_cites_the_outside_games_clause(tablejudge):
    done = tablejudge("check", "--json", "move.yaml")
    assert (done.returncode, json.loads(done.stdout)["citations"][0]["ref"]) == (1, "ferry:A1")


def test_the_game_is_known_only_where_it_is_installed(tablejudge):
    assert tablejudge("check", "move.yaml", installed=False).returncode == 2


def test_the_page_quotes_the_example_as_it_is():
    files = [file for pattern in ("*.py", "*.toml", "*.md") for file in FERRY.rglob(pattern)]
    source = "\n".join(file.read_text("utf-8") for file in files)
    assert [text for text in blocks("python", "toml", "markdown") if text not in source] == []
