"""Each line with a tab or a no-break space in its indentation is reported in one run."""

import re

import pytest

import colt_leaflet

GAME = """\
title: Pig
rules:
  turn:
    name: Your turn
    text: |
      Roll.
      Note:no peeking.

      - Bank, or see [[nowhere]].
    faq:
      - q: Why?
        a: Why not?
  end:
    name: The end
    sumary: Stop.
"""
INDENTS = {
    "tabs": lambda lead: "\t" * (len(lead) // 2),
    "no-break-spaces": lambda lead: "\xa0" * len(lead),
    "from-an-email": lambda lead: "\xa0 " * (len(lead) // 2),
    "em-spaces": lambda lead: "\u2003" * len(lead),
    "tabs-of-four": lambda lead: lead.replace("    ", "\t"),
}


def check(folder, text):
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    return colt_leaflet.check(folder, quick=True)


@pytest.mark.parametrize("how", INDENTS)
def test_every_line_is_reported_and_so_are_the_other_mistakes(how, tmp_path):
    text = re.sub(r"(?m)^ +", lambda lead: INDENTS[how](lead[0]), GAME)
    lines = text.split("\n")
    found = check(tmp_path, text)
    odd = [number for number, line in enumerate(lines, 1) if re.match(r" *[^\S ]", line)]
    assert [one.line for one in found if one.code == "bad-indent"] == odd
    assert [(one.code, one.line, one.column) for one in found if one.code != "bad-indent"] == [
        ("unknown-link", 9, lines[8].index("nowhere") + 1),
        ("unknown-key", 15, lines[14].index("sumary") + 1),
    ]


def test_nothing_is_said_that_depends_on_the_width_of_a_tab(tmp_path):
    text = "title: T\nrules:\n  a:\n    name: A\n\ttext: One.\n  b:\n    name: B\n\ttext: Two.\n"
    assert [(one.code, one.line) for one in check(tmp_path, text)] == [
        ("bad-indent", 5),
        ("bad-indent", 8),
    ]


def test_a_tab_within_a_text_or_before_a_comment_is_no_mistake(tmp_path):
    text = (
        "title: T\nrules:\n\t# Mine\n  a:\n    name: A\n    text: |\n      - One\n      \t- Two\n"
    )
    assert check(tmp_path, text) == []
