"""The command and the route."""

import pytest
from click.testing import CliRunner

from tablejudge.cli import main
from web.app import create_app


@pytest.fixture
def run(library):
    return lambda *words: CliRunner().invoke(main, words, env={"TABLEJUDGE_HOME": str(library.home)})


def test_the_suffix_chooses_the_format_and_dropped_modules_are_named(run, library, tmp_path):
    done = run("export", "hf4", "--without", "module-1", "-o", str(tmp_path / "ours.md"))
    assert done.exit_code == 0
    assert "futures" in done.stderr
    assert (tmp_path / "ours.md").read_bytes() == library.export("hf4", "md", without=["module-1"])


def test_a_file_that_cannot_be_written_is_bad_input(run, tmp_path):
    done = run("export", "sc", "-o", str(tmp_path / "absent" / "ours.html"))
    assert done.exit_code == 2
    assert "absent" in done.stderr


def test_the_route_sends_the_file(library):
    client = create_app(library).test_client()
    reply = client.get("/api/v1/rulesets/HF4/export?format=md&with=piracy&without=module-1,module-2")
    assert reply.data == library.export("hf4", "md", with_=["piracy"], without=["module-1", "module-2"])
    assert reply.mimetype == "text/markdown"
    assert (
        reply.headers["Content-Disposition"]
        == "attachment; filename=hf4-with-piracy-without-module-1-module-2-futures.md"
    )
    assert client.get("/api/v1/rulesets/hf4/export?format=docx").status_code == 400


def test_an_export_past_the_limit_is_asked_to_wait(library, monkeypatch):
    client, statuses = create_app(library).test_client(), []

    def one_more(*args, **options):
        statuses.append(client.get("/api/v1/rulesets/sc/export").status_code)
        return b""

    monkeypatch.setattr(library, "export", one_more)
    one_more()
    assert statuses == [429, 200, 200, 200, 200]
