import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"
SHARED_PARTS = ("rulebooks", "key", "outside")

os.environ["TABLEJUDGE_SEARCH"] = "keyword"


@pytest.fixture(scope="session", autouse=True)
def _own_home(tmp_path_factory):
    """No test may touch the library of whoever runs it."""
    os.environ["TABLEJUDGE_HOME"] = str(tmp_path_factory.mktemp("default-home"))


@pytest.fixture(scope="session")
def shared():
    """The folder of rulebooks and right answers, which are not ours to commit."""
    if not SHARED.exists():
        pytest.skip("the publishers' rulebooks are not in ../shared")
    if missing := [part for part in SHARED_PARTS if not (SHARED / part).is_dir()]:
        pytest.fail(f"../shared is there, but lacks {', '.join(missing)}")
    return SHARED


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    """A fresh install: summaries only. Do not add to it."""
    from kg.library import Library

    return Library(tmp_path_factory.mktemp("summaries"))


@pytest.fixture(scope="session")
def official(shared, tmp_path_factory):
    """A library with the four official texts added. Do not add to it."""
    from kg.library import Library

    library = Library(tmp_path_factory.mktemp("official"))
    for book in sorted((shared / "rulebooks").glob("*.txt")):
        library.add(book)
    return library
