import itertools
import shutil

import pytest

from kg.library import Library, shelf_of
from tests.library.books import install_ferry

COPIES = itertools.count()


@pytest.fixture
def home(tmp_path, library):
    """An empty library whose cache is warm, since recognising a book loads every shipped game."""
    shelf_of(library).indexes()
    return shutil.copytree(library.home / "cache", tmp_path / "home" / "cache").parent


@pytest.fixture
def fresh(home):
    return Library(home)


@pytest.fixture
def ferry(tmp_path, monkeypatch):
    """The folder of an installed outside game."""
    folder = install_ferry(tmp_path / "site", f"ferry_copy_{next(COPIES)}")
    monkeypatch.syspath_prepend(folder.parent)
    return folder
