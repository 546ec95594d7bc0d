import pytest

from tablejudge import Library


@pytest.fixture
def fresh(tmp_path):
    return Library(tmp_path / "home")
