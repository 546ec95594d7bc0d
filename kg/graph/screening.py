"""Refusing a SPARQL query early and with a clear reason. The worker's confinement is the real guard."""

import re

from kg.errors import BadInput, TooLarge

MAX_LENGTH = 20_000
MAX_NESTING = 100

# Strings, IRIs, comments, variables, language tags and prefixed names, in which a keyword is only a word.
NOT_KEYWORDS = re.compile(
    r"""
      \"\"\"(?:\\.|[^\\])*?\"\"\" | '''(?:\\.|[^\\])*?'''
    | "(?:\\.|[^"\\\n])*+" | '(?:\\.|[^'\\\n])*+'
    | <[^<>"{}|^`\\\s]*+> | \#[^\n\r]* | [?$@]\w+
    | (?<![\w-])[\w-]*+:(?:[\w:%-]|\\.|\.(?=\w))*+
    """,
    re.VERBOSE | re.DOTALL,
)
UPDATE = re.compile(r"\b(?:INSERT|DELETE|LOAD|CLEAR|DROP|CREATE|ADD|MOVE|COPY)\b", re.IGNORECASE)
REACHES_OUT = re.compile(r"SERVICE|FROM", re.IGNORECASE)
COULD_SPELL_SERVICE = re.compile(r"service|\\u", re.IGNORECASE)
BRACKET = re.compile(r"[(){}\[\]]")


def screen(query: str) -> None:
    if len(query) > MAX_LENGTH:
        raise TooLarge(f"The query is longer than the limit of {MAX_LENGTH:,} characters.")
    if not query.strip():
        raise BadInput("The query is empty.")
    code = NOT_KEYWORDS.sub(" ", query)
    if found := UPDATE.search(code):
        raise BadInput(f"The graph is read-only, so {found[0].upper()} is refused.")
    if found := REACHES_OUT.search(code):
        raise BadInput(f"A query reads this library's graph and no other, so {found[0].upper()} is refused.")
    depth = 0
    for bracket in BRACKET.findall(code):
        depth += 1 if bracket in "({[" else -1
        if depth > MAX_NESTING:
            raise TooLarge(f"The query nests brackets deeper than the limit of {MAX_NESTING}.")


def screen_unconfined(query: str) -> None:
    """Where the worker can still open a socket, no reading of the query is trusted to match Oxigraph's."""
    if COULD_SPELL_SERVICE.search(query):
        raise BadInput(
            "On this system a query may not hold the word SERVICE or a \\u escape, even in quotes."
        )
