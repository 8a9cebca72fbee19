"""What GitHub shows of a section is what the reader gets."""

import pytest
from PIL import Image

import colt_leaflet
from colt_leaflet.diagnostics import Report
from colt_leaflet.document.blocks import Divider, FixedLines, Table, walk
from colt_leaflet.document.inlines import CrossReference, Illustration, LineBreak, WebLink
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.stages import open_edition
from colt_leaflet.source.folder import locate
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.readers.markdown.game import read_entry
from colt_leaflet.source.readers.markdown.traced import Page

from helpers import PIG, text_of, write

REST = """

## 5. Scoring & *ties*

<a name="old"></a>
## Подсчёт

[site]: https://example.org/a "The site"
[there]: #5-scoring--ties
[badge]: https://example.org/badge.svg
"""


@pytest.fixture
def read(tmp_path):
    """A section's blocks, its words, and the codes of the warnings."""

    def section(text):
        game, report = tmp_path / "game.md", Report()
        game.write_text(f"# G\n## A\n{text}{REST}", encoding="utf-8")
        book = open_edition(locate(game), EditionChoice(), report)
        return book.text("a.text"), " ".join(book.plain("a.text").split()), [f.code for f in report]

    return section


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a <!-- b --> c\n<!-- d\n\ne -->\nf", "a c f"),
        ("`<!-- a -->` and <!--> b", "<!-- a --> and b"),
        ("{{ and [[1,2],[3,4]] or [[6]]", None),
        ("[a] [b][c] [Attack](2 dice) 10:30:15 a:b:c :nothing-known:", None),
        ("`{{ x }}` and `[[ -f y ]]`", "{{ x }} and [[ -f y ]]"),
        ("[[1]](https://example.org)", "[1]"),
        ("Salt &amp; pepper&nbsp;pots", "Salt & pepper pots"),
        ("Lead :spades: or :hearts:", "Lead ♠ or ♥"),
        ("[TOC]\n\n[Back to top](#g)", "Back to top"),
        ("Icons:\n\n[W]: Wood\n[S]: Stone", "Icons: [W]: Wood [S]: Stone"),
        ("Pay [W].\n\n[W]: Wood", "Pay [W]. [W]: Wood"),
        ("[//]: # (a comment)\n\nRoll.", "Roll."),
        ("I. Draw\nII. Play", "Draw Play"),
        (">= 6 wins.\n\n>5 loses.", ">= 6 wins. >5 loses."),
        ("~~~ Set-up ~~~\n\n*Deal.*", "~~~ Set-up ~~~ Deal."),
        ("```Deal five\nthen play\n```", "Deal five then play"),
    ],
)
def test_words_print_as_they_read(read, typed, printed):
    assert read(typed)[1:] == (printed or typed, [])


@pytest.mark.parametrize(
    ("typed", "target"),
    [
        ("[**x**](#5-scoring--ties)", "5-scoring-ties"),
        ("[x](#5-Scoring-Ties 'title')", "5-scoring-ties"),
        ("[x](game.md#5-scoring--ties)", "5-scoring-ties"),
        ("[x][There]", "5-scoring-ties"),
        ("[[5. Scoring & ties|x]]", "5-scoring-ties"),
        ("[x](#%D0%BF%D0%BE%D0%B4%D1%81%D1%87%D1%91%D1%82)", "подсчёт"),
        ("[x](#old)", "подсчёт"),
    ],
)
def test_a_link_finds_its_heading(read, typed, target):
    (paragraph,), _, codes = read(typed)
    (link,) = paragraph.content
    assert (type(link), link.entry.id, link.label, codes) == (CrossReference, target, "x", [])


@pytest.mark.parametrize("typed", ["[site]", "[site][]", "[site][SITE]"])
def test_an_address_at_the_end_of_the_file_reaches_its_link(read, typed):
    assert read(typed)[0][0].content == (WebLink("https://example.org/a", ("site",)),)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("[Words](docs/other%20file.md#a)", "local-link"),
        ("[Words]()", "local-link"),
        ("[Words](javascript:alert(1))", "local-link"),
        ("[![Words](https://example.org/b.svg?x=1)](https://example.org)", "picture-differs"),
        ("![Words][badge]", "picture-differs"),
        ("<img alt='Words' src=\"//example.org/b.png\" width=20>", "picture-differs"),
    ],
)
def test_what_cannot_be_reached_prints_its_words_with_a_warning(read, typed, code):
    assert read(typed)[1:] == ("Words", [code])


@pytest.mark.parametrize(
    "typed", ["![m](<my map.png>)", "![m](./my%20map.png?raw=true)", '<img src="my map.png" alt=m>']
)
def test_a_picture_beside_the_file_is_found(read, tmp_path, typed):
    Image.new("RGB", (40, 40)).save(tmp_path / "my map.png")
    (inline,) = read(f"See {typed}")[0][0].content[1:]
    assert (type(inline), inline.alt) == (Illustration, "m")


def test_two_spaces_break_a_line_and_never_print_a_mark(read):
    blocks, words, _ = read("one  \ntwo \nthree  \n\n- four  \n- five  \n\na. six  \nb. seven")
    assert blocks[0].content == ("one", LineBreak(), "two three")
    assert not set(words) & set("\\<")


