"""Markdown as people type it, seen as the web page's HTML."""

import re
import textwrap
from random import Random

import pytest
from markdown_it import MarkdownIt
from PIL import Image

import colt_leaflet
from colt_leaflet.diagnostics import Report
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.stages import open_edition
from colt_leaflet.source.folder import locate
from colt_leaflet.web.prose import WebProse

from helpers import text_of, write

BULLETS = "<ul><li>a</li><li>b</li></ul>"
STEPS = "<ol><li>a</li><li>b</li></ol>"
HEAD = "title: T\nfacts: {n: 3}\nrules:\n  r:\n    name: R\n    text: |2\n"


def game_with(folder, text):
    return write(folder / "game.yaml", HEAD + textwrap.indent(text, " " * 6) + "\n")


@pytest.fixture
def html(tmp_path):
    """Without the wrappers, and with a marker that is not the browser's own in brackets."""

    def of(text):
        manuscript = open_edition(locate(game_with(tmp_path, text)), EditionChoice(), Report())
        found = str(WebProse(manuscript, {}).blocks(manuscript.text("r.text")))
        found = re.sub(r' ?<div[^>]*>|</div>| (class|scope|tabindex|data-find)="\w+"', "", found)
        found = re.sub(r'<li value="(\d+)">', r"<li>[\1.]", found)
        found = re.sub(r'<li style="list-style-type: &#34;(\S+) &#34;">', r"<li>[\1]", found)
        return re.sub(r' style="padding[^"]*"|(?<=>)\n', "", found)

    return of


def items(*contents, tag="ol"):
    return f"<{tag}>{''.join(f'<li>{content}</li>' for content in contents)}</{tag}>"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Do:\n- a\n- b", f"<p>Do:</p>{BULLETS}"),
        ("Do:\n  * a\n  * b", f"<p>Do:</p>{BULLETS}"),
        ("Do:\n      - a\n      - b", f"<p>Do:</p>{BULLETS}"),
        ("Do:\n• a\n• b", f"<p>Do:</p>{BULLETS}"),
        ("•\tx\n\to\ta\n\to\tb", items(f"x{BULLETS}", tag="ul")),
        ("- a\n* b", BULLETS),
        ("Do:\n1. a\n2. b", f"<p>Do:</p>{STEPS}"),
        ("1) a\n2) b", STEPS),
        ("1. a\n1. b", STEPS),
        ("- x\n  - a\n  - b\n- y", items(f"x{BULLETS}", "y", tag="ul")),
        *(
            (f"1. x\n{' ' * n}- a\n{' ' * n}- b\n2. y", items(f"x{BULLETS}", "y"))
            for n in (1, 3, 8)
        ),
        ("- a\n- b\n1. a\n2. b", BULLETS + STEPS),
        ("- a\n- b\n\nDone.", f"{BULLETS}<p>Done.</p>"),
        ("1. a\n2. b\n\nThen.\n\n3. c\n4. d", f"{STEPS}<p>Then.</p>{items('[3.]c', 'd')}"),
        ("Then:\n3. c\n4. d", f"<p>Then:</p>{items('[3.]c', 'd')}"),
        ("3. c\n2. b\n07. g", items("[3.]c", "[2.]b", "[07.]g")),
        ("1. a\n 2. b", STEPS),
        (" 9. i\n10. j", items("[9.]i", "j")),
        ("1830. A year.", items("[1830.]A year.")),
        ("1. a\n\n   More.\n2. b", items("a<p>More.</p>", "b")),
        ("1. x\n   - a\n   - b\n\n   More.\n2. y", items(f"x{BULLETS}<p>More.</p>", "y")),
        ("1. x\n   a. Row\n   b. Sail\n2. y", items("x" + items("[a.]Row", "[b.]Sail"), "y")),
        ("i) Row\nii) Sail", items("[i)]Row", "[ii)]Sail")),
        ("By\nA. Smith and\nC. Jones.", "<p>By A. Smith and C. Jones.</p>"),
        ("Count up to\n10. Then stop.", "<p>Count up to 10. Then stop.</p>"),
        ("- Count up to\n  10. Then stop.", items("Count up to 10. Then stop.", tag="ul")),
        ("> 1. a\n> 2. b", f"<blockquote>{STEPS}</blockquote>"),
        ("One.\n\n    Two.", "<p>One.</p><p>Two.</p>"),
        ("One\ntwo.\n---", "<p>One two.</p><hr>"),
        *((f"{h}\nAdd.", "<p><strong>Sum</strong></p><p>Add.</p>") for h in ("## Sum", "##Sum")),
    ],
)
def test_lists_and_paragraphs_come_out_as_they_look(html, typed, expected):
    assert html(typed) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("**Never** *ever*", "<strong>Never</strong> <em>ever</em>"),
        ("**Note:**then, **so **too", "<strong>Note:</strong>then, <strong>so </strong>too"),
        ("*a **b** c* ***d***", "<em>a <strong>b</strong> c</em> <em><strong>d</strong></em>"),
        ("*{{ n }}*rd and _{{ n }}_", "<em>3</em>rd and <em>3</em>"),
        ("*Note:*then **1**0", "<em>Note:</em>then <strong>1</strong>0"),
        ("One\\\ntwo", "One<br>two"),
        (r"\$5 \*and\* \+ \<b>", "$5 *and* + &lt;b&gt;"),
        ("`{{ n | words }} *x* a|b`", "<code>three *x* a|b</code>"),
        (
            "<https://example.org/a_b>",
            '<a href="https://example.org/a_b">https://example.org/a_b</a>',
        ),
        (
            "<b>R&D</b> &amp; <br> <a:b>",
            "&lt;b&gt;R&amp;D&lt;/b&gt; &amp;amp; &lt;br&gt; &lt;a:b&gt;",
        ),
    ],
)
def test_marks_inside_a_line(html, typed, expected):
    assert html(typed) == f"<p>{expected}</p>"


