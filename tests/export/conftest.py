import pytest

from kg.library import Library
from tests.export.awkward import AWKWARD


@pytest.fixture(scope="session")
def awkward(tmp_path_factory):
    """A library with one added book, `awkward`, whose text looks like markup."""
    library = Library(tmp_path_factory.mktemp("awkward"))
    library.add("awkward.txt", as_="awkward", data=AWKWARD.encode())
    return library
