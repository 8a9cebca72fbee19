"""Every word that a CommonMark renderer and an HTML parser would show is printed, or in a note."""

import random
import re
from itertools import count

import pytest
import tinyhtml5
from markdown_it import MarkdownIt

import colt_leaflet

from helpers import text_of

INLINES = [
    *(
        "@ @",
        "**@** @",
        "_@_",
        "`@`",
        "~~@~~",
        "[@](https://example.org)",
        "[@](other.md)",
        "@  \n@",
    ),
    *("<b>@</b>", "<u>@ <i>@</i></u>", '<a href="https://example.org">@</a>', "<del>@</del>"),
    *(
        '<font size="2">@</font>',
        "<blink>@</blink>",
        "@<br>@",
        "@ <!-- x --> @",
        "[@]",
        "@ &amp; @",
    ),
    *("[[@]]", "[[Page|@]]", "==@==", "@ < @", "<small>@</small>", "@\n@", "{{ @ }}"),
]
BLOCKS = [
    *("%", "%", "- %\n- %", "1. %\n2. %", "> %", "> [!TIP]\n> %", "## @", "### @ *@*", "@\n---"),
    *(
        "```\n@\n```",
        "    @",
        "| @ | @ |\n|-|-|\n| @ | <p>@</p> |",
        "[@]: @",
        "@\n: %",
        "I. @\nII. @",
    ),
    *("<p>%</p>", "<h2>@</h2>", "<pre>@\n  @</pre>", "<ul><li>%<li>%</ul>", "<center>%", "<hr>"),
    "<table><caption>@</caption><tr><th>@<th>@<tr><td rowspan=2>%<td>%<tr><td>@</table>",
    "<table>@<tr><td colspan=2>@</td></tr>\n<tr><td>@</td><td><ol><li>@</ol></td></tr></table>",
    "<dl>\n  <dt>@</dt>\n  <dd>%</dd>\n</dl>",
]
HOLDERS = [
    ("<div>\n\n", "", "\n\n</div>"),
    ("<details>\n<summary>@</summary>\n\n", "", "\n\n</details>"),
    ("<blockquote>\n\n", "", "\n\n</blockquote>"),
    ("<table><tr><td>@</td><td>\n\n", "", "\n\n</td></tr></table>"),
    ('!!! note "@"\n\n', "    ", ""),
    ('=== "@"\n\n', "    ", ""),
    ("{{% notice tip %}}\n\n", "", "\n\n{{% /notice %}}"),
    (":::info[@]\n\n", "", "\n\n:::"),
    ("- @\n\n", "  ", ""),
    ("", "> ", ""),
]


def document(seed):
    """Each word is its own, so none can stand in for another."""
    rng, numbers = random.Random(seed), count(100)

    def blocks(depth):
        return "\n\n".join(block(depth) for _ in range(rng.randint(1, 3) if depth else 8))

    def block(depth):
        if depth > 1 or rng.random() < 0.7:
            return re.sub("%", lambda _: rng.choice(INLINES), rng.choice(BLOCKS))
        opening, margin, closing = rng.choice(HOLDERS)
        return opening + re.sub("(?m)^", margin, blocks(depth + 1)) + closing

    return re.sub("@", lambda _: f"Wo{next(numbers)}", f"# Game\n\n## Start\n\n{blocks(0)}\n")


def shown(text):
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)
    return set(re.findall(r"Wo\d+", " ".join(tinyhtml5.parse(html).itertext())))


def lost(game, printed):
    found = colt_leaflet.check(game, quick=True, notes=True)
    assert [one for one in found if one.code == "text-lost"] == []
    named = " ".join(one.message for one in found if one.code == "left-out")
    return shown(game.read_text()) - set(re.findall(r"Wo\d+", f"{printed} {named}"))


@pytest.mark.parametrize(
    "seeds", [range(start, start + 20) for start in range(0, 100, 20)], ids=str
)
def test_no_word_is_lost_in_reading(tmp_path, seeds):
    for seed in seeds:
        (game := tmp_path / f"{seed}.md").write_text(document(seed))
        entries = colt_leaflet.load(game).entries.values()
        assert lost(game, " ".join(f"{one.name} {one.text}" for one in entries)) == set(), seed


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_word_is_lost_on_the_way_to_paper(tmp_path, seed):
    (game := tmp_path / "game.md").write_text(document(seed))
    printed = text_of(colt_leaflet.build(game, tmp_path / "out", layout="sheet")[0])
    assert lost(game, printed) == set()
