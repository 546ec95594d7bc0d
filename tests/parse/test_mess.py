"""Books as converters and editors leave them. Each is the same twelve rules, spoiled in one way."""

import pytest

from tests.parse.parsing import parse

TITLES = [
    "Kites",
    "Tails",
    "Strings",
    "Gusts",
    "Trees",
    "Roofs",
    "Knots",
    "Reels",
    "Rain",
    "Dusk",
    "Sun",
    "Fog",
]
IDS = [f"{chapter}.{rule}" for chapter in (1, 2, 3) for rule in (1, 2, 3, 4)]
RULES = list(zip(IDS, TITLES, strict=True))
TEXT = "Each flyer minds her own."


def printed(form="{id} {title}\n{text}\n"):
    return "\n".join(form.format(id=id, title=title, text=TEXT) for id, title in RULES)


def outline(source, name="book.txt"):
    return [(clause.id, clause.title.title()) for clause in parse(source, name).clauses]


def placed(cells):
    lines = (f'<p style="position:absolute;top:{y}px;left:{x}px">{text}</p>' for y, x, text in cells)
    return f"<html><body>{''.join(lines)}</body></html>"


@pytest.mark.parametrize(
    ("form", "name"),
    [
        ("**({id}) {title}:** {text}\n", "book.md"),
        ("**{id} {title}. **{text}\n", "book.md"),
        ("**{id} {title}.**{text}\n", "book.md"),
        ("#{id} {title}\n{text}\n", "book.md"),
        ("## {title} ({id})\n{text}\n", "book.md"),
        ("== {id} {title} ==\n{text}\n", "book.txt"),
    ],
)
def test_ways_to_set_a_heading(form, name):
    assert outline(printed(form), name) == RULES


@pytest.mark.parametrize("broken", ["2. 3 Knots", "2 .3 Knots", "2,3 Knots", "2.3KNOTS"])
def test_a_damaged_id_is_read_where_it_is_next(broken):
    assert outline(printed().replace("2.3 Knots", broken)) == RULES


def test_a_sequence_of_play_stays_in_its_rule():
    steps = "1. Wind Phase\n1.1 Roll Step\n1.2 Drift Step\n2. Tug Phase\n2.1 Pull Step\n"
    more = "\n".join(f"4.{n} Prizes\n{TEXT}\n" for n in range(1, 9))
    book = parse(printed().replace("3.2 Dusk", f"{steps}\n3.2 Dusk") + more)
    assert [clause.id for clause in book.clauses][:13] == [*IDS, "4.1"]
    assert "Pull Step" in book.by_id["3.1"].text


def test_changes_listed_before_the_rules_are_no_rules():
    changes = "".join(f"{id} Reworded for this printing.\n" for id in ("1.4", "2.3", "3.3"))
    assert outline(f"What is new\n{changes}\n{printed()}") == RULES


def test_versions_listed_after_the_rules_are_no_rules():
    versions = "".join(f"1.{n} Mended Some Slips.\n\n" for n in (1, 2, 3, 4))
    assert outline(f"{printed()}\nHistory of Versions\n\n{versions}") == RULES


def test_an_index_with_its_ids_on_lines_of_their_own_is_no_rules():
    index = "".join(f"{title}\n\n{id}\n\n" for id, title in RULES[:6])
    assert outline(f"{printed()}\n{index}") == RULES


def test_a_foot_that_names_the_chapter_and_counts_pages_is_left_out():
    pages = [
        f"{id} {title}\n" + f"{TEXT}\n" * 8 + f"Section {id[0]} {title} V{page % 2} {page} of 12\n"
        for page, (id, title) in enumerate(RULES, 1)
    ]
    book = parse("".join(pages))
    assert [clause.id for clause in book.clauses] == IDS
    assert not any("of 12" in clause.text for clause in book.clauses)


def test_letters_name_a_chapter():
    rules = "{0}.1 Kites\n{0}.1.1 Fly one.\n{0}.1.2 Land it.\n{0}.2 Tails\n{0}.2.1 It is tied.\n".format
    found = parse(f"GR - GENERAL RULES\n{rules('GR')}V VESSELS\n{rules('V')}").by_id
    assert (found["GR"].title, found["GR.1"].parent, found["V.2"].parent) == ("GENERAL RULES", "GR", "V")
    assert found["GR.2.1"].text == "It is tied."


def test_rules_numbered_as_they_were_enacted_come_in_any_order():
    numbers = ["907", "114", "2210", "350", "101", "1888", "1500", "640", "2001", "217", "218", "1042"]
    rules = list(zip(numbers, TITLES, strict=True))
    assert outline("".join(f"Rule {n}/3 (Power=2)\n{title}\n\n{TEXT}\n\n" for n, title in rules)) == rules


def test_a_bold_sentence_before_the_text_is_its_title():
    book = parse(printed("**{id} The {title} stay dry.** {text}\n"), "book.md")
    assert (book.clauses[0].title, book.clauses[0].text) == ("The Kites stay dry", TEXT)


def test_a_mark_at_either_end_of_a_title_makes_a_module():
    source = printed().replace("Tails", "[Advanced] Tails").replace("Rain", "Rain (Advanced)")
    found = parse(source.replace("Fog", "Fog [Optional]")).clauses
    assert {clause.id: clause.condition for clause in found if clause.condition} == {
        "1.2": "advanced",
        "3.1": "advanced",
        "3.4": "optional",
    }


def test_two_columns_given_row_by_row_are_read_in_turn():
    lines = printed(
        "{id} {title}\nEach flyer minds her own line and\nkeeps it clear of all the others."
    ).split("\n")
    cells = sorted((50 + at % 18 * 15, 40 + at // 18 * 300, line) for at, line in enumerate(lines))
    assert outline(placed(cells), "book.html") == RULES


def test_text_that_flows_round_a_picture_keeps_its_order():
    wrapped = "{id} {title}\nEach flyer minds her own line and\nkeeps it clear of all the others."
    lines = printed(wrapped).split("\n")
    cells = [(50 + at * 15, 240 if 9 <= at < 24 else 40, line) for at, line in enumerate(lines)]
    assert outline(placed(cells), "book.html") == RULES


def test_numbers_given_before_their_texts_go_back_beside_them():
    numbers = [(50 + 30 * at, 40, id) for at, id in enumerate(IDS)]
    texts = [(50 + 30 * at, 80, f"{title}. {TEXT}") for at, title in enumerate(TITLES)]
    assert outline(placed(numbers + texts), "book.html") == RULES


def test_the_xml_of_pdftohtml_is_read():
    lines = printed().split("\n")
    texts = "".join(f'<text top="{15 * at}" left="40">{line}</text>' for at, line in enumerate(lines))
    assert outline(f"<pdf2xml><page>{texts}</page></pdf2xml>", "book.xml") == RULES
