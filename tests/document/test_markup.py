"""Markdown as people type it."""

import pytest

from colt_leaflet.document.markup import to_html

BULLETS = "<ul><li>a</li><li>b</li></ul>"
STEPS = "<ol><li>a</li><li>b</li></ol>"


def html(text):
    return to_html(text).replace(">\n", ">").replace("\n<", "<").replace("\n", " ")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Do:\n- a\n- b", f"<p>Do:</p>{BULLETS}"),
        ("Do:\n  * a\n  * b", f"<p>Do:</p>{BULLETS}"),
        ("Do:\n• a\n• b", f"<p>Do:</p>{BULLETS}"),
        ("Do:\n1. a\n2. b", f"<p>Do:</p>{STEPS}"),
        ("1) a\n2) b", STEPS),
        ("- x\n  - a\n  - b\n- y", f"<ul><li>x{BULLETS}</li><li>y</li></ul>"),
        ("1. x\n   - a\n   - b\n2. y", f"<ol><li>x{BULLETS}</li><li>y</li></ol>"),
        ("- a\n- b\n1. a\n2. b", BULLETS + STEPS),
        ("- a\n- b\n\nDone.", f"{BULLETS}<p>Done.</p>"),
        ("Count up to\n10. Then stop.", "<p>Count up to 10. Then stop.</p>"),
        ("One.\n\n    Two.", "<p>One.</p><p>Two.</p>"),
        ("**Never** *ever*", "<p><strong>Never</strong> <em>ever</em></p>"),
        ("## Scoring\nAdd up.", "<p><strong>Scoring</strong></p><p>Add up.</p>"),
    ],
)
def test_lists_and_paragraphs_come_out_as_they_look(typed, expected):
    assert html(typed) == expected


@pytest.mark.parametrize(
    "typed",
    [
        "2 * 3 * 4",
        "2*3*4",
        "hand_size_limit",
        "#1 starts",
        "-1 point",
        "[a] or [b]",
        "[a]: b",
        "___ wins ___",
    ],
)
def test_punctuation_that_only_looks_like_markdown_is_kept(typed):
    assert html(typed) == f"<p>{typed}</p>"


def test_html_and_its_entities_are_shown_as_typed():
    assert html("<b>R&D</b> &amp;") == "<p>&lt;b&gt;R&amp;D&lt;/b&gt; &amp;amp;</p>"


def test_a_table_needs_no_blank_line_round_it():
    found = html("Score:\n| Dice | Points |\n|---|---|\n| 1 | 5 |\nThen stop.")
    assert found.startswith("<p>Score:</p><table>")
    assert "<td>1</td><td>5</td>" in found
    assert found.endswith("</table><p>Then stop.</p>")
