import shutil

import pytest

from kg.library import Library, shelf_of


@pytest.fixture
def fresh(tmp_path, library):
    """A library to add to, with the shipped games already in its cache."""
    shelf_of(library).indexes()
    return Library(shutil.copytree(library.home / "cache", tmp_path / "home" / "cache").parent)
