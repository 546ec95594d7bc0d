"""How books word a reference. Every repeat is bounded, so no text can make a pattern slow."""

import re

KEYWORDS = (
    "rule|section|chapter|article|paragraph|clause|case|law|regulation|appendix|annex|part|"
    "subsection|subrule|subparagraph"
)

# Anything that could be an ID. Words are left out, save those of a letter or two: `H`, `La`.
CITED = re.compile(
    r"(?<![\w$€£#~])(?<!\w\.)"
    r"(?=\d|[A-Z]{1,4}\.?\d|[A-Z][a-z]?\b|[IVXL]{2,6}[a-z]?\b)"
    r"[0-9A-Za-z]{1,12}(?:\.(?:\d[0-9A-Za-z]{0,7}|[IVX]{1,6}[a-z]?\b|[A-Za-z]\d{0,2}\b)){0,11}"
    r"(?:\((?:\d{1,2}|[a-z]{1,4}|[A-Z])\)){0,8}(?:~\d{1,4})?(?![\w])",
    re.ASCII,
)
# A further part, spelled otherwise: `4-1-2`, `4 (2)`, `Rule 4, Section 2`, `4a+`, `4.1/2`, `4:1`.
DEEPER = re.compile(
    rf"-(\d{{1,3}}[a-z]?|[a-z])\b| \((\d{{1,2}}|[a-z]{{1,4}})\)"
    rf"|,? (?i:{KEYWORDS}) \(?(\d{{1,3}}|[a-zA-Z])\b\)?|(\+{{1,12}})|[/:](?P<stroked>\d{{1,2}}[a-z]?)\b"
)
# What stands between the members of a list, or the ends of a range.
JOINT = re.compile(
    r"(?P<range> ?[-–—] ?| (?:through|thru|to) )|, ?[-–](?=\.)|,? (?:and/or|and|or|&) |, ?|; |/"
)
# A later member that shows only its last part: the g of `3A2f,g`, the (c) of `2.1(a) through (c)`,
# the .3 of `4.2.1-.3`.
LAST_PART = re.compile(
    r"\((?P<bracketed>\d{1,2}|[a-zA-Z]{1,4})\)|(?:\.(?=\d))?(?P<bare>\d{1,2}|[A-Za-z])\b(?![.,:]\d|['’-]\w)"
)
ENDS_MEMBER = re.compile(r"$|[,;:.)\]]| (?:and|or|&|through|to|above|below|for|if|as|appl)")

AFTER_KEYWORD = re.compile(
    rf"(?:\b(?:(?:{KEYWORDS})s?|appendices|(?:para|sec|sect|art|ch)s?\.) |§ ?)\[?$", re.IGNORECASE
)
AFTER_POINTER = re.compile(r"\b(?:see|see also|per|cf\.|under|via):? \[?$", re.IGNORECASE)
AFTER_PREPOSITION = re.compile(r"(?:\b(?:in|of|to|by|from|with|as|example)|[,;:]) $", re.IGNORECASE)
AFTER_MEASURE = re.compile(
    r"(?:\b(?:figure|fig\.|diagram|version|v\.?|page|p\.|pp\.|turn|size|hex|times|multipl\w+ by|"
    r"divided by|factor of|ratio of|than|least|most|x) |[×*+=<>≤≥±]\s?|\s[-−]|\d[,:/])$",
    re.IGNORECASE,
)
BEFORE_UNIT = re.compile(
    r"[%°″\"×]|[,:/]\d{2,3}\b(?!\.)|-[a-z]{2}| ?(?:[mck]?m|[mk]?g|ft|lbs?|oz|mph|sec|min|x|[MVA]Ps?|"
    r"(?:milli|centi|kilo)?(?:met(?:re|er)|gram)s?|inch(?:es)?|f[eo]{2}t|yards?|miles?|ounces?|pounds?|"
    r"seconds?|minutes?|hours?|days?|years?|times|percent|points?|hex(?:es)?|million|billion|degrees?|"
    r"(?:movement|victory|action|strength) (?:points?|factors?))\b"
)
# Among other numbers, with only spaces between: a chart.
AFTER_FIGURE = re.compile(r"(?:^|\s)[+-]?\d[\d.]{0,6}(?<!\.)\s$")
BEFORE_FIGURE = re.compile(r"\s[+-]?\d[\d.]{0,6}(?:\s|$)")
OTHER_BOOK = re.compile(
    r",? (?:of|in) the (?P<name>(?:base|core) (?:game|rules|book|rulebook)|"
    r"(?:[A-Z][\w’'-]{0,20} ){1,5}"
    r"(?:Act|Code|Rulebook|Rule Book|Playbook|Handbook|Manual|Guide"
    r"|Guidelines|Regulations|Rules|Bylaws|Policy))\b"
)
DICE_OR_FACTOR = re.compile(r"\d*[dD]\d+|[\d.]+[xX]|\d+(?:st|nd|rd|th|s)")
LAST_WORDS = re.compile(r"[A-Za-z]{3,}")
