"""Documents made from a seed and saved by LibreOffice print as LibreOffice shows them."""

import random
import re
from itertools import count

import pytest

import colt_leaflet

from helpers import run, text_of
from libreoffice import converted

SEEDS = range(6)
SPACES = " ".join(
    f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for short, name in [
        *((name, name) for name in ("office", "style", "text", "table")),
        *[("draw", "drawing"), ("fo", "xsl-fo-compatible"), ("svg", "svg-compatible")],
    ]
)
# A word is named for its look, so that what must become of it is known without asking our reader.
LOOKS = {
    "bold": ('fo:font-weight="bold"', r"\*\*{}\*\*"),
    "struck": ('style:text-line-through-style="solid"', "~~{}~~"),
    "twice": (
        'style:text-line-through-style="solid" style:text-line-through-type="double"',
        "~~{}~~",
    ),
    "raised": ('style:text-position="super 58%"', "<sup>{}</sup>"),
    "lifted": ('style:text-position="40% 100%"', "<sup>{}</sup>"),
    "sunk": ('style:text-position="sub 58%"', "<sub>{}</sub>"),
    "hidden": ('text:display="none"', ""),
}


class Document:
    def __init__(self, seed):
        self.random, self.numbers = random.Random(seed), count(100)
        self.asides, self.rows, self.links = [], [], []
        self.headings = [self.word("Part") for _ in range(5)]
        styles = self.list_style("text:outline-style", "Outline", seed % 2)
        automatic = "".join(self.list_style("text:list-style", f"L{n}", True) for n in range(3))
        for name, (look, _) in LOOKS.items():
            style = f'style:family="text"><style:text-properties {look}/></style:style>'
            styles += f'<style:style style:name="{name}" {style}'
            automatic += f'<style:style style:name="own-{name}" {style}'
        for depth in (1, 2):
            styles += (
                f'<style:style style:name="Heading_20_{depth}" style:display-name="Heading {depth}"'
                f' style:family="paragraph" style:default-outline-level="{depth}"/>'
            )
        body = "<text:p>A tagline</text:p>" + "".join(map(self.section, self.headings))
        self.xml = (
            f'<?xml version="1.0" encoding="UTF-8"?><office:document {SPACES} office:version="1.3" '
            'office:mimetype="application/vnd.oasis.opendocument.text">'
            f"<office:styles>{styles}</office:styles>"
            f"<office:automatic-styles>{automatic}</office:automatic-styles>"
            f"<office:body><office:text>{body}</office:text></office:body></office:document>"
        )

    def word(self, stem="word"):
        return f"{stem}{next(self.numbers)}"

    def list_style(self, tag, name, is_numbered):
        own = "outline-level-style" if name == "Outline" else "list-level-style-number"
        levels = ""
        for depth in (1, 2, 3):
            kind = self.random.choice("111aAiI") if is_numbered else ""
            levels += (
                f'<text:{own} text:level="{depth}" style:num-format="{kind}" '
                f'style:num-suffix="{self.random.choice(".)") if kind else ""}" '
                f'text:start-value="{self.random.choice([1, 1, 1, 3])}" '
                f'text:display-levels="{self.random.choice([1, 1, 1, depth])}">'
                "<style:list-level-properties "
                'text:list-level-position-and-space-mode="label-alignment">'
                '<style:list-level-label-alignment text:label-followed-by="listtab" '
                f'fo:margin-left="{depth}cm"/>'
                f"</style:list-level-properties></text:{own}>"
            )
        return f'<{tag} style:name="{name}">{levels}</{tag}>'

    def section(self, name):
        depth = 1 if name == self.headings[0] else self.random.choice([1, 2])
        kinds = [self.paragraph, self.items, self.items, self.table, self.aside, self.reference]
        return (
            f'<text:h text:style-name="Heading_20_{depth}" text:outline-level="{depth}">'
            f'<text:bookmark-start text:name="{name}"/>{name}'
            f'<text:bookmark-end text:name="{name}"/>'
            f"</text:h>{''.join(kind() for kind in self.random.choices(kinds, k=4))}"
        )

    def paragraph(self):
        look = self.random.choice(list(LOOKS))
        style = self.random.choice([look, f"own-{look}"])
        span = f'<text:span text:style-name="{style}">{self.word(look)}</text:span>'
        return f"<text:p>{self.word()} {span} on.</text:p>"

    def items(self, depth=1):
        items = ""
        for _ in range(self.random.randint(1, 3)):
            below = self.items(depth + 1) if depth < 3 and self.random.random() < 0.4 else ""
            start = self.random.choice(
                [""] * 6 + [' text:start-value="1"', ' text:start-value="7"']
            )
            items += f"<text:list-item{start}>{self.paragraph()}{below}</text:list-item>"
        style = f'text:style-name="L{self.random.randrange(3)}"' * (depth == 1)
        goes_on = self.random.choice(["true", "false"])
        return f'<text:list {style} text:continue-numbering="{goes_on}">{items}</text:list>'

    def table(self):
        grid = [[self.word("cell") for _ in range(3)] for _ in range(4)]
        top, left = self.random.randint(1, 2), self.random.randint(0, 1)
        tall, wide = self.random.randint(1, 2), self.random.randint(1, 2)
        spans = f' table:number-rows-spanned="{tall}" table:number-columns-spanned="{wide}"'
        xml = '<table:table><table:table-column table:number-columns-repeated="3"/>'
        for y, row in enumerate(grid):
            xml += "<table:table-row>"
            for x, word in enumerate(row):
                if (y, x) != (top, left) and 0 <= y - top < tall and 0 <= x - left < wide:
                    row[x] = grid[top][left]
                    xml += "<table:covered-table-cell/>"
                else:
                    own = spans * ((y, x) == (top, left))
                    xml += f"<table:table-cell{own}><text:p>{word}</text:p></table:table-cell>"
            xml += "</table:table-row>"
        self.rows += grid
        return f"{xml}</table:table>"

    def aside(self):
        self.asides.append(word := self.word("aside"))
        kind, inside = self.random.choice(["footnote", "endnote", ""]), f"<text:p>{word}</text:p>"
        body, box = (f"<{tag}>{inside}</{tag}>" for tag in ("text:note-body", "draw:text-box"))
        note = f'<text:note text:note-class="{kind}">{body}</text:note>'
        frame = f'<draw:frame text:anchor-type="paragraph" svg:width="4cm">{box}</draw:frame>'
        return f"<text:p>{self.word()} on!{note if kind else frame}</text:p>"

    def reference(self):
        name = self.random.choice(self.headings)
        self.links.append((word := self.word(), name))
        field = f'<text:bookmark-ref text:ref-name="{name}" text:reference-format='
        return (
            f'<text:p>{word} {field}"text">{name}</text:bookmark-ref>'
            f' on page {field}"page">99</text:bookmark-ref>.</text:p>'
        )


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    sources = [folder / f"{seed}.fodt" for seed in SEEDS]
    for seed, path in zip(SEEDS, sources, strict=True):
        path.write_text(Document(seed).xml, encoding="utf-8")
    converted(converted(sources, "docx", folder), "txt:Text (encoded):UTF8", folder)
    return folder


