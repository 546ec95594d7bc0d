import pytest

from benchmarks.cases import GAMES
from kg.library.facade import shelf_of


@pytest.fixture(params=GAMES)
def judge(request, library):
    return shelf_of(library).judge(request.param)
