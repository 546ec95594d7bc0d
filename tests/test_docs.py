"""The manual says what the product does. To write docs/cli.md anew, run this with TABLEJUDGE_PIN=yes."""

import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

from tablejudge import Library
from tablejudge.cli import main
from web.app import create_app

ROOT = Path(__file__).resolve().parents[1]
README, DOCS = ROOT / "README.md", sorted((ROOT / "docs").glob("*.md"))
MANUAL = "\n".join(page.read_text("utf-8") for page in (README, *DOCS))
GENERATED = "<!-- Below this line, the page is made from each command's --help. -->\n"
LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")
EXAMPLES = [README, *(ROOT / "docs" / name for name in ("moves.md", "disputes.md", "api.md"))]


def blocks(language):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.DOTALL | re.MULTILINE)
    return [block for page in EXAMPLES for block in fence.findall(page.read_text("utf-8"))]


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block[:40])
def test_a_command_prints_what_the_manual_shows(block, tmp_path):
    """Lines that open with `$` or `>` are typed. The rest must be printed, with `...` for what is cut."""
    typed = [line[2:] for line in block.splitlines() if line.startswith(("$ ", "> "))]
    shown = [line for line in block.splitlines() if not line.startswith(("$ ", "> "))]
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        ["sh", "-c", "\n".join(typed)], cwd=tmp_path, env=os.environ | path, capture_output=True, text=True
    )
    assert "Error" not in done.stderr
    printed = " ".join(done.stdout.split())
    assert [
        part for part in " ".join(" ".join(shown).split()).split("...") if part.strip() not in printed
    ] == []


@pytest.mark.parametrize("block", blocks("python"), ids=lambda block: block[:40])
def test_the_python_examples_run(block):
    assert "assert" in block
    exec(block, {})


def test_the_command_reference_is_up_to_date():
    page = ROOT / "docs" / "cli.md"
    root = click.Context(main, info_name="tablejudge", terminal_width=100, **main.context_settings)
    helps = {
        name: command.get_help(click.Context(command, root, name))
        for name, command in sorted(main.commands.items())
    }
    written = page.read_text("utf-8").partition(GENERATED)[0] + GENERATED
    written += "".join(f"\n## {name}\n\n```text\n{help}\n```\n" for name, help in helps.items())
    if os.environ.get("TABLEJUDGE_PIN"):
        page.write_text(written, "utf-8")
    assert page.read_text("utf-8") == written


def test_every_setting_route_and_method_has_a_doc(library):
    source = "".join(
        file.read_text("utf-8")
        for package in ("kg", "web", "tablejudge")
        for file in (ROOT / package).rglob("*.py")
    )
    paths = (path.removeprefix("/api/v1") for path in create_app(library).api_doc["paths"])
    methods = (f"`{name}" for name in vars(Library) if not name.startswith("_"))
    names = {*re.findall(r"\bTABLEJUDGE_[A-Z]+", source), *paths, *methods}
    assert sorted(name for name in names if name not in MANUAL) == []


def test_every_page_is_in_the_readme_and_no_link_is_dead():
    assert [page.name for page in DOCS if f"(docs/{page.name})" not in README.read_text("utf-8")] == []
    dead = []
    for page in (README, *DOCS):
        for name, anchor in LINK.findall(page.read_text("utf-8")):
            target = page.parent / name if name else page
            headings = (
                re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                if anchor and target.exists()
                else []
            )
            if not target.exists() or (
                anchor and anchor not in (heading.lower().replace(" ", "-") for heading in headings)
            ):
                dead.append(f"{page.name}: {name}#{anchor}")
    assert dead == []