def words(text):
    """With a space at each end. A label's own punctuation is the leaflet's to choose."""
    return " " + "".join(f"{word} " for word in re.findall(r"\w+", text))


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_each_paragraph_and_cell_prints_as_libreoffice_shows_it(saved, seed, tmp_path):
    made = run("new", "game", "--from", saved / f"{seed}.docx", cwd=tmp_path)
    assert (made.returncode, "warning[" in made.stderr) == (0, False), made.stderr
    built = run("build", "game", "--strict", cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    document, written = Document(seed), (tmp_path / "game/game.md").read_text(encoding="utf-8")
    printed, at = words(text_of(tmp_path / "build/game/leaflet.pdf")), 0
    shown = (saved / f"{seed}.txt").read_text(encoding="utf-8-sig").splitlines()

    for line in shown:
        line = re.sub(r"hidden\d+|(?<=!).*| Part\d+ on page.*", "", line)
        at = printed.index(words(line), at)
    names = {one.name: one.id for one in colt_leaflet.load(tmp_path / "game").entries.values()}
    assert list(names) == [line.strip() for line in shown if re.search(r"Part\d+$", line)]
    for row in document.rows:
        assert f"| {' | '.join(row)} |" in written
    for word in document.asides:
        assert printed.count(word) == 1
    for word, name in document.links:
        [target] = (key for own, key in names.items() if own.endswith(name))
        assert f"{word} [{name}](#{target})." in written
    assert "hidden" not in printed
    assert ("hidden text is left out" in made.stderr) == bool(re.search(r"hidden\d", document.xml))
    for word, look in re.findall(rf">(({'|'.join(LOOKS)})\d+)<", document.xml):
        assert re.search(LOOKS[look][1].format(word), written)
