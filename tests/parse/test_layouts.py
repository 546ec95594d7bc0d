"""What saving, converting and wrapping do to a book. A `|` is a line break."""

import textwrap

from tests.parse.parsing import cited, parse

LONG = (
    "When the wind drops, each kite sinks one level, and its flyer may reel in, run, or let it land; "
    "a kite that lands in the marsh, on a roof or in a tree is lost for the rest of the afternoon."
)


def book(text, name="book.txt", edit=lambda manifest: manifest):
    return parse(text.replace("|", "\n"), name, edit)


def test_a_part_numbered_0_holds_its_rules():
    kites = book("1 Kites|1.0 General|1.0.1 Fly one.|1.1 Tails|See 1.0.|2 Wind|2.0 General|2.1 Gusts")
    found = kites.by_id
    assert not kites.doubts
    assert (found["1.0"].parent, found["1.0.1"].parent, cited(found["1.1"])) == ("1", "1.0", ["1.0"])


def test_a_rule_out_of_order_keeps_its_parent():
    found = book("1.0 A|1.1 Go.|1.3 Wait.|2.0 B|2.1 It eats.|1.2 Turn.|2.2 Nap.|2.3 Wake.").by_id
    assert (found["1.2"].parent, found["2.2"].parent, found["2.1"].text) == ("1.0", "2.0", "It eats.")


def test_an_underlined_line_is_a_heading():
    found = book("1. Using /bin|=============||Read on.||1.1. kite.cfg|-------------||Edit it.")
    assert [clause.title for clause in found.clauses] == ["Using /bin", "kite.cfg"]


def test_a_title_may_be_the_heading_below_its_number():
    found = book("# Chapter 1|# Kites|## 1.1 Tails|# Chapter 2|# Wind|## 2.1 Gusts", "book.md")
    assert found.by_id["2"].title == "Wind"


def test_a_short_sentence_is_no_title_where_its_like_have_none():
    text = "".join(f"1.{n} Kite Tails|1.{n}.1 Roll two dice. Add them up.|" for n in range(1, 25))
    assert {clause.title for clause in book(text).clauses} == {"Kite Tails", ""}


def test_the_head_of_the_first_page_is_no_chapter():
    chapters = enumerate(["I", "II", "III", "IV"], 1)
    pages = (f"{n} Kite Rules|{id}. WIND|A. Hold on.|B. Let go.|" + "It blows.|" * 8 for n, id in chapters)
    assert list(book("\f".join(pages)).by_id)[:3] == ["I", "I.A", "I.B"]


def test_a_list_item_that_types_its_number_shows_only_that():
    page = (
        "<ol><li>1.1. Fly it.<ol><li>a. Run on.</li><li>b. Let go.</li></ol></li><li>1.2. Land it.</li></ol>"
    )
    assert list(book(page, "book.html").by_id) == ["1.1", "1.1a", "1.1b", "1.2"]


def test_three_columns_whose_edges_wander():
    rows = [
        "".join(f"{side}.{n} Each kite climbs one level.".ljust(38 + n % 3) for side in (1, 2, 3))
        for n in range(1, 9)
    ]
    assert list(book("|".join(rows)).by_id) == [f"{side}.{n}" for side in (1, 2, 3) for n in range(1, 9)]


def test_named_levels_are_cited_with_hyphens():
    text = (
        "RULE 1 KITES|SECTION 1 TAILS|Tie one (2-1).|SECTION 2 SPARS|Cut.|RULE 2 WIND|SECTION 1 GUSTS|Hold."
    )
    assert cited(book(text).by_id["1.1"]) == ["2.1"]


def test_a_range_may_end_in_a_dot_and_a_last_part():
    found = book("1.1.1 Go.|1.1.2 Stop.|1.1.3 Eat.|1.1.4 Nap.|1.2.1 Do so (1.1.1-.2, -.4).")
    assert cited(found.by_id["1.2.1"]) == ["1.1.1", "1.1.2", "1.1.4"]


def test_text_to_leave_out_may_be_cut_by_a_wrap():
    text = "1.1 Each kite that shows the lost|picture sign may climb.|1.2 Stop."
    found = book(text, edit=lambda manifest: manifest.replace("strip = []", "strip = [' lost picture']"))
    assert found.by_id["1.1"].text.split() == [
        "Each",
        "kite",
        "that",
        "shows",
        "the",
        "sign",
        "may",
        "climb.",
    ]


def test_a_wrapped_passage_that_comes_again_without_its_stops_is_left_out():
    bare = LONG.translate(dict.fromkeys(map(ord, ",;.")))
    text = "|".join([*textwrap.wrap(f"1.1 {LONG}", 60), *textwrap.wrap(bare, 60), "1.2 Stop."])
    assert book(text).by_id["1.1"].text == LONG


def test_exc_opens_an_exception():
    found = book(
        "1.1 All stop. EXC: Riders (1.2).|1.2 They ride on.|1.3 All see [EXC: in fog; 1.4].|1.4 Fog."
    )
    beaten = {c.id: [override.target for override in c.exception_to] for c in found.clauses if c.exception_to}
    assert beaten == {"1.2": ["1.1"], "1.4": ["1.3"]}


def test_a_heading_out_of_order_needs_no_title():
    found = book("# 1.1|Go.|# 1.3|Wait.|# 2.1|Eat.|# 1.2|Turn.|# 2.2|Nap.", "book.md")
    assert list(found.by_id) == ["1.1", "1.3", "2.1", "1.2", "2.2"]
