"""Where a package has no build, the rest works and the message says what is missing."""

import sys

import pytest

import run
from kg.errors import BadInput
from kg.search.meaning.files import locate


@pytest.mark.parametrize(
    ("version", "processor", "runs"),
    [("14.1", "arm64", True), ("13.6", "arm64", False), ("15.0", "x86_64", False), ("", "", False)],
)
def test_only_a_recent_mac_gets_the_models_runtime(monkeypatch, version, processor, runs):
    monkeypatch.setattr(run.platform, "mac_ver", lambda: (version, (), processor))
    assert run.is_mac_that_runs_the_model() is runs


def test_without_its_runtime_the_model_is_not_fetched(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(BadInput, match=r"tablejudge\[model\]"):
        locate(fetch=False)


def test_without_typst_html_is_offered(monkeypatch, library):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(BadInput, match="Export HTML"):
        library.export("sc", "pdf")


def test_the_lock_names_no_host():
    assert [
        lock.name for lock in (run.ROOT / "requirements").glob("*.txt") if "://" in lock.read_text()
    ] == []
