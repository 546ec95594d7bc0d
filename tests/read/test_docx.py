import io
import zipfile

import pytest

from kg.errors import BadInput, TooLarge
from kg.read import limits, read

NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
LEVEL = '<w:lvl w:ilvl="{}"><w:start w:val="1"/><w:numFmt w:val="{}"/><w:lvlText w:val="{}"/>{}</w:lvl>'
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0">'
    + LEVEL.format(0, "upperRoman", "Article %1", "")
    + LEVEL.format(1, "decimal", "%1.%2", '<w:isLgl/><w:pStyle w:val="Rule"/>')
    + LEVEL.format(2, "lowerLetter", "(%3)", "")
    + LEVEL.format(3, "bullet", "o", "")
    + '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    '<w:num w:numId="2"><w:abstractNumId w:val="0"/>'
    '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride></w:num>'
)
STYLES = (
    '<w:style w:styleId="Rule"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    '<w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>'
    '<w:style w:styleId="TM1"><w:name w:val="toc 1"/></w:style>'
    '<w:style w:styleId="Ring"><w:basedOn w:val="Ring"/></w:style>'
)


def package(body, **others):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in ({"document": body, "numbering": NUMBERING, "styles": STYLES} | others).items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {NAMESPACE}>{xml}</w:{name}>")
    return file.getvalue()


def run(text, style=""):
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"


def item(level, list=1):
    numbering = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list}"/></w:numPr>'
    return f"<w:p><w:pPr>{numbering}</w:pPr>{run('Go')}</w:p>"


def styled(style):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run("Go")}</w:p>'


def shown(body, **others):
    return [(line.kind, line.text) for line in read(package(body, **others), "rules.docx") if line.text]


def test_numbers_are_counted_as_word_counts_them():
    body = [item(0), item(1), item(2), item(2), item(3), styled("Rule"), item(2), item(0), item(1)]
    body += [item(0, 2), item(0, 2), item(0, 0)]
    labels = [text.removesuffix("Go").strip() for _, text in shown("".join(body))]
    assert labels == [
        *("Article I", "1.1", "(a)", "(b)", "", "1.2", "(a)", "Article II", "2.1"),
        *("Article IX", "Article X", ""),
    ]


def test_styles_are_known_by_name():
    body = styled("Titre1") + styled("TM1") + styled("Ring")
    assert shown(body) == [("heading", "Go"), ("noise", "Go"), ("text", "Go")]


def test_changes_are_accepted_and_hidden_text_stays_hidden():
    runs = f"{run('Take ')}<w:del>{run('two')}</w:del><w:ins>{run('three')}</w:ins>{run('!', '<w:vanish/>')}"
    assert shown(f"<w:sdt><w:sdtContent><w:p>{runs}</w:p></w:sdtContent></w:sdt>") == [("text", "Take three")]


def test_a_text_box_follows_its_paragraph_once():
    box = f"<w:txbxContent><w:p>{run('Boxed.')}</w:p></w:txbxContent>"
    body = f"<w:p><w:r><w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback></w:r>{run('Body.')}</w:p>"
    assert shown(body) == [("text", "Body."), ("text", "Boxed.")]


def test_a_footnote_keeps_its_mark():
    body = f'<w:p>{run("Go.")}<w:r><w:footnoteReference w:id="2"/></w:r></w:p>'
    notes = f'<w:footnote w:id="2"><w:p>{run("Slowly.")}</w:p></w:footnote>'
    assert shown(body, footnotes=notes) == [("text", "Go.[^2]"), ("text", "[^2]: Slowly.")]


def test_a_small_file_that_unpacks_to_a_huge_one(monkeypatch):
    monkeypatch.setattr(limits, "MAX_MARKUP", limits.MEGABYTE)
    with pytest.raises(TooLarge, match="unpacks to more than 1 MB"):
        shown(" " * limits.MEGABYTE)


def test_tables_nested_past_the_limit():
    with pytest.raises(TooLarge, match="nested"):
        shown("<w:tbl><w:tr><w:tc>" * 50 + "</w:tc></w:tr></w:tbl>" * 50)


@pytest.mark.parametrize("data", [package("<w:p>"), package("")[:200]], ids=["bad XML", "cut short"])
def test_a_damaged_file(data):
    with pytest.raises(BadInput, match="damaged DOCX"):
        read(data, "rules.docx")
