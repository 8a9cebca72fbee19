"""HTML in a Markdown file prints as a browser shows it, and never reaches a page as markup."""

import base64
import io

import pikepdf
import pytest
from PIL import Image

import colt_leaflet
from colt_leaflet.document.blocks import Callout, FixedLines, ItemList, Quotation, Subheading, Table
from colt_leaflet.document.inlines import CrossReference, LineBreak, Styled, WebLink
from colt_leaflet.document.wording import words_of

from helpers import run, text_of, write


def cells(read):
    (table,) = (block for block in read.blocks if isinstance(block, Table))
    language = read.book.edition.language
    return [[words_of(cell, language) for cell in row] for row in (table.heading, *table.rows)]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("<div align=center>\n  <p>One\n    two</p>\n  <p>Three</p>\n</div>", "One two Three"),
        ("<center>One</center><center>Two", "One Two"),
        ("<div>\n\n    <p>*One*</p>\n\n</div>", "One"),
        ("<p>- 2 points</p><p>1. Not a list</p>", "- 2 points 1. Not a list"),
        ("Say <q>snap</q>, <small>quietly</small><wbr>.", "Say “snap”, quietly."),
        ('<font color="red">Stop</font> <abbr title="x">VP</abbr>', "Stop VP"),
        ("Draw <del>3</del> <ins>2</ins>", "Draw ~~3~~ 2"),
        ("<ruby>山<rt>やま</rt></ruby>", "山(やま)"),
        ("<dl><dt>Hand<dd>Your cards.</dl>", "Hand Your cards."),
        ("<figure><figcaption>The map</figcaption></figure>", "The map"),
        ("`<div>` and\n\n```\n<table>\n```\n\n    <td>x", "<div> and <table> x"),
        ("If x<y and z=3 then 4>2.", "If x<y and z=3 then 4>2."),
    ],
)
def test_its_words_print_with_nothing_to_report(section, typed, printed):
    read = section(typed)
    assert (read.words, read.said) == (printed, [])


def test_tags_within_a_line_keep_their_meaning(section):
    typed = '<u>a</u><tt>b</tt><mark>c</mark><a href="https://example.org" target=_blank>d</a>'
    (paragraph,) = section(f"{typed}<a href='#a'>e</a>").blocks
    *styled, link, inside = paragraph.content
    assert styled == [Styled("u", ("a",)), Styled("code", ("b",)), Styled("strong", ("c",))]
    assert link == WebLink("https://example.org", ("d",))
    assert (type(inside), inside.label) == (CrossReference, "e")


def test_a_merged_cell_is_in_each_place_that_it_covers(section):
    typed = """<table>
      <tr><th rowspan=2>Card<th colspan="2">Cost
      <tr><th>Wood<th>Stone
      <tr><td colspan=3>Age I
      <tr><td>Hut<td rowspan=2>1<td>a | b
      <tr><td>Wall<td><ul><li>2<li>3</ul>
      <tr><td>Well<td colspan=2>free
    </table>"""
    assert cells(section(typed)) == [
        ["Card", "Cost: Wood", "Cost: Stone"],
        ["Age I", "", ""],
        ["Hut", "1", "a | b"],
        ["Wall", "1", "•\xa02 •\xa03"],
        ["Well", "free", "free"],
    ]


def test_a_first_row_like_the_others_is_no_heading(section):
    typed = "<table><tr><td>Ace</td><td>11</td></tr>\n\n<tr><td>\n\n**Ten**\n\n</td><td>10</table>"
    assert cells(section(typed)) == [["", ""], ["Ace", "11"], ["Ten", "10"]]


def test_a_list_in_a_cell_of_markdown_stays_in_its_cell(section):
    read = section("| A | B |\n|-|-|\n| <ul><li>x</li><li>y</li></ul> | <p>z</p> |")
    assert read.blocks[0].rows == ((("•\xa0x", LineBreak(), "•\xa0y"), ("z",)),)


def test_lists_nest_and_keep_their_numbers(section):
    (steps,) = section("<ol start=3><li>Deal<ul><li>five</ul><li><p>Play</ol>").blocks
    assert [item.marker for item in steps.items] == ["3.", "4."]
    assert isinstance(steps.items[0].content[1], ItemList)


def test_html_inside_a_list_or_a_quotation_stays_there(section):
    typed = (
        "1. Roll:\n\n   <table><tr><th>a<th>b<tr><td>1<td>2</table>\n2. <p>Move</p>\n\n> <p>x</p>"
    )
    steps, quotation = section(typed).blocks
    assert [type(block) for block in steps.items[0].content][1:] == [Table]
    assert (steps.items[1].content[0].content, type(quotation)) == (("Move",), Quotation)


def test_details_boxes_and_fixed_lines_become_our_blocks(section):
    typed = "<details>\n<summary>Two</summary>\n\n- x\n\n</details>\n\n"
    typed += '<div class="alert alert-warning">Mind</div>\n<pre><code>a  &lt;\n *b*</code></pre>'
    label, items, callout, fixed = section(typed).blocks
    assert (label, type(items)) == (Subheading(("Two",)), ItemList)
    assert (type(callout), callout.kind, fixed) == (Callout, "warning", FixedLines("a  <\n *b*"))