@pytest.mark.parametrize(
    ("typed", "breaks"),
    [
        ("**Players:** 2-4\n**Time:** 30 min\n**By**: us", 2),
        ("**Gain** - take a card from the supply, and put it away\n**Set aside** - keep it", 1),
        ("Play one card, and do what it says.\n+1 Card = draw a card\n+$1 = one more coin", 2),
        ("> Q: May I look through the cards that I have put away?\n> A: No.", 1),
        ("**May I look through the cards that I have put away?**\nNo.", 1),
        ("Pair 2\nThree of a kind 6\n15 for a run", 2),
        ("Roll it.\nThen move.", 0),
        ("Deal the cards, and then give each of the players a\nCopper and\nthree Estates.", 0),
        ("There is one thing that you must never forget in this\ngame: the tide.", 0),
        ("See [the\nSite](https://example.org) or `a\nB`", 0),
    ],
)
def test_lines_that_were_typed_apart_stay_apart_and_wrapped_ones_join(read, typed, breaks):
    blocks, words, _ = read(typed)
    assert list(walk(blocks))[-1].content.count(LineBreak()) == breaks
    assert "\\" not in words


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("Board:\n\n    a   *b*\n      c\n", "a   *b*\n  c"),
        ("1. Board:\n\n       a  b\n        c", "a  b\n c"),
        ("\t```\n\t# x", "```\n# x"),
        ("```c++ title=x\n<!-- a -->\n```", "<!-- a -->"),
        ("Scores:\nPair     2\nTriple   6", "Pair     2\nTriple   6"),
        ("Pair     2\nFour    12", "Pair     2\nFour    12"),
        ("Pair\t2\nFull house\t25", "Pair        2\nFull house  25"),
        ("+---+\n| a |\n+---+", "+---+\n| a |\n+---+"),
        ("| a | b |\n| 1 | 2 |", "| a | b |\n| 1 | 2 |"),
        ("Roll it.  Then move.\nStop now.  Then draw.", None),
        ("Do this:\n\n    - roll\n    - move", None),
    ],
)
def test_code_and_columns_keep_their_lines(read, typed, lines):
    fixed = [block.text for block in walk(read(typed)[0]) if isinstance(block, FixedLines)]
    assert fixed == ([lines] if lines else [])


@pytest.mark.parametrize(
    "typed",
    [
        "Hand   Worth\n-----  -----\nPair   2\n-      none",
        "| Hand | Worth |\n|-|-|\n| Pair | 2 |\n| - | none |",
    ],
)
def test_ruled_columns_are_a_table(read, typed):
    (table,) = read(typed)[0]
    assert isinstance(table, Table)
    assert table.rows == ((("Pair",), ("2",)), (("-",), ("none",)))


def test_bullets_typed_with_no_space_are_a_list_but_signs_are_not(read):
    assert len(read("*Deal\n*3 rolls\n*Score")[0][0].items) == 3
    assert read("-2 for a Sow\n-1 for a Hog")[1] == "-2 for a Sow -1 for a Hog"


def test_a_row_longer_than_its_heading_loses_nothing(read):
    assert read("a | b\n-|-\n1 | 2 | 3")[0][0].rows == ((("1",), ("2",), ("3",)),)


def test_a_divider_is_printed_only_between_texts(read):
    blocks = read("one\n\n***\n\ntwo\n\n---")[0]
    assert [isinstance(block, Divider) for block in blocks] == [False, True, False]


def test_each_footnote_is_printed_with_the_entry_that_uses_it(tmp_path):
    text = "# G\n## A\nRoll.[^b]\n## B\nMove.[^a]\n## C\nEnd.\n\n"
    text += "[^a]: Far\naway.\n[^b]: Twice\n\n    over."
    colt_leaflet.build(write(tmp_path / "g.md", text), tmp_path, strict=True)
    printed = text_of(tmp_path / "g/leaflet.pdf")
    order = [
        printed.index(words) for words in ("Roll.", "Twice over.", "Move.", "Far away.", "End.")
    ]
    assert order == sorted(order)


@pytest.mark.parametrize("use", ["", "Pair     2[^1]\nRun      5"])
def test_a_footnote_with_no_mark_in_the_prose_is_not_lost(read, use):
    assert "Twice" in read(f"{use}\n\n[^1]: Twice.[^1]")[1]


def test_a_file_as_one_entry_has_its_own_pictures_and_free_ids(tmp_path):
    write(tmp_path / "game.yaml", PIG)
    path = write(
        tmp_path / "more/x.md", "---\na: b\n---\n# X\n![m](../m.png)\n## Winning\n![n](n.png)"
    )
    files = locate(tmp_path)
    page = Page(files.read(path, Report()), files.neighbours(), Report())
    entry = read_entry(page, Budget(), taken=["winning"])
    assert entry == {
        "text": "![m](m.png)",
        "entries": {"winning-1": {"name": "Winning", "text": "![n](more/n.png)"}},
    }


def test_a_footnote_s_label_may_be_used_again_under_another_heading(tmp_path):
    text = "# G\n## A\nRoll.[^1]\n\n[^1]: Twice.\n## B\nMove.[^1]\n\n[^1]: Far."
    entries = colt_leaflet.load(write(tmp_path / "g.md", text)).entries
    assert [one.text for one in entries.values()] == ["Roll.[1] [1] Twice.", "Move.[2] [2] Far."]
