"""Between a query as a person types it and Oxigraph: clause IDs that it misreads, and its terse errors."""

import re
from collections.abc import Collection, Iterator

from kg.errors import nearest
from kg.graph.screening import NOT_KEYWORDS
from kg.graph.vocabulary import DCTERMS, PREFIXES, PROV, SKOS, TJ

# Oxigraph stops reading a name at its second dot, and SPARQL has no bare ~, as in hf3:M1.5.1~2.
NAME_OR_OTHER = re.compile(
    r"(?<![\w?$@:-])(?P<prefix>[^\W\d_][\w-]*+):(?P<local>(?:[\w:%-]|\\.|[.~](?=\w))*+) |"
    + NOT_KEYWORDS.pattern,
    re.VERBOSE | re.DOTALL,
)
UNESCAPED = re.compile(r"(?<!\\)[.~]")
DECLARATION = re.compile(r"\bPREFIX\s*([\w-]*):", re.IGNORECASE)
PLACE = re.compile(r"at (\d+):(\d+)")
CHECKED_NAMESPACES = (TJ, DCTERMS, SKOS, PROV)
VOCABULARY_IRI = re.compile(f"<((?:{'|'.join(map(re.escape, CHECKED_NAMESPACES))})\\w+)>".encode())
AROUND = 60
LONGEST_ERROR = 300


def escaped(query: str) -> str:
    """The same query, with a backslash before each dot and tilde inside a prefixed name."""
    return NAME_OR_OTHER.sub(lambda m: UNESCAPED.sub(r"\\\g<0>", m[0]) if m["prefix"] else m[0], query)


def vocabulary_in(n_triples: bytes) -> frozenset[str]:
    return frozenset(iri.decode() for iri in VOCABULARY_IRI.findall(n_triples))


def unknown_names(query: str, vocabulary: Collection[str]) -> Iterator[str]:
    """A misspelt property is valid SPARQL that matches nothing, so each gets a warning."""
    declared = set(DECLARATION.findall(query))
    for prefix, local in _names(query):
        namespace = PREFIXES.get(prefix, "")
        if namespace in CHECKED_NAMESPACES and prefix not in declared and namespace + local not in vocabulary:
            known = [
                f"{prefix}:{iri.removeprefix(namespace)}" for iri in vocabulary if iri.startswith(namespace)
            ]
            name = f"{prefix}:{local[:40]}"
            yield f"The graph has no property or class {name}.{nearest(name, sorted(known))}"


def syntax_error(query: str, error: str, prefixes: Collection[str]) -> str:
    """`error` is Oxigraph's, about the escaped query."""
    known = sorted({*prefixes, *DECLARATION.findall(query)})
    for prefix, _ in _names(query):
        if prefix not in known:
            return f"The query uses the prefix {prefix[:40]}:, which is not declared.{nearest(prefix, known)}"
    place, lines = PLACE.search(error), escaped(query).split("\n")
    if place is None or int(place[1]) > len(lines):
        return f"The query is not valid SPARQL: {shortened(error)}"
    line, column = lines[int(place[1]) - 1], int(place[2]) - 1
    shown = line[max(0, column - AROUND) : column + AROUND].replace("\\.", ".").replace("\\~", "~").strip()
    return (
        f"The query is not valid SPARQL at line {place[1]}{f': “{shown}”' if shown else ''}. "
        "Check for a missing full stop between two patterns, there or on the line before, "
        "and for a bracket or quote that is not closed."
    )


def shortened(error: str) -> str:
    return " ".join(error.split())[:LONGEST_ERROR]


def _names(query: str) -> Iterator[tuple[str, str]]:
    found = ((match["prefix"], match["local"]) for match in NAME_OR_OTHER.finditer(query) if match["prefix"])
    return iter(dict.fromkeys(found))