def test_a_heading_in_html_is_an_entry_that_links_can_find(tmp_path):
    text = (
        '<h1 align="center">Pig</h1>\n\n<h2 id="go">Your\n turn</h2>\nRoll.\n\n## End\n[Again](#go)'
    )
    game = colt_leaflet.load(path := write(tmp_path / "x.md", text))
    assert (game.title, game.entries["your-turn"].text) == ("Pig", "Roll.")
    assert colt_leaflet.check(path, quick=True, notes=True) == []


@pytest.mark.parametrize(
    ("typed", "printed", "said"),
    [
        ("Take a <B> card.", "Take a <B> card.", "unknown-markup"),
        ("If a<b and c>d, stop.", "If a<b and c>d, stop.", "unknown-markup"),
        ("Say <your name> at the <table>.", "Say <your name> at the <table>.", "unknown-markup"),
        ('<Die sides={6}>Roll</Die> <Coin label="twice" />', "Roll twice", "unknown-markup"),
        ("One <!-- TODO\n\nTwo <!-- done --> three", "One <!-- TODO Two three", "unknown-markup"),
        ("Roll<style>\np { color: red }\n</style>.", "Roll.", "left-out"),
        ("Roll<script>if (a<b) c('<p>')</script>.", "Roll.", "left-out"),
        ('Roll<iframe src="https://example.org"></iframe>.', "Roll.", "left-out"),
    ],
)
def test_what_is_not_printed_as_meant_is_named_at_its_line(section, typed, printed, said):
    read = section(typed)
    assert (read.words, set(read.said)) == (printed, {(said, 1)})


def test_a_heading_keeps_its_powers_and_drops_struck_words_with_a_note(section):
    read = section("x\n## Roll 2<sup>3</sup>\n## Cost ~~3~~ 2\n## ~~Old~~\ny")
    assert [entry.name for entry in read.book.edition.game.entries.values()][1:] == [
        "Roll 2³",
        "Cost 2",
    ]
    assert (read.book.plain("cost-2.text"), read.said) == ("~~Old~~ y", [("left-out", 3)])


def test_no_tag_or_attribute_reaches_a_page(tmp_path, visit):
    text = """\
        # G
        ## A
        <div onclick="alert(1)" class="mine"><a href="javascript:alert(1)">Go</a>
        <table onload="alert(1)"><tr><td style="color: red">1<td><blink id="mine">2</blink></table>
        <pre>&lt;script&gt;alert(1)&lt;/script&gt;</pre></div>
        """
    colt_leaflet.build(write(tmp_path / "g.md", text), tmp_path, layout="sheet")
    page = visit(tmp_path / "g/index.html")
    found = page.locator("[onclick], [onload], .mine, #mine, blink, [href^=javascript]")
    assert (found.count(), page.locator("pre").inner_text()) == (0, "<script>alert(1)</script>")


def embedded(size, noise=False):
    picture = Image.effect_noise(size, 99) if noise else Image.new("RGB", size, "teal")
    picture.save(data := io.BytesIO(), "png")
    return f"data:image/png;base64,{base64.b64encode(data.getvalue()).decode()}"


@pytest.mark.slow
def test_embedded_pictures_print_and_survive_new(tmp_path):
    wide, large = embedded((500, 200)), embedded((900, 700), noise=True)
    text = f'# G\n## A\n![][p] <img src="{wide}">\n\n[p]: <{large}>'
    write(tmp_path / "my rules.md", text)
    write(tmp_path / "cards.csv", "Card,Cost\nHut,1\n")
    run("new", "g", "--from", "my rules.md", "--from", "cards.csv", cwd=tmp_path)
    for game in ("g", "my rules.md"):
        paths = colt_leaflet.build(tmp_path / game, tmp_path / "out", layout="sheet", strict=True)
        with pikepdf.open(paths[0]) as pdf:
            images = (one for one in pdf.objects if isinstance(one, pikepdf.Stream))
            shapes = {round(one.Width / one.Height, 1) for one in images if "/Width" in one}
        assert {2.5, 1.3} <= shapes and "base64" not in text_of(paths[0])


@pytest.mark.parametrize(
    ("typed", "code", "words"),
    [
        ("<div>" * 41 + "x", "limit", "levels of HTML"),
        ("<table><tr><td colspan=999>a<td>b</table>", "limit", "columns"),
        (
            "<table>" + "<tr><td colspan=190>word word<td>b" * 2000 + "</table>",
            "limit",
            "in tables",
        ),
        ("![](data:image/png;base64,AAAAA)", "bad-picture", ""),
        (f"![](data:image/png;base64,{'A' * 20_000_000})", "limit", "bytes"),
    ],
    ids=["deep", "wide", "merged", "damaged", "huge"],
)
def test_past_a_limit_it_is_refused(tmp_path, typed, code, words):
    (found,) = colt_leaflet.check(write(tmp_path / "g.md", f"# G\n## A\n{typed}"), quick=True)
    assert found.code == code and words in found.message
