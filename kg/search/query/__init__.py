"""Reading what a player typed: IDs, glossary terms, quotations, typos and synonyms."""
