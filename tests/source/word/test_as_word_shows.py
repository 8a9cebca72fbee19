"""Each piece of a Word file prints as Word shows it, or is named in a note."""

import pytest

import colt_leaflet

from helpers import run, text_of
from word_files import BOLD, NOTE, PICTURE, docx, level, markdown, p, r, read, table

UP, STRUCK = '<w:vertAlign w:val="superscript"/>', "<w:strike/>"
MARK = '<w:bookmarkStart w:name="pin"/>'


def style(name, look, kind="character", more=""):
    return f'<w:style w:type="{kind}" w:styleId="{name}">{more}<w:rPr>{look}</w:rPr></w:style>'


def styled(text, name, look=""):
    return r(text, f'<w:rStyle w:val="{name}"/>{look}')


def field(code, shown="", form=""):
    def mark(kind, inside=""):
        return f'<w:r><w:fldChar w:fldCharType="{kind}">{inside}</w:fldChar></w:r>'

    start = mark("begin", form) + f"<w:r><w:instrText>{code}</w:instrText></w:r>"
    return start + (mark("separate") + r(shown) if shown else "") + mark("end")


def font(name):
    return f'<w:rFonts w:ascii="{name}"/>'


def within(tags, inside):
    for tag in reversed(tags.split()):
        inside = f"<{tag}>{inside}</{tag}>"
    return inside


def box(text, shape="v:oval"):
    return within(f"w:pict {shape} v:textbox w:txbxContent", p(text))


def body_of(*body, **parts):
    return markdown(*body, **parts).removeprefix("# File\n\n").rstrip()


STYLES = (
    style("Gone", "<w:vanish/>")
    + style("AlsoGone", "", more='<w:basedOn w:val="Gone"/>')
    + style("Old", STRUCK)
    + style("Power", UP)
    + style("Slant", "<w:i/>")
    + style("Example", "<w:i/>", "paragraph")
)
MENU = (
    '<w:ddList><w:result w:val="1"/><w:listEntry w:val="one"/><w:listEntry w:val="two"/></w:ddList>'
)


