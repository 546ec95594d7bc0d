from pathlib import Path

import pytest

THURSDAY = Path(__file__).parents[1] / "release" / "format-1" / "thursday.toml"


@pytest.fixture(scope="session")
def thursday():
    return THURSDAY


@pytest.fixture(scope="session")
def ours(tmp_path_factory):
    """A library to which the Thursday rules were added. Do not add to it."""
    from kg.library import Library

    library = Library(tmp_path_factory.mktemp("thursday"))
    library.add(THURSDAY)
    return library


@pytest.fixture(scope="session")
def layer():
    """The text of a layer, from each house rule's clause and its further lines."""

    def written(*rules, id="ours", ruleset="hf3"):
        tables = (
            f'[[house_rule]]\nclause = "{clause}"\ntext = "As we say."\n{more}\n' for clause, more in rules
        )
        return f'ruleset = "{ruleset}"\nid = "{id}"\n\n' + "\n".join(tables)

    return written
