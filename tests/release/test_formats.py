"""What users stored with a release still opens. tests/library does the same for a library's folder."""

from pathlib import Path

from web.app import create_app

FORMAT_1 = Path(__file__).with_name("format-1")


def test_a_move_file_of_format_1_is_ruled_on(library):
    ruling = library.check((FORMAT_1 / "move.yaml").read_bytes())
    assert (ruling["verdict"], ruling["citations"][0]["ref"]) == ("illegal", "hf3:H4.1.1")
    assert [bool(step["violations"]) for step in ruling["steps"]] == [False, False, False, True]


def test_a_ruling_link_of_format_1_opens_whole(library):
    page = create_app(library).test_client().get((FORMAT_1 / "link.txt").read_text().strip()).text
    assert library.check((FORMAT_1 / "move.yaml").read_bytes())["summary"] in page
    assert "without Combat" in page
    assert 'role="alert"' not in page
