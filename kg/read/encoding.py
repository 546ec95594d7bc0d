"""Bytes to text, in whatever encoding an editor saved them."""

from kg.errors import BadInput


def decode(data: bytes) -> str:
    import chardet

    # All of the file counts: its only accent may be on the last page.
    encoding = chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise BadInput("is a binary file, not a rulebook in text, Markdown, HTML, PDF or DOCX.")
    return data.decode(encoding, "replace")
