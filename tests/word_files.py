"""Small Word files, written as XML."""

import io
import zipfile

from PIL import Image

from colt_leaflet.diagnostics import Place, Report
from colt_leaflet.source.readers.word.convert import convert

OFFICE = "http://schemas.openxmlformats.org"
RELATION = f"{OFFICE}/officeDocument/2006/relationships"
SPACES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:r="{RELATION}" '
    f'xmlns:wp="{OFFICE}/drawingml/2006/wordprocessingDrawing" '
    f'xmlns:a="{OFFICE}/drawingml/2006/main" xmlns:pic="{OFFICE}/drawingml/2006/picture" '
    f'xmlns:m="{OFFICE}/officeDocument/2006/math" xmlns:v="urn:schemas-microsoft-com:vml" '
    f'xmlns:mc="{OFFICE}/markup-compatibility/2006"'
)
PICTURE = (
    '<w:r><w:drawing><wp:inline><wp:extent cx="1080000"/><wp:docPr descr="The map"/><a:graphic>'
    '<a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="map"/></pic:blipFill></pic:pic>'
    "</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
)
NOTE = '<w:r><w:footnoteReference w:id="7"/></w:r>'
BOLD, LARGE = "<w:b/>", '<w:sz w:val="40"/>'


def r(text, look=""):
    text = text.replace("&", "&amp;").replace("<", "&lt;")
    text = text.replace("\t", "</w:t><w:tab/><w:t>").replace("\n", "</w:t><w:br/><w:t>")
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def p(*runs, style="", number=0, depth=0):
    own = f'<w:pStyle w:val="{style}"/>' if style else ""
    if number:
        own += f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>'
    inside = "".join(run if run.startswith("<w:") else r(run) for run in runs)
    return f"<w:p><w:pPr>{own}</w:pPr>{inside}</w:p>"


def table(*rows):
    def cell(text, merge=""):
        return f"<w:tc><w:tcPr>{merge}</w:tcPr>{p(text)}</w:tc>"

    cells = ("".join(cell(*c) if isinstance(c, tuple) else cell(c) for c in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def level(depth, kind="decimal", text=None, more=""):
    text = f"%{depth + 1}." if text is None else text
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/>'
        f'<w:lvlText w:val="{text}"/>{more}</w:lvl>'
    )


LEVELS = level(0) + level(1, "lowerLetter") + level(2, "bullet")


def docx(*body, styles="", levels=LEVELS, **others):
    """`others` are further parts, by the name of their root."""
    picture = io.BytesIO()
    Image.new("RGB", (60, 40), "teal").save(picture, "PNG")
    names = {"T": "Title", "H1": "heading 1", "H2": "heading 2", "C": "toc 1"}
    parts = {
        "document": f"<w:body>{''.join(body)}</w:body>",
        "styles": styles
        + "".join(
            f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
            for key, name in names.items()
        ),
        "numbering": (
            f'<w:abstractNum w:abstractNumId="0">{levels}'
            '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
            '<w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0">'
            '<w:startOverride w:val="1"/></w:lvlOverride></w:num>'
        ),
    } | others
    if NOTE in parts["document"]:
        parts["footnotes"] = f'<w:footnote w:id="7">{p("Use the blue die.")}</w:footnote>'
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as package:
        for name, xml in parts.items():
            package.writestr(f"word/{name}.xml", f"<w:{name} {SPACES}>{xml}</w:{name}>")
        package.writestr("word/media/map.png", picture.getvalue())
        package.writestr(
            "word/_rels/document.xml.rels",
            f'<Relationships xmlns="{OFFICE}/package/2006/relationships"><Relationship Id="map" '
            f'Type="{RELATION}/image" Target="media/map.png"/></Relationships>',
        )
    return packed.getvalue()


def read(*body, **parts):
    """The Markdown, and what the author is told."""
    report = Report()
    return convert(docx(*body, **parts), "File", Place("file.docx"), report).markdown, list(report)


def markdown(*body, **parts):
    text, said = read(*body, **parts)
    assert [one for one in said if one.severity != "note"] == []
    return text
