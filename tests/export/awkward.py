"""An invented book whose words would be markup in Typst, HTML or Markdown."""

LOOKS_LIKE_MARKUP = [
    '#panic("stop") and $x^2$ and @label',
    "<script>alert(1)</script> &amp; <b>loud</b>",
    "*starred* _lined_ `ticked` [named](there) ~~struck~~",
    "{{ 7 * 7 }} // slashes \\n | bars",
]
ADDRESS = "kim@example.org"
AWKWARD = f"""\
Awkward Boats

Made by Kim Oar <{ADDRESS}>.

1. Rowing

1.1 Oars. Write {LOOKS_LIKE_MARKUP[0]} on each oar.

1.2 Seats. Write {LOOKS_LIKE_MARKUP[1]} on each seat, as in 1.1.

2. Sailing

2.1 Masts. Write {LOOKS_LIKE_MARKUP[2]} on each mast.

2.2 Sails. Write {LOOKS_LIKE_MARKUP[3]} on each sail.

2.3 Questions. Send them to {ADDRESS} (see 2.9).
"""