@pytest.mark.parametrize(
    "typed",
    [
        *("2 * 3 * 4", "2*3*4", "5*(2+3)*4", "hand_size_limit", "#1 starts", "-1 point", "+2 gold"),
        *(
            "[a] or [b]",
            "[a]: b",
            "___ wins ___",
            "-",
            "3.",
            "#",
            "~~~ Setup ~~~",
            "a. Alone",
            r"C:\games",
        ),
    ],
)
def test_punctuation_that_only_looks_like_markdown_is_kept(html, typed):
    assert html(typed) == f"<p>{typed}</p>"


def test_a_wrapped_line_gains_no_space_in_a_script_that_has_none(tmp_path):
    game = game_with(tmp_path, "**注意：**船を\n**一**マス\nto 한\n글")
    write(game, game.read_text(encoding="utf-8") + "    only: web\n")
    assert colt_leaflet.load(game).entries["r"].text == "注意：船を一マス to 한 글"


def test_a_fenced_block_keeps_its_lines_and_every_mark(html):
    lines = " \\|/  *a*\n##b `|`\n- {{ n }}"
    assert html(f"```\n{lines}\n```") == f"<pre>{lines.replace('{{ n }}', '3')}</pre>"


def test_a_table_needs_no_blank_line_round_it_and_its_cells_can_break(html):
    found = html("Score:\n| Dice | Points |\n|---|---|\n| `a|b` | 5<br>or 6 |\nThen stop.")
    assert found.startswith("<p>Score:</p><table>")
    assert "<td><code>a|b</code></td><td>5<br>or 6</td>" in found
    assert found.endswith("</table><p>Then stop.</p>")


def test_a_pictures_name_may_have_a_space(html, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "my map (1).png")
    assert 'alt="The map"' in html('![The map](my map (1).png "Title")')


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        ("+ 2 for each farm\n- 1 for each ruin", []),
        ("Score:\n\n- 2 for each wound\n- 1 for each curse", [(3, 1), (4, 1)]),
        ("Score 5 {{ n\n}} times\n- $1 for each ruin", [(3, 1)]),
        ("- + 2 for a farm\n- - 1 for a ruin", [(2, 3)]),
        ("> 5 cards: discard", [(1, 1)]),
        ("- 2 dice\n- 30 cards", []),
        ("You need:\n- 2 dice", []),
        ("+ 2 dice\n+ A cup", []),
        ("- +2 for a farm\n- -1 for a ruin\n\n\\+ 3 more", []),
    ],
)
def test_a_mark_that_may_or_may_not_be_a_sign_gets_a_warning(tmp_path, typed, places):
    found = colt_leaflet.check(game_with(tmp_path, typed), quick=True)
    assert [(one.code, one.line - 6, one.column - 6) for one in found] == [
        ("sign-or-bullet", *place) for place in places
    ]


def test_a_sign_before_a_number_prints(tmp_path):
    typed = "+ 2 cards\n- 1 for each ruin\n\n>= 6 wins\n\n> Or\n>2 players share"
    paths = colt_leaflet.build(game_with(tmp_path, typed), tmp_path, layout="sheet", strict=True)
    assert "+ 2 cards – 1 for each ruin >= 6 wins Or 2 players share" in text_of(paths[0])


def random_blocks(rng, depth):
    """Lines of well-formed CommonMark. Two lists never meet, as their markers might part them."""
    lines, was_list = [], False
    for number in range(rng.randint(1, 3)):
        is_list = number and depth and not was_list and rng.random() < 0.7
        lines += [""] if number else []
        if is_list:
            sign = rng.choice("-*.")
            for count in range(1, rng.choice([2, 3, 12])):
                marker = f"{count}. " if sign == "." else f"{sign} "
                first, *rest = random_blocks(rng, rng.randrange(depth))
                lines += [marker + first, *(line and " " * len(marker) + line for line in rest)]
                lines += [""] if rng.random() < 0.3 else []
        elif number and depth and rng.random() < 0.3:
            lines += [f"> {line}" for line in random_blocks(rng, depth - 1)]
        else:
            lines += [f"w{rng.randrange(999)} *x*" for _ in range(rng.randint(1, 2))]
        was_list = is_list
    return lines


def test_well_formed_lists_have_the_structure_that_commonmark_gives(html):
    def structure(page):
        return re.findall(r"</?(?:ul|ol|li|blockquote|em)>|w\d+", page)

    for seed in range(60):
        text = "\n".join(random_blocks(Random(seed), 3))
        assert structure(html(text)) == structure(MarkdownIt().render(text)), text


def test_only_a_comment_that_stands_alone_is_dropped(html):
    assert html("a\n\n<!-- check\nthis -->\n\nb") == "<p>a</p><p>b</p>"
    assert html("a\n\n<!-- b --> c <!-- d -->").count("&lt;!--") == 2
