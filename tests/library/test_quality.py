import pytest
from click.testing import CliRunner

from kg.library.quality import measure
from kg.model import Block, Clause, Rulebook
from tablejudge.cli import main
from tests.library.books import KITES, add


def book(ids, long=0, front=0):
    clauses = [Clause(id, "", blocks=(Block("x" * 100),)) for id in ids]
    clauses += [Clause("Z", "", blocks=(Block("x" * long),))] * bool(long)
    return Rulebook("b", "B", "official", tuple(clauses), front=(Block("x" * front),))


def numbered(numbers):
    return [f"1.{number}" for number in numbers]


@pytest.mark.parametrize(
    ("parsed", "says"),
    [
        (book(numbered(range(20)), front=6_000), "Only 25% of the text"),
        (book(numbered(range(1, 20, 2))), "skips 9 IDs: 1.2, 1.4"),
        (book(numbered(range(20)), long=8_000), "80% of the text is in clauses far longer than the rest: Z"),
        (book([], long=8_000), "100% of the text is in clauses far longer"),
        (book(["1", *(f"1~{n}" for n in range(2, 8))]), "6 IDs are used more than once"),
    ],
)
def test_a_poor_result_names_its_cause_and_what_to_do(parsed, says):
    measured = measure(parsed, guessed_modules=False)
    (found,) = measured["problems"]
    assert measured["poor"]
    assert says in found["problem"]
    assert found["advice"]


def test_one_gap_a_new_series_and_named_sections_are_not_poor():
    measured = measure(
        book(["101", "102", "104", "200", "201", "turn-1", "turn-9"], front=900), guessed_modules=False
    )
    assert (measured["poor"], measured["gaps"]) == (False, ["103"])


def test_a_guessed_module_says_how_much_it_removes(fresh):
    report = add(fresh, KITES + "\n4. Gust Module\n4.1 Gusts. Roll twice.\n4.2 Lulls. Roll once.\n")
    assert report["quality"]["guessed_modules"] == [{"id": "gust", "title": "Gust Module", "clauses": 3}]
    assert len(fresh.clauses("kites", without=["gust"])["clauses"]) == report["clauses"] - 3


def test_the_command_opens_with_a_poor_result(home, tmp_path):
    rules = "".join(f"1.{n} Rule. A flyer takes {n} strings.\n" for n in range(1, 20, 2))
    (tmp_path / "odd.txt").write_text(f"Odd\n\n1. Strings\n{rules}")
    done = CliRunner().invoke(main, ["add", str(tmp_path / "odd.txt")], env={"TABLEJUDGE_HOME": str(home)})
    assert done.stdout.startswith("odd.txt was read poorly.\n  The numbering skips")
