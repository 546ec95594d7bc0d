"""The graph's names, as plain strings, so that reading a clause never has to import rdflib."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

BASE = "urn:tablejudge:"
TJ = BASE + "vocabulary#"
RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
XSD = "http://www.w3.org/2001/XMLSchema#"
DCTERMS = "http://purl.org/dc/terms/"
SKOS = "http://www.w3.org/2004/02/skos/core#"
PROV = "http://www.w3.org/ns/prov#"
PREFIXES = {"tj": TJ, "rdf": RDF, "rdfs": RDFS, "xsd": XSD, "dcterms": DCTERMS, "skos": SKOS, "prov": PROV}

TYPE = RDF + "type"
PART_OF = DCTERMS + "isPartOf"
REFERENCES = DCTERMS + "references"
EXTERNAL = TJ + "external"
EXCEPTION_TO = TJ + "exceptionTo"
CHANGES = TJ + "changes"
TWIN = TJ + "twin"
CONDITION = TJ + "condition"


class Value(NamedTuple):
    """A literal. Any bare string in a triple is an IRI."""

    value: str | int | bool


Triple = tuple[str, str, str | Value]


def ruleset_iri(ruleset: str) -> str:
    return BASE + ruleset


def namespace(ruleset: str) -> str:
    """With this as the prefix `hf3:`, a ref such as `hf3:H5.4` is the clause's own name in Turtle."""
    return f"{BASE}{ruleset}:"


def iri(ruleset: str, *path: str | int) -> str:
    """A clause by its ID alone, or anything else by a path such as `module`, `bernal`."""
    return namespace(ruleset) + "/".join(quote(str(part), safe="") for part in path)


def rule_iri(ruleset: str, rule_id: str) -> str:
    return iri(ruleset, "rule", *rule_id.rsplit("/", 1))


def prefixes(rulesets: Iterable[str]) -> dict[str, str]:
    """The vocabulary's, and one for each ruleset whose name can be a prefix."""
    return {name: namespace(name) for name in rulesets if name[0].isalpha()} | PREFIXES