@pytest.mark.parametrize(
    ("inside", "written"),
    [
        (r("3", "<w:dstrike/>") + r("2"), "~~3~~2"),
        (styled("3", "Old") + r("2"), "~~3~~2"),
        (r("2") + styled("3", "Power"), "2<sup>3</sup>"),
        (r("2") + r("3", '<w:position w:val="8"/>'), "2<sup>3</sup>"),
        (r("not", '<w:u w:val="single"/>'), "<u>not</u>"),
        (styled("3", "AlsoGone") + r("2"), "2"),
        (styled("3", "Gone", '<w:vanish w:val="0"/>'), "3"),
        ("<w:r><w:t>1</w:t><w:cr/><w:t>2</w:t><w:ptab/><w:t>3</w:t></w:r>", "1\\\n2 3"),
        (f"<w:dir><w:bdo>{r('at most')}</w:bdo></w:dir>", "at most"),
        (f"<w:sdt><w:sdtPr/><w:sdtContent>{r('six')}</w:sdtContent></w:sdt>", "six"),
        (within("w:r w:ruby", within("w:rt", r("やま")) + within("w:rubyBase", r("山"))), "山"),
        (r("J\uf0ab", font("Wingdings")) + r("£", font("Symbol")), "☺★≤"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>', "→"),
        ('<w:r><w:sym w:font="Arial" w:char="2660"/></w:r>', "♠"),
        (field('SYMBOL 179 \\f "Symbol"'), "≥"),
        (field("FORMDROPDOWN", form=f"<w:ffData>{MENU}</w:ffData>"), "two"),
        (field("FORMCHECKBOX", form=within("w:ffData w:checkBox", "<w:checked/>")), "☒"),
        (field('HYPERLINK "https://a.example/" \\l "b" \\o "c"', "d"), "[d](https://a.example/#b)"),
        (f'<w:fldSimple w:instr="SEQ Table">{r("4")}</w:fldSimple>', "4"),
    ],
)
def test_words_keep_their_meaning(inside, written):
    assert body_of(p("Pay ", inside, " now."), styles=STYLES) == f"Pay {written} now."


def test_emphasis_in_a_slanted_paragraph_is_upright():
    body = p("Ann ", styled("never", "Slant"), " pays.", style="Example")
    assert body_of(body, styles=STYLES) == "*Ann* never *pays.*"


@pytest.mark.parametrize("end", ["<w:rPr><w:del/></w:rPr>", '<w:framePr w:dropCap="drop"/>'])
def test_a_paragraph_with_no_end_runs_on(end):
    assert body_of(f"<w:p><w:pPr>{end}</w:pPr>{r('D')}</w:p>", p("raw two.")) == "Draw two."


def test_the_words_of_every_shape_are_kept_once():
    both = within("mc:Choice", box("Never three.")) + within("mc:Fallback", box("Never three."))
    only = f"<mc:Choice>{box('Pass.', 'v:line')}</mc:Choice>"
    shapes = [
        f"<w:r><mc:AlternateContent>{one}</mc:AlternateContent></w:r>" for one in (both, only)
    ]
    art = '<w:r><w:pict><v:shape><v:textpath string="Win!"/></v:shape></w:pict></w:r>'
    assert body_of(p("Draw.", *shapes, art)) == "Draw.\n\nNever three.\n\nPass.\n\nWin!"


def m(name, *inside):
    parts = (one if one.startswith("<") else f"<m:r><m:t>{one}</m:t></m:r>" for one in inside)
    return f"<m:{name}>{''.join(parts)}</m:{name}>"


HALF = m("f", m("num", "1"), m("den", "2"))
FLOOR = '<m:dPr><m:begChr m:val="⌊"/><m:endChr m:val="⌋"/></m:dPr>'


@pytest.mark.parametrize(
    ("maths", "written"),
    [
        (["2", HALF], "2 1/2"),
        ([HALF, "n"], "(1/2)n"),
        ([m("f", m("num", "1"), m("den", "2n"))], "1/(2n)"),
        ([m("d", FLOOR, m("e", HALF))], "⌊1/2⌋"),
        ([m("sSup", m("e", "2"), m("sup", "n")), "k"], "2^(n)k"),
        ([m("rad", m("deg", "3"), m("e", "n+1"))], "³√(n+1)"),
        ([m("nary", '<m:naryPr><m:chr m:val="∑"/></m:naryPr>', m("e", "n"))], "∑ n"),
    ],
)
def test_an_equation_keeps_its_value(maths, written):
    assert body_of(m("oMathPara", m("oMath", *maths))) == written


def test_a_heading_has_plain_words_that_mean_the_same():
    heading = p("Deal ", r("3", STRUCK), "2", r("3", UP), NOTE, style="H1")
    text, [note] = read(p("Go."), heading, p(r("Old", STRUCK), style="H1"))
    assert "## Deal 2³ [^1]\n\n~~Old~~\n" in text
    assert note.message == "struck words in headings are left out: `3`"


def test_headings_inside_a_frame_round_the_page_are_headings():
    frame = f"<w:tbl><w:tr><w:tc>{p('Go.')}{p('Aim', style='H1')}{p('Win.')}</w:tc></w:tr></w:tbl>"
    assert body_of(frame) == "Go.\n\n## Aim\n\nWin."


@pytest.mark.parametrize(
    ("levels", "depths", "labels"),
    [
        (level(0, "none", ""), [0, 0], ["", ""]),
        (
            level(0, "upperLetter") + level(1, more='<w:lvlRestart w:val="0"/>'),
            [0, 1, 0, 1],
            ["A.", "1.", "B.", "2."],
        ),
        (
            level(0) + level(1) + level(2, more='<w:lvlRestart w:val="1"/>'),
            [0, 1, 2, 1, 2, 0, 1, 2],
            ["1.", "1.", "1.", "2.", "2.", "2.", "1.", "1."],
        ),
        (level(0) + level(1, text="%1.%2"), [1, 0], ["1.1", "2."]),
        (level(0, "upperRoman") + level(1, text="%1.%2", more="<w:isLgl/>"), [0, 1], ["I.", "1.1"]),
        (level(0, "decimalZero", "Rule %1"), [0], ["Rule 01"]),
        (level(0).replace('<w:start w:val="1"/>', ""), [0, 0], ["0.", "1."]),
    ],
)
def test_lists_count_as_in_word(levels, depths, labels):
    text = body_of(*(p("Go.", number=1, depth=depth) for depth in depths), levels=levels)
    assert [" ".join(label.split()) for label in text.split("Go.")[:-1]] == labels


def test_a_lone_letter_does_not_run_on_from_the_item_above():
    body = [p("Deal.", number=1), p("Row.", number=1, depth=1), p("Score.", number=1)]
    assert body_of(*body) == "1. Deal.\n\n   a. Row.\n2. Score."


@pytest.mark.parametrize(
    ("settings", "cells", "row"),
    [
        ('<w:gridBefore w:val="1"/>', ["7", "5"], "|  | 7 | 5 |"),
        ('<w:gridBefore w:val="2"/>', ["5"], "|  |  | 5 |"),
        ('<w:gridAfter w:val="1"/>', [("7", '<w:gridSpan w:val="2"/>')], "| 7 | 7 |  |"),
        ("", ["a", ("7", '<w:hMerge w:val="restart"/>'), ("", "<w:hMerge/>")], "| a | 7 | 7 |"),
        ("", [("", "<w:vMerge/>"), "7", "5"], "| A | 7 | 5 |"),
    ],
)
def test_each_cell_stays_in_its_column(settings, cells, row):
    rows = table([("A", '<w:vMerge w:val="restart"/>'), "B", "C"], cells)
    rows = rows.replace("</w:tr><w:tr>", f"</w:tr>{MARK}<w:tr><w:trPr>{settings}</w:trPr>")
    assert body_of(rows).splitlines()[-1] == row


NAME, PAGE = field("REF pin \\h", "Pinning"), field("PAGEREF pin \\h", "7")


@pytest.mark.parametrize(
    ("runs", "written"),
    [
        ([NAME, ", on page ", PAGE], "[Pinning](#pinning)"),
        ([NAME, " (p. ", PAGE, ")"], "[Pinning](#pinning)"),
        (["page ", PAGE], "[Pinning](#pinning)"),
        ([field("REF pin \\r \\h", "2.1"), ", ", NAME], "[2.1, Pinning](#pinning)"),
        (
            [NAME, " and the map at ", PAGE],
            "[Pinning](#pinning) and the map at [Pinning](#pinning)",
        ),
        ([field("REF pin", "6")], "6"),
    ],
)
def test_a_cross_reference_is_a_link_and_never_an_old_page(runs, written):
    body = [p("See ", *runs, "."), p("Pinning", style="H1"), p(MARK, "Stop.")]
    assert body_of(*body).splitlines()[0] == f"See {written}."


def test_a_link_finds_the_second_heading_of_its_name_and_a_lost_page_is_warned_of(tmp_path):
    lost = field("PAGEREF gone", "9")
    body = [p("See ", NAME, ". ", lost), p("Pinning", style="H1"), p(MARK, "Pinning", style="H1")]
    (game := tmp_path / "game.md").write_text(text := markdown(*body), encoding="utf-8")
    assert f"(#{list(colt_leaflet.load(game).entries)[-1]})" in text
    assert [one.code for one in colt_leaflet.check(game, quick=True)] == ["local-link"]


def test_a_second_mark_for_a_footnote_is_a_mark():
    text = body_of(p("Roll.", MARK, NOTE), p("Again.", field("NOTEREF pin", "9")))
    assert text == "Roll.[^1]\n\nAgain.[^1]\n\n[^1]: Use the blue die."


@pytest.mark.parametrize(
    ("body", "parts", "said"),
    [
        (
            p(r("Old", "<w:vanish/>"), r("er rule", f"{BOLD}<w:vanish/>")),
            {},
            "hidden text is left out: `Older rule`",
        ),
        (p("Pay ", r("red", '<w:color w:val="C00000"/>')), {}, "are dropped: `red`"),
        (p("Pay ", r("this", '<w:highlight w:val="yellow"/>')), {}, "are dropped: `this`"),
        (table(["a", ("b", '<w:shd w:fill="FF0000"/>')]), {}, "are dropped: `b`"),
        ("", {"hdr": p("For 2", "nd edition")}, "footers are left out: `For 2nd edition`"),
        ("", {"comments": p("Too strong?")}, "margin are left out: `Too strong?`"),
        ("", {"endnotes": f'<w:endnote w:id="2">{p("Stray")}</w:endnote>'}, "left out: `Stray`"),
        (p(field("TOC \\o", "Aim 2")), {}, "index is left out: `Aim 2`"),
        (p(field("EQ \\f(1,2)")), {}, "fill in are left out: `EQ \\f(1,2)`"),
        (p("Pay ", r("d", font("Dice"))), {}, "print as letters: `Dice: d`"),
        (p('<w:r><w:sym w:font="Dice" w:char="F041"/></w:r>'), {}, "`char F041 in font Dice`"),
        (p("<w:r><w:contentPart/></w:r>"), {}, "cannot be read are left out: `w:contentPart`"),
        ("<w:altChunk/>", {}, "embedded in this one is left out"),
        (
            p(PICTURE.replace("<a:blip ", '<a:srcRect l="50000"/><a:blip ')),
            {},
            "whole and upright: `The map`",
        ),
    ],
)
def test_what_is_not_kept_is_named(body, parts, said):
    _, [note] = read(p("Roll."), body, **parts)
    assert note.severity == "note"
    assert note.message.endswith(said)


@pytest.mark.parametrize(
    ("body", "parts"),
    [(p(f"<w:novel>{r('Pay two')}</w:novel>"), {}), ("", {"novel": p("Pay two")})],
)
def test_words_in_a_place_that_nothing_reads_are_a_warning(body, parts):
    _, said = read(p("Pay one."), body, **parts)
    assert (said[-1].severity, said[-1].code) == ("warning", "text-lost")
    assert said[-1].message.endswith("`pay two`")


@pytest.mark.parametrize(
    ("text", "languages", "front"),
    [
        ("Ziehe zwei Karten.", 'w:val="de-DE" w:eastAsia="zh-CN"', "---\nlanguage: de-DE\n---\n"),
        ("カードを二枚引く。", 'w:val="en-US" w:eastAsia="ja-JP"', "---\nlanguage: ja-JP\n---\n"),
        ("Draw two cards.", 'w:val="x-none"', ""),
    ],
)
def test_the_language_is_that_of_most_of_the_words(text, languages, front):
    body = p(r(text, f"<w:lang {languages}/>"), r("Oui.", '<w:lang w:val="fr-FR"/>'))
    assert markdown(body).partition("# File")[0] == front


def test_text_that_looks_like_a_sites_markup_stays_text(tmp_path):
    lines = [
        "!!! note", "??? x", '=== "tab"', "::: tip", "Care.", ":::", "/// note", "{% include a %}",
        "{{< b >}}", "{: .c }", "==d== ===", "%%e%%", "[[f]] ![[g]]", ": h", 'import i from "j"',
        "k ^l", "<div>", "<?m?>", "$$n$$", "--8<-- o", "p\n: q\n!!! r",
    ]  # fmt: skip
    (game := tmp_path / "game.md").write_text(markdown(*map(p, lines)), encoding="utf-8")
    assert colt_leaflet.load(game).entries["introduction"].text == " ".join(lines).replace(
        "\n", " "
    )
    assert colt_leaflet.check(game, quick=True) == []


def test_new_shows_its_notes_and_the_leaflet_has_no_old_page_number(tmp_path):
    body = [p("Moving", style="H1"), p("See ", NAME, " on page ", PAGE, ".")]
    body += [p(MARK, "Pinning", style="H1"), p("Stop.")]
    (tmp_path / "rules.docx").write_bytes(docx(*body, ftr=p("Draft")))
    made = run("new", "ridge", "--from", "rules.docx", cwd=tmp_path)
    assert made.returncode == 0
    assert "note[left-out]: page headers and footers are left out: `Draft`" in made.stderr
    assert run("build", "ridge", "--strict", cwd=tmp_path).returncode == 0
    assert "See Pinning." in text_of(tmp_path / "build/ridge/leaflet.pdf")
