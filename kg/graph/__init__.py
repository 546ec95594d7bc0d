"""A rulebook as RDF: its vocabulary, its triples, the index derived from them, and SPARQL."""
